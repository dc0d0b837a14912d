// Package pairs plays the games of [rules.ShapeGrid], in which what matters is
// which tiles have been turned up, and which to show next.
package pairs

import (
	"math/rand/v2"
	"slices"

	"dominoes/rules"
)

// A Memory is what a player recalls of the face-down tiles.
type Memory struct {
	view *rules.View
	pips map[rules.Cell]int
}

// Everything is the capacity of a perfect memory.
const Everything = rules.MaxTiles

// Remember returns a memory of the face-down tiles seen most lately, as many as its
// capacity.
func Remember(v *rules.View, capacity int) Memory {
	m := Memory{view: v, pips: map[rules.Cell]int{}}
	for _, event := range slices.Backward(v.History()) {
		if e, ok := event.(rules.TurnedUp); ok && v.Grid().IsDown(e.Cell) && len(m.pips) < capacity {
			m.pips[e.Cell] = e.Tile.Pips()
		}
	}
	return m
}

// Greedy returns the obvious move: a tile that makes a known pair, or else one
// that is not remembered.
func (m Memory) Greedy(random *rand.Rand) rules.Move {
	legal := m.view.Legal()
	var paired, unknown []rules.Move
	for _, move := range legal {
		if _, known := m.pips[move.Cell()]; !known {
			unknown = append(unknown, move)
		} else if m.paired(move.Cell()) {
			paired = append(paired, move)
		}
	}
	switch {
	case paired != nil:
		legal = paired
	case unknown != nil:
		legal = unknown
	}
	return legal[random.IntN(len(legal))]
}

// paired reports whether turning up a remembered cell is sure to lead to a pair.
func (m Memory) paired(cell rules.Cell) bool {
	partner := m.view.Options().PairTotal() - m.pips[cell]
	if _, up, ok := m.view.Grid().Up(); ok {
		return up.Pips() == partner
	}
	for other, pips := range m.pips {
		if other != cell && pips == partner {
			return true
		}
	}
	return false
}
