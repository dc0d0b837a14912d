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
	room  image.Rectangle // its middle is the origin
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

// chain lays a tree end to end, if that fits at one of some sizes.
func (r Request) chain(m *Memo, sizes []Size) *Layout {
	for _, s := range sizes {
		if !r.roomToStart(s) || !s.Boxed() && digits(r.highest()) > 1 {
			continue
		}
		room := image.Pt(r.Area.Dx(), max(r.Area.Max.Y, r.Steady.Max.Y)-r.Area.Min.Y)
		c := m.chain(s, room)
		if room != r.Area.Size() && (c == nil || !geom.Fits(c.bounds().Size(), r.Area)) {
			c = m.chain(s, r.Area.Size())
		}
		if c != nil {
			return c.layout(r, m.tree.armFor(r.Ghost))
		}
	}
	return nil
}

// layout settles the chain in its area, with the ghost on an arm unless that is nil.
func (c *chain) layout(r Request, previewed *arm) *Layout {
	l, shift := &Layout{Size: c.size, Window: r.Area, Tiles: slices.Clone(c.tiles)}, r.settle(c.bounds())
	for _, p := range c.ports {
		if p.arm != previewed && !p.arm.early {
			at := p.beside(p.spot.side, south, image.Point{}).Min
			if c.size.slab && p.spot.side.X < 0 {
				at.X-- // A slab's gap is on its right.
			}
			l.Ends = append(l.Ends, p.arm.end(at.Add(shift), Align(1-p.spot.side.X)))
		}
	}
	if previewed != nil {
		if l.Preview = c.preview(previewed, r.Ghost.Tile()).Add(shift); !l.Preview.Rect.In(r.Area) {
			l.Preview = c.tile(c.port(previewed).spot, previewed.number, r.Ghost.Tile()).Add(shift)
		}
	}
	for i, t := range l.Tiles {
		for _, other := range c.tiles {
			t.Above = t.Above || t.Rect.Sub(south).Overlaps(other.Rect) && other.Rect != t.Rect
			t.Below = t.Below || t.Rect.Add(south).Overlaps(other.Rect) && other.Rect != t.Rect
		}
		l.Tiles[i] = t.Add(shift)
	}
	return l
}

// lead places the first tile. The arm on its right winds down the table and the
// one on its left winds up, so that they never meet.
func (c *chain) lead(n *node, start image.Point) bool {
	at := pose{heading: east, crosswise: n.tile.IsDouble()}
	extent := c.extent(at)
	at.rect = image.Rectangle{Max: extent}.Sub(extent.Div(2)).Add(start)
	near, far := c.middles(at)
	first, second := c.tips(at, south)
	ports := []port{
		{at: far, heading: east, drift: south},
		{at: near, heading: reverse(east), drift: reverse(south)},
		first, second,
	}
	return at.rect.In(c.room) && c.put(c.tile(at, n.tile.High(), n.tile), n, ports)
}

// join places a tile in the first pose that leaves room at each of its own arms,
// after passing over some that are free.
func (c *chain) join(n *node, pass int) bool {
	from := c.port(n.from)
	c.ports = slices.DeleteFunc(c.ports, func(p port) bool { return p.arm == n.from })
	var room poseRoom
	for _, at := range c.poses(&room, from, n.tile.IsDouble(), n.forks()) {
		if c.place(&at, &from); !c.free(at.rect, from.owner) {
			continue
		}
		_, far := c.middles(at)
		onward := port{at: far, heading: at.heading, drift: from.drift, shoot: from.shoot}
		first, second := c.tips(at, from.drift)
		if pass--; pass < 0 && c.put(c.tile(at, n.from.number, n.tile), n, []port{onward, first, second}) {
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
func (c *chain) tips(at pose, drift image.Point) (first, second port) {
	first = port{at: c.size.middle(at.rect), heading: image.Pt(-abs(at.heading.Y), -abs(at.heading.X)), drift: drift, shoot: true}
	second = first
	second.heading = reverse(first.heading)
	if first.heading.Y != 0 {
		first.drift, second.drift = first.heading, second.heading
	}
	return first, second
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
		if !c.keepSpot(&port) {
			c.tiles, c.ports = tiles, before
			return false
		}
		c.ports = append(c.ports, port)
	}
	return true
}

// keepSpot finds room at a port for a tile that is no double, and reports whether there
// is any.
func (c *chain) keepSpot(p *port) bool {
	for _, at := range c.turns(*p) {
		if p.spinner && at.side != p.heading {
			continue
		}
		if c.place(&at, p); c.free(at.rect, p.owner) {
			p.spot = at
			return true
		}
	}
	return false
}

// free reports whether a tile may lie in a rectangle. It must touch no tile but the
// one that it is laid against, or the eye would follow the wrong way.
func (c *chain) free(r, against image.Rectangle) bool {
	if !r.In(c.room) {
		return false
	}
	around := r.Inset(-1)
	touches := func(o *image.Rectangle) bool { // Corner to corner does not count.
		return o.Min.X < around.Max.X && around.Min.X < o.Max.X && o.Min.Y < around.Max.Y && around.Min.Y < o.Max.Y &&
			(o.Min.X < r.Max.X && r.Min.X < o.Max.X || o.Min.Y < r.Max.Y && r.Min.Y < o.Max.Y)
	}
	for i := range c.tiles {
		if other := &c.tiles[i].Rect; touches(other) && *other != against {
			return false
		}
	}
	for i := range c.ports {
		if touches(&c.ports[i].spot.rect) {
			return false
		}
	}
	return true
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
