package rules_test

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"testing"

	"dominoes/rules"
)

// One seed gives the same deals in every release, so these values never change.
// Each checksum covers every tile and the lot of two rounds at every size of table.
func TestASeedsDealsArePinned(t *testing.T) {
	for game, want := range map[*rules.Game]string{
		rules.Skyscraper:    "seat 2 leads, [0-0 3-0 3-1 3-3 4-0], 77ba5e96",
		rules.Draw:          "seat 1 leads, [2-2 3-3 4-2 4-3 6-0], ef2fc651",
		rules.Block:         "seat 1 leads, [0-0 2-1 2-2 3-0 3-2], 32160283",
		rules.Concentration: "seat 1 leads, [3-3 6-1 4-3 4-2 6-6], 871ce28f",
		rules.FiveUp:        "seat 1 leads, [3-3 4-2 4-3 6-1 6-6], a46c4d81",
		rules.ChickenFoot:   "seat 1 leads, [4-2 5-4 5-5 6-5 7-0], 18f918ca",
		rules.MexicanTrain:  "seat 1 leads, [0-0 4-2 4-4 5-4 5-5], b99ba3b1",
	} {
		checksum := crc32.NewIEEE()
		fewest, most := game.Players()
		for players := fewest; players <= most; players++ {
			m := rules.NewMatch(terms(game, players, "target=9999"))
			playRound(m, 42)
			fmt.Fprintln(checksum, m.Log()[0].Deal, m.NextDeal(42))
		}
		d := rules.NewMatch(terms(game, 2, "")).NextDeal(42)
		first := slices.Concat(append(d.Hands, d.Boneyard)...)[:5]
		if got := fmt.Sprintf("%s leads, %v, %08x", d.Lead, first, checksum.Sum32()); got != want {
			t.Errorf("%s: got %q, want %q", game, got, want)
		}
	}
}

func TestTheTilesToComeDoNotDependOnHowTheMatchHasGone(t *testing.T) {
	for _, game := range rules.Games() {
		o := must(rules.NewOptions(game, 3, game.Common(3, rules.Setting{Name: rules.OptionRounds, Value: "2"})...))
		one, other := rules.NewMatch(o), rules.NewMatch(o)
		playRound(one, 1)
		playRound(other, 2)
		equal(t, "the hands", one.NextDeal(9).Hands, other.NextDeal(9).Hands)
		equal(t, "the boneyard", one.NextDeal(9).Boneyard, other.NextDeal(9).Boneyard)
	}
}

func TestNeighbouringSeedsPutEveryTileEverywhereEquallyOften(t *testing.T) {
	const size, deals = 28, 28 * 200
	var seen [size][size]float64
	m := rules.NewMatch(terms(rules.Concentration, 2, ""))
	for seed := range uint64(deals) {
		for place, t := range m.NextDeal(seed).Boneyard {
			seen[place][t]++
		}
	}
	chiSquared, expected := 0.0, float64(deals)/size
	for _, place := range seen {
		for _, n := range place {
			chiSquared += (n - expected) * (n - expected) / expected
		}
	}
	// A fair shuffle gives a mean of 28 × 27, with a deviation of about 40.
	if math.Abs(chiSquared-size*(size-1)) > 160 {
		t.Errorf("chi-squared is %.0f", chiSquared)
	}
}
