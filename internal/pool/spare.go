package pool

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"
)

// lull is how long the pool must have had no work before there is time to spare. A
// server that has moves more often than that has none.
const lull = 100 * time.Millisecond

var (
	// Half of the cores are left for drawing screens, which the pool does not see. Nobody
	// queues here: that would stop a synctest bubble's clock, on which the work ahead waits.
	spare = make(limit, max(runtime.GOMAXPROCS(0)/2, 1))

	unfinished atomic.Int64  // calls of Do
	changes    atomic.Uint64 // in unfinished, and calls of Stir
	calmAt     atomic.Uint64 // changes, as they were through the last lull
)

// occupy counts a call of [Do] until done is called.
func occupy() (done func()) {
	unfinished.Add(1)
	changes.Add(1)
	return func() {
		unfinished.Add(-1)
		changes.Add(1)
	}
}

// Stir says that there is work which the pool does not see, such as drawing a move. Spare
// work stands still for it as for any other.
func Stir() { changes.Add(1) }

// Spare does work that nobody is waiting for, and holds no other work up. The work must
// ask its context for Err often, as a search does: that is where it stands still while
// the pool has anything else to do.
func Spare(ctx context.Context, work func(context.Context) error) error {
	const longestWait = 2 * time.Second // keeps hundreds of waiting tables cheap
	for wait := lull; !spare.tryEnter(); wait = min(2*wait, longestWait) {
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
	defer spare.leave()
	patient := yielding{ctx}
	if err := patient.Err(); err != nil {
		return err
	}
	return work(patient)
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err()
}

// yielding is a context whose Err waits for a lull.
type yielding struct{ context.Context }

func (y yielding) Err() error {
	for seen := changes.Load(); seen != calmAt.Load(); seen = changes.Load() {
		if err := sleep(y.Context, lull); err != nil {
			return err
		}
		if unfinished.Load() == 0 && changes.Load() == seen {
			calmAt.Store(seen)
		}
	}
	return y.Context.Err()
}
