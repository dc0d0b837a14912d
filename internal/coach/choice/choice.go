// Package choice finds which of a player's legal moves come to the same thing, such as
// one tile on either of two 3s. It needs no search.
package choice

import (
	"slices"

	"dominoes/rules"
)

// A Set is a viewer's legal moves, sorted into those that come to the same thing.
type Set struct {
	distinct []rules.Move
	standsAs map[rules.Move]rules.Move // for each legal move, its like among the distinct
}

// Of returns the choices that a view's seat has. There are none unless it is to move.
func Of(v *rules.View) Set {
	s := Set{standsAs: map[rules.Move]rules.Move{}}
	effectOf, first := effects(v), map[effect]rules.Move{}
	for _, m := range v.Legal() {
		e := effectOf(m)
		if _, met := first[e]; !met {
			first[e], s.distinct = m, append(s.distinct, m)
		}
		s.standsAs[m] = first[e]
	}
	return s
}

// Moves returns one move for each choice: the first in the order of [rules.View.Legal].
func (s Set) Moves() []rules.Move { return slices.Clone(s.distinct) }

// Len returns the number of choices. With fewer than two, there is nothing to decide.
func (s Set) Len() int { return len(s.distinct) }

// Like returns the one of [Set.Moves] that comes to the same thing as a legal move.
func (s Set) Like(m rules.Move) rules.Move { return s.standsAs[m] }

// Same reports whether two legal moves come to the same thing.
func (s Set) Same(a, b rules.Move) bool { return s.Like(a) == s.Like(b) }

// After returns the table as a legal move that lays a tile would leave it. If that ends
// the round, its points come from a guess at the hidden hands, and mean nothing.
func After(v *rules.View, m rules.Move) rules.Table {
	r := anyRound(v)
	r.Apply(m)
	return r.Table
}

// anyRound returns a view's position, with the unseen tiles dealt out in any order.
func anyRound(v *rules.View) (r rules.Round) {
	var hands [rules.MaxSeats]rules.TileSet
	unseen := slices.Collect(v.Unseen().All())
	for seat := range v.Options().Seats() {
		if !v.Sees(seat) {
			hands[seat], unseen = rules.NewTileSet(unseen[:v.Held(seat)]...), unseen[v.Held(seat):]
		}
	}
	v.Fill(&r, hands[:], unseen)
	return r
}

// Seen returns the face-down tiles of a grid that have been turned up before.
func Seen(v *rules.View) map[rules.Cell]rules.Tile {
	seen := map[rules.Cell]rules.Tile{}
	for _, event := range v.History() {
		if e, ok := event.(rules.TurnedUp); ok && v.Grid().IsDown(e.Cell) {
			seen[e.Cell] = e.Tile
		}
	}
	if up, _, ok := v.Grid().Up(); ok {
		delete(seen, up)
	}
	return seen
}
