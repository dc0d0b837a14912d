package render

import (
	"image"
	"slices"
	"strconv"

	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// gridBoard draws tiles face down in rows, under the sum of those turned up.
//
//	    [6|2] 8 + [3|1] 4 = 12, a pair!
//	      a        b        c
//	  ╭───────╮╭───┬───╮
//	1 │░░░░░░░││ 6 │ 2 │    ·
//	  ╰───────╯╰───┴───╯
func (p *painter) gridBoard(area image.Rectangle) bool {
	grid := p.View.Grid()
	columns, rows := grid.Size()
	board := below(area, 1)
	for _, style := range []struct {
		size size
		gap  image.Point
	}{{size: large}, {size: medium}, {size: snug}, {small, image.Pt(1, 1)}, {small, image.Pt(1, 0)}} {
		plot := style.size.flat(p.highest(), p.highest()).Add(style.gap)
		if extent := image.Pt(columns*plot.X, rows*plot.Y).Add(gutter); fits(extent, board) {
			r := p.centred(extent, board)
			p.drawGrid(site{r.Min.Add(gutter), plot}, style.size)
			p.caption(below(area, max(r.Min.Y-area.Min.Y-2, 0)), p.pairCaption())
			return true
		}
	}
	return false
}

// turned returns the tiles that are face up.
func (p *painter) turned() []rules.TurnedUp {
	if cell, tile, up := p.View.Grid().Up(); up && len(p.Turned) == 0 {
		return []rules.TurnedUp{{Cell: cell, Tile: tile}}
	}
	return p.Turned
}

func (p *painter) drawGrid(s site, size size) {
	grid, turned := p.View.Grid(), p.turned()
	var cursor []rules.Cell
	if p.Ghost.Kind() == rules.KindFlip {
		cursor = append(cursor, p.Ghost.Cell())
	}
	columns, rows := grid.Size()
	p.coordinates(s, columns, rows, cursor)
	for c := range grid.Cells() {
		t := flatPiece(s.rect(c).Min, size, p.highest(), p.highest())
		if slices.Contains(p.Marks.Cells, c) {
			t.mood = marked
		}
		if slices.Contains(cursor, c) {
			t.mood = current
		}
		switch i := slices.IndexFunc(turned, func(up rules.TurnedUp) bool { return up.Cell == c }); {
		case i >= 0:
			t.a, t.b = turned[i].Tile.High(), turned[i].Tile.Low()
			p.piece(t)
		case grid.IsDown(c):
			p.faceDown(t, slices.Contains(p.Marks.Cells, c))
		case t.mood == current:
			p.caption(below(t.rect, t.rect.Dy()/2), styled.Text(styled.Title, "▶ ◀"))
		default:
			p.caption(below(t.rect, t.rect.Dy()/2), styled.Text(styled.Dim, "·"))
		}
		p.hit(Hit{Rect: t.rect, Kind: HitCell, Cell: c})
	}
}

// faceDown draws a tile's back.
func (p *painter) faceDown(t piece, starred bool) {
	f, pattern := p.theme.finish(t.mood), '░'
	k := ink{fg: faint}
	if p.theme.solid {
		if t.mood == plain {
			f.face, f.edge = back, back
		}
		k, pattern = ink{fg: backTrim, bg: f.face}, ' '
	}
	in, mid := t.rect.Inset(1), centre(t.rect)
	if t.size.boxed() {
		p.slab(t.rect, f)
	} else {
		in = box(t.rect.Min.X+1, mid.Y, t.rect.Dx()-2, 1)
		p.set(t.rect.Min.X, mid.Y, f.brackets[0], ink{fg: f.edge})
		p.set(t.rect.Max.X-1, mid.Y, f.brackets[1], ink{fg: f.edge})
	}
	p.repeat(in, pattern, k)
	if p.theme.solid {
		if in.Dy() >= 3 {
			p.slab(box(in.Min.X+1, in.Min.Y, in.Dx()-2, in.Dy()), finish{border: thinBorder, face: f.face, edge: backTrim})
		}
		p.set(mid.X, mid.Y, '◆', k)
	}
	sign := ink{f.edge, f.face, true}
	if p.theme.solid {
		sign.fg = pip
	}
	if t.mood == current {
		p.text(mid.X-1, mid.Y, "▶ ◀", sign)
	}
	if starred {
		p.set(mid.X, mid.Y, star, sign)
	}
}

// pairCaption adds up the tiles that are face up.
func (p *painter) pairCaption() styled.Line {
	turned, want := p.turned(), p.View.Options().PairTotal()
	var line styled.Line
	total := 0
	for i, up := range turned {
		if i > 0 {
			line = append(line, styled.Normal.Span(" + "))
		}
		line, total = append(line, styled.Strong.Span(strconv.Itoa(up.Tile.Pips()))), total+up.Tile.Pips()
	}
	switch {
	case len(turned) == 0:
		return nil
	case len(turned) == 1 && total > want:
		return append(line, styled.Normal.Span(" is more than "+strconv.Itoa(want)+" already"))
	case len(turned) == 1:
		return append(line, styled.Normal.Span(" + ? = "+strconv.Itoa(want)))
	case total == want:
		return append(line, styled.Good.Span(" = "+strconv.Itoa(total)+", a pair!"))
	default:
		return append(line, styled.Strong.Span(" = "+strconv.Itoa(total)), styled.Bad.Span(", not "+strconv.Itoa(want)))
	}
}
