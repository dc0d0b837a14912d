package render

import (
	"image"
	"slices"
	"strconv"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/face"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A towerPainter draws a tower from above.
//
//	      a        b        c
//	  ╭────────────────╮╭───────╮
//	1 │   1        3   ││ × 2 × │
//	  ╰──────¹────────¹╯╰──────²╯
//
// Each cell has its number in the middle and its height in the corner. A tile that
// is wholly on top has one outline; a half that is left showing has its own.
type towerPainter boardPainter

var markInk = canvas.Bold(canvas.OnGold, canvas.Blue)

func (p towerPainter) draw() {
	for _, top := range p.Tops {
		p.drawTop(top)
	}
	if len(p.Chosen) > 0 {
		p.ghost(p.Chosen)
	}
	p.places()
	for c := range p.View.Tower().Cells() {
		if r := p.Grid.Rect(c); slices.Contains(p.Marks.Cells, c) {
			p.c.Text(r.Min.X+1, r.Max.Y-1, " "+string(face.Star)+" ", markInk)
		}
	}
}

// drawTop draws what shows of one tile, or an empty slot.
func (p towerPainter) drawTop(cells []rules.Cell) {
	tower, first := p.View.Tower(), cells[0]
	r, height := p.Grid.Rect(cells...), tower.Height(first)
	if height == 0 {
		face.Box(p.c, r, face.Empty)
		return
	}
	f := p.topStyle(first)
	face.Box(p.c, r, f)
	if p.c.Theme.Solid() {
		face.Band(p.c, r.Min.X, r.Max.X, r.Max.Y-1, wallOf(height))
		if len(cells) == 2 {
			face.Seam(p.c, r, first.Row() != cells[1].Row(), f)
		}
	} else {
		p.c.Repeat(geom.Box(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1), heightEdges[(height-1)%len(heightEdges)], canvas.Ink{Fg: f.Edge})
	}
	for _, c := range cells {
		in := p.Grid.Rect(c).Inset(1)
		if tower.IsCutOff(c) {
			mid := geom.Centre(in)
			p.c.Repeat(in, '╱', canvas.Ink{Fg: f.Divider, Bg: f.Face})
			p.c.Text(mid.X-1, mid.Y, " "+strconv.Itoa(tower.Number(c))+" ", canvas.Bold(canvas.Pip, f.Face))
		} else {
			face.Number(p.c, in, tower.Number(c), f, false, false)
		}
		k := canvas.Ink{Fg: f.Edge}
		switch {
		case p.c.Theme.Solid() && p.Grid.Rect(c).Max.Y == r.Max.Y:
			k = canvas.Bold(canvas.Ivory, wallOf(height))
		case p.c.Theme.Solid():
			k = canvas.Ink{Fg: wallOf(height), Bg: f.Face}
		case f.Edge == canvas.Dull:
			k.Fg = canvas.Faint
		}
		p.heightTag(p.Grid.Rect(c), height, k)
	}
}

// topStyle returns the look of the tile on a cell. The deeper it lies below the
// top of the tower, the more it is in shade.
func (p towerPainter) topStyle(c rules.Cell) face.Style {
	tower := p.View.Tower()
	if p.isRecent(tower.Piece(c)) {
		return face.Recent.In(p.c.Theme)
	}
	f, depth := face.Plain.In(p.c.Theme), 0
	for other := range tower.Cells() {
		depth = max(depth, tower.Height(other)-tower.Height(c))
	}
	switch {
	case tower.IsCutOff(c):
		return face.Idle.In(p.c.Theme)
	case p.c.Theme.Solid() && depth > 0:
		f.Face = canvas.Shaded + canvas.Colour(min(depth, canvas.Depths)-1)
		f.Edge = f.Face
	}
	return f
}

// wallOf gives each height a colour of its own, so that level cells look alike.
func wallOf(height int) canvas.Colour { return canvas.Wall + canvas.Colour((height-1)%canvas.Walls) }

// heightEdges does the same without colour, in the bottom edge of an outlined tile.
var heightEdges = [...]rune{'─', '═', '≡', '░', '▒', '▓'}

// heightTag writes a cell's height in its bottom row.
func (p towerPainter) heightTag(r image.Rectangle, height int, k canvas.Ink) {
	tag := "↑" + strconv.Itoa(height)
	p.c.Text(r.Max.X-1-styled.Width(tag), r.Max.Y-1, tag, k)
}

// ghost draws the ghost on the cells of its higher and its lower number. It
// hides what it would cover, so it names that.
func (p towerPainter) ghost(cells []rules.Cell) {
	f, tile, tower := face.Ghost.In(p.c.Theme), p.Ghost.Tile(), p.View.Tower()
	face.Box(p.c, p.Grid.Rect(cells...), f)
	p.hit(Hit{Rect: p.Grid.Rect(cells...), Kind: HitPlace, Move: p.Ghost})
	for i, number := range [...]int{tile.High(), tile.Low()} {
		r, height := p.Grid.Rect(cells[i]), tower.Height(cells[i])
		face.Number(p.c, r.Inset(1), number, f, false, false)
		if height > 0 {
			p.c.Line(r.Min.X+1, r.Max.Y-1, styled.Text(styled.Normal, "on "+strconv.Itoa(tower.Number(cells[i]))))
		}
		p.heightTag(r, height+1, canvas.Ink{Fg: f.Edge})
	}
}

// places puts a spot between each two cells where the chosen tile may go.
func (p towerPainter) places() {
	for _, m := range slices.Backward(p.Places) {
		high, low := m.Cells()
		if m.Kind() != rules.KindStack || slices.Contains(p.Chosen, high) && slices.Contains(p.Chosen, low) {
			continue
		}
		at := geom.Centre(p.Grid.Rect(high, low))
		sign := styled.Text(styled.Selected, "‹›")
		if high.Column() == low.Column() {
			sign = styled.Text(styled.Selected, " ↕ ")
		}
		p.c.Line(at.X-1, at.Y, sign)
		p.hit(Hit{Rect: geom.Box(at.X-1, at.Y, sign.Width(), 1).Inset(-1), Kind: HitPlace, Move: m})
	}
}
