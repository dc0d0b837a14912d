package bot

import (
	"context"
	"math/rand/v2"

	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/habit"
	"dominoes/rules"
)

// medium has the expert's habits, plays out a few deals, and remembers only the last
// turn or two of each player.
func medium(ctx context.Context, v *rules.View, moves []rules.Move, random *rand.Rand) (rules.Move, error) {
	const deals = 16
	o := v.Options()
	tuned := tuningOf(v)
	tuned.oversample = 0
	s := newSearch(ctx, v, tuned, belief.Recent(v, 3*o.Players()), habit.For(o), random)
	candidates := s.shortlist(moves)
	err := s.playOut(candidates, deals)
	rank(candidates)
	return candidates[0].move, err
}

// easy notices only a few of its moves, and takes the one that looks best at
// once. It remembers nothing, and looks ahead only to see the match won or lost.
func easy(ctx context.Context, v *rules.View, moves []rules.Move, random *rand.Rand) (rules.Move, error) {
	const deals, noticed = 8, 3
	o := v.Options()
	if stake := tuningOf(v).stake; stake > 0 {
		s := newSearch(ctx, v, tuning{stake: stake}, belief.Recent(v, 0), habit.Untrained(o), random)
		s.worth = s.goal.matchBonus
		candidates := s.candidates(moves)
		if err := s.playOut(candidates, deals); err != nil {
			return rules.Move{}, err
		}
		rank(candidates)
		moves = moves[:0]
		for _, c := range candidates {
			if c.total == candidates[0].total {
				moves = append(moves, c.move)
			}
		}
	}
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return greediest(&v.Table, moves[:min(len(moves), noticed)], random), nil
}
