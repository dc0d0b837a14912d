package bot

import (
	"context"
	"math/rand/v2"

	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/habit"
	"dominoes/rules"
)

// medium has good habits, looks a little way ahead, and remembers only the last
// turn or two of each player.
func medium(ctx context.Context, v *rules.View, moves []rules.Move, random *rand.Rand) (rules.Move, error) {
	const deals = 16
	o := v.Options()
	s := styleOf(o.Game())
	s.pool = 0
	l := newLookahead(ctx, v, s, belief.Recent(v, 3*o.Players()), habit.For(o), random)
	trials := l.trials(moves)
	rank(trials)
	trials = trials[:min(len(trials), field)]
	err := l.try(trials, deals)
	rank(trials)
	return trials[0].move, err
}

// easy notices only a few of its moves, and takes the one that looks best at
// once. It remembers nothing, and looks ahead only to see the match won or lost.
func easy(ctx context.Context, v *rules.View, moves []rules.Move, random *rand.Rand) (rules.Move, error) {
	const deals, noticed = 8, 3
	o := v.Options()
	if stake := styleOf(o.Game()).stake; stake > 0 {
		l := newLookahead(ctx, v, style{stake: stake}, belief.Recent(v, 0), habit.Plain(o), random)
		l.worth = l.goal.prize
		trials := l.trials(moves)
		if err := l.try(trials, deals); err != nil {
			return rules.Move{}, err
		}
		rank(trials)
		moves = moves[:0]
		for _, t := range trials {
			if t.total == trials[0].total {
				moves = append(moves, t.move)
			}
		}
	}
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return greediest(&v.Table, moves[:min(len(moves), noticed)], random), nil
}
