package bot

import (
	"cmp"
	"slices"

	"dominoes/internal/bot/stat"
	"dominoes/rules"
)

const (
	mostCandidates = 12 // the moves that are played out, those that the habit prefers
	batchDeals     = 24 // the size of the expert's first batch
	priorDeals     = 60 // how many deals a candidate's prior counts for
)

// shortlist returns candidates for the moves that the habit prefers, best first.
func (s *search) shortlist(moves []rules.Move) []*candidate {
	candidates := s.candidates(moves)
	rank(candidates)
	return candidates[:min(len(candidates), mostCandidates)]
}

// successiveHalving returns the best of some candidates. It plays them out in growing
// batches and drops the worst after each, until one is left or the effort is spent.
// Rather than by exact halves, the list shrinks with the square of the effort left,
// and loses at once any move that is clearly beaten.
func (s *search) successiveHalving(entrants []*candidate) (*candidate, error) {
	candidates, entered := slices.Clone(entrants), len(entrants)
	for deals := s.batch; len(candidates) > 1 && deals > 0; {
		before := s.player.Work
		if err := s.try(candidates, deals); err != nil {
			return nil, err
		}
		rank(candidates)
		left := max(s.effort-s.player.Work, 0)
		keep := min(2+entered*left/s.effort*left/s.effort, len(candidates))
		candidates = candidates[:1+len(slices.DeleteFunc(candidates[1:keep], func(c *candidate) bool { return s.beaten(c, candidates[0]) }))]

		affordable := deals * left / (s.player.Work - before)
		deals = min(max(len(candidates[0].values)/2, s.batch), affordable)
	}
	return candidates[0], nil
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
	const fewest = 4 * batchDeals // deals; fewer could miss a rare disaster
	if len(c.values) < fewest {
		return false
	}
	return float64(s.caution*c.behind(leader).StdErr()) < leader.estimate()-c.estimate()+s.unitMargin/s.fineness
}

// behind returns how far a candidate fell short of the leader, on the deals that it had.
func (c *candidate) behind(leader *candidate) (gap stat.Mean) {
	for i, value := range c.values {
		gap.Add(leader.values[i] - value)
	}
	return gap
}
