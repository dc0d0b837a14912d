package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

const (
	markerWidth  = 2  // "▶ "
	figuresWidth = 17 // " 118 pts 10 tiles"
	briefWidth   = 8  // " 118 ▮10"
	noteWidth    = 14 // " had no 3 or 4"
	leastName    = 6
	briefSeat    = markerWidth + leastName + briefWidth + 1
)

// A seatPainter words and draws the players.
type seatPainter struct {
	*painter
	names       []string // by seat, even if the scene gives none
	longestName int
}

func newSeatPainter(p *painter) seatPainter {
	s := seatPainter{painter: p, names: make([]string, p.View.Options().Players())}
	for seat := range p.View.Options().Seats() {
		s.names[seat] = cmp.Or(s.seat(seat).Name, "Seat "+strconv.Itoa(seat.Number()))
		s.longestName = max(s.longestName, styled.Width(s.names[seat]))
	}
	return s
}

// seat returns what the scene says of a seat.
func (p seatPainter) seat(seat rules.Seat) Seat {
	if int(seat) < len(p.Seats) {
		return p.Seats[seat]
	}
	return Seat{}
}

// colour returns the colour that a seat is known by.
func (p seatPainter) colour(seat rules.Seat) canvas.Colour {
	return cmp.Or(p.seat(seat).Colour, canvas.HueOf(int(seat))).Colour()
}

// shortName returns a seat's name in at most width columns, unlike any other's.
func (p seatPainter) shortName(seat rules.Seat, width int) string {
	if styled.Width(p.names[seat]) <= width {
		return p.names[seat]
	}
	return styled.ShortenNames(p.names, width)[seat]
}

// mover returns whose turn it seems to be. It passes on only once the tiles that a
// player turned up are dismissed.
func (p seatPainter) mover() rules.Seat {
	if len(p.Turned) > 0 {
		return p.Turned[0].Seat
	}
	return p.View.Turn()
}

// nameplate returns a seat's name in at most width columns, after a marker that
// says whether it is to move, has won, is out, or laid the last tile.
func (p seatPainter) nameplate(seat rules.Seat, width int) styled.Line {
	name := p.shortName(seat, width)
	switch {
	case seat == p.mover():
		return styled.Line{styled.Title.Span("▶ "), styled.Title.Span(name)}
	case slices.Contains(p.View.Winners(), seat):
		return styled.Line{styled.Title.Span("★ "), styled.Title.Span(name)}
	case p.View.Tower().Eliminated(seat):
		return styled.Line{styled.Dim.Span("× "), styled.Dim.Span(name)}
	case seat == p.last.Seat:
		return styled.Line{styled.Strong.Span("• "), styled.Strong.Span(name)}
	default:
		return styled.Line{styled.Normal.Span("  "), styled.Strong.Span(name)}
	}
}

// figures returns a seat's total and the tiles that it holds, figuresWidth wide.
func (p seatPainter) figures(seat rules.Seat) styled.Line {
	held, unit := p.held(seat)
	total := p.View.Total(seat)
	return styled.Line{
		styled.Strong.Span(fmt.Sprintf("%4d", total)), styled.Dim.Span(plural(total, " pt")),
		p.heldRole(seat).Span(fmt.Sprintf("%3d", held)), styled.Dim.Span(plural(held, " "+unit)),
	}
}

// held returns how many tiles a seat holds, or how many pairs it has taken.
func (p seatPainter) held(seat rules.Seat) (n int, unit string) {
	if p.View.Options().Has(rules.TraitPairs) {
		return p.View.Held(seat) / 2, "pair"
	}
	return p.View.Held(seat), "tile"
}

// plural adds an s to a unit, or the room for one.
func plural(n int, unit string) string {
	if n == 1 {
		return unit + " "
	}
	return unit + "s"
}

// heldRole warns of a player who is about to go out.
func (p seatPainter) heldRole(seat rules.Seat) styled.Role {
	if p.View.Held(seat) == 1 {
		return styled.Bad
	}
	return styled.Strong
}

// note returns the most telling thing to add about a seat. A name in it is
// shortened to suit a width.
func (p seatPainter) note(seat rules.Seat, width int) styled.Line {
	s, options := p.seat(seat), p.View.Options()
	switch {
	case p.View.Tower().Eliminated(seat):
		return styled.Text(styled.Bad, "eliminated")
	case s.Remark != "":
		if knock := "knock! " + s.Remark; p.knocked(seat) && styled.Width(knock) <= width {
			return styled.Text(styled.Accent, knock)
		}
		return styled.Text(styled.Accent, s.Remark)
	case p.knocked(seat):
		return styled.Text(styled.Accent, "knock knock")
	case p.onLastTile(seat):
		return styled.Text(styled.Bad, "last tile!")
	}
	for other := range options.Seats() {
		if other != seat && options.Allied(seat, other) {
			return styled.Text(styled.Dim, "partner "+p.shortName(other, max(width-len("partner "), 1)))
		}
	}
	if s.Level != "" {
		return styled.Text(styled.Dim, s.Level+" bot")
	}
	return nil
}

