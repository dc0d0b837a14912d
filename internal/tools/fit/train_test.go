package main

import (
	"math/rand/v2"
	"slices"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/bot/habit"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// lead returns the mean margin of a habit in one seat, or one partnership, against
// the untrained habit in the others.
func lead(o *rules.Options, h *habit.Habit, deals int) float64 {
	source, total := rand.NewPCG(1, 2), 0.0
	ours, theirs := h.Player(), habit.Untrained(o).Player()
	var dealt rules.Round
	for range deals {
		dealt.Shuffle(o, source)
		for seat := range o.Seats() {
			r := dealt
			for ours.Clues = (habit.Clues{}); !r.Over(); {
				mover, moves, best := theirs, r.Moves(nil), 0
				if o.Allied(seat, r.Turn()) {
					mover = ours
				}
				if len(moves) > 1 {
					preferences := mover.Preferences(&r, moves)
					best = slices.Index(preferences, slices.Max(preferences))
				}
				ours.Play(&r, moves[best])
			}
			total += bot.Margin(&r.Table, seat)
		}
	}
	return total / float64(deals*o.Players())
}

func TestEveryFittedHabitBeatsTheUntrainedOne(t *testing.T) {
	for _, j := range jobs() {
		o := j.tables[1]
		if got := lead(o, habit.For(o), 300); got <= 0 || slices.Equal(habit.For(o).Weights(), habit.Untrained(o).Weights()) {
			t.Errorf("%s is not fitted, or leads the untrained habit by only %v", j.name(), got)
		}
	}
}

func TestTrainingLearnsAndIsRepeatable(t *testing.T) {
	o := matchtest.Options(t, rules.Draw, 2)
	j := job{tables: []*rules.Options{o}, rounds: 10_000}
	fitted := train(j)
	if got := lead(o, fitted, 2000); got < 1 {
		t.Errorf("it leads the untrained habit by %v", got)
	}
	if !slices.Equal(fitted.Weights(), train(j).Weights()) {
		t.Error("a second run gives other weights")
	}
}
