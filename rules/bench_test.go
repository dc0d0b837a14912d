package rules_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"dominoes/rules"
)

// BenchmarkRandomRound deals and plays one round of random moves per operation.
func BenchmarkRandomRound(b *testing.B) {
	for _, game := range rules.Games() {
		for _, players := range []int{2, 4} {
			b.Run(fmt.Sprintf("%s-%d", game.Name(), players), func(b *testing.B) {
				play := randomRounds(b, game, players)
				b.ReportAllocs()
				for b.Loop() {
					play()
				}
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "rounds/s")
			})
		}
	}
}

// randomRounds returns a function that deals and plays a round on each call.
func randomRounds(tb testing.TB, game *rules.Game, players int) func() {
	tb.Helper()
	options, err := rules.NewOptions(game, players)
	if err != nil {
		tb.Fatal(err)
	}
	source := rand.NewPCG(1, 2)
	random := rand.New(source)
	round, moves := new(rules.Round), make([]rules.Move, 0, 512)
	return func() {
		for round.Shuffle(options, source); !round.Over(); {
			moves = round.Moves(moves[:0])
			round.Apply(moves[random.IntN(len(moves))])
		}
	}
}
