package coach

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"dominoes/internal/bot"
	"dominoes/internal/coach/choice"
	"dominoes/internal/coach/idea"
	"dominoes/internal/player"
	"dominoes/internal/pool"
	"dominoes/internal/record"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Scope says how much of a match to review. The zero Scope is all that may be
// shown to the players.
type Scope struct {
	Round  int          // counted from 1; 0 is every round
	Seats  []rules.Seat // those to grade; nil is all
	People bool         // leaves out what bots decided
	// OnShow has the seats to grade in an unfinished round, where a better move names
	// a tile that is still hidden.
	OnShow []rules.Seat
}

// A Decision is a move that was made when there was a choice.
type Decision struct {
	Round  int // counted from 1
	Moves  int // made in the round before this one
	Seat   rules.Seat
	Person bool // no bot made it
	Move   rules.Move

	Best rules.Move // no move until the decision is graded
	Verdict
}

// A Verdict is what the coach makes of a decision. It is plain data, to be stored.
type Verdict struct {
	Loss  float64 // against the best move, in points of the round's [bot.Margin]
	Noise float64 // the standard error of Loss
	Grade Grade
	// ForMatch says that the round could end the match, so that Loss weighs the
	// chance of winning it, on the scale of an ordinary round.
	ForMatch bool
	Stakes   bot.Stakes // of the round, by which losses at different tables are compared
	// Advice says of a fault what the move did, and then why the best is better.
	Advice string
	Ideas  []idea.Idea // that a fault missed
}

// IsFault reports whether the decision surely gave points away.
func (v Verdict) IsFault() bool { return v.Grade > Good }

// IsGraded reports whether the decision has its verdict.
func (d Decision) IsGraded() bool { return d.Best != rules.Move{} }

// A Reviewer grades decisions. The zero Reviewer is the expert, with no memory.
type Reviewer struct {
	Level  player.Level
	Memory Memory
	// Unhurried says that nobody is waiting, so that it works on one core, in
	// [pool.Spare] time.
	Unhurried bool
	// Progress, unless it is nil, is called before the first decision is graded and
	// after each, from any goroutine but one call at a time.
	Progress func(done, total int)
}

// Review grades each decision in a record from what its player knew at the time. It
// works on all cores, and its result depends neither on how many there are nor on what
// it remembers. The only error is that of ctx.
func (rv Reviewer) Review(ctx context.Context, r *record.Record, scope Scope) (Report, error) {
	decisions := rv.Recall(r, scope)
	if err := rv.complete(ctx, r, scope, decisions); err != nil {
		return Report{}, err
	}
	report := newReport(r, scope, decisions)
	var err error
	if report.Hindsight, err = rv.lookBack(ctx, r, scope); err != nil {
		return Report{}, err
	}
	return report, nil
}

// Recall returns the decisions in scope at once, graded as far as they are remembered.
func (rv Reviewer) Recall(r *record.Record, scope Scope) (decisions []Decision) {
	for c := range choices(r, scope) {
		best, verdict, known := rv.memory().Recall(c.key, rv.level())
		if i := slices.IndexFunc(c.legal, func(m rules.Move) bool { return known && m.String() == best }); i >= 0 {
			c.Best, c.Verdict = c.legal[i], verdict
		}
		decisions = append(decisions, c.Decision)
	}
	return decisions
}

func (rv Reviewer) level() player.Level { return cmp.Or(rv.Level, player.Expert) }

