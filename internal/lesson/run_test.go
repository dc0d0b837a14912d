package lesson

import (
	"os"
	"strings"
	"testing"

	"dominoes/rules"
)

const sample = `game five-up
seat human You
seat easy Noor

step ten: Make ten
rules hand=3
round
hand 6-1 4-2 5-3
hand 6-2 3-3 5-1
lead 2
moves 6-2
say Make
  ten.
point 4-2 b3 @m
play 4-2
nudge Keep the 6.
wrong 6-1 5-1: That counts 3.
wrong 5-3: No 6, no 2.
say Two points.

guided
round
hand 6-1 4-2 5-3 0-0 1-0
hand 6-2 3-3 5-1 2-0 3-0
rule Scored: Fives score.
`

func startSample(t *testing.T) *Run {
	t.Helper()
	var c Course
	if err := c.Parse(sample); err != nil {
		t.Fatal(err)
	}
	return c.Steps[0].Start()
}

func TestAnIllegalMoveGetsTheRuleAndThenTheLessonsWords(t *testing.T) {
	r := startSample(t)
	for typed, want := range map[string]string{
		"3-5":     "5-3 has no 2 or 6: touching halves must match. No 6, no 2.",
		"3-3":     "3-3 is not in your hand.",
		"\x1b[2J": "",
	} {
		if got := r.Type(typed); got == "" || !strings.HasSuffix(got, want) || strings.Contains(got, "\x1b") {
			t.Errorf("%q is answered with %q, want %q", typed, got, want)
		}
	}
	if r.Phase() != Acting || r.Words() != "Make ten." {
		t.Errorf("the run has moved on to %q", r.Words())
	}
}

func TestAMissShowsWhatItLeadsToAndIsTakenBack(t *testing.T) {
	r := startSample(t)
	if refusal := r.Type("6-1"); refusal != "" || r.Phase() != Watching {
		t.Fatalf("phase %d: %s", r.Phase(), refusal)
	}
	r.watch(t)
	if r.Phase() != Missed || r.Words() != "That counts 3." || r.View().Played().Len() != 3 {
		t.Fatalf("phase %d with %s on the table: %s", r.Phase(), r.View().Played(), r.Words())
	}
	if refusal := r.Type("4-2"); refusal == "" {
		t.Error("a move was made on top of the miss")
	}
	if err := r.GoOn(); err != nil {
		t.Fatal(err)
	}
	if r.Type("4-2"); r.Phase() != Done || r.View().Points(Learner) != 2 {
		t.Errorf("phase %d, with %d points", r.Phase(), r.View().Points(Learner))
	}
}

func TestHelpIsANudgeAndThenTheMove(t *testing.T) {
	r := startSample(t)
	if words, move := r.Help(); words != "Keep the 6." || move != (rules.Move{}) {
		t.Errorf("first %q and %s", words, move)
	}
	if words, move := r.Help(); words != "Play 4-2 on the 2." || move.String() != "4-2@6-2" {
		t.Errorf("then %q and %s", words, move)
	}
}

func TestAFaultInACourseNamesItsLine(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"step ten: Make ten", "step ten", "5: write it like"},
		{"step ten", "step guided", "5: the id guided is taken"},
		{"step ten", "puzzle ten", "5: a puzzle"},
		{"moves 6-2", "moves 6-6", "11: "},
		{"point 4-2", "point draw", `14: "draw" is not a tile`},
		{"nudge Keep", "hint Keep", `16: a step has no "hint" line`},
		{"wrong 5-3: No", "wrong 5-3 No", "18: write it like"},
		{"nudge Keep the 6.", "reply pass", "17: wrong must follow a say line"},
		{"say Two points.", "", "5: a step ends with something to say"},
		{"rule Scored:", "rule Scored", "25: a guided round has"},
	} {
		err := new(Course).Parse(strings.Replace(sample, c.from, c.to, 1))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want %s", c.to, err, c.want)
		}
	}
}

func TestTheManualsExampleIsACourse(t *testing.T) {
	page, err := os.ReadFile("../manual/writing.md")
	if err != nil {
		t.Fatal(err)
	}
	var c Course
	if err := c.Parse(strings.Split(string(page), "```")[1]); err != nil {
		t.Fatal(err)
	}
	walk(t, c.Steps[0].Start(), func(r *Run) {
		for _, answer := range answers(t, r) {
			checkWords(t, answer)
		}
	})
}

func TestAMoveMayBeTypedAsTheScreenSaysIt(t *testing.T) {
	for _, typed := range []string{"4-2 on the 2", "4-2@2"} {
		r := startSample(t)
		if refusal := r.Type(typed); refusal != "" || r.Phase() != Done {
			t.Errorf("%s: %s", typed, refusal)
		}
	}
}
