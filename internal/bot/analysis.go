package bot

import (
	"cmp"
	"context"
	"slices"

	"dominoes/internal/player"
	"dominoes/rules"
)

// An Analysis is the expert's or the master's valuation of a position.
type Analysis struct {
	Moves []Rating // every legal move, best first
	// Exact says that the values are the margins that best play by everyone gives.
	Exact bool
	// ForMatch says that the round may end the match, so that the values include
	// a large stake on winning it. An Exact analysis never does.
	ForMatch bool
}

// A Rating is what a move is worth, in points of the round's [Margin].
type Rating struct {
	Move  rules.Move
	Value float64
	Loss  float64 // against the best move
	Noise float64 // the standard error of Loss
}

// Analyse rates every legal move. The first is the one that [Choose] gives the
// [player.Expert] with the same seed, and no Loss is negative. Losses are measured on
// deals that had no part in that choice, so it does not inflate them.
func Analyse(ctx context.Context, v *rules.View, seed uint64) (Analysis, error) {
	return AnalyseAs(ctx, player.Expert, v, seed)
}

// AnalyseAs is [Analyse] by [player.Expert] or [player.Master]. The master's values are
// chances of winning the match, on a scale that makes them near the margin when all are level.
func AnalyseAs(ctx context.Context, level player.Level, v *rules.View, seed uint64) (Analysis, error) {
	best, err := Choose(ctx, level, v, seed)
	if err != nil {
		return Analysis{}, err
	}
	others := slices.DeleteFunc(v.Legal(), func(m rules.Move) bool { return m == best })
	a, err := rate(ctx, level, v, seed, append([]rules.Move{best}, others...))
	if err != nil {
		return Analysis{}, err
	}
	for i, r := range a.Moves {
		if r.Loss < 0 {
			a.Moves[i].Value, a.Moves[i].Loss = a.Moves[0].Value, 0
		}
	}
	slices.SortStableFunc(a.Moves, func(x, y Rating) int { return cmp.Compare(x.Loss, y.Loss) })
	return a, nil
}

// CompareAs rates two legal moves, in the order given, with all the effort of [player.Expert]
// or [player.Master]. The Loss of b is against a, and is negative if b did better.
func CompareAs(ctx context.Context, level player.Level, v *rules.View, seed uint64, a, b rules.Move) (Analysis, error) {
	if err := cmp.Or(ctx.Err(), v.Check(a), v.Check(b)); err != nil {
		return Analysis{}, err
	}
	return rate(ctx, level, v, seed, []rules.Move{a, b})
}

// rateExactly rates moves against the first of them, by a value that has no noise.
func rateExactly(moves []rules.Move, value func(rules.Move) (float64, error)) (Analysis, error) {
	var a Analysis
	for _, m := range moves {
		worth, err := value(m)
		if err != nil {
			return Analysis{}, err
		}
		a.Moves = append(a.Moves, Rating{Move: m, Value: worth})
	}
	for i, r := range a.Moves {
		a.Moves[i].Loss = a.Moves[0].Value - r.Value
	}
	return a, nil
}
