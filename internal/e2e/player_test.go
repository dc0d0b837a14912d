//go:build unix

package e2e_test

import (
	"slices"
	"strings"
	"testing"

	"dominoes/internal/record"
	"dominoes/internal/testkit/ptytest"
	"dominoes/rules"
)

// hastyHome returns a home in which bots do not pause between moves.
func hastyHome(tb testing.TB) ptytest.Home {
	tb.Helper()
	home := ptytest.NewHome(tb)
	home.Configure(tb, `pace = "instant"`)
	return home
}

// stillHome returns a home with more settings, in which nothing moves. A table then changes
// only for a key, as [ptytest.Terminal.Press] needs.
func stillHome(tb testing.TB, settings ...string) ptytest.Home {
	tb.Helper()
	home := ptytest.NewHome(tb)
	home.Configure(tb, strings.Join(append(settings, `motion = "off"`), "\n"))
	return home
}

// hotSeatDraw deals a match between two people, which moves only when a key says so.
var hotSeatDraw = []string{"play", "draw", "--players", "Ada,Grace", "--seed", "1"}

// What the help bar says at each point where the table waits for a person.
const (
	barChoosing = "enter "
	barHandOver = "space show my hand"
	barShowing  = "space go on"
	barOver     = "n rematch"
)

func helpBar(screen string) string { return screen[strings.LastIndex(screen, "\n")+1:] }

// awaitPerson waits until the table wants a key, and returns the help bar.
func awaitPerson(term *ptytest.Terminal) string {
	return helpBar(term.WaitUntil("a person's turn", func(screen string) bool {
		return slices.ContainsFunc([]string{barChoosing, barHandOver, barShowing, barOver}, func(words string) bool {
			return strings.Contains(helpBar(screen), words)
		})
	}))
}

// barRepeat is what the help bar says of a press that it took for a repeat.
const barRepeat = "pressed twice"

// afresh makes a key a press of its own, however soon it follows the last: a key
// that does nothing comes between them.
func afresh(key string) string { return "-" + key }

func pressAfresh(term *ptytest.Terminal, key string) { term.Press(afresh(key)) }

// leadDoubleSix makes the first move of [hotSeatDraw].
func leadDoubleSix(term *ptytest.Terminal) string {
	term.WaitFor("Pass the keyboard to Ada")
	term.Send(ptytest.Space, ptytest.Enter)
	return term.WaitFor("Pass the keyboard to Grace")
}

// playToTheEnd plays a match of one round with Space and Enter, and in
// Concentration the names of cells. It returns how many hand-overs there were.
func playToTheEnd(t *testing.T, term *ptytest.Terminal, game *rules.Game) (handOvers int) {
	t.Helper()
	const mostKeys = 2000
	for range mostKeys {
		switch bar := awaitPerson(term); {
		case strings.Contains(bar, barOver):
			return handOvers
		case strings.Contains(bar, barHandOver):
			handOvers++
			pressAfresh(term, ptytest.Space)
		case strings.Contains(bar, barShowing):
			pressAfresh(term, ptytest.Space)
		case game.Shape() == rules.ShapeGrid:
			term.Send(luckyFlip(saved(t, term.Home).Match).String())
			caughtUp(term) // A frame may come between the letter and the number.
		default:
			pressAfresh(term, ptytest.Enter)
		}
	}
	term.Fatalf("the match is not over after %d keys", mostKeys)
	return handOvers
}

// luckyFlip peeks at the grid, to miss on the first turn and pair on every other.
func luckyFlip(m *rules.Match) rules.Move {
	wantPair := len(m.Log()[0].Moves) > 1
	for _, flip := range m.Legal() {
		r := m.Round()
		if r.Apply(flip); (r.Played() != m.Table().Played()) == wantPair {
			return flip
		}
	}
	return m.Legal()[0]
}

// saved reads the one match that is saved in a home.
func saved(t *testing.T, home ptytest.Home) *record.Record {
	t.Helper()
	paths := home.Saves()
	if len(paths) != 1 {
		t.Fatalf("the saves are %q, want one", paths)
	}
	r, err := record.ReadFile(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// holdsMoves fails unless the one match saved in a home has this many moves.
func holdsMoves(t *testing.T, home ptytest.Home, want int) {
	t.Helper()
	if moves := saved(t, home).Match.Log()[0].Moves; len(moves) != want {
		t.Fatalf("the saved moves are %v, want %d of them", moves, want)
	}
}

// exits waits for the program to end, and fails unless it does so with a status
// and with the terminal as it found it.
func exits(t *testing.T, term *ptytest.Terminal, status int) {
	t.Helper()
	if state := term.Wait(); state.ExitCode() != status {
		term.Fatalf("the program ended with %s, want status %d", state, status)
	}
	if modes := term.Modes(); modes != (ptytest.Modes{}) {
		term.Fatalf("the terminal is left with %+v", modes)
	}
}
