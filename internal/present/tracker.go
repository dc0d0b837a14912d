package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/coach"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
)

// Tracker lists the unseen tiles by number, and what each seat lacks. If that does
// not fit, it gives counts in a table, which is at most 60 columns by 13 rows.
func Tracker(t coach.Tracker, cast words.Cast, width, height int) Panel {
	cast = speakingTo(cast.You, cast)
	lines := unseenTiles(t, cast)
	if len(lines) > height || slices.ContainsFunc(lines, func(line styled.Line) bool { return line.Width() > width }) {
		lines = unseenCounts(t, cast)
	}
	return Panel{words.Count(t.Unseen.Len(), "tile") + " unseen", lines}
}

// unseenTiles gives the tracker in full:
//
//	blanks  2  0-0 0-5
//	1s      0
//	2s      3  2-3 2-4 2-6
//	Noor has no 3 or 4.
func unseenTiles(t coach.Tracker, cast words.Cast) (lines []styled.Line) {
	for number := range t.Highest + 1 {
		tiles := t.Unseen.Suit(number)
		row := fmt.Sprintf("%-6s %2d ", words.Suit(number), tiles.Len())
		for tile := range tiles.All() {
			row += fmt.Sprintf(" %d-%d", number, tile.Other(number))
		}
		lines = append(lines, styled.Text(styled.Normal, strings.TrimRight(row, " ")))
	}
	for _, lack := range t.Lacks {
		lines = append(lines, linef("%s has no %s.", cast.Name(lack.Seat), lack.Numbers))
	}
	return lines
}

// unseenCounts gives the tracker in little room:
//
//	number    0  1  2  3  4  5  6
//	unseen    2  0  3  4  4  1  2
//	Noor              no no
func unseenCounts(t coach.Tracker, cast words.Cast) []styled.Line {
	labelWidth := len("number")
	for _, lack := range t.Lacks {
		labelWidth = max(labelWidth, styled.Width(cast.Name(lack.Seat)))
	}
	row := func(label string, cell func(number int) string) styled.Line {
		text := styled.Fit(label, labelWidth)
		for number := range t.Highest + 1 {
			text += fmt.Sprintf("%3s", cell(number))
		}
		return styled.Text(styled.Normal, strings.TrimRight(text, " "))
	}
	lines := []styled.Line{
		row("number", strconv.Itoa),
		row("unseen", func(number int) string { return strconv.Itoa(t.Unseen.Suit(number).Len()) }),
	}
	for _, lack := range t.Lacks {
		lines = append(lines, row(cast.Name(lack.Seat), func(number int) string {
			if lack.Numbers.Has(number) {
				return "no"
			}
			return ""
		}))
	}
	return lines
}
