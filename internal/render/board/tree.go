package board

import (
	"cmp"
	"image"
	"slices"

	"dominoes/rules"
)

// A tree is a layout with all its tiles, where the engine keeps only the ends. A
// line is a tree with no forks.
type tree struct {
	root  *node
	nodes []*node // in the order laid
	feet  bool    // its doubles are chicken feet
}

// A node is a tile of a tree.
type node struct {
	tile rules.Tile
	from *arm   // what it was laid on; nil for the root
	arms []*arm // in the order that tiles take them
}

// An arm is a side of a tile where another lies, or may be laid.
type arm struct {
	owner  *node
	number int
	next   *node
	live   bool // it is open, and may be used now
	tip    bool // it is open, and adds nothing to the count
	early  bool // it is a spinner's tip, and the long sides come first
}

func growTree(v *rules.View) *tree {
	t, layout := new(tree), v.Layout()
	for _, event := range v.History() {
		switch e := event.(type) {
		case rules.EnginePlaced:
			t.lay(rules.LeadMove(e.Tile))
		case rules.Laid:
			t.lay(e.Move)
		case rules.FootOpened:
			t.feet = true
		}
	}
	foot, footed := layout.Foot()
	for end := range layout.Ends() {
		t.open(end, !footed || end.Tile == foot.Double)
	}
	return t
}

// lay adds a tile. How many arms a double has is the engine's business, so it gets
// one for each tile laid on it, and [tree.open] adds those still free.
func (t *tree) lay(m rules.Move) {
	n := &node{tile: m.Tile()}
	switch m.Kind() {
	case rules.KindLead:
		t.root = n
		if !n.tile.IsDouble() {
			n.grow(n.tile.Low())
			n.grow(n.tile.High())
		}
	case rules.KindJoin:
		if n.from = t.armFor(m); n.from == nil {
			n.from = t.find(m.Onto()).grow(m.Onto().High())
		}
		n.from.next = n
		if !n.tile.IsDouble() {
			n.grow(n.tile.Other(n.from.number))
		}
	default:
		return
	}
	t.nodes = append(t.nodes, n)
}

func (t *tree) open(end rules.End, usable bool) {
	n := t.find(end.Tile)
	if n.tile.IsDouble() {
		for range end.Free {
			n.grow(end.Number)
		}
	}
	for i, a := range n.arms {
		if a.next == nil && a.number == end.Number {
			a.live, a.tip = usable, !t.feet && !end.Counts
			a.early = !t.feet && end.Counts && i >= n.longSides()
		}
	}
}

// grewFrom reports whether a tree is an earlier one, with or without more tiles.
func (t *tree) grewFrom(earlier *tree) bool {
	return len(t.nodes) >= len(earlier.nodes) && slices.EqualFunc(t.nodes[:len(earlier.nodes)], earlier.nodes, func(a, b *node) bool {
		return a.tile == b.tile && len(a.arms) == len(b.arms) &&
			(a.from == nil || a.from.owner.tile == b.from.owner.tile && a.from.number == b.from.number)
	})
}

// forks reports whether the tree is more than a line.
func (t *tree) forks() bool { return slices.ContainsFunc(t.nodes, (*node).forks) }

func (n *node) grow(number int) *arm {
	a := &arm{owner: n, number: number}
	n.arms = append(n.arms, a)
	return a
}

// end returns an open arm, with its sign at a point.
func (a *arm) end(at image.Point, align Align) End {
	first := slices.IndexFunc(a.owner.arms, func(b *arm) bool { return b.next == nil && b.number == a.number })
	return End{At: at, Align: align, Number: a.number, Live: a.live, Tip: a.tip, Tile: a.owner.tile, spare: a.owner.arms[first] != a}
}

// longSides returns how many of a tile's arms carry the line on. Any others are a
// spinner's tips.
func (n *node) longSides() int {
	if n.from == nil {
		return 2
	}
	return 1
}

// forks reports whether more tiles can be laid on this one than carry the line on.
func (n *node) forks() bool { return len(n.arms) > n.longSides() }

// shown returns the arms that have a tile or a sign on them.
func (n *node) shown() []*arm {
	if i := slices.IndexFunc(n.arms, func(a *arm) bool { return a.early }); i >= 0 {
		return n.arms[:i]
	}
	return n.arms
}

// sides parts the first tile's arms: they go right and left by turns.
func (n *node) sides() (left, right []*arm) {
	for i, a := range n.shown() {
		if i%2 == 0 {
			right = append(right, a)
		} else {
			left = append(left, a)
		}
	}
	return left, right
}

// find returns the node of a tile, or nil if it is not on the table.
func (t *tree) find(tile rules.Tile) *node {
	for _, n := range slices.Backward(t.nodes) {
		if n.tile == tile {
			return n
		}
	}
	return nil
}

// armFor returns the arm that a move would take, or nil.
func (t *tree) armFor(m rules.Move) *arm {
	if n := t.find(m.Onto()); n != nil && m.Kind() == rules.KindJoin {
		for _, a := range n.arms {
			if a.next == nil && m.Tile().Has(a.number) {
				return a
			}
		}
	}
	return nil
}

// openArms returns the open ends: those on the left and then those on the right,
// each from the top.
func (t *tree) openArms() []*arm {
	var open []*arm
	var walk func(arms []*arm)
	walk = func(arms []*arm) {
		for _, a := range fromTop(arms) {
			if a.next == nil {
				open = append(open, a)
			} else {
				walk(a.next.shown())
			}
		}
	}
	left, right := t.root.sides()
	walk(left)
	walk(right)
	return open
}

// fromTop returns the arms of a fork as they are drawn. Of three, the first to be
// taken is the middle one.
func fromTop(arms []*arm) []*arm {
	if len(arms) < 3 {
		return arms
	}
	return append([]*arm{arms[1], arms[0]}, arms[2:]...)
}

// SortPlaces returns one tile's moves in the order that they lie on the table:
// a layout's from left to right and top to bottom as they branch from the first
// tile, trains from the top, and cells in reading order.
func SortPlaces(v *rules.View, moves []rules.Move) []rules.Move {
	var ends []*arm
	t := growTree(v)
	if t.root != nil {
		ends = t.openArms()
	}
	rank := func(m rules.Move) int {
		switch m.Kind() {
		case rules.KindJoin:
			return slices.Index(ends, t.armFor(m))
		case rules.KindTrain:
			return int(m.Train())
		case rules.KindStack:
			high, low := m.Cells()
			return int(min(high, low))<<16 | int(max(high, low))<<8 | int(high)
		default:
			return int(m.Cell())
		}
	}
	moves = slices.Clone(moves)
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return cmp.Compare(rank(a), rank(b)) })
	return moves
}
