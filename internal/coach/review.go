package coach

import (
	"context"
	"iter"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/pool"
	"dominoes/internal/record"
	"dominoes/rules"
)

// A Scope says how much of a match to review. The zero Scope is all that may be
// shown to the players.
type Scope struct {
	Round int // counted from 1; 0 is every round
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

	Best  rules.Move
	Loss  float64 // against Best, in points of the round's [bot.Margin]
	Noise float64 // the standard error of Loss
	Grade Grade
	// ForMatch says that the round could end the match, so that Loss weighs the
	// chance of winning it, on the scale of an ordinary round.
	ForMatch bool
	// Reasons say why Best is better than a move that is a fault.
	Reasons []Reason
}

// IsFault reports whether the decision surely gave points away.
func (d Decision) IsFault() bool { return d.Grade > Good }

// Review grades each decision in a record from what its player knew at the time.
// It works on all cores, and its result does not depend on how many there are.
//
// Unless it is nil, progress is called before the first decision and after each,
// from any goroutine but one call at a time. The only error is that of ctx.
func Review(ctx context.Context, r *record.Record, scope Scope, progress func(done, total int)) (Report, error) {
	decisions := ungradedDecisions(r, scope)
	var mu sync.Mutex
	done := 0
	advance := func(by int) {
		mu.Lock()
		defer mu.Unlock()
		if done += by; progress != nil {
			progress(done, len(decisions))
		}
	}
	advance(0)

	group, working := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	var stakes bot.Stakes // of the round being read
	next := 0
	for _, m := range eachDecision(r, scope) { // again, so as not to hold every view at once
		if working.Err() != nil {
			break
		}
		d, view := &decisions[next], m.View(m.Turn())
		if next == 0 || d.Round != decisions[next-1].Round {
			stakes = bot.StakesOf(view)
		}
		next++
		stakes := stakes
		group.Go(func() error {
			if err := pool.Background(working, func() error { return grade(working, view, stakes, d) }); err != nil {
				return err
			}
			advance(1)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return Report{}, err
	}
	if err := ctx.Err(); err != nil {
		return Report{}, err
	}
	return newReport(r, scope, decisions), nil
}

// ungradedDecisions returns the decisions in scope, ungraded.
func ungradedDecisions(r *record.Record, scope Scope) (decisions []Decision) {
	for d := range eachDecision(r, scope) {
		decisions = append(decisions, d)
	}
	return decisions
}

// eachDecision yields each decision in scope, ungraded, and the match just before it.
func eachDecision(r *record.Record, scope Scope) iter.Seq2[Decision, *rules.Match] {
	return func(yield func(Decision, *rules.Match) bool) {
		log := r.Match.Log()
		for m := range r.Positions() {
			round, moves := m.Table().Round(), m.MoveCount()
			if !scope.covers(round) || moves == len(log[round-1].Moves) || len(m.Legal()) < 2 {
				continue
			}
			seat := m.Turn()
			if round == unfinishedRound(r) && !slices.Contains(scope.OnShow, seat) {
				continue
			}
			d := Decision{Round: round, Moves: moves, Seat: seat, Move: log[round-1].Moves[moves]}
			d.Person = r.LevelAt(seat, round, moves) == player.None
			if !yield(d, m) {
				return
			}
		}
	}
}

func (s Scope) covers(round int) bool { return s.Round == 0 || s.Round == round }

// unfinishedRound returns the round that is still being played, or 0.
func unfinishedRound(r *record.Record) int {
	if r.Match.Status() != rules.Playing {
		return 0
	}
	return r.Match.Table().Round()
}
