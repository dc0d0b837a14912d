package lesson

import (
	"os"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/coach/idea"
	"dominoes/rules"
)

// Positions for questions, with a semicolon between lines.
const (
	twoSeats  = "seat human You; seat easy Noor; "
	fourSeats = twoSeats + "seat easy Sam; seat easy Kim; "

	counting = "game five-up; " + twoSeats + "rules hand=4; round; hand 3-2 5-5 4-3 6-0; hand 5-3 5-1 6-6 2-0; lead 2; moves 5-3 5-5 5-1"
	wentOut  = "game draw; " + twoSeats + "rules hand=2; scores 80 95; round; hand 6-6 3-1; hand 6-3 5-4; moves 6-6 6-3 3-1"
	dealtOut = "game cuban; " + fourSeats + "rules hand=1; round; hand 2-1; hand 9-8; hand 3-3; hand 5-0"
	marked   = "game mexican-train; " + twoSeats + "seat easy Sam; rules hand=3; round; hand 9-9 9-4 6-1; hand 8-3 1-0 7-6; hand 9-2 5-2 0-0; " +
		"boneyard 8-5; moves 9-9 draw pass 9-2@3"
	footed = "game chicken-foot; " + twoSeats + "rules hand=2; round; hand 9-9 9-4; hand 9-2 1-0; moves 9-9 9-2"
	built  = "game skyscraper; " + twoSeats + "rules hand=4; round; hand 6-2 6-3 5-4 5-2; hand 3-1 4-1 6-2 5-0; " +
		"boneyard 6-5 1-1 6-4 3-2 2-2 4-4 5-1 6-1; lead 2; " +
		"moves 1-3@a1b1 2-6@c1d1 4-1@a2b2 3-6@c2d2 6-2@a3b3 4-5@c3d3 5-0@a4b4 2-5@c4d4 6-5@d2d3 3-2@b1c1"
	turned = "game concentration; " + twoSeats + "round; grid 5-3 2-1; moves a1"
)

func asked(t *testing.T, position, ask string) *Run {
	t.Helper()
	c := Course{HowToWin: true}
	source := "puzzle q: Q; " + position + "; say Well?; ask " + ask + "; nudge Think.; wrong 2: Not that.; say Yes."
	if err := c.Parse(strings.ReplaceAll(source, "; ", "\n")); err != nil {
		t.Fatal(err)
	}
	return c.Steps[0].Start()
}

func TestEachKindOfQuestionAgreesWithAnAnswerWorkedOutByHand(t *testing.T) {
	tried := map[string]bool{}
	for _, c := range []struct{ position, ask, want string }{
		{counting, "count", "4"}, {counting, "count 3-2", "3"}, {counting, "gain 4-3", "1"},
		{counting, "ends", "1 3 5"}, {counting, "playable", "3-2 4-3"}, {counting, "unseen 5", "4"},
		{counting, "pips", "18"}, {counting, "pips 2", "14"}, {marked, "pips 0-0", "50"}, {counting, "target", "61"},
		{wentOut, "score", "9"}, {wentOut, "score 2", "0"}, {wentOut, "winner", "1"}, {wentOut, "champion", "nobody"},
		{wentOut, "hand", "7"}, {wentOut, "hand 3", "5"}, {wentOut, "boneyard 4", "8"},
		{dealtOut, "leader", "3"}, {dealtOut, "hand", "10"}, {dealtOut, "tiles", "55"}, {dealtOut, "boneyard", "15"},
		{marked, "trains", "1 2 m"}, {marked, "lacks 2", "9"}, {marked, "lacks 3", None}, {marked, "turn", "1"},
		{marked, "set 5", "12"}, {marked, "hand 5", "12"}, {footed, "toes", "3"},
		{built, "cut-off", "d1"}, {built, "height c1", "2"}, {turned, "needs", "4"},
	} {
		r := asked(t, c.position, c.ask)
		if _, err := pose(r); err != nil || r.Solution() != c.want {
			t.Errorf("%s: got %s, want %s: %v", c.ask, r.Solution(), c.want, err)
		}
		tried[r.current().ask.kind] = true
	}
	page, err := os.ReadFile("../manual/writing.md")
	for name := range kinds {
		if !tried[name] || !strings.Contains(string(page), "`"+name) {
			t.Errorf("%s is not tried here, or is not in the manual: %v", name, err)
		}
	}
}

