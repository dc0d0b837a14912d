package seating

import (
	"image"
	"slices"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
)

// A Ring has a place at the table's edge for each of up to four people. Play goes
// clockwise from the near one, so partners sit opposite.
//
//	          far        pile
//	left     inside     right
//	          near
type Ring struct {
	Inside, Pile image.Rectangle
	places       []image.Rectangle // from the near one
}

const (
	sideWidth  = 14
	farRows    = 2
	plateWidth = 31 // the words at the near and the far seat
	sideWords  = 9  // the most rows of them at a side
)

// Most is how many people a ring can seat.
const Most = 4

// Least is the smallest table that has room for a ring.
var Least = image.Pt(104, 16)

// NewRing seats so many people round a table, and reports whether there is room.
func NewRing(table image.Rectangle, people int) (Ring, bool) {
	if people < 2 || people > Most || !geom.Fits(Least, table) {
		return Ring{}, false
	}
	corner := table.Dx() / 6
	r := Ring{
		Inside: image.Rect(table.Min.X, table.Min.Y+farRows, table.Max.X, table.Max.Y-1),
		Pile:   geom.Box(table.Max.X-corner, table.Min.Y, corner, farRows),
	}
	near := geom.Box(table.Min.X+1, r.Inside.Max.Y, table.Dx()-2, 1)
	far := geom.Box(table.Min.X+corner, table.Min.Y, table.Dx()-2*corner, farRows)
	left := geom.Box(table.Min.X, r.Inside.Min.Y, sideWidth, r.Inside.Dy())
	right := left.Add(image.Pt(table.Dx()-sideWidth, 0))
	r.places = [...][]image.Rectangle{2: {near, far}, 3: {near, left, right}, 4: {near, left, far, right}}[people]
	if people > 2 {
		r.Inside.Min.X, r.Inside.Max.X = left.Max.X, right.Min.X
	}
	return r, true
}

// Empty reports whether the ring seats nobody.
func (r Ring) Empty() bool { return r.places == nil }

// Holds reports whether an open hand fits at a place, counted from the near one.
func (r Ring) Holds(place int, t Tiles) bool {
	area := r.places[place]
	if area.Dx() == sideWidth {
		return len(t.rows(sideWidth)) <= area.Dy()-sideWords
	}
	return len(t.rows(area.Dx()-plateWidth)) <= area.Dy()
}

// Draw draws a person at a place, counted from the near one.
func (r Ring) Draw(c *canvas.Canvas, place int, p Person) Spots {
	switch area := r.places[place]; {
	case place == 0:
		return pen{c, p}.near(area)
	case area.Dx() == sideWidth:
		return pen{c, p}.side(area)
	default:
		return pen{c, p}.far(area)
	}
}

// near draws a person in one row.
//
//	▶ Ada  42 pts  ▮▮▮▮  4 tiles  had no 3 or 4
func (p pen) near(area image.Rectangle) (s Spots) {
	room := image.Pt(area.Dx()-plateWidth, 1)
	width := p.plate().Width() + 2 + p.Score.Width() + 2 + p.Tiles.width(room) + 2
	rest := joined(area.Dx()-width-p.bubbleWidth()-2, slices.Concat([]styled.Line{p.Count, p.About}, p.Notes)...)
	x := area.Min.X + max(area.Dx()-width-rest.Width()-p.bubbleWidth(), 0)/2
	s.Name = p.name(x, area.Min.Y)
	s.Score = p.write(s.Name.Max.X+2, area.Min.Y, p.Score)
	s.Hand = p.Tiles.Row(p.c, geom.Box(s.Score.Max.X+2, area.Min.Y, room.X, 1))
	p.bubble(p.c.Line(s.Hand.Max.X+2, area.Min.Y, rest)+2, area.Min.Y)
	return s
}

// far draws a person in two rows, with the tiles in the middle if they can be.
//
//	   Grace  42 pts  ▄▄ ▄▄ ▄▄  “knock knock”
//	partner  3 tiles  ██ ██ ██  had no 3 or 4
func (p pen) far(area image.Rectangle) (s Spots) {
	const noteWidth = 15
	room := image.Pt(area.Dx()-plateWidth, area.Dy())
	if p.Tiles.Open == nil {
		room.X -= noteWidth
	}
	x, y := area.Min.X+max((area.Dx()-p.Tiles.width(room))/2, plateWidth), area.Min.Y
	s.Hand = p.Tiles.Row(p.c, geom.Box(x, y, room.X, room.Y))
	s.Score = p.write(x-2-p.Score.Width(), y, p.Score)
	s.Name = p.name(s.Score.Min.X-2-p.plate().Width(), y)
	about := joined(plateWidth-2, p.About, p.Count)
	p.write(x-2-about.Width(), y+1, about)
	x = s.Hand.Max.X + 1
	if left := area.Max.X - x; left >= noteWidth-1 {
		p.bubble(x, y)
		p.write(x, y+1, joined(left, p.Notes...))
	}
	return s
}

// side draws a person in a column. The name stays where it is as tiles come and go.
func (p pen) side(area image.Rectangle) (s Spots) {
	tiles := area.Dy() - sideWords
	y := area.Min.Y + 1
	if p.Tiles.Open == nil {
		y += max(tiles-7, 0) / 2
	}
	from := func(width int) int { return area.Min.X + (area.Dx()-width)/2 }
	row := func(line styled.Line) (r image.Rectangle) {
		if line = line.Cut(area.Dx()); line.Width() > 0 && y < area.Max.Y {
			r, y = p.write(from(line.Width()), y, line), y+1
		}
		return r
	}
	p.bubble(from(p.bubbleWidth()), y-1)
	s.Name, y = p.name(from(p.plate().Width()), y), y+1
	row(p.About)
	s.Score = row(p.Score)
	s.Hand = p.Tiles.column(p.c, geom.Box(area.Min.X, y, area.Dx(), min(tiles, area.Max.Y-y-4)))
	y = s.Hand.Max.Y
	row(p.Count)
	for _, note := range p.Notes {
		for _, part := range styled.Wrap(note, area.Dx()) {
			row(part)
		}
	}
	return s
}
