package cli

import (
	"strings"
	"testing"
)

func TestPuzzlesInPlainLines(t *testing.T) {
	for _, c := range []struct {
		args, typed string
		status      int
		want        string
	}{
		{"puzzle block", "99\n", exitOK, "Type a number from 1 to"},
		{"puzzle block --plain", "give up\nquit\n", exitOK, "Here is the answer."},
		{"puzzle block", "skip\n1\n", exitOK, "Your rating: "},
		{"puzzle", "blok\nmistakes\n", exitOK, "None of your mistakes is waiting"},
		{"--plain", "puzzles\nblock\n", exitOK, "Puzzle: Block."},
		{"puzzle concentration", "give up\n", exitOK, "Seen so far: "},
		{"puzzle block", "?\n", exitOK, "another puzzle, at no cost"},
		{"puzzle block", "t\n", exitOK, "A puzzle has no tips."},
		{"puzzle block", "out\n", exitOK, " unseen, "},
		{"puzzle block", "rules\n", exitOK, "passes"},
		{"puzzle block", "hand\n", exitOK, "or quit):\nYour hand: "},
		{"puzzle concentration", "out\n", exitOK, "or quit):\n\nPuzzle: Concentration."},
		{"puzzle blok", "", exitUsage, "did you mean block"},
	} {
		t.Setenv("XDG_DATA_HOME", t.TempDir())
		got := outcomeOf(t, c.typed, strings.Fields(c.args)...)
		if got.status != c.status || !strings.Contains(got.out+got.errs, c.want) || strings.Contains(got.out, "; it ") {
			t.Errorf("%s: %+v", c.args, got)
		}
	}
}
