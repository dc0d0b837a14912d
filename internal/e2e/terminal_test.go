//go:build unix

package e2e_test

import (
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/subtest"
)

func TestATerminalThatNeverAnswersIsAskedNothingAndLosesNoKeys(t *testing.T) {
	t.Parallel()
	version := ptytest.Start(t, ptytest.Config{Mute: true}, "--version")
	exits(t, version, 0)
	if output := version.Output(); !regexp.MustCompile(`^dominoes \S+ \(commit .+\)\r\n$`).MatchString(output) {
		t.Errorf("--version wrote %q", output)
	}

	term := ptytest.Start(t, ptytest.Config{Mute: true}, hotSeatDraw...)
	term.Send(ptytest.Space, ptytest.Enter) // Before the first frame.
	term.WaitFor("Pass the keyboard to Grace")
	for _, question := range []string{"\x1b]11;?", ansi.RequestCursorPositionReport} {
		if strings.Contains(term.Output(), question) {
			t.Errorf("the terminal was asked %q", question)
		}
	}
}

func TestKeysThatArriveTogetherAreTakenOneByOne(t *testing.T) {
	t.Parallel()
	menu := ptytest.Start(t, ptytest.Config{})
	menu.WaitFor("> Play")
	menu.Send("jj")
	menu.WaitFor("> Puzzles")

	term := ptytest.Start(t, ptytest.Config{Home: stillHome(t)}, hotSeatDraw...)
	leadDoubleSix(term)
	term.Press("s")
	term.Send(ptytest.Esc, ptytest.Space) // A terminal cannot tell this from alt+space.
	term.WaitFor("Grace's turn")
	term.Press("s")
	term.Send("qq")
	exits(t, term, 0)
}

func TestAPasteIsIgnoredExceptInATextField(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{Home: stillHome(t)}, hotSeatDraw...)
	term.WaitFor(barHandOver)
	term.Press(ptytest.Space)
	term.Paste("quit\r\r q\r")
	term.Send(":")
	term.WaitFor("Your move:")
	term.Paste("6|6\r")
	term.WaitFor("Your move: 6|6")
	holdsMoves(t, term.Home, 0)
	term.Send(ptytest.Enter)
	term.WaitFor("Ada led 6-6")
}

func TestEveryWayOfLeavingRestoresTheTerminalAndShowsNoHand(t *testing.T) {
	subtest.Together(t, map[string]func(*ptytest.Terminal){
		"q":       func(term *ptytest.Terminal) { term.Send("q") },
		"ctrl+c":  func(term *ptytest.Terminal) { term.Send(ptytest.CtrlC) },
		"SIGINT":  func(term *ptytest.Terminal) { term.Signal(syscall.SIGINT) },
		"SIGTERM": func(term *ptytest.Terminal) { term.Signal(syscall.SIGTERM) },
		"SIGHUP":  func(term *ptytest.Terminal) { term.Signal(syscall.SIGHUP) },
	}, func(t *testing.T, leave func(*ptytest.Terminal)) {
		term := ptytest.Start(t, ptytest.Config{Home: stillHome(t)}, hotSeatDraw...)
		leadDoubleSix(term)
		term.Press(ptytest.Space)
		if modes := term.Modes(); modes != atTheTable {
			t.Errorf("at the table the terminal has %+v", modes)
		}
		leave(term)
		exits(t, term, 0)
		if screen := strings.TrimSpace(term.Screen()); screen != "The match is saved. To continue it: dominoes resume" {
			term.Fatalf("more or less than the farewell is left")
		}
		holdsMoves(t, term.Home, 1)
	})
}

var atTheTable = ptytest.Modes{AltScreen: true, HiddenCursor: true, Mouse: true, Raw: true}

