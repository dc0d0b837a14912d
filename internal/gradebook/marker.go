package gradebook

import (
	"context"
	"sync"

	"dominoes/internal/coach"
	"dominoes/internal/player"
	"dominoes/internal/pool"
	"dominoes/internal/record"
	"dominoes/rules"
)

// A Page is a match as it stands, and how it is to be graded.
type Page struct {
	Record *record.Record // a copy, which nothing changes
	Save   string
	Book   *Book
	Levels []player.Level // the coaches of those who are at the table
}

// A Marker grades a table's decisions as they are made, in [pool.Spare] time, so that
// its review is ready when it is asked for. The zero Marker is idle.
type Marker struct {
	mu      sync.Mutex
	behind  bool               // the table has changed since it was last looked at
	stop    context.CancelFunc // nil while it is idle
	stopped bool
	running sync.WaitGroup
}

// Nudge tells the marker that the table has changed, and returns at once. When there is
// time, it calls look from another goroutine.
func (m *Marker) Nudge(look func() Page) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.behind = true; m.stop != nil || m.stopped {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	m.stop = stop
	m.running.Go(func() {
		defer stop()
		for m.takeTurn() {
			var page Page
			if pool.Spare(ctx, func(context.Context) error { page = look(); return nil }) == nil {
				page.mark(ctx)
			}
		}
	})
}

// takeTurn reports whether there is more to do, and if not leaves the marker idle.
func (m *Marker) takeTurn() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	more := m.behind && !m.stopped
	if m.behind = false; !more {
		m.stop = nil
	}
	return more
}

// Stop ends the work for good, and returns at once.
func (m *Marker) Stop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stopped = true; m.stop != nil {
		m.stop()
	}
}

// Wait returns when the marker has caught up, or has stopped.
func (m *Marker) Wait() { m.running.Wait() }

// mark grades a page: first what its [Sheet] needs, and then all that a review does.
func (p Page) mark(ctx context.Context) {
	p.Book.moveTo(p.Save)
	all := coach.Everything(p.Record)
	ours := all
	ours.People = true
	// They fail only when the marker is stopped.
	reviewer := coach.Reviewer{Memory: p.Book, Unhurried: true}
	_, _ = reviewer.Review(ctx, p.Record, ours)
	for _, reviewer.Level = range p.Levels {
		_, _ = reviewer.Review(ctx, p.Record, all)
	}
	if p.Record.Match.Status() != rules.Playing {
		p.Keep()
	}
}

// Keep writes to disk what has been graded of a page. A marker does so between rounds.
func (p Page) Keep() {
	p.Book.moveTo(p.Save)
	p.Book.keep(p.Record)
}
