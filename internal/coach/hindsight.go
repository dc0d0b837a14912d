package coach

import (
	"context"
	"errors"
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/bot/exact"
	"dominoes/internal/record"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Hindsight is what a side could have made of a finished round with all hands open. Nobody
// knew that at the time, so it has no part in any grade. It is plain data, to be stored.
type Hindsight struct {
	Round int
	Seat  rules.Seat // the side's first
	// Made is the side's margin, and Sure the one that it could have made sure of from the
	// deal, whatever the others did.
	Made, Sure float64
	Slip       Slip // the costliest; its Cost is 0 if there was none
}

// A Slip is a move after which its side could make sure of less.
type Slip struct {
	Moves        int // made before it
	Seat         rules.Seat
	Move, Better string // in words
	Cost         float64
}

// lookBack returns the hindsight of each side on each finished round in scope, where the
// solver knows the rules. A scope of only some decisions has none.
func (rv Reviewer) lookBack(ctx context.Context, r *record.Record, scope Scope) (all []Hindsight, err error) {
	if scope.Seats != nil || scope.People || r.Notes != nil || !exact.HandsKnows(r.Match.Options()) {
		return nil, nil
	}
	for i, key := range roundKeys(r) {
		round := r.Match.FirstRound() + i
		if !scope.covers(round) {
			continue
		}
		sides, known := rv.memory().RecallRound(key)
		if !known {
			err := rv.work(ctx, func(ctx context.Context) (err error) {
				sides, err = solveRound(ctx, r, round)
				return err
			})
			if err != nil && !errors.Is(err, exact.ErrUnknownRules) && !errors.Is(err, exact.ErrTooDeep) {
				return nil, err
			}
			rv.memory().NoteRound(key, sides)
		}
		all = append(all, sides...)
	}
	return all, nil
}

func solveRound(ctx context.Context, r *record.Record, round int) (sides []Hindsight, err error) {
	o, cast := r.Match.Options(), words.SpeakingTo(rules.NoSeat, words.Cast{Names: r.Names()})
	for seat := range o.Seats() {
		if slices.ContainsFunc(sides, func(h Hindsight) bool { return o.Allied(h.Seat, seat) }) {
			continue
		}
		h, now := Hindsight{Round: round, Seat: seat}, r.Match.Rewind(round, 0).Round()
		if h.Sure, err = sureOf(ctx, now, seat); err != nil {
			return nil, err
		}
		for made, move := range r.Moves()[round-r.Match.FirstRound()] {
			if legal := now.Moves(nil); o.Allied(now.Turn(), seat) && len(legal) > 1 {
				better, cost, err := costOf(ctx, now, legal, move)
				if err != nil {
					return nil, err
				}
				if cost > h.Slip.Cost {
					h.Slip = Slip{made, now.Turn(), cast.Move(move), cast.Move(better), cost}
				}
			}
			now.Apply(move)
		}
		h.Made = bot.Margin(&now.Table, seat)
		sides = append(sides, h)
	}
	return sides, nil
}

func sureOf(ctx context.Context, r *rules.Round, seat rules.Seat) (float64, error) {
	solver, err := exact.NewHands(ctx, r, seat)
	if err != nil {
		return 0, err
	}
	return solver.Worth()
}

// costOf returns the best of some legal moves with all hands open, and how much less one
// of them makes sure of.
func costOf(ctx context.Context, r *rules.Round, legal []rules.Move, made rules.Move) (best rules.Move, cost float64, err error) {
	solver, err := exact.NewHands(ctx, r, r.Turn())
	if err != nil {
		return best, 0, err
	}
	values := make([]float64, len(legal))
	for i, m := range legal {
		if values[i], err = solver.Value(m); err != nil {
			return best, 0, err
		}
	}
	most := slices.Max(values)
	return legal[slices.Index(values, most)], most - values[slices.Index(legal, made)], nil
}
