package render

import (
	"slices"

	"dominoes/internal/render/board"
	"dominoes/internal/render/face"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// coordinates draws the column letters and row numbers of a tower or grid, with those
// of the chosen cells picked out.
func (p boardPainter) coordinates() {
	role := func(on func(rules.Cell) bool) styled.Role {
		if slices.ContainsFunc(p.Chosen, on) {
			return styled.Title
		}
		return styled.Dim
	}
	for _, cell := range p.Cells {
		c, r := cell.Cell, p.Grid.Rect(cell.Cell)
		if c.Row() == 0 {
			p.c.Line(geom.Centre(r).X, r.Min.Y-1, styled.Text(role(func(o rules.Cell) bool { return o.Column() == c.Column() }), c.String()[:1]))
		}
		if c.Column() == 0 {
			p.c.Line(r.Min.X-board.Gutter.X, r.Min.Y+(r.Dy()-1)/2, styled.Text(role(func(o rules.Cell) bool { return o.Row() == c.Row() }), c.String()[1:]))
		}
	}
}

// faceUp returns the tiles of a grid that are showing. A turn's two show only for as
// long as the scene keeps them.
func (p boardPainter) faceUp() []rules.TurnedUp {
	if up := p.View.FaceUp(); len(up) == 1 && len(p.Turned) == 0 {
		return up
	}
	return p.Turned
}

// grid draws tiles face down in rows.
//
//	      a        b        c
//	  ╭───────╮╭───┬───╮
//	1 │░░░░░░░││ 6 │ 2 │    ·
//	  ╰───────╯╰───┴───╯
func (p boardPainter) grid() {
	turned := p.faceUp()
	for _, cell := range p.Cells {
		t, state, starred := board.Tile{Rect: cell.Rect, Size: p.Size}, face.Plain, slices.Contains(p.Marks.Cells, cell.Cell)
		if slices.Contains(p.Chosen, cell.Cell) {
			state = face.Current
		} else if starred {
			state = face.Marked
		}
		switch i := slices.IndexFunc(turned, func(up rules.TurnedUp) bool { return up.Cell == cell.Cell }); {
		case i >= 0:
			t.A, t.B = turned[i].Tile.High(), turned[i].Tile.Low()
			face.Draw(p.c, t, state)
		case p.View.Grid().IsDown(cell.Cell):
			face.Back(p.c, t, state, starred)
		case state == face.Current:
			p.c.Caption(geom.Below(t.Rect, t.Rect.Dy()/2), styled.Text(styled.Title, "▶ ◀"))
		default:
			p.c.Caption(geom.Below(t.Rect, t.Rect.Dy()/2), styled.Text(styled.Dim, "·"))
		}
	}
}
