//go:build unix

package e2e_test

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/subtest"
)

// gaps are those between the halves of a double-click. A slower one is in the
// table's own tests, whose clock a busy machine cannot stretch.
var gaps = map[string]time.Duration{"at once": 0, "150 ms": 150 * time.Millisecond}

// spotOf returns the cell where some text last stands on a screen.
func spotOf(screen, text string) (x, y int) {
	above := strings.Split(screen[:strings.LastIndex(screen, text)], "\n")
	return ansi.StringWidth(above[len(above)-1]), len(above) - 1
}

// repeat does something several times, and waits for the table to have taken the
// last for a repeat.
func repeat(term *ptytest.Terminal, times int, gap time.Duration, do func()) string {
	for range times {
		do()
		time.Sleep(gap)
	}
	term.WaitFor(barRepeat)
	return term.WaitUntil("the notice to go", func(screen string) bool { return !strings.Contains(screen, barRepeat) })
}

func TestClickingAgainNeitherShowsTheNextHandNorPlaysFromIt(t *testing.T) {
	subtest.Together(t, gaps, func(t *testing.T, gap time.Duration) {
		term := ptytest.Start(t, ptytest.Config{}, "play", "draw", "--players", "Mum,Dad", "--seed", "3")
		term.WaitFor(barHandOver)
		term.Send(ptytest.Space)
		x, y := spotOf(term.WaitFor("play 6-6"), "▲")
		if screen := repeat(term, 3, gap, func() { term.Click(x, y-2) }); !strings.Contains(screen, "Pass the keyboard to Dad") {
			term.Fatalf("Dad's hand is up")
		}
		holdsMoves(t, term.Home, 1)
	})
}

func TestADoubleClickInTheHelpBarDoesNotGoOn(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{}, hotSeatDraw...)
	x, y := spotOf(term.WaitFor(barHandOver), "hand")
	repeat(term, 2, 0, func() { term.Click(x, y) })
	holdsMoves(t, term.Home, 0)
}

func TestADoubleClickOnTheSecondTileLeavesBothUp(t *testing.T) {
	subtest.Together(t, gaps, func(t *testing.T, gap time.Duration) {
		term := ptytest.Start(t, ptytest.Config{}, "play", "concentration", "--players", "Mum,Dad", "--seed", "3")
		term.WaitFor("turn up")
		const x, y = 40, 8 // in the middle of the grid
		term.Send("a1")
		caughtUp(term)
		if screen := repeat(term, 2, gap, func() { term.Click(x, y) }); !strings.Contains(screen, " on a1 and ") {
			term.Fatalf("the tiles are turned down unseen")
		}
	})
}

func TestOneEnterTooManyDoesNotMoveForAChild(t *testing.T) {
	subtest.Together(t, gaps, func(t *testing.T, gap time.Duration) {
		home := ptytest.NewHome(t)
		file := home.Write(t, "child.dom", "dominoes 1\ngame block\nrules hand=2\nseat human Mum\nseat human Kit\nopen 2\nround\nhand 6-6 1-0\nhand 6-5 2-0")
		term := ptytest.Start(t, ptytest.Config{Home: home}, "resume", file)
		term.WaitFor(barHandOver)
		term.Send(ptytest.Space)
		repeat(term, 2, gap, func() { term.Send(ptytest.Enter) })
		holdsMoves(t, home, 1)
	})
}
