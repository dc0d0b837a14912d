package tui

import (
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/record"
	"dominoes/internal/render"
	"dominoes/internal/store"
	"dominoes/internal/terminal"
	"dominoes/internal/testkit/recordtest"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
)

// A driver runs the root model as Bubble Tea would, but one command at a time,
// with bots that do not pause.
type driver struct {
	tb       testing.TB
	app      *model
	routes   *routes
	renderer *lipgloss.Renderer
	quit     bool
	now      time.Time
	gap      time.Duration // between one input and the next

	// At a fixture:
	game   *hotseat.Client
	record *record.Record
}

func tempStore(tb testing.TB) *store.Store {
	tb.Helper()
	return store.At(tb.TempDir(), tb.TempDir())
}

// blockedStore returns a store that cannot save until the file that stands in the
// place of its data folder is removed.
func blockedStore(tb testing.TB) (st *store.Store, file string) {
	tb.Helper()
	file = filepath.Join(tb.TempDir(), "data")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		tb.Fatal(err)
	}
	return store.At(file, tb.TempDir()), file
}

// drive starts the program in an 80 × 24 window, in true colour.
func drive(tb testing.TB, st *store.Store, first Start) *driver {
	tb.Helper()
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.TrueColor)
	d := &driver{tb: tb, routes: newRoutes(Place{Store: st}, renderer), renderer: renderer, gap: time.Second}
	d.routes.settings.Pace, d.routes.window.Pace, d.routes.window.Animated = store.PaceInstant, 0, false
	d.app = newModel(d.routes, first)
	d.app.now = func() time.Time { d.now = d.now.Add(d.gap); return d.now }
	d.app.after = func(time.Duration, func(time.Time) tea.Msg) tea.Cmd { return nil }
	tb.Cleanup(func() { d.app.window.Exit() })
	d.resize(80, 24)
	d.run(d.app.Init())
	return d
}

const (
	twoPeople  = recordtest.TwoPeople
	againstBot = recordtest.AgainstBot
)

// driveTable sits down at a fixture, which is not saved.
func driveTable(tb testing.TB, lines string) *driver {
	tb.Helper()
	return driveRecord(tb, recordtest.Fixture(tb, lines))
}

func driveRecord(tb testing.TB, rec *record.Record) *driver {
	tb.Helper()
	game := hotseat.Open(host.Adopt(rec, nil))
	d := drive(tb, tempStore(tb), Table(game))
	d.game, d.record = game, rec
	return d
}

func (d *driver) setTheme(name string) { d.app.window.Theme = render.NewTheme(name, d.renderer) }

func (d *driver) send(msg tea.Msg) {
	_, cmd := d.app.Update(msg)
	d.run(cmd)
}

func (d *driver) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, cmd := range msg {
			d.run(cmd)
		}
	case tea.QuitMsg:
		d.quit = true
	default:
		d.send(msg)
	}
}

func (d *driver) resize(width, height int) { d.send(tea.WindowSizeMsg{Width: width, Height: height}) }

// press presses keys, named as bindings name them with spaces between, and draws
// a frame before each as a terminal would have.
func (d *driver) press(keys string) {
	for name := range strings.FieldsSeq(keys) {
		if name == "space" {
			name = " "
		}
		d.app.View()
		d.send(widget.NewKey("", "", name).Msg())
	}
}

// write types text, with no frame between the keys.
func (d *driver) write(text string) {
	for _, r := range text {
		d.send(terminal.Key(r))
	}
}

func (d *driver) click(at image.Point) {
	for _, action := range []tea.MouseAction{tea.MouseActionPress, tea.MouseActionRelease} {
		d.app.View()
		d.send(tea.MouseMsg{X: at.X, Y: at.Y, Button: tea.MouseButtonLeft, Action: action})
	}
}

// clickOn clicks the last place where some text is shown.
func (d *driver) clickOn(text string) {
	d.tb.Helper()
	rows := strings.Split(d.screen(), "\n")
	for y := len(rows) - 1; y >= 0; y-- {
		if before, _, found := strings.Cut(rows[y], text); found {
			d.click(image.Pt(styled.Width(before), y))
			return
		}
	}
	d.tb.Fatalf("there is no %q to click:\n%s", text, d.screen())
}

func (d *driver) screen() string { return ansi.Strip(d.app.View()) }

// shows reports whether the screen has some words, however they are wrapped.
func (d *driver) shows(words string) bool {
	return strings.Contains(strings.Join(strings.Fields(d.screen()), " "), words)
}

func (d *driver) want(words ...string) {
	d.tb.Helper()
	for _, w := range words {
		if !d.shows(w) {
			d.tb.Fatalf("the screen lacks %q:\n%s", w, d.screen())
		}
	}
}

func (d *driver) wantNo(words string) {
	d.tb.Helper()
	if d.shows(words) {
		d.tb.Fatalf("the screen shows %q:\n%s", words, d.screen())
	}
}

// A framed screen draws a table.
type framed interface{ Frame() *render.Frame }

// frame returns the table that the top screen draws.
func (d *driver) frame() *render.Frame {
	d.app.View()
	return d.app.window.Top().(framed).Frame()
}

// played returns the record of the fixture, or else of the newest save.
func (d *driver) played() *record.Record {
	d.tb.Helper()
	if d.record != nil {
		return d.record
	}
	newest, err := d.routes.Store.Newest(nil, false)
	if err != nil {
		d.tb.Fatalf("%v:\n%s", err, d.screen())
	}
	rec, err := record.ReadFile(newest.Path)
	if err != nil {
		d.tb.Fatal(err)
	}
	return rec
}

// wantMoves checks the moves of the current round.
func (d *driver) wantMoves(want string) {
	d.tb.Helper()
	if got := recordtest.Moves(d.played()); got != want {
		d.tb.Fatalf("the moves are %q, want %q:\n%s", got, want, d.screen())
	}
}

// wantFit checks that the frame fills the window exactly.
func (d *driver) wantFit() {
	d.tb.Helper()
	size := d.app.size
	rows := strings.Split(d.screen(), "\n")
	if size.X < 1 || size.Y < 1 {
		size = image.Pt(0, 1)
	}
	for _, row := range rows {
		if len(rows) != size.Y || ansi.StringWidth(row) != size.X {
			d.tb.Fatalf("%d rows, one %d wide, in a window of %v:\n%s", len(rows), ansi.StringWidth(row), size, d.screen())
		}
	}
}
