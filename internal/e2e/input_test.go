//go:build unix

package e2e_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/subtest"
)

const (
	wheelDown = "\x1b[<65;41;12M"
	barKeys   = "enter press it"
	// late is well past the longest gap after an Esc.
	late = 300 * time.Millisecond
)

// atBlock sits one person down against a bot, with 6-6 to lead.
func atBlock(t *testing.T) *ptytest.Terminal {
	t.Helper()
	term := ptytest.Start(t, ptytest.Config{Home: hastyHome(t)}, "play", "block", "--players", "Ada,bot:easy", "--rule", "rounds=1", "--seed", "1")
	awaitPerson(term)
	return term
}

// caughtUp waits until every key sent has been taken and a person's is wanted, and
// returns the screen.
func caughtUp(term *ptytest.Terminal) string {
	term.Send("?")
	term.WaitFor(barKeys)
	term.Send("?")
	term.WaitUntil("the keys to close", func(screen string) bool { return !strings.Contains(screen, barKeys) })
	awaitPerson(term)
	return term.Screen()
}

func TestAFastWheelOnlyScrolls(t *testing.T) {
	t.Parallel()
	term := atBlock(t)
	term.Send("r")
	term.WaitFor("rules of this match")
	term.Send(strings.Repeat(wheelDown, 22))
	term.Send(strings.Repeat(wheelDown, 400), "q")
	caughtUp(term)
	holdsMoves(t, term.Home, 0)
}

func TestWhatIsNotAKeyMakesNoMove(t *testing.T) {
	subtest.Together(t, map[string][]string{
		"a report cut short":  {"\x1b[<65;4", "1;12M"},
		"an old mouse report": {"\x1b[Ma", "11"},
		"a colour":            {"r\x1b]11;rgb:1111/", "1111/1111\x1b\\q"},
		"a version":           {"r\x1bP>|v1.1\x1b\\q"},
		"focus":               {"\x1b[O\x1b[I\x1b[", "1;1R"},
		"not UTF-8":           {"\xff\xc3\x1b[?1", ";1z"},
		"a slow paste":        {"\x1b[20", "0~1\r", "1\r\x1b[2", "01~"},
		"a huge paste":        {"\x1b[200~" + strings.Repeat("1\r", 1<<19) + "\x1b[201~"},
	}, func(t *testing.T, pieces []string) {
		term := atBlock(t)
		before := caughtUp(term)
		term.Trickle(late, pieces...)
		if caughtUp(term) != before {
			term.Fatalf("the screen changed")
		}
		holdsMoves(t, term.Home, 0)
	})
}

func TestASequenceCutJustAfterItsEscActsAsTheWholeWould(t *testing.T) {
	t.Parallel()
	whole := atBlock(t)
	whole.Send(ptytest.Right)
	want := caughtUp(whole)
	for range 5 { // A busy machine may stretch the gap.
		cut := atBlock(t)
		cut.Trickle(10*time.Millisecond, ptytest.Right[:1], ptytest.Right[1:])
		if caughtUp(cut) == want {
			return
		}
	}
	t.Error("the arrow was never taken whole")
}

func TestATailThatIsLateForItsEscMakesNoMove(t *testing.T) {
	subtest.Together(t, map[string]string{"the wheel": wheelDown, "a key": "\x1b[1;2A", "a paste": "\x1b[200~1\r\x1b[201~"}, func(t *testing.T, sequence string) {
		term := atBlock(t)
		term.Send("r")
		term.WaitFor("rules of this match")
		term.Press(ptytest.Esc)
		term.Send(sequence[1:])
		caughtUp(term)
		holdsMoves(t, term.Home, 0)

		term.Press("r")
		term.Press(ptytest.Esc)
		term.Send("1") // This one is a person's.
		term.WaitFor("led 6-6")
	})
}

func TestAPasteThatNeverEndsTrapsNobody(t *testing.T) {
	t.Parallel()
	term := atBlock(t)
	term.Trickle(late, "\x1b[200~1\r")
	for range 20 { // On a busy machine the first may be read with the paste.
		if term.Modes().AltScreen {
			term.Trickle(late, ptytest.CtrlC)
		}
	}
	exits(t, term, 0)
	holdsMoves(t, term.Home, 0)
}

