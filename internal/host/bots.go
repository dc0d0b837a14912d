package host

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"
	"time"

	"dominoes/internal/engine"
	"dominoes/internal/player"
	"dominoes/rules"
)

// How long a shared table waits for people to read.
const (
	pairStays   = 4 * time.Second  // two tiles of a grid
	resultStays = 30 * time.Second // a round's result, once the first reader has gone on
)

// bots is what happens at a table by itself: the bots' moves, and whatever has been
// waited for long enough. They start out paused, unless the table is shared.
type bots struct {
	pace    time.Duration
	allowed int  // how many more things they may do
	hurried bool // until a person is needed again
	fault   error
	engines *engine.Table

	job      job // the one under way, if any
	stop     context.CancelFunc
	hurry    context.CancelFunc // cuts its pause short
	deadline time.Time          // of a job that moves for a person
	running  sync.WaitGroup
	leaving  sync.WaitGroup // once the host has closed
}

// A job is something that is due at a position.
type job struct {
	kind jobKind
	at   Position
}

type jobKind uint8

const (
	noJob jobKind = iota
	botsTurn
	standIn    // for someone who is away
	outOfTime  // for someone who is slow
	turnDown   // two tiles of a grid
	dealAnyway // without the last readers of a result
)

// Run lets the bots play, each move staying for a pace before the next. It is for
// the owner.
type Run struct {
	owners
	Pace time.Duration
}

func (r Run) apply(h *Host, _ *Client) error {
	return h.bots.allow(h, math.MaxInt, r.Pace)
}

// Step is like [Run], for one move only.
type Step Run

func (r Step) apply(h *Host, _ *Client) error {
	return h.bots.allow(h, 1, r.Pace)
}

// Pause makes the bots wait for [Run] or [Step]. It is for the owner.
type Pause struct{ owners }

func (Pause) apply(h *Host, _ *Client) error {
	return h.bots.allow(h, 0, h.bots.pace)
}

// allow sets what the bots may do. At a shared table they never stop.
func (b *bots) allow(h *Host, things int, pace time.Duration) error {
	b.pace = pace
	if h.company != nil {
		return errNoChange
	}
	b.allowed = things
	return nil
}

// Hurry has the bots play without pauses until a person is needed.
type Hurry struct{}

func (Hurry) apply(h *Host, from *Client) error {
	if len(from.held()) == 0 && !from.owner {
		return ErrNotYourSeat
	}
	if b := &h.bots; b.job.kind == botsTurn || h.watched() && b.working() {
		b.hurried = true
		b.hurry()
	}
	return errNoChange
}

func (b *bots) working() bool { return b.job.kind != noJob }

// due returns what is to happen by itself, and after how long.
func (b *bots) due(h *Host) (jobKind, time.Duration) {
	phase, co, turn := h.phase(), h.company, h.record.Match.Turn()
	switch read, _ := h.clients.wished(wish{toGoOn, h.position}); {
	case b.allowed == 0, b.fault != nil, h.closed, co != nil && len(h.clients) == 0:
	case phase == BotsTurn:
		return botsTurn, b.pace
	case phase == Showing && h.watched():
		return turnDown, 2 * b.pace
	case co == nil:
	case phase == Showing:
		return turnDown, pairStays
	case phase == RoundOver && read:
		return dealAnyway, resultStays
	case phase != PersonsTurn || !slices.ContainsFunc(player.People(h.record.Seats), h.clients.hold):
		// A match does not play itself out while all of its people are away.
	case co.StandIn > 0 && !h.clients.hold(turn):
		wait := max(time.Until(co.left[turn].Add(co.StandIn)), b.pace)
		return standIn, min(wait, cmp.Or(co.Clock, wait))
	case co.Clock > 0:
		return outOfTime, co.Clock
	}
	return noJob, 0
}

// follow drops a job that a change has made stale, and starts any that is due.
func (b *bots) follow(h *Host) {
	kind, pause := b.due(h)
	b.hurried = b.hurried && (h.phase() == BotsTurn || h.phase() == Showing && h.watched())
	if b.job == (job{kind, h.position}) {
		return
	}
	if b.working() {
		b.stop()
	}
	b.job, b.deadline = job{kind, h.position}, time.Time{}
	switch kind {
	case botsTurn:
		b.think(h, h.record.Seats[h.record.Match.Turn()].Level, pause)
	case standIn, outOfTime:
		b.deadline = time.Now().Add(pause)
		b.think(h, player.Medium, pause)
	case turnDown, dealAnyway:
		b.start(h, pause, func(context.Context) func() { return h.goOn })
	}
}

// think starts a bot on the next move.
func (b *bots) think(h *Host, level player.Level, pause time.Duration) {
	seat := h.record.Match.Turn()
	view, seed := h.record.Match.View(seat), h.dice()
	legal := view.Legal()
	if b.job.kind == botsTurn && !legal[0].Lays() && legal[0].Kind() != rules.KindDone {
		pause /= 2 // There is less to take in.
	}
	b.start(h, pause, func(ctx context.Context) func() {
		move, err := b.choose(ctx, level, view, seed)
		return func() {
			if b.fault = err; err != nil {
				return
			}
			if sitter := h.record.Seats[seat]; sitter.IsPerson() {
				h.company.announce("A bot moved for " + sitter.Name + ".")
				h.consent = nil
				if len(legal) > 1 {
					h.record.StandIn(seat, level)
				}
			}
			b.fault = h.play(move, true)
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
	b.stop, b.hurry = stop, hurry
	b.running.Go(func() {
		do := decide(ctx)
		<-paused.Done()
		h.act(ctx, func() {
			b.allowed--
			do()
		})
	})
}

// dice returns the seed for a decision in this position. In a match with a seed it
// is the same again after an undo or a resume.
func (h *Host) dice() uint64 {
	const golden = 0x9e3779b97f4a7c15 // spreads neighbouring seeds apart
	m := h.record.Match
	return (h.seed()+uint64(m.Table().Round()))*golden + uint64(m.MoveCount())
}
