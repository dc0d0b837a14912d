package cli

import (
	"strings"
	"testing"
)

func TestRulesAndLearnWithoutATerminal(t *testing.T) {
	for _, c := range []struct {
		args      string
		status    int
		out, errs string
	}{
		{"rules", exitOK, "DOMINO BASICS", ""},
		{"rules Chicken Foot", exitOK, "stuck-foot=release", ""},
		{"rules basics", exitOK, "DOMINO BASICS", ""},
		{"rules The Basics", exitOK, "DOMINO BASICS", ""},
		{"rules block", exitOK, "14 each for two players", ""},
		{"rules Puerto Rican", exitOK, "is a capicua, and earns a bonus of 100", ""},
		{"rules cuban", exitOK, "The other 15 stay face down", ""},
		{"rules block --preset cuban", exitOK, "dar agua", ""},
		{"rules cuban --rule target=150", exitOK, "any total reaches 150", ""},
		{"rules draw --rule draw=until", exitOK, "draw until a tile fits, and play it", ""},
		{"rules draw --preset common", exitOK, "last two tiles are never drawn", ""},
		{"rules block --seats 3", exitOK, "takes 9 tiles. The one left over", ""},
		{"rules block --rule teams=yes", exitOK, "for 4 players", ""},
		{"rules all-fives --seats 3", exitOK, "takes 5 tiles", ""},
		{"rules cuban --seats 3", exitUsage, "", "for four players"},
		{"rules block --seats 5", exitUsage, "", "2 to 4 players, not 5"},
		{"rules block --seats 0", exitUsage, "", "number of players"},
		{"rules block --seats 99999999999", exitUsage, "", "--seats"},
		{"rules block --rule arms=3", exitUsage, "", "no option"},
		{"rules basics --card", exitOK, "TILES A tile, or bone", ""},
		{"rules block --card", exitOK, "14 each for 2 players, 9 for", ""},
		{"rules block --card --seats 3", exitOK, "take 9 each", ""},
		{"rules block --card --rule hand=9", exitOK, "BLOCK FOR 2-3 PLAYERS", ""},
		{"rules chicken-foot --card --rule set=6,hand=9", exitOK, "FOR 2-3 PLAYERS", ""},
		{"rules cuban --card", exitOK, "CUBAN FOR 4 PLAYERS", ""},
		{"rules cuban --card --seats 3", exitUsage, "", "for four players"},
		{"rules block --card --rule hand=15", exitUsage, "", "try hand=14"},
		{"rules --seats 3", exitUsage, "", "need a game"},
		{"rules basics --rule hand=3", exitUsage, "", "need a game"},
		{"learn Cut Throat", exitUsage, "", "needs a terminal"},
		{"learn cubn", exitUsage, "", "did you mean cuban"},
		{"rules blok", exitUsage, "", "did you mean block"},
		{"learn", exitUsage, "", "needs a terminal"},
		{"learn Basics", exitUsage, "", "needs a terminal"},
		{"learn blok", exitUsage, "", "did you mean block"},
	} {
		got := outcomeOf(t, "", strings.Fields(c.args)...)
		if got.status != c.status || !strings.Contains(strings.Join(strings.Fields(got.out), " "), c.out) || !strings.Contains(got.errs, c.errs) {
			t.Errorf("%s: %+v", c.args, got)
		}
		if strings.ContainsFunc(got.out, func(r rune) bool { return r != '\n' && (r < ' ' || r > '~') }) {
			t.Errorf("%s prints more than plain text:\n%s", c.args, got.out)
		}
	}
}

func TestACommandNamesTheLessonThatItsAdviceLeadsTo(t *testing.T) {
	const turn = "dominoes 1\ngame five-up\nrules hand=3\nseat human Ada\nseat easy Noor\nround\nhand 4-2 6-5 1-0\nhand 6-2 5-5 3-3\nlead 2\nmoves 6-2\n"
	_, command, _ := strings.Cut(outcomeOf(t, turn, "hint", "-").out, "For the lesson: dominoes ")
	if command != "learn taking-points\n" {
		t.Fatalf("the hint leads to %q", command)
	}
	for _, args := range []string{command, "learn Taking the Points"} {
		got := outcomeOf(t, "16\n\n6-0\n\n", append(strings.Fields(args), "--plain")...)
		if got.status != exitOK || !strings.Contains(got.out, "for 2 points") || strings.Contains(got.out, "Guard the count") {
			t.Errorf("%s: %+v", args, got)
		}
	}
}
