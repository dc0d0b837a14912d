// Package face paints one tile on a canvas: its border, its pips or digits, or its
// back. Every [State] shows in characters, so that colour only repeats them.
package face

import (
	"image"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
)

// Star is the sign of whatever a hint points at.
const Star = '★'

// Draw draws a tile face up.
func Draw(c *canvas.Canvas, t board.Tile, state State) { Paint(c, t, state.Of(t.Size, c.Theme)) }

// Paint draws a tile face up in a style, such as a state's with a side of another colour.
func Paint(c *canvas.Canvas, t board.Tile, s Style) {
	if !t.Size.Boxed() {
		s.Face, s.Edge = canvas.Striped(s.Face, t.Rect.Min.Y), canvas.Striped(s.Edge, t.Rect.Min.Y)
	}
	switch {
	case t.Size.Boxed():
		body(c, t, s)
	case t.Upright && s.Face == canvas.Felt:
		corners(c, t.Rect, s)
	case t.Upright:
		c.Fill(t.Rect, s.Face)
		if t.Below { // There is no felt between them.
			c.Repeat(geom.Below(t.Rect, t.Rect.Dy()-1), '▂', canvas.Ink{Fg: s.Side, Bg: s.Face})
		}
	default:
		brackets(c, t.Rect, s)
	}
	divide(c, t, s)
	a, between, b := t.Halves()
	if at := geom.Centre(between); s.Face == canvas.Cool {
		c.Set(at.X, at.Y, Star, canvas.Bold(canvas.Pip, s.Face))
	}
	Number(c, a, t.A, s, t.Upright, t.Size == board.Snug)
	Number(c, b, t.B, s, t.Upright, !t.Upright && t.Size == board.Medium)
}

// Blank draws a tile's face with nothing on it, as when it is seen nearly edge on.
func Blank(c *canvas.Canvas, t board.Tile, state State) {
	if s := state.Of(t.Size, c.Theme); t.Size.Boxed() {
		body(c, t, s)
	} else {
		c.Fill(geom.Box(t.Rect.Min.X+1, t.Rect.Min.Y, t.Rect.Dx()-2, t.Rect.Dy()), s.Face)
		brackets(c, t.Rect, s)
	}
}

// body draws a blank tile of more than one row, with its thickness if it is solid.
func body(c *canvas.Canvas, t board.Tile, s Style) {
	r, bottom := t.Rect, t.Rect.Max.Y-1
	if t.Size.IsSlab() {
		slab(c, r, s)
		return
	}
	// A tile on end reaches out to one above or below it, lest the line seem broken.
	if Box(c, r, s); s.Face != canvas.Felt && t.Upright && t.Above {
		Band(c, r.Min.X, r.Max.X, r.Min.Y, s.Face)
	}
	switch {
	case s.Face == canvas.Felt:
	case t.Clipped(), t.Upright && t.Below:
		Band(c, r.Min.X, r.Max.X, bottom, s.Face)
	default:
		side := canvas.Ink{Fg: s.Side}
		c.Repeat(geom.Box(r.Min.X, bottom, r.Dx(), 1), s.border[bottomSide], side)
		c.Set(r.Min.X, bottom, s.border[bottomLeft], side)
		c.Set(r.Max.X-1, bottom, s.border[bottomRight], side)
	}
}

// slab draws a blank slab. One with no side, which is not yet on the table, has a
// dashed line in place of its thickness.
func slab(c *canvas.Canvas, r image.Rectangle, s Style) {
	top := geom.Box(r.Min.X, r.Min.Y, r.Dx()-1, r.Dy()-1)
	c.Fill(top, s.Face)
	under := geom.Box(top.Min.X, top.Max.Y, top.Dx(), 1)
	if s.Side == canvas.Felt {
		c.Repeat(under, '╌', canvas.Ink{Fg: canvas.Gold})
		return
	}
	c.Repeat(under, '▀', canvas.Ink{Fg: s.Side})
	c.Repeat(geom.Box(top.Max.X, top.Min.Y+1, 1, top.Dy()-1), '▌', canvas.Ink{Fg: canvas.Shadow})
	c.Set(top.Max.X, top.Min.Y, '▖', canvas.Ink{Fg: canvas.Shadow})
	c.Set(top.Max.X, top.Max.Y, '▘', canvas.Ink{Fg: canvas.Shadow})
}

