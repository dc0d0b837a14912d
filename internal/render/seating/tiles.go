package seating

import (
	"image"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
)

// Tiles are what lies at a seat.
type Tiles struct {
	Count int
	Won   bool          // they were taken from the table, and are no hand
	Open  []styled.Line // each tile of a hand that is face up
}

func (t Tiles) ink(c *canvas.Canvas) canvas.Ink {
	switch {
	case !c.Theme.Solid():
		return canvas.Ink{Fg: canvas.Faint}
	case t.Won:
		return canvas.Ink{Fg: canvas.Ivory}
	default:
		return canvas.Ink{Fg: canvas.Back}
	}
}

// rows returns an open hand in rows of a given width.
func (t Tiles) rows(width int) (rows []styled.Line) {
	for _, tile := range t.Open {
		if n := len(rows); n == 0 || rows[n-1].Width()+tile.Width() > width {
			rows = append(rows, nil)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], tile...)
	}
	return rows
}

// standing returns the columns from one back to the next, and how many of them fit in an
// area. They are two columns wide where there are two rows, and room for all.
func (t Tiles) standing(room image.Point) (pitch, shown int) {
	if pitch = 3; room.Y < 2 || t.Count*pitch > room.X {
		pitch = 1
	}
	return pitch, geom.Clamp(t.Count, 0, room.X/pitch)
}

// width returns the columns that [Tiles.Row] takes.
func (t Tiles) width(room image.Point) (width int) {
	if t.Open == nil {
		pitch, shown := t.standing(room)
		return pitch * shown
	}
	for _, row := range t.rows(room.X) {
		width = max(width, row.Width())
	}
	return width
}

// Row draws the tiles side by side from the left of an area of one or two rows, and
// returns the part that they take.
func (t Tiles) Row(c *canvas.Canvas, area image.Rectangle) image.Rectangle {
	taken := geom.Box(area.Min.X, area.Min.Y, t.width(area.Size()), area.Dy())
	if t.Open != nil {
		c.Lines(area.Min, t.rows(area.Dx()))
		return taken
	}
	pitch, shown := t.standing(area.Size())
	for i := range shown {
		back := geom.Box(area.Min.X+i*pitch, area.Max.Y-1, max(pitch-1, 1), 1)
		if pitch == 1 {
			c.Repeat(back, '▮', t.ink(c))
			continue
		}
		c.Repeat(back.Sub(image.Pt(0, 1)), '▄', t.ink(c))
		if c.Theme.Solid() {
			c.Repeat(back, '▂', canvas.Ink{Fg: canvas.Side, Bg: t.ink(c).Fg})
		} else {
			c.Repeat(back, '█', t.ink(c))
		}
	}
	return taken
}

// brick is the room for a tile that lies on its side, and the gap after it.
const brick = 4

// column draws the tiles one under another down the middle of an area, in as few
// columns as will do, and returns the part that they take.
func (t Tiles) column(c *canvas.Canvas, area image.Rectangle) image.Rectangle {
	if t.Open != nil {
		rows := t.Open
		if len(rows) > area.Dy() {
			rows = t.rows(area.Dx())
		}
		for i, row := range rows {
			c.Caption(geom.Below(area, i), row)
		}
		return geom.Box(area.Min.X, area.Min.Y, area.Dx(), len(rows))
	}
	const tallest = 8
	columns := geom.Clamp((t.Count+tallest-1)/tallest, 1, (area.Dx()+1)/brick)
	shown, width := min(t.Count, columns*area.Dy()), columns*brick-1
	left := area.Min.X + (area.Dx()-width)/2
	for i := range shown {
		c.Repeat(geom.Box(left+i%columns*brick, area.Min.Y+i/columns, brick-1, 1), '▆', t.ink(c))
	}
	return geom.Box(left, area.Min.Y, width, (shown+columns-1)/columns)
}

// Pile draws the boneyard against the right of an area, and returns the part that it
// takes. If the full pile would not fit even in short bricks, one stands for several tiles.
func Pile(c *canvas.Canvas, area image.Rectangle, left, full int) image.Rectangle {
	room := func(pitch int) int { return (area.Dx() - area.Dy()) / pitch * area.Dy() }
	pitch := brick
	if full > room(pitch) {
		pitch--
	}
	if full > room(pitch) {
		left = (left*room(pitch) + full - 1) / full
	}
	taken := geom.Box(area.Max.X-1, area.Max.Y-1, 1, 1)
	for i := range left {
		course := i % area.Dy()
		r := geom.Box(area.Max.X-(i/area.Dy()+1)*pitch-course, area.Max.Y-1-course, pitch-1, 1)
		c.Repeat(r, '▆', Tiles{}.ink(c))
		taken = taken.Union(r)
	}
	return taken
}
