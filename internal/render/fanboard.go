package render

import (
	"cmp"
	"image"
	"slices"

	"dominoes/internal/text/styled"
)

// stripPitch is the room for one end in the strip, like "‹12›(1) ".
const stripPitch = 8

// fanBoard draws a tree in the roomiest style that fits. If none does, it shows the
// part where play is, over a strip of all the open ends.
func (p *painter) fanBoard(t *tree, area image.Rectangle) bool {
	f := &fan{highest: p.highest(), parts: make([]part, 0, 3*len(t.nodes))}
	for _, style := range fanStyles {
		if p.Unfold && style.keep < unfolded.keep || !p.roomToStart(style.size) {
			continue
		}
		if f.spread(t, style); fits(f.bounds().Size(), area) {
			p.frame.Folded = f.folded
			p.drawFan(t, f, p.settle(f.bounds(), area), area)
			return true
		}
	}

	const leastRows = 3 // of the tree itself: one foot
	ends := t.openArms()
	columns := max(area.Dx()/stripPitch, 1)
	window := area
	window.Max.Y -= 1 + (len(ends)+columns-1)/columns
	if window.Dy() < leastRows {
		return false
	}
	if !p.Unfold {
		f.spread(t, fanStyle{small, 0, 1})
	}
	p.frame.Folded = !p.Unfold
	p.drawFan(t, f, p.pan(t, f, window), window)
	p.strip(t, ends, below(area, window.Dy()), columns)
	return true
}

// pan returns how far to move a fan that is bigger than its window.
func (p *painter) pan(t *tree, f *fan, window image.Rectangle) image.Point {
	bounds := f.bounds()
	over := bounds.Size().Sub(window.Size())
	var offset image.Point
	if p.Unfold {
		offset = p.scroll(over)
	} else {
		offset = p.focus(t, f).Sub(bounds.Min).Sub(window.Size().Div(2))
	}
	along := func(offset, over int) int {
		if over < 0 {
			return over / 2
		}
		return clamp(offset, 0, over)
	}
	return window.Min.Sub(bounds.Min).Sub(image.Pt(along(offset.X, over.X), along(offset.Y, over.Y)))
}

// focus returns where play is: at the ghost, or else the open foot, or else the
// last tile laid.
func (p *painter) focus(t *tree, f *fan) image.Point {
	haunted, latest := t.armFor(p.Ghost), t.nodes[len(t.nodes)-1]
	if foot, open := p.View.Layout().Foot(); open {
		latest = t.find(foot.Double)
	}
	var at image.Point
	for _, part := range f.parts {
		switch {
		case haunted != nil && part.end == haunted:
			return centre(part.rect)
		case part.node == latest:
			at = centre(part.rect)
		}
	}
	return at
}

// drawFan draws the parts that lie wholly in a window: half of a 12 would read as
// a 1.
func (p *painter) drawFan(t *tree, f *fan, shift image.Point, window image.Rectangle) {
	var spirit piece
	haunted := t.armFor(p.Ghost)
	for _, part := range f.parts {
		part.rect = part.rect.Add(shift)
		switch {
		case part.stroke != 0:
			p.repeat(part.rect.Intersect(window), part.stroke, ink{fg: faint})
		case !part.rect.In(window):
			p.repeat(part.rect.Intersect(window), '┄', ink{fg: faint})
		case part.node != nil:
			p.lay(part.piece)
		case part.hides > 0:
			p.sign(part.rect.Min, foldSign(part.hides), Hit{Kind: HitFold})
		case part.end == haunted:
			a, b := haunted.number, p.Ghost.Tile().Other(haunted.number)
			if part.leftish {
				a, b = b, a
			}
			spirit = flatPiece(image.Pt(part.inner(f.size.flat(a, b).X), part.rect.Min.Y), f.size, a, b)
		case part.alone:
			p.fullEnd(t, part.end, func(width int) image.Point { return image.Pt(part.inner(width), part.rect.Min.Y) })
		default:
			line, hit := p.endAt(t, part.end)
			p.sign(image.Pt(part.inner(line.Width()), centre(part.rect).Y), line, hit)
		}
	}
	if !spirit.rect.Empty() {
		p.haunt(spirit, window)
	}
}

// inner returns the column at which something of a given width touches the tile
// before an open end.
func (p part) inner(width int) int {
	if p.leftish {
		return p.rect.Max.X - width
	}
	return p.rect.Min.X
}

// fullEnd draws an open end that has no tile beside it, so that a label must join
// its number rather than replace it. where places something of a given width.
func (p *painter) fullEnd(t *tree, a *arm, where func(width int) image.Point) {
	number := endSign(a.number, a.live)
	i := p.placeAt(t, a)
	if i < 0 {
		p.sign(where(number.Width()), number, a.hit())
		return
	}
	label := p.label(i)
	at := where(number.Width() + label.Width())
	x := p.sign(at, number, a.hit())
	p.hit(Hit{Rect: box(at.X, at.Y, p.line(x, at.Y, label)-at.X, 1), Kind: HitPlace, Move: p.Places[i]})
}

// strip lists the open ends by number, under a rule.
//
//	─ all 12 open ends ─────────────────────
//	‹0›     ‹3›(2)  ‹3›(1)  ‹7›     ‹11›
func (p *painter) strip(t *tree, ends []*arm, area image.Rectangle, columns int) {
	p.rule(area, styled.Text(styled.Dim, "every open end"))
	p.hit(Hit{Rect: box(area.Min.X, area.Min.Y, area.Dx(), 1), Kind: HitFold})
	slices.SortStableFunc(ends, func(a, b *arm) int { return cmp.Compare(a.number, b.number) })
	left := area.Min.X + (area.Dx()-min(columns, len(ends))*stripPitch)/2 + 1
	for i, a := range ends {
		at := image.Pt(left+i%columns*stripPitch, area.Min.Y+1+i/columns)
		p.fullEnd(t, a, func(int) image.Point { return at })
	}
}

// rule draws a line across the top row of an area, with a title in its middle.
func (p *painter) rule(area image.Rectangle, title styled.Line) {
	p.repeat(box(area.Min.X, area.Min.Y, area.Dx(), 1), '─', ink{fg: faint})
	if title.Width() > 0 {
		p.caption(area, slices.Concat(styled.Text(styled.Normal, " "), title, styled.Text(styled.Normal, " ")))
	}
}
