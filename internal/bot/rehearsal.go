package bot

import (
	"context"
	"iter"

	"dominoes/internal/bot/exact"
	"dominoes/rules"
)

// A Rehearsal plays a position out as the expert does, for someone who wants to see what
// happens and not only who gains. It is for games with hands, and for one goroutine.
type Rehearsal struct{ s *search }

// A Line is the rest of a round. It yields the round before each move, and that move.
// Once it ends, the round that it yielded is the finished one.
type Line = iter.Seq2[*rules.Round, rules.Move]

// Rehearse begins a rehearsal. Its deals had no part in what [Analyse] gives for the seed.
func Rehearse(ctx context.Context, v *rules.View, seed uint64) Rehearsal {
	const rehearsing purpose = 0xff
	return Rehearsal{expertSearch(ctx, v, randomFor(v, seed, rehearsing))}
}

// Deals makes a batch of guesses at the hidden tiles, and calls try while each is in
// place. Batches are independent, but the deals of one are not.
func (r Rehearsal) Deals(count int, try func()) error {
	s := r.s
	samples, err := s.sampleDeals(count)
	for i := 0; i < len(samples) && err == nil; i++ {
		s.load(samples[i])
		try()
		err = s.ctx.Err()
	}
	return err
}

// ByHabit makes a move on the deal that is in place, and plays on by habit.
func (r Rehearsal) ByHabit(first rules.Move) Line {
	return func(yield func(*rules.Round, rules.Move) bool) {
		s := r.s
		s.round, s.player.Clues = s.present, s.clues
		for m := first; yield(&s.round, m); m = s.player.Favourite(&s.round) {
			if s.player.Play(&s.round, m); s.round.Over() {
				return
			}
		}
	}
}

// Solved makes a move, and plays on with best play by both players. Its error is
// [exact.ErrTooDeep] unless nothing is hidden and the expert can see to the end.
func (r Rehearsal) Solved(first rules.Move) (Line, error) {
	s := r.s
	start, ok := openRound(s.view)
	if !ok {
		return nil, exact.ErrTooDeep
	}
	round, moves := *start, []rules.Move{first}
	for round.Apply(first); !round.Over(); round.Apply(moves[len(moves)-1]) {
		legal := round.Moves(nil)
		if len(legal) > 1 {
			solver := newSolver(s.ctx, &round, s.effort, &goal{seat: round.Turn(), stake: s.stake})
			var err error
			if legal[0], err = exact.Best(solver, legal); err != nil {
				return nil, err
			}
		}
		moves = append(moves, legal[0])
	}
	return func(yield func(*rules.Round, rules.Move) bool) {
		round := *start
		for i := 0; i < len(moves) && yield(&round, moves[i]); i++ {
			round.Apply(moves[i])
		}
	}, nil
}

// Worth returns what a finished round is worth to the viewer: its [Margin], and the
// [MatchStake].
func (r Rehearsal) Worth(t *rules.Table) float64 { return r.s.worth(t) }

// Spent returns the work done so far, as a share of the expert's on one decision.
func (r Rehearsal) Spent() float64 { return float64(r.s.player.Work) / float64(r.s.effort) }
