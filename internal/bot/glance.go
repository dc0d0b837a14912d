package bot

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/exact"
	"dominoes/internal/bot/habit"
	"dominoes/internal/bot/stat"
	"dominoes/rules"
)

// Glance rates some legal moves roughly, best first, by playing them out on a few deals.
// It is for sifting many positions. The same deals choose the best move and measure the
// others' losses, so those are too large on average.
func Glance(ctx context.Context, v *rules.View, seed uint64, moves []rules.Move, deals int) (Analysis, error) {
	if solver, _, ok := solverFor(ctx, v); ok {
		if line, ok := solver.(*exact.Line); ok {
			if a, err := rateExactly(moves, line.Value); !errors.Is(err, exact.ErrTooDeep) {
				slices.SortStableFunc(a.Moves, func(x, y Rating) int { return cmp.Compare(x.Loss, y.Loss) })
				for i := range a.Moves {
					a.Moves[i].Loss = a.Moves[0].Value - a.Moves[i].Value
				}
				return a, err
			}
		}
	}
	tuned := tuningOf(v)
	tuned.oversample = 0
	s := newSearch(ctx, v, tuned, belief.New(v), habit.For(v.Options()), randomFor(v, seed, choosing))
	s.readClues()
	candidates := s.candidates(moves)
	if err := s.playOut(candidates, deals); err != nil {
		return Analysis{}, err
	}
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(b.total, a.total) })
	var a Analysis
	for _, c := range candidates {
		var loss stat.Mean
		for i, value := range c.values {
			loss.Add(candidates[0].values[i] - value)
		}
		a.Moves = append(a.Moves, Rating{Move: c.move, Value: c.total / float64(deals), Loss: loss.Value(), Noise: loss.StdErr()})
	}
	return a, nil
}
