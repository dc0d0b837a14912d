package render

import (
	"image"
	"iter"

	"dominoes/internal/render/company"
	"dominoes/internal/render/geom"
	"dominoes/internal/render/podium"
	"dominoes/internal/render/rack"
	"dominoes/internal/render/seating"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// An arrangement shares the window out. A part that is not shown has no rows.
//
//	header
//	seats, in a strip  │ side: the panel; for
//	open hands         │ trains and a small
//	board, in a ring   │ tower, the log too
//	log
//	panel
//	say
//	hand
type arrangement struct {
	header, seats, board, steady image.Rectangle
	felt                         image.Rectangle // the board, and the ring of seats if there is one
	ring                         seating.Ring
	side, log, panel, hand       image.Rectangle
	say, open                    []styled.Line
	sayAt, openAt                image.Point
	seatRows                     int // for each seat, if they are in the side column
	covers                       bool
	result                       *podium.Spot // in the panel's place
}

// A panelSpot is a place for the panel.
type panelSpot uint8

const (
	nowhere panelSpot = iota
	inTray            // under the board, which keeps all its room
	aside             // in the side column
	under             // under the board, which gives up some room
	over              // in place of the board
)

// A squeeze says how much is given up to make room for the board.
type squeeze uint8

const (
	relaxed squeeze = iota
	firm            // the smallest hand, and one row of open hands
	tight           // also no log, and no open hands
)

// sideFrom holds the width of window from which a shape has a side column. The others
// have more use for the room.
var sideFrom = map[rules.Shape]int{rules.ShapeTrains: 178, rules.ShapeTower: 78}

// An arranger finds arrangements. It gives trains no seats, as they name the players.
type arranger struct{ *painter }

// arrangements yields the ways to share the window, best first.
func (p arranger) arrangements() iter.Seq[arrangement] {
	spots := []panelSpot{nowhere}
	switch {
	case p.Panel != nil && p.Panel.Result != nil:
		return p.withResult
	case p.Panel != nil && p.Hand.Tiles != nil:
		spots = []panelSpot{aside, under, over}
	case p.Panel != nil && p.sideWidth() > 0:
		spots = []panelSpot{inTray, aside, under, over}
	case p.Panel != nil:
		spots = []panelSpot{under, aside, over}
	}
	rings := []bool{false}
	if p.ringed() {
		rings = []bool{true, false}
	}
	return func(yield func(arrangement) bool) {
		say := p.sayRows(p.c.Bounds.Dx())
		for _, spot := range spots {
			for squeeze := range tight + 1 {
				for _, ring := range rings {
					if a, ok := p.arrange(say, spot, squeeze, ring); ok && !yield(a) {
						return
					}
				}
			}
		}
	}
}

// withResult yields the ways to share the window between the board, the last of the log
// and a result.
func (p arranger) withResult(yield func(arrangement) bool) {
	width, say := p.c.Bounds.Dx(), p.sayRows(p.c.Bounds.Dx())
	floor := p.c.Bounds.Dy() - len(say)
	for spot := range podium.New(p.Panel.Result, p.c.Theme, p.seats.Colour).Spots(geom.Box(0, 1, width, max(floor-1, 0))) {
		a := arrangement{header: geom.Box(0, 0, width, 1), say: say, sayAt: image.Pt(1, floor), panel: spot.Area, result: &spot, covers: spot.Board.Empty()}
		for _, logRows := range []int{min(len(p.Log), 1), 0} {
			a.felt = geom.Box(0, 1, spot.Board.Dx(), max(spot.Board.Dy()-logRows, 0))
			a.board, a.steady, a.log = a.felt, a.felt, geom.Below(spot.Board, a.felt.Dy()).Intersect(geom.Box(1, 1, a.felt.Dx()-2, floor))
			if !yield(a) {
				return
			}
		}
	}
}

// ringed reports whether the window has room to seat the players round the board.
func (p arranger) ringed() bool {
	const leastHeight = 33
	return p.shape() != rules.ShapeTrains && p.View.Options().Players() <= seating.Most &&
		geom.Fits(image.Pt(seating.Least.X, leastHeight), p.c.Bounds)
}

// sideWidth returns the width of the side column, if the window has room for one.
func (p arranger) sideWidth() int {
	if width, from := p.c.Bounds.Dx(), sideFrom[p.shape()]; from > 0 && width >= from && !p.ringed() {
		return geom.Clamp(width/5, 38, 44)
	}
	return 0
}

// wantsLogRow reports whether the log is worth a row of the board's.
func (p arranger) wantsLogRow(squeeze squeeze) bool {
	return len(p.Log) > 0 && p.sideWidth() == 0 && squeeze < tight && (squeeze == relaxed || !p.seats.AllOpen())
}

func (p arranger) arrange(say []styled.Line, spot panelSpot, squeeze squeeze, ring bool) (a arrangement, ok bool) {
	width, height := p.c.Bounds.Dx(), p.c.Bounds.Dy()
	side := p.sideWidth()
	if spot == aside {
		side = max(side, p.panelWidth())
	}
	a.header, a.say, a.covers = geom.Box(0, 0, width, 1), say, spot == over
	top := p.arrangeTop(&a, width-side, squeeze, ring)

	// From the bottom up. The log and Say share the text rows.
	trayRows, textRows := p.bottomRows(squeeze)
	floor := height - trayRows - textRows
	a.steady = image.Rectangle{image.Pt(0, top), image.Pt(width-side, floor)}
	y := height
	if p.Hand.Tiles != nil {
		a.hand, y = geom.Box(0, y-trayRows, width, trayRows), y-trayRows
	} else if spot == nowhere || spot == aside {
		y = min(y, floor+max(textRows, len(say)+1))
	}
	y -= len(say)
	a.sayAt = image.Pt(1, y)
	if spot == inTray || spot == under || spot == over {
		spare := y - floor
		if len(p.Log) > 0 && p.sideWidth() == 0 {
			spare = min(spare, trayRows)
		}
		rows := max(1+len(p.panelRows(width)), spare)
		if spot == over {
			rows = geom.Clamp(rows, y-top, y-1)
		}
		a.panel, y = geom.Box(0, y-rows, width, rows), y-rows
	}
	ceiling := min(floor, y)
	if p.wantsLogRow(squeeze) && a.panel.Empty() && (!ring || y < floor) {
		ceiling = min(floor, y-1)
	}
	if p.sideWidth() == 0 {
		a.log = geom.Box(1, ceiling, width-2, y-ceiling)
	}
	a.board = image.Rectangle{a.steady.Min, image.Pt(width-side, ceiling)}
	if a.felt = a.board; ring && (spot == over || !p.arrangeRing(&a)) {
		return a, false
	}
	a.side = geom.Box(width-side, 1, side, ceiling-1)

	const leastPanel = 3 // its title, a line and the sign that there are more
	switch {
	case spot == over:
		return a, a.panel.Dy() >= leastPanel
	case spot == inTray && ceiling < floor, a.board.Empty():
		return a, false
	default:
		return a, p.arrangeSide(&a, spot)
	}
}

// bottomRows returns the rows kept under the board, for the hand and for words.
func (p arranger) bottomRows(squeeze squeeze) (trayRows, textRows int) {
	trayRows, textRows = p.trayRows(), geom.Clamp(p.c.Bounds.Dy()/16, 2, 3)
	if squeeze > relaxed {
		trayRows = min(trayRows, rack.LeastRows)
	}
	if squeeze == tight && p.seats.AllOpen() {
		textRows = 0
	}
	return trayRows, textRows
}

// arrangeRing seats the players round the board, and reports whether there is room.
// Open hands that do not fit at their seats stay in their rows above it.
func (p arranger) arrangeRing(a *arrangement) bool {
	players, whole := p.View.Options().Players(), a.felt
	whole.Min.Y = a.header.Max.Y
	if ring, ok := seating.NewRing(whole, players); ok && p.seats.HandsFit(ring) {
		a.felt, a.open = whole, nil
	} else if a.open == nil {
		return false
	}
	ring, ok := seating.NewRing(a.felt, players)
	a.ring, a.board = ring, ring.Inside
	a.steady = image.Rectangle{a.board.Min, a.board.Max.Add(a.steady.Max.Sub(a.felt.Max))}
	return ok
}

// arrangeTop places what stands between the header and the board, and returns the
// row after it.
func (p arranger) arrangeTop(a *arrangement, width int, squeeze squeeze, ring bool) int {
	y, replay := a.header.Max.Y, p.Hand.Tiles == nil && p.seats.AllOpen()
	if replay && squeeze == relaxed && !ring && p.shape() != rules.ShapeTrains && p.sideWidth() == 0 {
		if rows := (company.Hands{Company: p.seats}).Beside(width - company.BriefSeat - 1); rows != nil {
			a.seats, a.open, a.openAt = geom.Box(1, y, company.BriefSeat, len(rows)), rows, image.Pt(1+company.BriefSeat, y)
			return y + len(rows)
		}
	}
	if p.shape() != rules.ShapeTrains && p.sideWidth() == 0 && !ring {
		_, rows := p.band().Size(width - 1)
		a.seats, y = geom.Box(1, y, width-1, rows*p.band().Depth()), y+rows*p.band().Depth()
	}
	most := [...]int{relaxed: p.c.Bounds.Dy() / 3, firm: 1, tight: 0}[squeeze]
	if replay { // The hands are what there is to see, and have the tray's rows.
		const mostTrains = rules.MaxSeats + 1
		most = p.c.Bounds.Dy() / 2
		if squeeze == tight {
			most = max(p.c.Bounds.Dy()-y-mostTrains-len(a.say), 1)
		}
	}
	a.open, a.openAt = (company.Hands{Company: p.seats}).Rows(width-2, most, p.c.Bounds.Dy()/3), image.Pt(1, y)
	return y + len(a.open)
}

// arrangeSide shares out the side column, and reports whether all fits in it.
func (p arranger) arrangeSide(a *arrangement, spot panelSpot) bool {
	if a.side.Empty() {
		return true
	}
	rest := a.side
	if p.shape() != rules.ShapeTrains && p.sideWidth() > 0 {
		a.seatRows = p.band().ListRows(a.steady.Max.Y)
		if spot == aside {
			a.seatRows = p.band().ListRows(a.side.Dy() - len(p.Panel.Lines))
		}
		a.seats = geom.Box(rest.Min.X+1, rest.Min.Y+a.seatRows-1, rest.Dx()-2, a.seatRows*p.View.Options().Players())
		rest.Min.Y = a.seats.Max.Y
	}
	if spot == aside {
		a.panel = geom.Box(rest.Min.X, rest.Min.Y, rest.Dx(), 1+len(p.panelRows(rest.Dx())))
		rest.Min.Y = a.panel.Max.Y
	}
	if p.sideWidth() > 0 {
		a.log = geom.Box(rest.Min.X+1, rest.Min.Y, rest.Dx()-2, rest.Dy())
	}
	return rest.Dy() >= 0 && (a.seatRows > 0 || !a.ring.Empty() || a.seats.Dx() >= leastWidth || p.shape() == rules.ShapeTrains)
}
