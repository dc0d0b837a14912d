package coach

import (
	"maps"
	"slices"
	"testing"

	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func lookedBack(t *testing.T, o *rules.Options, seed uint64) (*rules.Match, []Hindsight) {
	t.Helper()
	r := played(t, o, seed, 1, slices.Repeat([]player.Level{player.Random}, o.Players())...)
	sides, err := Reviewer{}.lookBack(t.Context(), r, Scope{})
	if err != nil {
		t.Fatal(err)
	}
	return r.Match, sides
}

func TestHindsightAgreesWithAPlainSearch(t *testing.T) {
	slips := 0
	for seed := range uint64(20) {
		m, sides := lookedBack(t, matchtest.Options(t, rules.Block, 4, "teams=yes", "hand=4"), seed)
		if len(sides) != 2 || sides[0].Sure != -sides[1].Sure || sides[0].Made != -sides[1].Made {
			t.Fatalf("seed %d: the sides are %+v", seed, sides)
		}
		dealt := m.Rewind(1, 0).Round()
		if got, want := sides[dealt.Turn()%2].Sure, slices.Max(slices.Collect(maps.Values(matchtest.Solve(t, dealt)))); got != want {
			t.Errorf("seed %d: the leaders are sure of %v, want %v", seed, got, want)
		}
		for _, h := range sides {
			if h.Slip.Cost == 0 {
				if h.Made < h.Sure {
					t.Errorf("seed %d: points went with no slip: %+v", seed, h)
				}
				continue
			}
			slips++
			values := matchtest.Solve(t, m.Rewind(1, h.Slip.Moves).Round())
			if want := slices.Max(slices.Collect(maps.Values(values))) - values[m.Log()[0].Moves[h.Slip.Moves]]; h.Slip.Cost != want || h.Slip.Seat%2 != h.Seat {
				t.Errorf("seed %d: %+v, want a cost of %v", seed, h, want)
			}
		}
	}
	if slips < 5 {
		t.Errorf("only %d slips were checked", slips)
	}
}

func TestThereIsNoHindsightOnHiddenTilesOrOtherGames(t *testing.T) {
	if _, sides := lookedBack(t, matchtest.Options(t, rules.Draw, 2), 1); sides != nil {
		t.Errorf("Draw has %+v", sides)
	}
	r := played(t, matchtest.Options(t, rules.Block, 3, "hand=4", "target=500"), 1, 2, player.Random, player.Random, player.Random).Fork(2, 1)
	sides, err := Reviewer{}.lookBack(t.Context(), r, Everything(r))
	if err != nil || len(sides) != 3 || sides[2].Round != 1 {
		t.Errorf("in the middle of round 2 there is %+v (%v)", sides, err)
	}
}
