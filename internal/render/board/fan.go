package board

import (
	"image"

	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// A fan spreads a tree to the left and right of its first tile. Every branch runs
// straight outwards, and the toes of a fork leave it at angles.
//
//	                           ╱[4|1]‹1›
//	‹7›[7|2][2|9]─[9|9]─[9|4][4|4]──[4|8]+5[3|6]‹6›
//	                           ╲‹4›
//
// Unlike a chain, it can fold the tiles between its forks and ends.
type fan struct {
	fanStyle
	highest int
	play    *node // where play is: the open foot, or else the last tile laid
	parts   []part
	blocks  []image.Rectangle // what the parts take up, a branch at a time
	folded  bool
}

// A fanStyle is one way to draw a fan.
type fanStyle struct {
	size Size
	air  int  // empty rows between branches
	keep int  // the most tiles shown from one fork to the next fork or end
	zoom bool // where play is, the tiles are boxed
}

const all = rules.MaxTiles

// fanStyles lists the styles from the roomiest to the most tightly folded. Runs are folded
// before branches are pressed together, which would make a thicket.
var fanStyles = []fanStyle{
	{Slab, 1, all, false}, {Large, 0, all, false}, {Slim, 1, all, false}, {Slim, 1, 3, false},
	{Medium, 0, all, false}, {Snug, 0, all, false},
	{Medium, 0, 4, false}, {Medium, 0, 2, false}, {Medium, 0, 1, false}, {Snug, 0, 1, false},
	{Small, 1, all, true}, {Small, 1, 2, true}, {Small, 1, 1, true},
	{Small, 1, all, false}, {Small, 1, 2, false}, {Small, 1, 1, false},
	{Small, 0, 1, true}, {Small, 0, 1, false}, {Small, 0, 0, false}, unfolded,
}

var unfolded = fanStyle{size: Small, keep: all}

// A part is one thing in a fan: a tile, an open end, a fold or a stroke of a fork.
type part struct {
	Tile         // the rectangle of any part; the rest for a tile
	node   *node // a tile
	end    *arm  // an open end, with room for a ghost
	alone  bool  // the end's own tile is folded away
	hides  int   // a fold: how many tiles it stands for
	stroke rune
	onLeft bool // it is on the left, where branches run backwards
}

// spread lays a tree out in a style, round the middle of its first tile. It uses
// the fan's memory again, as most styles are tried only to be thrown away.
func (f *fan) spread(t *tree, style fanStyle) {
	f.fanStyle, f.parts, f.blocks, f.folded = style, f.parts[:0], f.blocks[:0], false
	left, right := t.root.sides()
	root := f.tile(t.root, t.root.tile.High(), 0)
	f.fork(left, 0)
	for i := range f.parts {
		f.parts[i].mirror()
	}
	f.fork(right, root.Rect.Max.X)
	f.parts = append(f.parts, root)
	for i := range f.parts {
		f.parts[i].Rect = f.parts[i].Rect.Sub(geom.Middle(root.Rect))
	}
}

var mirrored = map[rune]rune{'╱': '╲', '╲': '╱', '┤': '├'}

func (p *part) mirror() {
	p.Rect.Min.X, p.Rect.Max.X = -p.Rect.Max.X, -p.Rect.Min.X
	p.A, p.B, p.onLeft = p.B, p.A, true
	if twin, ok := mirrored[p.stroke]; ok {
		p.stroke = twin
	}
}

// sizeAt returns the size of a tile that is laid on an arm. In a foot, all toes are alike.
func (f *fan) sizeAt(a *arm) Size {
	if f.zoom && (a.next == f.play || a.owner == f.play) {
		return Medium
	}
	return f.size
}

// tile returns a tile from column x on, centred on row 0. A double stands
// crosswise unless it is small.
func (f *fan) tile(n *node, matched, x int) part {
	size := f.size
	if n.from != nil {
		size = f.sizeAt(n.from)
	}
	t := InRow(image.Pt(x, 0), size, matched, n.tile.Other(matched), f.highest, size.Boxed())
	return part{Tile: t, node: n}
}

// add appends a part to the branch being laid, and returns the column after it.
func (f *fan) add(p part) int {
	f.parts = append(f.parts, p)
	if last := &f.blocks[len(f.blocks)-1]; last.Empty() || last.Dy() == p.Rect.Dy() {
		*last = last.Union(p.Rect)
	} else {
		f.blocks = append(f.blocks, p.Rect)
	}
	return p.Rect.Max.X
}

// branch lays out all that grows from an arm, along row 0 from column x.
func (f *fan) branch(a *arm, x int) {
	var run []*node
	arms := []*arm{a}
	for len(arms) == 1 && arms[0].next != nil {
		run = append(run, arms[0].next)
		arms = arms[0].next.shown()
	}
	head, tail := f.shownOf(len(run), len(arms) != 1)
	f.blocks = append(f.blocks, image.Rectangle{})
	for i, n := range run {
		switch {
		case i < head || i >= len(run)-tail:
			x = f.add(f.tile(n, n.from.number, x))
		case i == head:
			x = f.fold(len(run)-head-tail, x)
		}
	}
	if len(arms) != 1 {
		f.fork(arms, x)
		return
	}
	size := f.sizeAt(arms[0])
	room := size.Flat(arms[0].number, f.highest)
	alone := tail == 0 && len(run) > 0
	if alone {
		room.X = stripPitch - 1
	}
	f.add(part{Tile: Tile{Rect: geom.Box(x, -(room.Y-1)/2, room.X, room.Y), Size: size}, end: arms[0], alone: alone})
}

// fold adds the sign for tiles left out, and returns the column after it. Between boxed
// tiles it lies on a stroke, so that the branch is not broken.
func (f *fan) fold(hides, x int) int {
	link := func() {
		if f.size.Boxed() {
			x = f.add(part{Tile: Tile{Rect: geom.Box(x, 0, 1, 1)}, stroke: '─'})
		}
	}
	link()
	x, f.folded = f.add(part{Tile: Tile{Rect: geom.Box(x, 0, len("+")+digits(hides), 1)}, hides: hides}), true
	link()
	return x
}

// shownOf returns how many tiles to show at the head and at the tail of a run. A
// fork is always shown.
func (f *fan) shownOf(tiles int, forks bool) (head, tail int) {
	switch {
	case tiles <= f.keep:
		return 0, tiles
	case f.keep >= 2:
		return 1, f.keep - 1
	case forks:
		return 0, 1
	default:
		return 0, f.keep
	}
}

// fork lays out branches one under another from column x, each as close to those
// above as it can lie, and joins them to row 0.
func (f *fan) fork(arms []*arm, x int) {
	if len(arms) < 2 {
		for _, a := range arms {
			f.branch(a, x)
		}
		return
	}
	size := f.size
	if f.zoom && arms[0].owner == f.play {
		size = Medium
	}
	pitch, reach := max(f.size.Flat(0, 0).Y+f.air, size.Flat(0, 0).Y), max(size.Flat(0, 0).Y, 2)
	if len(arms) == 2 {
		pitch *= 2 // The two straddle the fork's own row.
	}
	firstPart, firstBlock := len(f.parts), len(f.blocks)
	rows := make([]int, len(arms))
	for i, a := range fromTop(arms) {
		parts, blocks := len(f.parts), len(f.blocks)
		f.branch(a, x+reach)
		if i > 0 {
			rows[i] = max(rows[i-1]+pitch, clearance(f.blocks[firstBlock:blocks], f.blocks[blocks:])+f.air)
			f.lower(parts, blocks, rows[i])
		}
	}
	middle := (rows[(len(rows)-1)/2] + rows[len(rows)/2]) / 2
	f.lower(firstPart, firstBlock, -middle)
	for i := range rows {
		rows[i] -= middle
	}
	f.toes(x, reach, rows)
}

// clearance returns how far blocks must be lowered to lie under all those above.
func clearance(above, blocks []image.Rectangle) int {
	rows := 0
	for _, a := range above {
		for _, b := range blocks {
			if a.Min.X <= b.Max.X && b.Min.X <= a.Max.X {
				rows = max(rows, a.Max.Y-b.Min.Y)
			}
		}
	}
	return rows
}

// lower moves down the parts and the blocks from given indexes on.
func (f *fan) lower(parts, blocks, rows int) {
	by := image.Pt(0, rows)
	for i := parts; i < len(f.parts); i++ {
		f.parts[i].Rect = f.parts[i].Rect.Add(by)
	}
	for i := blocks; i < len(f.blocks); i++ {
		f.blocks[i] = f.blocks[i].Add(by)
	}
}

// toes draws strokes from a fork on row 0 to the branches on other rows, in reach
// columns from x. A branch too far away for a slope is reached by a stem.
func (f *fan) toes(x, reach int, rows []int) {
	stroke := func(r rune, at image.Rectangle) { f.parts = append(f.parts, part{Tile: Tile{Rect: at}, stroke: r}) }
	var up, down, level bool
	for _, row := range rows {
		slope, step, length := '╲', -1, min(abs(row), reach)
		if row < 0 {
			slope, step = '╱', 1
		}
		switch stem := abs(row) - reach + 1; {
		case row == 0:
			level = true
			stroke('─', geom.Box(x, 0, reach, 1))
		case stem < 1:
			stroke('─', geom.Box(x, 0, 1-stem, 1))
		case stem > 1:
			length--
			up, down = up || row < 0, down || row > 0
			stroke('│', geom.Box(x, min(1, stem*-step), 1, stem))
		}
		for i := range length {
			stroke(slope, geom.Box(x+reach-1-i, row+i*step, 1, 1))
		}
	}
	if up || down {
		stroke(joint(up, down, true, level || up != down), geom.Box(x, 0, 1, 1))
	}
	top, bottom := rows[0], rows[len(rows)-1]
	f.blocks = append(f.blocks, geom.Box(x, top, reach, bottom-top+1))
}

// bounds returns the rectangle that holds every part.
func (f *fan) bounds() image.Rectangle {
	var r image.Rectangle
	for i := range f.parts {
		r = r.Union(f.parts[i].Rect)
	}
	return r
}
