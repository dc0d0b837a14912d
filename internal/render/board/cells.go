package board

import (
	"image"
	"iter"
	"slices"

	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// Gutter is the room for coordinates, left of and above a tower or grid.
var Gutter = image.Pt(2, 1)

// A Grid places the cells of a tower or grid.
type Grid struct{ origin, pitch image.Point }

// Rect returns the rectangle that holds some cells.
func (g Grid) Rect(cells ...rules.Cell) (r image.Rectangle) {
	for _, c := range cells {
		r = r.Union(geom.Box(g.origin.X+c.Column()*g.pitch.X, g.origin.Y+c.Row()*g.pitch.Y, g.pitch.X, g.pitch.Y))
	}
	return r
}

// A Cell is a cell of a tower or grid, without any gap that follows it.
type Cell struct {
	Cell rules.Cell
	Rect image.Rectangle
}

// Tile returns a blank tile of a size that lies in a cell of a grid.
func (c Cell) Tile(s Size) Tile {
	return Tile{Rect: c.Rect, Size: s, Upright: c.Rect.Dx() < 2*c.Rect.Dy()}
}

// cells centres so many columns and rows of cells, or returns nil if they do not fit.
func (r Request) cells(all iter.Seq[rules.Cell], columns, rows int, extent, gap image.Point) *Layout {
	pitch := extent.Add(gap)
	whole := image.Pt(columns*pitch.X, rows*pitch.Y).Add(Gutter)
	if !geom.Fits(whole, r.Area) {
		return nil
	}
	l := &Layout{Window: r.centred(whole), Cells: make([]Cell, 0, columns*rows)}
	l.Grid = Grid{l.Window.Min.Add(Gutter), pitch}
	for c := range all {
		at := l.Grid.Rect(c).Min
		l.Cells = append(l.Cells, Cell{c, image.Rectangle{at, at.Add(extent)}})
	}
	return l
}

// grid lays tiles out in rows, under a caption.
func (r Request) grid() *Layout {
	area := r.Area
	r.Area = geom.Below(area, 1)
	columns, rows := r.View.Grid().Size()
	large, high := r.sizes()[0], r.highest()
	for _, style := range []struct {
		size        Size
		extent, gap image.Point
	}{
		{large, large.Flat(high, high), image.Pt(2, 1)},
		{size: large, extent: large.Flat(high, high)},
		{large, large.Upright(high), image.Pt(3, 0)},
		{size: large, extent: large.Upright(high)},
		{size: Medium, extent: Medium.Flat(high, high)},
		{size: Snug, extent: Snug.Flat(high, high)},
		{Small, Small.Flat(high, high), image.Pt(1, 1)},
		{Small, Small.Flat(high, high), image.Pt(1, 0)},
	} {
		if l := r.cells(r.View.Grid().Cells(), columns, rows, style.extent, style.gap); l != nil {
			l.Size, l.Caption = style.size, geom.Below(area, max(l.Window.Min.Y-area.Min.Y-2, 0))
			if r.Ghost.Kind() == rules.KindFlip {
				l.Chosen = []rules.Cell{r.Ghost.Cell()}
			}
			return l
		}
	}
	return nil
}

// towerCells holds the extents of a tower's cells, the largest first.
var towerCells = []image.Point{{16, 7}, {14, 6}, {12, 5}, {9, 3}}

// The columns that a tower in three dimensions needs, and the most that it can use.
const leastModel, mostModel = 36, 86

// tower lays a tower out as seen from above, over a caption if there is room. The
// model beside it is worth a smaller plan, but not the loss of its pips.
func (r Request) tower() *Layout {
	tower, area := r.View.Tower(), r.Area
	for i, extent := range towerCells {
		plan := extent.Mul(rules.TowerSize).Add(Gutter)
		model := min(area.Dx()-plan.X-3, mostModel, 2*area.Dy()+leastModel/2) // It is no wider than it can be tall.
		if last := len(towerCells) - 1; i < last && plan.Y >= area.Dy() || i < last-1 && model < plan.X-Gutter.X-14 {
			continue
		}
		if r.Area = area; model >= leastModel {
			r.Area = geom.Box(area.Min.X+(area.Dx()-plan.X-model-1)/2, area.Min.Y, plan.X, area.Dy())
		}
		l := r.cells(tower.Cells(), rules.TowerSize, rules.TowerSize, extent, image.Point{})
		if l == nil {
			continue
		}
		if model >= leastModel {
			l.Model = image.Rect(r.Area.Max.X+2, area.Min.Y, r.Area.Max.X+2+model, l.Window.Max.Y)
		}
		if l.Caption = geom.Below(area, l.Window.Max.Y-area.Min.Y); l.Caption.Dy() > 1 {
			l.Caption = geom.Below(l.Caption, 1)
		}
		if r.Ghost.Kind() == rules.KindStack {
			high, low := r.Ghost.Cells()
			l.Chosen = []rules.Cell{high, low}
		}
		for c := range tower.Cells() {
			if cells := top(tower, c, l.Chosen); len(cells) > 0 && cells[0] == c {
				l.Tops = append(l.Tops, cells)
			}
		}
		return l
	}
	return nil
}

// top returns, in reading order, the cells that show the same tile as c, or the
// same empty slot of the foundation. Those that are covered are left out.
func top(tower *rules.Tower, c rules.Cell, covered []rules.Cell) (cells []rules.Cell) {
	for other := range tower.Cells() {
		sameSlot := other.Row() == c.Row() && other.Column()/2 == c.Column()/2
		if tower.Piece(other) == tower.Piece(c) && (tower.Height(c) > 0 || sameSlot) && !slices.Contains(covered, other) {
			cells = append(cells, other)
		}
	}
	return cells
}

// LevelPairs returns each two cells that share a side and are equally high.
func LevelPairs(tower *rules.Tower) (pairs [][2]rules.Cell) {
	for c := range tower.Cells() {
		for _, d := range [...]image.Point{{1, 0}, {0, 1}} {
			column, row := c.Column()+d.X, c.Row()+d.Y
			if other := rules.NewCell(column, row); max(column, row) < rules.TowerSize && tower.Height(other) == tower.Height(c) {
				pairs = append(pairs, [2]rules.Cell{c, other})
			}
		}
	}
	return pairs
}