func TestCtrlZSuspendsAndTheMouseWorksAfterwards(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{Shell: `"$@"; echo suspended; read line; fg`}, hotSeatDraw...)
	leadDoubleSix(term)
	term.Send(ptytest.CtrlZ)
	term.WaitFor("suspended")
	if modes := term.Modes(); modes != (ptytest.Modes{}) {
		term.Fatalf("the shell gets a terminal with %+v", modes)
	}
	term.Send(ptytest.Enter)
	term.WaitUntil("the table and the mouse", func(screen string) bool {
		return strings.Contains(screen, barHandOver) && term.Modes() == atTheTable
	})
	term.ClickOn(barHandOver)
	term.WaitFor("Grace's turn")
	term.Send("q")
	exits(t, term, 0)
}

func TestWithoutStylesTheCursorShowsInCharacters(t *testing.T) {
	subtest.Together(t, map[string][]string{
		"NO_COLOR":   {"NO_COLOR=1"},
		"vt100":      {"TERM=vt100", "COLORTERM"},
		"16 colours": {"TERM=xterm", "COLORTERM"},
	}, func(t *testing.T, env []string) {
		term := ptytest.Start(t, ptytest.Config{Home: stillHome(t), Env: env}, hotSeatDraw...)
		term.WaitFor(barHandOver)
		// The row above the help bar has only what points at the hand.
		pointers := func(screen string) string { return strings.Split(screen, "\n")[22] }
		first := pointers(term.Press(ptytest.Space))
		if second := pointers(term.Press(ptytest.Right)); strings.TrimSpace(first) == "" || second == first {
			term.Fatalf("the cursor went from %q to %q", first, second)
		}
		if colour := regexp.MustCompile(`\x1b\[[\d;]*[34]8;[25];`).FindString(term.Output()); colour != "" {
			t.Errorf("the terminal was sent %q", colour)
		}
	})
}

func TestTheASCIIThemeSendsOnlyASCII(t *testing.T) {
	t.Parallel()
	home := stillHome(t, `theme = "ascii"`)
	term := ptytest.Start(t, ptytest.Config{Home: home}, hotSeatDraw...)
	leadDoubleSix(term)
	for _, key := range []string{ptytest.Space, "w", "w", "s", "q", "r", "q", "?", "q", ptytest.Esc} {
		term.Press(key)
	}
	if found := regexp.MustCompile(`[^\x00-\x7f]+`).FindString(term.Output()); found != "" {
		t.Errorf("the terminal was sent %q", found)
	}
}

func TestWithoutAWholeTerminalTheGameIsPlainText(t *testing.T) {
	subtest.Together(t, map[string]ptytest.Config{
		"piped input":       {Shell: `echo 1 | "$@"`},
		"redirected output": {Shell: `"$@" | cat`},
		"TERM=dumb":         {Env: []string{"TERM=dumb"}},
	}, func(t *testing.T, c ptytest.Config) {
		term := ptytest.Start(t, c, "play", "block", "--seed", "1")
		term.Send("1", ptytest.Enter, ptytest.CtrlD)
		exits(t, term, 0)
		if output := term.Output(); strings.Contains(output, "\x1b") || !strings.Contains(output, "You led 6-6") {
			t.Errorf("the program wrote %q", output)
		}
	})
}

func TestTheTableFollowsTheWindowAndSurvivesOneThatIsTooSmall(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{Home: stillHome(t)}, hotSeatDraw...)
	leadDoubleSix(term)
	fills := func(width, height int) {
		t.Helper()
		term.Resize(width, height)
		term.WaitUntil("a frame that fills the window", func(screen string) bool {
			rows := strings.Split(screen, "\n")
			header := strings.TrimRight(rows[0], " ")
			return strings.HasPrefix(header, " Draw") && ansi.StringWidth(header) == width-1 && strings.Contains(rows[height-1], "? keys")
		})
	}
	fills(160, 48)
	fills(80, 24)
	term.Press(ptytest.Space)
	term.Resize(30, 6)
	term.WaitFor("80", "24")
	fills(100, 30)
	for i, size := range [][2]int{{4, 1}, {0, 0}} {
		written := len(term.Output())
		term.Resize(size[0], size[1])
		term.WaitUntil("a frame of that size", func(string) bool { return len(term.Output()) > written })
		fills(90+i, 25)
	}
}

