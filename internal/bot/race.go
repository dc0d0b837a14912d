package bot

import (
	"cmp"
	"slices"

	"dominoes/internal/bot/stat"
	"dominoes/rules"
)

const (
	field      = 12 // the most moves that enter a race
	firstHeat  = 24 // deals
	hunchDeals = 60 // how many deals a hunch counts for
)

// race returns the best of some moves. It tries them in heats, and drops those
// that fall behind, until one is left or the effort is spent.
func (l *lookahead) race(moves []rules.Move) (rules.Move, error) {
	trials := l.trials(moves)
	rank(trials)
	trials = trials[:min(len(trials), field)]
	entered := len(trials)
	for deals := firstHeat; len(trials) > 1 && deals > 0; {
		before := l.player.Work
		if err := l.try(trials, deals); err != nil {
			return rules.Move{}, err
		}
		rank(trials)
		left := max(l.effort-l.player.Work, 0)
		keep := min(2+entered*left/l.effort*left/l.effort, len(trials))
		trials = trials[:1+len(slices.DeleteFunc(trials[1:keep], func(t *trial) bool { return l.beaten(t, trials[0]) }))]

		affordable := deals * left / (l.player.Work - before)
		deals = min(max(len(trials[0].worths)/2, firstHeat), affordable)
	}
	return trials[0].move, nil
}

// promise returns a trial's mean worth, drawn towards its hunch while the deals
// are few.
func (t *trial) promise() float64 {
	return (t.total + float64(hunchDeals*t.hunch)) / float64(len(t.worths)+hunchDeals)
}

// rank sorts trials, the most promising first.
func rank(trials []*trial) {
	slices.SortStableFunc(trials, func(a, b *trial) int { return cmp.Compare(b.promise(), a.promise()) })
}

// beaten reports whether a trial has no real chance of being much better than
// the leader.
func (l *lookahead) beaten(t, leader *trial) bool {
	const (
		fewest = 4 * firstHeat // deals; fewer could miss a rare disaster
		doubt  = 2.5           // standard errors
	)
	if len(t.worths) < fewest {
		return false
	}
	var gap stat.Mean
	for i, worth := range t.worths {
		gap.Add(leader.worths[i] - worth)
	}
	return float64(doubt*gap.Noise()) < leader.promise()-t.promise()+l.point/10
}
