// Package yardstick is the unit in which the project's speeds are stated, so
// that a figure means the same on a fast machine and on a slow one.
//
// It deals and plays random four-player Block rounds with nothing but bit
// operations, and so is a ceiling for any engine that knows more than one game.
// Making it faster or slower changes every figure: leave it as it is.
package yardstick

import (
	"math/bits"
	"math/rand/v2"
)

var (
	suit [7]uint32
	pips [28]int
	deck [28]int
	rng  = rand.New(rand.NewPCG(1, 2))
)

func init() {
	for a, i := 0, 0; a <= 6; a++ {
		for b := 0; b <= a; b, i = b+1, i+1 {
			suit[a] |= 1 << i
			suit[b] |= 1 << i
			pips[i], deck[i] = a+b, i
		}
	}
}

// Round plays one round and returns the pips left in the hands. Call it from one
// goroutine at a time.
func Round() (points int) {
	var hands [4]uint32
	turn := 0
	for i := 27; i >= 0; i-- {
		j := rng.IntN(i + 1)
		deck[i], deck[j] = deck[j], deck[i]
		hands[i/7] |= 1 << deck[i]
		if deck[i] == 27 {
			turn = i / 7
		}
	}
	hands[turn] &^= 1 << 27
	ends := [2]int{6, 6}
	for passes := 0; passes < 4 && hands[turn] != 0; {
		turn = (turn + 1) % 4
		moves := uint64(hands[turn]&suit[ends[0]]) | uint64(hands[turn]&suit[ends[1]])<<32
		if moves == 0 {
			passes++
			continue
		}
		for n := rng.IntN(bits.OnesCount64(moves)); n > 0; n-- {
			moves &= moves - 1
		}
		m := bits.TrailingZeros64(moves)
		hands[turn] &^= 1 << (m % 32)
		ends[m/32], passes = pips[m%32]-ends[m/32], 0
	}
	for left := hands[0] | hands[1] | hands[2] | hands[3]; left != 0; left &= left - 1 {
		points += pips[bits.TrailingZeros32(left)]
	}
	return points
}
