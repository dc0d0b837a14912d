package motion

import (
	"image"

	"dominoes/internal/render"
	"dominoes/internal/render/canvas"
	"dominoes/rules"
)

const (
	dealFrames = 14 // half a second
	tossFrames = 4  // for one tile of it
)

// deal tosses the tiles out from the middle of the table, to every seat at once.
func deal(s render.Scene) (reel Reel) {
	options := s.View.Options()
	if options.Game().Shape() == rules.ShapeGrid {
		return spread(s.View)
	}
	for seat := range options.Seats() {
		if seat == s.View.Seat() && s.Hand.Tiles != nil {
			for i, tile := range s.Hand.Tiles {
				reel = append(reel, nth(toHand(Stage.middle, seat, tile, tossFrames), i, len(s.Hand.Tiles)))
			}
			continue
		}
		tosses := min(s.View.Held(seat), 3) // More would be a blur.
		for i := range tosses {
			reel = append(reel, nth(toSeat(Stage.middle, seat, tossFrames), i, tosses))
		}
		reel = append(Reel{fill(seat)}, reel...)
	}
	return reel
}

// nth makes a toss the one at an index, of so many that share the time of a deal.
func nth(toss Cue, i, of int) Cue {
	toss.Start = i * (dealFrames - tossFrames) / max(of-1, 1)
	return toss
}

// fill uncovers the tiles at a seat, as they arrive.
func fill(seat rules.Seat) Cue {
	return Cue{Start: tossFrames - 1, Frames: dealFrames - tossFrames + 1, Paint: func(on Stage, t float64) {
		spots := on.Seats[seat]
		if spots.Hand.Overlaps(spots.Name) { // A train's owner has only a count.
			return
		}
		rest := spots.Hand
		if edge := along(rest.Min, rest.Max, max(t, 0)); rest.Dy() > 2 {
			rest.Min.Y = edge.Y
		} else {
			rest.Min.X = edge.X
		}
		on.wipe(rest, spots.Hand.Min.Sub(image.Pt(1, 0)))
	}}
}

// spread lays a grid out, from the middle of the table.
func spread(v *rules.View) (reel Reel) {
	columns, rows := v.Grid().Size()
	var tosses Reel
	for i := range columns * rows {
		cell := rules.NewCell(i%columns, i/columns)
		reel = append(reel, nth(Cue{Frames: tossFrames, Paint: func(on Stage, _ float64) {
			if tile, ok := on.cell(cell); ok {
				on.Canvas.Fill(tile.Rect, canvas.Felt)
			}
		}}, i, columns*rows))
		tosses = append(tosses, nth(Cue{Frames: tossFrames, Paint: func(on Stage, t float64) {
			if tile, ok := on.cell(cell); ok && t >= 0 {
				on.back(on.between(on.loose(blank, on.middle()), tile, t))
			}
		}}, i, columns*rows))
	}
	return append(reel, tosses...)
}
