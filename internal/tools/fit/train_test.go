package main

import (
	"slices"
	"testing"

	"dominoes/internal/bot/habit"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// lead returns the mean margin of a habit in one seat, or one partnership, against
// the untrained habit in the others.
func lead(o *rules.Options, h *habit.Habit, deals int) float64 {
	return edge(o, h, habit.Untrained(o), deals).Value()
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

func TestEveryNetworkBeatsTheExpertsHabit(t *testing.T) {
	for _, j := range networkJobs() {
		o := j.tables[0]
		if got := edge(o, habit.Refined(o), habit.For(o), 2500); got.Value() <= 0 {
			t.Errorf("%s leads by %v ± %v", j.name(), got.Value(), got.CI95())
		}
	}
}

func TestRefiningLearnsAndIsRepeatable(t *testing.T) {
	refined := func(rounds int) *habit.Network {
		n := new(habit.Network)
		refine(job{networkJobs()[0].tables, rounds}, n)
		return n
	}
	if got := lead(networkJobs()[0].tables[0], refined(5000).Habit(), 1000); got < 1 {
		t.Errorf("it leads the untrained habit by %v", got)
	}
	if a, b := refined(400), refined(400); *a != *b {
		t.Error("a second run gives other weights")
	}
}
