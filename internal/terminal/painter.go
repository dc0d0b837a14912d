package terminal

import (
	"image"
	"io"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"
)

// A Budget is the time that some terminals may spend between them on drawing. Once it is
// spent they still show every change and answer every key, but skip most frames of motion.
type Budget struct{ microseconds *rate.Limiter }

// NewBudget returns a budget of so much in each second.
func NewBudget(each time.Duration) *Budget {
	return &Budget{rate.NewLimiter(rate.Limit(each.Microseconds()), int(each.Microseconds()/4))}
}

func (b *Budget) spent() bool { return b.microseconds.Tokens() < 0 }

func (b *Budget) charge(took time.Duration) {
	if most := b.microseconds.Burst(); b.microseconds.Tokens() > -float64(most) { // A debt is soon paid.
		b.microseconds.ReserveN(time.Now(), min(int(took.Microseconds()), most))
	}
}

// How long a frame waits.
const (
	gathering = 2 * time.Millisecond   // for changes that come together
	frameGap  = time.Second / 60       // after the last frame
	thriftGap = 300 * time.Millisecond // after the last frame, once the budget is spent
)

// What takes a terminal over, and gives it back.
const (
	takeOver = ansi.HideCursor + ansi.SetModeAltScreenSaveCursor + ansi.EraseEntireScreen +
		ansi.SetModeBracketedPaste + ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr
	giveBack = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseButtonEvent + ansi.ResetModeBracketedPaste +
		ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// A painter draws a model on one of many terminals. Bubble Tea's renderer asks for a view
// after every message and wakes for every frame, busy or not; a painter asks only for
// those that it will send, and sleeps until something changes.
type painter struct {
	model  tea.Model
	out    io.Writer
	budget *Budget
	wake   *time.Timer // sends a frameDue

	size      image.Point
	view      string
	stale     bool     // the model has had a message since it gave the view
	rows      []string // on the terminal; nil if they are not known
	sent, due time.Time
}

type frameDue struct{}

// A skippable message only moves some motion on, so that its frame can wait for a later one.
type skippable interface{ Skippable() }

func (p *painter) Init() tea.Cmd { return p.model.Init() }

func (p *painter) View() string { return "" }

func (p *painter) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	gap := frameGap
	switch msg := msg.(type) {
	case frameDue:
		p.paint()
		return p, nil
	case tea.KeyMsg, tea.MouseMsg:
		p.draw() // A model looks keys and clicks up in its last view.
	case tea.WindowSizeMsg:
		p.size, p.rows = image.Pt(msg.Width, msg.Height), nil
	case skippable:
		if p.budget.spent() {
			gap = thriftGap
		}
	}
	p.model, cmd = p.model.Update(msg)
	p.stale = true
	wait := max(time.Until(p.sent.Add(gap)), gathering)
	if due := time.Now().Add(wait); p.due.IsZero() || due.Before(p.due) {
		p.due = due
		p.wake.Reset(wait)
	}
	return p, cmd
}

func (p *painter) draw() {
	if p.stale {
		start := time.Now()
		p.view, p.stale = p.model.View(), false
		p.budget.charge(time.Since(start))
	}
}

// paint sends the rows that have changed.
func (p *painter) paint() {
	p.due = time.Time{}
	if p.draw(); p.size.Y == 0 {
		return
	}
	rows := make([]string, p.size.Y)
	copy(rows, strings.Split(p.view, "\n"))
	frame, at := append(make([]byte, 0, len(p.view)+8*len(rows)), ansi.CursorHomePosition...), -1
	for y, row := range rows {
		if p.rows != nil && p.rows[y] == row {
			continue
		}
		frame, at = append(frame, strings.Repeat("\r\n", y-max(at, 0))...), y
		if width := ansi.StringWidth(row); width < p.size.X {
			row += ansi.EraseLineRight
		} else if width > p.size.X {
			row = ansi.Truncate(row, p.size.X, "")
		}
		frame = append(frame, row...)
	}
	if p.rows = rows; at >= 0 {
		_, _ = p.out.Write(append(frame, ansi.CursorPosition(0, len(rows))...)) // If the terminal has gone, its input ends.
		p.sent = time.Now()
	}
}
