// Package pool shares the processor's cores among everything in the process that
// thinks: bots, tips and reviews, at however many tables. Work is done in the order
// asked for, one decision at a time, so no table starves another.
package pool

import (
	"context"
	"runtime"
)

var (
	cores = make(limit, runtime.GOMAXPROCS(0))
	// At most a core's worth of background work for each core waits among the rest,
	// however many reviews there are.
	background = make(limit, runtime.GOMAXPROCS(0))
)

// Do does one piece of work that someone is waiting for, when a core is free.
func Do(ctx context.Context, work func() error) error {
	defer occupy()()
	return within(ctx, cores, work)
}

// Background is like [Do] for one of many pieces of work, such as those of a review.
func Background(ctx context.Context, work func() error) error {
	return within(ctx, background, func() error { return Do(ctx, work) })
}

// A limit has a token for each piece of work under way, and queues the rest in order. It
// is one channel that is made at the start, so tests may share it between synctest bubbles.
type limit chan struct{}

func (l limit) tryEnter() bool {
	select {
	case l <- struct{}{}:
		return true
	default:
		return false
	}
}

func (l limit) leave() { <-l }

func within(ctx context.Context, l limit, work func() error) error {
	select {
	case l <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer l.leave()
	if err := ctx.Err(); err != nil {
		return err
	}
	return work()
}

// Both does two pieces of the work that its caller has a core for. It does them side by side
// if another core is idle and nothing waits for it, and otherwise in turn, so that it never
// adds to the work in progress beyond the cores. [Spare] work gets no second core.
func Both(ctx context.Context, first, second func(context.Context) error) error {
	if _, patient := ctx.(yielding); patient || !cores.tryEnter() {
		if err := first(ctx); err != nil {
			return err
		}
		return second(ctx)
	}
	beside, cancel := context.WithCancel(ctx)
	defer cancel()
	done := make(chan error)
	go func() {
		err := second(beside)
		cores.leave()
		done <- err
	}()
	if err := first(ctx); err != nil {
		cancel()
		<-done
		return err
	}
	return <-done
}
