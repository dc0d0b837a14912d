package tui

import (
	"image"
	"slices"
	"unicode"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/render"
	"dominoes/rules"
)

// This file is the picker's work on the board: among the places of a tile, and
// among the cells of a tower or a grid.

// nearest returns the index of the spot that lies most directly in a direction
// from a point, or -1 if none lies that way.
func nearest(spots []image.Point, from, direction image.Point) int {
	best, least := -1, 0
	for i, spot := range spots {
		d := spot.Sub(from)
		ahead, aside := d.X*direction.X+d.Y*direction.Y, d.X*direction.Y-d.Y*direction.X
		if cost := ahead + 2*max(aside, -aside); ahead > 0 && (best < 0 || cost < least) {
			best, least = i, cost
		}
	}
	return best
}

func spotOf(c rules.Cell) image.Point { return image.Pt(c.Column(), c.Row()) }

// steer moves the preview to the next place in a direction. Where there is none
// it steps through the list, so that every arrow does something.
func (p *picker) steer(direction image.Point, frame *render.Frame) {
	next := -1
	if spots, ok := p.spots(frame); ok {
		next = nearest(spots, spots[p.place], direction)
	}
	if next < 0 {
		next = cycle(p.place, direction.X+direction.Y, len(p.places))
	}
	p.place = next
}

// spots returns where each place lies on the board. Only a tower's are steered by
// direction always; others are, when there are too many to step through.
func (p *picker) spots(frame *render.Frame) ([]image.Point, bool) {
	spots := make([]image.Point, len(p.places))
	for i, m := range p.places {
		if p.onTower() {
			high, low := m.Cells()
			spots[i] = spotOf(high).Add(spotOf(low))
			continue
		}
		if frame == nil {
			return nil, false
		}
		j := slices.IndexFunc(frame.Hits, func(h render.Hit) bool { return h.Kind == render.HitPlace && h.Move == m })
		if j < 0 {
			return nil, false
		}
		centre := frame.Hits[j].Rect.Min.Add(frame.Hits[j].Rect.Max)
		spots[i] = image.Pt(centre.X, 2*centre.Y) // A cell is twice as tall as it is wide.
	}
	return spots, true
}

// flipped returns the index of the previewed place with the tile the other way
// round, if it fits that way too.
func (p *picker) flipped() (int, bool) {
	if !p.onTower() || len(p.places) == 0 {
		return 0, false
	}
	m := p.places[p.place]
	high, low := m.Cells()
	i := slices.Index(p.places, rules.StackMove(m.Tile(), low, high))
	return i, i >= 0 && i != p.place
}

func (p *picker) flip() {
	if i, ok := p.flipped(); ok {
		p.place = i
	}
}

// clickTower moves the preview onto a cell, and onto the one clicked before it
// if they are neighbours. A click on the preview itself lays the tile.
func (p *picker) clickTower(c rules.Cell) rules.Move {
	if p.cursor >= len(p.hand) {
		return rules.Move{}
	}
	covering := func(cells ...rules.Cell) int {
		return slices.IndexFunc(p.places, func(m rules.Move) bool { return covers(m, cells...) })
	}
	last, again := p.cell, p.clicked
	d := spotOf(c).Sub(spotOf(last))
	neighbours := again && d.X*d.X+d.Y*d.Y == 1
	p.cell, p.clicked = c, true
	switch {
	case len(p.places) == 0:
		return p.highlighted()
	case p.picked && covers(p.places[p.place], c):
		return p.highlighted()
	case neighbours && covering(last, c) >= 0:
		p.place, p.picked = covering(last, c), true
	case covering(c) >= 0:
		p.place, p.picked = covering(c), true
	case neighbours:
		return rules.StackMove(p.hand[p.cursor], last, c)
	default:
		return rules.StackMove(p.hand[p.cursor], c, rules.NewCell(c.Column()^1, c.Row()))
	}
	return rules.Move{}
}

// covers reports whether a move in Skyscraper lies on all of some cells.
func covers(m rules.Move, cells ...rules.Cell) bool {
	high, low := m.Cells()
	return !slices.ContainsFunc(cells, func(c rules.Cell) bool { return c != high && c != low })
}

// downCells returns the grid's face-down cells, and where each lies.
func (p *picker) downCells() (cells []rules.Cell, spots []image.Point) {
	for c := range p.view.Grid().Cells() {
		if p.view.Grid().IsDown(c) {
			cells, spots = append(cells, c), append(spots, spotOf(c))
		}
	}
	return cells, spots
}

// nearestDown keeps the grid's cursor on a face-down tile.
func (p *picker) nearestDown() {
	if cells, _ := p.downCells(); len(cells) > 0 {
		i, _ := slices.BinarySearch(cells, p.cell)
		p.cell = cells[i%len(cells)]
	}
}

// pressOnGrid takes a key in Concentration, where a column's letter and a row's
// number turn up that tile, and the letters win over their other meanings.
func (p *picker) pressOnGrid(msg tea.KeyMsg) (m rules.Move, used bool) {
	columns, _ := p.view.Grid().Size()
	typed := p.column
	p.column = 0
	if len(msg.Runes) == 1 {
		switch r := unicode.ToLower(msg.Runes[0]); {
		case 'a' <= r && r < 'a'+rune(columns):
			p.column = int(r-'a') + 1
			if c := rules.NewCell(p.column-1, p.cell.Row()); p.view.Grid().IsDown(c) {
				p.cell = c
			}
			return rules.Move{}, true
		case '1' <= r && r <= '9' && typed > 0:
			return rules.FlipMove(rules.NewCell(typed-1, int(r-'1'))), true
		}
	}
	cells, spots := p.downCells()
	direction, isArrow := directionOf(msg)
	switch {
	case key.Matches(msg, keyEnter):
		return p.highlighted(), true
	case key.Matches(msg, keyBack) && typed > 0:
	case len(cells) == 0:
		return rules.Move{}, false
	case isArrow:
		if i := nearest(spots, spotOf(p.cell), direction); i >= 0 {
			p.cell = cells[i]
		}
	case key.Matches(msg, keyNext):
		p.cell = cells[cycle(slices.Index(cells, p.cell), 1, len(cells))]
	case key.Matches(msg, keyPrev):
		p.cell = cells[cycle(slices.Index(cells, p.cell), -1, len(cells))]
	default:
		return rules.Move{}, false
	}
	return rules.Move{}, true
}
