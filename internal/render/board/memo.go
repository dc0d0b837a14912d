package board

import (
	"image"

	"dominoes/internal/render/geom"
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
	m.follow(r.View)
	return r.tree(m)
}

// Slabs lays out a line or a tree in slabs alone, for a painter that can zoom. It
// returns nil if they do not fit, unless the request is cramped: they then overflow.
func (m *Memo) Slabs(r Request) *Layout {
	r.Solid, r.Pips = true, true
	if m.follow(r.View); m.tree.root == nil {
		return r.bare()
	}
	if !m.tree.feet && !r.Cramped {
		return r.chain(m, []Size{Slab})
	}
	style := fanStyle{size: Slab, air: 1, keep: all}
	if r.Cramped && !r.Unfold && !geom.Fits(m.extent(style), r.Area) {
		style.keep = 1
	}
	if !r.Cramped && !geom.Fits(m.extent(style), r.Area) {
		return nil
	}
	f := m.fan(style)
	l := &Layout{Window: f.bounds(), Folded: f.folded}
	l.addFan(m.tree, f, image.Point{}, r.Ghost)
	return l
}

func (m *Memo) follow(view *rules.View) {
	if m.view != view {
		t, failed := growTree(view), m.failed
		if m.view == nil || m.view.Options() != view.Options() || !t.grewFrom(m.tree) {
			failed = map[chainKey]int{}
		}
		*m = Memo{view: view, tree: t, failed: failed, chains: map[chainKey]*chain{}, extents: map[fanStyle]image.Point{}}
	}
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
