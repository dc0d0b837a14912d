package main

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"dominoes/internal/bot/habit"
)

// A descent fits a network by least squares. Like [rmsProp], it moves each weight at a rate
// that suits the noise in its gradient, but the weights of one case share their measure
// of that.
type descent struct {
	network *habit.Network
	random  *rand.Rand
	cases   [habit.Features][habit.Cases]*caseFit // nil until they are met
}

// A caseFit is the state of the weights of one case of a feature.
type caseFit struct {
	gradient   [habit.Width]int32   // since the last step, as if every unit added to the preference
	weights    [habit.Width]float64 // before they are rounded
	meanSquare float64              // of the gradient, over recent steps
}

// add takes in a move whose preference fell short by so much.
func (d *descent) add(in *habit.Inputs, miss int32) {
	var fits [habit.Features]*caseFit
	for feature, which := range in {
		if d.cases[feature][which] == nil {
			d.cases[feature][which] = d.newCase(feature, which)
		}
		fits[feature] = d.cases[feature][which]
	}
	for units := d.network.Active(in); units != 0; units &= units - 1 {
		unit := bits.TrailingZeros32(units) % habit.Width
		for _, c := range &fits {
			c.gradient[unit] += miss
		}
	}
}

// newCase starts from the network's weights, a little apart so that its units can learn
// different things.
func (d *descent) newCase(feature int, which uint8) *caseFit {
	const spread = 16
	c := new(caseFit)
	for unit, weight := range d.network.Weights(feature, which) {
		c.weights[unit] = float64(int(weight) + d.random.IntN(2*spread+1) - spread)
	}
	return c
}

// step follows the gradient gathered so far, at a share of the full learning rate.
func (d *descent) step(share float64) {
	for feature := range d.cases {
		for which, c := range &d.cases[feature] {
			if c != nil {
				weights := c.step(share)
				d.network.Set(feature, uint8(which), &weights)
			}
		}
	}
}

// step moves the case's weights, and returns them rounded.
func (c *caseFit) step(share float64) [habit.Width]int16 {
	const (
		learningRate = 1.3
		weightDecay  = 0.0002 // lets what was only noise fade
		decay        = 0.99
		epsilon      = 100 * habit.Unit // keeps a rare case from leaping at one result
	)
	var squares int64
	for _, g := range &c.gradient {
		squares += int64(g) * int64(g)
	}
	square := float64(squares) / habit.Width
	c.meanSquare = max(float64(decay*c.meanSquare)+float64((1-decay)*square), square/9)
	rate, kept := share*learningRate/(math.Sqrt(c.meanSquare)+epsilon), 1-float64(share*weightDecay)
	var rounded [habit.Width]int16
	for unit, g := range &c.gradient {
		if unit >= habit.Width/2 {
			g = -g
		}
		c.weights[unit] = float64(kept*c.weights[unit]) + float64(rate*float64(g))
		rounded[unit] = int16(math.RoundToEven(c.weights[unit]))
	}
	c.gradient = [habit.Width]int32{}
	return rounded
}
