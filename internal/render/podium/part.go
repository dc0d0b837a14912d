package podium

import (
	"image"
	"slices"

	"dominoes/internal/render/canvas"
	"dominoes/internal/text/styled"
)

// A part is a piece of a sheet: its size, and how to draw it from a corner.
type part struct {
	image.Point
	draw func(c *canvas.Canvas, at image.Point)
	pips bool // it shows tiles with their pips
}

// text returns lines that are wrapped, and centred row by row.
func text(width int, lines ...styled.Line) part {
	const readingWidth = 108
	var rows []part
	for _, row := range styled.WrapAll(lines, min(width, readingWidth)) {
		rows = append(rows, part{Point: image.Pt(row.Width(), 1), draw: func(c *canvas.Canvas, at image.Point) { c.Line(at.X, at.Y, row) }})
	}
	return stack(0, rows...)
}

// stack centres parts one over another, with a gap between those that are not empty.
func stack(gap int, parts ...part) part { return join(image.Pt(0, 1), gap, parts) }

// beside is like [stack], from left to right.
func beside(gap int, parts ...part) part { return join(image.Pt(1, 0), gap, parts) }

// spaced stacks parts with a row between them, or failing that before the last two, if
// they then still fit some rows.
func spaced(rows int, head, account, body, notes part) part {
	for _, whole := range []part{
		stack(1, head, account, body, notes),
		stack(1, stack(0, head, account), body, notes),
		stack(1, stack(0, head, account), stack(0, body, notes)),
	} {
		if whole.Y <= rows {
			return whole
		}
	}
	return stack(0, head, account, body, notes)
}

// join lines parts up along an axis.
func join(axis image.Point, gap int, parts []part) (whole part) {
	parts = slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return p.Y == 0 })
	across := image.Pt(axis.Y, axis.X)
	extent := func(size, way image.Point) int { return size.X*way.X + size.Y*way.Y }
	length, breadth := -gap, 0
	for _, p := range parts {
		length, breadth, whole.pips = length+gap+extent(p.Point, axis), max(breadth, extent(p.Point, across)), whole.pips || p.pips
	}
	whole.Point = axis.Mul(max(length, 0)).Add(across.Mul(breadth))
	whole.draw = func(c *canvas.Canvas, at image.Point) {
		for _, p := range parts {
			p.draw(c, at.Add(across.Mul((breadth-extent(p.Point, across))/2)))
			at = at.Add(axis.Mul(extent(p.Point, axis) + gap))
		}
	}
	return whole
}
