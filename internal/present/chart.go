package present

import (
	"fmt"
	"slices"
	"strconv"

	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// The least room in which a chart is drawn.
const (
	minChartWidth  = 24
	minChartHeight = 5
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
func (r Review) Chart(width, height int) []styled.Line {
	o, byRound := r.report.Options, r.report.Totals
	rounds := len(byRound) - 1
	if rounds == 0 || width < minChartWidth || height < minChartHeight {
		return nil
	}
	totals := slices.Concat(byRound...)
	low := slices.Min(totals)
	high := max(slices.Max(totals), low+1)
	c := chart{rounds: rounds, low: low, high: high, rows: height - 1}
	c.left = max(len(strconv.Itoa(high)), len("round")) + len(" |")
	c.span = min(width-c.left-1, rounds*widestRound)
	for range height {
		c.cells = append(c.cells, slices.Repeat([]cell{{' ', rules.NoSeat}}, c.left+c.span+1))
	}
	c.drawAxes()

	var sides []rules.Seat
	for seat := range o.Seats() {
		if !slices.ContainsFunc(sides, func(side rules.Seat) bool { return o.Allied(side, seat) }) {
			sides = append(sides, seat)
			c.drawLine(seat, byRound)
		}
	}
	marks := r.marks()
	for _, seat := range sides {
		c.drawMarks(cell{marks[seat], seat}, byRound)
	}
	return c.lines()
}

// marks returns a character for each seat: its initial, or if those are not all
// different plain letters, its place at the table.
func (r Review) marks() (initials []rune) {
	for _, name := range r.cast.Names {
		initial := rune((name + " ")[0])
		if initial < 'A' || initial > 'Z' || slices.Contains(initials, initial) {
			return []rune("123456789ABC")
		}
		initials = append(initials, initial)
	}
	return initials
}

// seatRole tells the lines of a chart apart, as far as a theme's colours go.
func seatRole(seat rules.Seat) styled.Role {
	if seat == rules.NoSeat {
		return styled.Dim
	}
	roles := []styled.Role{styled.Accent, styled.Good, styled.Bad, styled.Strong}
	return roles[int(seat)%len(roles)]
}

// A cell is one character of a chart.
type cell struct {
	char rune
	seat rules.Seat // whose line it is on, or NoSeat
}

// A chart is a plot being drawn.
type chart struct {
	cells      [][]cell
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
		c.cells[row][column+i].char = char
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
		c.cells[c.row(from+(to-from)*part)][c.left+x] = cell{'.', seat}
	}
}

// drawMarks puts a side's mark at the end of each round, or a star where two meet.
func (c *chart) drawMarks(mark cell, totals [][]int) {
	for round := 1; round <= c.rounds; round++ {
		at := &c.cells[c.row(float64(totals[round][mark.seat]))][c.column(round)]
		if at.char == ' ' || at.char == '.' || *at == mark {
			*at = mark
		} else {
			*at = cell{'*', rules.NoSeat}
		}
	}
}

// lines returns the plot, with a span for each run of cells in one role.
func (c *chart) lines() []styled.Line {
	lines := make([]styled.Line, len(c.cells))
	for y, row := range c.cells {
		for _, at := range row {
			if last, role := len(lines[y])-1, seatRole(at.seat); last >= 0 && lines[y][last].Role == role {
				lines[y][last].Text += string(at.char)
			} else {
				lines[y] = append(lines[y], role.Span(string(at.char)))
			}
		}
	}
	return lines
}
