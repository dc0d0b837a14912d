package host

import (
	"context"
	"math"
	"sync"
	"time"

	"dominoes/internal/bot"
	"dominoes/rules"
)

// bots is what happens at a table by itself: the bots' moves and, where they play
// alone, turning tiles down again. They start out paused.
type bots struct {
	pace    time.Duration
	allowed int  // how many more things they may do
	hurried bool // until a person is needed again
	fault   error

	// The job under way, if stop is not nil.
	position Position
	stop     context.CancelFunc
	hurry    context.CancelFunc // cuts its pause short
	running  sync.WaitGroup
}

// Run lets the bots play, each move staying for a pace before the next. It is for
// the owner.
type Run struct {
	owners
	Pace time.Duration
}

func (r Run) apply(h *Host, _ *Client) error {
	h.bots.pace, h.bots.allowed = r.Pace, math.MaxInt
	return nil
}

// Step is like [Run], for one move only.
type Step Run

func (r Step) apply(h *Host, _ *Client) error {
	h.bots.pace, h.bots.allowed = r.Pace, 1
	return nil
}

// Pause makes the bots wait for [Run] or [Step]. It is for the owner.
type Pause struct{ owners }

func (Pause) apply(h *Host, _ *Client) error {
	h.bots.allowed = 0
	return nil
}

// Hurry has the bots play without pauses until a person is needed.
type Hurry struct{}

func (Hurry) apply(h *Host, _ *Client) error {
	if h.bots.hurried = true; h.bots.working() {
		h.bots.hurry()
	}
	return nil
}

func (b *bots) working() bool { return b.stop != nil }

// follow drops a job that a change has made stale, and starts any that is due.
func (b *bots) follow(h *Host) {
	phase := h.phase()
	due := phase == BotsTurn || phase == Showing && h.watched()
	b.hurried = b.hurried && due
	due = due && b.allowed > 0 && b.fault == nil && !h.closed
	if b.working() && (!due || b.position != h.position) {
		b.stop()
		b.stop = nil
	}
	switch {
	case !due, b.working():
	case phase == Showing:
		b.start(h, 2*b.pace, func(context.Context) func() { return h.goOn })
	default:
		b.think(h)
	}
}

// think starts a bot on its move.
func (b *bots) think(h *Host) {
	seat := h.record.Match.Turn()
	level, view, seed, pause := h.record.Seats[seat].Level, h.record.Match.View(seat), h.dice(), b.pace
	if first := view.Legal()[0]; !first.Lays() && first.Kind() != rules.KindDone {
		pause /= 2 // There is less to take in.
	}
	b.start(h, pause, func(ctx context.Context) func() {
		move, err := bot.Choose(ctx, level, view, seed)
		return func() {
			if b.fault = err; err == nil {
				b.fault = h.play(move, true)
			}
		}
	})
}

// start has decide work on a goroutine of its own, and does what it returns once a
// pause is over too.
func (b *bots) start(h *Host, pause time.Duration, decide func(context.Context) func()) {
	if b.hurried {
		pause = 0
	}
	ctx, stop := context.WithCancel(context.Background())
	paused, hurry := context.WithTimeout(ctx, pause)
	b.position, b.stop, b.hurry = h.position, stop, hurry
	b.running.Go(func() {
		do := decide(ctx)
		<-paused.Done()
		h.act(ctx, func() {
			b.allowed--
			do()
		})
	})
}

// dice returns the seed for a decision in this position. It is the same again
// after an undo or a resume.
func (h *Host) dice() uint64 {
	const golden = 0x9e3779b97f4a7c15 // spreads neighbouring seeds apart
	m := h.record.Match
	return (h.record.Seed+uint64(m.Table().Round()))*golden + uint64(m.MoveCount())
}
