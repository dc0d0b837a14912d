package render

import (
	"image"
	"slices"
	"strconv"

	"dominoes/rules"
)

// plots lists the sizes of a tower's cell, the largest first.
var plots = []image.Point{{15, 7}, {11, 5}, {9, 3}}

// A site is a tower's place on the screen.
//
//	      a        b        c
//	  ╭────────────────╮╭───────╮
//	1 │   1        3   ││ × 2 × │
//	  ╰──────¹────────¹╯╰──────²╯
//
// Each cell has its number in the middle and its height in the corner. A tile that
// is wholly on top has one outline; a half that is left showing has its own.
type site struct {
	origin image.Point
	plot   image.Point
}

func (s site) rect(c rules.Cell) image.Rectangle {
	return box(s.origin.X+c.Column()*s.plot.X, s.origin.Y+c.Row()*s.plot.Y, s.plot.X, s.plot.Y)
}

// gutter is the room for coordinates, left of and above a tower or grid.
var gutter = image.Pt(2, 1)

func (p *painter) towerBoard(area image.Rectangle) bool {
	i := slices.IndexFunc(plots, func(plot image.Point) bool { return fits(plot.Mul(rules.TowerSize).Add(gutter), area) })
	if i < 0 {
		return false
	}
	r := p.centred(plots[i].Mul(rules.TowerSize).Add(gutter), area)
	s := site{r.Min.Add(gutter), plots[i]}
	var haunted []rules.Cell
	if p.Ghost.Kind() == rules.KindStack {
		high, low := p.Ghost.Cells()
		haunted = []rules.Cell{high, low}
	}
	p.coordinates(s, rules.TowerSize, rules.TowerSize, haunted)

	tower := p.View.Tower()
	for c := range tower.Cells() {
		p.hit(Hit{Rect: s.rect(c), Kind: HitCell, Cell: c})
		if top := p.top(c, haunted); len(top) > 0 && top[0] == c {
			p.drawTop(s, top)
		}
	}
	if haunted != nil {
		p.towerGhost(s, haunted)
	}
	p.towerPlaces(s, haunted)
	if r.Max.Y < area.Max.Y {
		p.caption(below(area, r.Max.Y-area.Min.Y), p.towerLegend())
	}
	return true
}

// coordinates draws the column letters and row numbers, with those of some cells
// picked out.
func (p *painter) coordinates(s site, columns, rows int, chosen []rules.Cell) {
	role := func(on func(rules.Cell) bool) Role {
		if slices.ContainsFunc(chosen, on) {
			return Title
		}
		return Dim
	}
	for column := range columns {
		first := rules.NewCell(column, 0)
		p.line(centre(s.rect(first)).X, s.origin.Y-1, Text(role(func(c rules.Cell) bool { return c.Column() == column }), first.String()[:1]))
	}
	for row := range rows {
		first := rules.NewCell(0, row)
		p.line(s.origin.X-gutter.X, s.rect(first).Min.Y+(s.plot.Y-1)/2, Text(role(func(c rules.Cell) bool { return c.Row() == row }), first.String()[1:]))
	}
}

// top returns, in reading order, the cells that show the same tile as c, or the
// same empty slot of the foundation. Those under the ghost are left out.
func (p *painter) top(c rules.Cell, haunted []rules.Cell) []rules.Cell {
	tower := p.View.Tower()
	var cells []rules.Cell
	for other := range tower.Cells() {
		sameSlot := other.Row() == c.Row() && other.Column()/2 == c.Column()/2
		if tower.Piece(other) == tower.Piece(c) && (tower.Height(c) > 0 || sameSlot) && !slices.Contains(haunted, other) {
			cells = append(cells, other)
		}
	}
	return cells
}

