package habit

import (
	"math"
	"math/rand/v2"

	"dominoes/rules"
)

// A Course says how to fit a habit.
type Course struct {
	Tables []*rules.Options // all of one shape; each round is dealt for the next
	Rounds int
	// Margin says how well a finished round went for a seat.
	Margin func(*rules.Table, rules.Seat) float64
	// Point is the margin that one [Unit] of appeal should stand for.
	Point float64
}

// Fit learns a habit by self-play, starting from [Plain]. At each decision it
// plays a few moves out on the true deal, and shifts the weights towards those
// that did better. It also rewards doubt, so that appeal ends up in proportion
// to margin rather than growing without limit.
func Fit(c Course) *Habit {
	h, source := Plain(c.Tables[0]), rand.NewPCG(1, 1)
	s := student{Course: c, Player: h.Player(), trial: h.Player(), random: rand.New(source), optimiser: newOptimiser(h.weights)}
	s.traced = func(move int, terms []term) {
		if move == len(s.described) {
			s.described = append(s.described, nil)
		}
		s.described[move] = append(s.described[move][:0], terms...)
	}
	const lesson = 100 // rounds between changes to the weights
	var r rules.Round
	for round := range c.Rounds {
		r.Shuffle(c.Tables[round%len(c.Tables)], source)
		for s.Notes = (Notes{}); !r.Over(); {
			s.Play(&r, s.study(&r))
		}
		if round%lesson == lesson-1 {
			s.step(h.weights, 1-float64(round)/float64(c.Rounds))
		}
	}
	return h
}

type student struct {
	Course
	*Player
	*optimiser
	trial     *Player
	random    *rand.Rand
	odds      []float64
	described [][]term // for each move of the decision being studied
}

// study learns from one decision, and returns a move to go on with.
func (s *student) study(r *rules.Round) rules.Move {
	s.moves = r.Moves(s.moves[:0])
	if len(s.moves) == 1 {
		return s.moves[0]
	}
	choices := len(s.moves)
	s.random.Shuffle(choices, func(i, j int) { s.moves[i], s.moves[j] = s.moves[j], s.moves[i] })
	s.moves = glance(s.moves)
	appeal := s.Appeal(r, s.moves)
	s.odds = Odds(appeal, Unit, s.odds[:0])
	first := s.draw(-1)
	second := s.draw(first)

	worth := func(i int) float64 {
		round := *r
		s.trial.Notes = s.Notes
		s.trial.Play(&round, s.moves[i])
		s.trial.Finish(&round)
		return s.Margin(&round.Table, r.Turn())/s.Point - float64(appeal[i])/Unit
	}
	// Doubt is the chance that a second, free draw would have differed from the
	// first. A choice among very many moves teaches little, and is seldom studied.
	const few = 8
	doubt := max(1-s.odds[first], 0.05)
	if s.random.Float64() < doubt && s.random.IntN(choices) < few {
		surprise := worth(first) - worth(second)
		s.push(s.described[first], surprise)
		s.push(s.described[second], -surprise)
	}
	return s.moves[first]
}

// draw picks a move by its odds, other than one to leave out.
func (s *student) draw(except int) int {
	picked, total := 0, 0.0
	for i, odds := range s.odds {
		if i != except {
			if total += odds; s.random.Float64()*total <= odds {
				picked = i
			}
		}
	}
	return picked
}

// An optimiser moves each weight at a pace that suits the noise in its slope. It
// is the method called RMSProp.
type optimiser struct{ exact, slope, scale, noise []float64 }

func newOptimiser(weights []int32) *optimiser {
	n := len(weights)
	o := &optimiser{make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, n)}
	for i, weight := range weights {
		o.exact[i] = float64(weight)
	}
	return o
}

func (o *optimiser) push(terms []term, force float64) {
	for _, t := range terms {
		o.slope[t.index] += force * float64(t.times)
		o.scale[t.index] = max(o.scale[t.index], float64(t.times))
	}
}

// step follows the slope gathered so far, at a pace from 0 to 1.
func (o *optimiser) step(weights []int32, pace float64) {
	const (
		stride = 0.05 * Unit
		memory = 0.99
		floor  = 20 // keeps a rare feature from leaping at one result
	)
	for i, slope := range o.slope {
		o.noise[i] = max(memory*o.noise[i]+(1-memory)*slope*slope, slope*slope/9)
		o.exact[i] += pace * stride * slope / (math.Sqrt(o.noise[i]) + floor) / math.Sqrt(max(o.scale[i], 1))
		weights[i], o.slope[i] = int32(math.Round(o.exact[i])), 0
	}
}
