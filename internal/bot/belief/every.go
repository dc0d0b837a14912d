package belief

import (
	"slices"

	"dominoes/rules"
)

// Every returns the present position once for each way in which the hidden hands could be
// made up, or false if there are more ways than most. Tiles in no hand lie in ascending
// order, so where some can still be drawn, their other orders are left out.
func (b *Belief) Every(most int) ([]rules.Round, bool) {
	e := enumeration{Dealer: b.Dealer(nil), most: most, met: map[[rules.MaxSeats]rules.TileSet]bool{}}
	// Slots that are alike become neighbours. The hardest to fill stay near the front.
	sorted := slices.Clone(e.slots)
	e.slots = e.slots[:0]
	for _, s := range sorted {
		at := slices.IndexFunc(e.slots, s.like)
		if at < 0 {
			at = len(e.slots)
		}
		e.slots = slices.Insert(e.slots, at, s)
	}
	if !e.fill(nil, b.view.Unseen()) {
		return nil, false
	}
	return e.rounds, true
}

// like reports whether two slots are in one hand, and could hold the same tiles.
func (s slot) like(other slot) bool {
	return s.seat == other.seat && s.lacks == other.lacks && (s.draw == dealt) == (other.draw == dealt)
}

type enumeration struct {
	*Dealer
	most   int
	met    map[[rules.MaxSeats]rules.TileSet]bool // Unlike slots can make one hand in two ways.
	rounds []rules.Round
}

// fill completes a deal in every way, and reports whether the rounds are still few enough.
func (e *enumeration) fill(deal Deal, left rules.TileSet) bool {
	i := len(deal)
	if i == len(e.slots) {
		if hands := e.Hands(deal); !e.met[hands] {
			e.met[hands], e.rounds = true, append(e.rounds, rules.Round{})
			e.Fill(&e.rounds[len(e.rounds)-1], slices.AppendSeq(deal, left.All()))
		}
		return len(e.rounds) <= e.most
	}
	if !e.roomFor(deal, left) {
		return true
	}
	for tile := range left.All() {
		if e.takes(deal, i, tile) && !e.fill(append(deal, tile), left.Without(tile)) {
			return false
		}
	}
	return true
}

// takes reports whether a slot that a deal has not reached could have a tile. Slots that
// are alike are filled in ascending order.
func (e *enumeration) takes(deal Deal, slot int, tile rules.Tile) bool {
	last := len(deal) - 1
	return e.belief.allows(e.slots[slot], tile) && (last < 0 || tile >= deal[last] || !e.slots[slot].like(e.slots[last]))
}

// roomFor reports whether each slot that a deal has not reached could have a tile of its
// own, by bipartite matching. It spares the search its dead ends.
func (e *enumeration) roomFor(deal Deal, left rules.TileSet) bool {
	const nobody = -1
	tiles := slices.Collect(left.All())
	holder, tried := slices.Repeat([]int{nobody}, len(tiles)), make([]bool, len(tiles))
	var find func(slot int) bool
	find = func(slot int) bool {
		for j, tile := range tiles {
			if !tried[j] && e.takes(deal, slot, tile) {
				if tried[j] = true; holder[j] == nobody || find(holder[j]) {
					holder[j] = slot
					return true
				}
			}
		}
		return false
	}
	for slot := len(deal); slot < len(e.slots); slot++ {
		if clear(tried); !find(slot) {
			return false
		}
	}
	return true
}
