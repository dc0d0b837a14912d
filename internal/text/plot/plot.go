// Package plot draws the story of a match as a chart: each side's total, round by round.
// A review prints it, and the table paints it in the players' colours.
package plot

import (
	"fmt"
	"slices"
	"strconv"

	"dominoes/rules"
)

// The least room in which a chart is drawn.
const (
	LeastWidth  = 24
	LeastHeight = 5
)

// widestRound is the most columns between one round and the next.
const widestRound = 24

// A Story is what a chart tells.
type Story struct {
	Options *rules.Options
	Names   []string // by seat
	Totals  [][]int  // by seat, before the first round and after each
	Skipped int      // rounds of the match that came before those
}

// A Cell is one character of a chart.
type Cell struct {
	Char rune
	Seat rules.Seat // whose line it is on, or NoSeat
}

// A Pen is the characters that a chart is drawn with.
type Pen struct {
	level, steep        rune
	rise, fall          [2]rune // the corners that leave a row and reach the next; none if the line is dotted
	wall, corner, floor string
}

// The pens.
//
//	  104 |             ...A          104 │             ╭──A
//	      |     ...A.....  N              │     ╭───────╯╭─N
//	    0 |......  N.......             0 │─────╯────────╯
//	round +--------1-------2        round └────────1───────2
var (
	Dotted = Pen{level: '.', wall: "|", corner: "+", floor: "-"} // in ASCII
	Solid  = Pen{level: '─', steep: '│', rise: [2]rune{'╯', '╭'}, fall: [2]rune{'╮', '╰'}, wall: "│", corner: "└", floor: "─"}
)

func (p Pen) dotted() bool { return p.steep == 0 }

// Draw returns the rows of a chart with a line for each side, or nil if no round is
// finished or there is too little room.
func (s Story) Draw(pen Pen, width, height int) [][]Cell {
	rounds := len(s.Totals) - 1
	if rounds < 1 || width < LeastWidth || height < LeastHeight {
		return nil
	}
	totals := slices.Concat(s.Totals...)
	low := slices.Min(totals)
	high := max(slices.Max(totals), low+1)
	c := chart{pen: pen, rounds: rounds, skipped: s.Skipped, low: low, high: high, rows: height - 1}
	c.left = max(len(strconv.Itoa(high)), len("round")) + len(" |")
	c.span = min(width-c.left-1, rounds*widestRound)
	for range height {
		c.cells = append(c.cells, slices.Repeat([]Cell{{' ', rules.NoSeat}}, c.left+c.span+1))
	}
	c.drawAxes()

	var sides []rules.Seat
	for seat := range s.Options.Seats() {
		if !slices.ContainsFunc(sides, func(side rules.Seat) bool { return s.Options.Allied(side, seat) }) {
			sides = append(sides, seat)
		}
	}
	slices.SortStableFunc(sides, func(a, b rules.Seat) int { // The best is drawn over the rest.
		if s.Options.Game().LowestWins() {
			a, b = b, a
		}
		return s.Totals[rounds][a] - s.Totals[rounds][b]
	})
	for _, seat := range sides {
		c.drawLine(seat, s.Totals)
	}
	marks, _ := s.Marks()
	for _, seat := range sides {
		c.drawMarks(Cell{marks[seat], seat}, s.Totals)
	}
	return c.cells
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

// A chart is a plot being drawn.
type chart struct {
	skipped    int // rounds before the first
	pen        Pen
	cells      [][]Cell
	rounds     int
	low, high  int // the totals at the bottom and the top
	left, span int // the columns before the plot, and from its first to its last
	rows       int // of the plot
}

func (c *chart) column(round int) int { return c.left + round*c.span/c.rounds }

func (c *chart) row(total float64) int {
	return int((float64(c.high)-total)/float64(c.high-c.low)*float64(c.rows-1) + 0.5)
}

func (c *chart) write(row, column int, text string) {
	for i, char := range []rune(text) {
		c.cells[row][column+i].Char = char
	}
}

func (c *chart) drawAxes() {
	for row := range c.rows {
		c.write(row, c.left-1, c.pen.wall)
	}
	for _, total := range []int{(c.low + c.high) / 2, c.low, c.high} {
		c.write(c.row(float64(total)), 0, fmt.Sprintf("%*d", c.left-len(" |"), total))
	}
	c.write(c.rows, c.left-len("round +"), "round "+c.pen.corner)
	for column := c.left; column <= c.left+c.span; column++ {
		c.write(c.rows, column, c.pen.floor)
	}
	// Rounds are numbered from the last, and those with no room are skipped.
	free := c.left + c.span
	for round := c.rounds; round > 0; round-- {
		label := strconv.Itoa(c.skipped + round)
		if start := c.column(round) - len(label) + 1; c.column(round) <= free && start > c.left {
			c.write(c.rows, start, label)
			free = start - 2
		}
	}
}

func (c *chart) drawLine(seat rules.Seat, totals [][]int) {
	last := c.row(float64(totals[0][seat]))
	for x := range c.span {
		along := x * c.rounds // in columns of a round
		if !c.pen.dotted() {  // A step ends where the next begins.
			along += c.rounds
		}
		round, part := along/c.span, float64(along%c.span)/float64(c.span)
		from, to := float64(totals[round][seat]), float64(totals[min(round+1, c.rounds)][seat])
		row := c.row(from + (to-from)*part)
		c.drawStep(seat, c.left+x, last, row)
		last = row
	}
}

// drawStep takes a line through one column, from one row to another.
func (c *chart) drawStep(seat rules.Seat, column, from, to int) {
	corners := c.pen.fall
	if to < from {
		corners = c.pen.rise
	}
	if from == to || c.pen.dotted() {
		c.cells[to][column] = Cell{c.pen.level, seat}
		return
	}
	for row := min(from, to); row < max(from, to); row++ {
		c.cells[row][column] = Cell{c.pen.steep, seat}
	}
	c.cells[from][column], c.cells[to][column] = Cell{corners[0], seat}, Cell{corners[1], seat}
}

// drawMarks puts a side's mark at the end of a solid line, or at each round of a dotted
// one, with a star where two meet.
func (c *chart) drawMarks(mark Cell, totals [][]int) {
	for round := 1; round <= c.rounds; round++ {
		switch at := &c.cells[c.row(float64(totals[round][mark.Seat]))][c.column(round)]; {
		case !c.pen.dotted() && round < c.rounds:
		case !c.pen.dotted(), at.Char == ' ', at.Char == c.pen.level, *at == mark:
			*at = mark
		default:
			*at = Cell{'*', rules.NoSeat}
		}
	}
}
