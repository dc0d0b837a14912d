package bot

import (
	"cmp"
	"slices"

	"dominoes/internal/bot/stat"
	"dominoes/rules"
)

const (
	mostCandidates = 12 // the moves that are played out, those that the habit prefers
	batchDeals     = 24 // the size of the first batch
	priorDeals     = 60 // how many deals a candidate's prior counts for
)

// shortlist returns candidates for the moves that the habit prefers, best first.
func (s *search) shortlist(moves []rules.Move) []*candidate {
	candidates := s.candidates(moves)
	rank(candidates)
	return candidates[:min(len(candidates), mostCandidates)]
}

// successiveHalving returns the best of some moves. It plays them out in growing
// batches and drops the worst after each, until one is left or the effort is spent.
// Rather than by exact halves, the list shrinks with the square of the effort left,
// and loses at once any move that is clearly beaten.
func (s *search) successiveHalving(moves []rules.Move) (rules.Move, error) {
	candidates := s.shortlist(moves)
	entered := len(candidates)
	for deals := batchDeals; len(candidates) > 1 && deals > 0; {
		before := s.player.Work
		if err := s.playOut(candidates, deals); err != nil {
			return rules.Move{}, err
		}
		rank(candidates)
		left := max(s.effort-s.player.Work, 0)
		keep := min(2+entered*left/s.effort*left/s.effort, len(candidates))
		candidates = candidates[:1+len(slices.DeleteFunc(candidates[1:keep], func(c *candidate) bool { return s.beaten(c, candidates[0]) }))]

		affordable := deals * left / (s.player.Work - before)
		deals = min(max(len(candidates[0].values)/2, batchDeals), affordable)
	}
	return candidates[0].move, nil
}

// estimate returns a candidate's mean value, shrunk towards its prior while the deals
// are few.
func (c *candidate) estimate() float64 {
	return (c.total + float64(priorDeals*c.prior)) / float64(len(c.values)+priorDeals)
}

// rank sorts candidates, the highest estimate first.
func rank(candidates []*candidate) {
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(b.estimate(), a.estimate()) })
}

// beaten reports whether a candidate has no real chance of being much better than
// the leader.
func (s *search) beaten(c, leader *candidate) bool {
	const (
		fewest         = 4 * batchDeals // deals; fewer could miss a rare disaster
		standardErrors = 2.5
	)
	if len(c.values) < fewest {
		return false
	}
	var gap stat.Mean
	for i, value := range c.values {
		gap.Add(leader.values[i] - value)
	}
	return float64(standardErrors*gap.StdErr()) < leader.estimate()-c.estimate()+s.unitMargin/10
}
