package render

import (
	"image"
	"strconv"

	"dominoes/rules"
)

// A size is how big tiles are drawn: the columns and rows inside one half.
//
//	╭───────┬───────╮
//	│ ● ● ● │ ●     │   ╭───┬───╮   ╭──┬──╮
//	│       │       │   │ 6 │ 2 │   │ 6│2 │   [6|2]
//	│ ● ● ● │     ● │   ╰───┴───╯   ╰──┴──╯
//	╰───────┴───────╯
//	      large           medium      snug    small
type size struct{ w, h int }

var (
	large  = size{7, 3}
	medium = size{3, 1}
	snug   = size{2, 1}
	small  = size{1, 0}

	sizes = []size{large, medium, snug, small}
)

// boxed reports whether tiles of this size have a border of their own.
func (s size) boxed() bool { return s.h > 0 }

// flat returns the extent of a tile that lies across the screen. A small one is
// wider for each number with two digits.
func (s size) flat(a, b int) image.Point {
	if !s.boxed() {
		return image.Pt(3+digits(a)+digits(b), 1)
	}
	return image.Pt(2*s.w+3, s.h+2)
}

// upright returns the extent of a tile that stands on end, in a set that goes up
// to highest.
func (s size) upright(highest int) image.Point {
	if !s.boxed() {
		return image.Pt(2+digits(highest), 3)
	}
	return image.Pt(max(s.w, medium.w)+2, 2*s.h+3)
}

func digits(n int) int { return len(strconv.Itoa(n)) }

// A mood is the state that a tile is shown in.
type mood uint8

const (
	plain   mood = iota
	idle         // in the hand, with nowhere to go
	recent       // just laid
	marked       // pointed at by a hint
	current      // under the cursor
	ghost        // not there yet
)

// A piece is a tile in its place on the screen.
type piece struct {
	rect    image.Rectangle
	size    size
	upright bool
	a, b    int // the numbers, left or top first
	mood    mood
}

func (t piece) tile() rules.Tile { return rules.NewTile(t.a, t.b) }

// flatPiece returns a tile lying across the screen from a corner.
func flatPiece(at image.Point, s size, a, b int) piece {
	return piece{rect: image.Rectangle{at, at.Add(s.flat(a, b))}, size: s, a: a, b: b}
}

// uprightPiece returns a tile standing on end below a corner.
func uprightPiece(at image.Point, s size, a, b, highest int) piece {
	return piece{rect: image.Rectangle{at, at.Add(s.upright(highest))}, size: s, upright: true, a: a, b: b}
}

// stubby reports whether a tile lacks the row for its bottom edge.
func (t piece) stubby() bool { return t.rect.Dy()%2 == 0 }

// halves returns the insides of the two halves, and the line between them.
func (t piece) halves() (a, between, b image.Rectangle) {
	in := t.rect
	if t.size.boxed() {
		in = in.Inset(1)
		if t.stubby() {
			in.Max.Y++
		}
	} else {
		in.Min.X, in.Max.X = in.Min.X+1, in.Max.X-1
	}
	a, between, b = in, in, in
	if t.upright {
		y := centre(in).Y
		a.Max.Y, between.Min.Y, between.Max.Y, b.Min.Y = y, y, y+1, y+1
		return a, between, b
	}
	x := centre(in).X
	if !t.size.boxed() {
		x = in.Min.X + digits(t.a)
	}
	a.Max.X, between.Min.X, between.Max.X, b.Min.X = x, x, x+1, x+1
	return a, between, b
}

// centre returns the middle cell of a rectangle.
func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }
