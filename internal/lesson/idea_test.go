package lesson

import (
	"slices"
	"testing"

	"dominoes/internal/coach"
	"dominoes/internal/coach/fact"
	"dominoes/internal/coach/idea"
	"dominoes/internal/player"
	"dominoes/rules"
)

func TestEveryIdeaHasALesson(t *testing.T) {
	for _, i := range idea.All() {
		if _, _, ok := ForIdea(i, nil); !ok {
			t.Errorf("there is no lesson on %s", i)
		}
	}
}

func TestEachGameWithHandsHasACourseOnHowToWin(t *testing.T) {
	for _, game := range rules.Games() {
		has := slices.ContainsFunc(courses(t), func(c *Course) bool { return c.Game == game && c.HowToWin })
		if has != game.Has(rules.TraitHands) {
			t.Errorf("%s has one: %v", game, has)
		}
	}
}

// eachIdea calls a test with each idea of each step, at the step's first move that is
// proved or searched.
func eachIdea(t *testing.T, test func(t *testing.T, i idea.Idea, v *rules.View, answers []rules.Move)) {
	t.Helper()
	eachStep(t, func(t *testing.T, step *Step) {
		t.Helper()
		tested := step.Ideas == nil
		walk(t, step.Start(), func(r *Run) {
			if !tested && r.Phase() == Acting && r.current().proved() {
				for _, i := range step.Ideas {
					test(t, i, r.View(), r.current().goal.solutions(r.match))
				}
				tested = true
			}
		})
		if !tested {
			t.Error("it names an idea, and has no move with ahead or best")
		}
	})
}

func TestALessonsAnswerShowsItsIdea(t *testing.T) {
	eachIdea(t, func(t *testing.T, i idea.Idea, v *rules.View, answers []rules.Move) {
		t.Helper()
		shown := slices.ContainsFunc(v.Legal(), func(other rules.Move) bool {
			return !slices.Contains(answers, other) &&
				slices.ContainsFunc(fact.Between(v, answers[0], other), func(f fact.Fact) bool { return f.Idea == i })
		})
		if !shown {
			t.Errorf("%s shows %s against no other move", answers[0], i)
		}
	})
}

// A tip takes a search, so one step in eight is tried, and with -tips all, on three seeds.
func TestTheCoachNamesALessonsIdea(t *testing.T) {
	met := 0
	eachIdea(t, func(t *testing.T, i idea.Idea, v *rules.View, answers []rules.Move) {
		t.Helper()
		seeds := []uint64{1, 2, 3}
		if met++; !*withTips {
			if seeds = seeds[:1]; met%8 != 0 {
				return
			}
		}
		for _, seed := range seeds {
			tip, err := coach.Hint(t.Context(), player.Expert, v, seed)
			if err != nil || !slices.Contains(answers, tip.Move) || !slices.Contains(tip.Ideas, i) {
				t.Errorf("with seed %d, the tip is %s for %v, and not %v for %s: %v", seed, tip.Move, tip.Ideas, answers, i, err)
			}
		}
	})
}
