package render

import (
	"image"
	"slices"
	"strconv"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/face"
	"dominoes/internal/render/geom"
	"dominoes/internal/render/raster"
	"dominoes/internal/render/skyline"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A towerPainter draws a tower from above, and in three dimensions beside that.
//
//	      a        b        c
//	  ╭────────────────╮╭───────╮
//	1 │   1        3   ││╱╱ 2 ╱╱│
//	  ╰Noor══↑2══════↑2╯╰─────↑1╯
//
// Each cell has its number in the middle and its height in the corner. A tile that
// is wholly on top has one outline; a half that is left showing has its own. Solid
// tiles have a gap above and to the left instead, and the sun shines from there.
type towerPainter boardPainter

var markInk = canvas.Bold(canvas.OnGold, canvas.Blue)

// gap is the room above and left of a solid tile, in slices.
var gap = image.Pt(1, raster.Slices/2)

func (p towerPainter) draw() {
	tower := p.View.Tower()
	if p.c.Theme.Solid() {
		p.slabs()
	}
	for _, top := range p.Tops {
		p.top(top)
	}
	if len(p.Chosen) > 0 {
		p.ghost(p.Chosen)
	}
	p.builder()
	p.places()
	if p.stuck() && p.Withheld < Answers {
		for _, pair := range board.LevelPairs(tower) {
			at := p.between(pair[0], pair[1])
			p.c.Set(at.X, at.Y, '✗', canvas.Bold(canvas.OnGold, canvas.Red))
		}
	}
	for c := range tower.Cells() {
		if r := p.Grid.Rect(c); slices.Contains(p.Marks.Cells, c) {
			p.c.Text(r.Min.X+1, r.Max.Y-1, " "+string(face.Star)+" ", markInk)
		}
	}
	skyline.Building{View: p.View, Recent: p.Recent, Ghost: p.Ghost, Unhatched: p.Withheld >= Answers}.Draw(p.c, p.Model)
}

// height returns how high a cell is, with the ghost.
func (p towerPainter) height(c rules.Cell) int {
	if slices.Contains(p.Chosen, c) {
		return p.View.Tower().Height(c) + 1
	}
	return p.View.Tower().Height(c)
}

// slab returns the slices that a solid tile on some cells takes.
func (p towerPainter) slab(cells ...rules.Cell) image.Rectangle {
	r := raster.Fine(p.Grid.Rect(cells...))
	r.Min = r.Min.Add(gap)
	return r
}

// slabs paints the plot, the solid tiles on it, and the shadows on those.
func (p towerPainter) slabs() {
	plot := p.Grid.Rect(rules.NewCell(0, 0), rules.NewCell(rules.TowerSize-1, rules.TowerSize-1))
	picture := raster.New(image.Rectangle{plot.Min, image.Pt(plot.Max.X+1, max(p.Caption.Min.Y, plot.Max.Y))})
	picture.Fill(image.Rectangle{raster.Fine(plot).Min, raster.Fine(plot).Max.Add(gap)}, canvas.Plot)
	for _, top := range p.Tops {
		if p.height(top[0]) == 0 {
			picture.Fill(p.slab(top...), canvas.Tray)
			continue
		}
		picture.Fill(p.slab(top...), p.style(top[0]).Face)
		for _, c := range top {
			for _, shadow := range p.shadows(c) {
				picture.Fill(shadow.Intersect(p.slab(top...)), canvas.Umbra)
			}
		}
	}
	if len(p.Chosen) > 0 {
		picture.Fill(p.slab(p.Chosen...), canvas.Lit)
	}
	picture.Paint(p.c)
}

// shadows returns the slices that the higher cells above and left of a cell darken. A
// shadow is longer for each floor of difference, but stops short of the number.
func (p towerPainter) shadows(c rules.Cell) (shadows []image.Rectangle) {
	longest := p.half(c).Min.Sub(p.Grid.Rect(c).Min)
	for _, d := range [...]image.Point{{1, 0}, {0, 1}, {1, 1}} {
		if c.Column() < d.X || c.Row() < d.Y {
			continue
		}
		other := rules.NewCell(c.Column()-d.X, c.Row()-d.Y)
		if floors := p.height(other) - p.height(c); floors > 0 {
			r := raster.Fine(p.Grid.Rect(other))
			r.Max = r.Max.Add(gap).Add(image.Pt(min(floors, longest.X, (r.Dx()+2)/5), gap.Y*min(floors, 2*longest.Y-1)))
			shadows = append(shadows, r)
		}
	}
	return shadows
}

// half returns where a cell's number goes.
func (p towerPainter) half(c rules.Cell) image.Rectangle {
	r := p.Grid.Rect(c)
	mid := geom.Centre(r)
	switch {
	case r.Dy() < 5:
		return geom.Box(mid.X-1, mid.Y, 3, 1)
	case r.Dy() == 5:
		return geom.Box(mid.X-3, mid.Y-1, 7, 3)
	case !p.c.Theme.Solid():
		mid = geom.Middle(r)
	}
	return geom.Box(mid.X-5, mid.Y-1, 11, 3)
}

// foot returns the row of a cell that is kept for words.
func (p towerPainter) foot(c rules.Cell) image.Rectangle {
	r := p.Grid.Rect(c)
	if !p.c.Theme.Solid() {
		r.Max.X--
	}
	return image.Rect(r.Min.X+1, r.Max.Y-1, r.Max.X, r.Max.Y)
}

// top draws what shows of one tile, or an empty slot.
func (p towerPainter) top(cells []rules.Cell) {
	tower, solid := p.View.Tower(), p.c.Theme.Solid()
	r, height := p.Grid.Rect(cells...), tower.Height(cells[0])
	if height == 0 {
		if !solid {
			face.Box(p.c, r, face.Empty)
		}
		return
	}
	f := p.style(cells[0])
	if !solid {
		face.Box(p.c, r, f)
		p.c.Repeat(geom.Box(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1), heightEdges[(height-1)%len(heightEdges)], canvas.Ink{Fg: f.Edge})
	} else if len(cells) == 2 {
		p.seam(cells[0], cells[1])
	}
	for _, c := range cells {
		number := tower.Number(c)
		switch mid := geom.Centre(p.half(c)); {
		case !tower.IsCutOff(c) || p.Withheld >= Answers:
			face.Number(p.c, p.half(c), number, f, false, false)
		case solid:
			p.c.Repeat(p.foot(c), '╱', canvas.Ink{Fg: canvas.Pip})
			face.Number(p.c, p.half(c), number, f, false, false)
		default:
			p.c.Repeat(p.Grid.Rect(c).Inset(1), '╱', canvas.Ink{Fg: f.Divider})
			p.c.Text(mid.X-1, mid.Y, " "+strconv.Itoa(number)+" ", canvas.Bold(canvas.Pip, f.Face))
		}
		p.heightTag(c, f)
	}
}

// seam draws the line between the halves of a solid tile.
func (p towerPainter) seam(a, b rules.Cell) {
	r, k := p.Grid.Rect(max(a, b)), canvas.Ink{Fg: canvas.Groove}
	if a.Row() == b.Row() {
		p.c.Repeat(geom.Box(r.Min.X, p.half(a).Min.Y, 1, p.half(a).Dy()), '│', k)
	} else {
		p.c.Repeat(geom.Box(r.Min.X+3, r.Min.Y, r.Dx()-5, 1), '─', k)
	}
}

// style returns the look of the tile on a cell. The deeper it lies below the top of
// the tower, the less light it gets.
func (p towerPainter) style(c rules.Cell) face.Style {
	tower := p.View.Tower()
	switch {
	case p.isRecent(tower.Piece(c)):
		return face.Recent.In(p.c.Theme)
	case tower.IsCutOff(c) && p.Withheld < Answers:
		return face.Idle.In(p.c.Theme)
	}
	f, top := face.Plain.In(p.c.Theme), 0
	for other := range tower.Cells() {
		top = max(top, tower.Height(other))
	}
	if depth := top - tower.Height(c); p.c.Theme.Solid() && depth > 0 {
		f.Face = canvas.Shaded + canvas.Colour((depth-1)*canvas.Depths/max(top-1, canvas.Depths))
	}
	return f
}

// heightEdges makes level cells look alike without colour, in the bottom edge of an
// outlined tile.
var heightEdges = [...]rune{'─', '═', '≡', '░', '▒', '▓'}

// tag returns the words for a cell's height.
func (p towerPainter) tag(c rules.Cell) string {
	tag := "↑" + strconv.Itoa(p.height(c))
	if p.c.Theme.Solid() && p.Grid.Rect(c).Dy() >= 5 {
		return " " + tag + " "
	}
	return tag
}

// heightTag writes a cell's height in its corner. Each height has a colour of its
// own, so that level cells look alike.
func (p towerPainter) heightTag(c rules.Cell, f face.Style) {
	k := canvas.Ink{Fg: f.Edge}
	if p.c.Theme.Solid() {
		k = canvas.Bold(canvas.Ivory, canvas.Wall+canvas.Colour((p.height(c)-1)%canvas.Walls))
	} else if f.Edge == canvas.Dull {
		k.Fg = canvas.Faint
	}
	p.c.Text(p.foot(c).Max.X-styled.Width(p.tag(c)), p.foot(c).Min.Y, p.tag(c), k)
}

// ghost draws the ghost on the cells of its higher and its lower number. The tile
// under each half shows along its foot, with the number that would be covered.
func (p towerPainter) ghost(cells []rules.Cell) {
	f, tile, tower, solid := face.Ghost.In(p.c.Theme), p.Ghost.Tile(), p.View.Tower(), p.c.Theme.Solid()
	if solid {
		f = face.Current.In(p.c.Theme)
		p.seam(cells[0], cells[1])
	} else {
		face.Box(p.c, p.Grid.Rect(cells...), f)
	}
	p.hit(Hit{Rect: p.Grid.Rect(cells...), Kind: HitPlace, Move: p.Ghost})
	for i, number := range [...]int{tile.High(), tile.Low()} {
		c := cells[i]
		face.Number(p.c, p.half(c), number, f, false, false)
		if foot, under := p.foot(c), tower.Number(c); tower.Height(c) > 0 {
			words, k := "on "+strconv.Itoa(under), canvas.Ink{Fg: canvas.Chalk}
			if solid {
				k = canvas.Bold(canvas.Pip+canvas.Colour(under), canvas.Ivory)
				p.c.Fill(foot, canvas.Ivory)
			}
			p.c.Text(foot.Min.X+(foot.Dx()-len(words)-styled.Width(p.tag(c)))/2, foot.Min.Y, words, k)
		}
		p.heightTag(c, f)
	}
}

// builder writes who laid the last tile on what shows of it.
func (p towerPainter) builder() {
	laid, _, ok := lastEvent[rules.Laid](p.history)
	if !ok || p.Recent == 0 {
		return
	}
	high, low := laid.Move.Cells()
	for _, c := range [...]rules.Cell{min(high, low), max(high, low)} {
		if slices.Contains(p.Chosen, c) || slices.Contains(p.Marks.Cells, c) {
			continue
		}
		foot := p.foot(c)
		room := foot.Dx() - styled.Width(p.tag(c))
		name := p.seats.ShortName(laid.Seat, room)
		if styled.Width(name)+2 <= room {
			name = " " + name + " "
		}
		p.c.Text(foot.Min.X, foot.Min.Y, name, canvas.Bold(canvas.OnGold, p.seats.Colour(laid.Seat)))
		return
	}
}

// between returns the point between two cells that share a side.
func (p towerPainter) between(a, b rules.Cell) image.Point { return geom.Centre(p.Grid.Rect(a, b)) }

// places puts a spot between each two cells where the chosen tile may go.
func (p towerPainter) places() {
	for _, m := range slices.Backward(p.Places) {
		high, low := m.Cells()
		if m.Kind() != rules.KindStack || slices.Contains(p.Chosen, high) && slices.Contains(p.Chosen, low) {
			continue
		}
		at, sign := p.between(high, low), styled.Text(styled.Selected, "‹›")
		if high.Column() == low.Column() {
			sign = styled.Text(styled.Selected, " ↕ ")
		}
		p.c.Line(at.X-1, at.Y, sign)
		p.hit(Hit{Rect: geom.Box(at.X-1, at.Y, sign.Width(), 1).Inset(-1), Kind: HitPlace, Move: m})
	}
}

// lastOut returns the player whose elimination ended the round, if one's did.
func (p towerPainter) lastOut() (rules.Seat, bool) {
	last, _, ok := lastEvent[rules.Eliminated](p.history)
	return last.Seat, ok && p.View.Over()
}

// stuck reports whether the table should show why a player's tiles have no place: the
// viewer's, or those of the player whose elimination ended the round.
func (p towerPainter) stuck() bool {
	if seat, ok := p.lastOut(); ok {
		return p.View.Held(seat) > 0
	}
	legal := p.View.Legal()
	return len(legal) == 1 && !legal[0].Lays() && p.View.Held(p.View.Seat()) > 0
}

// caption says what the foundation needs, what a player who is stuck would have had
// to cover, or else what the signs mean.
func (p towerPainter) caption() styled.Line {
	tower := p.View.Tower()
	switch {
	case tower.SlotsLeft() > 0:
		return styled.Text(styled.Dim, "Foundation: "+strconv.Itoa(tower.SlotsLeft())+" more to lay")
	case !p.stuck():
		return styled.Text(styled.Dim, "↑ height   ╱╱ cut off")
	}
	var shown []rules.Tile
	for _, pair := range board.LevelPairs(tower) {
		shown = append(shown, rules.NewTile(tower.Number(pair[0]), tower.Number(pair[1])))
	}
	slices.Sort(shown)
	seat, ok := p.lastOut()
	if !ok {
		seat = p.View.Seat()
	}
	const rest = len("x  cannot cover these cells")
	cannot := "✗ " + p.seats.ShortName(seat, p.Caption.Dx()-rest) + " cannot cover "
	line := append(styled.Text(styled.Bad, cannot), styled.Tiles(slices.Compact(shown)...)...)
	if line.Width() > p.Caption.Dx() {
		return styled.Text(styled.Bad, cannot+"these cells")
	}
	return line
}
