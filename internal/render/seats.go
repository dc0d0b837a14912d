package render

import (
	"fmt"
	"image"
	"slices"
	"strconv"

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

func (p *painter) longestName() int {
	longest := 0
	for seat := range p.View.Options().Seats() {
		longest = max(longest, styled.Width(p.seat(seat).Name))
	}
	return longest
}

// shortName returns a seat's name in at most width columns, unlike any other's.
func (p *painter) shortName(seat rules.Seat, width int) string {
	if name := p.seat(seat).Name; styled.Width(name) < width {
		return name
	}
	var names []string
	for other := range p.View.Options().Seats() {
		names = append(names, p.seat(other).Name)
	}
	return styled.ShortenNames(names, width)[seat]
}

// mover returns whose turn it seems to be. It passes on only once the tiles that a
// player turned up are dismissed.
func (p *painter) mover() rules.Seat {
	if len(p.Turned) > 0 {
		return p.Turned[0].Seat
	}
	return p.View.Turn()
}

// nameplate returns a seat's name in at most width columns, after a marker that
// says whether it is to move or has won.
func (p *painter) nameplate(seat rules.Seat, width int) styled.Line {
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
func (p *painter) figures(seat rules.Seat) styled.Line {
	held, unit := p.View.Held(seat), "tile"
	if p.View.Options().PairTotal() > 0 {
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
func (p *painter) heldRole(seat rules.Seat) styled.Role {
	if p.View.Held(seat) == 1 {
		return styled.Bad
	}
	return styled.Strong
}

// note returns the most telling thing to add about a seat. A name in it is
// shortened to suit a width.
func (p *painter) note(seat rules.Seat, width int) styled.Line {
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

// seatGrid returns the columns and rows of a band of seats. Partners share a column.
func (p *painter) seatGrid(width int) (columns, rows int) {
	const roomy, most = 38, 3 // columns for a seat; rows for the band
	players := p.View.Options().Players()
	columns = clamp(width/roomy, 1, players)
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

// seatBand draws the seats in rows above the board.
//
//	▶ Ada   42 pts  4 tiles           Noor  57 pts  5 tiles had no 3 or 4
func (p *painter) seatBand(area image.Rectangle) {
	columns, _ := p.seatGrid(area.Dx())
	width := area.Dx() / columns
	for seat := range p.View.Options().Seats() {
		p.seatRow(seat, box(area.Min.X+int(seat)%columns*width, area.Min.Y+int(seat)/columns, width-1, 1))
	}
}

// seatRow draws a seat in the top row of a rectangle, with as much as fits. Its note
// may go in a second row. The columns depend only on the rectangle's size, so they
// line up from seat to seat and from turn to turn.
func (p *painter) seatRow(seat rules.Seat, r image.Rectangle) {
	const usualName = 10 // columns that a name keeps from the note
	figures, room := p.figures(seat), r.Dx()-markerWidth-figuresWidth
	if room < leastName {
		figures = styled.Line{figures[0], styled.Dim.Span(" ▮"), p.heldRole(seat).Span(strconv.Itoa(p.View.Held(seat)))}
		room = r.Dx() - markerWidth - briefWidth
	}
	names := min(p.longestName(), room)
	if r.Dy() == 1 {
		names = min(names, max(room-noteWidth, usualName))
	}
	p.line(r.Min.X, r.Min.Y, p.nameplate(seat, names))
	x := p.line(r.Min.X+markerWidth+names, r.Min.Y, figures) + 1
	if r.Max.X-x >= noteWidth {
		x++
	}
	switch note, left := p.note(seat, r.Dx()-2*markerWidth), r.Max.X-x; {
	case note.Width() > left && r.Dy() > 1:
		p.line(r.Min.X+2*markerWidth, r.Min.Y+1, note.Cut(r.Dx()-2*markerWidth))
	case left >= leastName:
		p.line(x, r.Min.Y, p.note(seat, left).Cut(left))
	}
}

// seatListRows returns the rows for each seat in a side column of a given height:
// two, with room for a long note, if that leaves half of it free.
func (p *painter) seatListRows(height int) int {
	return clamp((height+2)/2/p.View.Options().Players(), 1, 2)
}

// seatList draws the seats down a side column.
func (p *painter) seatList(area image.Rectangle, rows int) {
	for seat := range p.View.Options().Seats() {
		p.seatRow(seat, box(area.Min.X, area.Min.Y+int(seat)*rows, area.Dx(), rows))
	}
}
