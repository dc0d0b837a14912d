package bot

import (
	"context"
	"math/rand/v2"

	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/habit"
	"dominoes/rules"
)

// A search values moves by determinization: it deals the hidden tiles in ways that fit
// the view, and plays the round out by habit on each deal. Every move is tried on the
// same deals (common random numbers), so that their luck cancels.
type search struct {
	tuning
	ctx    context.Context
	view   *rules.View
	goal   goal
	worth  func(*rules.Table) float64 // of a finished round
	random *rand.Rand
	dealer *belief.Dealer
	deal   func(belief.Deal) belief.Deal // the dealer's, or its Metropolis sampler's
	try    func([]*candidate, int) error // [search.playOut], unless the master shares that out
	player *habit.Player
	clues  habit.Clues  // as they stand now
	past   []rules.Step // the round so far

	present rules.Round // the position, on one deal
	round   rules.Round // a copy to play on
	legal   []rules.Move
	chances []float64
	samples []belief.Deal
}

func newSearch(ctx context.Context, v *rules.View, tuned tuning, b *belief.Belief, h *habit.Habit, random *rand.Rand) *search {
	s := &search{
		tuning: tuned, ctx: ctx, view: v, goal: goal{seat: v.Seat(), stake: tuned.stake},
		random: random, dealer: b.Dealer(random), past: v.Steps(), player: h.Player(), legal: make([]rules.Move, 0, 256),
	}
	s.worth, s.deal, s.try = s.goal.worth, s.dealer.Deal, s.playOut
	return s
}

// readClues takes in the round's moves so far, which shape the play of every seat.
func (s *search) readClues() {
	s.dealer.FillDealt(&s.round, s.dealer.Deal(nil))
	for _, step := range s.past {
		s.player.Play(&s.round, step.Move)
	}
	s.clues = s.player.Clues
}

// A candidate is a move, and how it did on each deal so far.
type candidate struct {
	move   rules.Move
	prior  float64 // the habit's preference for it, in points
	values []float64
	total  float64
}

func (c *candidate) add(value float64) { c.values, c.total = append(c.values, value), c.total+value }

// load makes a deal the present position.
func (s *search) load(deal belief.Deal) {
	s.dealer.ShuffleBoneyard(deal)
	s.dealer.Fill(&s.present, deal)
	s.player.Work += len(deal) / 4
}

// candidates returns a candidate for each move, with no deals yet.
func (s *search) candidates(moves []rules.Move) []*candidate {
	s.dealer.Fill(&s.present, s.dealer.Deal(nil))
	s.player.Clues = s.clues
	candidates := make([]*candidate, len(moves))
	for i, preference := range s.player.Preferences(&s.present, moves) {
		candidates[i] = &candidate{move: moves[i], prior: s.unitMargin * float64(preference) / habit.Unit}
	}
	return candidates
}

// playOut plays every candidate out on some more deals.
func (s *search) playOut(candidates []*candidate, deals int) error {
	samples, err := s.sampleDeals(deals)
	for i := 0; i < len(samples) && err == nil; i++ {
		s.load(samples[i])
		for _, c := range candidates {
			s.round, s.player.Clues = s.present, s.clues
			s.player.Play(&s.round, c.move)
			s.player.PlayOut(&s.round)
			c.add(s.worth(&s.round.Table))
		}
		err = s.ctx.Err()
	}
	return err
}
