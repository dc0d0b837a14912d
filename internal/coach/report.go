package coach

import (
	"cmp"
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/record"
	"dominoes/rules"
)

// A Report is the review of a round or a match.
type Report struct {
	Options   *rules.Options
	Decisions []Decision // in the order of play
	Players   []Player   // by seat
	// Totals has each seat's total at the start of the match and after each
	// finished round, up to the last that was reviewed.
	Totals [][]int
	// HiddenRound is an unfinished round in which some decisions were left out to keep
	// its tiles hidden, or 0.
	HiddenRound int
	FirstRound  int // the number of the record's
	// Only has the seats that were graded, if some were not. Skill and luck, which compare
	// everyone's decisions, are then unknown.
	Only []rules.Seat
}

// A Player is how one seat did.
type Player struct {
	Decisions int
	Grades    [Blunder + 1]int // how many decisions got each
	Loss      float64          // given away in all of them

	// Margin is the points gained on the opponents in the finished rounds. It is
	// the sum of Skill, which is what they gave away less what this side did, and
	// Luck, which is all that the decisions do not explain.
	Margin, Skill, Luck float64
}

// LossPerDecision returns the mean of the points that the player gave away.
func (p Player) LossPerDecision() float64 { return p.Loss / float64(max(p.Decisions, 1)) }

func newReport(r *record.Record, scope Scope, decisions []Decision) Report {
	o := r.Match.Options()
	report := Report{
		Options: o, Decisions: decisions, Players: make([]Player, o.Players()), Totals: [][]int{r.Match.StartingScores()},
	}
	if report.FirstRound, report.Only = r.Match.FirstRound(), scope.Seats; report.Only == nil && r.Notes != nil {
		report.Only = r.Notes.Known()
	}
	playing := unfinishedRound(r)
	if scope.covers(playing) && len(scope.OnShow) < o.Players() {
		report.HiddenRound = playing
	}
	for _, d := range decisions {
		p := &report.Players[d.Seat]
		p.Decisions++
		p.Grades[d.Grade]++
		p.Loss += d.Loss
		if d.Round != playing {
			report.chargeLoss(d)
		}
	}
	for m := range r.Positions() {
		table := m.Table()
		if !table.Over() || scope.Round > 0 && table.Round() > scope.Round {
			continue
		}
		var totals []int
		for seat := range o.Seats() {
			totals = append(totals, table.Total(seat))
			if scope.covers(table.Round()) {
				report.Players[seat].Margin += bot.Margin(table, seat)
			}
		}
		report.Totals = append(report.Totals, totals)
	}
	for i := range report.Players {
		p := &report.Players[i]
		p.Luck = p.Margin - p.Skill
	}
	return report
}

// chargeLoss takes a decision's loss from its side's skill, and shares it among the
// other sides, as the margins of all sides add up to nothing.
func (r Report) chargeLoss(d Decision) {
	o := r.Options
	otherSides := o.Players() - 1
	if o.Teams() {
		otherSides = 1
	}
	for seat := range o.Seats() {
		if o.Allied(seat, d.Seat) {
			r.Players[seat].Skill -= d.Loss
		} else {
			r.Players[seat].Skill += d.Loss / float64(otherSides)
		}
	}
}

// Faults returns the decisions that surely gave points away, the costliest first.
// People's come before bots', as only people learn from them.
func (r Report) Faults() []Decision {
	faults := slices.DeleteFunc(slices.Clone(r.Decisions), func(d Decision) bool { return !d.IsFault() })
	slices.SortStableFunc(faults, func(a, b Decision) int {
		switch {
		case a.Person == b.Person:
			return cmp.Compare(b.Loss, a.Loss)
		case a.Person:
			return -1
		default:
			return 1
		}
	})
	return faults
}
