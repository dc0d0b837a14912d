package bot

import (
	"slices"

	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/habit"
	"dominoes/rules"
)

// guess returns some deals that fit the view. It picks them from a larger pool,
// each in proportion to its [lookahead.credence]; so a deal may come twice.
func (l *lookahead) guess(deals int) ([]belief.Guess, error) {
	size := deals * max(l.pool, 1)
	for len(l.guesses) < size {
		l.guesses = append(l.guesses, nil)
	}
	pool := l.guesses[:size]
	for i := range pool {
		pool[i] = l.deal(pool[i])
	}
	if l.pool == 0 {
		return pool, nil
	}

	reach, total := make([]float64, size), 0.0
	for i, g := range pool {
		if err := l.ctx.Err(); err != nil {
			return nil, err
		}
		total += l.credence(g)
		reach[i] = total
	}
	// Evenly spaced picks repeat a deal no more often than they must.
	picked, offset := make([]belief.Guess, deals), l.random.Float64()
	for i := range picked {
		at, _ := slices.BinarySearch(reach, (float64(i)+offset)/float64(deals)*total)
		picked[i] = pool[min(at, size-1)]
	}
	return picked, nil
}

// Nobody is assumed to play in one way. Each of the others is taken to be either
// careful or casual, and even a careful player sometimes plays on a whim.
const (
	careful = 1.5 * habit.Unit
	casual  = 6.0 * habit.Unit
	whim    = 0.06
)

// credence returns how likely the others were to choose as they did, had the
// tiles been as guessed.
func (l *lookahead) credence(g belief.Guess) float64 {
	const telling = 40 // moves; older ones would cost more than they tell
	var chances [rules.MaxSeats][2]float64
	for seat := range chances {
		chances[seat] = [2]float64{1, 1}
	}
	r := &l.round
	l.dealer.FillDealt(r, g)
	l.player.Notes = habit.Notes{}
	l.player.Work += len(g) / 4
	for i, m := range l.past {
		if seat := r.Turn(); seat != l.view.Seat() && m.Lays() && i >= len(l.past)-telling {
			if l.legal = r.Moves(l.legal[:0]); len(l.legal) > 1 {
				appeal, chosen := l.player.Appeal(r, l.legal), slices.Index(l.legal, m)
				for kind, unit := range [...]float64{careful, casual} {
					l.odds = habit.Odds(appeal, unit, l.odds[:0])
					chances[seat][kind] *= float64((1-whim)*l.odds[chosen]) + whim/float64(len(l.legal))
				}
			}
		}
		l.player.Play(r, m)
	}
	credence := 1.0
	for _, chance := range chances[:l.view.Options().Players()] {
		credence *= chance[0] + chance[1]
	}
	return credence
}
