package render

import (
	"image"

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
	left := body.Min.X + (body.Dx()-widest(rows))/2
	if over := len(rows) - body.Dy(); over > 0 {
		from := geom.Clamp(p.Scroll.Y, 0, over+1)
		p.frame.MaxScroll = image.Pt(0, over+1)
		rows = rows[from:][:body.Dy()-1]
		p.c.More(geom.Below(body, len(rows)), from > over)
	}
	p.c.Lines(image.Pt(left, body.Min.Y+(body.Dy()-len(rows))/2), rows)
}

func widest(lines []styled.Line) int {
	width := 0
	for _, line := range lines {
		width = max(width, line.Width())
	}
	return width
}
