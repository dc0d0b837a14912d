//go:build unix

package e2e_test

import (
	"regexp"
	"testing"

	"dominoes/internal/testkit/ptytest"
)

func TestTheArenaShowsProgressAndReportsOnCtrlC(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{}, "arena", "draw", "--players", "easy,greedy", "--deals", "1000000000")
	term.WaitUntil("some progress", regexp.MustCompile(`\d\d of 1000000000 deals`).MatchString)
	term.Send(ptytest.CtrlC)
	exits(t, term, 0)
	term.WaitFor("Stopped after", "easy", "greedy", "±")
}
