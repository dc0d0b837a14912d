package board

import (
	"image"

	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// Margins are the columns kept for words about a train, where it has no row for
// them: its owner before the station, and its status after its head.
type Margins struct{ Owner, Status int }

// A Train is a track from the station, and what belongs to it. Its tiles and its end
// are with the others of the layout.
type Train struct {
	Train  rules.Train
	West   bool            // it leaves the station to the left
	Track  image.Rectangle // as tall as a flat tile; the rail is its last row
	Tiles  []Tile          // those of [Layout.Tiles] that are on it
	Head   image.Rectangle // the locomotive; empty if the ghost needs its room
	Plate  image.Rectangle // in its cab, for the number that the train needs
	Label  image.Rectangle // after that, for the key that chooses the train
	Owner  image.Rectangle // one row or more for its owner
	Status image.Rectangle // one row or more for how it stands
}

// Junction returns where the train leaves the station's wall.
func (t Train) Junction() image.Point {
	if t.West {
		return image.Pt(t.Track.Max.X, geom.Middle(t.Track).Y)
	}
	return image.Pt(t.Track.Min.X-1, geom.Middle(t.Track).Y)
}

// Marker returns where the train's marker stands when it has one.
func (t Train) Marker() image.Point { return t.Status.Min }

const (
	foldWidth  = 3 // fits "+12"
	labelWidth = 4 // fits "(12)"
	plateWidth = 4 // fits "‹12›"
)

// HeadWidth returns the columns that a locomotive takes among tiles of a size.
func (s Size) HeadWidth() int {
	switch {
	case s.HasPips():
		return 14
	case s.Boxed():
		return 10
	default:
		return 7
	}
}

// A yard is a way to lay trains out.
type yard struct {
	size      Size
	sides     int  // of the station that trains leave from
	headed    bool // each track has a row over it for words, and no margins
	crosswise bool // doubles stand on end
	pitch     int  // rows from one track to the next
}

// yards returns the ways to lay trains out, the best first.
func (r Request) yards() (all []yard) {
	for _, s := range r.sizes() {
		if rows := s.Flat(0, 0).Y; s.Boxed() && !r.Unfold {
			all = append(all, yard{s, 1, false, true, s.Upright(r.highest()).Y}, yard{s, 1, false, false, rows + 1}, yard{s, 1, false, false, rows})
		}
	}
	for sides := 1; sides <= 2; sides++ {
		all = append(all, yard{Small, sides, true, false, 3}, yard{Small, sides, true, false, 2})
	}
	if r.Cramped {
		all = append(all, yard{Small, 1, false, false, 1})
	}
	return all
}

// trains lays out a track for each train, with the Mexican train last.
//
//	owner  status  ┌────┐ owner     status
//	══‹6›[6|3][3|12]    │═+4[9|3][3|11]‹11›══
//	owner  status  │ 12 │ owner     status
//	═══‹9›[9|12]═══╡ 12 ╞═‹12›═══════════════
func (r Request) trains() *Layout {
	var trains []rules.Train
	for seat := range r.View.Options().Seats() {
		trains = append(trains, rules.TrainOf(seat))
	}
	trains = append(trains, rules.Mexican)
	for _, y := range r.yards() {
		if l := r.layTracks(y, trains); l != nil {
			l.addEngine(r)
			l.addTrains(r, y)
			return l
		}
	}
	return nil
}

// margins returns the columns that a yard keeps for words.
func (r Request) margins(y yard) Margins {
	switch {
	case y.headed:
		return Margins{Status: labelWidth}
	case y.size.Boxed():
		return Margins{r.Boxed.Owner, max(r.Boxed.Status, labelWidth)}
	default:
		return Margins{r.Small.Owner, r.Small.Status + labelWidth}
	}
}

// reserve returns the columns at the far end of a track in which no tile is laid.
func (r Request) reserve(y yard) int {
	return max(y.size.Flat(r.highest(), r.highest()).X, y.size.HeadWidth()) + r.margins(y).Status
}

// layTracks places the station and the empty tracks, or returns nil if they do not fit.
func (r Request) layTracks(y yard, trains []rules.Train) *Layout {
	tile, engine := y.size.Flat(r.highest(), r.highest()), y.size.Upright(r.highest())
	perSide, margins := (len(trains)+y.sides-1)/y.sides, r.margins(y)
	above, below, least := 0, 0, 1 // rows beyond the outer tracks; tiles of each train
	if y.headed {
		above = 1
	} else if y.crosswise {
		above, below = (engine.Y-tile.Y)/2, (engine.Y-tile.Y)/2
	}
	if y.size.Boxed() || y.sides > 1 {
		least = 3
	}
	rows, station := above+(perSide-1)*y.pitch+tile.Y+below, engine.X+2
	if y.size.Boxed() && margins.Status > labelWidth {
		station += 2
	}
	length := (r.Area.Dx() - margins.Owner - station) / y.sides
	if rows > r.Area.Dy() || length-r.reserve(y) < foldWidth+least*tile.X {
		return nil
	}
	l, whole := &Layout{Size: y.size, Window: r.Area}, r.centred(image.Pt(r.Area.Dx(), rows))
	l.Station = geom.Box(whole.Min.X+margins.Owner+(y.sides-1)*length, whole.Min.Y, station, rows)
	for i, train := range trains {
		t := Train{Train: train, West: y.sides > 1 && i < perSide}
		t.Track = geom.Box(l.Station.Max.X, whole.Min.Y+above+i%perSide*y.pitch, length, tile.Y)
		if t.West {
			t.Track = t.Track.Sub(image.Pt(station+length, 0))
		}
		t.Owner = geom.Box(whole.Min.X, t.Track.Min.Y, margins.Owner, min(tile.Y, 3))
		if y.headed {
			words := min(r.Small.Owner, length-r.Small.Status)
			t.Owner = geom.Box(t.Track.Min.X, t.Track.Min.Y-1, words, 1)
			t.Status = geom.Box(t.Owner.Max.X, t.Owner.Min.Y, length-words, 1)
		}
		l.Trains = append(l.Trains, t)
	}
	return l
}

// addEngine puts the engine, or its ghost, in the middle of the station.
func (l *Layout) addEngine(r Request) {
	place := func(t rules.Tile) Tile {
		return InRow(image.Pt(l.Station.Min.X+(l.Station.Dx()-l.Size.Upright(r.highest()).X+1)/2, geom.Middle(l.Station).Y), l.Size, t.High(), t.Low(), r.highest(), true)
	}
	if engine, running := r.View.Trains().Engine(); running {
		l.Tiles = append(l.Tiles, place(engine))
	} else if r.Ghost.Lays() {
		l.Preview = place(r.Ghost.Tile())
	}
}

// addTrains puts each train on its track: its tiles, the ghost and its head.
func (l *Layout) addTrains(r Request, y yard) {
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
			*train = append(*train, InRow(image.Point{}, l.Size, matched, e.Move.Tile().Other(matched), r.highest(), y.crosswise))
			longest = max(longest, len(*train))
		}
	}
	room := l.Trains[0].Track.Dx() - r.reserve(y)
	if widest := l.Size.Flat(r.highest(), r.highest()).X; r.Unfold {
		skip = l.scroll(r.Scroll, image.Pt((longest-max((room-2*foldWidth)/widest, 1))*widest, 0)).X / widest
	}
	seat := v.Seat() // A train is live if it is open to the viewer.
	if seat == rules.NoSeat {
		seat = v.Turn()
	}
	for i := range l.Trains {
		t := &l.Trains[i]
		at, end := l.addTiles(t, tiles[t.Train], room, skip), End{Number: trains.End(t.Train), Train: t.Train, Alone: true}
		previewed := running && end.Takes(r.Ghost)
		if previewed {
			l.Preview = t.place(InRow(image.Pt(at, 0), l.Size, end.Number, r.Ghost.Tile().Other(end.Number), r.highest(), y.crosswise))
			at += l.Preview.Rect.Dx()
		}
		if head := l.Size.HeadWidth(); at+head+r.margins(y).Status <= t.Track.Dx() {
			t.Head, at = t.stretch(at, head), at+head
			t.Plate = t.plate(l.Size)
		}
		if running && !previewed {
			end.At, end.Room = t.Plate.Min, t.Head
			end.Live = !v.Over() && trains.Usable(seat, t.Train) && !v.Unplayed().Suit(end.Number).IsEmpty()
			l.Ends = append(l.Ends, end)
		}
		t.addWords(at, y, r.margins(y))
	}
	l.Folded = len(l.Folds) > 0 && !r.Unfold
}

