package rules_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"dominoes/rules"
)

// A bag is the plain model of a [rules.TileSet]: how many there are of each tile.
type bag [rules.MaxTiles]int

// room returns how many copies of a tile a set can hold.
func room(t rules.Tile) int {
	if t.High() <= 6 {
		return 2
	}
	return 1
}

// anyTile favours small tiles, so that twins are common.
var anyTile = rapid.OneOf(rapid.Uint8Max(3), rapid.Uint8Range(26, 29), rapid.Uint8Max(rules.MaxTiles-1))

func anyBag(t *rapid.T) (b bag, s rules.TileSet) {
	for _, n := range rapid.SliceOf(anyTile).Draw(t, "tiles") {
		b[n], s = min(b[n]+1, room(rules.Tile(n))), s.With(rules.Tile(n))
	}
	return b, s
}

func TestATileSetBehavesLikeABagOfTiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, s := anyBag(t)
		b, other := anyBag(t)
		one := rules.Tile(anyTile.Draw(t, "tile"))
		agree := func(what string, got rules.TileSet, count func(rules.Tile) int) {
			var want []rules.Tile
			pips := 0
			for tile := range rules.Tile(rules.MaxTiles) {
				for range count(tile) {
					want, pips = append(want, tile), pips+tile.Pips()
				}
				if got.Has(tile) != (count(tile) > 0) {
					t.Fatalf("%s: Has(%s) is wrong for %s", what, tile, got)
				}
			}
			if !slices.Equal(slices.Collect(got.All()), want) || got != rules.NewTileSet(want...) ||
				got.Len() != len(want) || got.Pips() != pips || got.IsEmpty() != (want == nil) {
				t.Fatalf("%s: got %s (%d tiles, %d pips), want %v", what, got, got.Len(), got.Pips(), want)
			}
		}
		only := func(keep bool, n int) int {
			if keep {
				return n
			}
			return 0
		}
		agree("With", s, func(x rules.Tile) int { return a[x] })
		agree("Without", s.Without(one), func(x rules.Tile) int { return a[x] - only(x == one, 1) })
		agree("Minus", s.Minus(other), func(x rules.Tile) int { return a[x] - b[x] })
		agree("Union", s.Union(other), func(x rules.Tile) int { return max(a[x], b[x]) })
		agree("Intersect", s.Intersect(other), func(x rules.Tile) int { return min(a[x], b[x]) })
		agree("Suit", s.Suit(one.Low()), func(x rules.Tile) int { return only(x.Has(one.Low()), a[x]) })
		covers := func(half, number int) bool { return half == number || half*number == 0 }
		p, q := one.High()%7, one.Low()%7
		agree("Covering", s.Covering(p, q), func(x rules.Tile) int {
			return only(x.High() <= 6 && (covers(x.High(), p) && covers(x.Low(), q) || covers(x.High(), q) && covers(x.Low(), p)), a[x])
		})
		agree("Showing", s.Showing(one.Numbers()), func(x rules.Tile) int { return only(x.Has(one.Low()) || x.Has(one.High()), a[x]) })
	})
}

func TestASetIsWrittenInAscendingOrder(t *testing.T) {
	equal(t, "the set", tileSet("15-15 2-6 1-0 6-2").String(), "1-0 6-2 6-2 15-15")
}
