package progress

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"dominoes/internal/coach/idea"
	"dominoes/rules"
)

// A Form is how one person has played one game, with partners or without.
type Form struct {
	Player   string
	Game     *rules.Game
	Partners bool
	Rounds   []Round // oldest first
}

// A Round is a person's decisions in one.
type Round struct {
	Date      time.Time // of its match
	Decisions int
	// Loss, which they gave away in all, and Typical, the margin of a round at that table,
	// are in points of the game's own scoring.
	Loss, Typical float64
	Converted     bool // the table had other points, as its review does
	Missed        []idea.Idea
	Assisted      bool // someone used tips or undo in the match
}

// Forms returns a person's form in a game: without partners and with them, as far as they
// have played so. A deal counts only the first time that they play it.
func (s Survey) Forms(name string, game *rules.Game) []Form {
	forms := []Form{{Player: name, Game: game}, {Player: name, Game: game, Partners: true}}
	seen := map[uint64]bool{}
	for i, e := range s.matches {
		if e.GameName != game.Name() {
			continue
		}
		form := &forms[0]
		if s.digests[i].Partners {
			form = &forms[1]
		}
		for _, p := range s.digests[i].Rounds {
			if p.Seat < len(e.Players) && strings.EqualFold(e.Players[p.Seat].Name, name) && !seen[p.Deal] {
				seen[p.Deal] = true
				form.Rounds = append(form.Rounds, Round{e.Began(), p.Decisions, p.Loss, p.Typical, p.Converted, p.Missed, len(e.Used) > 0})
			}
		}
	}
	return slices.DeleteFunc(forms, func(f Form) bool { return f.Rounds == nil })
}

// recentDecisions is how many decisions say how someone plays today.
const recentDecisions = 200

// Recent returns the form of the latest rounds alone.
func (f Form) Recent() Form {
	from := len(f.Rounds)
	for decisions := 0; from > 0 && decisions < recentDecisions; decisions += f.Rounds[from].Decisions {
		from--
	}
	f.Rounds = f.Rounds[from:]
	return f
}

// An Average is what was given away at a decision, over some rounds.
type Average struct {
	Decisions    int
	Loss, Within float64 // the mean, and half its 95% interval
	Typical      float64 // the margin of a round
	Date         time.Time
}

// Average returns the average over all of the form's rounds, with the date of the last.
func (f Form) Average() (a Average) {
	for _, r := range f.Rounds {
		a.Decisions, a.Date = a.Decisions+r.Decisions, r.Date
	}
	n, squares := float64(max(a.Decisions, 1)), 0.0
	for _, r := range f.Rounds {
		a.Loss, a.Typical = a.Loss+r.Loss/n, a.Typical+r.Typical*float64(r.Decisions)/n
	}
	for _, r := range f.Rounds { // A round's decisions hang together, so rounds are the sample.
		off := r.Loss - a.Loss*float64(r.Decisions)
		squares += off * off
	}
	a.Within = 1.96 * math.Sqrt(squares) / n
	return a
}

// fewestInStretch is the fewest decisions, on average, that make a point of a trend.
const fewestInStretch = 15

// Trend divides the rounds into at most so many stretches, of much the same number of
// decisions, and returns the average of each.
func (f Form) Trend(most int) (trend []Average) {
	all := f.Average().Decisions
	stretches, done, from := max(min(all/fewestInStretch, most), 1), 0, 0
	for i, r := range f.Rounds {
		before := done * stretches / all
		if done += r.Decisions; done*stretches/all > before {
			trend, from = append(trend, Form{Rounds: f.Rounds[from : i+1]}.Average()), i+1
		}
	}
	return trend
}

// A Miss is an idea, and in how many faults the better move had it.
type Miss struct {
	Idea  idea.Idea
	Times int
}

// Missed returns the ideas that were missed, the most often first.
func (f Form) Missed() []Miss {
	misses := map[idea.Idea]Miss{}
	for _, r := range f.Rounds {
		for _, missed := range r.Missed {
			misses[missed] = Miss{missed, misses[missed].Times + 1}
		}
	}
	return slices.SortedFunc(maps.Values(misses), func(a, b Miss) int { return cmp.Or(b.Times-a.Times, cmp.Compare(a.Idea, b.Idea)) })
}

// Assisted reports whether any of the rounds is from a match with tips or undo.
func (f Form) Assisted() bool {
	return slices.ContainsFunc(f.Rounds, func(r Round) bool { return r.Assisted })
}

// Converted reports whether any of the rounds was scored in other points than the game's own.
func (f Form) Converted() bool {
	return slices.ContainsFunc(f.Rounds, func(r Round) bool { return r.Converted })
}
