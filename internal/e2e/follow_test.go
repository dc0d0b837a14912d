//go:build unix

package e2e_test

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"dominoes/internal/testkit/ptytest"
)

func TestARealRoundIsFollowedThroughAKillAndReviewed(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{}, "follow", "draw", "--players", "Ada,Noor", "--round", "3", "--scores", "40,25")
	enter := func(answers ...string) { term.Send(strings.Join(answers, ptytest.Enter), ptytest.Enter) }
	term.WaitFor("Ada, type the 7 tiles")
	enter("66 61 50 33 32 20 11")
	term.WaitFor("Lead 6-6?")
	enter("-", "-", "-", "61", "64") // A dash alone does nothing, but parts one Enter from the next.
	term.WaitFor("Noor passed at move 3, and so had no 6")
	enter("41", "54", "-")
	term.WaitFor("played 5-4")
	term.Signal(syscall.SIGKILL)
	term.Wait()

	term = ptytest.Start(t, ptytest.Config{Home: term.Home}, "resume")
	term.WaitFor("Following: Draw", "round 3", "Noor's turn")
	enter("53")
	term.WaitFor("Your turn")
	term.Send("t")
	term.WaitFor("Tip")
	enter("")
	term.WaitFor("Noor's turn")
	term.Send("v")
	term.WaitFor("Review")
	term.Send("q", "q")
	exits(t, term, 0)

	saves := term.Home.Saves()
	if len(saves) != 1 {
		t.Fatalf("the saves are %q", saves)
	}
	saved, _ := os.ReadFile(saves[0])
	for _, want := range []string{"from-round 3\nscores 40 25\n", "hand ?\nlead 1\nmoves 6-6 draw pass 6-1@6-6 4-1@6-1 draw=5-4 5-4@4-1 5-3@5-4 3-"} {
		if !strings.Contains(string(saved), want) {
			t.Errorf("%q is missing from\n%s", want, saved)
		}
	}
}
