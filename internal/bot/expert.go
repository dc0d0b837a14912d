package bot

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/exact"
	"dominoes/internal/bot/habit"
	"dominoes/internal/bot/pairs"
	"dominoes/internal/bot/stat"
	"dominoes/internal/player"
	"dominoes/rules"
)

// expert solves the position if it can, and otherwise searches sampled deals.
func expert(ctx context.Context, v *rules.View, moves []rules.Move, random *rand.Rand) (rules.Move, error) {
	if best, solved, err := solve(ctx, v, moves); solved {
		return best, err
	}
	s := expertSearch(ctx, v, random)
	best, err := s.successiveHalving(s.shortlist(moves))
	if err != nil {
		return rules.Move{}, err
	}
	return best.move, nil
}

// solve returns the best move of a position that hides nothing and is small enough. If it
// has not solved it there is no error.
func solve(ctx context.Context, v *rules.View, moves []rules.Move) (best rules.Move, solved bool, err error) {
	if solver, _, ok := solverFor(ctx, v); ok {
		if best, err := exact.Best(solver, moves); !errors.Is(err, exact.ErrTooDeep) {
			return best, true, err
		}
	}
	return rules.Move{}, false, nil
}

func expertSearch(ctx context.Context, v *rules.View, random *rand.Rand) *search {
	return informedSearch(ctx, v, tuningOf(v), belief.New(v), habit.For(v.Options()), random)
}

// informedSearch returns a search that has taken in all of the round so far.
func informedSearch(ctx context.Context, v *rules.View, tuned tuning, b *belief.Belief, h *habit.Habit, random *rand.Rand) *search {
	s := newSearch(ctx, v, tuned, b, h, random)
	s.readClues()
	if v.Options().Has(rules.TraitRefill) {
		s.deal = s.dealer.Metropolis().Deal
	}
	return s
}

// rate values some legal moves against the first of them, as the master would or else the
// expert.
func rate(ctx context.Context, level player.Level, v *rules.View, seed uint64, moves []rules.Move) (Analysis, error) {
	if v.Options().Has(rules.TraitPairs) {
		plan := pairs.NewPlan(ctx, v, tuningOf(v).stake)
		a, err := rateExactly(moves, plan.Value)
		a.ForMatch = plan.ForMatch()
		return a, err
	}
	if solver, goal, ok := solverFor(ctx, v); ok {
		if a, err := rateExactly(moves, solver.Value); !errors.Is(err, exact.ErrTooDeep) {
			a.Exact, a.ForMatch = !goal.sawMatchEnd, goal.sawMatchEnd
			return a, err
		}
	}
	if level == player.Master {
		return masterSearch(ctx, v, randomFor(v, seed, rating), masterEffort).rateBySampling(moves)
	}
	return expertSearch(ctx, v, randomFor(v, seed, rating)).rateBySampling(moves)
}

// rateBySampling rates moves against the first, on equal shares of the effort. Deals
// from one pool are not independent, so the standard error is taken over whole
// batches.
func (s *search) rateBySampling(moves []rules.Move) (Analysis, error) {
	const fewestBatches = 16
	values, losses := make([]stat.Mean, len(moves)), make([]stat.Mean, len(moves))
	deals := min(max(200/len(moves), 1), s.batch)
	for batch := 0; batch < fewestBatches || s.player.Work < s.effort && len(moves) > 1; batch++ {
		candidates := s.candidates(moves)
		if err := s.try(candidates, deals); err != nil {
			return Analysis{}, err
		}
		for i, c := range candidates {
			values[i].Add(c.total / float64(deals))
			losses[i].Add((candidates[0].total - c.total) / float64(deals))
		}
	}
	a := Analysis{ForMatch: s.goal.sawMatchEnd}
	for i, m := range moves {
		a.Moves = append(a.Moves, Rating{m, values[i].Value(), losses[i].Value(), losses[i].StdErr()})
	}
	return a, nil
}

// solverFor returns a solver for a view that hides nothing.
func solverFor(ctx context.Context, v *rules.View) (exact.Solver, *goal, bool) {
	r, ok := openRound(v)
	if !ok {
		return nil, nil, false
	}
	tuned := tuningOf(v)
	g := &goal{seat: v.Seat(), stake: tuned.stake}
	return newSolver(ctx, r, tuned.effort, g), g, true
}

// openRound returns the round of a view that hides nothing: the one opponent holds every
// unseen tile.
func openRound(v *rules.View) (*rules.Round, bool) {
	if v.Options().Players() != 2 || v.Boneyard() > 0 {
		return nil, false
	}
	r := new(rules.Round)
	v.Fill(r, []rules.TileSet{v.Unseen(), v.Unseen()}, nil)
	return r, true
}

// newSolver returns the fastest solver that knows a round's rules, for the goal of the
// player to move.
func newSolver(ctx context.Context, r *rules.Round, effort int, g *goal) exact.Solver {
	linePositions := effort
	if r.Options().Highest() == 6 {
		linePositions = math.MaxInt // A whole deal takes a fraction of a second.
	}
	// Under the rules that it knows only the winner scores, so the best margin is also best for the match.
	if line, ok := exact.NewLine(ctx, r, linePositions); ok {
		return line
	}
	return exact.NewTree(ctx, r, effort, g.worth)
}
