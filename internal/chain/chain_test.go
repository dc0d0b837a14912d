package chain

import (
	"slices"
	"testing"

	"dominoes/rules"
)

func TestLongestTakesTheDetourAndTheDouble(t *testing.T) {
	want := []rules.Tile{rules.NewTile(9, 3), rules.NewTile(3, 3), rules.NewTile(3, 5), rules.NewTile(5, 8)}
	hand := rules.NewTileSet(want...).With(rules.NewTile(9, 1)).With(rules.NewTile(3, 0)).With(rules.NewTile(7, 7))
	if got := Longest(hand, 9); !slices.Equal(got, want) {
		t.Errorf("the chain from 9 is %v, want %v", got, want)
	}
	if got := Longest(hand, 2); got != nil {
		t.Errorf("a hand without a 2 chains %v from it", got)
	}
}

func TestLongestEndsOnAWholeSet(t *testing.T) {
	var hand rules.TileSet
	for tile := range rules.Tile(rules.MaxTiles) {
		hand = hand.With(tile)
	}
	end := rules.MaxNumber
	chain := Longest(hand, end)
	for _, tile := range chain {
		if !hand.Has(tile) || !tile.Has(end) {
			t.Fatalf("%v cannot follow a %d in %v", tile, end, chain)
		}
		hand, end = hand.Without(tile), tile.Other(end)
	}
	if len(chain) < rules.MaxTiles/2 {
		t.Errorf("the chain has only %d tiles", len(chain))
	}
}

func TestHeavyGivesUpATileToShedTheDoubleBlank(t *testing.T) {
	o, err := rules.NewOptions(rules.MexicanTrain, 4)
	if err != nil {
		t.Fatal(err)
	}
	long := []rules.Tile{rules.NewTile(9, 1), rules.NewTile(1, 2), rules.NewTile(2, 3)}
	heavy := []rules.Tile{rules.NewTile(9, 0), rules.NewTile(0, 0)}
	hand := rules.NewTileSet(slices.Concat(long, heavy)...)
	if got := Longest(hand, 9); !slices.Equal(got, long) {
		t.Errorf("the longest chain is %v, want %v", got, long)
	}
	if got := Heavy(nil, o, hand, 9); !slices.Equal(got, heavy) {
		t.Errorf("the heavy chain is %v, want %v", got, heavy)
	}
}
