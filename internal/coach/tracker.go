package coach

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/bot"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Tracker does the counting that a careful player does.
type Tracker struct {
	Unseen  rules.TileSet // in other hands or the boneyard
	Lacks   []Lack        // of the seats that are known to lack a number
	highest int
}

// A Lack is the numbers that are known not to be in a seat's hand.
type Lack struct {
	Seat    rules.Seat
	Numbers rules.Numbers
}

// Track counts what the viewer has not seen. It reports false in a game where
// remembering is the whole skill.
func Track(v *rules.View) (Tracker, bool) {
	o := v.Options()
	if o.Game().Shape() == rules.ShapeGrid {
		return Tracker{}, false
	}
	t := Tracker{Unseen: v.Unseen(), highest: o.Highest()}
	for seat, numbers := range bot.Lacks(v) {
		if numbers != 0 {
			t.Lacks = append(t.Lacks, Lack{rules.Seat(seat), numbers})
		}
	}
	return t, true
}

// Title heads the tracker, like "14 tiles unseen".
func (t Tracker) Title() string { return words.Count(t.Unseen.Len(), "tile") + " unseen" }

// Lines lists the unseen tiles by number, and what each seat lacks. If that does
// not fit, it gives counts in a table, which is at most 60 columns by 13 rows.
func (t Tracker) Lines(cast words.Cast, width, height int) []string {
	cast = brief(cast)
	list := t.list(cast)
	if len(list) <= height && !slices.ContainsFunc(list, func(row string) bool { return ansi.StringWidth(row) > width }) {
		return list
	}
	return t.table(cast)
}

// list draws the tracker in full:
//
//	blanks  2  0-0 0-5
//	1s      0
//	2s      3  2-3 2-4 2-6
//	Noor has no 3 or 4.
func (t Tracker) list(cast words.Cast) []string {
	var rows []string
	for number := range t.highest + 1 {
		tiles := t.Unseen.Suit(number)
		row := fmt.Sprintf("%-6s %2d ", suit(number), tiles.Len())
		for tile := range tiles.All() {
			row += fmt.Sprintf(" %d-%d", number, tile.Other(number))
		}
		rows = append(rows, strings.TrimRight(row, " "))
	}
	for _, lack := range t.Lacks {
		rows = append(rows, fmt.Sprintf("%s has no %s.", cast.Name(lack.Seat), lack.Numbers))
	}
	return rows
}

// table draws the tracker in little room:
//
//	number    0  1  2  3  4  5  6
//	unseen    2  0  3  4  4  1  2
//	Noor              no no
func (t Tracker) table(cast words.Cast) []string {
	labelWidth := len("number")
	for _, lack := range t.Lacks {
		labelWidth = max(labelWidth, ansi.StringWidth(cast.Name(lack.Seat)))
	}
	row := func(label string, cell func(number int) string) string {
		line := pad(label, labelWidth)
		for number := range t.highest + 1 {
			line += fmt.Sprintf("%3s", cell(number))
		}
		return strings.TrimRight(line, " ")
	}
	rows := []string{
		row("number", strconv.Itoa),
		row("unseen", func(number int) string { return strconv.Itoa(t.Unseen.Suit(number).Len()) }),
	}
	for _, lack := range t.Lacks {
		rows = append(rows, row(cast.Name(lack.Seat), func(number int) string {
			if lack.Numbers.Has(number) {
				return "no"
			}
			return ""
		}))
	}
	return rows
}
