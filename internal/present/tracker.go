package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/coach/tracker"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
)

// Suits lists the unseen tiles by number, and what each seat lacks. If that does
// not fit, it gives counts in a table, which is at most 60 columns by 13 rows.
func Suits(t tracker.Tracker, cast words.Cast, width, height int) Panel {
	cast = words.SpeakingTo(cast.You, cast)
	lines := unseenTiles(t, cast)
	if len(lines) > height || slices.ContainsFunc(lines, func(line styled.Line) bool { return line.Width() > width }) {
		lines = unseenCounts(t, cast)
	}
	return Panel{unseenTitle(t) + ": by number", lines}
}

// unseenTiles gives the tracker in full:
//
//	blanks  2  0-0 0-5
//	1s      0
//	2s      3  2-3 2-4 2-6
//	Noor has no 3 or 4.
func unseenTiles(t tracker.Tracker, cast words.Cast) (lines []styled.Line) {
	for number := range t.Options.Highest() + 1 {
		tiles := t.Unseen.Suit(number)
		row := fmt.Sprintf("%-6s %2d ", words.Suit(number), tiles.Len())
		for tile := range tiles.All() {
			row += fmt.Sprintf(" %d-%d", number, tile.Other(number))
		}
		lines = append(lines, styled.Text(styled.Normal, strings.TrimRight(row, " ")))
	}
	for _, lack := range lacking(t) {
		lines = append(lines, linef("%s has no %s.", cast.Name(lack.Seat), lack.Lacks))
	}
	return lines
}

// unseenCounts gives the tracker in little room:
//
//	number    0  1  2  3  4  5  6
//	unseen    2  0  3  4  4  1  2
//	Noor              no no
func unseenCounts(t tracker.Tracker, cast words.Cast) []styled.Line {
	labelWidth := len("number")
	for _, lack := range lacking(t) {
		labelWidth = max(labelWidth, styled.Width(cast.Name(lack.Seat)))
	}
	row := func(label string, cell func(number int) string) styled.Line {
		text := styled.Fit(label, labelWidth)
		for number := range t.Options.Highest() + 1 {
			text += fmt.Sprintf("%3s", cell(number))
		}
		return styled.Text(styled.Normal, strings.TrimRight(text, " "))
	}
	lines := []styled.Line{
		row("number", strconv.Itoa),
		row("unseen", func(number int) string { return strconv.Itoa(t.Unseen.Suit(number).Len()) }),
	}
	for _, lack := range lacking(t) {
		lines = append(lines, row(cast.Name(lack.Seat), func(number int) string {
			if lack.Lacks.Has(number) {
				return "no"
			}
			return ""
		}))
	}
	return lines
}

// lacking returns the holders that are known to lack a number.
func lacking(t tracker.Tracker) []tracker.Holder {
	return slices.DeleteFunc(slices.Clone(t.Holders), func(h tracker.Holder) bool { return h.Lacks == 0 })
}
