package main

import (
	"math/rand/v2"
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/bot/habit"
	"dominoes/internal/bot/stat"
	"dominoes/rules"
)

// refine improves a network by self-play. It is policy iteration: at a decision it plays a
// rival to the favourite move out on the true deal, and fits the gap between their
// preferences to the gap between their margins.
func refine(j job, n *habit.Network) {
	source := rand.NewPCG(1, 1)
	t := refiner{trainer: newTrainer(j, n.Habit(), source)}
	t.descent = &descent{network: n, random: t.random}
	const batch = 200 // rounds between changes to the weights
	var r rules.Round
	for round := range j.rounds {
		r.Shuffle(j.tables[round%len(j.tables)], source)
		t.player.Clues, t.known = habit.Clues{}, false
		for !r.Over() {
			t.player.Play(&r, t.learn(&r))
		}
		if round%batch == batch-1 {
			t.descent.step(1 - float64(round)/float64(j.rounds))
		}
	}
}

type refiner struct {
	*trainer
	descent *descent
	// How the round ends if everyone makes their favourite moves from here, once known.
	// It serves every decision on the way, so each needs only one play-out.
	end   rules.Table
	known bool
}

// learn learns from one decision, and returns a move to go on with.
func (t *refiner) learn(r *rules.Round) rules.Move {
	const (
		temperature = 4 * habit.Unit // at which a rival is picked
		leastUsed   = 0.25           // the share of the plainest decisions that is learnt from
		straying    = 0.15           // how often the round goes on with the rival
	)
	if t.moves = habit.Subsample(r.Moves(t.moves[:0])); len(t.moves) == 1 {
		return t.moves[0]
	}
	preferences := t.player.Preferences(r, t.moves)
	favourite := slices.Index(preferences, slices.Max(preferences))
	t.chances = habit.Softmax(t.chances, preferences, temperature)
	rival := t.pick(favourite)
	if *t.player.Inputs(favourite) == *t.player.Inputs(rival) || t.random.Float64() > leastUsed+float64(3*(1-t.chances[favourite])) {
		return t.moves[favourite]
	}
	if !t.known {
		t.end, t.known = *t.finish(r, t.moves[favourite]), true
	}
	end := t.finish(r, t.moves[rival])
	gap := (bot.Margin(&t.end, r.Turn()) - bot.Margin(end, r.Turn())) / t.units[r.Options()] * habit.Unit
	miss := int32(gap) - (preferences[favourite] - preferences[rival])
	t.descent.add(t.player.Inputs(favourite), miss)
	t.descent.add(t.player.Inputs(rival), -miss)
	if t.random.Float64() < straying {
		t.end = *end
		return t.moves[rival]
	}
	return t.moves[favourite]
}

// edge returns the margin by which one habit, in one side's seats, beats another in the
// rest, without any search. Each deal is played from every seat.
func edge(o *rules.Options, one, rest *habit.Habit, deals int) (margin stat.Mean) {
	ours, theirs, source := one.Player(), rest.Player(), rand.NewPCG(2, 2)
	var dealt rules.Round
	for range deals {
		dealt.Shuffle(o, source)
		sum := 0.0
		for seat := range o.Seats() {
			r, twin := dealt, dealt // Each player keeps its own clues.
			for ours.Clues, theirs.Clues = (habit.Clues{}), (habit.Clues{}); !r.Over(); {
				mover := theirs
				if o.Allied(seat, r.Turn()) {
					mover = ours
				}
				m := mover.Favourite(&r)
				ours.Play(&r, m)
				theirs.Play(&twin, m)
			}
			sum += bot.Margin(&r.Table, seat)
		}
		margin.Add(sum / float64(o.Players()))
	}
	return margin
}
