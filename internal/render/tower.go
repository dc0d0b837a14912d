package render

import (
	"image"
	"slices"
	"strconv"

	"dominoes/internal/text/styled"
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
	for c := range tower.Cells() {
		if slices.Contains(p.Marks.Cells, c) {
			p.text(s.rect(c).Min.X+1, s.rect(c).Max.Y-1, " "+string(star)+" ", markInk)
		}
	}
	if r.Max.Y < area.Max.Y {
		p.caption(below(area, r.Max.Y-area.Min.Y), p.towerLegend())
	}
	return true
}

// coordinates draws the column letters and row numbers, with those of some cells
// picked out.
func (p *painter) coordinates(s site, columns, rows int, chosen []rules.Cell) {
	role := func(on func(rules.Cell) bool) styled.Role {
		if slices.ContainsFunc(chosen, on) {
			return styled.Title
		}
		return styled.Dim
	}
	for column := range columns {
		first := rules.NewCell(column, 0)
		p.line(centre(s.rect(first)).X, s.origin.Y-1, styled.Text(role(func(c rules.Cell) bool { return c.Column() == column }), first.String()[:1]))
	}
	for row := range rows {
		first := rules.NewCell(0, row)
		p.line(s.origin.X-gutter.X, s.rect(first).Min.Y+(s.plot.Y-1)/2, styled.Text(role(func(c rules.Cell) bool { return c.Row() == row }), first.String()[1:]))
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
	tower, first := p.View.Tower(), cells[0]
	r, height := s.rect(first).Union(s.rect(cells[len(cells)-1])), tower.Height(first)
	if height == 0 {
		p.slab(r, finish{border: dashedBorder, edge: faint})
		return
	}
	f := p.topFinish(first)
	p.slab(r, f)
	if p.theme.solid {
		p.band(r.Min.X, r.Max.X, r.Max.Y-1, wallOf(height))
		if len(cells) == 2 {
			p.seam(r, first.Row() != cells[1].Row(), f)
		}
	} else {
		p.repeat(box(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1), courses[(height-1)%len(courses)], ink{fg: f.edge})
	}
	for _, c := range cells {
		in := s.rect(c).Inset(1)
		if tower.IsCutOff(c) {
			mid := centre(in)
			p.repeat(in, '╱', ink{fg: f.divider, bg: f.face})
			p.text(mid.X-1, mid.Y, " "+strconv.Itoa(tower.Number(c))+" ", ink{pip, f.face, true})
		} else {
			p.number(in, tower.Number(c), f, false, false)
		}
		k := ink{fg: f.edge}
		switch {
		case p.theme.solid && s.rect(c).Max.Y == r.Max.Y:
			k = ink{ivory, wallOf(height), true}
		case p.theme.solid:
			k = ink{fg: wallOf(height), bg: f.face}
		case f.edge == dull:
			k.fg = faint
		}
		p.heightTag(s.rect(c), height, k)
	}
}

// topFinish returns the look of the tile on a cell. The deeper it lies below the
// top of the tower, the more it is in shade.
func (p *painter) topFinish(c rules.Cell) finish {
	tower := p.View.Tower()
	if p.isRecent(tower.Piece(c)) {
		return p.theme.finish(recent)
	}
	f, depth := p.theme.finish(plain), 0
	for other := range tower.Cells() {
		depth = max(depth, tower.Height(other)-tower.Height(c))
	}
	switch {
	case tower.IsCutOff(c):
		return p.theme.finish(idle)
	case p.theme.solid && depth > 0:
		f.face = shaded + colour(min(depth, depths)-1)
		f.edge = f.face
	}
	return f
}

// wallOf gives each height a colour of its own, so that level cells look alike.
func wallOf(height int) colour { return wall + colour((height-1)%walls) }

// courses does the same without colour, in the bottom edge of an outlined tile.
var courses = [...]rune{'─', '═', '≡', '░', '▒', '▓'}

// seam draws the line between the halves of a solid tile. It falls between two
// cells of the screen, so it is drawn along the side of one.
func (p *painter) seam(r image.Rectangle, upright bool, f finish) {
	in, k := r.Inset(1), ink{fg: f.divider, bg: f.face}
	if upright {
		p.repeat(box(in.Min.X, centre(r).Y, in.Dx(), 1), f.border[crossbar], k)
		return
	}
	stroke := '▏'
	if f.border[bar] == heavyBorder[bar] {
		stroke = '▍'
	}
	p.repeat(box(centre(r).X, in.Min.Y, 1, in.Dy()), stroke, k)
}

// heightTag writes a cell's height in its bottom row.
func (p *painter) heightTag(r image.Rectangle, height int, k ink) {
	tag := "↑" + strconv.Itoa(height)
	p.text(r.Max.X-1-styled.Width(tag), r.Max.Y-1, tag, k)
}

// towerGhost draws the ghost on the cells of its higher and its lower number. It
// hides what it would cover, so it names that.
func (p *painter) towerGhost(s site, cells []rules.Cell) {
	f, tile, tower := p.theme.finish(ghost), p.Ghost.Tile(), p.View.Tower()
	p.slab(s.rect(cells[0]).Union(s.rect(cells[1])), f)
	for i, number := range [...]int{tile.High(), tile.Low()} {
		r, height := s.rect(cells[i]), tower.Height(cells[i])
		p.number(r.Inset(1), number, f, false, false)
		if height > 0 {
			p.line(r.Min.X+1, r.Max.Y-1, styled.Text(styled.Normal, "on "+strconv.Itoa(tower.Number(cells[i]))))
		}
		p.heightTag(r, height+1, ink{fg: f.edge})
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
			p.line(spot.Min.X, at.Y, styled.Text(styled.Selected, " ↕ "))
		} else {
			p.line(spot.Min.X, at.Y, styled.Text(styled.Selected, "‹›"))
		}
		p.hit(Hit{Rect: spot.Inset(-1), Kind: HitPlace, Move: m})
	}
}

func (p *painter) towerLegend() styled.Line {
	if left := p.View.Tower().SlotsLeft(); left > 0 {
		return styled.Text(styled.Dim, "Foundation: "+strconv.Itoa(left)+" more to lay")
	}
	return styled.Text(styled.Dim, "↑ height   ╱╱ cut off")
}
