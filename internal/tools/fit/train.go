package main

import (
	"math/rand/v2"

	"dominoes/internal/bot"
	"dominoes/internal/bot/habit"
	"dominoes/rules"
)

// train learns a habit by self-play, starting from [habit.Untrained]. It is a policy
// gradient: at a decision it plays two moves out on the true deal, and shifts the
// weights towards the one that did better. An entropy bonus makes preferences end
// up in proportion to margins, rather than grow without limit.
func train(j job) *habit.Habit {
	h, source := habit.Untrained(j.tables[0]), rand.NewPCG(1, 1)
	t := newTrainer(j, h, source)
	t.optimiser = newRMSProp(h.Weights())
	const batch = 100 // rounds between changes to the weights
	var r rules.Round
	for round := range j.rounds {
		r.Shuffle(j.tables[round%len(j.tables)], source)
		for t.player.Clues = (habit.Clues{}); !r.Over(); {
			t.player.Play(&r, t.learn(&r))
		}
		if round%batch == batch-1 {
			t.optimiser.step(h.Weights(), 1-float64(round)/float64(j.rounds))
		}
	}
	return h
}

type trainer struct {
	player    *habit.Player // plays the round that is learnt from
	playOut   *habit.Player // finishes copies of it
	copy      rules.Round
	optimiser rmsProp
	random    *rand.Rand
	units     map[*rules.Options]float64 // each table's [bot.UnitMargin]

	// For each move of the present decision:
	moves   []rules.Move
	chances []float64
	terms   [][]habit.Term
}

func newTrainer(j job, h *habit.Habit, source rand.Source) *trainer {
	t := &trainer{player: h.Player(), playOut: h.Player(), random: rand.New(source), units: map[*rules.Options]float64{}}
	for _, o := range j.tables {
		t.units[o] = bot.UnitMargin(o)
	}
	t.player.Trace = func(move int, terms []habit.Term) {
		if move == len(t.terms) {
			t.terms = append(t.terms, nil)
		}
		t.terms[move] = append(t.terms[move][:0], terms...)
	}
	return t
}

// finish returns how a round ends by habit after a move, in memory that the next call reuses.
func (t *trainer) finish(r *rules.Round, m rules.Move) *rules.Table {
	t.copy, t.playOut.Clues = *r, t.player.Clues
	t.playOut.Play(&t.copy, m)
	t.playOut.PlayOut(&t.copy)
	return &t.copy.Table
}

// learn learns from one decision, and returns a move to go on with.
func (t *trainer) learn(r *rules.Round) rules.Move {
	t.moves = r.Moves(t.moves[:0])
	choices := len(t.moves)
	if choices == 1 {
		return t.moves[0]
	}
	t.random.Shuffle(choices, func(i, j int) { t.moves[i], t.moves[j] = t.moves[j], t.moves[i] })
	t.moves = habit.Subsample(t.moves)
	preferences := t.player.Preferences(r, t.moves)
	t.chances = habit.Softmax(t.chances, preferences, habit.Unit)
	first := t.pick(-1)
	second := t.pick(first)

	// Taking the preference off the margin is the entropy bonus.
	reward := func(i int) float64 {
		return bot.Margin(t.finish(r, t.moves[i]), r.Turn())/t.units[r.Options()] - float64(preferences[i])/habit.Unit
	}
	// A decision is used about as often as a second, free pick would differ from the
	// first. One among very many moves teaches little, and is seldom used.
	const few = 8
	if t.random.Float64() < max(1-t.chances[first], 0.05) && t.random.IntN(choices) < few {
		advantage := reward(first) - reward(second)
		t.optimiser.add(t.terms[first], advantage)
		t.optimiser.add(t.terms[second], -advantage)
	}
	return t.moves[first]
}

// pick draws a move by its chance, other than one to leave out.
func (t *trainer) pick(except int) int {
	picked, total := 0, 0.0
	for i, chance := range t.chances {
		if i != except {
			if total += chance; t.random.Float64()*total <= chance {
				picked = i
			}
		}
	}
	return picked
}
