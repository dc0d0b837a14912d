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
	// Swing is for the review of one round. It has each seat's skill at the start, and after
	// each move.
	Swing     [][]float64
	Hindsight []Hindsight // by round, and then by side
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
			for seat := range o.Seats() {
				report.Players[seat].Skill += skillShare(o, d, seat)
			}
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
	if scope.Round > 0 || len(report.Totals) <= 2 {
		round := cmp.Or(scope.Round, report.FirstRound)
		report.Swing = swing(o, decisions, round, len(r.Moves()[round-report.FirstRound]))
	}
	return report
}

// skillShare returns what a decision does to a seat's skill. Its loss comes off its own
// side's, and is shared among the others, as the margins of all sides add up to nothing.
func skillShare(o *rules.Options, d Decision, seat rules.Seat) float64 {
	switch {
	case o.Allied(seat, d.Seat):
		return -d.Loss
	case o.Teams():
		return d.Loss
	default:
		return d.Loss / float64(o.Players()-1)
	}
}

// swing adds up each seat's skill through a round of so many moves.
func swing(o *rules.Options, decisions []Decision, round, moves int) [][]float64 {
	skills := [][]float64{make([]float64, o.Players())}
	for made := range moves {
		now := slices.Clone(skills[made])
		if i := slices.IndexFunc(decisions, func(d Decision) bool { return d.Round == round && d.Moves == made }); i >= 0 {
			for seat := range o.Seats() {
				now[seat] += skillShare(o, decisions[i], seat)
			}
		}
		skills = append(skills, now)
	}
	return skills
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
