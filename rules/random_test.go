package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"dominoes/rules"
)

// randomMoves returns a player who picks any of the moves offered.
func randomMoves(seed uint64) func([]rules.Move) rules.Move {
	random := rand.New(rand.NewPCG(seed, 0))
	return func(moves []rules.Move) rules.Move { return moves[random.IntN(len(moves))] }
}

// playRound deals a match's next round, plays it out at random, and returns how
// it started.
func playRound(m *rules.Match, seed uint64) rules.Started {
	opening := must(m.Start(m.NextDeal(seed)))
	for choose := randomMoves(seed); m.Status() == rules.Playing; {
		must(m.Play(choose(m.Legal())))
	}
	return opening[len(opening)-1].(rules.Started)
}

func describe(o *rules.Options) string {
	return fmt.Sprintf("%s for %d %v", o.Game(), o.Players(), o.Changed())
}

// hiddenTiles works out from the deal what [rules.View.Fill] needs to make the
// true position.
func hiddenTiles(m *rules.Match) (hands []rules.TileSet, rest []rules.Tile) {
	r, log := m.Round(), m.Log()
	for seat := range m.Options().Seats() {
		hands = append(hands, r.Hand(seat))
	}
	undealt := log[len(log)-1].Deal.Boneyard
	for i, c := range slices.Collect(r.Grid().Cells()) {
		if r.Grid().IsDown(c) {
			rest = append(rest, undealt[i])
		}
	}
	return hands, append(rest, undealt[len(undealt)-r.Boneyard():]...)
}
