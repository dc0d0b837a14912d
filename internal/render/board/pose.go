package board

import (
	"image"
	"slices"

	"dominoes/rules"
)

// A poseRoom holds the poses of a tile, which are made too often to be allocated.
type poseRoom [10]pose

// poses returns the ways to lay a tile at a port, best first, not yet placed. A double lies
// crosswise; only one that is no spinner may lie lengthwise if it must.
func (c *chain) poses(room *poseRoom, from port, double, spinner bool) []pose {
	turns := c.turns(from)
	poses := room[:0]
	for _, at := range turns {
		if double && at.side == at.heading {
			at.crosswise = true
			poses = append(poses, at)
		}
	}
	if double && !spinner { // At a corner, it can still lie at right angles.
		slices.SortStableFunc(turns[:], func(a, b pose) int { return a.inLine() - b.inLine() })
	}
	if !spinner {
		poses = append(poses, turns[:]...)
	}
	if from.spinner {
		poses = slices.DeleteFunc(poses, func(at pose) bool { return at.side != from.heading })
	}
	return poses
}

// place gives a pose its rectangle at a port.
func (c *chain) place(at *pose, from *port) {
	at.rect = image.Rectangle{Max: c.extent(*at)}
	near, _ := c.middles(*at)
	at.rect = from.beside(at.side, at.rect.Max, near)
	// Three rows of tiles and their doubles can be one row more than a window of
	// 24 has. A double then does without its bottom edge rather than lie lengthwise.
	if at.crosswise && at.upright() && c.size.h == 1 && at.rect.Max.Y == c.room.Max.Y+1 {
		at.rect.Max.Y--
	}
}

// turns returns the sides and headings that a tile may take from a port, best
// first. A line runs across the table, and at its edge takes one step up or down
// and runs back. A shoot from a spinner runs up or down, and then outwards.
func (c *chain) turns(from port) [5]pose {
	turn := func(side, heading image.Point) pose { return pose{side: side, heading: heading} }
	on := from.heading
	if on.Y == 0 {
		aside, other := from.drift, reverse(from.drift)
		return [...]pose{turn(on, on), turn(on, aside), turn(aside, aside), turn(on, other), turn(other, other)}
	}
	in := east
	if from.at.X > 0 {
		in = reverse(east)
	}
	out := reverse(in)
	switch {
	case from.shoot:
		return [...]pose{turn(on, on), turn(out, out), turn(on, out), turn(in, in), turn(on, in)}
	case c.size.Boxed():
		return [...]pose{turn(in, in), turn(on, in), turn(on, on), turn(out, out), turn(on, out)}
	default: // Small tiles turn wide, to leave room between the rows for doubles.
		return [...]pose{turn(on, in), turn(in, in), turn(on, on), turn(on, out), turn(out, out)}
	}
}

// beside returns the rectangle of a given extent that touches a side of the port's
// tile, with a cell of its own, the anchor, level with the open half.
func (p *port) beside(side, extent, anchor image.Point) image.Rectangle {
	at := p.at.Sub(anchor)
	switch {
	case side.X > 0:
		at.X = p.owner.Max.X
	case side.X < 0:
		at.X = p.owner.Min.X - extent.X
	case side.Y > 0:
		at.Y = p.owner.Max.Y
	default:
		at.Y = p.owner.Min.Y - extent.Y
	}
	return image.Rectangle{at, at.Add(extent)}
}

// inLine is 1 if the tile points away from the one that it touches, and otherwise 0.
func (at pose) inLine() int { return at.side.X*at.heading.X + at.side.Y*at.heading.Y }

func (at pose) upright() bool { return (at.heading.Y != 0) != at.crosswise }

// extent returns the size of a tile in a pose. A chain's tiles are all alike, as it
// draws small ones only in sets that have no number of two digits.
func (c *chain) extent(at pose) image.Point {
	if at.upright() {
		return c.size.Upright(0)
	}
	return c.size.Flat(0, 0)
}

// middles returns the middle cells of the near and the far half of a tile. For a
// crosswise double, both are the middle of the tile.
func (c *chain) middles(at pose) (near, far image.Point) {
	mid := c.size.middle(at.rect)
	if at.crosswise {
		return mid, mid
	}
	reach := image.Pt(at.heading.X*(c.size.w+1)/2, at.heading.Y*(c.size.h+2)/2)
	return mid.Sub(reach), mid.Add(reach)
}

// tile returns a tile in a pose, with the number that it matches in its near half.
func (c *chain) tile(at pose, matched int, tile rules.Tile) Tile {
	a, b := matched, tile.Other(matched)
	if at.heading.X+at.heading.Y < 0 {
		a, b = b, a
	}
	return Tile{Rect: at.rect, Size: c.size, Upright: at.upright(), A: a, B: b}
}
