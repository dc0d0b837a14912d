package motion

import (
	"image"
	"math"
	"slices"

	"dominoes/internal/render/board"
	"dominoes/internal/render/face"
	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// ease turns progress into distance: off gently, and slowing to land.
func ease(t float64) float64 { return (t*t*(3-2*t) + t*(2-t)) / 2 }

// along returns the point that is a part of the way from a to b.
func along(a, b image.Point, part float64) image.Point {
	step := func(from, to int) int { return from + int(math.Round(float64(to-from)*part)) }
	return image.Pt(step(a.X, b.X), step(a.Y, b.Y))
}

// centred returns a tile with its middle at a point.
func centred(t board.Tile, at image.Point) board.Tile { return t.Add(at.Sub(geom.Middle(t.Rect))) }

// find returns the last of some tiles that has a value.
func find(tiles []board.Tile, value rules.Tile) (board.Tile, bool) {
	for _, t := range slices.Backward(tiles) {
		if t.Value() == value {
			return t, true
		}
	}
	return board.Tile{}, false
}

// between returns a tile on its way from one place to another, and inside the window. It
// takes its new size and turn early, while it is too fast for the change to jar.
func (on Stage) between(from, to board.Tile, progress float64) board.Tile {
	const turning = 0.3
	t := to
	if progress < turning {
		t = from
	}
	t.Above, t.Below = false, false
	t = centred(t, along(geom.Middle(from.Rect), geom.Middle(to.Rect), ease(progress)))
	most := on.Canvas.Bounds.Max.Sub(t.Rect.Size())
	return t.Add(image.Pt(geom.Clamp(t.Rect.Min.X, 0, most.X), geom.Clamp(t.Rect.Min.Y, 0, most.Y)).Sub(t.Rect.Min))
}

// loose returns a tile that is off the board, in the middle of an area. It is smaller
// than those on the board, as the ones at the seats are.
func (on Stage) loose(tile rules.Tile, area image.Rectangle) board.Tile {
	size := board.Small
	if on.Board.Size.HasPips() {
		size = board.Medium
	}
	return centred(board.Flat(image.Point{}, size, tile.High(), tile.Low()), geom.Middle(area))
}

// seat returns where a player's tiles are, or else the near edge.
func (on Stage) seat(seat rules.Seat) image.Rectangle {
	for _, r := range [...]image.Rectangle{on.Seats[seat].Hand, on.Seats[seat].Name} {
		if !r.Empty() {
			return r
		}
	}
	return geom.Below(on.Canvas.Bounds, on.Canvas.Bounds.Dy()-1)
}

// middle returns the board's area, or else the window.
func (on Stage) middle() image.Rectangle {
	if on.Board.Window.Empty() {
		return on.Canvas.Bounds
	}
	return on.Board.Window
}

// cell returns the tile on a cell of a grid.
func (on Stage) cell(c rules.Cell) (board.Tile, bool) {
	i := slices.IndexFunc(on.Board.Cells, func(cell board.Cell) bool { return cell.Cell == c })
	if i < 0 {
		return board.Tile{}, false
	}
	return on.Board.Cells[i].Tile(on.Board.Size), true
}

// back paints a tile face down.
func (on Stage) back(t board.Tile) { face.Back(on.Canvas, t, face.Plain, false) }

// wipe blanks an area in the colour that is behind a cell.
func (on Stage) wipe(area image.Rectangle, like image.Point) {
	if like.In(on.Canvas.Bounds) {
		on.Canvas.Fill(area, on.Canvas.Background(like.X, like.Y))
	}
}
