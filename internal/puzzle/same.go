package puzzle

import (
	"slices"

	"dominoes/rules"
)

func same(v *rules.View, a, b rules.Move) bool {
	if a == b {
		return true
	}
	if a.Kind() != rules.KindJoin || b.Kind() != rules.KindJoin || a.Tile() != b.Tile() {
		return false
	}
	var ends []rules.End
	for e := range v.Layout().Ends() {
		if e.Tile == a.Onto() || e.Tile == b.Onto() {
			ends = append(ends, e)
		}
	}
	return len(ends) == 2 && ends[0].Number == ends[1].Number && (!v.Options().Has(rules.TraitCount) || !a.Onto().IsDouble() && !b.Onto().IsDouble())
}

func distinct(v *rules.View) (moves []rules.Move) {
	for _, m := range v.Legal() {
		if !slices.ContainsFunc(moves, func(o rules.Move) bool { return same(v, m, o) }) {
			moves = append(moves, m)
		}
	}
	return moves
}
