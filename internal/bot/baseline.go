package bot

import (
	"context"
	"math"
	"math/rand/v2"

	"dominoes/internal/bot/belief"
	"dominoes/rules"
)

// The baselines are rulers: every figure of strength is measured against them,
// so what this file chooses must never change.

// greed returns how much the greedy baseline likes a move.
func greed(t *rules.Table, m rules.Move) int {
	const perPoint = 100 // more than any tile costs, so that scoring comes first
	switch tile := m.Tile(); {
	case !m.Lays():
		return -1
	case m.Kind() == rules.KindStack:
		return min(tile.High(), 1) + min(tile.Low(), 1)
	default:
		return perPoint*t.Gain(m) + t.Options().Cost(tile)
	}
}

// greediest returns the move that [greed] likes best, with ties broken at random.
func greediest(t *rules.Table, moves []rules.Move, random *rand.Rand) rules.Move {
	if len(moves) == 1 {
		return moves[0]
	}
	// The moves that tie gather at the front.
	most, ties := math.MinInt, 0
	for i, m := range moves {
		liking := greed(t, m)
		if liking > most {
			most, ties = liking, 0
		}
		if liking == most {
			moves[ties], moves[i] = m, moves[ties]
			ties++
		}
	}
	return moves[random.IntN(ties)]
}

// sample plays every move out greedily on the same random deals, and returns the
// one with the best mean margin.
func sample(ctx context.Context, v *rules.View, moves []rules.Move, random *rand.Rand) (rules.Move, error) {
	var (
		dealer       = belief.New(v).Coarse().Dealer(random)
		totals       = make([]float64, len(moves))
		guess        belief.Guess
		dealt, round rules.Round
		legal        = make([]rules.Move, 0, 256)
	)
	for range samplerDeals(len(moves)) {
		if err := ctx.Err(); err != nil {
			return rules.Move{}, err
		}
		guess = dealer.Guess(guess)
		dealer.Fill(&dealt, guess)
		for i, m := range moves {
			round = dealt
			for round.Apply(m); !round.Over(); {
				legal = round.Moves(legal[:0])
				round.Apply(greediest(&round.Table, legal, random))
			}
			totals[i] += Margin(&round.Table, v.Seat())
		}
	}
	best := random.IntN(len(moves))
	for _, i := range random.Perm(len(moves)) {
		if totals[i] > totals[best] {
			best = i
		}
	}
	return moves[best], nil
}

// samplerDeals returns how many deals the sampler tries with that many moves.
func samplerDeals(moves int) int { return max(min(200, 2000/moves), 10) }
