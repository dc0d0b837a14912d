package plot

import (
	"slices"
	"strconv"

	"dominoes/rules"
)

// A Story is each side's total through a match, round by round.
type Story struct {
	Options *rules.Options
	Names   []string // by seat
	Totals  [][]int  // by seat, before the first round and after each
	Skipped int      // rounds of the match that came before those
}

// Draw returns the rows of a chart with a line for each side, or nil if no round is
// finished or there is too little room.
func (s Story) Draw(pen Pen, width, height int) [][]Cell {
	rounds := len(s.Totals) - 1
	if rounds < 1 {
		return nil
	}
	totals := slices.Concat(s.Totals...)
	low := slices.Min(totals)
	high := max(slices.Max(totals), low+1)
	c := Chart{Across: "round", Ticks: []string{""}}
	for _, total := range []int{(low + high) / 2, low, high} {
		c.Rungs = append(c.Rungs, Rung{Value: float64(total), Label: strconv.Itoa(total)})
	}
	for round := 1; round <= rounds; round++ {
		c.Ticks = append(c.Ticks, strconv.Itoa(s.Skipped+round))
	}

	sides := Sides(s.Options)
	slices.SortStableFunc(sides, func(a, b rules.Seat) int { // The best is drawn over the rest.
		if s.Options.Game().LowestWins() {
			a, b = b, a
		}
		return s.Totals[rounds][a] - s.Totals[rounds][b]
	})
	marks, _ := s.Marks()
	for _, seat := range sides {
		line := Line{Seat: seat, Mark: marks[seat], MarkEach: pen.dotted()}
		for _, totals := range s.Totals {
			line.Values = append(line.Values, float64(totals[seat]))
		}
		c.Lines = append(c.Lines, line)
	}
	return c.Draw(pen, width, height)
}

// Sides returns the first seat of each side.
func Sides(o *rules.Options) (sides []rules.Seat) {
	for seat := range o.Seats() {
		if !slices.ContainsFunc(sides, func(side rules.Seat) bool { return o.Allied(side, seat) }) {
			sides = append(sides, seat)
		}
	}
	return sides
}

// Marks returns a character for each seat: its initial, or if those are not all
// different plain letters, its place at the table.
func (s Story) Marks() (marks []rune, initials bool) {
	for _, name := range s.Names {
		initial := rune((name + " ")[0])
		if initial < 'A' || initial > 'Z' || slices.Contains(marks, initial) {
			return []rune("123456789ABC"), false
		}
		marks = append(marks, initial)
	}
	return marks, true
}
