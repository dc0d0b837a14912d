package render

import (
	"image"
	"slices"

	"dominoes/internal/render/board"
	"dominoes/internal/render/seating"
	"dominoes/rules"
)

// A Frame is a scene as drawn.
type Frame struct {
	// Hits are the things that can be pointed at, the uppermost last.
	Hits []Hit
	// Need is zero unless the window is too small. Then it is a size for [Draw]
	// that would do, and the frame says only that.
	Need image.Point
	// Covered reports that the panel hides the board, or a part of it.
	Covered bool
	// Folded reports that the board leaves tiles out, which [Scene.Unfold] shows.
	Folded bool
	// MaxScroll is the furthest that [Scene.Scroll] can go, in cells, over an
	// unfolded board or a panel too long for the window.
	MaxScroll image.Point

	// Seats says where each seat's name, score and tiles are. One that is not shown has
	// empty rectangles.
	Seats []seating.Spots
	// Boneyard is where its pile is, or else its count in the header.
	Boneyard image.Rectangle
	// Laid and Hand are the tiles of a layout or trains, and of the hand, as they lie,
	// [Scene.Absent] ones included.
	Laid, Hand []board.Tile
	// Board is the layout of the board, which is empty if the panel covers it.
	Board board.Layout

	text string
}

// A HitKind says what sort of thing a [Hit] is.
type HitKind uint8

// The things under the mouse. Each names the fields of [Hit] that it sets.
const (
	HitTile   HitKind = iota + 1 // a tile of the hand: Index, Tile
	HitButton                    // the hand's button: Index
	HitMore                      // an arrow at the side of a long hand: Index, where the cursor should go
	HitPlace                     // one of the scene's places, or its ghost: Move
	HitCell                      // a cell of a tower or grid: Cell
	HitLaid                      // a tile of a layout or train: Tile
	HitEnd                       // an open end: Number, and Tile in a layout or Train among trains
	HitFold                      // a sign that stands for tiles left out
	HitPanel                     // the panel
)

// A Hit is a thing on the screen.
type Hit struct {
	Rect   image.Rectangle
	Kind   HitKind
	Index  int
	Number int
	Move   rules.Move
	Tile   rules.Tile
	Cell   rules.Cell
	Train  rules.Train
}

// String returns the frame's rows, each as wide as the window, with no newline
// after the last.
func (f *Frame) String() string { return f.text }

// At returns the uppermost thing at a column and row, counted from 0.
func (f *Frame) At(x, y int) (Hit, bool) {
	for _, hit := range slices.Backward(f.Hits) {
		if image.Pt(x, y).In(hit.Rect) {
			return hit, true
		}
	}
	return Hit{}, false
}
