package outcome

import (
	"cmp"
	"context"
	"math"
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/bot/stat"
	"dominoes/rules"
)

// Rate plays some legal moves out on the same deals, and rates each against the first.
// That one stays first, and no loss is negative. With a [Compare], it takes about as long
// as the expert does to choose. Its only error is that of ctx.
func Rate(ctx context.Context, v *rules.View, seed uint64, moves []rules.Move) (bot.Analysis, error) {
	const fewestBatches, playOutsInBatch = 6, 24
	r := bot.Rehearse(ctx, v, ^seed) // A comparison has other deals.
	var a bot.Analysis
	var best stat.Mean
	losses, sums := make([]stat.Mean, len(moves)), make([]float64, len(moves))
	deals := max(playOutsInBatch/len(moves), 1)
	for batch := 0; batch < fewestBatches || len(moves) > 1 && r.Spent() < ratingEffort*effortFor(v.Options()); batch++ {
		clear(sums)
		err := r.Deals(deals, func() {
			for i, m := range moves {
				var end *rules.Round
				for end = range r.ByHabit(m) {
					continue
				}
				worth := r.Worth(&end.Table)
				sums[i], a.ForMatch = sums[i]+worth, a.ForMatch || worth != bot.Margin(&end.Table, v.Seat())
			}
		})
		if err != nil {
			return bot.Analysis{}, err
		}
		best.Add(sums[0] / float64(deals))
		for i, sum := range sums {
			losses[i].Add((sums[0] - sum) / float64(deals))
		}
	}
	// With a deal to a batch there are too few to trust a move's own noise, which may
	// even be 0 by chance, so it is at least that of the typical move.
	least := 0.0
	if deals == 1 {
		for _, loss := range losses {
			least = math.Hypot(least, loss.StdErr()/math.Sqrt(float64(len(moves))))
		}
	}
	a.Moves = []bot.Rating{{Move: moves[0], Value: best.Value()}}
	for i, m := range moves[1:] {
		loss := max(losses[1+i].Value(), 0)
		a.Moves = append(a.Moves, bot.Rating{Move: m, Value: best.Value() - loss, Loss: loss, Noise: max(losses[1+i].StdErr(), least)})
	}
	slices.SortStableFunc(a.Moves, func(x, y bot.Rating) int { return cmp.Compare(x.Loss, y.Loss) })
	return a, nil
}

// What a rating and a comparison may take, as shares of the expert's work on a decision.
const (
	ratingEffort    = 0.25
	comparingEffort = 0.55
)

// effortFor scales those shares to a table. A unit of work takes less time on a tower.
func effortFor(o *rules.Options) float64 {
	if o.Game().Shape() == rules.ShapeTower {
		return 2.2
	}
	return 1
}
