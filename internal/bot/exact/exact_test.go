package exact_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/bot/exact"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// minimax is the definition of a move's value: every line of play, on the engine.
func minimax(r rules.Round, m rules.Move, seat rules.Seat) float64 {
	if r.Apply(m); r.Over() {
		return bot.Margin(&r.Table, seat)
	}
	var values []float64
	for _, reply := range r.Moves(nil) {
		values = append(values, minimax(r, reply, seat))
	}
	if r.Options().Allied(seat, r.Turn()) {
		return slices.Max(values)
	}
	return slices.Min(values)
}

func tree(ctx context.Context, r *rules.Round, positions int) exact.Solver {
	return exact.NewTree(ctx, r, positions, func(t *rules.Table) float64 { return bot.Margin(t, r.Turn()) })
}

func line(ctx context.Context, r *rules.Round, positions int) exact.Solver {
	return exact.NewLine(ctx, r, positions)
}

func TestSolversAgreeWithTheEngine(t *testing.T) {
	for _, c := range []struct {
		solver func(context.Context, *rules.Round, int) exact.Solver
		table  *rules.Options
		tiles  int // in hands and still to be drawn, at most
	}{
		{line, matchtest.Options(t, rules.Block, 2), 15},
		{line, matchtest.Options(t, rules.Block, 2, "hand=7"), 14},
		{line, matchtest.Options(t, rules.Draw, 2, "draw=until", "reserve=2", "hand=12"), 14},
		{line, matchtest.Options(t, rules.Draw, 2, "set=9", "hand=27", "blocked=boneyard"), 16},
		{tree, matchtest.Options(t, rules.Block, 4, "teams=yes"), 16},
		{tree, matchtest.Options(t, rules.FiveUp, 2, "hand=14"), 6},
		{tree, matchtest.Options(t, rules.MexicanTrain, 2, "hand=27"), 8},
	} {
		solved := 0
		for seed := range uint64(25) {
			for m := range matchtest.Positions(t, c.table, seed) {
				if r := m.Round(); r.Drawable() == 0 && r.Unplayed().Len()-r.Boneyard() <= c.tiles {
					agree(t, c.solver(t.Context(), r, math.MaxInt), r)
					solved++
				}
			}
		}
		if solved < 10 {
			t.Errorf("%s: only %d positions were small enough", matchtest.Name(c.table), solved)
		}
	}
}

func agree(t *testing.T, s exact.Solver, r *rules.Round) {
	t.Helper()
	moves := r.Moves(nil)
	values := make([]float64, len(moves))
	for i, m := range moves {
		values[i] = minimax(*r, m, r.Turn())
	}
	want := moves[slices.Index(values, slices.Max(values))]
	if best, err := exact.Best(s, moves); best != want || err != nil {
		t.Fatalf("%s: the best move is %s, %v; want %s", matchtest.Name(r.Options()), best, err, want)
	}
	for i, m := range moves {
		if got, err := s.Value(m); got != values[i] || err != nil {
			t.Fatalf("%s: %s is worth %v, %v; want %v", matchtest.Name(r.Options()), m, got, err, values[i])
		}
	}
}

// The table of positions earns its keep only in deep searches.
func TestTheSolversAgreeOnDeepPositions(t *testing.T) {
	for seed := range uint64(6) {
		for m := range matchtest.Positions(t, matchtest.Options(t, rules.Block, 2), seed) {
			if r := m.Round(); r.Unplayed().Len() == 21 {
				move := r.Moves(nil)[0]
				got, _ := line(t.Context(), r, math.MaxInt).Value(move)
				if want, _ := tree(t.Context(), r, math.MaxInt).Value(move); got != want {
					t.Errorf("seed %d: %s is worth %v, want %v", seed, move, got, want)
				}
			}
		}
	}
}

func TestASolverStopsWhenItShould(t *testing.T) {
	r := matchtest.Deal(t, matchtest.Options(t, rules.Block, 2), 1).Round()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, solver := range []func(context.Context, *rules.Round, int) exact.Solver{line, tree} {
		if _, err := exact.Best(solver(t.Context(), r, 100), r.Moves(nil)); !errors.Is(err, exact.ErrTooDeep) {
			t.Errorf("out of positions: %v", err)
		}
		if _, err := exact.Best(solver(cancelled, r, math.MaxInt), r.Moves(nil)); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled: %v", err)
		}
	}
}
