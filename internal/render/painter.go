package render

import (
	"image"
	"slices"
	"strconv"

	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A painter draws one scene into one frame.
type painter struct {
	*canvas
	Scene
	frame   *Frame
	history []rules.Event
	laid    []rules.Move  // this round's, in order
	fresh   rules.TileSet // the last of them, to be highlighted
	// steady is the board's area on an ordinary turn. A board that is given less
	// stays where it would be in this one for as long as it can.
	steady image.Rectangle
}

func newPainter(s Scene, t *Theme, width, height int) *painter {
	p := &painter{canvas: newCanvas(t, width, height), Scene: s, frame: new(Frame), history: s.View.History()}
	for _, event := range p.history {
		if laid, ok := event.(rules.Laid); ok {
			p.laid = append(p.laid, laid.Move)
		}
	}
	for i, m := range p.laid {
		if p.isRecent(i + 1) {
			p.fresh = p.fresh.With(m.Tile())
		}
	}
	if p.Ghost.Kind() != rules.KindFlip && (!p.Ghost.Lays() || s.View.Check(p.Ghost) != nil) {
		p.Ghost = rules.Move{}
	}
	return p
}

// isRecent reports whether the nth tile of the round, from 1, is highlighted.
func (p *painter) isRecent(n int) bool { return n > len(p.laid)-p.Recent }

// lastEvent returns the latest event of a type, and those that followed it.
func lastEvent[E rules.Event](events []rules.Event) (event E, after []rules.Event, ok bool) {
	for i, e := range slices.Backward(events) {
		if event, ok = e.(E); ok {
			return event, events[i+1:], true
		}
	}
	return event, nil, false
}

func (p *painter) hit(h Hit) { p.frame.Hits = append(p.frame.Hits, h) }

func (p *painter) highest() int { return p.View.Options().Highest() }

// seat returns what the scene says of a seat, with a name even if it gives none.
func (p *painter) seat(seat rules.Seat) Seat {
	var s Seat
	if int(seat) < len(p.Seats) {
		s = p.Seats[seat]
	}
	if s.Name == "" {
		s.Name = "Seat " + strconv.Itoa(seat.Number())
	}
	return s
}

// lay draws a tile that is on the table.
func (p *painter) lay(t piece) {
	switch tile := t.tile(); {
	case p.Marks.Tiles.Has(tile):
		t.mood = marked
	case p.fresh.Has(tile):
		t.mood = recent
	}
	p.piece(t)
	p.hit(Hit{Rect: t.rect, Kind: HitLaid, Tile: t.tile()})
}

// settle returns how far to move a figure so that it lies in an area, with its
// origin as near as may be to the middle of the steady one.
func (p *painter) settle(figure, area image.Rectangle) image.Point {
	middle := image.Pt(centre(area).X, (area.Min.Y+p.steady.Max.Y)/2)
	return image.Pt(
		clamp(middle.X, area.Min.X-figure.Min.X, area.Max.X-figure.Max.X),
		clamp(middle.Y, area.Min.Y-figure.Min.Y, area.Max.Y-figure.Max.Y),
	)
}

// centred returns the rectangle of a given extent that settles in an area.
func (p *painter) centred(extent image.Point, area image.Rectangle) image.Rectangle {
	figure := image.Rectangle{Max: extent}.Sub(extent.Div(2))
	return figure.Add(p.settle(figure, area))
}

// caption centres a line in the top row of an area.
func (p *painter) caption(area image.Rectangle, line styled.Line) {
	line = line.Cut(area.Dx())
	p.line(area.Min.X+(area.Dx()-line.Width())/2, area.Min.Y, line)
}

// scroll records how far the frame can scroll, and returns how far it has.
func (p *painter) scroll(most image.Point) image.Point {
	most = image.Pt(max(most.X, 0), max(most.Y, 0))
	p.frame.MaxScroll = most
	return image.Pt(clamp(p.Scroll.X, 0, most.X), clamp(p.Scroll.Y, 0, most.Y))
}

// fits reports whether something of a given extent fits in an area.
func fits(extent image.Point, area image.Rectangle) bool {
	return extent.X <= area.Dx() && extent.Y <= area.Dy()
}

// clamp returns the number nearest to n from low to high; low, if high is lower.
func clamp(n, low, high int) int { return max(low, min(n, high)) }

// below returns an area without its top rows.
func below(area image.Rectangle, rows int) image.Rectangle {
	area.Min.Y += rows
	return area
}
