package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/face"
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
// says whether it is to move or has won.
func (p seatPainter) nameplate(seat rules.Seat, width int) styled.Line {
	name := p.shortName(seat, width)
	switch {
	case seat == p.mover():
		return styled.Line{styled.Title.Span("▶ "), styled.Title.Span(name)}
	case slices.Contains(p.View.Winners(), seat):
		return styled.Line{styled.Title.Span("★ "), styled.Title.Span(name)}
	case p.View.Tower().Eliminated(seat):
		return styled.Line{styled.Dim.Span("× "), styled.Dim.Span(name)}
	default:
		return styled.Line{styled.Normal.Span("  "), styled.Strong.Span(name)}
	}
}

// figures returns a seat's total and the tiles that it holds, figuresWidth wide.
func (p seatPainter) figures(seat rules.Seat) styled.Line {
	held, unit := p.View.Held(seat), "tile"
	if p.View.Options().Has(rules.TraitPairs) {
		held, unit = held/2, "pair"
	}
	total := p.View.Total(seat)
	return styled.Line{
		styled.Strong.Span(fmt.Sprintf("%4d", total)), styled.Dim.Span(plural(total, " pt")),
		p.heldRole(seat).Span(fmt.Sprintf("%3d", held)), styled.Dim.Span(plural(held, " "+unit)),
	}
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
		return styled.Text(styled.Accent, s.Remark)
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
		columns = max(min((players+most-1)/most, width/(markerWidth+leastName+briefWidth+1)), 1)
	}
	return columns, (players + columns - 1) / columns
}

// band draws the seats in rows above the board.
//
//	▶ Ada   42 pts  4 tiles           Noor  57 pts  5 tiles had no 3 or 4
func (p seatPainter) band(area image.Rectangle) {
	columns, _ := p.bandSize(area.Dx())
	width := area.Dx() / columns
	for seat := range p.View.Options().Seats() {
		p.row(seat, geom.Box(area.Min.X+int(seat)%columns*width, area.Min.Y+int(seat)/columns, width-1, 1))
	}
}

// row draws a seat in the top row of a rectangle, with as much as fits. Its note
// may go in a second row. The columns depend only on the rectangle's size, so they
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
	p.c.Tinted(r.Min.X, r.Min.Y, p.nameplate(seat, names), p.colour(seat))
	x := p.c.Line(r.Min.X+markerWidth+names, r.Min.Y, figures) + 1
	if r.Max.X-x >= noteWidth {
		x++
	}
	switch note, left := p.note(seat, r.Dx()-2*markerWidth), r.Max.X-x; {
	case note.Width() > left && r.Dy() > 1:
		p.c.Line(r.Min.X+2*markerWidth, r.Min.Y+1, note.Cut(r.Dx()-2*markerWidth))
	case left >= leastName:
		p.c.Line(x, r.Min.Y, p.note(seat, left).Cut(left))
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

// openHands returns the rows that show the hands played face up. If there are more
// than most, they start from the player whose turn it is.
//
//	Noor  [6|2] [5|5] [3|0]
func (p seatPainter) openHands(width, most int) []styled.Line {
	names := min(p.longestName, width/6)
	var rows []styled.Line
	mover := 0
	for seat := range p.View.Options().Seats() {
		s := p.seat(seat)
		if seat == p.View.Turn() {
			mover = len(rows)
		}
		if s.Hand == nil {
			continue
		}
		name := styled.Line{styled.Normal.Span(styled.Fit("", markerWidth)), styled.Dim.Span(styled.Fit(p.shortName(seat, names), names) + " ")}
		for _, tiles := range p.tileRows(s.Hand, width-name.Width()) {
			rows = append(rows, slices.Concat(name, tiles))
			name = styled.Text(styled.Normal, styled.Fit("", name.Width()))
		}
	}
	if len(rows) > most {
		rows = slices.Concat(rows[mover:], rows[:mover])[:most]
	}
	return rows
}

// tileRows writes tiles in rows of a given width, with a star on any that a hint
// points at.
func (p seatPainter) tileRows(tiles []rules.Tile, width int) []styled.Line {
	rows, used := []styled.Line{nil}, 0
	for _, tile := range tiles {
		line := styled.Tiles(tile)
		if p.Marks.Tiles.Has(tile) {
			line = append(line, styled.Good.Span(string(face.Star)))
		}
		if used > 0 && used+line.Width() > width {
			rows, used = append(rows, nil), 0
		}
		rows[len(rows)-1], used = append(rows[len(rows)-1], line...), used+line.Width()
	}
	return rows
}

// allOpen reports whether every seat plays face up, as in a replay.
func (p seatPainter) allOpen() bool {
	return len(p.Seats) > 0 && !slices.ContainsFunc(p.Seats, func(s Seat) bool { return s.Hand == nil })
}
