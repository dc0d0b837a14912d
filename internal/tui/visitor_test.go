package tui

import (
	"errors"
	"fmt"
	"image"
	"io"
	"log/slog"
	"net/netip"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/club"
	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/player"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/recordtest"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// A visit runs a visitor's screens in a bubble, where work may wait for other people.
type visit struct {
	app  *model
	msgs chan tea.Msg
}

func (v visit) run(cmd tea.Cmd) {
	if cmd != nil {
		go func() { v.msgs <- cmd() }()
	}
	for synctest.Wait(); len(v.msgs) > 0; synctest.Wait() {
		switch msg := (<-v.msgs).(type) {
		case tea.BatchMsg:
			for _, cmd := range msg {
				v.run(cmd)
			}
		default:
			v.send(msg)
		}
	}
}

func (v visit) send(msg tea.Msg) {
	_, cmd := v.app.Update(msg)
	v.run(cmd)
}

func (v visit) press(keys ...string) string {
	for _, name := range keys {
		v.send(widget.NewKey("", "", name).Msg())
	}
	return ansi.Strip(v.app.View())
}

// begin opens a window in a bubble.
func begin(place Place, first Start, size image.Point) visit {
	v := visit{newModel(newRoutes(place, lipgloss.NewRenderer(io.Discard)), first), make(chan tea.Msg, 100)}
	v.app.size, v.app.window.Animated = size, false
	v.app.after = func(time.Duration, func(time.Time) tea.Msg) tea.Cmd { return nil }
	v.run(v.app.Init())
	return v
}

func sitIn(t *testing.T, game *hotseat.Client) visit {
	t.Helper()
	return begin(Place{Store: tempStore(t)}, Table(game), image.Pt(80, 24))
}

// visitClub has Zed play alone and open a private table, and Bo finish a match and sit
// down at a listed table with Cy. It then runs a function on Bo's screens, from the
// menu or, in a club with no lobby, from that table.
func visitClub(t *testing.T, lobby bool, use func(v visit, dir string)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		for time.Now().Weekday() != time.Thursday { // Its puzzle, of Block for two, is soon made.
			time.Sleep(24 * time.Hour)
		}
		dir := t.TempDir()
		c, err := club.New(club.Config{
			Dir: dir, Tables: store.At(filepath.Join(dir, "tables"), ""), Limits: club.DefaultLimits(), Log: slog.New(slog.DiscardHandler),
			Invite: func(code string) host.Invitation { return host.Invitation{Code: code, SSH: "ssh " + code} },
		})
		check := func(err error) {
			if err != nil {
				t.Fatal(err)
			}
		}
		check(err)
		open := func(name string, listed bool) (*club.Visitor, club.Table) {
			v := c.Visit(store.Identity(name), netip.IPv6Loopback())
			seats := []player.Seat{{Name: name}, {Name: "Player 2"}}
			terms := host.UsualSharing(seats)
			terms.Listed = listed
			table, err := v.Open(host.Plan{Options: matchtest.Options(t, rules.Block, 2), Seats: seats}, terms)
			check(err)
			return v, table
		}
		zed, _ := open("Zed", false)
		check(host.Adopt(recordtest.Fixture(t, strings.Replace(twoEnds, "Ada", "Zed", 1)), zed.Store).Close())
		_, shared := open("Cy", true)
		bo, first := c.Visit("Bo", netip.IPv6Loopback()), Menu()
		check(host.Adopt(recordtest.Fixture(t, finished), bo.Store).Close())
		seated, err := bo.Join(shared, "Bo", false)
		check(errors.Join(err, seated.Leave()))
		if !lobby {
			shared, err = bo.Find(shared.Code)
			check(err)
			c.Tables, first = nil, Join(shared)
		}

		v := begin(Place{Store: bo.Store, Visitor: bo}, first, image.Pt(80, 30))
		use(v, dir)
		v.run(v.app.window.Exit())
		check(c.Close())
	})
}

var selectedRow = regexp.MustCompile(`(?m)^ *> +(\S+(?: \S+)*)`)

// entries returns, for each row of a menu, its label and the keys that choose it. For any
// other screen it returns the keys that might lead elsewhere. see is shown each row
// with the cursor on it.
func entries(v visit, see func(screen string)) map[string][]string {
	screen := v.press()
	found := map[string][]string{}
	if !strings.Contains(screen, "↑/↓ move") {
		title := strings.Fields(screen + " nothing")[0]
		for _, key := range []string{"esc", "v", "n", "e"} {
			if !strings.Contains(screen, "esc back") || key != "esc" {
				found[title+": "+key] = []string{key}
			}
		}
		return found
	}
	for keys, screen := []string{"home"}, v.press("home"); ; keys, screen = append(keys, "down"), v.press("down") {
		see(screen)
		label := selectedRow.FindStringSubmatch(screen)
		if label == nil || found[label[1]] != nil {
			return found
		}
		found[label[1]] = append(slices.Clone(keys), "enter")
	}
}

