package render

import "image"

// A border is the characters of a tile, as three rows of four, and the three of
// an upright tile's middle row:
//
//	╭─┬╮
//	│ ││
//	╰─┴╯
//	├─┤
type border []rune

// Indexes into a border.
const (
	topLeft = iota
	topSide
	topJoint
	topRight
	leftSide
	_
	bar
	rightSide
	bottomLeft
	bottomSide
	bottomJoint
	bottomRight
	leftJoint
	crossbar
	rightJoint
)

var (
	thinBorder   = border("╭─┬╮" + "│ ││" + "╰─┴╯" + "├─┤")
	heavyBorder  = border("┏━┳┓" + "┃ ┃┃" + "┗━┻┛" + "┣━┫")
	doubleBorder = border("╔═╦╗" + "║ ║║" + "╚═╩╝" + "╠═╣")
	dashedBorder = border("┌╌┬┐" + "╎ ╎╎" + "└╌┴┘" + "├╌┤")
	starBorder   = border("*─┬*" + "│ ││" + "*─┴*" + "├─┤")

	// Half blocks end a solid tile in the middle of its border's cells, which makes
	// it exactly twice as long as it is wide, and leaves felt between neighbours.
	solidBorder       = border("▗▄▄▖" + "▐ │▌" + "▝▀▀▘" + "▐─▌")
	solidRecentBorder = border("▗▄▄▖" + "▐ ┃▌" + "▝▀▀▘" + "▐━▌")
	solidCursorBorder = border("▗▄▄▖" + "▐ ║▌" + "▝▀▀▘" + "▐═▌")
)

// A finish is how a mood looks.
type finish struct {
	border   border
	brackets [2]rune // the ends of a small flat tile
	face     colour  // felt, unless the tile is solid
	edge     colour
	divider  colour
}

var (
	outlineFinishes = [...]finish{
		plain:   {thinBorder, [2]rune{'[', ']'}, felt, chalk, chalk},
		idle:    {thinBorder, [2]rune{'[', ']'}, felt, dull, dull},
		recent:  {heavyBorder, [2]rune{'{', '}'}, felt, bright, bright},
		marked:  {starBorder, [2]rune{'*', '*'}, felt, blue, blue},
		current: {doubleBorder, [2]rune{'»', '«'}, felt, gold, gold},
		ghost:   {dashedBorder, [2]rune{'╎', '╎'}, felt, gold, gold},
	}
	solidFinishes = [...]finish{
		plain:   {solidBorder, [2]rune{'▐', '▌'}, ivory, ivory, groove},
		idle:    {solidBorder, [2]rune{'▐', '▌'}, dull, dull, groove},
		recent:  {solidRecentBorder, [2]rune{'▐', '▌'}, warm, warm, groove},
		marked:  {solidBorder, [2]rune{'▐', '▌'}, cool, cool, groove},
		current: {solidCursorBorder, [2]rune{'▐', '▌'}, lit, lit, groove},
		ghost:   outlineFinishes[ghost],
	}
)

func (t *Theme) finish(m mood) finish {
	if t.solid {
		return solidFinishes[m]
	}
	return outlineFinishes[m]
}

// slab draws a border round a rectangle, and blanks the inside in the face's colour.
func (c *canvas) slab(r image.Rectangle, f finish) {
	k := ink{fg: f.edge}
	left, right, top, bottom := r.Min.X, r.Max.X-1, r.Min.Y, r.Max.Y-1
	for x := left + 1; x < right; x++ {
		c.lid(x, top, f)
		c.set(x, bottom, f.border[bottomSide], k)
	}
	for y := top + 1; y < bottom; y++ {
		c.set(left, y, f.border[leftSide], k)
		c.set(right, y, f.border[rightSide], k)
	}
	c.set(left, top, f.border[topLeft], k)
	c.set(right, top, f.border[topRight], k)
	c.set(left, bottom, f.border[bottomLeft], k)
	c.set(right, bottom, f.border[bottomRight], k)
	c.repeat(r.Inset(1), ' ', ink{bg: f.face})
}

// band draws one row of something solid, from column left up to column right.
func (c *canvas) band(left, right, y int, face colour) {
	c.set(left, y, solidBorder[leftSide], ink{fg: face})
	c.fill(box(left+1, y, right-left-2, 1), face)
	c.set(right-1, y, solidBorder[rightSide], ink{fg: face})
}

// lid draws one cell of a top edge. In many fonts a lower half block stops short of
// the bottom of its cell, which would leave a crack across the tile. So it is drawn
// in negative: an upper half of table, on a background of tile.
func (c *canvas) lid(x, y int, f finish) {
	if r := f.border[topSide]; r != '▄' {
		c.set(x, y, r, ink{fg: f.edge})
	} else if image.Pt(x, y).In(c.bounds) {
		c.set(x, y, '▀', ink{fg: c.row(y)[x].bg, bg: f.edge})
	}
}
