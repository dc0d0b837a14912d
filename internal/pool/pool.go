// Package pool shares the processor's cores among everything in the process that
// thinks: bots, tips and reviews, at however many tables. Work is done in the order
// asked for, one decision at a time, so no table starves another.
package pool

import (
	"context"
	"runtime"

	"golang.org/x/sync/semaphore"
)

var (
	cores = semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))
	// At most a core's worth of background work for each core waits among the rest,
	// however many reviews there are.
	background = semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))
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

func within(ctx context.Context, limit *semaphore.Weighted, work func() error) error {
	if err := limit.Acquire(ctx, 1); err != nil {
		return err
	}
	defer limit.Release(1)
	return work()
}
