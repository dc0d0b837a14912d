package tui

import (
	"fmt"
	"slices"
	"strconv"

	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// newScoreSheet lists every round of a match.
//
//	Round     Ada  Noor
//	1          14     0  Ada went out.
//	2           0    31  Blocked: everyone passed in a row.
//	Total      14    31
func newScoreSheet(a *app, match *rules.Match, cast words.Cast) screen {
	o, table := match.Options(), match.Table()
	title := fmt.Sprintf("Scores: %s, %s", o.Game(), words.Goal(o))
	return newPage(a, title, func(width int) []string {
		const labels = len("Before ")
		column := min(max((width-labels)/o.Players(), 2), 12)
		row := func(role styled.Role, label, note string, cell func(rules.Seat) string) string {
			line := styled.Text(styled.Dim, styled.Fit(label, labels))
			for seat := range o.Seats() {
				line = append(line, role.Span(flushRight(shortened(cell(seat), column-1), column)))
			}
			if room := width - line.Width(); room > 20 {
				line = append(line, styled.Dim.Span(shortened("  "+note, room)))
			}
			return a.paint(line)
		}
		numbers := func(bySeat []int) func(rules.Seat) string {
			return func(seat rules.Seat) string { return strconv.Itoa(bySeat[seat]) }
		}

		rows := []string{row(styled.Strong, "Round", "", cast.Name)}
		if before := match.StartingScores(); slices.Max(before) > 0 {
			rows = append(rows, row(styled.Normal, "Before", "", numbers(before)))
		}
		for i, result := range match.Results() {
			rows = append(rows, row(styled.Normal, strconv.Itoa(i+1), cast.Result(o, result).Why, numbers(result.Points)))
		}
		if !table.Over() {
			rows = append(rows, row(styled.Dim, strconv.Itoa(table.Round()), "being played",
				func(seat rules.Seat) string { return strconv.Itoa(table.Points(seat)) }))
		}
		rows = append(rows, row(styled.Title, "Total", "", func(seat rules.Seat) string { return strconv.Itoa(table.Total(seat)) }), "")
		return append(rows, a.paragraph(styled.Good, cast.Standing(table), width)...)
	}, keyScores)
}

// newPastMoves lists what has happened in a round, as far as the viewer saw.
func newPastMoves(a *app, view *rules.View, cast words.Cast) screen {
	p := newPage(a, fmt.Sprintf("Round %d so far", view.Round()), func(width int) []string {
		var rows []string
		for _, sentence := range cast.Events(view.History()) {
			rows = append(rows, a.paragraph(styled.Normal, sentence, width)...)
		}
		return rows
	}, keyPast)
	p.fromEnd = true
	return p
}
