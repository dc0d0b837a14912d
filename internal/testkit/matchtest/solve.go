package matchtest

import (
	"math"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/bot/exact"
	"dominoes/rules"
)

// Solve returns the margin that each legal move leads to, between two sides who
// see every tile and play their best.
func Solve(tb testing.TB, r *rules.Round) map[rules.Move]float64 {
	tb.Helper()
	var solver exact.Solver
	if line, ok := exact.NewLine(tb.Context(), r, math.MaxInt); ok {
		solver = line
	} else {
		solver = exact.NewTree(tb.Context(), r, math.MaxInt, func(t *rules.Table) float64 { return bot.Margin(t, r.Turn()) })
	}
	values := map[rules.Move]float64{}
	for _, m := range r.Moves(nil) {
		var err error
		if values[m], err = solver.Value(m); err != nil {
			tb.Fatal(err)
		}
	}
	return values
}