func TestAWindowThatStartsWithNoSizeGetsAFrameOnceItHasOne(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{Shell: `stty rows 0 columns 0; exec "$@"`}, hotSeatDraw...)
	term.WaitUntil("the program to take the terminal", func(string) bool { return term.Modes().Mouse })
	term.Resize(80, 24)
	leadDoubleSix(term)
}

func TestAClickActsOnceAndWhereTheFrameDrewItsTarget(t *testing.T) {
	subtest.Together(t, map[string]ptytest.Config{"small": {}, "large": {Width: 160, Height: 48}}, func(t *testing.T, c ptytest.Config) {
		menu := ptytest.Start(t, c)
		menu.ClickOn("↓")
		menu.Send("j")
		menu.WaitFor("> Puzzles")

		term := ptytest.Start(t, c, hotSeatDraw...)
		term.ClickOn("when nobody else is looking")
		term.ClickOn("╌") // The edge of the previewed tile.
		term.WaitFor("Pass the keyboard to Grace")
		holdsMoves(t, term.Home, 1)
	})
}

func TestKeysAreAnsweredWhileBotsThink(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{Home: hastyHome(t)}, "play", "block", "--players", "bot:expert,bot:expert", "--rule", "target=10000", "--seed", "1")
	term.WaitFor("is thinking")
	term.Send("r")
	term.WaitFor("rules of this match")
	term.Send("qq")
	exits(t, term, 0)
}

func TestNamesOfAnyWidthKeepTheColumnsStraight(t *testing.T) {
	subtest.Together(t, map[string]ptytest.Config{"small": {}, "large": {Width: 160, Height: 48}}, func(t *testing.T, c ptytest.Config) {
		const long = "Wolfeschlegelsteinhausen-Bergerdorff Jr."
		term := ptytest.Start(t, c, "play", "mexican-train", "--players", "Zoë,李雷,Ada,"+long, "--seed", "1")
		screen := term.WaitFor(barHandOver, "Zoë", "李雷", long[:8])
		columns := map[int]int{}
		for row := range strings.Lines(screen) {
			if before, _, found := strings.Cut(row, "10 tiles"); found {
				columns[ansi.StringWidth(before)]++
			}
		}
		for _, rows := range columns {
			if rows == 4 && strings.HasPrefix(screen, " Mexican Train") {
				return
			}
		}
		term.Fatalf("the four counts of tiles are in the columns %v", columns)
	})
}

func TestEscapeSequencesInNamesNeverReachTheTerminal(t *testing.T) {
	const (
		name  = "Eve\x1b]0;title\x07\u009b2J"
		match = "dominoes 1\ngame draw\nrules hand=2\nseat human " + name + "\nseat human Ada\nround\nhand 6-6 1-0\nhand 5-4 2-2\n"
	)
	subtest.Together(t, map[string][]string{
		"a flag":        {"play", "draw", "--players", name + ",Ada"},
		"a record":      {"resume", "named.dom"},
		"a bad line":    {"resume", "damaged.dom"},
		"a file's name": {"replay", name + ".dom"},
		"a save":        {"saves"},
	}, func(t *testing.T, args []string) {
		home := ptytest.NewHome(t)
		home.Write(t, "named.dom", match)
		home.Write(t, "damaged.dom", strings.Replace(match, name, "Eve", 1)+name)
		home.Write(t, "data/dominoes/saves/"+name+".dom", match)
		term := ptytest.Start(t, ptytest.Config{Home: home, Width: 200}, args...)
		term.WaitUntil("an answer", func(screen string) bool { return strings.TrimSpace(screen) != "" })
		if term.Modes().AltScreen {
			term.Send(ptytest.CtrlC)
		}
		term.Wait()
		if output := term.Output(); strings.Contains(output, "\x1b]0;") || strings.ContainsAny(output, "\x07\u009b") {
			t.Errorf("the program wrote %q", output)
		}
	})
}
