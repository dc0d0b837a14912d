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
	"dominoes/rules"
)

// expert solves the position if it can, and otherwise races the moves.
func expert(ctx context.Context, v *rules.View, moves []rules.Move, random *rand.Rand) (rules.Move, error) {
	if solver, _, ok := openSolver(ctx, v); ok {
		if best, err := exact.Best(solver, moves); !errors.Is(err, exact.ErrTooDeep) {
			return best, err
		}
	}
	return expertLookahead(ctx, v, random).race(moves)
}

func expertLookahead(ctx context.Context, v *rules.View, random *rand.Rand) *lookahead {
	o := v.Options()
	l := newLookahead(ctx, v, styleOf(o.Game()).seating(o.Players()), belief.New(v), habit.For(o), random)
	l.recall()
	if o.Game().Shape() == rules.ShapeTower {
		l.deal = l.dealer.Sifter().Guess
	}
	return l
}

// rate values some legal moves against the first of them, as the expert would.
func rate(ctx context.Context, v *rules.View, seed uint64, moves []rules.Move) (Analysis, error) {
	if v.Options().Game().Shape() == rules.ShapeGrid {
		plan := pairs.NewPlan(ctx, v, styleOf(v.Options().Game()).stake)
		a, err := rateEach(moves, plan.Value)
		a.ForMatch = plan.ForMatch()
		return a, err
	}
	if solver, goal, ok := openSolver(ctx, v); ok {
		if a, err := rateEach(moves, solver.Value); !errors.Is(err, exact.ErrTooDeep) {
			a.Exact, a.ForMatch = !goal.mattered, goal.mattered
			return a, err
		}
	}
	return expertLookahead(ctx, v, dice(v, seed, rating)).measure(moves)
}

// measure rates moves against the first, on equal shares of the effort. Deals
// from one pool are not independent, so the noise is reckoned over whole heats.
func (l *lookahead) measure(moves []rules.Move) (Analysis, error) {
	const fewestHeats = 16
	values, losses := make([]stat.Mean, len(moves)), make([]stat.Mean, len(moves))
	deals := min(max(200/len(moves), 1), firstHeat)
	for heat := 0; heat < fewestHeats || l.player.Work < l.effort && len(moves) > 1; heat++ {
		trials := l.trials(moves)
		if err := l.try(trials, deals); err != nil {
			return Analysis{}, err
		}
		for i, t := range trials {
			values[i].Add(t.total / float64(deals))
			losses[i].Add((trials[0].total - t.total) / float64(deals))
		}
	}
	a := Analysis{ForMatch: l.goal.mattered}
	for i, m := range moves {
		a.Moves = append(a.Moves, Rating{m, values[i].Value(), losses[i].Value(), losses[i].Noise()})
	}
	return a, nil
}

// openSolver returns a solver for a view that hides nothing: the one opponent
// holds every unseen tile.
func openSolver(ctx context.Context, v *rules.View) (exact.Solver, *goal, bool) {
	o := v.Options()
	if o.Players() != 2 || v.Boneyard() > 0 {
		return nil, nil, false
	}
	r := new(rules.Round)
	v.Fill(r, []rules.TileSet{v.Unseen(), v.Unseen()}, nil)
	s := styleOf(o.Game())
	g := &goal{seat: v.Seat(), stake: s.stake}
	if !s.line {
		return exact.NewTree(ctx, r, s.effort, g.worth), g, true
	}
	// On a line only the winner scores, so the best margin is also best for the match.
	if o.Highest() == 6 {
		s.effort = math.MaxInt // A whole deal takes a fraction of a second.
	}
	return exact.NewLine(ctx, r, s.effort), g, true
}
