package pool_test

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"dominoes/internal/pool"
)

// toil does spare work until ctx ends, and counts a step every millisecond.
func toil(ctx context.Context, steps *atomic.Int64) error {
	return pool.Spare(ctx, func(ctx context.Context) error {
		for ctx.Err() == nil {
			steps.Add(1)
			time.Sleep(time.Millisecond)
		}
		return ctx.Err()
	})
}

func TestSpareWorkHoldsNoMoveUpAndStandsStillForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool.OwnLimits(t)
		ctx, stop := context.WithCancel(t.Context())
		var steps atomic.Int64
		var tables sync.WaitGroup
		for range 10 * runtime.GOMAXPROCS(0) {
			tables.Go(func() {
				if err := toil(ctx, &steps); !errors.Is(err, context.Canceled) {
					t.Errorf("stopped work ends with %v", err)
				}
			})
		}
		time.Sleep(time.Second)
		synctest.Wait()
		before, asked := steps.Load(), time.Now()
		if most := int64(1001 * max(runtime.GOMAXPROCS(0)/2, 1)); before == 0 || before > most {
			t.Errorf("half of the cores take up to %d steps, not %d", most, before)
		}

		// A busy server: a move every 50 ms.
		for range 20 {
			_ = pool.Do(ctx, func() error { time.Sleep(10 * time.Millisecond); return nil })
			time.Sleep(40 * time.Millisecond)
		}
		if took := time.Since(asked); took != time.Second || steps.Load() != before {
			t.Errorf("the moves took %v, and %d steps were taken among them", took, steps.Load()-before)
		}
		for range 20 { // And one of people alone, whose moves need no thought.
			pool.Stir()
			time.Sleep(50 * time.Millisecond)
		}
		if steps.Load() != before {
			t.Errorf("%d steps were taken among people's moves", steps.Load()-before)
		}
		if time.Sleep(time.Second); steps.Load() == before {
			t.Error("the work does not go on afterwards")
		}

		_ = pool.Do(ctx, func() error { // It can be stopped while it stands still.
			time.Sleep(time.Second)
			stop()
			tables.Wait()
			return nil
		})
	})
}
