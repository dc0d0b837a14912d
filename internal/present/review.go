package present

import (
	"fmt"
	"slices"

	"dominoes/internal/coach"
	"dominoes/internal/text/plot"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// CostliestFaults is how many faults a review dwells on, under [FaultsTitle].
const CostliestFaults = 3

// FaultsTitle heads a review's faults.
const FaultsTitle = "Costliest moments"

// A Review is the coach's report on a round or a match, in parts that a screen can
// arrange.
type Review struct {
	report  coach.Report
	cast    words.Cast
	subject rules.Seat // whose side the swing and the account are of
}

// NewReview returns the review of a report. It speaks of everyone by name.
func NewReview(report coach.Report, cast words.Cast) Review {
	r := Review{report: report, cast: words.SpeakingTo(rules.NoSeat, cast)}
	if i := slices.IndexFunc(report.Decisions, func(d coach.Decision) bool { return d.Person }); i >= 0 {
		r.subject = report.Decisions[i].Seat
	} else if report.Only != nil {
		r.subject = report.Only[0]
	}
	return r
}

// For returns the review as it is for one of its seats. It is otherwise for the first
// person who had a choice.
func (r Review) For(seat rules.Seat) Review {
	r.subject = seat
	return r
}

// Lines gives the whole review in ASCII: the chart, the players, and then the
// faults, the costliest with advice.
func (r Review) Lines() []styled.Line {
	const chartHeight = 11
	lines := []styled.Line{linef("%s: %s graded", gameAndGoal(r.report.Options), words.Count(len(r.report.Decisions), "decision"))}
	lines = append(lines, r.Notes()...)
	section := func(title string, body []styled.Line) {
		if len(body) > 0 {
			lines = slices.Concat(lines, []styled.Line{nil, styled.Text(styled.Title, title)}, body)
		}
	}
	var costliest, others []styled.Line
	for i, d := range r.report.Faults() {
		fault := styled.Text(styled.Normal, r.Fault(d))
		if i >= CostliestFaults {
			others = append(others, fault)
			continue
		}
		costliest = append(costliest, fault)
		for _, row := range styled.Wrap(styled.Text(styled.Good, r.Counsel(d)), textWidth) {
			costliest = append(costliest, append(linef("  "), row...))
		}
		for _, lesson := range Lessons(d.Ideas) {
			costliest = append(costliest, linef("  %s", lesson))
		}
	}
	if chart := r.Chart(plot.Dotted, textWidth, chartHeight); chart != nil {
		lines = slices.Concat(lines, []styled.Line{nil}, chart)
	}
	section("Players", append(r.Players(textWidth), r.Legend(textWidth)...))
	section("Skill and luck", styled.WrapAll(r.Account(), textWidth))
	section(FaultsTitle, costliest)
	section("Other faults", others)
	section(HindsightTitle, styled.WrapAll(r.Hindsight(), textWidth))
	return lines
}

// Players says how the players did, in a heading and then a row for each seat. A
// row starts with the seat's mark in the [Review.Chart]. Where the last three columns
// are too wide, it leaves them to the [Review.Account].
//
//	  Player  Decisions   Loss Mistakes Blunders  Margin   Skill    Luck
//	A Ada            21    1.4        2        1   -12.0   -18.3    +6.3
func (r Review) Players(width int) []styled.Line {
	const choices, margins, noMargins = " %s %10v %6s %8v %8v", " %7s %7s %7s", "%.0s%.0s%.0s"
	if whole := r.players(choices + margins); r.report.Only == nil && whole[0].Width() <= width {
		return whole
	}
	return r.players(choices + noMargins)
}

func (r Review) players(columns string) []styled.Line {
	nameWidth := max(widest(r.cast.Names...), len("Player"))
	heading := fmt.Sprintf(columns, styled.Fit("Player", nameWidth), "Decisions", "Loss", "Mistakes", "Blunders", "Margin", "Skill", "Luck")
	lines, marks := []styled.Line{styled.Text(styled.Dim, " "+heading)}, r.marks()
	for seat, p := range r.report.Players {
		if r.report.Only != nil && !slices.Contains(r.report.Only, rules.Seat(seat)) {
			continue
		}
		row := linef(columns, styled.Fit(r.cast.Names[seat], nameWidth), p.Decisions, decimal(p.LossPerDecision()),
			p.Grades[coach.Mistake], p.Grades[coach.Blunder], signed(p.Margin), signed(p.Skill), signed(p.Luck))
		lines = append(lines, append(styled.Text(seatRole(rules.Seat(seat)), string(marks[seat])), row...))
	}
	return lines
}

// Legend explains the columns of [Review.Players], in one line.
func (r Review) Legend(width int) []styled.Line {
	legend, more := "Loss: points given away per decision.", " Margin: how far ahead, Skill plus Luck."
	if r.report.Only != nil {
		more = " The other players are not graded."
	}
	if len(legend+more) <= width {
		legend += more
	}
	return []styled.Line{styled.Text(styled.Dim, legend)}
}

// Notes returns a sentence for each thing that a reader might look for in vain.
func (r Review) Notes() (notes []styled.Line) {
	add := func(note string) { notes = append(notes, styled.Text(styled.Strong, note)) }
	switch graded := len(r.report.Decisions); {
	case graded == 0 && r.report.HiddenRound == 0 && len(r.report.Only) == 1:
		add(r.cast.Name(r.report.Only[0]) + " had no choice to make.")
	case graded == 0 && r.report.HiddenRound == 0:
		add("Nobody had a choice to make.")
	case graded > 0 && len(r.report.Faults()) == 0:
		add("Well played: no decision was clearly worse than the best.")
	}
	if r.report.HiddenRound > 0 {
		add(fmt.Sprintf("Round %d is not over, so moves that would show hidden tiles are left out.", r.report.HiddenRound))
	}
	return notes
}

// Fault says in a line what a decision cost, when it was made, and by whom.
//
//	mistake     -5.2  Round 3, move 7: Ada chose to play 6-4 on the 4
func (r Review) Fault(d coach.Decision) string {
	return fmt.Sprintf("%-10s %5s  Round %d, move %d: %s chose to %s",
		d.Grade, decimal(-d.Loss), d.Round, d.Moves+1, r.cast.Name(d.Seat), r.cast.Move(d.Move))
}

// Advice tells a decision's player what their move did, and then the better one. It is
// empty for a decision that is no fault.
func (Review) Advice(d coach.Decision) string { return d.Advice }

// Counsel is the [Review.Advice] among that for others, and so says who "you" is unless it
// is the review's own seat.
func (r Review) Counsel(d coach.Decision) string {
	if d.Seat == r.subject {
		return r.Advice(d)
	}
	return "To " + r.cast.Name(d.Seat) + ": " + r.Advice(d)
}
