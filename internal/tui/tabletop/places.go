package tabletop

import (
	"image"
	"slices"

	"dominoes/internal/render"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// This file is the picker's work on the board: among the places of a tile, and
// among the cells of a tower.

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
func (p *Picker) steer(direction image.Point, frame *render.Frame) {
	next := -1
	if spots, ok := p.spots(frame); ok {
		next = nearest(spots, spots[p.place], direction)
	}
	if next < 0 {
		next = widget.Cycle(p.place, direction.X+direction.Y, len(p.places))
	}
	p.place = next
}

// spots returns where each place lies on the board. Only a tower's are steered by
// direction always; others are, when there are too many to step through.
func (p *Picker) spots(frame *render.Frame) ([]image.Point, bool) {
	spots := make([]image.Point, len(p.places))
	for i, m := range p.places {
		if p.shape == rules.ShapeTower {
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
func (p *Picker) flipped() (int, bool) {
	if p.shape != rules.ShapeTower || len(p.places) == 0 {
		return 0, false
	}
	m := p.places[p.place]
	high, low := m.Cells()
	i := slices.Index(p.places, rules.StackMove(m.Tile(), low, high))
	return i, i >= 0 && i != p.place
}

// clickTower moves the preview onto a cell, and onto the one clicked before it
// if they are neighbours. A click on the preview itself lays the tile.
func (p *Picker) clickTower(c rules.Cell) rules.Move {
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
		return p.Highlighted()
	case p.picked && covers(p.places[p.place], c):
		return p.Highlighted()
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