// bandSize returns the columns and rows of a band of seats. Partners share a column.
func (p seatPainter) bandSize(width int) (columns, rows int) {
	const roomy, most = 38, 3 // columns for a seat; rows for the band
	players := p.View.Options().Players()
	columns = geom.Clamp(width/roomy, 1, players)
	switch {
	case players == 4 && columns > 2:
		columns = 2
	case players > 2*columns:
		columns = max(columns, width/(markerWidth+leastName+figuresWidth+1))
	}
	if players > most*columns {
		columns = max(min((players+most-1)/most, width/briefSeat), 1)
	}
	return columns, (players + columns - 1) / columns
}

// bandDepth returns the rows for each seat of a band: a second holds its tiles.
func (p seatPainter) bandDepth() int {
	const tall = 40
	return geom.Clamp(2*p.c.Bounds.Dy()/tall, 1, 2)
}

// band draws the seats in rows above the board.
//
//	▶ Ada   42 pts  4 tiles           Noor  57 pts  5 tiles had no 3 or 4
func (p seatPainter) band(area image.Rectangle) {
	columns, rows := p.bandSize(area.Dx())
	width, depth := area.Dx()/columns, area.Dy()/rows
	for seat := range p.View.Options().Seats() {
		p.row(seat, geom.Box(area.Min.X+int(seat)%columns*width, area.Min.Y+int(seat)/columns*depth, width-1, depth))
	}
}

// row draws a seat in the top row of a rectangle, with as much as fits. A second row
// holds its tiles and its note. The columns depend only on the rectangle's size, so they
// line up from seat to seat and from turn to turn.
func (p seatPainter) row(seat rules.Seat, r image.Rectangle) {
	const usualName = 10 // columns that a name keeps from the note
	figures, room := p.figures(seat), r.Dx()-markerWidth-figuresWidth
	if room < leastName {
		figures = styled.Line{figures[0], styled.Dim.Span(" ▮"), p.heldRole(seat).Span(strconv.Itoa(p.View.Held(seat)))}
		room = r.Dx() - markerWidth - briefWidth
	}
	names := min(p.longestName, room)
	if r.Dy() == 1 {
		names = min(names, max(room-noteWidth, usualName))
	}
	if seat == p.mover() {
		p.c.Text(r.Min.X, r.Min.Y, styled.Fit(p.nameplate(seat, names).String(), markerWidth+names), canvas.Bold(canvas.OnGold, p.colour(seat)))
	} else {
		p.c.Tinted(r.Min.X, r.Min.Y, p.nameplate(seat, names), p.colour(seat))
	}
	spots := &p.frame.Seats[seat]
	spots.Name = geom.Box(r.Min.X, r.Min.Y, markerWidth+names, 1)
	spots.Score = geom.Box(spots.Name.Max.X, r.Min.Y, figures[:1].Width(), 1)
	spots.Hand = image.Rect(spots.Score.Max.X, r.Min.Y, p.c.Line(spots.Name.Max.X, r.Min.Y, figures), r.Min.Y+1)
	if r.Dy() > 1 {
		backs := p.tiles(seat)
		backs.Open = nil
		spots.Hand = backs.Row(p.c, geom.Box(r.Min.X+markerWidth, r.Min.Y+1, max(r.Dx()-markerWidth-noteWidth, leastName), 1))
	}
	x := spots.Hand.Max.X + 1
	if r.Max.X-x >= noteWidth {
		x++
	}
	if left := r.Max.X - x; left >= leastName {
		p.c.Line(x, spots.Hand.Min.Y, p.note(seat, left).Cut(left))
	}
}

// listRows returns the rows for each seat in a side column of a given height:
// two, with room for a long note, if that leaves half of it free.
func (p seatPainter) listRows(height int) int {
	return geom.Clamp((height+2)/2/p.View.Options().Players(), 1, 2)
}

// list draws the seats down a side column.
func (p seatPainter) list(area image.Rectangle, rows int) {
	for seat := range p.View.Options().Seats() {
		p.row(seat, geom.Box(area.Min.X, area.Min.Y+int(seat)*rows, area.Dx(), rows))
	}
}
