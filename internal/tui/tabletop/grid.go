package tabletop

import (
	"image"
	"slices"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// A gridCursor chooses among the face-down tiles of a grid.
type gridCursor struct {
	grid   *rules.Grid
	cell   rules.Cell
	column int // typed and waiting for its row; from 1
}

// downCells returns the grid's face-down cells, and where each lies.
func (g *gridCursor) downCells() (cells []rules.Cell, spots []image.Point) {
	for c := range g.grid.Cells() {
		if g.grid.IsDown(c) {
			cells, spots = append(cells, c), append(spots, spotOf(c))
		}
	}
	return cells, spots
}

// nearestDown keeps the cursor on a face-down tile.
func (g *gridCursor) nearestDown() {
	if cells, _ := g.downCells(); len(cells) > 0 {
		i, _ := slices.BinarySearch(cells, g.cell)
		g.cell = cells[i%len(cells)]
	}
}

// point moves the cursor to a cell, if its tile can be turned up.
func (g *gridCursor) point(c rules.Cell) {
	if g.grid.IsDown(c) {
		g.cell = c
	}
}

// press takes a key in Concentration, where a column's letter and a row's
// number turn up that tile, and the letters win over their other meanings.
func (g *gridCursor) press(msg tea.KeyMsg) (m rules.Move, used bool) {
	columns, _ := g.grid.Size()
	typed := g.column
	g.column = 0
	if len(msg.Runes) == 1 {
		switch r := unicode.ToLower(msg.Runes[0]); {
		case 'a' <= r && r < 'a'+rune(columns):
			g.column = int(r-'a') + 1
			g.point(rules.NewCell(g.column-1, g.cell.Row()))
			return rules.Move{}, true
		case '1' <= r && r <= '9' && typed > 0:
			return rules.FlipMove(rules.NewCell(typed-1, int(r-'1'))), true
		}
	}
	cells, spots := g.downCells()
	direction, isArrow := directionOf(msg)
	switch {
	case widget.Is(msg, widget.KeyEnter):
		return rules.FlipMove(g.cell), true
	case widget.Is(msg, widget.KeyBack) && typed > 0:
	case len(cells) == 0:
		return rules.Move{}, false
	case isArrow:
		if i := nearest(spots, spotOf(g.cell), direction); i >= 0 {
			g.cell = cells[i]
		}
	case widget.Is(msg, widget.KeyNext):
		g.cell = cells[widget.Cycle(slices.Index(cells, g.cell), 1, len(cells))]
	case widget.Is(msg, widget.KeyPrev):
		g.cell = cells[widget.Cycle(slices.Index(cells, g.cell), -1, len(cells))]
	default:
		return rules.Move{}, false
	}
	return rules.Move{}, true
}