// brackets draws the ends of a small flat tile.
func brackets(c *canvas.Canvas, r image.Rectangle, s Style) {
	c.Set(r.Min.X, r.Min.Y, s.brackets[0], canvas.Ink{Fg: s.Edge})
	c.Set(r.Max.X-1, r.Min.Y, s.brackets[1], canvas.Ink{Fg: s.Edge})
}

// corners draws a border's corners, which are all that a small upright tile has.
func corners(c *canvas.Canvas, r image.Rectangle, s Style) {
	k := canvas.Ink{Fg: s.Edge}
	c.Set(r.Min.X, r.Min.Y, s.border[topLeft], k)
	c.Set(r.Max.X-1, r.Min.Y, s.border[topRight], k)
	c.Set(r.Min.X, r.Max.Y-1, s.border[bottomLeft], k)
	c.Set(r.Max.X-1, r.Max.Y-1, s.border[bottomRight], k)
}

// divide draws the line between a tile's halves.
func divide(c *canvas.Canvas, t board.Tile, s Style) {
	_, between, _ := t.Halves()
	line, edge := canvas.Ink{Fg: s.Divider, Bg: s.Face}, canvas.Ink{Fg: s.Edge}
	switch {
	case t.Upright && !t.Size.Boxed() && s.Face != canvas.Felt:
		c.Repeat(geom.Box(t.Rect.Min.X, between.Min.Y, t.Rect.Dx(), 1), s.border[crossbar], line)
	case t.Upright && t.Size.IsSlab():
		c.Repeat(geom.Box(between.Min.X+1, between.Min.Y, between.Dx()-2, 1), s.border[crossbar], line)
	case t.Upright:
		c.Repeat(between, s.border[crossbar], line)
		if s.Face == canvas.Felt {
			c.Set(t.Rect.Min.X, between.Min.Y, s.border[leftJoint], edge)
			c.Set(t.Rect.Max.X-1, between.Min.Y, s.border[rightJoint], edge)
		}
	case t.Size.Boxed():
		c.Repeat(between, s.border[bar], line)
		if s.Face == canvas.Felt {
			c.Set(between.Min.X, t.Rect.Min.Y, s.border[topJoint], edge)
			c.Set(between.Min.X, t.Rect.Max.Y-1, s.border[bottomJoint], edge)
		}
	case s.Face == canvas.Felt:
		c.Repeat(between, '|', line)
	default:
		c.Repeat(between, s.border[bar], line)
	}
}

// Back draws a tile's back.
func Back(c *canvas.Canvas, t board.Tile, state State, starred bool) {
	s, pattern := state.In(c.Theme), '░'
	k, sign := canvas.Ink{Fg: canvas.Faint}, canvas.Bold(s.Edge, s.Face)
	if c.Theme.Solid() {
		if state == Plain {
			s.Face, s.Edge, s.Side = canvas.Back, canvas.Back, canvas.BackSide
		}
		k, sign, pattern = canvas.Ink{Fg: canvas.BackTrim, Bg: s.Face}, canvas.Bold(canvas.Pip, s.Face), ' '
	}
	in, mid := t.Rect.Inset(1), geom.Middle(t.Rect)
	if t.Size.IsSlab() {
		in.Min = t.Rect.Min
	}
	if t.Size.Boxed() {
		body(c, t, s)
	} else {
		in = geom.Box(t.Rect.Min.X+1, mid.Y, t.Rect.Dx()-2, 1)
		brackets(c, t.Rect, s)
	}
	c.Repeat(in, pattern, k)
	if c.Theme.Solid() {
		if in.Dy() >= 3 {
			Box(c, geom.Box(in.Min.X+1, in.Min.Y, in.Dx()-2, in.Dy()), Style{border: thinBorder, Face: s.Face, Edge: canvas.BackTrim})
		}
		c.Set(mid.X, mid.Y, '◆', k)
	}
	if state == Current {
		c.Text(mid.X-1, mid.Y, "▶ ◀", sign)
	}
	if starred {
		c.Set(mid.X, mid.Y, Star, sign)
	}
}
