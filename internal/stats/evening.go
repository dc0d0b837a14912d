package stats

import (
	"cmp"
	"slices"
	"time"

	"dominoes/internal/store"
	"dominoes/internal/text"
)

// longestBreak is how long may pass between the ends of two matches of one evening.
const longestBreak = 5 * time.Hour

// An Evening is the matches, of any games, that some people have finished at one sitting.
type Evening struct {
	Matches int
	Players []Winnings // the most wins first
	Ended   time.Time  // when its last match did
}

// Winnings are what one player has won in an evening. A shared win is a win.
type Winnings struct {
	Name string
	Wins int
}

// EveningOf returns the evening that ends with a finished match, from a [store.Store.List].
// It has the earlier matches in which one of that match's people played, as far back
// as a long break. Its players are that match's, and whoever has won another.
func EveningOf(last store.Entry, entries []store.Entry) Evening {
	evening := Evening{Ended: last.Modified}
	people := map[string]bool{}
	for _, p := range last.Players {
		people[text.Fold(p.Name)] = p.Person
	}
	earlier := slices.DeleteFunc(distinct(entries), func(e store.Entry) bool {
		return !e.Finished() || e.Origin == last.Origin || e.Modified.After(last.Modified) ||
			!slices.ContainsFunc(e.Players, func(p store.Player) bool { return p.Person && people[text.Fold(p.Name)] })
	})
	slices.SortStableFunc(earlier, func(a, b store.Entry) int { return b.Modified.Compare(a.Modified) })
	evening.add(last)
	for _, e := range earlier {
		if last.Modified.Sub(e.Modified) > longestBreak {
			break
		}
		evening.add(e)
		last = e
	}
	slices.SortStableFunc(evening.Players, func(a, b Winnings) int { return cmp.Compare(b.Wins, a.Wins) })
	return evening
}

// add counts a match. They come latest first.
func (e *Evening) add(match store.Entry) {
	e.Matches++
	for _, p := range match.Players {
		i := slices.IndexFunc(e.Players, func(w Winnings) bool { return text.Fold(w.Name) == text.Fold(p.Name) })
		if i < 0 && (p.Won || e.Matches == 1) {
			i, e.Players = len(e.Players), append(e.Players, Winnings{Name: p.Name})
		}
		if p.Won {
			e.Players[i].Wins++
		}
	}
}
