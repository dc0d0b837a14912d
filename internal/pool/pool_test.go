package pool_test

import (
	"runtime"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"dominoes/internal/pool"
)

func TestAMoveWaitsForOneDecisionOfAnyNumberOfReviews(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool.OwnLimits(t)
		const decisions = 100
		start := time.Now()
		think := func() error { time.Sleep(time.Second); return nil }
		var reviews sync.WaitGroup
		for range decisions * runtime.GOMAXPROCS(0) {
			reviews.Go(func() { _ = pool.Background(t.Context(), think) })
		}
		synctest.Wait()
		if err := pool.Do(t.Context(), func() error { return nil }); err != nil || time.Since(start) > time.Second {
			t.Errorf("the move waited %v (%v)", time.Since(start), err)
		}
		if reviews.Wait(); time.Since(start) != decisions*time.Second {
			t.Errorf("the reviews took %v, as if there were more cores or fewer", time.Since(start))
		}
	})
}
