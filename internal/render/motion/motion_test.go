package motion_test

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"dominoes/internal/render"
	"dominoes/internal/render/motion"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// everyTheme returns each theme in each depth of colour.
func everyTheme() (themes []*render.Theme) {
	for _, name := range render.Themes() {
		for _, profile := range []termenv.Profile{termenv.TrueColor, termenv.ANSI256, termenv.ANSI, termenv.Ascii} {
			themes = append(themes, themeFor(name, profile))
		}
	}
	return append(themes, felt.WithNumbers())
}

// eachSample calls try with a position of a game, once for each theme: the deal, the last
// move or any other, for any number of players, in a window that may be too small.
func eachSample(t *testing.T, try func(t *testing.T, m *rules.Match, moves int, theme *render.Theme, window image.Point)) {
	t.Helper()
	for i, game := range rules.Games() {
		t.Run(game.Name(), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(i), 14))
			fewest, most := game.Players()
			for _, theme := range everyTheme() {
				m := played(t, game, fewest+random.IntN(most-fewest+1), random.Uint64())
				for _, moves := range []int{0, m.MoveCount(), 1 + random.IntN(m.MoveCount()), 1 + random.IntN(m.MoveCount())} {
					windows := []image.Point{{80, 23}, {80 + random.IntN(90), 23 + random.IntN(30)}, {1 + random.IntN(90), 1 + random.IntN(30)}}
					try(t, m, moves, theme, windows[random.IntN(len(windows))])
				}
			}
		})
	}
}

func TestEveryFrameFillsTheWindowAndTheLastIsStill(t *testing.T) {
	eachSample(t, func(t *testing.T, m *rules.Match, moves int, theme *render.Theme, window image.Point) {
		t.Helper()
		k := shoot(m, moves, rules.Seat(moves%3-1), theme, window)
		still := render.Draw(k.still, theme, window.X, window.Y).String()
		for n := range k.Frames() {
			text := ansi.Strip(k.frame(n).String())
			rows := strings.Split(text, "\n")
			for _, row := range rows {
				if len(rows) != window.Y || ansi.StringWidth(row) != window.X {
					t.Fatalf("frame %d of move %d has %d rows, one %d wide, in %v:\n%s", n, moves, len(rows), ansi.StringWidth(row), window, text)
				}
			}
			if theme.Transliterate(text) != text {
				t.Fatalf("frame %d of move %d is not ASCII:\n%s", n, moves, text)
			}
		}
		if last := k.frame(k.Frames()).String(); last != still {
			t.Fatalf("move %d ends in\n%s\nand not in\n%s", moves, last, still)
		}
	})
}

func TestNoFrameChangesWhenHiddenTilesAreSwapped(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(5, 6)), 0
	eachSample(t, func(t *testing.T, m *rules.Match, moves int, theme *render.Theme, window image.Point) {
		t.Helper()
		if m = m.Rewind(1, moves); m.Status() != rules.Playing {
			return
		}
		other := matchtest.Swapped(m, random)
		if other == nil {
			return
		}
		seat := []rules.Seat{m.Turn(), rules.NoSeat}[moves%2]
		a, b := shoot(m, moves, seat, theme, window), shoot(other, moves, seat, theme, window)
		for n := range max(a.Frames(), b.Frames()) {
			if compared++; a.frame(n).String() != b.frame(n).String() {
				t.Fatalf("frame %d of move %d tells of hidden tiles:\n%s\n%s", n, moves, a.frame(n), b.frame(n))
			}
		}
	})
	if compared < 1000 {
		t.Errorf("only %d frames were compared", compared)
	}
}

// At a hand-over, a tile that left from its slot would show what lay on either side of it.
func TestATileLeavesAHiddenHandFromItsSeat(t *testing.T) {
	m := played(t, rules.Block, 2, 1)
	now := sceneOf(m.Rewind(1, 1), rules.NoSeat)
	first := func(order func([]rules.Tile) []rules.Tile) string {
		was := sceneOf(m.Rewind(1, 0), m.Rewind(1, 0).Turn())
		was.Hand.Tiles = order(was.Hand.Tiles)
		reel := motion.Between(was, render.Draw(was, felt, 140, 41), now)
		return render.Draw(reel.Dress(now, 0), felt, 140, 41).String()
	}
	if first(func(h []rules.Tile) []rules.Tile { return h }) != first(func(h []rules.Tile) []rules.Tile { return append(h[3:], h[:3]...) }) {
		t.Error("the order of the hand shows")
	}
}

// where returns the cell at which some text begins in a frame.
func where(f *render.Frame, text string) (image.Point, bool) {
	for y, row := range strings.Split(ansi.Strip(f.String()), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			return image.Pt(ansi.StringWidth(before), y), true
		}
	}
	return image.Point{}, false
}

