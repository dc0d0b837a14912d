package skyline

import (
	"image"
	"strconv"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/render/raster"
	"dominoes/rules"
)

// A site is a building being painted.
type site struct {
	*raster.Raster
	scale
	front image.Point // the nearest corner of the ground, in slices
}

// middle returns the middle of a cell's roof at a height, in slices. It lies on the
// left side of its column.
func (s site) middle(row, column, height int) image.Point {
	back := 2*rules.TowerSize - 1 - row - column
	return s.front.Add(image.Pt((column-row)*s.reach, -back*s.reach*slope-height*s.storey))
}

// diamond paints a level square round a point.
func (s site) diamond(at image.Point, reach int, colour canvas.Colour) {
	for i := range reach {
		drop := slope * (reach - i)
		for _, x := range [...]int{at.X - 1 - i, at.X + i} {
			s.Fill(image.Rect(x, at.Y-drop+slope, x+1, at.Y+drop), colour)
		}
	}
}

// ground paints the plot, with the slots of the foundation marked out.
func (s site) ground() {
	reach := rules.TowerSize * s.reach
	s.diamond(s.front.Sub(image.Pt(0, reach*slope-slope)), reach+1, canvas.Plot)
	for row := range rules.TowerSize {
		for column := range rules.TowerSize {
			if (row+column/2)%2 == 0 {
				s.diamond(s.middle(row, column, 0), s.reach, canvas.Tray)
			}
		}
	}
}

// block paints a half whose roof is round a point. Windows lie on halves of a row,
// so that no cell needs a third colour.
func (s site) block(at image.Point, h half, roofed bool) {
	const pane = raster.Slices / 2
	for i := range s.reach {
		for side, x := range [...]int{at.X - 1 - i, at.X + i} {
			y := at.Y + slope*(s.reach-i)
			s.Fill(geom.Box(x, y, 1, s.storey), h.finish.wall[side])
			if i%2 == 1 && s.storey > pane {
				window := h.finish.window[side]
				if window == canvas.Glass+canvas.Colour(side) && (h.piece*7+x*5+x*x/3)%5 == 0 {
					window = canvas.Lamp + canvas.Colour(side) // Somebody is at home.
				}
				s.Fill(geom.Box(x, y+pane, 1, max(s.storey-2*pane, pane)), window)
			}
		}
	}
	if roofed {
		s.diamond(at, s.reach, h.finish.roof)
	}
}

// hatch shows the picture by shading alone, for a theme without solid colours.
func (s site) hatch(c *canvas.Canvas, area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			colour, lower, slices := s.Cell(x, y)
			if slices > raster.Slices/2 {
				colour = lower
			}
			if sign, ink := shading(colour); sign != ' ' {
				c.Set(x, y, sign, canvas.Ink{Fg: ink})
			}
		}
	}
}

// shading returns the character and the ink that stand for a colour.
func shading(colour canvas.Colour) (rune, canvas.Colour) {
	switch colour {
	case canvas.Felt:
		return ' ', canvas.Felt
	case canvas.Plot, canvas.Tray:
		return '·', canvas.Faint
	case ghost.roof, recent.roof:
		return '▓', canvas.Gold
	}
	if colour < canvas.Stone || colour >= canvas.Plot {
		return '█', canvas.Chalk
	}
	return [...]rune{'▒', '░'}[(colour-canvas.Stone)%2], canvas.Chalk
}

// signs writes its number on each roof that is in sight, and the names of the
// columns and rows along the front of the ground.
func (s site) signs(c *canvas.Canvas, area image.Rectangle, stacks *stacks) {
	for row := range stacks {
		for column, stack := range stacks[row] {
			if len(stack) == 0 || !c.Theme.Solid() {
				continue
			}
			top, at := stack[len(stack)-1], s.middle(row, column, len(stack))
			at.Y /= raster.Slices
			if !at.In(area) || s.hidden(stacks, row, column, at) {
				continue
			}
			k := canvas.Bold(canvas.Pip+canvas.Colour(top.number), top.finish.roof)
			if top.finish == cutOff {
				k.Fg = canvas.Pip
			}
			c.Text(at.X, at.Y, strconv.Itoa(top.number), k)
		}
	}
	for i := range rules.TowerSize {
		name := rules.NewCell(i, i).String()
		for j, at := range [...]image.Point{s.middle(rules.TowerSize, i, 0).Sub(image.Pt(1, 0)), s.middle(i, rules.TowerSize, 0)} {
			if at.Y = (at.Y + slope) / raster.Slices; at.In(area) && c.Bare(geom.Box(at.X, at.Y, 1, 1)) {
				c.Text(at.X, at.Y, name[j:j+1], canvas.Ink{Fg: canvas.Faint})
			}
		}
	}
}

// hidden reports whether a nearer stack stands before a cell of the canvas on a roof.
func (s site) hidden(stacks *stacks, row, column int, at image.Point) bool {
	for r := row; r < rules.TowerSize; r++ {
		for c := column; c < rules.TowerSize; c++ {
			roof := s.middle(r, c, len(stacks[r][c]))
			i := max(at.X-roof.X, roof.X-1-at.X)
			if (r != row || c != column) && i < s.reach && roof.Y-slope*(s.reach-i-1) < (at.Y+1)*raster.Slices-slope {
				return true
			}
		}
	}
	return false
}
