package tui

import (
	"fmt"

	"dominoes/internal/present"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// newScoreSheet lists every round of a match.
func newScoreSheet(a *app, view *rules.View, cast words.Cast) screen {
	sheet := present.NewScoreSheet(view, cast)
	return newPage(a, sheet.Title(), func(width int) []string { return a.paintAll(sheet.Lines(width)) }, keyScores)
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
