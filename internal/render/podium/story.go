package podium

import (
	"image"
	"iter"

	"dominoes/internal/render/canvas"
	"dominoes/internal/text/plot"
	"dominoes/internal/words"
	"dominoes/rules"
)

// The measures of the chart.
const (
	narrowestChart = 36
	widestChart    = 100
	lowestChart    = 6
	tallestChart   = 16
	chartGap       = 4
)

// stories yields the ways to show the hands with the chart, the richest first. The
// chart takes the rows that the hands leave it.
func (p *Podium) stories(width, rows int) iter.Seq[part] {
	const breath = 3 // rows to leave between the parts of a sheet, if the chart can spare them
	chart := func(width, rows int) part { return p.chart(width, max(rows-breath, min(rows, lowestChart+1))) }
	return func(yield func(part) bool) {
		for cards := range p.cards(width) {
			if rest := rows - cards.Y - 1; rest > max(lowestChart, rows/2) && !yield(stack(1, cards, chart(width, rest))) {
				return
			}
		}
		for _, d := range []density{airy, packed} {
			list := p.list(width, d)
			if list.Y > rows {
				continue
			}
			if rest := width - list.X - chartGap; rest >= narrowestChart && !yield(beside(chartGap, list, chart(rest, rows))) {
				return
			}
			if rest := rows - list.Y - 1; (d == packed || rest >= rows/2) && !yield(stack(1, list, chart(width, rest))) {
				return
			}
		}
	}
}

// briefStory returns the standings without the hands, and the chart if it fits beside them.
func (p *Podium) briefStory(width, rows int) part {
	list := p.list(width, brief)
	return beside(chartGap, list, p.chart(width-list.X-chartGap, rows))
}

func (p *Podium) story() plot.Story {
	results := p.View.Results()
	before := make([]int, len(p.ranks))
	for seat := range before {
		before[seat] = results[0].Totals[seat] - results[0].Points[seat]
	}
	story := plot.Story{Options: p.View.Options(), Names: p.Cast.Names, Totals: [][]int{before}, Skipped: p.View.FirstRound() - 1}
	for _, round := range results {
		story.Totals = append(story.Totals, round.Totals)
	}
	return story
}

// key returns what follows a name to say which line of the chart is its side's, if its
// initial does not.
func (p *Podium) key(seat rules.Seat) string {
	if !p.HasStory() {
		return ""
	}
	marks, initials := plot.Story{Names: p.Cast.Names}.Marks()
	for _, side := range words.Sides(p.View.Options()) {
		if !initials && p.View.Options().Allied(side[0], seat) {
			return " (" + string(marks[side[0]]) + ")"
		}
	}
	return ""
}

// chart returns the story in the players' colours. It is drawn from left to right as the
// points are counted up.
func (p *Podium) chart(width, rows int) part {
	cells := p.story().Draw(plot.Solid, min(width, widestChart), min(max(rows, lowestChart), tallestChart))
	if cells == nil {
		return part{}
	}
	return part{Point: image.Pt(len(cells[0]), len(cells)), draw: func(c *canvas.Canvas, at image.Point) {
		for y, row := range cells {
			for x, cell := range row {
				if cell.Seat == rules.NoSeat {
					c.Set(at.X+x, at.Y+y, cell.Char, canvas.Ink{Fg: canvas.Faint})
				} else if x < p.counted(len(row)) {
					c.Set(at.X+x, at.Y+y, cell.Char, canvas.Bold(p.colour(cell.Seat), canvas.Felt))
				}
			}
		}
	}}
}
