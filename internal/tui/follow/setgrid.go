package follow

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// A setGrid is every tile of a set, to pick a hand from with the arrows or the mouse.
type setGrid struct {
	cursor rules.Tile
	active bool // the cursor is shown

	rows   [][]rules.Tile // as last laid out
	corner image.Point    // of the first row, even if that has scrolled away
	shown  image.Rectangle
	cell   int // the width of one tile
}

// lay returns the grid's lines in an area: a row for each higher number if that fits, and
// otherwise full rows, scrolled to the cursor.
func (g *setGrid) lay(set, chosen rules.TileSet, area image.Rectangle) (lines []styled.Line) {
	tiles := slices.Collect(set.All())
	slices.Reverse(tiles)
	g.cell, g.rows = len(" "+rules.NewTile(tiles[0].High(), tiles[0].High()).String()+" "), nil
	if tiles[0].High() > 9 {
		g.cell-- // Few are so wide as to need the last column.
	}
	for i, t := range tiles {
		if i == 0 || t.High() != tiles[i-1].High() {
			g.rows = append(g.rows, nil)
		}
		g.rows[len(g.rows)-1] = append(g.rows[len(g.rows)-1], t)
	}
	if across := max(area.Dx()/g.cell, 1); len(g.rows) > area.Dy() || tiles[0].High() >= across {
		g.rows = slices.Collect(slices.Chunk(tiles, across))
	}
	if !g.active && chosen.IsEmpty() || !set.Has(g.cursor) {
		g.cursor = tiles[0]
	}
	height := max(min(area.Dy(), len(g.rows)), 1)
	first := max(g.spot().Y+1-height, 0)
	g.corner, g.shown = area.Min.Sub(image.Pt(0, first)), area
	for _, row := range g.rows[first : first+height] {
		var line styled.Line
		for _, t := range row {
			role, mark := styled.Normal, " "
			if chosen.Has(t) {
				role, mark = styled.Good, "*"
			}
			if g.active && t == g.cursor {
				role, mark = styled.Selected, ">"
			}
			line = append(line, role.Span(styled.Fit(mark+t.String(), g.cell)))
		}
		lines = append(lines, line)
	}
	return lines
}

// spot returns the cursor's column and row.
func (g *setGrid) spot() image.Point {
	for y, row := range g.rows {
		if x := slices.Index(row, g.cursor); x >= 0 {
			return image.Pt(x, y)
		}
	}
	return image.Point{}
}

// press takes an arrow key. The first only shows the cursor.
func (g *setGrid) press(msg tea.KeyMsg) {
	if len(g.rows) == 0 {
		return
	}
	at := g.spot()
	switch {
	case widget.Is(msg, widget.KeyLeft, widget.KeyPrev):
		at.X = widget.Cycle(at.X, -1, len(g.rows[at.Y]))
	case widget.Is(msg, widget.KeyRight, widget.KeyNext):
		at.X = widget.Cycle(at.X, 1, len(g.rows[at.Y]))
	case widget.Is(msg, widget.KeyUp):
		at.Y = widget.Cycle(at.Y, -1, len(g.rows))
	case widget.Is(msg, widget.KeyDown):
		at.Y = widget.Cycle(at.Y, 1, len(g.rows))
	default:
		return
	}
	if row := g.rows[at.Y]; g.active {
		g.cursor = row[min(at.X, len(row)-1)]
	}
	g.active = true
}

// at returns the tile that is drawn at a cell of the window.
func (g *setGrid) at(cell image.Point) (rules.Tile, bool) {
	if !cell.In(g.shown) {
		return 0, false
	}
	if at := cell.Sub(g.corner); at.Y < len(g.rows) && at.X/g.cell < len(g.rows[at.Y]) {
		return g.rows[at.Y][at.X/g.cell], true
	}
	return 0, false
}
