package render

import (
	"image"
	"strconv"

	"dominoes/internal/text/styled"
)

// pipPatterns holds each number's pips on a three by three grid, row by row, as
// they look on a tile that lies flat.
var pipPatterns = [...]string{
	"         ",
	"    o    ",
	"o       o",
	"o   o   o",
	"o o   o o",
	"o o o o o",
	"ooo   ooo",
	"ooo o ooo",
	"oooo oooo",
	"ooooooooo",
}

// star is the sign of whatever a hint points at.
const star = '★'

var markInk = ink{onGold, blue, true}

// piece draws a tile face up.
func (c *canvas) piece(t piece) {
	f := c.theme.finish(t.mood)
	if !t.size.boxed() {
		f.face, f.edge = striped(f.face, t.rect.Min.Y), striped(f.edge, t.rect.Min.Y)
	}
	switch {
	case t.size.boxed():
		c.slab(t.rect, f)
		if y := t.rect.Max.Y - 1; t.stubby() && f.face != felt {
			c.band(t.rect.Min.X, t.rect.Max.X, y, f.face)
		}
	case t.upright:
		c.smallUpright(t.rect, f)
	default:
		c.set(t.rect.Min.X, t.rect.Min.Y, f.brackets[0], ink{fg: f.edge})
		c.set(t.rect.Max.X-1, t.rect.Min.Y, f.brackets[1], ink{fg: f.edge})
	}
	c.divide(t, f)
	a, _, b := t.halves()
	c.number(a, t.a, f, t.upright, t.size == snug)
	c.number(b, t.b, f, t.upright, !t.upright && t.size == medium)
}

// striped turns ivory to cream on every other row. Small tiles have no felt above
// and below them, and would otherwise run together.
func striped(face colour, y int) colour {
	if face == ivory && y%2 == 1 {
		return cream
	}
	return face
}

// solidGlyph returns a span of a tile within a line, as it is where tiles are solid.
func solidGlyph(span styled.Span) string {
	switch span.Text {
	case "[":
		return "▐"
	case "]":
		return "▌"
	case "|":
		return "│"
	default:
		return span.Text
	}
}

// smallUpright draws a tile that has no rows to spare for a top and a bottom.
//
//	╭6╮
//	├─┤
//	╰2╯
func (c *canvas) smallUpright(r image.Rectangle, f finish) {
	if f.face != felt {
		c.fill(r, f.face)
		return
	}
	k := ink{fg: f.edge}
	c.set(r.Min.X, r.Min.Y, f.border[topLeft], k)
	c.set(r.Max.X-1, r.Min.Y, f.border[topRight], k)
	c.set(r.Min.X, r.Max.Y-1, f.border[bottomLeft], k)
	c.set(r.Max.X-1, r.Max.Y-1, f.border[bottomRight], k)
}

// divide draws the line between a tile's halves.
func (c *canvas) divide(t piece, f finish) {
	_, between, _ := t.halves()
	line, edge := ink{fg: f.divider, bg: f.face}, ink{fg: f.edge}
	switch {
	case t.upright && !t.size.boxed() && f.face != felt:
		c.repeat(box(t.rect.Min.X, between.Min.Y, t.rect.Dx(), 1), f.border[crossbar], line)
	case t.upright:
		c.repeat(between, f.border[crossbar], line)
		if f.face == felt {
			c.set(t.rect.Min.X, between.Min.Y, f.border[leftJoint], edge)
			c.set(t.rect.Max.X-1, between.Min.Y, f.border[rightJoint], edge)
		}
	case t.size.boxed():
		c.repeat(between, f.border[bar], line)
		if f.face == felt {
			c.set(between.Min.X, t.rect.Min.Y, f.border[topJoint], edge)
			c.set(between.Min.X, t.rect.Max.Y-1, f.border[bottomJoint], edge)
		}
	case f.face == felt:
		c.repeat(between, '|', line)
	default:
		c.repeat(between, f.border[bar], line)
	}
	if t.mood == marked && f.face != felt {
		at := centre(between)
		c.set(at.X, at.Y, star, ink{pip, f.face, true})
	}
}

// number draws a half: as pips if it has three rows and there is a pattern, or else
// in digits, which lean right or left when they cannot be centred.
func (c *canvas) number(half image.Rectangle, n int, f finish, upright, leanRight bool) {
	k := ink{pip + colour(n), f.face, true}
	if c.theme.solid && f.face == felt {
		k.fg = f.edge // The numbers' colours are made for ivory.
	} else if f.face == dull {
		k.fg = pip // A tile that is out of play loses its colours.
	}
	mid := centre(half)
	if half.Dy() < 3 || n >= len(pipPatterns) {
		spare := half.Dx() - digits(n)
		if leanRight {
			spare++
		}
		c.text(half.Min.X+spare/2, mid.Y, strconv.Itoa(n), k)
		return
	}
	step := image.Pt((half.Dx()+1)/4, 1)
	for i, spot := range pipPatterns[n] {
		dx, dy := i%3-1, i/3-1
		if upright {
			dx, dy = -dy, dx
		}
		if spot != ' ' {
			c.set(mid.X+dx*step.X, mid.Y+dy*step.Y, '●', k)
		}
	}
}
