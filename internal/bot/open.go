package bot

import (
	"context"
	"errors"

	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/exact"
	"dominoes/rules"
)

// ErrTooManyDeals is the error for a view that more deals fit than were asked for.
var ErrTooManyDeals = errors.New("too many deals fit the view")

// OpenValues solves every deal that fits a view, if they are at most so many. For each it
// returns what some legal moves are worth with all hands open, as [exact.Hands] reckons
// that. Its errors include [exact.ErrUnknownRules] and [ErrTooManyDeals].
func OpenValues(ctx context.Context, v *rules.View, moves []rules.Move, mostDeals int) ([][]float64, error) {
	if !exact.HandsKnows(v.Options()) {
		return nil, exact.ErrUnknownRules
	}
	rounds, ok := belief.New(v).Every(mostDeals)
	if !ok {
		return nil, ErrTooManyDeals
	}
	values := make([][]float64, len(rounds))
	for i := range rounds {
		solver, err := exact.NewHands(ctx, &rounds[i], v.Seat())
		values[i] = make([]float64, len(moves))
		for j := 0; j < len(moves) && err == nil; j++ {
			values[i][j], err = solver.Value(moves[j])
		}
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}
