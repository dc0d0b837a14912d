// Package journal draws the end of a round's log, given oldest entry first.
package journal

import (
	"image"
	"slices"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
)

// Band draws the latest entries of the log in a few rows under the board. They
// run on like a paragraph, so that one row can tell of two or three moves. No
// row has more than widest columns.
func Band(c *canvas.Canvas, area image.Rectangle, log []styled.Line, widest int) {
	if area.Dy() < 1 || len(log) == 0 {
		return
	}
	whole := area
	area.Max.X = min(area.Max.X, area.Min.X+widest)
	latest := len(log) - 1
	from, columns := latest, log[latest].Width()
	for from > 0 && columns+1+log[from-1].Width() <= area.Dx()*area.Dy() {
		from--
		columns += 1 + log[from].Width()
	}
	var rows []styled.Line
	for ; from <= latest && (rows == nil || len(rows) > area.Dy()); from++ {
		var paragraph styled.Line
		for _, entry := range log[from:latest] {
			paragraph = append(append(paragraph, faded(entry)...), styled.Normal.Span(" "))
		}
		rows = styled.Wrap(append(paragraph, log[latest]...), area.Dx())
	}
	if len(rows) == 0 {
		return
	}
	if len(rows) > area.Dy() {
		last := area.Dy() - 1
		rows = append(rows[:last:last], slices.Concat(rows[last], styled.Text(styled.Normal, " "), rows[last+1]).Cut(area.Dx()))
	}
	if c.Bounds.Dx() > widest+2 { // Like what is said, it belongs over the hand.
		longest := slices.MaxFunc(rows, func(a, b styled.Line) int { return a.Width() - b.Width() })
		area.Min.X = (whole.Min.X + whole.Max.X - longest.Width()) / 2
	}
	c.Lines(image.Pt(area.Min.X, area.Max.Y-len(rows)), rows)
}

// Column draws as many of the last entries as fit down a side column.
func Column(c *canvas.Canvas, area image.Rectangle, log []styled.Line) {
	if area.Dy() < 2 || len(log) == 0 {
		return
	}
	var rows []styled.Line
	for i, entry := range slices.Backward(log) {
		if i < len(log)-1 {
			entry = faded(entry)
		}
		wrapped := styled.WrapAll([]styled.Line{entry}, area.Dx())
		if room := area.Dy() - 1 - len(rows); len(wrapped) > room {
			if rows == nil {
				rows = wrapped[:room]
			}
			break
		}
		rows = append(wrapped, rows...)
	}
	c.Rule(area, styled.Text(styled.Dim, "moves"))
	c.Lines(geom.Below(area, 1).Min, rows)
}

// faded returns an older entry of the log, with its ordinary words dimmed.
func faded(entry styled.Line) styled.Line {
	entry = slices.Clone(entry)
	for i := range entry {
		if entry[i].Role == styled.Normal {
			entry[i].Role = styled.Dim
		}
	}
	return entry
}