func TestAnAnswerIsReadAsPeopleTypeIt(t *testing.T) {
	for _, c := range []struct{ position, ask, typed, refusal string }{
		{counting, "count", " 04. ", ""},
		{counting, "count", "2", "Not 2. Not that."},
		{counting, "count", "5", "Not 5. Think."},
		{counting, "count", "four", "Answer with a number, like 7."},
		{counting, "count", "99999999999999999999", "Answer with a number, like 7."},
		{counting, "playable", "[3|4] and 2:3, 4-3", ""},
		{counting, "playable", "4-3", "Right so far, but there is more. Think."},
		{counting, "playable", "None", "There is at least one. Think."},
		{counting, "playable", "", "Name each one, or say none."},
		{counting, "playable", "\x1b[2J", "is not one of the choices."},
		{marked, "trains", "Mine, Noor's and the Mexican train", ""},
		{marked, "trains", "yours noor M", ""},
		{marked, "trains", "1 m", "Right so far, but there is more. Not that."},
		{marked, "trains", "1 2 3 m", "Not Sam's. Think."},
		{marked, "lacks 3", "none", ""},
		{built, "cut-off", "D1", ""},
		{wentOut, "winner", "me", ""},
		{wentOut, "champion", "none", ""},
		{wentOut, "champion", "no one", ""},
		{wentOut, "winner", "you noor", "Answer with just one of the choices."},
		{dealtOut, "leader", "SAM", ""},
	} {
		r := asked(t, c.position, c.ask)
		got := r.Answer(c.typed)
		if !strings.HasSuffix(got, c.refusal) || (got == "") != (c.refusal == "") || strings.Contains(got, "\x1b") || r.EarnsStar() != (got == "") {
			t.Errorf("%s, %q: got %q, want %q", c.ask, c.typed, got, c.refusal)
		}
	}
}

func TestOnlyHelpOrAWrongAnswerCostsTheStar(t *testing.T) {
	for name, c := range map[string]struct {
		before func(*Run)
		star   bool
	}{
		"a slip of the pen": {func(r *Run) { r.Answer("x") }, true},
		"a wrong answer":    {func(r *Run) { r.Answer("5") }, false},
		"a nudge":           {func(r *Run) { r.Help() }, false},
	} {
		r := asked(t, counting, "count")
		c.before(r)
		r = r.Again()
		if r.Answer("4"); r.EarnsStar() != c.star {
			t.Errorf("after %s, the star is %t", name, r.EarnsStar())
		}
	}
}

func TestTopicsHaveTheirDetails(t *testing.T) {
	for _, c := range []struct {
		position, move string
		want           []Topic
	}{
		{counting, "3-2@5-3", []Topic{"Laid.join", "Counted"}},
		{strings.Replace(counting, "3-2", "5-2", 1), "5-2@5-5", []Topic{"Laid.join", "Laid.tip", "Counted"}},
		{marked, "9-4@2", []Topic{"Laid.other"}},
		{built, "6-4@a3a2", []Topic{"Laid.stack", "Laid.bridge", "CutOff", "Drew.refill"}},
		{built, "5-1@a4b4", []Topic{"Laid.stack", "Laid.wild", "Drew.refill"}},
	} {
		match := asked(t, c.position, "turn").match
		move, _ := rules.ParseMove(c.move)
		events, err := match.Round().Play(move)
		if got := topicsOf(match.View(Learner).History(), events); !slices.Equal(got, c.want) {
			t.Errorf("%s brings up %v, want %v: %v", c.move, got, c.want, err)
		}
	}
}

// Progress is stored by a step's id, so each that has been released must stay.
func TestNoReleasedStepIsLost(t *testing.T) {
	listing, err := os.ReadFile("testdata/released-steps.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		ids := strings.Fields(line)
		steps := Find(courses(t), ids[0]).Steps
		for _, id := range ids[1:] {
			if !slices.ContainsFunc(steps, func(s *Step) bool { return s.ID == id }) {
				t.Errorf("%s has lost its step %s", ids[0], id)
			}
		}
	}
}

func TestTheLessonOnAnIdeaIsByChoiceInTheGameAskedFor(t *testing.T) {
	for _, course := range courses(t) {
		for _, step := range course.Steps {
			for _, wanted := range step.Ideas {
				found, i, ok := ForIdea(wanted, course.Game)
				if !ok || found.Game != course.Game || !slices.Contains(found.Steps[i].Ideas, wanted) {
					t.Errorf("%s in %s leads to %v", wanted, course.Name, found)
				}
			}
		}
	}
	if course, _, ok := ForIdea(idea.Idea("none"), rules.Draw); ok {
		t.Errorf("%s is about an idea that there is not", course.Name)
	}
}