// Each turn is some of these, which make no move, and then a key that may.
var (
	fidgets = []string{
		ptytest.Left, ptytest.Right, ptytest.Up, ptytest.Down, ptytest.Tab, "\x1bOC", "\x1b[Z", "\x1b[1;2C", "h", "L", "д", "ο",
		wheelDown, "\x1b[<64;1;1M", "\x1b[Ma11", "\x1b[<0;1;1M\x1b[<0;1;1m", "\x1b[<35;21;12M", "\x1b[I", "\x1b]11;rgb:1/2/1\a",
		"\x1b[200~1\r2 q\x1b[201~", "\x1b[200~ю\r\x1b[201~",
	}
	movers = []string{ptytest.Enter, ptytest.Tab + ptytest.Enter, ptytest.Tab + "1", ptytest.Tab + "2"}
)

// cutUp cuts a stream at random bytes, though not just after an Esc, where a busy
// machine could make the gap too long. Package terminal's tests cut there, on a
// fake clock.
func cutUp(random *rand.Rand, stream string) (pieces []string) {
	from := 0
	for i := 1; i < len(stream); i++ {
		if stream[i-1] != '\x1b' && random.IntN(4) == 0 {
			pieces, from = append(pieces, stream[from:i]), i
		}
	}
	return append(pieces, stream[from:])
}

func TestAStreamCutAtRandomBytesPlaysTheSameMatch(t *testing.T) {
	subtest.Together(t, map[string]uint64{"1": 1, "2": 2, "3": 3, "4": 4}, func(t *testing.T, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		whole, cut := atBlock(t), atBlock(t)
		for screen := whole.Screen(); strings.Contains(helpBar(screen), barChoosing); {
			var stream string
			for range 1 + random.IntN(8) {
				stream += fidgets[random.IntN(len(fidgets))]
			}
			stream += movers[random.IntN(len(movers))]
			pieces := cutUp(random, stream)
			whole.Send(stream)
			cut.Trickle(2*time.Millisecond, pieces...)
			if screen = caughtUp(whole); caughtUp(cut) != screen {
				cut.Fatalf("after %q the screen is not\n%s", pieces, screen)
			}
		}
		want, got := saved(t, whole.Home).Match.Log()[0].Moves, saved(t, cut.Home).Match.Log()[0].Moves
		if !slices.Equal(got, want) || len(want) < 6 {
			t.Errorf("cut, the moves are %v; whole, %v", got, want)
		}
	})
}

func TestLetterKeysWorkWithCapsLockAndOtherLayouts(t *testing.T) {
	type keys struct{ rules, quit, undo, redo, columnB string }
	subtest.Together(t, map[string]keys{
		"Caps Lock":             {"R", "Q", "u", "U", "B"},
		"Russian":               {"к", "й", "г", "Г", "и"},
		"Russian and Caps Lock": {"К", "Й", "г", "Г", "И"},
		"Greek":                 {"ρ", ";", "θ", "Θ", "β"},
	}, func(t *testing.T, k keys) {
		term := atBlock(t)
		term.Send(k.rules)
		term.WaitFor("rules of this match")
		term.Send(k.quit, ":", k.rules, k.quit)
		term.WaitFor("Your move: " + k.rules + k.quit)
		term.Send(ptytest.Esc, ptytest.Enter)
		caughtUp(term)
		moves := len(saved(t, term.Home).Match.Log()[0].Moves)
		term.Send(k.undo)
		term.WaitFor("Move taken back")
		holdsMoves(t, term.Home, 0)
		term.Send(k.redo)
		caughtUp(term)
		holdsMoves(t, term.Home, moves)

		grid := ptytest.Start(t, ptytest.Config{}, "play", "concentration", "--players", "Ada,Grace", "--seed", "1")
		awaitPerson(grid)
		grid.Send(k.columnB, "3")
		caughtUp(grid)
		if got := fmt.Sprint(saved(t, grid.Home).Match.Log()[0].Moves); got != "[b3]" {
			t.Errorf("the moves are %s", got)
		}
	})
}

func TestAKeyThatCannotBeReadAsMeantGetsAdvice(t *testing.T) {
	t.Parallel()
	term := atBlock(t)
	before := caughtUp(term)
	for key, advice := range map[string]string{"U": "Is Caps Lock on?", "ש": "Latin letters", ";": "ctrl+c"} {
		term.Send(key)
		term.WaitFor(advice, "? keys")
	}
	if helpBar(caughtUp(term)) != helpBar(before) {
		term.Fatalf("the advice stays")
	}
}
