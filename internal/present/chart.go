package present

import (
	"dominoes/internal/text/plot"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// Chart draws the totals through the match in ASCII, with a line for each side.
// It returns nil if no round is finished, or there is too little room.
func (r Review) Chart(width, height int) (lines []styled.Line) {
	for _, row := range r.story().Draw(plot.Dotted, width, height) {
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
