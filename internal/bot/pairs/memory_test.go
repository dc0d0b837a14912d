package pairs_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/bot/pairs"
	"dominoes/internal/testkit/matchtest"
)

func TestAMemoryKeepsTheTilesSeenLast(t *testing.T) {
	// Only a1 and d1 make twelve, and a1 is the fourth tile back.
	m := matchtest.Read(t, "game concentration\nseat human Ada\nseat human Bo\nround\ngrid 6-6 1-0 2-0 0-0\nmoves a1 b1 c1 d1")
	random := rand.New(rand.NewPCG(1, 1))
	firstRow := func(capacity int) string {
		chosen := map[string]bool{}
		for range 500 {
			if cell := pairs.Remember(m.View(m.Turn()), capacity).Greedy(random).Cell(); cell.Row() == 0 {
				chosen[cell.String()] = true
			}
		}
		return strings.Join(slices.Sorted(maps.Keys(chosen)), " ")
	}
	for capacity, want := range map[int]string{2: "a1 b1 e1 f1 g1", 3: "a1 e1 f1 g1", 4: "a1 d1", pairs.Everything: "a1 d1"} {
		if got := firstRow(capacity); got != want {
			t.Errorf("with %d tiles in mind it turns up %s of the first row, want %s", capacity, got, want)
		}
	}
}
