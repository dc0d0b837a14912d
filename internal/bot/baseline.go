package bot

import (
	"context"
	"math"
	"math/rand/v2"

	"dominoes/internal/bot/belief"
	"dominoes/rules"
)

// The baselines are what every figure of strength is measured against, so what
// this file chooses must never change.

// greedyScore returns how much the greedy baseline likes a move.
func greedyScore(t *rules.Table, m rules.Move) int {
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

// greediest returns the move of highest [greedyScore], with ties broken at random.
func greediest(t *rules.Table, moves []rules.Move, random *rand.Rand) rules.Move {
	if len(moves) == 1 {
		return moves[0]
	}
	// The moves that tie gather at the front.
	most, ties := math.MinInt, 0
	for i, m := range moves {
		score := greedyScore(t, m)
		if score > most {
			most, ties = score, 0
		}
		if score == most {
			moves[ties], moves[i] = m, moves[ties]
			ties++
		}
	}
	return moves[random.IntN(ties)]
}

// sampler plays every move out greedily on the same random deals, and returns the
// one with the best mean margin.
func sampler(ctx context.Context, v *rules.View, moves []rules.Move, random *rand.Rand) (rules.Move, error) {
	var (
		dealer       = belief.New(v).PerHand().Dealer(random)
		totals       = make([]float64, len(moves))
		deal         belief.Deal
		dealt, round rules.Round
		legal        = make([]rules.Move, 0, 256)
	)
	for range samplerDeals(len(moves)) {
		if err := ctx.Err(); err != nil {
			return rules.Move{}, err
		}
		deal = dealer.Deal(deal)
		dealer.Fill(&dealt, deal)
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
