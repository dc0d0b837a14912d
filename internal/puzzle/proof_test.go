package puzzle

import (
	"testing"

	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func TestASurveyProvesOnlyWhatHoldsOnEveryDeal(t *testing.T) {
	a, b := move(t, "3-1@6-3"), move(t, "3-2@6-3")
	for name, c := range map[string]struct {
		survey          survey
		refuted, proved bool
	}{
		"never behind":   {survey{a: {5, -2}, b: {5, -9}}, false, true},
		"ahead on most":  {survey{a: {9, -3}, b: {1, -2}}, false, false},
		"always level":   {survey{a: {5, -2}, b: {5, -2}}, true, false},
		"behind overall": {survey{a: {6, -9}, b: {5, -2}}, true, false},
		"none was made":  {nil, false, false},
	} {
		if refuted, proved := c.survey.weigh([]rules.Move{a}); refuted != c.refuted || proved != c.proved {
			t.Errorf("%s: refuted is %v, and proved %v", name, refuted, proved)
		}
	}
}

func TestAnAnswerIsProvedThoughAHandIsHidden(t *testing.T) {
	// Noor has passed on 3 and 4, and holds one of 18 tiles.
	p, err := set(t.Context(), recordtest.Fixture(t, "game block; rules hand=5; "+recordtest.AgainstBot+
		"round; hand 4-3 5-4 4-1 5-3 4-2; hand 6-6 6-4 6-5 2-1 5-0; moves 6-6 pass 6-4 4-3 6-5 5-4 pass 4-1 2-1"), 0)
	if p == nil || !p.Proved() || p.rated.Exact || p.Answer().Tile() != rules.NewTile(4, 2) {
		t.Errorf("the puzzle is %+v, %v", p, err)
	}
}
