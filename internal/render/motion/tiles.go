package motion

import (
	"image"
	"slices"

	"dominoes/internal/render"
	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/face"
	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// blank stands for any tile that is face down.
var blank = rules.NewTile(0, 0)

// lay takes a tile from its player to its place.
func (m *mover) lay(e rules.Laid) Cue {
	tile, earlier := e.Move.Tile(), &m.earlier
	held, inHand := find(m.hand, tile)
	return Cue{
		Frames: moveFrames,
		Dress: func(s *render.Scene, _ float64) {
			if e.Move.Kind() == rules.KindStack {
				s.Earlier = earlier
			} else {
				s.Absent = s.Absent.With(tile)
			}
		},
		Paint: func(on Stage, t float64) {
			from := held
			if !inHand || e.Seat != earlier.View.Seat() {
				from = on.loose(tile, on.seat(e.Seat))
			}
			if t >= 0 && !on.Covered {
				face.Draw(on.Canvas, on.between(from, on.place(e.Move), t), face.Recent)
			}
		},
	}
}

// place returns a tile as a move has laid it, or in the middle if it is not shown.
func (on Stage) place(m rules.Move) board.Tile {
	tile := m.Tile()
	if t, ok := find(on.Laid, tile); ok {
		return t
	}
	if m.Kind() != rules.KindStack || on.Board.Cells == nil {
		return on.loose(tile, on.middle())
	}
	high, low := m.Cells()
	a, b, area := tile.High(), tile.Low(), on.Board.Grid.Rect(high, low)
	if low < high {
		a, b = b, a
	}
	var t board.Tile
	for _, size := range board.SizesFor(on.Canvas.Theme.Solid()) {
		if t = board.Flat(image.Point{}, size, a, b); high.Column() == low.Column() {
			t = board.Upright(image.Point{}, size, a, b, tile.High())
		}
		if geom.Fits(t.Rect.Size(), area) {
			break
		}
	}
	return centred(t, geom.Middle(area))
}

// draw takes a tile from the boneyard to its player.
func draw(e rules.Drew) Cue {
	pile := func(on Stage) image.Rectangle { return on.Boneyard }
	if e.Hidden {
		return toSeat(pile, e.Seat, moveFrames)
	}
	return toHand(pile, e.Seat, e.Tile, moveFrames)
}

// toSeat takes a tile to a seat, face down.
func toSeat(source func(Stage) image.Rectangle, seat rules.Seat, frames int) Cue {
	return Cue{Frames: frames, Paint: func(on Stage, t float64) {
		if t >= 0 {
			on.back(on.between(on.loose(blank, source(on)), on.loose(blank, on.seat(seat)), t))
		}
	}}
}

// toHand takes a tile face down to its slot in the hand, or to the seat if that is not shown.
func toHand(source func(Stage) image.Rectangle, seat rules.Seat, tile rules.Tile, frames int) Cue {
	unseen := toSeat(source, seat, frames)
	return Cue{
		Frames: frames,
		Dress: func(s *render.Scene, _ float64) {
			if i := slices.Index(s.Hand.Tiles, tile); i >= 0 && !slices.Contains(s.Hand.Tiles[i+1:], tile) { // Its twin would go too.
				s.Absent = s.Absent.With(tile)
			}
		},
		Paint: func(on Stage, t float64) {
			slot, shown := find(on.Hand, tile)
			if !shown || !slot.Size.Boxed() {
				slot = on.loose(blank, slot.Rect)
			}
			if !shown {
				unseen.Paint(on, t)
			} else if t >= 0 {
				on.back(on.between(on.loose(blank, source(on)), slot, t))
			}
		},
	}
}

// glide takes the tiles of a line or a tree from where they lay, if they lie elsewhere.
// It repaints the whole board, and so is brief.
func glide(before []board.Tile) Cue {
	const frames = 3
	return Cue{
		Frames: frames,
		Paint: func(on Stage, t float64) {
			moved := slices.ContainsFunc(on.Laid, func(now board.Tile) bool {
				was, ok := find(before, now.Value())
				return ok && was.Rect != now.Rect
			})
			if !moved {
				return
			}
			on.Canvas.Fill(on.Board.Window, canvas.Felt)
			for _, now := range on.Laid {
				if was, ok := find(before, now.Value()); ok {
					face.Draw(on.Canvas, on.between(was, now, t), face.Plain)
				}
			}
		},
	}
}
