package board

import (
	"image"
	"slices"

	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// A chain lays a tree's tiles end to end, as on a real table: doubles crosswise,
// turning before the edge, and branching four ways at a spinner.
//
//	               ╭───╮
//	    ╭───┬───╮  │ 1 │╭───┬───╮╭───╮
//	‹6› │ 6 │ 1 │  ├───┤│ 1 │ 5 ││ 5 │
//	    ╰───┴───╯  │ 1 │╰───┴───╯├───┤
//	               ╰───╯         │ 3 │
//	                             ╰───╯
//	                              ‹3›
//
// Tiles are placed in the order that they were laid, and none is moved for a later
// one, so the table stays put from turn to turn. Every open end keeps a spot for
// its next tile, which leaves room for its sign and for a ghost.
type chain struct {
	size  Size
	room  image.Rectangle // round the first tile, whose middle is the origin
	tiles []Tile
	ports []port
}

// A port is an open arm, with its place on the screen.
type port struct {
	arm     *arm
	owner   image.Rectangle // the tile that it belongs to
	at      image.Point     // the middle of the half that is open
	heading image.Point
	drift   image.Point // up or down: where to go on meeting a side of the table
	shoot   bool        // it grows from a spinner's tip, and keeps straight while it can
	spinner bool        // its tile is one, so each of its sides is spoken for
	spot    pose        // kept for the next tile
}

// A pose is one way to lay a tile at a port.
type pose struct {
	side      image.Point // of the last tile, that it touches
	heading   image.Point // from its near half to its far one
	crosswise bool
	rect      image.Rectangle
}

var (
	east  = image.Pt(1, 0)
	south = image.Pt(0, 1)
)

func reverse(direction image.Point) image.Point { return direction.Mul(-1) }

// chain lays a tree end to end, if there is a size at which that fits.
func (r Request) chain(t *tree) *Layout {
	for _, s := range Sizes {
		if !r.roomToStart(s) || !s.Boxed() && digits(r.highest()) > 1 {
			continue
		}
		room := image.Pt(r.Area.Dx(), max(r.Area.Max.Y, r.Steady.Max.Y)-r.Area.Min.Y)
		c := layChain(t, s, room)
		if room != r.Area.Size() && (c == nil || !geom.Fits(c.bounds().Size(), r.Area)) {
			c = layChain(t, s, r.Area.Size())
		}
		if c != nil {
			return c.layout(r, t.armFor(r.Ghost))
		}
	}
	return nil
}

// layout settles the chain in its area, with the ghost on an arm unless that is nil.
func (c *chain) layout(r Request, previewed *arm) *Layout {
	l, shift := &Layout{Size: c.size, Window: r.Area, Tiles: c.tiles}, r.settle(c.bounds())
	for _, p := range c.ports {
		if p.arm != previewed && !p.arm.early {
			at := p.beside(p.spot.side, south, image.Point{}).Min
			l.Ends = append(l.Ends, p.arm.end(at.Add(shift), Align(1-p.spot.side.X)))
		}
	}
	if previewed != nil {
		if l.Preview = c.preview(previewed, r.Ghost.Tile()).Add(shift); !l.Preview.Rect.In(r.Area) {
			l.Preview = c.tile(c.port(previewed).spot, previewed.number, r.Ghost.Tile()).Add(shift)
		}
	}
	for i, t := range l.Tiles {
		l.Tiles[i] = t.Add(shift)
	}
	return l
}

// layChain places every tile of a tree, or returns nil if they do not fit.
//
// A spinner needs room all round, and may come where there is none, long before the
// table is full. Rather than shrink every tile for that, the one before it is laid
// another way. A plain line is never laid again.
func layChain(t *tree, s Size, room image.Point) *chain {
	const retries = 12
	c := &chain{size: s, room: image.Rectangle{Max: room}.Sub(room.Div(2))}
	rejected := map[*node]int{} // how many of a tile's poses led nowhere
	for range retries {
		c.tiles, c.ports = c.tiles[:0], c.ports[:0]
		if !c.lead(t.root) {
			return nil
		}
		var stuck *node
		spun := false
		for _, n := range t.nodes[1:] {
			spun = spun || n.forks()
			if !c.join(n, rejected[n]) {
				stuck = n
				break
			}
		}
		switch {
		case stuck == nil:
			return c
		case !spun || stuck.from.owner == t.root:
			return nil
		}
		rejected[stuck] = 0
		rejected[stuck.from.owner]++
	}
	return nil
}

// lead places the first tile. The arm on its right winds down the table and the
// one on its left winds up, so that they never meet.
func (c *chain) lead(n *node) bool {
	at := pose{heading: east, crosswise: n.tile.IsDouble()}
	extent := c.extent(at)
	at.rect = image.Rectangle{Max: extent}.Sub(extent.Div(2))
	near, far := c.middles(at)
	ports := []port{
		{at: far, heading: east, drift: south},
		{at: near, heading: reverse(east), drift: reverse(south)},
	}
	return at.rect.In(c.room) && c.put(c.tile(at, n.tile.High(), n.tile), n, append(ports, tips(at, south)...))
}

// join places a tile in the first pose that leaves room at each of its own arms,
// after passing over some that are free.
func (c *chain) join(n *node, pass int) bool {
	from := c.port(n.from)
	c.ports = slices.DeleteFunc(c.ports, func(p port) bool { return p.arm == n.from })
	for _, at := range c.poses(from, n.tile.IsDouble(), n.forks()) {
		if !c.free(at.rect, from.owner) {
			continue
		}
		_, far := c.middles(at)
		onward := port{at: far, heading: at.heading, drift: from.drift, shoot: from.shoot}
		if pass--; pass < 0 && c.put(c.tile(at, n.from.number, n.tile), n, append([]port{onward}, tips(at, from.drift)...)) {
			return true
		}
	}
	return false
}

// preview returns a tile as it would be laid on an arm. If that would outgrow the
// table, it is shown in the spot that was kept for it.
func (c *chain) preview(a *arm, tile rules.Tile) Tile {
	after := chain{c.size, c.room, slices.Clone(c.tiles), slices.Clone(c.ports)}
	n := &node{tile: tile, from: a}
	n.grow(tile.Other(a.number))
	if after.join(n, 0) {
		return after.tiles[len(c.tiles)]
	}
	return c.tile(c.port(a).spot, a.number, tile)
}

func (c *chain) port(a *arm) port {
	return c.ports[slices.IndexFunc(c.ports, func(p port) bool { return p.arm == a })]
}

// tips returns the ports at the two tips of a crosswise double.
func tips(at pose, drift image.Point) []port {
	first := port{at: geom.Centre(at.rect), heading: image.Pt(-abs(at.heading.Y), -abs(at.heading.X)), drift: drift, shoot: true}
	second := first
	second.heading = reverse(first.heading)
	if first.heading.Y != 0 {
		first.drift, second.drift = first.heading, second.heading
	}
	return []port{first, second}
}

// put adds a tile and a port for each of its arms, unless one of them has no spot.
func (c *chain) put(t Tile, n *node, ports []port) bool {
	if len(n.arms) > len(ports) {
		return false
	}
	tiles, before := c.tiles, c.ports
	c.tiles = append(c.tiles, t)
	for i, a := range n.arms {
		port := ports[i]
		port.arm, port.owner, port.spinner = a, t.Rect, n.forks()
		poses := c.poses(port, false, false)
		spot := slices.IndexFunc(poses, func(at pose) bool { return c.free(at.rect, t.Rect) })
		if spot < 0 {
			c.tiles, c.ports = tiles, before
			return false
		}
		port.spot = poses[spot]
		c.ports = append(c.ports, port)
	}
	return true
}

// free reports whether a tile may lie in a rectangle. It must touch no tile but the
// one that it is laid against, or the eye would follow the wrong way.
func (c *chain) free(r, against image.Rectangle) bool {
	if !r.In(c.room) {
		return false
	}
	wide, tall := geom.Box(r.Min.X-1, r.Min.Y, r.Dx()+2, r.Dy()), geom.Box(r.Min.X, r.Min.Y-1, r.Dx(), r.Dy()+2)
	touches := func(other image.Rectangle) bool { return wide.Overlaps(other) || tall.Overlaps(other) }
	for i := range c.tiles {
		if other := c.tiles[i].Rect; other != against && touches(other) {
			return false
		}
	}
	return !slices.ContainsFunc(c.ports, func(p port) bool { return touches(p.spot.rect) })
}

// bounds returns the rectangle that holds every tile and every spot kept for one.
func (c *chain) bounds() image.Rectangle {
	var r image.Rectangle
	for _, t := range c.tiles {
		r = r.Union(t.Rect)
	}
	for _, p := range c.ports {
		r = r.Union(p.spot.rect)
	}
	return r
}

func abs(n int) int { return max(n, -n) }
