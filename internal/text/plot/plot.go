// Package plot draws charts of lines in characters: the story of a match, the swing of a
// round and a person's progress. Commands print them, and screens paint them in the
// players' colours.
package plot

import (
	"fmt"
	"slices"

	"dominoes/rules"
)

// The least room in which a chart is drawn.
const (
	LeastWidth  = 24
	LeastHeight = 5
)

// widestStep is the most columns between one value and the next.
const widestStep = 24

// A Chart is some lines over the same steps. Its own words are in ASCII.
type Chart struct {
	Across string   // what the steps are, in a word
	Ticks  []string // a label for each step, written where there is room
	// Rungs label the height. The lowest and the highest must differ, and take in every
	// value. Of two in one row, the later is drawn.
	Rungs []Rung
	Lines []Line // the later over the earlier
}

// A Rung is a height with a label.
type Rung struct {
	Value float64
	Label string
	Ruled bool // across the chart
}

// A Line is a value for each step.
type Line struct {
	Seat     rules.Seat
	Values   []float64
	Mark     rune // at its end
	MarkEach bool // and at each step but the first, with a star where two lines meet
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
	rule                rune
	wall, corner, floor string
}

// The pens.
//
//	  104 |             ...A          104 │             ╭──A
//	      |     ...A.....  N              │     ╭───────╯╭─N
//	    0 |......  N.......             0 │─────╯────────╯
//	round +--------1-------2        round └────────1───────2
var (
	Dotted = Pen{level: '.', rule: '-', wall: "|", corner: "+", floor: "-"} // in ASCII
	Solid  = Pen{level: '─', rule: '·', steep: '│', rise: [2]rune{'╯', '╭'}, fall: [2]rune{'╮', '╰'}, wall: "│", corner: "└", floor: "─"}
)

func (p Pen) dotted() bool { return p.steep == 0 }

// Draw returns the chart's rows, or nil if it has one step or too little room.
func (chart Chart) Draw(pen Pen, width, height int) [][]Cell {
	c := sheet{Chart: chart, pen: pen, steps: len(chart.Ticks) - 1, rows: height - 1}
	if c.steps < 1 || width < LeastWidth || height < LeastHeight {
		return nil
	}
	c.low, c.high, c.left = chart.Rungs[0].Value, chart.Rungs[0].Value, len(chart.Across)
	for _, rung := range chart.Rungs {
		c.low, c.high, c.left = min(c.low, rung.Value), max(c.high, rung.Value), max(c.left, len(rung.Label))
	}
	c.left += len(" |")
	if c.span = min(width-c.left-1, c.steps*widestStep); c.span < 1 {
		return nil
	}
	for range height {
		c.cells = append(c.cells, slices.Repeat([]Cell{{' ', rules.NoSeat}}, c.left+c.span+1))
	}
	c.drawRungs()
	c.drawTicks()
	for _, line := range chart.Lines {
		c.drawLine(line)
	}
	for _, line := range chart.Lines {
		c.drawMarks(line)
	}
	return c.cells
}

// A sheet is a chart being drawn.
type sheet struct {
	Chart
	pen        Pen
	cells      [][]Cell
	steps      int     // after the first
	low, high  float64 // the values at the bottom and the top
	left, span int     // the columns before the plot, and from its first to its last
	rows       int     // of the plot
}

func (c *sheet) column(step int) int { return c.left + step*c.span/c.steps }

func (c *sheet) row(value float64) int {
	return int((c.high-value)/(c.high-c.low)*float64(c.rows-1) + 0.5)
}

func (c *sheet) write(row, column int, text string) {
	for i, char := range []rune(text) {
		c.cells[row][column+i].Char = char
	}
}

func (c *sheet) drawRungs() {
	for row := range c.rows {
		c.write(row, c.left-1, c.pen.wall)
	}
	for _, rung := range c.Rungs {
		row := c.row(rung.Value)
		c.write(row, 0, fmt.Sprintf("%*s", c.left-len(" |"), rung.Label))
		for x := 1; rung.Ruled && x <= c.span; x += 2 {
			c.cells[row][c.left+x].Char = c.pen.rule
		}
	}
}

// drawTicks labels the steps from the last, and skips those with no room.
func (c *sheet) drawTicks() {
	c.write(c.rows, c.left-len(c.Across+" +"), c.Across+" "+c.pen.corner)
	for column := c.left; column <= c.left+c.span; column++ {
		c.write(c.rows, column, c.pen.floor)
	}
	free := c.left + c.span
	for step, label := range slices.Backward(c.Ticks) {
		start := c.column(step) - len(label) + 1
		if step == 0 {
			start = c.left + 1
		}
		if label != "" && start+len(label)-1 <= free && start > c.left {
			c.write(c.rows, start, label)
			free = start - 2
		}
	}
}

func (c *sheet) drawLine(line Line) {
	last := c.row(line.Values[0])
	for x := range c.span {
		along := x * c.steps // in columns of a step
		if !c.pen.dotted() { // A stroke ends where the next begins.
			along += c.steps
		}
		step, part := along/c.span, float64(along%c.span)/float64(c.span)
		from, to := line.Values[step], line.Values[min(step+1, c.steps)]
		row := c.row(from + (to-from)*part)
		c.drawStep(line.Seat, c.left+x, last, row)
		last = row
	}
}

// drawStep takes a line through one column, from one row to another.
func (c *sheet) drawStep(seat rules.Seat, column, from, to int) {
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

func (c *sheet) drawMarks(line Line) {
	mark := Cell{line.Mark, line.Seat}
	for step := 1; step <= c.steps; step++ {
		switch at := &c.cells[c.row(line.Values[step])][c.column(step)]; {
		case !line.MarkEach && step < c.steps:
		case !line.MarkEach, at.Char == ' ', at.Char == c.pen.level, *at == mark:
			*at = mark
		default:
			*at = Cell{'*', rules.NoSeat}
		}
	}
}
