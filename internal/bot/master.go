package bot

import (
	"context"
	"math/rand/v2"

	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/habit"
	"dominoes/internal/pool"
	"dominoes/rules"
)

// masterEffort is the master's work on a decision, in percent of the expert's.
const masterEffort = 400

// masterSearch returns a search with the master's habit, which hands its deals out to two
// halves. They share nothing, so the result is the same whether they run side by side or in
// turn.
func masterSearch(ctx context.Context, v *rules.View, random *rand.Rand, percent int) *search {
	tuned, known, outlook := tuningOf(v), belief.New(v), outlookOf(v)
	tuned.effort, tuned.batch = tuned.effort*percent/100, max(tuned.batch*percent/100, 2)
	tuned.caution, tuned.fineness = 2.2, 3 // With so much effort, the last of it would go on moves that hardly differ.
	start := func(random *rand.Rand) *search {
		return informedSearch(ctx, v, tuned, known, habit.Refined(v.Options()), random)
	}
	whole := start(random)
	var halves [2]*half
	for i := range halves {
		h := &half{reader: newReader(start(rand.New(rand.NewPCG(random.Uint64(), random.Uint64())))), outlook: outlook.clone()}
		h.whim = rand.New(&h.whims)
		halves[i] = h
	}
	whole.try = func(candidates []*candidate, deals int) error {
		err := pool.Both(ctx,
			func(ctx context.Context) error { return halves[0].playOut(ctx, candidates, deals-deals/2) },
			func(ctx context.Context) error { return halves[1].playOut(ctx, candidates, deals/2) })
		if err != nil {
			return err
		}
		for _, h := range halves {
			for i, worth := range h.worths {
				candidates[i%len(candidates)].add(worth)
			}
			whole.player.Work, h.player.Work = whole.player.Work+h.player.Work, 0
			whole.goal.sawMatchEnd = whole.goal.sawMatchEnd || h.outlook.sawMatchEnd && tuned.stake > 0
		}
		return nil
	}
	return whole
}

// A half is the part of the master's search that one core does.
type half struct {
	*reader
	outlook *outlook
	worths  []float64 // from the last batch: for each deal, that of each candidate

	// A casual player's choice among equals. It starts alike for each candidate on a deal.
	whims rand.PCG
	whim  *rand.Rand
}

// playOut plays every candidate out on some more deals.
func (h *half) playOut(ctx context.Context, candidates []*candidate, deals int) error {
	h.worths = h.worths[:0]
	guesses, err := h.guess(ctx, deals)
	for i := 0; i < len(guesses) && err == nil; i++ {
		h.load(guesses[i].deal)
		seed := h.random.Uint64()
		for _, c := range candidates {
			h.whims.Seed(seed, 0)
			h.worths = append(h.worths, h.outlook.worth(h.finish(c.move, &guesses[i])))
		}
		err = ctx.Err()
	}
	return err
}

// finish makes a move, and plays the round out: a careful seat by the habit, and a casual
// one by laying what scores or sheds most.
func (h *half) finish(m rules.Move, g *guess) *rules.Table {
	r := &h.round
	*r, h.player.Clues = h.present, h.clues
	for h.player.Play(r, m); !r.Over(); h.player.Play(r, m) {
		if g.casual[r.Turn()] {
			h.legal = r.Moves(h.legal[:0])
			h.player.Work += len(h.legal) / 4 // Such moves are quickly scored.
			m = greediest(&r.Table, h.legal, h.whim)
		} else {
			m = h.player.Favourite(r)
		}
	}
	return &r.Table
}

// master chooses as the expert does, by its own search, and then thinks of its partner.
func master(ctx context.Context, v *rules.View, moves []rules.Move, random *rand.Rand, percent int) (rules.Move, error) {
	if best, solved, err := solve(ctx, v, moves); solved {
		return best, err
	}
	s := masterSearch(ctx, v, random, percent)
	candidates := s.shortlist(moves)
	best, err := s.successiveHalving(candidates)
	if err != nil {
		return rules.Move{}, err
	}
	return s.mostSupportive(candidates, best)
}
