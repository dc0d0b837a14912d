package board

import (
	"image"
	"slices"
)

// pushes are the places to try for the first tile, in half tiles from the middle. If one
// arm of a line of pips runs out of table, the whole line is pushed along to make room,
// as players do.
var pushes = []image.Point{
	{0, 0}, {-3, 0}, {3, 0}, {0, -2}, {0, 2}, {-4, -2}, {4, 2}, {4, -2}, {-4, 2}, {-5, 0}, {5, 0},
}

// fitChain lays a tree end to end after the first push that makes room, of those from an
// index on. It returns nil if none does, and how many are known not to.
func fitChain(t *tree, s Size, room image.Point, from int) (c *chain, failed int) {
	const (
		longest   = 28 // a whole double-six set: a longer line is not worth the search
		forkTries = 5  // a tree is slower to lay, and less often helped
	)
	tile, tries := s.Flat(0, 0), len(pushes)
	switch {
	case 4*len(t.nodes)*tile.X*tile.Y > 3*room.X*room.Y:
		tries = 0 // Tiles that touch only at their ends never lie as close as that.
	case !s.HasPips() || len(t.nodes) > longest:
		tries = 1
	case t.forks():
		tries = forkTries
	}
	search := search{chain: chain{size: s, room: image.Rectangle{Max: room}.Sub(room.Div(2))}, steps: make([]step, len(t.nodes))}
	for failed = from; failed < tries; failed++ {
		if push := pushes[failed]; search.lay(t, image.Pt(push.X*tile.X/2, push.Y*tile.Y)) {
			return &search.chain, failed
		}
	}
	return nil, failed
}

// A search lays a chain, and can take tiles back.
type search struct {
	chain
	steps []step // for each tile
	saved []port
}

// A step is how a search stood before a tile was laid.
type step struct {
	from, to int // its ports, among those saved
	rejected int // how many of the tile's poses led nowhere
}

// lay places every tile of a tree from a start, and reports whether they fit.
//
// A spinner needs room all round, and may come where there is none, long before the
// table is full. Rather than shrink every tile for that, the one before it is laid
// another way. The tiles of a plain line are never laid another way.
func (s *search) lay(t *tree, start image.Point) bool {
	retries := 12
	s.tiles, s.ports, s.saved = s.tiles[:0], s.ports[:0], s.saved[:0]
	clear(s.steps)
	if !s.lead(t.root, start) {
		return false
	}
	for i := 1; i < len(t.nodes); {
		n, step := t.nodes[i], &s.steps[i]
		step.from, s.saved = len(s.saved), append(s.saved, s.ports...)
		if step.to = len(s.saved); s.join(n, step.rejected) {
			i++
			continue
		}
		if retries--; retries == 0 || n.from.owner == t.root || !slices.ContainsFunc(t.nodes[1:i+1], (*node).forks) {
			return false
		}
		step.rejected, i = 0, slices.Index(t.nodes, n.from.owner)
		back := &s.steps[i]
		back.rejected++
		s.tiles, s.ports, s.saved = s.tiles[:i], append(s.ports[:0], s.saved[back.from:back.to]...), s.saved[:back.from]
	}
	return true
}
