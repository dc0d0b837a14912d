// Package board works out where tiles lie. [Lay] is a pure function from a view and
// an area to a [Layout], which is plain data in cells about twice as tall as they are
// wide. It paints nothing, so any painter can use it, and a tile can be followed from
// one layout to the next by its [Tile.Value].
package board

import (
	"image"
	"slices"

	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// A Request is all that a layout depends on.
type Request struct {
	View *rules.View
	Area image.Rectangle
	// Steady is the area on an ordinary turn. A board that is given less stays where
	// it would be in this one for as long as it can.
	Steady       image.Rectangle
	Ghost        rules.Move  // a legal move to preview, or the cursor on a grid
	Solid        bool        // tiles are filled with colour, and so may be slabs
	Pips         bool        // start with pips, however soon they will be outgrown
	Cramped      bool        // no more room can be had, so trains may touch
	Unfold       bool        // leave no tile out, and scroll
	Scroll       image.Point // from zero to [Layout.MaxScroll]
	Boxed, Small Margins     // beside trains, by the size of their tiles
}

// A Layout is where everything on the table lies. What its shape lacks is empty.
type Layout struct {
	Size    Size
	Window  image.Rectangle // the area in which the tiles are seen
	Caption image.Rectangle // its top row is kept for a line about the board

	// Of a line, a tree or trains.
	Tiles     []Tile
	Preview   Tile // the ghost
	Ends      []End
	Strokes   []Stroke
	Folds     []Fold
	Trains    []Train
	Station   image.Rectangle // that trains leave from
	Strip     image.Rectangle // the row that heads a list of the ends
	Folded    bool            // it leaves out tiles that unfolding would show
	MaxScroll image.Point

	// Of a tower or grid.
	Grid   Grid
	Cells  []Cell
	Chosen []rules.Cell    // under the ghost, its higher number first
	Tops   [][]rules.Cell  // what shows of each tile of a tower, or an empty slot
	Model  image.Rectangle // the room for a tower in three dimensions, if there is any
}

// An End is an open end, and the place for its sign.
type End struct {
	At     image.Point
	Align  Align
	Room   image.Rectangle // where a train's next tile would lie
	Number int
	Tile   rules.Tile  // that it belongs to, in a line or tree
	Train  rules.Train // that it belongs to, among trains
	Live   bool        // it may be used now
	Tip    bool        // it is a spinner's, and adds nothing to the count
	Alone  bool        // there may be no tile beside it to show its number
	spare  bool        // another side of the same double is taken first
}

// Takes reports whether a move lays its tile at the end.
func (e End) Takes(m rules.Move) bool {
	if m.Kind() == rules.KindTrain {
		return m.Train() == e.Train
	}
	return m.Kind() == rules.KindJoin && m.Onto() == e.Tile && m.Tile().Has(e.Number) && !e.spare
}

// An Align says which part of a sign lies at its point.
type Align int

// The alignments.
const (
	Left Align = iota
	Middle
	Right
)

// From returns the first column of something of a given width, aligned at column x.
func (a Align) From(x, width int) int { return x - width*int(a)/2 }

// A Stroke is a stretch of rail, or of the line from a fork to its branch.
type Stroke struct {
	Rect  image.Rectangle
	Shape rune // of each cell, as a box-drawing character
}

// joints holds a shape for each set of sides: up is 8, down 4, left 2 and right 1.
var joints = []rune(" ╶╴─╷╭╮┬╵╰╯┴│├┤┼")

// joint returns the shape where strokes meet from some sides.
func joint(up, down, left, right bool) rune {
	i := 0
	for _, joined := range [...]bool{up, down, left, right} {
		if i *= 2; joined {
			i++
		}
	}
	return joints[i]
}

// A Fold stands for tiles that are left out.
type Fold struct {
	At    image.Point
	Tiles int
}

// Lay lays a table out with the largest tiles that fit, or returns nil if none do.
func Lay(r Request) *Layout { return new(Memo).Lay(r) }

// tree lays out a line or a tree: end to end while that fits, and as a fan after
// that or if its doubles are feet. On a roomy table a fan of boxed tiles comes before
// small ones end to end.
func (r Request) tree(m *Memo) (l *Layout) {
	const roomyRows = 22 // in which small tiles would be lost on the felt
	t := m.tree
	if t.root == nil {
		return r.bare()
	}
	var caption image.Rectangle
	if t.feet || r.View.Options().Has(rules.TraitCount) {
		caption, r.Area = r.Area, geom.Below(r.Area, 1)
	}
	if !t.feet {
		sizes := r.treeSizes()
		if l = r.chain(m, sizes[:len(sizes)-1]); l == nil && t.forks() && r.Area.Dy() >= roomyRows {
			l = r.wholeFan(m, Size.Boxed)
		}
		if l == nil {
			l = r.chain(m, sizes[len(sizes)-1:])
		}
	}
	if l == nil {
		l = r.fan(m)
	}
	if l != nil {
		l.Caption = caption
	}
	return l
}

// bare lays out a table that waits for its first tile.
func (r Request) bare() *Layout {
	for _, s := range r.sizes() {
		high := r.Ghost.Tile().High()
		t := InRow(image.Point{}, s, high, r.Ghost.Tile().Low(), high, r.Ghost.Lays())
		if !r.roomToStart(s) || !geom.Fits(t.Rect.Size(), r.Area) {
			continue
		}
		if t.Rect = r.centred(t.Rect.Size()); r.Ghost.Lays() {
			return &Layout{Size: s, Window: r.Area, Preview: t}
		}
		return &Layout{Size: s, Window: r.Area, Caption: geom.Below(r.Area, geom.Centre(t.Rect).Y-r.Area.Min.Y)}
	}
	return nil
}

func (r Request) sizes() []Size { return SizesFor(r.Solid) }

// treeSizes returns the sizes of a line or a tree, the largest first. Slim slabs are too
// narrow for the pips of the big sets.
func (r Request) treeSizes() []Size {
	const mostPips = 9
	if r.Solid && r.highest() <= mostPips {
		return slices.Insert(slices.Clone(solidSizes), 1, Slim)
	}
	return r.sizes()
}

func (r Request) highest() int { return r.View.Options().Highest() }

// roomToStart reports whether a layout should begin at a size. Pips that would be
// outgrown within a few moves are not worth the jump.
func (r Request) roomToStart(s Size) bool {
	tile := s.Flat(0, 0)
	return !s.HasPips() || r.Pips || geom.Fits(image.Pt(5*tile.X, 4*tile.Y), r.Steady)
}

// settle returns how far to move a figure so that it lies in the area, with its
// origin as near as may be to the middle of the steady one.
func (r Request) settle(figure image.Rectangle) image.Point {
	least, most := r.Area.Min.Sub(figure.Min), r.Area.Max.Sub(figure.Max)
	return image.Pt(geom.Clamp(geom.Centre(r.Area).X, least.X, most.X), geom.Clamp((r.Area.Min.Y+r.Steady.Max.Y)/2, least.Y, most.Y))
}

// centred returns the rectangle of a given extent that settles in the area.
func (r Request) centred(extent image.Point) image.Rectangle {
	figure := image.Rectangle{Max: extent}.Sub(extent.Div(2))
	return figure.Add(r.settle(figure))
}

func (l *Layout) stroke(shape rune, r image.Rectangle) {
	l.Strokes = append(l.Strokes, Stroke{r, shape})
}

// scroll records how far the layout can scroll, and returns how far it has.
func (l *Layout) scroll(asked, most image.Point) image.Point {
	l.MaxScroll = image.Pt(max(most.X, 0), max(most.Y, 0))
	return image.Pt(geom.Clamp(asked.X, 0, most.X), geom.Clamp(asked.Y, 0, most.Y))
}