// complete grades those of the decisions in scope that have no verdict.
func (rv Reviewer) complete(ctx context.Context, r *record.Record, scope Scope, decisions []Decision) error {
	var mu sync.Mutex
	done := len(slices.DeleteFunc(slices.Clone(decisions), func(d Decision) bool { return !d.IsGraded() }))
	advance := func(by int) {
		mu.Lock()
		defer mu.Unlock()
		if done += by; rv.Progress != nil {
			rv.Progress(done, len(decisions))
		}
	}
	if advance(0); done == len(decisions) {
		return nil
	}

	group, working := errgroup.WithContext(ctx)
	if group.SetLimit(runtime.GOMAXPROCS(0)); rv.Unhurried {
		group.SetLimit(1)
	}
	stakes := map[int]func() bot.Stakes{} // by round
	next := 0
	for c := range choices(r, scope) { // again, so as not to hold every view at once
		if working.Err() != nil {
			break
		}
		d := &decisions[next]
		if next++; d.IsGraded() {
			continue
		}
		view := c.at.View(d.Seat)
		if stakes[d.Round] == nil {
			stakes[d.Round] = sync.OnceValue(func() bot.Stakes { return bot.StakesOf(view) })
		}
		stakes, cast := stakes[d.Round], words.SpeakingTo(d.Seat, words.Cast{Names: r.Names()})
		group.Go(func() error {
			err := rv.work(working, func(ctx context.Context) error { return grade(ctx, rv.level(), view, stakes(), cast, d) })
			if err != nil {
				return err
			}
			d.Stakes = stakes()
			rv.memory().Note(c.key, rv.level(), d.Best.String(), d.Verdict)
			advance(1)
			return nil
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

func (rv Reviewer) work(ctx context.Context, do func(context.Context) error) error {
	if rv.Unhurried {
		return pool.Spare(ctx, do)
	}
	return pool.Background(ctx, func() error { return do(ctx) })
}

// A turn is an ungraded decision, in its place in a match.
type turn struct {
	Decision
	key   Key
	legal []rules.Move
	at    record.Position // just before it, until the next turn is yielded
}

// choices yields each decision in scope.
func choices(r *record.Record, scope Scope) iter.Seq[turn] {
	return func(yield func(turn) bool) {
		key, log, rounds, playing := firstKey(r), r.Match.Log(), r.Moves(), unfinishedRound(r)
		round, begun := 0, 0
		for m := range record.Moments(r) {
			moves := m.MoveCount()
			if moves == 0 {
				round, begun = m.Table().Round(), begun+1
			}
			if r.Notes != nil { // They have no boneyard to say what was drawn.
				seat := m.Table().Turn()
				key = key.then(fmt.Sprint(round, seat, m.View(seat).Hand(seat)))
			} else if moves == 0 {
				deal := log[begun-1].Deal
				key = key.then(fmt.Sprintf("%d %d %d %d", round, deal.Hands, deal.Boneyard, deal.Lead))
			}
			if moves == len(rounds[begun-1]) {
				continue
			}
			d := Decision{Round: round, Moves: moves, Seat: m.Table().Turn(), Move: rounds[begun-1][moves]}
			d.Person, key = r.LevelAt(d.Seat, round, moves) == player.None, key.then(d.Move.String())
			if !scope.has(d) || round == playing && !slices.Contains(scope.OnShow, d.Seat) {
				continue
			}
			if view := m.View(d.Seat); hasChoice(view) && !yield(turn{d, key, view.Legal(), m}) {
				return
			}
		}
	}
}

// hasChoice reports whether a view's seat has moves that come to different things.
func hasChoice(v *rules.View) bool { return len(v.Legal()) > 1 && choice.Of(v).Len() > 1 }

// HasDecision reports whether there is any decision in a scope of a record.
func HasDecision(r *record.Record, scope Scope) bool {
	for range choices(r, scope) {
		return true
	}
	return false
}

// Everything returns the scope of every decision in a record, hidden tiles or not.
func Everything(r *record.Record) Scope {
	return Scope{OnShow: slices.Collect(r.Match.Options().Seats())}
}

// Shown returns the scope of all in a record that may be shown to its players, when
// some seats' hands are on show. Whoever wrote notes has seen every hand in them.
func Shown(r *record.Record, onShow []rules.Seat) Scope {
	if r.Notes != nil {
		return Everything(r)
	}
	return Scope{OnShow: onShow}
}

func (s Scope) has(d Decision) bool {
	return s.covers(d.Round) && (s.Seats == nil || slices.Contains(s.Seats, d.Seat)) && (d.Person || !s.People)
}

func (s Scope) covers(round int) bool { return s.Round == 0 || s.Round == round }

// unfinishedRound returns the round that is still being played, or 0. The round of
// some notes counts as one, since its hands are never shown and its result is not whole.
func unfinishedRound(r *record.Record) int {
	if r.Match.Status() != rules.Playing && r.Notes == nil {
		return 0
	}
	return r.Now().Table().Round()
}
