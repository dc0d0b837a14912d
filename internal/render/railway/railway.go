// Package railway paints what makes trains of tiles look like trains: rails, wheels,
// locomotives and the station. It tells nothing about the game.
package railway

import (
	"image"
	"strings"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/render/raster"
)

const wheel = '◉'

// Rail paints a train's track. One that is not open has sleepers only.
func Rail(c *canvas.Canvas, t board.Train, colour canvas.Colour, open bool) {
	rail := '┄'
	if open {
		rail = '═'
	}
	c.Repeat(geom.Below(t.Track, t.Track.Dy()-1), rail, canvas.Ink{Fg: colour})
}

// Carriage puts wheels under a flat tile of more than one row, in its bottom edge.
func Carriage(c *canvas.Canvas, t board.Tile, colour canvas.Colour) {
	if t.Upright || !t.Size.Boxed() {
		return
	}
	left, right, y := t.Rect.Min.X, t.Rect.Max.X-1, t.Rect.Max.Y-1
	axles := []int{left + 2, right - 2}
	if t.Size.HasPips() {
		axles = []int{left + 2, left + 4, right - 5, right - 3}
	}
	if t.Size == board.Slab {
		c.Repeat(image.Rect(left, y, right, y+1), '▀', canvas.Ink{Fg: colour})
	} else if c.Theme.Solid() {
		body := c.Background(left+1, y-1)
		if body == canvas.Felt { // a ghost
			return
		}
		c.Fill(image.Rect(left, y, right+1, y+1), canvas.Felt)
		c.Set(left, y, '▝', canvas.Ink{Fg: body})
		c.Set(right, y, '▘', canvas.Ink{Fg: body})
		c.Repeat(image.Rect(left+1, y, right, y+1), '▀', canvas.Ink{Fg: body})
		for _, x := range axles {
			c.Set(x, y, '▀', canvas.Ink{Fg: body, Bg: colour})
		}
		return
	}
	for _, x := range axles {
		c.Set(x, y, wheel, canvas.Ink{Fg: colour})
	}
}

// The locomotives, heading east, by their rows. Each has a plate of four columns in its
// cab, which is left blank here.
var (
	solid = map[int][]string{
		1: {"    ▄▟▖"},
		3: {
			"▄▄▄▄▄▄ ▐▌ ",
			"▐    ████ ",
			"▝█▀█▀▀█▀▀▙",
		},
		4: {
			"▜████▛ ▄ ▜▛   ",
			"▐    ███████▖ ",
			"▐███████████▌ ",
			"▀◉▀◉▀◉▀▀◉▀◉▀▙ ",
		},
	}
	outlined = map[int][]string{
		1: {"    ┴╨▸"},
		3: {
			"┌────┐ ╥  ",
			"│    ├─╨─╮",
			"╰◉──◉┴─◉─╯",
		},
		5: {
			"              ",
			"┌────┐   ╥    ",
			"│    ├───╨──╮ ",
			"│    │      │ ",
			"╰◉─◉─┴──◉─◉─╯ ",
		},
	}
	mirror = strings.NewReplacer("▟", "▙", "▖", "▗", "▸", "◂")
)

// Locomotive paints the head of a train.
func Locomotive(c *canvas.Canvas, t board.Train, colour canvas.Colour) {
	if t.Head.Empty() {
		return
	}
	rows := outlined[t.Head.Dy()]
	if c.Theme.Solid() {
		rows = solid[t.Head.Dy()]
	}
	for y, row := range rows {
		x, step := t.Head.Min.X, 1
		if t.West {
			x, step, row = t.Head.Max.X-1, -1, mirror.Replace(row)
		}
		for _, r := range row {
			if r == '█' { // A background leaves no cracks between cells.
				c.Set(x, t.Head.Min.Y+y, ' ', canvas.Ink{Bg: colour})
			} else {
				c.Set(x, t.Head.Min.Y+y, r, canvas.Ink{Fg: colour})
			}
			x += step
		}
	}
}

// Station paints the station, with a roof if a row of the window is free for it.
func Station(c *canvas.Canvas, l *board.Layout) {
	r, k := l.Station, canvas.Ink{Fg: canvas.Faint}
	if !c.Theme.Solid() {
		c.Repeat(geom.Box(r.Min.X, r.Min.Y, 1, r.Dy()), '║', k)
		c.Repeat(geom.Box(r.Max.X-1, r.Min.Y, 1, r.Dy()), '║', k)
		if r.Min.Y > l.Window.Min.Y {
			c.Text(r.Min.X, r.Min.Y-1, "╔"+strings.Repeat("═", r.Dx()-2)+"╗", k)
		}
		return
	}
	c.Fill(r, canvas.Rail)
	engine := geom.Middle(r).Y
	for y, margin := r.Min.Y, l.Size.Upright(0).Y/2+1; y < r.Max.Y-1; y += 2 {
		for x := r.Min.X + 2; x < r.Max.X-2 && max(y-engine, engine-y) > margin; x += 2 {
			c.Set(x, y, '▄', canvas.Ink{Fg: [...]canvas.Colour{canvas.Glass, canvas.Lamp + 1, canvas.Glass}[(x*x+y)/2%3]})
		}
	}
	eaves := r.Inset(-1).Intersect(l.Window)
	roof := raster.New(image.Rect(eaves.Min.X, max(r.Min.Y-3, l.Window.Min.Y), eaves.Max.X, r.Min.Y))
	rise := min(min(r.Min.Y-l.Window.Min.Y, 3)*raster.Slices, 2*eaves.Dx())
	for x, half := eaves.Min.X, (eaves.Dx()+1)/2; x < eaves.Max.X; x++ {
		height := rise * min(x-eaves.Min.X+1, eaves.Max.X-x) / half
		roof.Fill(geom.Box(x, r.Min.Y*raster.Slices-height, 1, height), canvas.Back)
	}
	roof.Paint(c)
}

// Gate paints the place where a train leaves the station.
func Gate(c *canvas.Canvas, t board.Train, colour canvas.Colour) {
	x, gate := t.Junction().X, '▐'
	switch {
	case !c.Theme.Solid() && t.West:
		gate = '╣'
	case !c.Theme.Solid():
		gate = '╠'
	case t.West:
		gate = '▌'
	}
	rows := geom.Box(x, t.Track.Min.Y, 1, t.Track.Dy())
	if !c.Theme.Solid() {
		rows = geom.Below(rows, rows.Dy()-1)
	}
	c.Repeat(rows, gate, canvas.Ink{Fg: colour})
}
