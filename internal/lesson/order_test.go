package lesson

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"dominoes/rules"
)

// isRule reports whether a topic must be taught. The others only follow from those.
func isRule(topic Topic) bool {
	return !slices.Contains([]Topic{"MatchEnded", "TieBreak", "FootClosed", "DoubleCovered", "FoundationLaid"}, topic)
}

// frequencies plays first rounds at random, and returns the share of them in which
// each rule comes up.
func frequencies(t *testing.T, o *rules.Options) map[Topic]float64 {
	t.Helper()
	const rounds = 100
	shares, rng := map[Topic]float64{}, rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(rounds) {
		m := rules.NewMatch(o)
		if _, err := m.Start(m.NextDeal(seed)); err != nil {
			t.Fatal(err)
		}
		for legal := m.Legal(); legal != nil; legal = m.Legal() {
			if _, err := m.Play(legal[rng.IntN(len(legal))]); err != nil {
				t.Fatal(err)
			}
		}
		topics := slices.Concat(Topics(m.View(Learner).History())...)
		slices.Sort(topics)
		for _, topic := range slices.Compact(topics) {
			if isRule(topic) {
				shares[topic] += 1.0 / rounds
			}
		}
	}
	return shares
}

// leanedOn returns what the courses before a course teach: the basics, and its game's.
func leanedOn(t *testing.T, course *Course) (known []Topic) {
	t.Helper()
	for _, c := range courses(t) {
		if c != course && (c.Game == nil || c.Game == course.Game && c.Preset == nil && !c.HowToWin) {
			for _, step := range c.Steps {
				known = append(known, step.teaches...)
			}
		}
	}
	return known
}

// reliedOn returns each topic that a step puts before the learner, and how: in a move
// that they watch or make, in the preview of any move that they could make, or in a
// question.
func reliedOn(t *testing.T, step *Step) map[Topic]string {
	t.Helper()
	relied := map[Topic]string{}
	note := func(how string, topics ...Topic) {
		for _, topic := range topics {
			if isRule(topic) && relied[topic] == "" {
				relied[topic] = how
			}
		}
	}
	unwatched := len(step.start.Match.View(Learner).History())
	watched := func(r *Run) { note("a move", slices.Concat(Topics(r.View().History())[unwatched:]...)...) }
	walk(t, step.Start(), func(r *Run) {
		watched(r)
		if needs := kinds[r.current().ask.kind].needs; needs != "" {
			note("its question", needs)
		}
		if r.Phase() != Acting {
			return
		}
		v := r.View()
		for _, m := range v.Legal() {
			note("the preview of "+m.String(), topicsOf(v.History(), v.Preview(m))...)
			if try := r.fork(); try.Try(m) == "" && try.retry != nil && try.pending != nil {
				try.watch(t)
				watched(try)
			}
		}
	})
	return relied
}

func TestNoStepReliesOnARuleBeforeItIsTaught(t *testing.T) {
	eachCourse(t, func(t *testing.T, course *Course) {
		t.Helper()
		known := leanedOn(t, course)
		if course.HowToWin { // It may be played by any of its game's presets.
			for _, c := range courses(t) {
				for _, step := range c.Steps {
					if c.Game == course.Game && c.Preset != nil {
						known = append(known, step.teaches...)
					}
				}
			}
		}
		for _, step := range course.Steps {
			known = append(known, step.teaches...)
			relied := reliedOn(t, step)
			for _, topic := range slices.Sorted(maps.Keys(relied)) {
				if !slices.Contains(known, topic) && (relied[topic] != "its question" || !raises(known, topic)) {
					t.Errorf("%s relies on %s in %s, and no step so far teaches it", step.ID, topic, relied[topic])
				}
			}
			met := slices.AppendSeq(slices.Concat(Topics(step.start.Match.View(Learner).History())...), maps.Keys(relied))
			for _, topic := range step.teaches {
				if !slices.Contains(met, topic) {
					t.Errorf("%s says that it teaches %s, which does not come up in it", step.ID, topic)
				}
			}
		}
	})
}

func TestACourseTeachesEveryRuleOfItsGame(t *testing.T) {
	eachCourse(t, func(t *testing.T, course *Course) {
		t.Helper()
		if course.Game == nil || course.HowToWin {
			return
		}
		known := leanedOn(t, course)
		for _, step := range course.Steps {
			known = append(known, step.teaches...)
		}
		for topic := range frequencies(t, course.Guided.start.Match.Options()) {
			if !slices.Contains(known, topic) {
				t.Errorf("no step teaches %s", topic)
			}
		}
	})
}
