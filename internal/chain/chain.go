// Package chain plans a train: the tiles of a hand that can be laid end to end.
package chain

import (
	"slices"

	"dominoes/rules"
)

// effort is the most tiles that a search tries. The number of chains grows
// exponentially with the hand, and a hand can reach 68 tiles.
const effort = 50_000

// Longest returns the most tiles of a hand that can be laid end to end from a
// number, in order. In a very large hand it settles for the best that it finds
// quickly.
func Longest(hand rules.TileSet, number int) []rules.Tile {
	var best, chain []rules.Tile
	budget := effort
	var extend func(left rules.TileSet, number int)
	extend = func(left rules.TileSet, number int) {
		if len(chain) > len(best) {
			best = slices.Clone(chain)
		}
		next := left.Suit(number)
		if double := rules.NewTile(number, number); next.Has(double) {
			next = rules.NewTileSet(double) // It lengthens any chain for free.
		}
		for t := range next.All() {
			if budget--; budget < 0 {
				return
			}
			chain = append(chain, t)
			extend(left.Without(t), t.Other(number))
			chain = chain[:len(chain)-1]
		}
	}
	extend(hand, number)
	return best
}
