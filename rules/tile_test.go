package rules_test

import (
	"slices"
	"testing"

	"dominoes/rules"
)

func TestTilesCountUpFromTheDoubleBlankAndReadEitherWayRound(t *testing.T) {
	next := rules.Tile(0)
	for high := range rules.MaxNumber + 1 {
		for low := range high + 1 {
			got := rules.NewTile(low, high)
			equal(t, "the tile", []rules.Tile{got, rules.NewTile(high, low), tile(got.String())}, []rules.Tile{next, next, next})
			equal(t, "its numbers", []int{got.High(), got.Low(), got.Other(high), got.Pips()}, []int{high, low, low, high + low})
			equal(t, "their set", slices.Collect(got.Numbers().All()), slices.Compact([]int{low, high}))
			for number := -1; number <= rules.MaxNumber+1; number++ {
				equal(t, "having a number", got.Has(number), number == high || number == low)
			}
			next++
		}
	}
	equal(t, "the number of tiles", int(next), rules.MaxTiles)
	equal(t, "2-6", tile("2-6").String(), "6-2")
}

func TestWhatIsNotATileIsRefused(t *testing.T) {
	for _, text := range []string{"", "6", "6-", "-6", "6-2-1", "+6-2", "a-b", "16-0", "99999999999999999999-1"} {
		_, err := rules.ParseTile(text)
		_ = fails[error](t, err, "is not a tile")
	}
}
