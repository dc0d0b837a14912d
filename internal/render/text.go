package render

import (
	"image"
	"slices"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
)

// SayWidth returns the columns that [Scene.Say] is wrapped to, in a window of a given width.
func SayWidth(width int) int { return max(min(width, readingWidth)-2, 1) }

// sayRows returns the scene's Say, wrapped for a window of a given width.
func (p *painter) sayRows(width int) []styled.Line {
	return styled.WrapAll(p.Say, SayWidth(width))
}

// logBand draws the latest entries of the log in a few rows under the board. They
// run on like a paragraph, so that one row can tell of two or three moves.
func (p *painter) logBand(area image.Rectangle) {
	if area.Dy() < 1 || len(p.Log) == 0 {
		return
	}
	area.Max.X = min(area.Max.X, area.Min.X+readingWidth-2)
	latest := len(p.Log) - 1
	from, columns := latest, p.Log[latest].Width()
	for from > 0 && columns+1+p.Log[from-1].Width() <= area.Dx()*area.Dy() {
		from--
		columns += 1 + p.Log[from].Width()
	}
	var rows []styled.Line
	for ; from <= latest && (rows == nil || len(rows) > area.Dy()); from++ {
		var paragraph styled.Line
		for _, entry := range p.Log[from:latest] {
			paragraph = append(append(paragraph, faded(entry)...), styled.Normal.Span(" "))
		}
		rows = styled.Wrap(append(paragraph, p.Log[latest]...), area.Dx())
	}
	if len(rows) > area.Dy() {
		last := area.Dy() - 1
		rows = append(rows[:last:last], slices.Concat(rows[last], styled.Text(styled.Normal, " "), rows[last+1]).Cut(area.Dx()))
	}
	if p.c.Bounds.Dx() > readingWidth { // Like what is said, it belongs over the hand.
		area.Min.X = (p.c.Bounds.Dx() - widest(rows)) / 2
	}
	p.c.Lines(image.Pt(area.Min.X, area.Max.Y-len(rows)), rows)
}

// logColumn draws as many of the last entries as fit down a side column.
func (p *painter) logColumn(area image.Rectangle) {
	if area.Dy() < 2 || len(p.Log) == 0 {
		return
	}
	var rows []styled.Line
	for i, entry := range slices.Backward(p.Log) {
		if i < len(p.Log)-1 {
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
	p.c.Rule(area, styled.Text(styled.Dim, "moves"))
	p.c.Lines(geom.Below(area, 1).Min, rows)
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

// panelWidth returns the columns that the panel takes unwrapped, margins included.
func (p *painter) panelWidth() int {
	return max(widest(p.Panel.Lines), styled.Width(p.Panel.Title)+4) + 2
}

// panelRows returns the panel's lines, wrapped for a given width of panel.
func (p *painter) panelRows(width int) []styled.Line { return styled.WrapAll(p.Panel.Lines, width-2) }

// drawPanel draws the panel's title over its lines, which are centred as a block.
// They scroll if they are too many.
func (p *painter) drawPanel(area image.Rectangle) {
	p.c.Fill(area, canvas.Tray)
	p.c.Rule(area, styled.Text(styled.Title, p.Panel.Title))
	rows, body := p.panelRows(area.Dx()), geom.Below(area, 1)
	if p.Panel.Airy && len(rows) > 0 && len(rows)+len(p.Panel.Lines)-1 <= body.Dy() {
		rows = nil
		for _, line := range p.Panel.Lines {
			rows = append(append(rows, styled.Wrap(line, area.Dx()-2)...), nil)
		}
		rows = rows[:len(rows)-1]
	}
	left := body.Min.X + (body.Dx()-widest(rows))/2
	if over := len(rows) - body.Dy(); over > 0 {
		from := geom.Clamp(p.Scroll.Y, 0, over+1)
		p.frame.MaxScroll = image.Pt(0, over+1)
		rows = rows[from:][:body.Dy()-1]
		more := "▼ more"
		if from > over {
			more = "▲ more"
		}
		p.c.Rule(geom.Below(body, len(rows)), styled.Text(styled.Accent, more))
	}
	p.c.Lines(image.Pt(left, body.Min.Y+(body.Dy()-len(rows))/2), rows)
	p.hit(Hit{Rect: area, Kind: HitPanel})
}

func widest(lines []styled.Line) int {
	width := 0
	for _, line := range lines {
		width = max(width, line.Width())
	}
	return width
}
