package bot

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/pairs"
	"dominoes/rules"
)

// ErrNoMove is the error for a view whose seat is not the one to move.
var ErrNoMove = errors.New("it is not this seat's turn")

// Choose returns the move that a level makes. It depends only on the level, the
// view and the seed, which may stay the same for a whole match. If ctx ends
// first, Choose returns its error at once.
func Choose(ctx context.Context, level Level, v *rules.View, seed uint64) (rules.Move, error) {
	moves, random := v.Legal(), dice(v, seed)
	grid := v.Options().Game().Shape() == rules.ShapeGrid
	switch {
	case len(moves) == 0:
		return rules.Move{}, ErrNoMove
	case len(moves) == 1 || level == Random:
		return moves[random.IntN(len(moves))], ctx.Err()
	case level == Expert:
		a, err := Analyse(ctx, v, seed)
		if err != nil {
			return rules.Move{}, err
		}
		return a.Moves[0].Move, nil
	case grid:
		return pairs.Recall(v, map[Level]int{Easy: 3, Medium: 8, Greedy: pairs.Everything, Sampler: pairs.Everything}[level]).Grab(random), ctx.Err()
	case level == Greedy || level == Easy:
		return greediest(&v.Table, moves, random), ctx.Err()
	default:
		return sample(ctx, v, moves, random)
	}
}

// dice returns the source of chance for one decision.
func dice(v *rules.View, seed uint64) *rand.Rand {
	const odd = 0x9e3779b97f4a7c15 // spreads neighbouring numbers apart
	moment := uint64(v.Round())<<32 | uint64(len(v.History()))
	return rand.New(rand.NewPCG(seed*odd, (moment+1)*odd))
}

// Lacks returns the numbers that a seat's draws and passes have shown to be
// missing from the whole of its hand, as it is now. It is empty for a hand that
// the viewer sees.
func Lacks(v *rules.View, seat rules.Seat) rules.Numbers { return belief.New(v).Lacks(seat) }

// An Analysis is the expert's valuation of a position.
type Analysis struct {
	Moves []Rating // every legal move, best first
	Exact bool     // the values are the margins that best play by everyone gives
}

// A Rating is what a move is worth, in points of the round's [Margin].
type Rating struct {
	Move  rules.Move
	Value float64
	Loss  float64 // against the best move; never negative
	Noise float64 // the standard error of Loss
}

// Analyse rates every legal move. The first is the one that [Choose] gives the
// [Expert] with the same seed.
func Analyse(ctx context.Context, v *rules.View, seed uint64) (Analysis, error) {
	moves, random := v.Legal(), dice(v, seed)
	if len(moves) == 0 {
		return Analysis{}, ErrNoMove
	}
	var a Analysis
	if v.Options().Game().Shape() == rules.ShapeGrid {
		best := pairs.Recall(v, pairs.Everything).Grab(random)
		a.Moves = append(a.Moves, Rating{Move: best})
		for _, m := range moves {
			if m != best {
				a.Moves = append(a.Moves, Rating{Move: m})
			}
		}
		return a, ctx.Err()
	}
	dealer, deals := belief.New(v).Dealer(random), 2*samplerDeals(len(moves))
	margins, means := make([][]float64, len(moves)), make([]float64, len(moves))
	var legal []rules.Move
	for range deals {
		if err := ctx.Err(); err != nil {
			return Analysis{}, err
		}
		var dealt rules.Round
		dealer.Fill(&dealt, dealer.Guess(nil))
		for i, m := range moves {
			round := dealt
			for round.Apply(m); !round.Over(); {
				legal = round.Moves(legal[:0])
				round.Apply(greediest(&round.Table, legal, random))
			}
			margins[i] = append(margins[i], Margin(&round.Table, v.Seat()))
			means[i] += Margin(&round.Table, v.Seat()) / float64(deals)
		}
	}
	best := slices.Index(means, slices.Max(means))
	for i, m := range moves {
		loss, squares := means[best]-means[i], 0.0
		for j, margin := range margins[i] {
			off := margins[best][j] - margin - loss
			squares += off * off
		}
		a.Moves = append(a.Moves, Rating{m, means[i], loss, math.Sqrt(squares / float64(deals*(deals-1)))})
	}
	slices.SortStableFunc(a.Moves, func(a, b Rating) int { return cmp.Compare(a.Loss, b.Loss) })
	return a, nil
}
