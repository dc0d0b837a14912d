package outcome

import (
	"context"
	"errors"
	"math"

	"dominoes/internal/bot"
	"dominoes/internal/bot/exact"
	"dominoes/internal/bot/stat"
	"dominoes/rules"
)

const (
	batchDeals    = 12
	fewestBatches = 12
	// A comparison ends early once it has some batches and its lead is so many standard errors.
	enoughBatches = 30
	enoughStdErrs = 12
	// sureStdErrs is how many standard errors a difference must exceed to be spoken of.
	sureStdErrs = 2
)

// A Comparison is how two moves turned out on the same deals. Its claims are about the
// first, against the second.
type Comparison struct {
	Lead  float64 // of the first move, in points
	Noise float64 // the standard error of Lead
	// Solved says that nothing is hidden, and each move was followed by best play.
	Solved bool

	watcher
	moves [2]rules.Move
	deals []pair
	// accounts are what Lead is the sum of, that which most favours the first move first.
	accounts []balance
}

// A pair is how each of the two moves did on one deal.
type pair [2]ending

// A measure is a figure that a play-out gives.
type measure func(*ending) float64

// Compare plays out two legal moves of a game with hands. Its only error is that of ctx.
func Compare(ctx context.Context, v *rules.View, seed uint64, first, second rules.Move) (*Comparison, error) {
	c := &Comparison{watcher: newWatcher(ctx, v, seed), moves: [2]rules.Move{first, second}}
	if err := c.solve(); !errors.Is(err, exact.ErrTooDeep) {
		return c, err
	}
	var lead stat.Mean
	for batch := 0; batch < fewestBatches || c.Spent() < comparingEffort*effortFor(c.opts); batch++ {
		sum := 0.0
		err := c.Deals(batchDeals, func() {
			p := pair{c.watch(c.ByHabit(first)), c.watch(c.ByHabit(second))}
			c.deals, sum = append(c.deals, p), sum+p[0].worth-p[1].worth
		})
		if err != nil {
			return nil, err
		}
		lead.Add(sum / batchDeals)
		if batch+1 >= enoughBatches && math.Abs(lead.Value()) >= enoughStdErrs*lead.StdErr() {
			break
		}
	}
	c.Lead, c.Noise, c.accounts = lead.Value(), lead.StdErr(), c.settle()
	return c, nil
}

func newWatcher(ctx context.Context, v *rules.View, seed uint64) watcher {
	return watcher{Rehearsal: bot.Rehearse(ctx, v, seed), me: v.Seat(), opts: v.Options(), legal: make([]rules.Move, 0, 256)}
}

func (c *Comparison) solve() error {
	var p pair
	for i, m := range c.moves {
		line, err := c.Rehearsal.Solved(m)
		if err != nil {
			return err
		}
		p[i] = c.watch(line)
	}
	c.Solved, c.deals, c.Lead = true, []pair{p}, p[0].worth-p[1].worth
	c.accounts = c.settle()
	return nil
}

// means returns a measure's mean after each move.
func means(deals []pair, m measure) (mean [2]float64) {
	for i := range deals {
		mean[0], mean[1] = mean[0]+m(&deals[i][0]), mean[1]+m(&deals[i][1])
	}
	return [2]float64{mean[0] / float64(len(deals)), mean[1] / float64(len(deals))}
}

// gap returns how much higher a measure is after the first move.
func gap(deals []pair, m measure) float64 {
	mean := means(deals, m)
	return mean[0] - mean[1]
}

// isSure reports whether a difference that is worked out from deals is beyond the noise.
func (c *Comparison) isSure(difference func([]pair) float64) bool {
	if c.Solved {
		return difference(c.deals) != 0
	}
	var mean stat.Mean
	batches := len(c.deals) / batchDeals
	for i := range fewestBatches {
		mean.Add(difference(c.deals[i*batches/fewestBatches*batchDeals : (i+1)*batches/fewestBatches*batchDeals]))
	}
	return math.Abs(difference(c.deals)) > sureStdErrs*mean.StdErr()
}

func chanceOf(happened func(*ending) bool) measure {
	return func(e *ending) float64 {
		if happened(e) {
			return 1
		}
		return 0
	}
}
