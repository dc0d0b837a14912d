package snapshot

import (
	"image"
	"strconv"

	"dominoes/internal/render/board"
	"dominoes/internal/words"
	"dominoes/rules"
)

// The columns of a yard: for its owners' names, for the station and the heads of the
// trains, and the fewest in all.
const (
	ownerPixels = 78
	yardColumns = 34
	leastYard   = yardColumns + 3*2*half
)

// trains draws a track for each train, as long as the room allows at the scale at
// which all of them show.
func (d *drawing) trains(c *Camera) {
	const pitch, largest = half/2 + 1, 6.0
	width, height := c.size()
	rows := (d.View.Options().Players() + 1) * pitch
	scale := max(min(height/float64(2*rows+4), (width-ownerPixels)/(leastYard+4), largest), d.Least)
	owners := int(ownerPixels / scale)
	columns := max(int(width/scale), owners+leastYard)
	if c.Room.Whole {
		columns += len(laid(d.View)) * 2 * half
	}
	r := board.Request{View: d.View, Area: image.Rect(0, 0, columns, rows), Solid: true, Pips: true, Boxed: board.Margins{Owner: owners}}
	r.Steady = r.Area
	l := board.Lay(r)

	d.Folded, d.Frame = l.Folded, []Point{{0, 0}, {float64(min(columns, int(width/scale)) - half), float64(2 * rows)}}
	for _, t := range l.Tiles {
		d.Tiles = append(d.Tiles, d.tile(t, Point{}))
	}
	station := middle(l.Station)
	wall := Point{station.X, middle(l.Trains[0].Track).Y}
	d.Links = append(d.Links, Link{From: wall, To: Point{wall.X, middle(l.Trains[len(l.Trains)-1].Track).Y}})
	for i, t := range l.Trains {
		start := Point{station.X, middle(t.Track).Y}
		name := "Mexican"
		if seat := t.Train.Owner(); seat != rules.NoSeat {
			name = d.Cast.Name(seat)
		}
		d.Signs = append(d.Signs, Sign{Point: Point{float64(l.Station.Min.X), start.Y}, Kind: owner, Text: name, Seat: t.Train.Owner()})
		if i < len(l.Ends) { // There are none before the engine.
			d.track(t, l.Ends[i], start, l.Folds)
		}
	}
	d.offer(func(m rules.Move) (Tile, []Point) {
		r.Ghost = m
		return d.tile(board.Lay(r).Preview, Point{}), nil
	})
}

// track draws a train's rail, its open end and its signals.
func (d *drawing) track(t board.Train, e board.End, start Point, folds []board.Fold) {
	head := Point{float64(e.Room.Min.X) + signGap, start.Y}
	rail := Link{From: start, To: head}
	for _, fold := range folds {
		rail.Folded = rail.Folded || fold.At.Y == t.Junction().Y
	}
	d.Links = append(d.Links, rail)
	d.end(head, e, "on "+d.Cast.Train(t.Train))
	trains := d.View.Trains()
	if open, binds := trains.OpenDouble(); binds && open == t.Train && !d.View.Over() {
		d.sign(head.add(half+1, 0), warning, "!", "Cover the double "+strconv.Itoa(e.Number)+".")
		d.Caption = Line{{Text: "The double on " + d.Cast.Train(open) + " must be covered.", Role: "bad"}}
	} else if trains.HasMarker(t.Train) {
		d.sign(head.add(half+1, 0), marker, "⚑", words.Capital(d.Cast.Train(t.Train))+" has a marker.")
	}
}
