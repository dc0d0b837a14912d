// Package chain plans a train: the tiles of a hand that can be laid end to end.
//
// The number of chains grows exponentially with the hand, and a hand can reach 68
// tiles. So a search tries only so many tiles, and settles for the best by then.
package chain

import (
	"math/bits"

	"dominoes/rules"
)

// Longest returns the most tiles of a hand that can be laid end to end from a
// number, in order.
func Longest(hand rules.TileSet, number int) []rules.Tile {
	s := search{stepsLeft: 50_000}
	return s.run(nil, hand, number)
}

// Heavy is like [Longest], but also prefers tiles that cost a lot to be left with.
// It tries few enough to be called thousands of times for one move, and reuses buffer.
func Heavy(buffer []rules.Tile, o *rules.Options, hand rules.TileSet, number int) []rules.Tile {
	s := search{stepsLeft: 120, costs: o}
	return s.run(buffer, hand, number)
}

// tileWorth is what shedding any tile is worth, in pips.
const tileWorth = 12

type search struct {
	costs     *rules.Options              // nil if all tiles are worth the same
	links     [rules.MaxNumber + 1]uint16 // for each number, those that an unused tile leads to
	stepsLeft int
	chain     [rules.MaxTiles]rules.Tile
	best      []rules.Tile
	bestWorth int
}

func (s *search) run(buffer []rules.Tile, hand rules.TileSet, number int) []rules.Tile {
	for tile := range hand.All() {
		s.links[tile.High()] |= 1 << tile.Low()
		s.links[tile.Low()] |= 1 << tile.High()
	}
	s.best = buffer[:0]
	s.extend(number, 0, 0)
	return s.best
}

// extend tries every way on from a chain that ends in a number, depth first.
func (s *search) extend(number, length, worth int) {
	next := s.links[number]
	if next>>number&1 != 0 {
		next = 1 << number // A double lengthens any chain for free.
	}
	if (next == 0 || s.stepsLeft == 0) && worth > s.bestWorth {
		s.bestWorth, s.best = worth, append(s.best[:0], s.chain[:length]...)
	}
	for ; next != 0 && s.stepsLeft > 0; next &= next - 1 {
		other, gain := bits.TrailingZeros16(next), tileWorth
		s.stepsLeft--
		if s.chain[length] = rules.NewTile(number, other); s.costs != nil {
			gain += s.costs.Cost(s.chain[length])
		}
		s.links[number] &^= 1 << other
		s.links[other] &^= 1 << number
		s.extend(other, length+1, worth+gain)
		s.links[number] |= 1 << other
		s.links[other] |= 1 << number
	}
}
