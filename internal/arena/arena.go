// Package arena measures bots against each other. Every deal is played once for
// each rotation of the seats, so that its luck cancels.
package arena

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/rules"
)

// A Contest is a number of deals between the same bots.
type Contest struct {
	Options *rules.Options
	Players []player.Level // one for each seat
	Deals   int
	Seed    uint64
}

// An outcome is how each player did on one deal, over all its rotations.
type outcome struct {
	deal          int
	first, margin []float64
}

// Run plays the contest on every core, and calls progress with the number of
// deals done. The result does not depend on the number of cores. If ctx ends
// first, Run returns its error and the result that a shorter contest would have.
func (c Contest) Run(ctx context.Context, progress func(deals int)) (Result, error) {
	var taken atomic.Int64
	outcomes := make(chan outcome)
	workers, ctx := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() error {
			for deal := int(taken.Add(1)) - 1; deal < c.Deals; deal = int(taken.Add(1)) - 1 {
				o, err := c.play(ctx, deal)
				if err != nil {
					return err
				}
				outcomes <- o
			}
			return nil
		})
	}
	go func() {
		_ = workers.Wait() // The error is collected below.
		close(outcomes)
	}()

	// Deals are counted in order, or a contest cut short would favour quick ones.
	result, pending := newResult(c.Players), map[int]outcome{}
	for o := range outcomes {
		pending[o.deal] = o
		for next, ok := pending[result.Deals]; ok; next, ok = pending[result.Deals] {
			delete(pending, next.deal)
			result.add(next, c.rotations())
			progress(result.Deals)
		}
	}
	return result, workers.Wait()
}

// rotations returns how many times a deal is played. Partners move together.
func (c Contest) rotations() int {
	if c.Options.Teams() {
		return 2
	}
	return len(c.Players)
}

// play plays one deal in every rotation.
func (c Contest) play(ctx context.Context, deal int) (outcome, error) {
	// Bots' seeds stay with the seats, so that two rotations differ only where
	// two levels do. That narrows the intervals.
	source := rand.NewPCG(c.Seed, uint64(deal))
	tiles := rules.NewMatch(c.Options).NextDeal(source.Uint64())
	seeds := make([]uint64, len(c.Players))
	for seat := range seeds {
		seeds[seat] = source.Uint64()
	}

	players, rotations := len(c.Players), c.rotations()
	o := outcome{deal, make([]float64, players), make([]float64, players)}
	for rotation := range rotations {
		playerAt := func(seat rules.Seat) int { return (int(seat) + rotation) % players }
		m := rules.NewMatch(c.Options)
		_, err := m.Start(tiles)
		for err == nil && m.Status() == rules.Playing {
			var move rules.Move
			seat := m.Turn()
			if move, err = bot.Choose(ctx, c.Players[playerAt(seat)], m.View(seat), seeds[seat]); err == nil {
				_, err = m.Play(move)
			}
		}
		if err != nil {
			return outcome{}, err
		}
		for seat := range c.Options.Seats() {
			o.first[playerAt(seat)] += bot.FirstPlace(m.Table(), seat) / float64(rotations)
			o.margin[playerAt(seat)] += bot.Margin(m.Table(), seat) / float64(rotations)
		}
	}
	return o, nil
}
