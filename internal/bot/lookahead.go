package bot

import (
	"context"
	"math/rand/v2"

	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/habit"
	"dominoes/rules"
)

// A lookahead values moves by guessing at the hidden tiles and playing the round
// out by habit. Every move is tried on the same deals, so that their luck cancels.
type lookahead struct {
	style
	ctx    context.Context
	view   *rules.View
	goal   goal
	worth  func(*rules.Table) float64 // of a finished round
	random *rand.Rand
	dealer *belief.Dealer
	deal   func(belief.Guess) belief.Guess // the dealer's Guess, or a sifter's
	player *habit.Player
	notes  habit.Notes  // as they stand now
	past   []rules.Move // the round so far

	dealt, round rules.Round
	legal        []rules.Move
	odds         []float64
	guesses      []belief.Guess
}

func newLookahead(ctx context.Context, v *rules.View, s style, b *belief.Belief, h *habit.Habit, random *rand.Rand) *lookahead {
	l := &lookahead{
		style: s, ctx: ctx, view: v, goal: goal{seat: v.Seat(), stake: s.stake},
		random: random, dealer: b.Dealer(random), past: b.Moves(), player: h.Player(), legal: make([]rules.Move, 0, 256),
	}
	l.worth, l.deal = l.goal.worth, l.dealer.Guess
	return l
}

// recall takes in the round's moves so far, which shape the habits of all seats.
func (l *lookahead) recall() {
	l.dealer.FillDealt(&l.round, l.dealer.Guess(nil))
	for _, m := range l.past {
		l.player.Play(&l.round, m)
	}
	l.notes = l.player.Notes
}

// A trial is a move, and how it did on each deal so far.
type trial struct {
	move   rules.Move
	hunch  float64 // what habit makes of it, in points
	worths []float64
	total  float64
}

// trials returns an empty trial of each move.
func (l *lookahead) trials(moves []rules.Move) []*trial {
	l.dealer.Fill(&l.dealt, l.dealer.Guess(nil))
	l.player.Notes = l.notes
	trials := make([]*trial, len(moves))
	for i, appeal := range l.player.Appeal(&l.dealt, moves) {
		trials[i] = &trial{move: moves[i], hunch: l.point * float64(appeal) / habit.Unit}
	}
	return trials
}

// try plays every trial out on some more deals.
func (l *lookahead) try(trials []*trial, deals int) error {
	guesses, err := l.guess(deals)
	for i := 0; i < len(guesses) && err == nil; i++ {
		l.dealer.Restack(guesses[i])
		l.dealer.Fill(&l.dealt, guesses[i])
		l.player.Work += len(guesses[i]) / 4
		for _, t := range trials {
			l.round, l.player.Notes = l.dealt, l.notes
			l.player.Play(&l.round, t.move)
			l.player.Finish(&l.round)
			worth := l.worth(&l.round.Table)
			t.worths, t.total = append(t.worths, worth), t.total+worth
		}
		err = l.ctx.Err()
	}
	return err
}
