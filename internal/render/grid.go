package render

import (
	"image"
	"slices"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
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
		c, r := cell.Cell, cell.Rect
		if c.Row() == 0 {
			p.c.Line(p.middle(r), r.Min.Y-1, styled.Text(role(func(o rules.Cell) bool { return o.Column() == c.Column() }), c.String()[:1]))
		}
		if c.Column() == 0 {
			p.c.Line(r.Min.X-board.Gutter.X, r.Min.Y+(r.Dy()-1)/2, styled.Text(role(func(o rules.Cell) bool { return o.Row() == c.Row() }), c.String()[1:]))
		}
	}
}

// middle returns the column of the middle of a cell's face. A solid tile has its gap on
// the right in a grid, and on the left in a tower.
func (p boardPainter) middle(r image.Rectangle) int {
	if p.shape() == rules.ShapeGrid {
		return geom.Middle(r).X
	}
	return geom.Centre(r).X
}

// FaceUp returns the tiles of a grid that are showing. A turn's two show only for as
// long as the scene keeps them.
func (s Scene) FaceUp() []rules.TurnedUp {
	if up := s.View.FaceUp(); len(up) == 1 && len(s.Turned) == 0 {
		return up
	}
	return s.Turned
}

// grid draws tiles face down in rows. One that is face up has its side in the colour of
// the player who turned it.
//
//	      a        b        c
//	  ╭───────╮╭───┬───╮
//	1 │░░░░░░░││ 6 │ 2 │    ·
//	  ╰───────╯╰───┴───╯
func (p boardPainter) grid() {
	turned := slices.Concat(p.FaceUp(), p.Recalled)
	for _, cell := range p.Cells {
		t, state, starred := cell.Tile(p.Size), face.Plain, slices.Contains(p.Marks.Cells, cell.Cell)
		if slices.Contains(p.Chosen, cell.Cell) {
			state = face.Current
		} else if starred {
			state = face.Marked
		}
		switch i := slices.IndexFunc(turned, func(up rules.TurnedUp) bool { return up.Cell == cell.Cell }); {
		case i >= 0:
			style := state.In(p.c.Theme)
			if p.c.Theme.Solid() && i < len(p.FaceUp()) {
				style.Side = p.seats.Colour(turned[i].Seat)
			}
			t.A, t.B = turned[i].Tile.High(), turned[i].Tile.Low()
			face.Paint(p.c, t, style)
		case p.View.Grid().IsDown(cell.Cell):
			face.Back(p.c, t, state, starred)
		default:
			p.gap(cell, state == face.Current)
		}
	}
}

// gap draws the print that a taken tile has left in the felt, with a dot in its taker's
// colour.
func (p boardPainter) gap(cell board.Cell, current bool) {
	if r := cell.Rect; p.c.Theme.Solid() && p.Size.HasPips() {
		p.c.Fill(geom.Box(r.Min.X, r.Min.Y, r.Dx()-1, r.Dy()-1), canvas.Tray)
	} else if p.c.Theme.Solid() && p.Size.Boxed() {
		sunk := face.Plain.In(p.c.Theme)
		sunk.Face, sunk.Edge = canvas.Tray, canvas.Tray
		face.Box(p.c, r, sunk)
	}
	at := geom.Middle(cell.Rect)
	if current {
		p.c.Line(at.X-1, at.Y, styled.Text(styled.Title, "▶ ◀"))
		return
	}
	for _, event := range p.history {
		if pair, ok := event.(rules.Paired); ok && slices.Contains(pair.Cells[:], cell.Cell) {
			p.c.Set(at.X, at.Y, '·', canvas.Bold(p.seats.Colour(pair.Seat), canvas.Felt))
		}
	}
}

// gridCaption says whose tiles are face up and adds them up. Once they are down again
// it says only who turned which, and leaves their pips to the players' memory.
func (p boardPainter) gridCaption() styled.Line {
	const longestName = 16
	name := func(seat rules.Seat, then string) styled.Line {
		return styled.Text(styled.Normal, p.seats.ShortName(seat, longestName)+then)
	}
	if up := p.FaceUp(); len(up) > 0 {
		return append(name(up[0].Seat, ":  "), pairCaption(up, p.View.Options().PairTotal())...)
	}
	last := p.View.FaceUp()
	if len(last) < 2 || p.View.Over() {
		return nil
	}
	verb := " took "
	if p.View.Grid().IsDown(last[0].Cell) {
		verb = " tried "
	}
	return name(last[0].Seat, verb+last[0].Cell.String()+" and "+last[1].Cell.String()+".")
}
