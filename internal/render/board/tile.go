package board

import (
	"image"
	"strconv"

	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// A Size is how big tiles are drawn: the columns and rows inside one half.
//
//	╭───────┬───────╮
//	│ ● ● ● │ ●     │   ╭───┬───╮   ╭──┬──╮
//	│       │       │   │ 6 │ 2 │   │ 6│2 │   [6|2]
//	│ ● ● ● │     ● │   ╰───┴───╯   ╰──┴──╯
//	╰───────┴───────╯
//	      large           medium      snug    small
//
// A slab is a large tile whose edge is made by its colour. It has no border: its last
// row holds its thickness, and its last column the gap to the next tile. So it is two
// squares of 8 by 4 cells, and its face has its middle at [geom.Middle].
type Size struct {
	w, h int
	slab bool
}

// The sizes, the largest first.
var (
	Slab   = Size{w: 7, h: 3, slab: true}
	Slim   = Size{w: 5, h: 3, slab: true} // for a long hand, or a long line
	Large  = Size{w: 7, h: 3}
	Medium = Size{w: 3, h: 1}
	Snug   = Size{w: 2, h: 1}
	Small  = Size{w: 1}

	Sizes      = []Size{Large, Medium, Snug, Small}
	solidSizes = []Size{Slab, Medium, Snug, Small}
)

// SizesFor returns the sizes of tiles that are solid or outlined, the largest first.
func SizesFor(solid bool) []Size {
	if solid {
		return solidSizes
	}
	return Sizes
}

// IsSlab reports whether tiles of this size have no border, and so must be solid.
func (s Size) IsSlab() bool { return s.slab }

// HasPips reports whether tiles of this size have room for pips.
func (s Size) HasPips() bool { return s.h == Large.h }

// Boxed reports whether tiles of this size have more than one row.
func (s Size) Boxed() bool { return s.h > 0 }

// Flat returns the extent of a tile that lies across the screen. A small one is
// wider for each number with two digits.
func (s Size) Flat(a, b int) image.Point {
	if !s.Boxed() {
		return image.Pt(3+digits(a)+digits(b), 1)
	}
	if s.slab {
		return image.Pt(2*(s.w+1), s.h+1)
	}
	return image.Pt(2*s.w+3, s.h+2)
}

// Upright returns the extent of a tile that stands on end, in a set that goes up
// to highest.
func (s Size) Upright(highest int) image.Point {
	if !s.Boxed() {
		return image.Pt(2+digits(highest), 3)
	}
	if s.slab {
		return image.Pt(s.w+1, 2*(s.h+1))
	}
	return image.Pt(max(s.w, Medium.w)+2, 2*s.h+3)
}

// middle returns the middle of the face of a tile in a rectangle, even a clipped one.
func (s Size) middle(r image.Rectangle) image.Point {
	if s.slab {
		return geom.Middle(r)
	}
	return geom.Centre(r)
}

func digits(n int) int { return len(strconv.Itoa(n)) }

// A Tile is a tile in its place on the screen.
type Tile struct {
	Rect         image.Rectangle
	Size         Size
	Upright      bool
	A, B         int  // the numbers, left or top first
	Above, Below bool // in a line, a tile is joined to it there
}

// Value returns which tile of the set it is.
func (t Tile) Value() rules.Tile { return rules.NewTile(t.A, t.B) }

// Flat returns a tile lying across the screen from a corner.
func Flat(at image.Point, s Size, a, b int) Tile {
	return Tile{Rect: image.Rectangle{at, at.Add(s.Flat(a, b))}, Size: s, A: a, B: b}
}

// Upright returns a tile standing on end below a corner.
func Upright(at image.Point, s Size, a, b, highest int) Tile {
	return Tile{Rect: image.Rectangle{at, at.Add(s.Upright(highest))}, Size: s, Upright: true, A: a, B: b}
}

// InRow returns a tile whose left side has its middle at a point. If crosswise, a
// double stands on end.
func InRow(at image.Point, s Size, a, b, highest int, crosswise bool) Tile {
	t := Flat(at, s, a, b)
	if crosswise && a == b {
		t = Upright(at, s, a, b, highest)
	}
	return t.Add(image.Pt(0, at.Y-geom.Middle(t.Rect).Y))
}

// Add returns the tile moved by an offset.
func (t Tile) Add(by image.Point) Tile {
	t.Rect = t.Rect.Add(by)
	return t
}

// Clipped reports whether a tile lacks the row for its bottom edge.
func (t Tile) Clipped() bool { return !t.Size.slab && t.Rect.Dy()%2 == 0 }

// Halves returns the insides of the two halves, and the line between them.
func (t Tile) Halves() (a, between, b image.Rectangle) {
	in := t.Rect
	switch {
	case t.Size.slab:
		in.Max = in.Max.Sub(image.Pt(1, 1))
	case t.Size.Boxed():
		in = in.Inset(1)
		if t.Clipped() {
			in.Max.Y++
		}
	default:
		in.Min.X, in.Max.X = in.Min.X+1, in.Max.X-1
	}
	a, between, b = in, in, in
	if t.Upright {
		y := geom.Centre(in).Y
		a.Max.Y, between.Min.Y, between.Max.Y, b.Min.Y = y, y, y+1, y+1
		return a, between, b
	}
	x := geom.Centre(in).X
	if !t.Size.Boxed() {
		x = in.Min.X + digits(t.A)
	}
	a.Max.X, between.Min.X, between.Max.X, b.Min.X = x, x, x+1, x+1
	return a, between, b
}
