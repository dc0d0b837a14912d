//go:build unix

package e2e_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"dominoes/internal/render"
	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/subtest"
	"dominoes/internal/testkit/texttest"
	"dominoes/rules"
)

func TestMenusPagesAndTheHelpBarAreLegible(t *testing.T) {
	type terminal struct {
		theme string
		env   []string
	}
	cases := map[string]terminal{}
	for _, theme := range render.Themes() {
		cases[theme+" in true colour"] = terminal{theme, nil}
		cases[theme+" in 256 colours"] = terminal{theme, []string{"COLORTERM"}}
		cases[theme+" in 16 colours"] = terminal{theme, []string{"COLORTERM", "TERM=xterm"}}
	}
	subtest.Together(t, cases, func(t *testing.T, c terminal) {
		home := stillHome(t, fmt.Sprintf("theme = %q", c.theme))
		term := ptytest.Start(t, ptytest.Config{Home: home, Env: c.env}, hotSeatDraw...)
		leadDoubleSix(term)
		// A hand, the keys, the rules, the scores, a prompt, and the table's menu.
		for _, key := range []string{ptytest.Space, "?", "?", "r", "q", "s", "q", ":", "x", ptytest.Enter, ptytest.Esc} {
			term.Press(key)
		}
		menus := ptytest.Start(t, ptytest.Config{Home: home, Env: c.env})
		menus.WaitFor("? keys")
		menus.Press(ptytest.Down)
		menus.Press(ptytest.Enter)
		for _, fault := range texttest.Illegible(term.Output() + menus.Output()) {
			t.Error(fault)
		}
	})
}

// replayed returns the rows that some output leaves on a terminal of 80 by 24.
func replayed(output string) []string {
	emulator := vt.NewEmulator(80, 24)
	go func() { _, _ = io.Copy(io.Discard, emulator) }()
	defer func() { _ = emulator.InputPipe().(io.Closer).Close() }()
	_, _ = emulator.WriteString(output)
	return strings.Split(emulator.String(), "\n")
}

// pastNames returns the column of the word after a row's last stand-in for a name, or 0
// if it has none. A name's own word may be spoilt.
func pastNames(row string) int {
	at := strings.LastIndex(row, "@")
	if at < 0 {
		return 0
	}
	_, rest, _ := strings.Cut(row[at:], " ")
	if rest = strings.TrimLeft(rest, " "); rest == "" {
		return 80
	}
	return ansi.StringWidth(strings.TrimSuffix(row, rest))
}

// Terminals differ over the width of these names. One that disagrees with the
// program is played by putting so many letters in a name's place.
func TestADisagreementOverWidthMovesNothingElse(t *testing.T) {
	subtest.Together(t, map[string]string{"Hindi": "राम", "Tamil": "தமிழ்", "emoji": "👩‍👩‍👧"}, func(t *testing.T, name string) {
		term := ptytest.Start(t, ptytest.Config{Home: stillHome(t)}, "play", "draw", "--players", name+",Grace", "--seed", "1")
		term.WaitFor("Pass the keyboard")
		for _, key := range []string{ptytest.Space, ptytest.Enter, "s", "q", "p", "q", ptytest.Esc} {
			term.Press(key)
			output := term.Output()
			if strings.LastIndex(output, ansi.ResetModeAutoWrap) > strings.LastIndex(output, ansi.SetModeAutoWrap) {
				term.Fatalf("a frame leaves wrapping off")
			}
			narrow := replayed(strings.ReplaceAll(output, name, "@"))
			for y, row := range replayed(strings.ReplaceAll(output, name, "@@@@@@")) {
				if x := pastNames(narrow[y]); ansi.TruncateLeft(row, x, "") != ansi.TruncateLeft(narrow[y], x, "") {
					term.Fatalf("after %q, row %d is\n%s\nor\n%s\n", key, y, narrow[y], row)
				}
			}
		}
	})
}

func TestNamesThatBeginAlikeAreToldApart(t *testing.T) {
	subtest.Together(t, map[string]string{"seats": "block", "trains": "mexican-train"}, func(t *testing.T, game string) {
		home := stillHome(t)
		term := ptytest.Start(t, ptytest.Config{Home: home}, "play", game, "--players", "Christopher Robin Adams,Christopher Robin Brown", "--seed", "1")
		term.WaitFor("Pass the keyboard")
		for _, screen := range []string{term.Screen(), term.Press("s")} {
			if !strings.Contains(screen, "…Ada") || !strings.Contains(screen, "…Bro") {
				t.Errorf("the names are alike:\n%s", screen)
			}
		}
	})
}

func TestResultsAndReviewsTellNamesApart(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{}, "play", "block", "--players", "Christopher Robin Adams,Christopher Robin Brown",
		"--rule", "hand=3", "--rule", "rounds=1", "--seed", "3")
	playToTheEnd(t, term, rules.Block)
	review := ptytest.Start(t, ptytest.Config{Home: term.Home, Shell: `"$@" | cat`, Height: 60}, "review", term.Home.Saves()[0])
	review.Wait()
	for _, screen := range []string{term.Screen(), review.Screen()} {
		if strings.Contains(screen, "… ") || !strings.Contains(screen, "…Bro") {
			t.Errorf("the names are alike:\n%s", screen)
		}
	}
}

func TestAnInvisibleNameCannotBeTypedButOpensIfStored(t *testing.T) {
	subtest.Together(t, map[string]string{"filler": "\u3164", "narrow filler": "\uffa0", "braille": "\u2800", "selector": "\ufe0f"}, func(t *testing.T, name string) {
		home := ptytest.NewHome(t)
		home.Configure(t, `names = ["`+name+`"]`)
		typed := ptytest.Start(t, ptytest.Config{Home: home}, "play", "draw", "--players", name+",Grace")
		if screen := typed.WaitUntil("an answer", func(s string) bool { return strings.Contains(s, "name") || strings.Contains(s, "keys") }); !strings.Contains(screen, "character that can") {
			typed.Fatalf("the name is taken")
		}
		path := home.Write(t, "old.dom", "dominoes 1\ngame draw\nrules hand=2\nseed 1\nseat human "+name+"\nseat human Grace\nround\nhand 6-6 1-0\nhand 6-5 2-0\n")
		ptytest.Start(t, ptytest.Config{Home: home}, "resume", path).WaitFor("Pass the keyboard")
		if menu := ptytest.Start(t, ptytest.Config{Home: home}); strings.Contains(menu.WaitFor("? keys"), "settings.toml") {
			menu.Fatalf("the settings are refused")
		}
	})
}

func TestSetUpWordsNoSettingThatTheRulesIgnore(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{})
	term.ClickOn("Play")
	term.ClickOn("Mexican Train")
	term.ClickOn("standard")
	term.WaitFor("common: what most tables play")
	term.ClickOn("House rules")
	screen := term.WaitFor("When is the match over?", "(rounds=0)")
	if strings.Contains(screen, "500") || !strings.Contains(screen, "13 rounds") {
		term.Fatalf("the match does not end at 500, but after 13 rounds")
	}
	if strings.Contains(screen, "no limit on rounds") {
		term.Fatalf("the limit is 13 rounds")
	}
}
