package coach

import (
	"fmt"
	"slices"
	"strconv"

	"dominoes/rules"
)

// A Dot is one character of a chart.
type Dot struct {
	Char rune
	Seat rules.Seat // whose line it is on, or NoSeat
}

// The least room in which a chart is drawn.
const (
	minChartWidth  = 24
	MinChartHeight = 5
)

// widestRound is the most columns between one round and the next.
const widestRound = 24

// Chart draws the totals through the match in ASCII, with a line for each side.
// It returns nil if no round is finished, or there is too little room.
//
//	  104 |             ...A
//	      |     ...A.....  N
//	    0 |......  N.......
//	round +--------1-------2
func (r Report) Chart(width, height int) [][]Dot {
	rounds := len(r.Totals) - 1
	if rounds == 0 || width < minChartWidth || height < MinChartHeight {
		return nil
	}
	totals := slices.Concat(r.Totals...)
	low := slices.Min(totals)
	high := max(slices.Max(totals), low+1)
	c := chart{rounds: rounds, low: low, high: high, rows: height - 1}
	c.left = max(len(strconv.Itoa(high)), len("round")) + len(" |")
	c.span = min(width-c.left-1, rounds*widestRound)
	for range height {
		c.dots = append(c.dots, slices.Repeat([]Dot{{' ', rules.NoSeat}}, c.left+c.span+1))
	}
	c.drawAxes()

	var sides []rules.Seat
	for seat := range r.opts.Seats() {
		if !slices.ContainsFunc(sides, func(side rules.Seat) bool { return r.opts.Allied(side, seat) }) {
			sides = append(sides, seat)
			c.drawLine(seat, r.Totals)
		}
	}
	marks := r.marks()
	for _, seat := range sides {
		c.drawMarks(Dot{marks[seat], seat}, r.Totals)
	}
	return c.dots
}

// A chart is a plot being drawn.
type chart struct {
	dots       [][]Dot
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
	for i, char := range text {
		c.dots[row][column+i].Char = char
	}
}

func (c *chart) drawAxes() {
	for row := range c.rows {
		c.write(row, c.left-1, "|")
	}
	for _, total := range []int{(c.low + c.high) / 2, c.low, c.high} {
		c.write(c.row(float64(total)), 0, fmt.Sprintf("%*d", c.left-len(" |"), total))
	}
	c.write(c.rows, c.left-len("round +"), "round +")
	for column := c.left; column <= c.left+c.span; column++ {
		c.write(c.rows, column, "-")
	}
	// Rounds are numbered from the last, and those with no room are skipped.
	free := c.left + c.span
	for round := c.rounds; round > 0; round-- {
		label := strconv.Itoa(round)
		if start := c.column(round) - len(label) + 1; c.column(round) <= free && start > c.left {
			c.write(c.rows, start, label)
			free = start - 2
		}
	}
}

func (c *chart) drawLine(seat rules.Seat, totals [][]int) {
	for x := range c.span {
		round, part := x*c.rounds/c.span, float64(x*c.rounds%c.span)/float64(c.span)
		from, to := float64(totals[round][seat]), float64(totals[round+1][seat])
		c.dots[c.row(from+(to-from)*part)][c.left+x] = Dot{'.', seat}
	}
}

// drawMarks puts a side's mark at the end of each round, or a star where two meet.
func (c *chart) drawMarks(mark Dot, totals [][]int) {
	for round := 1; round <= c.rounds; round++ {
		dot := &c.dots[c.row(float64(totals[round][mark.Seat]))][c.column(round)]
		if dot.Char == ' ' || dot.Char == '.' || *dot == mark {
			*dot = mark
		} else {
			*dot = Dot{'*', rules.NoSeat}
		}
	}
}
