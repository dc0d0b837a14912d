package hotseat

import (
	"cmp"
	"slices"

	"dominoes/internal/chain"
	"dominoes/rules"
)

// Arranged returns a viewer's hand: first the tiles that order names, then the
// others that were dealt, highest first, and last those drawn, as they came.
func Arranged(view *rules.View, order []rules.Tile) []rules.Tile {
	left, hand := view.Hand(view.Seat()), []rules.Tile{}
	take := func(tiles []rules.Tile) {
		for _, t := range tiles {
			if left.Has(t) {
				left, hand = left.Without(t), append(hand, t)
			}
		}
	}
	take(order)
	var drawn []rules.Tile
	for _, event := range view.History() {
		if e, ok := event.(rules.Drew); ok && !e.Hidden {
			drawn = append(drawn, e.Tile)
		}
	}
	dealt := slices.Collect(left.Minus(rules.NewTileSet(drawn...)).All())
	slices.Reverse(dealt)
	take(dealt)
	take(drawn)
	return hand
}

// An Ordering is a way to sort a hand.
type Ordering uint8

// The orderings.
const (
	ByPips    Ordering = iota // heaviest first
	ByNumber                  // highest number first, as dealt
	AsChain                   // the longest train first
	orderings                 // how many there are
)

// FirstOrdering returns the ordering to offer first in a game.
func FirstOrdering(game *rules.Game) Ordering {
	if game.Shape() == rules.ShapeTrains {
		return AsChain
	}
	return ByPips
}

// Next returns the ordering to offer after this one in a game.
func (o Ordering) Next(game *rules.Game) Ordering {
	next := (o + 1) % orderings
	if next == AsChain && FirstOrdering(game) != AsChain {
		return next.Next(game)
	}
	return next
}

// String says how the ordering sorts, like "heaviest first".
func (o Ordering) String() string {
	return [...]string{"heaviest first", "by number", "as the longest chain for your train"}[o]
}

// Sort returns a viewer's hand in this order.
func (o Ordering) Sort(view *rules.View) []rules.Tile {
	hand := view.Hand(view.Seat())
	var run []rules.Tile
	if _, running := view.Trains().Engine(); o == AsChain && running {
		run = chain.Longest(hand, view.Trains().End(rules.TrainOf(view.Seat())))
	}
	rest := slices.Collect(hand.Minus(rules.NewTileSet(run...)).All())
	slices.Reverse(rest)
	if o != ByNumber {
		cost := view.Options().Cost
		slices.SortStableFunc(rest, func(a, b rules.Tile) int { return cmp.Compare(cost(b), cost(a)) })
	}
	return append(run, rest...)
}