func TestThingsTravelFromWhereTheyWereToWhereTheyBelong(t *testing.T) {
	plain, window := themeFor("contrast", termenv.Ascii), image.Pt(140, 41)
	line, count, trains := played(t, rules.Draw, 2, 2), played(t, rules.FiveUp, 2, 1), played(t, rules.MexicanTrain, 2, 1)
	mover := func(m *rules.Match, moves int) rules.Seat { return m.View(0).Steps()[moves-1].Seat }
	laid := func(f *render.Frame, m *rules.Match, moves int) image.Rectangle {
		for _, tile := range f.Laid {
			if tile.Value() == m.View(0).Steps()[moves-1].Move.Tile() {
				return tile.Rect
			}
		}
		return image.Rectangle{}
	}
	for _, c := range []struct {
		name, sign string
		match      *rules.Match
		moves      int
		ends       func(f *render.Frame, seat rules.Seat, moves int) (from, to image.Rectangle)
	}{
		{"a tile", "┏━", line, movesTo[rules.Laid](t, line, 2), func(f *render.Frame, seat rules.Seat, moves int) (_, _ image.Rectangle) {
			return f.Seats[seat].Hand, laid(f, line, moves)
		}},
		{"a draw", "░░", line, movesTo[rules.Drew](t, line, 1), func(f *render.Frame, seat rules.Seat, _ int) (_, _ image.Rectangle) {
			return f.Boneyard, f.Seats[seat].Hand
		}},
		{"points", " +3 ", count, movesTo[rules.Scored](t, count, 2), func(f *render.Frame, seat rules.Seat, moves int) (_, _ image.Rectangle) {
			return laid(f, count, moves), f.Seats[seat].Score
		}},
		{"a marker", "⚑", trains, movesTo[rules.MarkerPlaced](t, trains, 1), func(f *render.Frame, seat rules.Seat, _ int) (_, _ image.Rectangle) {
			return f.Seats[seat].Name, f.Board.Trains[seat].Status
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			seat := mover(c.match, c.moves)
			k := shoot(c.match, c.moves, 1-seat, plain, window)
			var path []image.Point
			for n := range k.Frames() {
				if at, ok := where(k.frame(n), c.sign); ok {
					path = append(path, at)
				}
			}
			from, to := c.ends(k.frame(k.Frames()), seat, c.moves)
			near := func(r image.Rectangle) image.Rectangle { return image.Rect(r.Min.X-9, r.Min.Y-2, r.Max.X+2, r.Max.Y+2) }
			if len(path) < 6 || !path[0].In(near(from)) || !path[len(path)-1].In(near(to)) || path[0] == path[len(path)-1] {
				t.Errorf("it goes by %v, and not from %v to %v", path, from, to)
			}
		})
	}
}

func TestATileShowsItsBackUntilItHasTurnedHalfWay(t *testing.T) {
	k := shoot(played(t, rules.Concentration, 2, 1), 1, 0, themeFor("contrast", termenv.Ascii), image.Pt(140, 41))
	var sides string
	for n := range k.Frames() + 1 {
		if _, up := where(k.frame(n), "●"); up {
			sides += "u"
		} else {
			sides += "d"
		}
	}
	if sides != "dddduuuu" && sides != "ddddduuu" {
		t.Errorf("the tile is up and down as %s", sides)
	}
}

func TestATowerWaitsForItsTile(t *testing.T) {
	m := played(t, rules.Skyscraper, 2, 1)
	k := shoot(m, 1, 0, felt, image.Pt(140, 41))
	if _, waits := where(k.frame(0), "Foundation: 8 more"); !waits {
		t.Errorf("the tile is there already:\n%s", k.frame(0))
	}
}

func TestTilesGlideWhenTheTableShrinks(t *testing.T) {
	m, window := played(t, rules.FiveUp, 2, 1), image.Pt(140, 41)
	for moves := 2; moves <= m.MoveCount(); moves++ {
		k := shoot(m, moves, 0, felt, window)
		was, now := render.Draw(sceneOf(m.Rewind(1, moves-1), 0), felt, window.X, window.Y), k.frame(k.Frames())
		if was.Board.Size == now.Board.Size {
			continue
		}
		// The top of the board is beyond the reach of the tile that comes from the hand.
		top := func(f *render.Frame) string { return strings.Split(f.String(), "\n")[now.Board.Window.Min.Y+6] }
		if first := top(k.frame(0)); first == top(was) || first == top(now) {
			t.Errorf("the table jumps:\n%s\n%s\n%s", was, k.frame(0), now)
		}
		return
	}
	t.Fatal("the table never shrinks")
}

func TestOnlyAStepForwardHasMotion(t *testing.T) {
	m := played(t, rules.Block, 4, 2)
	between := func(from, to int) time.Duration {
		was := sceneOf(m.Rewind(1, from), 0)
		return motion.Tick * time.Duration(motion.Between(was, render.Draw(was, felt, 80, 23), sceneOf(m.Rewind(1, to), 0)).Frames())
	}
	if got := between(0, 1).Round(10 * time.Millisecond); got != 250*time.Millisecond {
		t.Errorf("a move takes %v", got)
	}
	for name, took := range map[string]time.Duration{"no move": between(3, 3), "an undo": between(3, 2), "an undo to the deal": between(1, 0), "a jump": between(1, 12)} {
		if took != 0 {
			t.Errorf("%s takes %v", name, took)
		}
	}
}

func TestCuesCanFollowAReel(t *testing.T) {
	var seen []float64
	count := motion.Cue{Frames: 2, Dress: func(_ *render.Scene, progress float64) { seen = append(seen, progress) }}
	reel := motion.Reel{{Frames: 1}}.Then(count)
	for n := range reel.Frames() + 1 {
		reel.Dress(render.Scene{}, n)
	}
	if len(seen) != 3 || seen[0] >= 0 || seen[1] != 0.25 || seen[2] != 0.75 {
		t.Errorf("the cue is told %v", seen)
	}
}
