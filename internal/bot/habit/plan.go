package habit

import (
	"math/bits"

	"dominoes/rules"
)

// A plan is the chain that a player means to lay on their own train. It prefers
// heavy tiles as well as many, and is made thousands of times for one decision.
type plan struct {
	hand  rules.TileSet // that it was made for
	from  int
	chain []rules.Tile
	tiles rules.TileSet // of the chain
}

const (
	tileWorth  = 12  // what shedding any tile is worth, in pips
	planEffort = 120 // tiles tried, since the chains of a large hand are countless
)

// update makes the plan fit a hand and the end of its train.
func (p *plan) update(o *rules.Options, hand rules.TileSet, from int) {
	if hand == p.hand && from == p.from {
		return
	}
	s := planner{options: o, effort: planEffort, best: p.chain[:0]}
	for tile := range hand.All() {
		s.links[tile.High()] |= 1 << tile.Low()
		s.links[tile.Low()] |= 1 << tile.High()
	}
	s.extend(from, 0, 0)
	*p = plan{hand: hand, from: from, chain: s.best, tiles: rules.NewTileSet(s.best...)}
}

type planner struct {
	options *rules.Options
	links   [rules.MaxNumber + 1]uint16 // for each number, those that an unused tile leads to
	effort  int
	chain   [planEffort]rules.Tile
	best    []rules.Tile
	most    int
}

// extend tries every way on from a chain that ends in a number.
func (s *planner) extend(number, length, worth int) {
	next := s.links[number]
	if next>>number&1 != 0 {
		next = 1 << number // A double lengthens any chain for free.
	}
	if (next == 0 || s.effort == 0) && worth > s.most {
		s.most, s.best = worth, append(s.best[:0], s.chain[:length]...)
	}
	for ; next != 0 && s.effort > 0; next &= next - 1 {
		other := bits.TrailingZeros16(next)
		s.effort--
		s.chain[length] = rules.NewTile(number, other)
		s.links[number] &^= 1 << other
		s.links[other] &^= 1 << number
		s.extend(other, length+1, worth+tileWorth+s.options.Cost(s.chain[length]))
		s.links[number] |= 1 << other
		s.links[other] |= 1 << number
	}
}
