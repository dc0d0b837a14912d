package belief_test

import (
	"math/rand/v2"
	"testing"

	"dominoes/internal/bot/belief"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func TestEveryDealIsEachThatTheDealerCanMakeOnce(t *testing.T) {
	t.Parallel()
	const most = 30
	hands := func(r *rules.Round) [4]rules.TileSet {
		return [...]rules.TileSet{r.Hand(0), r.Hand(1), r.Hand(2), r.Hand(3)}
	}
	for _, game := range []*rules.Game{rules.Block, rules.Draw} {
		several := 0
		for seed := range uint64(12) {
			for m := range matchtest.Positions(t, matchtest.Options(t, game, 3+int(seed%2)), seed) {
				if m.MoveCount() < 14 || m.Status() != rules.Playing {
					continue
				}
				b := belief.New(m.View(m.Turn()))
				rounds, ok := b.Every(most)
				if !ok {
					continue
				}
				dealt, dealer := map[[4]rules.TileSet]bool{hands(m.Round()): true}, b.Dealer(rand.New(rand.NewPCG(1, 1)))
				var r rules.Round
				for range 40 * len(rounds) {
					dealer.Fill(&r, dealer.Deal(nil))
					dealt[hands(&r)] = true
				}
				for i := range rounds {
					if !dealt[hands(&rounds[i])] {
						t.Fatalf("%s, seed %d: %v comes twice, or is never dealt", game, seed, hands(&rounds[i]))
					}
					delete(dealt, hands(&rounds[i]))
				}
				if _, ok := b.Every(len(rounds) - 1); ok || len(dealt) > 0 {
					t.Fatalf("%s, seed %d: %d deals are missing; a limit that is too low gives %v", game, seed, len(dealt), ok)
				}
				several += min(len(rounds)-1, 1)
			}
		}
		if several < 5 {
			t.Errorf("%s: only %d positions had a few deals", game, several)
		}
	}
}
