package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"dominoes/internal/testkit/yardstick"
	"dominoes/rules"
)

// BenchmarkRandomRound deals and plays one round of random moves per operation.
func BenchmarkRandomRound(b *testing.B) {
	for _, game := range rules.Games() {
		_, most := game.Players()
		for _, players := range slices.Compact([]int{2, 4, most}) {
			b.Run(fmt.Sprintf("%s-%d", game.Name(), players), func(b *testing.B) {
				options, err := rules.NewOptions(game, players)
				if err != nil {
					b.Fatal(err)
				}
				play := randomRounds(options)
				b.ReportAllocs()
				for b.Loop() {
					play()
				}
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "rounds/s")
			})
		}
	}
}

// BenchmarkAgainstYardstick reports the speed of four-player Block, deal
// included, as a share of the yardstick's. It is the median of five runs, in each
// of which the two take short turns so that both meet the same machine.
func BenchmarkAgainstYardstick(b *testing.B) {
	const runs, turns, roundsPerTurn = 5, 100, 1000
	options, err := rules.NewOptions(rules.Block, 4)
	if err != nil {
		b.Fatal(err)
	}
	play := randomRounds(options)
	timed := func(round func()) float64 {
		start := time.Now()
		for range roundsPerTurn {
			round()
		}
		return time.Since(start).Seconds()
	}
	var ratios [runs]float64
	for b.Loop() {
		for run := range ratios {
			var engine, ceiling float64
			for range turns {
				engine += timed(play)
				ceiling += timed(func() { yardstick.Round() })
			}
			ratios[run] = ceiling / engine
		}
	}
	slices.Sort(ratios[:])
	b.ReportMetric(ratios[runs/2], "of-yardstick")
	b.ReportMetric(0, "ns/op")
}

// randomRounds returns a function that deals and plays a round on each call.
func randomRounds(options *rules.Options) func() {
	source := rand.NewPCG(1, 2)
	random := rand.New(source)
	round, moves := new(rules.Round), make([]rules.Move, 0, 1024)
	return func() {
		for round.Shuffle(options, source); !round.Over(); {
			moves = round.Moves(moves[:0])
			round.Apply(moves[random.IntN(len(moves))])
		}
	}
}
