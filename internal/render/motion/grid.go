package motion

import (
	"math"
	"slices"

	"dominoes/internal/render"
	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/face"
	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// turnings returns the motion of a grid. Tiles turn up; those that were showing turn
// down again, or go to the player who took them.
func turnings(was, now render.Scene) (reel Reel) {
	before, after := was.FaceUp(), now.FaceUp()
	for _, up := range before {
		switch {
		case slices.Contains(after, up):
		case now.View.Grid().IsDown(up.Cell):
			reel = append(reel, turn(up, false))
		default:
			reel = append(reel, take(up))
		}
	}
	for _, up := range after {
		if !slices.Contains(before, up) {
			reel = append(reel, turn(up, true))
		}
	}
	return reel
}

// shown returns the tile that was turned up, on its cell.
func (on Stage) shown(up rules.TurnedUp) (board.Tile, bool) {
	t, ok := on.cell(up.Cell)
	t.A, t.B = up.Tile.High(), up.Tile.Low()
	return t, ok
}

// turn turns a tile over: one side narrows to an edge, and the other widens from it.
func turn(up rules.TurnedUp, faceUp bool) Cue {
	return Cue{Frames: moveFrames, Paint: func(on Stage, t float64) {
		tile, ok := on.shown(up)
		if !ok {
			return
		}
		least := 7 // columns that hold two numbers
		if tile.Upright {
			least = 5
		}
		on.Canvas.Fill(tile.Rect, canvas.Felt)
		inset := int(math.Round(float64(tile.Rect.Dx()) / 2 * (1 - math.Abs(1-2*t))))
		mid, rows := geom.Middle(tile.Rect), tile.Rect.Dy()
		tile.Rect.Min.X, tile.Rect.Max.X = tile.Rect.Min.X+inset, tile.Rect.Max.X-inset
		switch width := tile.Rect.Dx(); {
		case width < 3:
			if tile.Size.IsSlab() {
				rows--
			}
			on.Canvas.Repeat(geom.Box(mid.X, tile.Rect.Min.Y, 1, rows), '┃', canvas.Ink{Fg: canvas.Bright})
		case faceUp != (t > 0.5):
			on.back(tile)
		case inset > 0 && width < least:
			face.Blank(on.Canvas, tile, face.Plain)
		default:
			face.Draw(on.Canvas, tile, face.Plain)
		}
	}}
}

// take carries one of a pair to its taker's seat.
func take(up rules.TurnedUp) Cue {
	return Cue{Frames: moveFrames, Paint: func(on Stage, t float64) {
		if tile, ok := on.shown(up); ok {
			face.Draw(on.Canvas, on.between(tile, on.loose(up.Tile, on.seat(up.Seat)), t), face.Plain)
		}
	}}
}
