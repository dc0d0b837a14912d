package main

import (
	"math"

	"dominoes/internal/bot/habit"
)

// An rmsProp is the optimiser RMSProp, which moves each weight at a rate that suits
// the noise in its gradient.
type rmsProp []struct {
	weight     float64 // before it is rounded
	gradient   float64 // since the last step
	meanSquare float64 // of the gradient, over recent steps
	mostTimes  float64 // that the weight has counted in one term
}

func newRMSProp(weights []int32) rmsProp {
	o := make(rmsProp, len(weights))
	for i, weight := range weights {
		o[i].weight = float64(weight)
	}
	return o
}

// add adds a move's terms to the gradient, in proportion to its advantage.
func (o rmsProp) add(terms []habit.Term, advantage float64) {
	for _, t := range terms {
		w := &o[t.Index]
		w.gradient += advantage * float64(t.Times)
		w.mostTimes = max(w.mostTimes, float64(t.Times))
	}
}

// step follows the gradient gathered so far, at a share of the full learning rate.
func (o rmsProp) step(weights []int32, share float64) {
	const (
		learningRate = 0.05 * habit.Unit
		decay        = 0.99
		epsilon      = 20 // keeps a rare feature from leaping at one result
	)
	for i := range o {
		w, g := &o[i], o[i].gradient
		w.meanSquare = max(decay*w.meanSquare+(1-decay)*g*g, g*g/9)
		w.weight += share * learningRate * g / (math.Sqrt(w.meanSquare) + epsilon) / math.Sqrt(max(w.mostTimes, 1))
		weights[i], w.gradient = int32(math.Round(w.weight)), 0
	}
}
