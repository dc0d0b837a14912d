package present

import (
	"fmt"
	"slices"
	"strconv"

	"dominoes/internal/text/plot"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// Chart draws the totals through the match, with a line for each side, or the swing of a
// review's one round. Its first line says which. It returns nil if there is nothing to
// draw, or too little room.
func (r Review) Chart(pen plot.Pen, width, height int) []styled.Line {
	title, about, cells := "Score by round", "", r.story().Draw(pen, width, height-1)
	if r.report.Swing != nil {
		title, about, cells = "The swing", r.swingKey(), r.swing().Draw(pen, width, height-1)
	}
	if cells == nil {
		return nil
	}
	heading := styled.Line{styled.Title.Span(title), styled.Dim.Span(styled.Shorten(about, width-len(title)))}
	return append([]styled.Line{heading}, chartLines(cells)...)
}

// swingSides returns the sides that the swing has lines for. Of two, one is enough.
func (r Review) swingSides() []rules.Seat {
	if sides := plot.Sides(r.report.Options); r.report.Only == nil && len(sides) > 2 {
		return sides
	}
	return []rules.Seat{r.subject}
}

func (r Review) swingKey() string {
	switch ours, theirs := r.sideNames(); {
	case r.report.Only != nil || r.report.HiddenRound > 0 || len(r.swingSides()) > 1:
		return ": a player's line falls when they give points away"
	case r.report.Options.Teams():
		return fmt.Sprintf(": down when %s's side gives points away, up when the other does", r.cast.Name(r.subject))
	default:
		return fmt.Sprintf(": down when %s gives points away, up when %s does", ours, theirs)
	}
}

// swing charts the points that each side has gained by choices, move by move.
func (r Review) swing() plot.Chart {
	if len(r.report.Decisions) == 0 {
		return plot.Chart{}
	}
	c, low, high := plot.Chart{Across: "move"}, 0.0, 0.0
	for _, seat := range r.swingSides() {
		line := plot.Line{Seat: seat, Mark: r.marks()[seat]}
		for _, skills := range r.report.Swing {
			line.Values = append(line.Values, skills[seat])
		}
		c.Lines, low, high = append(c.Lines, line), min(low, slices.Min(line.Values)), max(high, slices.Max(line.Values))
	}
	// Slips too small to matter are not blown up to fill the chart.
	if short := r.report.Decisions[0].Stakes.Typical/8 - (high - low); short > 0 || high == low {
		low, high = low-max(short, 0.1)/2, high+max(short, 0.1)/2
	}
	c.Rungs = []plot.Rung{{Value: low, Label: signed(low)}, {Value: high, Label: signed(high)}, {Label: "0", Ruled: true}}
	c.Ticks = make([]string, len(r.report.Swing))
	for move := 5; move < len(c.Ticks); move += 5 {
		c.Ticks[move] = strconv.Itoa(move)
	}
	if last := len(c.Ticks) - 1; last < 5 {
		c.Ticks[last] = strconv.Itoa(last)
	}
	return c
}

// chartLines gives the cells of a chart their roles.
func chartLines(cells [][]plot.Cell) (lines []styled.Line) {
	for _, row := range cells {
		var line styled.Line // with a span for each run of cells in one role
		for _, at := range row {
			if last, role := len(line)-1, seatRole(at.Seat); last >= 0 && line[last].Role == role {
				line[last].Text += string(at.Char)
			} else {
				line = append(line, role.Span(string(at.Char)))
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func (r Review) story() plot.Story {
	return plot.Story{Options: r.report.Options, Names: r.cast.Names, Totals: r.report.Totals, Skipped: max(r.report.FirstRound-1, 0)}
}

// marks returns the character that stands for each seat in the chart.
func (r Review) marks() []rune {
	marks, _ := r.story().Marks()
	return marks
}

// seatRole tells the lines of a chart apart, as far as a theme's colours go.
func seatRole(seat rules.Seat) styled.Role {
	if seat == rules.NoSeat {
		return styled.Dim
	}
	roles := []styled.Role{styled.Accent, styled.Good, styled.Bad, styled.Strong}
	return roles[int(seat)%len(roles)]
}