// drawTop draws what shows of one tile, or an empty slot.
func (p *painter) drawTop(s site, cells []rules.Cell) {
	tower := p.View.Tower()
	r, height := s.rect(cells[0]).Union(s.rect(cells[len(cells)-1])), tower.Height(cells[0])
	f := finish{border: dashedBorder, edge: faint}
	if height > 0 {
		f = p.storeyFinish(height, p.isRecent(tower.Piece(cells[0])))
	}
	p.slab(r, f)
	if height > 0 && len(cells) == 2 {
		p.seam(r, cells[0].Row() != cells[1].Row(), f)
	}
	for _, c := range cells {
		if height > 0 {
			p.drawFloor(s.rect(c), tower.Number(c), height, f, tower.IsCutOff(c))
		}
		if slices.Contains(p.Marks.Cells, c) {
			p.text(s.rect(c).Min.X+1, s.rect(c).Min.Y, " "+string(star)+" ", ink{onGold, blue, true})
		}
	}
}

// storeyFinish gives each height a shade of its own, so that level cells look alike.
func (p *painter) storeyFinish(height int, fresh bool) finish {
	f := p.theme.finish(plain)
	if fresh {
		f = p.theme.finish(recent)
	}
	if p.theme.solid {
		f.face = storey + colour((height-1)%storeys)
		f.edge = f.face
	}
	return f
}

// seam draws the line between the halves of a tile that lies on two cells. Their
// border is a cell thick, so it falls at the edge of one.
func (p *painter) seam(r image.Rectangle, upright bool, f finish) {
	if !p.theme.solid {
		return
	}
	in, k := r.Inset(1), ink{fg: f.divider, bg: f.face}
	if upright {
		p.repeat(box(in.Min.X, centre(r).Y-1, in.Dx(), 1), '▁', k)
	} else {
		p.repeat(box(centre(r).X, in.Min.Y, 1, in.Dy()), '▏', k)
	}
}

// drawFloor draws a cell's number and height.
func (p *painter) drawFloor(r image.Rectangle, number, height int, f finish, cutOff bool) {
	in := r.Inset(1)
	if cutOff {
		if p.theme.solid {
			f.face = dull
		}
		p.repeat(in, '╱', ink{fg: f.divider, bg: f.face})
		mid := centre(in)
		p.repeat(box(mid.X-1, mid.Y, 3, 1), ' ', ink{bg: f.face})
		p.text(mid.X, mid.Y, strconv.Itoa(number), ink{f.divider, f.face, true})
	} else {
		p.number(in, number, f, false, false)
	}
	tag := "↑" + strconv.Itoa(height)
	k := ink{fg: f.edge}
	if p.theme.solid && f.face != felt {
		k = ink{fg: pip, bg: f.edge}
	}
	p.text(r.Max.X-1-Width(tag), r.Max.Y-1, tag, k)
}

func (p *painter) towerGhost(s site, cells []rules.Cell) {
	f, tile := p.theme.finish(ghost), p.Ghost.Tile()
	r := s.rect(cells[0]).Union(s.rect(cells[1]))
	p.slab(r, f)
	for i, number := range [...]int{tile.High(), tile.Low()} {
		p.drawFloor(s.rect(cells[i]), number, p.View.Tower().Height(cells[i])+1, f, false)
	}
}

// towerPlaces puts a spot between each two cells where the chosen tile may go.
func (p *painter) towerPlaces(s site, haunted []rules.Cell) {
	if haunted != nil {
		p.hit(Hit{Rect: s.rect(haunted[0]).Union(s.rect(haunted[1])), Kind: HitPlace, Move: p.Ghost})
	}
	for _, m := range slices.Backward(p.Places) {
		high, low := m.Cells()
		if m.Kind() != rules.KindStack || slices.Contains(haunted, high) && slices.Contains(haunted, low) {
			continue
		}
		at := centre(s.rect(high).Union(s.rect(low)))
		spot := box(at.X-1, at.Y, 2, 1)
		if high.Column() == low.Column() {
			spot = box(at.X-1, at.Y, 3, 1)
			p.line(spot.Min.X, at.Y, Text(Selected, " ↕ "))
		} else {
			p.line(spot.Min.X, at.Y, Text(Selected, "‹›"))
		}
		p.hit(Hit{Rect: spot.Inset(-1), Kind: HitPlace, Move: m})
	}
}

func (p *painter) towerLegend() Line {
	if left := p.View.Tower().SlotsLeft(); left > 0 {
		return Text(Dim, "Foundation: "+spelt(left)+" more to lay")
	}
	return Text(Dim, "↑ height   ╱╱ cut off")
}
