package board

import (
	"image"

	"dominoes/rules"
)

// A Memo remembers the slow part of laying out one position, so that it is done once for
// each size, however the ghost moves. It also spares the next position the ways that
// have failed in this one. The zero Memo is ready. It is for one goroutine.
type Memo struct {
	view    *rules.View
	tree    *tree
	chains  map[chainKey]*chain // nil where there is no room
	failed  map[chainKey]int    // pushes that leave no room, and so leave none for more tiles
	extents map[fanStyle]image.Point
	spread  fan // in the style last asked for
}

type chainKey struct {
	size Size
	room image.Point
}

// Lay is like the function [Lay], and gives the same layout.
func (m *Memo) Lay(r Request) *Layout {
	switch r.View.Options().Game().Shape() {
	case rules.ShapeTrains:
		return r.trains()
	case rules.ShapeTower:
		return r.tower()
	case rules.ShapeGrid:
		return r.grid()
	}
	if m.view != r.View {
		t, failed := growTree(r.View), m.failed
		if m.view == nil || m.view.Options() != r.View.Options() || !t.grewFrom(m.tree) {
			failed = map[chainKey]int{}
		}
		*m = Memo{view: r.View, tree: t, failed: failed, chains: map[chainKey]*chain{}, extents: map[fanStyle]image.Point{}}
	}
	return r.tree(m)
}

// chain returns the tree laid end to end, or nil if it does not fit.
func (m *Memo) chain(s Size, room image.Point) *chain {
	key := chainKey{s, room}
	c, known := m.chains[key]
	if !known {
		c, m.failed[key] = fitChain(m.tree, s, room, m.failed[key])
		m.chains[key] = c
	}
	return c
}

// fan returns the tree spread in a style, until it is asked for another.
func (m *Memo) fan(style fanStyle) *fan {
	f, t := &m.spread, m.tree
	if f.play == nil {
		f.highest, f.play, f.parts = m.view.Options().Highest(), t.nodes[len(t.nodes)-1], make([]part, 0, 3*len(t.nodes))
		if foot, open := m.view.Layout().Foot(); open {
			f.play = t.find(foot.Double)
		}
	}
	if f.fanStyle != style {
		f.spread(t, style)
	}
	return f
}

// extent returns the room that the tree takes in a style.
func (m *Memo) extent(style fanStyle) image.Point {
	if _, known := m.extents[style]; !known {
		m.extents[style] = m.fan(style).bounds().Size()
	}
	return m.extents[style]
}
