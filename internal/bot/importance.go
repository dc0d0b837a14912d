package bot

import (
	"math/rand/v2"
	"slices"

	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/habit"
	"dominoes/rules"
)

// sampleDeals returns some deals that fit the view, by importance resampling: it picks
// them from a larger pool, with each one's [search.likelihood] as its importance
// weight. So a deal may come twice.
func (s *search) sampleDeals(deals int) ([]belief.Deal, error) {
	size := deals * max(s.oversample, 1)
	for len(s.samples) < size {
		s.samples = append(s.samples, nil)
	}
	pool := s.samples[:size]
	for i := range pool {
		pool[i] = s.deal(pool[i])
	}
	if s.oversample == 0 {
		return pool, nil
	}

	cumulative, total := make([]float64, size), 0.0
	for i, deal := range pool {
		if err := s.ctx.Err(); err != nil {
			return nil, err
		}
		total += s.likelihood(deal)
		cumulative[i] = total
	}
	return resample(pool, cumulative, deals, s.random), nil
}

// resample picks from a pool by its running total of weights. This is systematic
// resampling: evenly spaced picks repeat an item no more often than they must.
func resample[T any](pool []T, cumulative []float64, count int, random *rand.Rand) []T {
	picked, offset := make([]T, count), random.Float64()
	for i := range picked {
		at, _ := slices.BinarySearch(cumulative, (float64(i)+offset)/float64(count)*cumulative[len(cumulative)-1])
		picked[i] = pool[min(at, len(cumulative)-1)]
	}
	return picked
}

// recentMoves is how many of a round's moves are read. Older ones would cost more than they tell.
const recentMoves = 40

// Nobody is assumed to play in one way. Each of the others is taken to follow the
// habit at one of two softmax temperatures, and now and then to move at random.
const (
	carefulTemperature = 1.5 * habit.Unit
	casualTemperature  = 6.0 * habit.Unit
	randomMoveChance   = 0.06
)

// likelihood is in proportion to the chance that the others would have moved as they
// did, had the tiles been dealt so.
func (s *search) likelihood(deal belief.Deal) float64 {
	var bySeat [rules.MaxSeats][2]float64 // if careful, and if casual
	for seat := range bySeat {
		bySeat[seat] = [2]float64{1, 1}
	}
	r := &s.round
	s.dealer.FillDealt(r, deal)
	s.player.Clues = habit.Clues{}
	s.player.Work += len(deal) / 4
	for i, step := range s.past {
		if step.Seat != s.view.Seat() && step.Move.Lays() && i >= len(s.past)-recentMoves {
			if s.legal = r.Moves(s.legal[:0]); len(s.legal) > 1 {
				preferences, chosen := s.player.Preferences(r, s.legal), slices.Index(s.legal, step.Move)
				for kind, temperature := range [...]float64{carefulTemperature, casualTemperature} {
					s.chances = habit.Softmax(s.chances, preferences, temperature)
					bySeat[step.Seat][kind] *= float64((1-randomMoveChance)*s.chances[chosen]) + randomMoveChance/float64(len(s.legal))
				}
			}
		}
		s.player.Play(r, step.Move)
	}
	likelihood := 1.0
	for _, chance := range bySeat[:s.view.Options().Players()] {
		likelihood *= chance[0] + chance[1]
	}
	return likelihood
}
