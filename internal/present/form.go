package present

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/progress"
	"dominoes/internal/text/plot"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
)

// mostMissed returns the few ideas that are worth naming, of those that were lately missed.
func mostMissed(f progress.Form) []progress.Miss {
	missed := f.Recent().Missed()
	return missed[:min(len(missed), 3)]
}

// Form says how well someone plays a game, and charts how that has changed.
//
//	Plays at the medium bot's level.
//	Gives away 0.62 points a decision, in the last 204 decisions.
//	Most often missed: doubles first (5), a dead double (2).
//	Points given away per decision, beside the bots': lower is better
//	   easy 1.7 │─╮ · · · · · · · · ·
//	medium 0.49 │ ╰───────────╮ · · ·
//	expert 0.00 │ · · · · · · ╰─────*
//	       date └─2 Dec──────────9 Dec
func Form(f progress.Form, pen plot.Pen, width int) []styled.Line {
	const height = 8
	recent := f.Recent()
	average := recent.Average()
	line := levelOf(f)
	if f.Partners {
		line = append(styled.Text(styled.Strong, "With a partner: "), line...)
	}
	sample := words.Count(average.Decisions, "decision")
	if len(recent.Rounds) < len(f.Rounds) {
		sample = "the last " + sample
	}
	if recent.Assisted() {
		sample += ", some with tips or undo"
	}
	lines := []styled.Line{line, linef("Gives away %s points a decision, in %s.", decimal(average.Loss), sample)}
	if recent.Converted() {
		lines = append(lines, styled.Text(styled.Dim, fmt.Sprintf("These are points of standard %s, so they differ from a review's.", f.Game)))
	}

	var missed []string
	for _, m := range mostMissed(f) {
		missed = append(missed, fmt.Sprintf("%s (%d)", m.Idea.Title(), m.Times))
	}
	if missed != nil {
		lines = append(lines, linef("Most often missed: %s.", strings.Join(missed, ", ")))
	}
	lines = styled.WrapAll(lines, width)
	if cells := trendChart(f).Draw(pen, width, height); cells != nil {
		caption := styled.Text(styled.Dim, "Points given away per decision, beside the bots': lower is better")
		lines = slices.Concat(lines, styled.Wrap(caption, width), chartLines(cells))
	}
	return lines
}

func levelOf(f progress.Form) styled.Line {
	switch level := f.Level(); level {
	case player.None:
		return linef("Too soon to name a level.")
	case progress.Beginner:
		return styled.Text(styled.Good, "Not yet at the easy bot's level.")
	default:
		return styled.Text(styled.Good, fmt.Sprintf("Plays at the %s bot's level.", level))
	}
}

// TrendPoints is the most points that a trend has.
const TrendPoints = 20

func trendChart(f progress.Form) plot.Chart {
	trend := f.Trend(TrendPoints)
	c, line := plot.Chart{Across: "date", Ticks: make([]string, len(trend))}, plot.Line{Mark: '*'}
	for _, a := range trend {
		line.Values = append(line.Values, a.Loss)
	}
	first, last := f.Rounds[0].Date, trend[len(trend)-1].Date
	layout := "2 Jan"
	if first.Year() != last.Year() {
		layout += " 2006"
	}
	c.Ticks[0], c.Ticks[len(trend)-1] = first.Format(layout), last.Format(layout)
	if c.Ticks[0] == last.Format(layout) {
		c.Ticks[0] = "earlier"
	}
	high := max(slices.Max(line.Values), 0.01)
	c.Lines, c.Rungs = []plot.Line{line}, []plot.Rung{{Label: "0"}, {Value: high, Label: decimal(high)}}
	for _, rung := range f.Ladder() {
		c.Rungs = append(c.Rungs, plot.Rung{Value: rung.Loss, Label: rung.Level.String() + " " + decimal(rung.Loss), Ruled: true})
	}
	return c
}

// Ungraded says how many matches a survey has yet to grade, like "2 matches".
func Ungraded(s progress.Survey) string {
	if s.Ungraded() == 1 {
		return "1 match"
	}
	return fmt.Sprint(s.Ungraded(), " matches")
}
