// Package arena measures bots against each other. Every deal is played once for
// each rotation of the seats, so that its luck cancels.
package arena

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"dominoes/internal/bot"
	"dominoes/internal/engine"
	"dominoes/internal/player"
	"dominoes/rules"
)

// A Contest is a number of deals between the same bots.
type Contest struct {
	Options *rules.Options
	Players []player.Level // one for each seat
	Engines player.Engines // of those that are not built in
	Deals   int
	Length  Length
	Seed    uint64

	// A contest can be played in parts. Skip is how many of its deals to leave out, from the
	// first. Played, if it is set, is told how each player did on each of the rest, in order.
	Skip   int
	Played func(first, margin []float64)
}

// A Length is how far a deal is played.
type Length uint8

// The lengths.
const (
	FirstRound Length = iota
	WholeMatch        // in which each later round has the same tiles in every rotation too
)

// An outcome is how each player did on one deal, over all its rotations.
type outcome struct {
	deal, rounds, matches int
	first, margin         []float64
}

// Run plays the contest on every core, and calls progress with the number of
// deals done. The result does not depend on the number of cores. If ctx ends
// first, Run returns its error and the result that a shorter contest would have.
func (c Contest) Run(ctx context.Context, progress func(deals int)) (Result, error) {
	engines := engine.NewTable(c.Engines)
	defer engines.Close()
	var taken atomic.Int64
	taken.Store(int64(c.Skip))
	outcomes := make(chan outcome)
	workers, ctx := errgroup.WithContext(ctx)
	for range c.workers() {
		workers.Go(func() error {
			for deal := int(taken.Add(1)) - 1; deal < c.Deals; deal = int(taken.Add(1)) - 1 {
				o, err := c.play(ctx, engines, deal)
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
		pending[o.deal-c.Skip] = o
		for next, ok := pending[result.Deals]; ok; next, ok = pending[result.Deals] {
			delete(pending, result.Deals)
			if c.Played != nil {
				c.Played(next.first, next.margin)
			}
			result.add(next)
			progress(result.Deals)
		}
	}
	return result, workers.Wait()
}

// workers returns how many deals are played at once. An engine may remember what it has
// been asked, so it meets them one by one.
func (c Contest) workers() int {
	if slices.ContainsFunc(c.Players, player.Level.IsEngine) {
		return 1
	}
	return runtime.GOMAXPROCS(0)
}

// rotations returns how many times a deal is played. Partners move together.
func (c Contest) rotations() int {
	if c.Options.Teams() {
		return 2
	}
	return len(c.Players)
}

// play plays one deal in every rotation.
func (c Contest) play(ctx context.Context, engines *engine.Table, deal int) (outcome, error) {
	// Bots' seeds stay with the seats, so that two rotations differ only where
	// two levels do. That narrows the intervals.
	source := rand.NewPCG(c.Seed, uint64(deal))
	s := sitting{Contest: c, engines: engines, tiles: source.Uint64()}
	for range c.Players {
		s.seeds = append(s.seeds, source.Uint64())
	}

	rotations := c.rotations()
	o := outcome{deal: deal, first: make([]float64, len(c.Players)), margin: make([]float64, len(c.Players))}
	for s.rotation = range rotations {
		m := rules.NewMatch(c.Options)
		for more := true; more; more = c.Length == WholeMatch && m.Status() != rules.MatchOver {
			if err := s.playRound(ctx, m); err != nil {
				return outcome{}, err
			}
			o.rounds++
			for seat := range c.Options.Seats() {
				o.margin[s.playerAt(seat)] += bot.Margin(m.Table(), seat) / float64(rotations)
			}
		}
		if c.Length == WholeMatch {
			o.matches++
		}
		for seat := range c.Options.Seats() {
			o.first[s.playerAt(seat)] += bot.FirstPlace(m.Table(), seat) / float64(rotations)
		}
	}
	return o, nil
}

// A sitting is one rotation of one deal.
type sitting struct {
	Contest
	engines  *engine.Table
	tiles    uint64   // the seed of the deal
	seeds    []uint64 // the bots', by seat
	rotation int
}

func (s sitting) playerAt(seat rules.Seat) int { return (int(seat) + s.rotation) % len(s.Players) }

func (s sitting) playRound(ctx context.Context, m *rules.Match) error {
	_, err := m.Start(m.NextDeal(s.tiles))
	for err == nil && m.Status() == rules.Playing {
		var move rules.Move
		if move, err = s.choose(ctx, m.View(m.Turn())); err == nil {
			_, err = m.Play(move)
		}
	}
	return err
}

func (s sitting) choose(ctx context.Context, v *rules.View) (rules.Move, error) {
	place := s.playerAt(v.Seat())
	if level := s.Players[place]; level.IsEngine() {
		return s.engines.Choose(ctx, engine.Player{Place: place, Level: level}, v)
	}
	return bot.Choose(ctx, s.Players[place], v, s.seeds[v.Seat()])
}
