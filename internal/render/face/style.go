package face

import (
	"image"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
)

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
	topLeft, topSide, topJoint, topRight             = 0, 1, 2, 3
	leftSide, bar, rightSide                         = 4, 6, 7
	bottomLeft, bottomSide, bottomJoint, bottomRight = 8, 9, 10, 11
	leftJoint, crossbar, rightJoint                  = 12, 13, 14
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

// A State is why a tile stands out, if it does.
type State uint8

// The states.
const (
	Plain   State = iota
	Idle          // in the hand, with nowhere to go
	Recent        // just laid
	Marked        // pointed at by a hint
	Current       // under the cursor
	Ghost         // not there yet
)

// A Style is how a state looks.
type Style struct {
	border        border
	brackets      [2]rune       // the ends of a small flat tile
	Face          canvas.Colour // felt, unless the tile is solid
	Edge, Divider canvas.Colour
	Side          canvas.Colour // the thickness of a solid tile
}

var (
	outlineStyles = [...]Style{
		Plain:   {thinBorder, [2]rune{'[', ']'}, canvas.Felt, canvas.Chalk, canvas.Chalk, canvas.Felt},
		Idle:    {thinBorder, [2]rune{'[', ']'}, canvas.Felt, canvas.Dull, canvas.Dull, canvas.Felt},
		Recent:  {heavyBorder, [2]rune{'{', '}'}, canvas.Felt, canvas.Bright, canvas.Bright, canvas.Felt},
		Marked:  {starBorder, [2]rune{'*', '*'}, canvas.Felt, canvas.Blue, canvas.Blue, canvas.Felt},
		Current: {doubleBorder, [2]rune{'»', '«'}, canvas.Felt, canvas.Gold, canvas.Gold, canvas.Felt},
		Ghost:   {dashedBorder, [2]rune{'╎', '╎'}, canvas.Felt, canvas.Gold, canvas.Gold, canvas.Felt},
	}
	solidStyles = [...]Style{
		Plain:   {solidBorder, [2]rune{'▐', '▌'}, canvas.Ivory, canvas.Ivory, canvas.Groove, canvas.Side},
		Idle:    {solidBorder, [2]rune{'▐', '▌'}, canvas.Dull, canvas.Dull, canvas.Groove, canvas.Side},
		Recent:  {solidRecentBorder, [2]rune{'▐', '▌'}, canvas.Warm, canvas.Warm, canvas.Groove, canvas.Side},
		Marked:  {solidBorder, [2]rune{'▐', '▌'}, canvas.Cool, canvas.Cool, canvas.Groove, canvas.Side},
		Current: {solidCursorBorder, [2]rune{'▐', '▌'}, canvas.Lit, canvas.Lit, canvas.Groove, canvas.LitSide},
		Ghost:   outlineStyles[Ghost],
	}
)

// In returns how a state looks in a theme.
func (state State) In(t *canvas.Theme) Style {
	if t.Solid() {
		return solidStyles[state]
	}
	return state.Outline()
}

// Of is like [State.In], for a tile of a given size. A slab has no room for an outline,
// so its ghost is a lit face with no thickness.
func (state State) Of(size board.Size, t *canvas.Theme) Style {
	if state == Ghost && size.IsSlab() {
		return Style{border: dashedBorder, Face: canvas.Lit, Edge: canvas.Lit, Divider: canvas.Groove}
	}
	return state.In(t)
}

// Outline returns how a state looks as an outline, in any theme.
func (state State) Outline() Style { return outlineStyles[state] }

// Empty is the look of a place that waits for a tile.
var Empty = Style{border: dashedBorder, Edge: canvas.Faint}

// Box draws a border round a rectangle, and blanks the inside in the face's colour.
func Box(c *canvas.Canvas, r image.Rectangle, s Style) {
	k := canvas.Ink{Fg: s.Edge}
	left, right, top, bottom := r.Min.X, r.Max.X-1, r.Min.Y, r.Max.Y-1
	for x := left + 1; x < right; x++ {
		topEdge(c, x, top, s)
		c.Set(x, bottom, s.border[bottomSide], k)
	}
	for y := top + 1; y < bottom; y++ {
		c.Set(left, y, s.border[leftSide], k)
		c.Set(right, y, s.border[rightSide], k)
	}
	corners(c, r, s)
	c.Repeat(r.Inset(1), ' ', canvas.Ink{Bg: s.Face})
}

// Band draws one row of something solid, from column left up to column right.
func Band(c *canvas.Canvas, left, right, y int, fill canvas.Colour) {
	c.Set(left, y, solidBorder[leftSide], canvas.Ink{Fg: fill})
	c.Fill(geom.Box(left+1, y, right-left-2, 1), fill)
	c.Set(right-1, y, solidBorder[rightSide], canvas.Ink{Fg: fill})
}

// topEdge draws one cell of a top edge. In many fonts a lower half block stops short of
// the bottom of its cell, which would leave a crack across the tile. So it is drawn
// in negative: an upper half of table, on a background of tile.
func topEdge(c *canvas.Canvas, x, y int, s Style) {
	if r := s.border[topSide]; r != '▄' {
		c.Set(x, y, r, canvas.Ink{Fg: s.Edge})
	} else if image.Pt(x, y).In(c.Bounds) {
		c.Set(x, y, '▀', canvas.Ink{Fg: c.Background(x, y), Bg: s.Edge})
	}
}
