package tabletop

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"dominoes/internal/manual"
	"dominoes/internal/present"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// ScoreSheet lists every round of a match.
func ScoreSheet(w *widget.Window, view *rules.View, cast words.Cast) widget.Screen {
	sheet := present.NewScoreSheet(view, cast)
	return widget.NewPage(w, sheet.Title(), sheet.Lines, KeyScores)
}

// PastMoves lists what has happened in a round, as far as the viewer saw.
func PastMoves(w *widget.Window, view *rules.View, cast words.Cast) widget.Screen {
	p := widget.NewPage(w, fmt.Sprintf("Round %d so far", view.Round()), func(width int) (rows []styled.Line) {
		for _, sentence := range cast.Events(view.History()) {
			rows = append(rows, styled.Wrap(styled.Text(styled.Normal, sentence), width)...)
		}
		return rows
	}, KeyPast)
	p.FromEnd = true
	return p
}

// RulesPage shows the rules in force at a table.
func RulesPage(w *widget.Window, o *rules.Options) widget.Screen {
	return ManualPage(w, manual.Rules(o.Game(), o))
}

// ManualPage shows a page of the manual, with the tiles in it drawn as tiles.
func ManualPage(w *widget.Window, page manual.Page) *widget.Page {
	return widget.NewPage(w, page.Title(), func(width int) (rows []styled.Line) {
		for _, line := range page.Lines(width, w.Theme.ASCII()) {
			var tiled styled.Line
			for _, span := range line {
				tiled = append(tiled, WithTiles(span.Role, span.Text)...)
			}
			rows = append(rows, tiled)
		}
		return rows
	}, KeyRules)
}

// Spoken styles a lesson's words, in which a new term is written like *this*.
func Spoken(role styled.Role, words string) (line styled.Line) {
	for i, part := range strings.Split(words, "*") {
		line = append(line, WithTiles([]styled.Role{role, styled.Accent}[i%2], part)...)
	}
	return line
}

// inlineTile finds a tile written like [6|2].
var inlineTile = regexp.MustCompile(`\[(1[0-5]|\d)\|(1[0-5]|\d)\]`)

// WithTiles returns text in a role, with the tiles in it drawn as tiles.
func WithTiles(role styled.Role, text string) styled.Line {
	var line styled.Line
	done := 0
	for _, at := range inlineTile.FindAllStringSubmatchIndex(text, -1) {
		left, _ := strconv.Atoi(text[at[2]:at[3]])
		right, _ := strconv.Atoi(text[at[4]:at[5]])
		line = append(append(line, role.Span(text[done:at[0]])), styled.Halves(left, right)...)
		done = at[1]
	}
	return append(line, role.Span(text[done:]))
}
