package render

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/muesli/termenv"

	"dominoes/internal/render/board"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

var felt = themeFor("felt", termenv.TrueColor)

func lacksPips(t board.Tile) bool { return !t.Size.HasPips() }

func TestAt140By42TheHandIsAlwaysPipsAndTheLineNearlyAlways(t *testing.T) {
	for _, game := range []*rules.Game{rules.Draw, rules.Block} {
		for players := 2; players <= 4; players++ {
			positions, pips, pushes := 0, 0, 0
			for seed := range uint64(25) {
				m, random := deal(t, game, players, seed), rand.New(rand.NewPCG(seed, 2))
				var easel Easel
				var last []board.Tile
				for ; m.Status() == rules.Playing; matchtest.Play(t, m, m.Legal()[random.IntN(len(m.Legal()))]) {
					s := sceneOf(m, true)
					f := easel.Draw(s, felt, 140, 41)
					if len(f.Hand) != len(s.Hand.Tiles) || slices.ContainsFunc(f.Hand, lacksPips) {
						t.Fatalf("%v, seed %d: the hand is not all pips:\n%s", game, seed, f)
					}
					if len(f.Laid) == 0 {
						continue
					}
					if positions++; !slices.ContainsFunc(f.Laid, lacksPips) {
						pips++
					}
					if last != nil && last[0].Rect != f.Laid[0].Rect {
						pushes++
					}
					last = f.Laid
				}
			}
			t.Logf("%v for %d: pips in %d of %d positions; the line moves in %d", game, players, pips, positions, pushes)
			if 10*pips < 9*positions || 10*pushes > positions {
				t.Errorf("%v for %d: the line is too seldom pips, or moves too often", game, players)
			}
		}
	}
}
