package company

import (
	"image"
	"strconv"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/render/seating"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A Band draws the seats in rows, where there is no ring.
type Band struct {
	*Company
	Canvas *canvas.Canvas
	Spots  []seating.Spots // by seat, for it to fill in
}

// Size returns the columns and rows of a band of seats. Partners share a column.
func (p Band) Size(width int) (columns, rows int) {
	const roomy, most = 38, 3 // columns for a seat; rows for the band
	players := p.View.Options().Players()
	columns = geom.Clamp(width/roomy, 1, players)
	switch {
	case players == 4 && columns > 2:
		columns = 2
	case players > 2*columns:
		columns = max(columns, width/(MarkerWidth+LeastName+FiguresWidth+1))
	}
	if players > most*columns {
		columns = max(min((players+most-1)/most, width/BriefSeat), 1)
	}
	return columns, (players + columns - 1) / columns
}

// Depth returns the rows for each seat of a band: a second holds its tiles.
func (p Band) Depth() int {
	const tall, usualGrid = 40, 28
	if o := p.View.Options(); o.Has(rules.TraitPairs) && o.Tiles().Len() <= usualGrid {
		return geom.Clamp(p.Canvas.Bounds.Dy()/11, 1, 2) // With no hand to show, there are rows to spare.
	}
	return geom.Clamp(2*p.Canvas.Bounds.Dy()/tall, 1, 2)
}

// Draw draws the seats in rows above the board.
//
//	▶ Ada   42 pts  4 tiles           Noor  57 pts  5 tiles had no 3 or 4
func (p Band) Draw(area image.Rectangle) {
	columns, rows := p.Size(area.Dx())
	width, depth := area.Dx()/columns, area.Dy()/rows
	for seat := range p.View.Options().Seats() {
		p.row(seat, geom.Box(area.Min.X+int(seat)%columns*width, area.Min.Y+int(seat)/columns*depth, width-1, depth))
	}
}

// row draws a seat in the top row of a rectangle, with as much as fits. A second row
// holds its tiles and its note. The columns depend only on the rectangle's size, so they
// line up from seat to seat and from turn to turn.
func (p Band) row(seat rules.Seat, r image.Rectangle) {
	const usualName = 10 // columns that a name keeps from the note
	figures, room := p.Figures(seat), r.Dx()-MarkerWidth-FiguresWidth
	if room < LeastName {
		figures = styled.Line{figures[0], styled.Dim.Span(" ▮"), p.HeldRole(seat).Span(strconv.Itoa(p.View.Held(seat)))}
		room = r.Dx() - MarkerWidth - briefWidth
	}
	names := min(p.LongestName, room)
	if r.Dy() == 1 {
		names = min(names, max(room-noteWidth, usualName))
	}
	if seat == p.mover() {
		p.Canvas.Text(r.Min.X, r.Min.Y, styled.Fit(p.Nameplate(seat, names).String(), MarkerWidth+names), canvas.Bold(canvas.OnGold, p.Colour(seat)))
	} else {
		p.Canvas.Tinted(r.Min.X, r.Min.Y, p.Nameplate(seat, names), p.Colour(seat))
	}
	spots := &p.Spots[seat]
	spots.Name = geom.Box(r.Min.X, r.Min.Y, MarkerWidth+names, 1)
	spots.Score = geom.Box(spots.Name.Max.X, r.Min.Y, figures[:1].Width(), 1)
	spots.Hand = image.Rect(spots.Score.Max.X, r.Min.Y, p.Canvas.Line(spots.Name.Max.X, r.Min.Y, figures), r.Min.Y+1)
	if r.Dy() > 1 {
		backs := p.tiles(seat)
		backs.Open = nil
		spots.Hand = backs.Row(p.Canvas, geom.Box(r.Min.X+MarkerWidth, r.Min.Y+1, max(r.Dx()-MarkerWidth-noteWidth, LeastName), 1))
	}
	x := spots.Hand.Max.X + 1
	if r.Max.X-x >= noteWidth {
		x++
	}
	if left := r.Max.X - x; left >= LeastName {
		p.Canvas.Line(x, spots.Hand.Min.Y, p.Note(seat, left).Cut(left))
	}
}

// ListRows returns the rows for each seat in a side column of a given height:
// two, with room for a long note, if that leaves half of it free.
func (p Band) ListRows(height int) int {
	return geom.Clamp((height+2)/2/p.View.Options().Players(), 1, 2)
}

// List draws the seats down a side column.
func (p Band) List(area image.Rectangle, rows int) {
	for seat := range p.View.Options().Seats() {
		p.row(seat, geom.Box(area.Min.X, area.Min.Y+int(seat)*rows, area.Dx(), rows))
	}
}