// walk chooses every entry that can be reached, once under each of the first screen's,
// and shows each screen to see. Of the games and the lessons it takes one.
func walk(t *testing.T, lobby bool, see func(screen string, path []string, dir string)) (chosen func(entry string) bool) {
	t.Helper()
	alike := regexp.MustCompile(`^(\d+$|The basics)`)
	skipped := map[string]bool{}
	for _, named := range ruleset.All(store.Settings{}) {
		skipped[named.String()] = named.String() != "Block"
	}
	type way struct{ labels, keys []string }
	var (
		taken   sync.Map // the screens that have been read, and the entries chosen
		walking sync.WaitGroup
		follow  func(w way)
	)
	first := func(name string) bool { _, had := taken.LoadOrStore(name, true); return !had }
	explore := func(w way, v visit, dir string) (next []way) {
		screen := v.press(w.keys...)
		if see(screen, w.labels, dir); v.app.window.Prompt != nil {
			return nil
		}
		// A screen is known by its type, its title and its first row.
		kind := fmt.Sprintf("%T %s %s", v.app.window.Top(), strings.Fields(screen + " nothing")[0], selectedRow.FindString(v.press("home")))
		if !first(fmt.Sprint(w.labels[:min(len(w.labels), 1)], kind)) {
			return nil
		}
		for label, keys := range entries(v, func(screen string) { see(screen, w.labels, dir) }) {
			labels := append(slices.Clone(w.labels), label)
			if !skipped[label] && !alike.MatchString(label) && first(labels[0]+"/"+label) {
				next = append(next, way{labels: labels, keys: slices.Concat(w.keys, keys)})
			}
		}
		return next
	}
	// The ways are followed all at once, since each waits for the disk.
	follow = func(w way) {
		walking.Go(func() {
			t.Run("", func(t *testing.T) {
				var next []way
				visitClub(t, lobby, func(v visit, dir string) { next = explore(w, v, dir) })
				for _, w := range next {
					follow(w)
				}
			})
		})
	}
	follow(way{})
	walking.Wait()
	return func(entry string) bool { return !first(entry) }
}

func TestNoEntryOfAVisitorsMenusReachesWhatIsNotTheirs(t *testing.T) {
	t.Parallel()
	for lobby, wanted := range map[bool][]string{
		true:  {"Tables/Your seat", "Tables/Table talk", "Play/Open the table", "Play/Players", "Saved games/Replay", "Saved games/Delete it", "Settings/Done"},
		false: {"Block: esc/Invitation", "Block: esc/Settings", "Block: v/Block: v"},
	} {
		chosen := walk(t, lobby, func(screen string, path []string, dir string) {
			// Zed's match and private table; a file; the record of the match with Cy.
			for _, banned := range []string{"Zed", dir, ".dom", ".toml", "engine:"} {
				if strings.Contains(strings.Join(strings.Fields(screen), ""), banned) {
					t.Errorf("%q shows %q:\n%s", path, banned, screen)
				}
			}
			if strings.Contains(screen, "Cy") && (strings.Contains(screen, "Replay") || strings.Contains(screen, "Review")) {
				t.Errorf("%q reaches a match that is shared and unfinished:\n%s", path, screen)
			}
			// A table at the club is opened from set-up. From a table's menu it would be a port.
			if strings.Contains(screen, "Back to the game") && strings.Contains(screen, "Invite friends") || !lobby && strings.Contains(screen, "Main menu") {
				t.Errorf("%q offers what a visitor may not have:\n%s", path, screen)
			}
		})
		for _, entry := range wanted {
			if !chosen(entry) {
				t.Errorf("the walk never chose %s", entry)
			}
		}
	}
}

func TestAGuestArrangesTheirHandAndTalksWhileWaiting(t *testing.T) {
	rec := recordtest.Fixture(t, "game block; rules hand=3; "+twoPeople+"round; hand 6-6 1-0 2-0; hand 6-5 4-3 2-1")
	synctest.Test(t, func(t *testing.T) {
		h := host.Adopt(rec, nil)
		h.Share(store.Sharing{Guests: map[rules.Seat]store.Identity{1: "Bo"}})
		ada := h.Own()
		bo, err := h.Join(host.Guest{Identity: "Bo"})
		if err != nil {
			t.Fatal(err)
		}
		v := sitIn(t, hotseat.Sit(bo))
		v.press("right", "shift+right", "shift+right", "y", "h", "i", "enter")
		if talk := ada.Latest().Company.Talk; talk[len(talk)-1].Text != "hi" || fmt.Sprint(rec.Seats[1].Order) != "[4-3 2-1 6-5]" {
			t.Errorf("the talk is %v, and the hand %v", talk, rec.Seats[1].Order)
		}
		_ = h.Close()
		if v.run(nil); v.app.window.Top() != nil {
			t.Errorf("the table has closed, and the guest is still at it:\n%s", v.press())
		}
	})
}

func TestATurnClockCountsDownEvenAtAHandOver(t *testing.T) {
	rec := recordtest.Fixture(t, "game block; rules hand=2; "+twoPeople+"seat human Bo; round; hand 6-6 1-0; hand 6-5 4-3; hand 2-0 3-0")
	synctest.Test(t, func(t *testing.T) {
		h := host.Adopt(rec, nil)
		h.Share(store.Sharing{Guests: map[rules.Seat]store.Identity{2: "Bo"}, Clock: 30 * time.Second})
		v := sitIn(t, hotseat.Open(h))
		for _, step := range []struct {
			wait time.Duration
			want string
		}{{21 * time.Second, "9 s left"}, {9 * time.Second, "A bot moved for Ada"}} {
			time.Sleep(step.wait)
			if v.run(nil); !strings.Contains(v.press(), step.want) {
				t.Errorf("the screen lacks %q:\n%s", step.want, v.press())
			}
		}
		v.run(v.app.window.Exit())
	})
}
