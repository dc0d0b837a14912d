package board

import (
	"image"

	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// Margins are the columns kept for words about a train: its owner before the engine,
// and its status over the end of boxed tiles or after the end of small ones.
type Margins struct{ Owner, Status int }

// A Train is a train's row. Its tiles and its end are with the others of the layout.
type Train struct {
	Train         rules.Train
	Owner, Status image.Rectangle // rows for words
	Junction      image.Point     // where it leaves the engine's rail
}

const foldWidth = 3 // fits "+12"

// trains lays out a row for each train, with the Mexican train last.
//
//	owner     ╭─+4[9|3][3|11][11|6]‹6›     status
//	owner ╭12╮├─[12|4][4|4][4|10]‹10›      status
//	owner ├──┤┼─+6[7|2][2|5][5|5]‹5›       status
//	owner ╰12╯╰─‹12›                       status
func (r Request) trains() *Layout {
	var trains []rules.Train
	for seat := range r.View.Options().Seats() {
		trains = append(trains, rules.TrainOf(seat))
	}
	trains = append(trains, rules.Mexican)
	for _, s := range Sizes {
		tile, engine := s.Flat(r.highest(), r.highest()), s.Upright(r.highest()).X+2
		margins, end, pitch, least := r.Boxed, max(tile.X, r.Boxed.Status), tile.Y, 4 // tiles of each train
		if !s.Boxed() {
			margins, end, least = r.Small, tile.X+r.Small.Status, 1
			if 2*len(trains)-1 <= r.Area.Dy() {
				pitch = 2
			}
		}
		track, rows := r.Area.Dx()-margins.Owner-engine-end, (len(trains)-1)*pitch+tile.Y
		if rows > r.Area.Dy() || track < foldWidth+least*tile.X || r.Unfold && s.Boxed() {
			continue
		}
		l, whole := &Layout{Size: s, Window: r.Area}, r.centred(image.Pt(r.Area.Dx(), rows))
		for i, train := range trains {
			y := whole.Min.Y + tile.Y/2 + i*pitch
			owner, status := geom.Box(whole.Min.X, y, margins.Owner, 1), geom.Box(whole.Max.X-margins.Status+1, y, margins.Status-1, 1)
			l.Trains = append(l.Trains, Train{train, owner, status, image.Pt(owner.Max.X+engine-1, y)})
		}
		l.addEngine(r)
		l.addTrains(r, track)
		return l
	}
	return nil
}

// addEngine adds the engine, and the rails from it to the rows of the trains.
func (l *Layout) addEngine(r Request) {
	first, last := l.Trains[0].Junction, l.Trains[len(l.Trains)-1].Junction
	x, middle := first.X, (first.Y+last.Y)/2
	l.stroke('─', geom.Box(x-1, middle, 1, 1))
	for y, pitch := first.Y, l.Trains[1].Junction.Y-first.Y; y <= last.Y; y++ {
		l.stroke(joint(y > first.Y, y < last.Y, y == middle, (y-first.Y)%pitch == 0), geom.Box(x, y, 1, 1))
	}
	place := func(t rules.Tile) Tile {
		return InRow(image.Pt(l.Trains[0].Owner.Max.X, middle), l.Size, t.High(), t.Low(), r.highest(), true)
	}
	if engine, running := r.View.Trains().Engine(); running {
		l.Tiles = append(l.Tiles, place(engine))
	} else if r.Ghost.Lays() {
		l.Preview = place(r.Ghost.Tile())
	}
}

// addTrains adds each train's tiles, in track columns, and then its end or the ghost.
func (l *Layout) addTrains(r Request, track int) {
	v, trains := r.View, r.View.Trains()
	engine, running := trains.Engine()
	var tiles [rules.Mexican + 1][]Tile // from the engine on, not yet moved into place
	longest, skip := 0, -1
	for _, event := range v.History() {
		if e, ok := event.(rules.Laid); ok && e.Move.Kind() == rules.KindTrain {
			train, matched := &tiles[e.Move.Train()], engine.High()
			if n := len(*train); n > 0 {
				matched = (*train)[n-1].B
			}
			*train = append(*train, InRow(image.Point{}, l.Size, matched, e.Move.Tile().Other(matched), 0, false))
			longest = max(longest, len(*train))
		}
	}
	if widest := l.Size.Flat(r.highest(), r.highest()).X; r.Unfold {
		skip = l.scroll(r.Scroll, image.Pt((longest-max((track-2*foldWidth)/widest, 1))*widest, 0)).X / widest
	}
	seat := v.Seat() // A train is live if it is open to the viewer.
	if seat == rules.NoSeat {
		seat = v.Turn()
	}
	for i, t := range l.Trains {
		at, number := l.addTrack(tiles[t.Train], t.Junction.Add(east), track, skip), trains.End(t.Train)
		if l.Size.Boxed() {
			l.Trains[i].Status = geom.Box(at.X+1, at.Y-1, t.Status.Dx(), 1)
		}
		end := End{At: at, Room: InRow(at, l.Size, 0, 0, 0, false).Rect, Number: number, Train: t.Train, Alone: true}
		if running && end.Takes(r.Ghost) {
			l.Preview = InRow(at, l.Size, number, r.Ghost.Tile().Other(number), 0, false)
		} else if running {
			end.Live = !v.Over() && trains.Usable(seat, t.Train)
			l.Ends = append(l.Ends, end)
		}
	}
	l.Folded = len(l.Folds) > 0 && !r.Unfold
}

// addTrack adds the tail of a train that fits in track columns from a point or, unless
// skip is negative, the part after so many tiles. It returns the point after them.
func (l *Layout) addTrack(tiles []Tile, at image.Point, track, skip int) image.Point {
	width := func(from, to int) int {
		total := foldWidth * (1 + min(len(tiles)-to, 1))
		for _, t := range tiles[from:to] {
			total += t.Rect.Dx()
		}
		return total
	}
	from, to := 0, len(tiles)
	for width(from, to) > track {
		if skip >= 0 && from >= skip {
			to--
		} else {
			from++
		}
	}
	fold := func(hidden int) {
		l.stroke('─', geom.Box(at.X, at.Y, foldWidth, 1))
		if hidden > 0 {
			l.Folds = append(l.Folds, Fold{at, hidden})
		}
		at.X += foldWidth
	}
	fold(from)
	for _, t := range tiles[from:to] {
		l.Tiles = append(l.Tiles, t.Add(at))
		at.X += t.Rect.Dx()
	}
	if to < len(tiles) {
		fold(len(tiles) - to)
	}
	return at
}
