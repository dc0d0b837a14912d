//go:build unix

package e2e_test

import (
	"regexp"
	"strings"
	"testing"

	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/subtest"
)

func TestEveryTerminalThatHasColourGetsIt(t *testing.T) {
	cases := map[string]string{"CI": "CI=false"}
	for _, name := range strings.Fields("screen tmux rxvt foot putty st xterm-direct") {
		cases[name] = "TERM=" + name
	}
	background := regexp.MustCompile(`\x1b\[(\d+;)*4[0-8][;m]`)
	subtest.Together(t, cases, func(t *testing.T, env string) {
		term := ptytest.Start(t, ptytest.Config{Env: []string{env, "COLORTERM"}}, hotSeatDraw...)
		term.WaitFor(barHandOver)
		if !background.MatchString(term.Output()) {
			t.Error("there is no colour")
		}
	})
}

func TestCtrlZWithNobodyToResumeLeavesTheGameGoing(t *testing.T) {
	subtest.Together(t, map[string]string{
		"no shell":              "",
		"no job control":        `set +m; "$@"; exit`,
		"the signal is ignored": `(trap '' TSTP; exec "$@"); exit`,
	}, func(t *testing.T, shell string) {
		term := ptytest.Start(t, ptytest.Config{Shell: shell}, hotSeatDraw...)
		term.WaitFor(barHandOver)
		term.Trickle(late, ptytest.CtrlZ, ptytest.Space)
		term.WaitUntil("Ada's hand and the mouse", func(screen string) bool {
			return strings.Contains(screen, "Ada's turn") && term.Modes() == atTheTable
		})
		term.Send("q")
		exits(t, term, 0)
	})
}

func TestATerminalOfNoSizeIsTakenFor80By24(t *testing.T) {
	subtest.Together(t, map[string]string{"no size": "rows 0 columns 0", "no rows": "rows 0", "no columns": "columns 0"}, func(t *testing.T, size string) {
		want := ptytest.Start(t, ptytest.Config{}, hotSeatDraw...).WaitFor(barHandOver)
		term := ptytest.Start(t, ptytest.Config{Shell: "stty " + size + `; exec "$@"`}, hotSeatDraw...)
		if term.WaitFor(barHandOver) != want {
			term.Fatalf("the screen is not\n%s", want)
		}
	})
}
