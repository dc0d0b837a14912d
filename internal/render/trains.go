package render

import (
	"image"
	"slices"

	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A yard is how the trains share the board. A row of small tiles reads:
//
//	▶ Ada    118 pts  7 tiles     ╭─+4[9|3][3|11][11|6]‹6›     yours
//	  Grace   96 pts  2 tiles ╭12╮├─[12|4][4|4][4|10]‹10›      ⚑ marker
//	  Noor   201 pts  5 tiles ├──┤┼─+6[7|2][2|5][5|5]‹5›       cover this
//	  Mexican                 ╰12╯╰─‹12›
//
// Beside boxed tiles the figures go under the name, and the status over the end.
type yard struct {
	size   size
	pitch  int // rows to a train
	names  int // columns for a name
	words  int // columns before the engine
	engine int // columns for the engine and the rails that leave it
	track  int // columns for a train's tiles, not counting its open end
	end    int // columns for the open end, or a ghost
	status int // columns after that, beside small tiles
}

const (
	statusWidth = 11 // fits "cover this", after a space
	foldWidth   = 3  // fits "+12"
)

var marker = styled.Text(styled.Good, "⚑ marker")

func (p *painter) trainsBoard(area image.Rectangle) bool {
	trains := p.trains()
	for _, s := range sizes {
		if y, ok := p.planYard(s, len(trains), area); ok {
			p.drawYard(y, trains, area)
			return true
		}
	}
	return false
}

// trains returns the trains from the top.
func (p *painter) trains() []rules.Train {
	var trains []rules.Train
	for seat := range p.View.Options().Seats() {
		trains = append(trains, rules.TrainOf(seat))
	}
	return append(trains, rules.Mexican)
}

func (p *painter) planYard(s size, trains int, area image.Rectangle) (yard, bool) {
	tile := s.flat(p.highest(), p.highest())
	y := yard{size: s, pitch: tile.Y, engine: s.upright(p.highest()).X + 2, end: tile.X}
	free, least := area.Dx()-y.engine-y.end, 4 // tiles of each train
	if s.boxed() {
		free -= max(statusWidth-y.end, 0)
		y.words = max(markerWidth+figuresWidth, min(markerWidth+p.longestName(), area.Dx()/5)) + 1
		y.names = y.words - markerWidth - 1
	} else {
		y.names = clamp(p.longestName(), len("Mexican"), area.Dx()/8)
		y.words = markerWidth + y.names + figuresWidth + 1
		y.status = clamp(area.Dx()/7, statusWidth, noteWidth+2)
		free, least = free-y.status, 1
		if 2*trains-1 <= area.Dy() {
			y.pitch = 2
		}
	}
	y.track = free - y.words
	return y, y.rows(trains) <= area.Dy() && y.track >= foldWidth+least*tile.X && (!p.Unfold || !s.boxed())
}

func (y yard) rows(trains int) int { return (trains-1)*y.pitch + y.size.flat(0, 0).Y }

func (p *painter) drawYard(y yard, trains []rules.Train, area image.Rectangle) {
	r := p.centred(image.Pt(area.Dx(), y.rows(len(trains))), area)
	first := r.Min.Y + y.size.flat(0, 0).Y/2
	last := first + (len(trains)-1)*y.pitch
	track := r.Min.X + y.words + y.engine
	spirit := p.drawEngine(y, image.Pt(r.Min.X+y.words, (first+last)/2), first, last)

	cars := p.cars()
	skip := 0
	if p.Unfold {
		longest := len(slices.MaxFunc(cars[:], func(a, b []piece) int { return len(a) - len(b) }))
		skip = p.scroll(image.Pt((longest-max((y.track-2*foldWidth)/y.end, 1))*y.end, 0)).X / y.end
	}
	for i, train := range trains {
		row := first + i*y.pitch
		p.trainOwner(y, train, image.Pt(r.Min.X, row))
		x := p.drawCars(y, cars[train], image.Pt(track, row), skip)
		t, haunted := p.trainEnd(y, train, image.Pt(x, row))
		if haunted {
			spirit = t
		}
		status := p.trainStatus(train)
		switch {
		case !y.size.boxed():
			if status == nil {
				status = p.note(train.Owner(), y.status-1)
			}
			p.line(r.Max.X-y.status+1, row, status.Cut(y.status-1))
		case !haunted:
			p.line(x+1, row-1, status)
		}
	}
	if spirit.rect.Empty() {
		return
	}
	p.haunt(spirit, area)
	if y.size.boxed() && p.Ghost.Kind() == rules.KindTrain && p.View.Trains().HasMarker(p.Ghost.Train()) {
		p.line(centre(spirit.rect).X-marker.Width()/2, spirit.rect.Max.Y-1, marker) // The ghost has its usual place.
	}
}

// drawEngine draws the engine, whose left side has its middle at a point, and the
// rails from it to the rows of the trains. It returns the engine's ghost, if any.
func (p *painter) drawEngine(y yard, at image.Point, first, last int) (spirit piece) {
	x, k := at.X+y.engine-1, ink{fg: faint}
	p.repeat(box(x, first, 1, last-first), '│', k)
	for row := first; row <= last; row += y.pitch {
		p.set(x, row, '├', k)
	}
	p.set(x, first, '╭', k)
	p.set(x, last, '╰', k)
	p.text(x-1, at.Y, "─┤", k)
	if (at.Y-first)%y.pitch == 0 {
		p.set(x, at.Y, '┼', k)
	}

	engine, running := p.View.Trains().Engine()
	if !running {
		engine = p.Ghost.Tile()
	}
	t := uprightPiece(at, y.size, engine.High(), engine.Low(), p.highest())
	t.rect = t.rect.Sub(image.Pt(0, t.rect.Dy()/2))
	switch {
	case running:
		p.lay(t)
	case p.Ghost.Lays():
		return t
	}
	return piece{}
}

// cars returns the tiles of each train from the engine on, not yet placed.
func (p *painter) cars() (cars [rules.Mexican + 1][]piece) {
	engine, _ := p.View.Trains().Engine()
	for _, m := range p.laid {
		if m.Kind() == rules.KindTrain {
			train, matched := &cars[m.Train()], engine.High()
			if n := len(*train); n > 0 {
				matched = (*train)[n-1].b
			}
			*train = append(*train, piece{a: matched, b: m.Tile().Other(matched)})
		}
	}
	return cars
}

// drawCars draws the tail of a train that fits, or when unfolded the part after
// skip tiles. It returns the column after them.
func (p *painter) drawCars(y yard, cars []piece, at image.Point, skip int) int {
	width := func(from, to int) int {
		total := 0
		for _, car := range cars[from:to] {
			total += y.size.flat(car.a, car.b).X
		}
		return total + foldWidth*(1+min(len(cars)-to, 1))
	}
	from, to := 0, len(cars)
	for width(from, to) > y.track {
		if p.Unfold && from >= skip {
			to--
		} else {
			from++
		}
	}
	fold := func(tiles int) {
		p.repeat(box(at.X, at.Y, foldWidth, 1), '─', ink{fg: faint})
		if tiles > 0 {
			p.sign(at, foldSign(tiles), Hit{Kind: HitFold})
			p.frame.Folded = !p.Unfold
		}
		at.X += foldWidth
	}
	fold(from)
	for _, car := range cars[from:to] {
		t := y.car(at, car.a, car.b)
		p.lay(t)
		at.X = t.rect.Max.X
	}
	if to < len(cars) {
		fold(len(cars) - to)
	}
	return at.X
}

// car returns a tile whose left side has its middle at a point.
func (y yard) car(at image.Point, a, b int) piece {
	return flatPiece(at.Sub(image.Pt(0, y.size.flat(a, b).Y/2)), y.size, a, b)
}

// trainEnd draws the sign at a train's open end, or returns the ghost that is there.
func (p *painter) trainEnd(y yard, train rules.Train, at image.Point) (spirit piece, haunted bool) {
	trains := p.View.Trains()
	if _, running := trains.Engine(); !running {
		return piece{}, false
	}
	number := trains.End(train)
	onTrain := func(m rules.Move) bool { return m.Kind() == rules.KindTrain && m.Train() == train }
	if onTrain(p.Ghost) {
		return y.car(at, number, p.Ghost.Tile().Other(number)), true
	}
	x := p.sign(at, endSign(number, p.usable(train)), Hit{Kind: HitEnd, Train: train, Number: number})
	if i := slices.IndexFunc(p.Places, onTrain); i >= 0 {
		x = p.line(x, at.Y, p.label(i))
		p.hit(Hit{Rect: y.car(at, 0, 0).rect.Union(box(at.X, at.Y, x-at.X, 1)), Kind: HitPlace, Move: p.Places[i]})
	}
	return piece{}, false
}

// usable reports whether a train is open to the viewer or, for an onlooker, to the
// player whose turn it is.
func (p *painter) usable(train rules.Train) bool {
	seat := p.View.Seat()
	if seat == rules.NoSeat {
		seat = p.View.Turn()
	}
	return !p.View.Over() && p.View.Trains().Usable(seat, train)
}

// trainOwner says whose a train is, from the left end of its middle row.
func (p *painter) trainOwner(y yard, train rules.Train, at image.Point) {
	owner := train.Owner()
	switch {
	case owner == rules.NoSeat:
		p.line(at.X+markerWidth, at.Y, styled.Text(styled.Strong, "Mexican"))
	case y.size.boxed():
		x := p.line(at.X, at.Y-1, p.nameplate(owner, y.names)) + 1
		p.line(at.X, at.Y, p.figures(owner))
		if note := p.note(owner, y.names); x+note.Width() < at.X+y.words {
			p.line(x, at.Y-1, note)
		} else {
			p.line(at.X+markerWidth, at.Y+1, note.Cut(y.names))
		}
	default:
		p.line(at.X, at.Y, p.nameplate(owner, y.names))
		p.line(at.X+markerWidth+y.names, at.Y, p.figures(owner))
	}
	if slices.Contains(p.Marks.Trains, train) {
		p.set(at.X+y.words+y.engine-1, at.Y, star, markInk)
	}
}

// trainStatus returns the most pressing thing to say of a train, if anything.
func (p *painter) trainStatus(train rules.Train) styled.Line {
	trains, owner := p.View.Trains(), train.Owner()
	ended := slices.ContainsFunc(p.history, func(event rules.Event) bool {
		e, ok := event.(rules.TrainEnded)
		return ok && e.Train == train
	})
	switch double, open := trains.OpenDouble(); {
	case open && double == train && !p.View.Over():
		return styled.Text(styled.Bad, "cover this")
	case ended:
		return styled.Text(styled.Dim, "ended")
	case owner == rules.NoSeat:
		return styled.Text(styled.Dim, "anyone's")
	case trains.HasMarker(train):
		return marker
	case owner == p.View.Seat():
		return styled.Text(styled.Accent, "yours")
	default:
		return nil
	}
}