// addWords places the label, and the status if it has no row, so far along the track.
func (t *Train) addWords(at int, y yard, margins Margins) {
	row := t.Junction().Y
	t.Label = t.stretch(at, labelWidth)
	t.Label.Min.Y, t.Label.Max.Y = row, row+1
	switch {
	case y.headed:
	case !y.size.Boxed():
		t.Status = t.stretch(t.Track.Dx()-margins.Status+labelWidth, margins.Status-labelWidth)
	case margins.Status > labelWidth:
		t.Status = image.Rect(t.Label.Min.X+1, row-1, t.Track.Max.X, row)
	default:
		t.Owner.Max.Y--
		t.Status = geom.Box(t.Owner.Min.X+2, t.Owner.Max.Y, t.Owner.Dx()-3, 1)
	}
}

// stretch returns a part of the track, measured from the station.
func (t Train) stretch(from, length int) image.Rectangle {
	if t.West {
		from = t.Track.Dx() - from - length
	}
	return geom.Box(t.Track.Min.X+from, t.Track.Min.Y, length, t.Track.Dy())
}

// place moves onto the track a tile that was laid out eastwards from the origin.
func (t Train) place(tile Tile) Tile {
	if t.West {
		tile.A, tile.B = tile.B, tile.A
	}
	return tile.Add(image.Pt(t.stretch(tile.Rect.Min.X, tile.Rect.Dx()).Min.X-tile.Rect.Min.X, t.Junction().Y))
}

