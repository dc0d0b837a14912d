package snapshot

import (
	"image"
	"strconv"

	"dominoes/internal/render/board"
	"dominoes/rules"
)

// signGap is from the edge of a tile to the middle of the sign at its open end.
const signGap = 5

// fit lays a line or tree out at the largest scale that the room holds.
func (c *Camera) fit(view *rules.View, least float64) (board.Request, *board.Layout) {
	const step = 0.84
	width, height := c.size()
	r := board.Request{View: view, Unfold: c.Room.Whole}
	for scale := max(min(width, height)/80, 4.6); ; scale *= step {
		r.Cramped = scale < least
		scale = max(scale, least)
		r.Area = image.Rect(0, 0, int(width/scale), int(height/scale/2))
		r.Steady = r.Area
		if l := c.memo.Slabs(r); l != nil {
			return r, l
		}
	}
}

// tree draws a line or a tree round its first tile, so that it stays put as it grows.
func (d *drawing) tree(c *Camera) {
	r, l := c.fit(d.View, d.Least)
	under := map[rules.Tile]rules.Tile{} // what each tile was laid on
	for _, e := range laid(d.View) {
		if e.Move.Kind() == rules.KindJoin {
			under[e.Move.Tile()] = e.Move.Onto()
		}
	}
	var origin Point
	for _, t := range l.Tiles {
		if _, joined := under[t.Value()]; !joined {
			origin = middle(t.Rect)
		}
	}
	shown := map[rules.Tile]Tile{}
	for _, t := range l.Tiles {
		shown[t.Value()] = d.tile(t, origin)
		d.Tiles = append(d.Tiles, shown[t.Value()])
	}
	// link joins something in a fan to a tile, or if that is folded away, to the one before.
	link := func(from rules.Tile, to Point, reach float64) {
		if len(l.Strokes) == 0 {
			return
		}
		tile, direct := shown[from]
		for found := direct; !found; tile, found = shown[from] {
			from = under[from]
		}
		side := 1.0
		if to.X < tile.X {
			side = -1
		}
		d.Links = append(d.Links, Link{tile.add(side*(tile.reach()-1), 0), to.add(-side*(reach-1), 0), !direct})
	}
	for _, t := range l.Tiles {
		if from, joined := under[t.Value()]; joined {
			link(from, shown[t.Value()].Point, shown[t.Value()].reach())
		}
	}
	for _, e := range l.Ends {
		at := endPoint(e, origin, shown[e.Tile])
		d.end(at, e, "on "+e.Tile.String())
		link(e.Tile, at, signGap)
	}
	if d.Folded = l.Folded; len(l.Tiles) == 0 {
		d.Caption = Line{{Text: "The first tile goes here.", Role: "dim"}}
	}
	d.offer(func(m rules.Move) (Tile, []Point) {
		r.Ghost = m
		ghost := c.memo.Slabs(r).Preview
		if len(l.Tiles) == 0 {
			return d.tile(ghost, middle(ghost.Rect)), nil
		}
		return d.tile(ghost, origin), nil
	})
}

// endPoint returns the middle of the sign at an open end of a tile.
func endPoint(e board.End, origin Point, tile Tile) Point {
	at := Point{float64(e.At.X) - origin.X, float64(2*e.At.Y+2) - origin.Y}
	switch {
	case e.Align == board.Left:
		return at.add(signGap, 0)
	case e.Align == board.Right:
		return at.add(1-signGap, 0)
	case at.Y <= tile.Y:
		return at.add(1, -signGap)
	default:
		return at.add(1, signGap-2)
	}
}

func (d *drawing) end(at Point, e board.End, where string) {
	kind, says := idleEnd, "Closed for now: "
	if e.Live && !d.View.Over() {
		kind, says = liveEnd, "Open end: "
	}
	d.sign(at, kind, strconv.Itoa(e.Number), says+strconv.Itoa(e.Number)+" "+where)
}