// plate returns the window of the locomotive's cab.
func (t Train) plate(s Size) image.Rectangle {
	at := image.Pt(t.Head.Min.X, t.Junction().Y)
	if t.West {
		at.X = t.Head.Max.X - plateWidth
	} else if s.Boxed() {
		at.X++
	}
	return geom.Box(at.X, at.Y, plateWidth, 1)
}

// addTiles adds the tail of a train that fits in so many columns or, unless skip is
// negative, the part after so many tiles. It returns the columns that they take.
func (l *Layout) addTiles(t *Train, tiles []Tile, room, skip int) (at int) {
	width := func(from, to int) int {
		total := foldWidth * (1 + min(len(tiles)-to, 1))
		for _, tile := range tiles[from:to] {
			total += tile.Rect.Dx()
		}
		return total
	}
	from, to := 0, len(tiles)
	for width(from, to) > room {
		if skip >= 0 && from >= skip {
			to--
		} else {
			from++
		}
	}
	fold := func(hidden int) {
		if hidden > 0 {
			l.Folds = append(l.Folds, Fold{image.Pt(t.stretch(at, foldWidth).Min.X, t.Junction().Y), hidden})
		}
		at += foldWidth
	}
	fold(from)
	for _, tile := range tiles[from:to] {
		t.Tiles = append(t.Tiles, t.place(tile.Add(image.Pt(at, 0))))
		at += tile.Rect.Dx()
	}
	if l.Tiles = append(l.Tiles, t.Tiles...); to < len(tiles) {
		fold(len(tiles) - to)
	}
	return at
}
