package render

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/face"
	"dominoes/internal/render/geom"
	"dominoes/internal/render/seating"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A boardPainter draws what a layout has placed.
type boardPainter struct {
	*painter
	*board.Layout
}

func (p boardPainter) draw() {
	p.frame.Folded, p.frame.MaxScroll, p.frame.Board = p.Folded, p.MaxScroll, *p.Layout
	if p.shape() == rules.ShapeTrains {
		trainsPainter(p).draw()
		return
	}
	for _, s := range p.Strokes {
		p.c.Repeat(s.Rect, s.Shape, canvas.Ink{Fg: canvas.Faint})
	}
	p.tiles()
	for _, f := range p.Folds {
		p.sign(f.At, styled.Text(styled.Dim, "+"+strconv.Itoa(f.Tiles)), Hit{Kind: HitFold})
	}
	if !p.Strip.Empty() && !p.View.Over() {
		p.c.Rule(p.Strip, styled.Text(styled.Dim, "every open end"))
		p.hit(Hit{Rect: p.Strip, Kind: HitFold})
	}
	for _, e := range p.Ends {
		open := !p.View.Over()
		if e.Live = e.Live && open; !p.Absent.Has(e.Tile) && (open && p.Withheld < Ends || e.Alone && (p.Strip.Empty() || e.At.Y < p.Strip.Min.Y)) { // Alone, it stands for a folded tile.
			p.end(e)
		}
	}
	for _, c := range p.Cells {
		p.hit(Hit{Rect: c.Rect, Kind: HitCell, Cell: c.Cell})
	}
	p.coordinates()
	if p.shape() == rules.ShapeTower {
		towerPainter(p).draw()
	} else if p.shape() == rules.ShapeGrid {
		p.grid()
	}
	if !p.Preview.Rect.Empty() && p.Absent.IsEmpty() {
		p.ghost(p.Preview)
	}
	if p.shape() == rules.ShapeLayout {
		p.tag()
	}
	if !p.Caption.Empty() {
		p.c.Caption(p.Caption, p.caption())
	}
}

// tiles draws the tiles of a line, a tree or trains.
func (p boardPainter) tiles() {
	for _, t := range p.Tiles {
		state := face.Plain
		if p.Marks.Tiles.Has(t.Value()) {
			state = face.Marked
		} else if p.isRecent(slices.Index(p.laid, t.Value()) + 1) {
			state = face.Recent
		}
		style := state.Of(t.Size, p.c.Theme)
		if state == face.Recent && p.c.Theme.Solid() {
			style.Side = p.seats.Colour(p.layer(t.Value()))
		}
		if !p.Absent.Has(t.Value()) {
			face.Paint(p.c, t, style)
		}
		p.hit(Hit{Rect: t.Rect, Kind: HitLaid, Tile: t.Value()})
	}
	p.frame.Laid = append(p.frame.Laid, p.Tiles...)
}

// layer returns who laid a tile of the table.
func (p boardPainter) layer(tile rules.Tile) rules.Seat {
	for _, event := range slices.Backward(p.history) {
		if e, ok := event.(rules.Laid); ok && e.Move.Tile() == tile {
			return e.Seat
		}
	}
	return p.seats.Last.Seat
}

// tag writes who laid the last tile beside it, if the table is bare there.
func (p boardPainter) tag() {
	i := slices.IndexFunc(p.Tiles, func(t board.Tile) bool { return t.Value() == p.seats.Last.Move.Tile() })
	if i < 0 || p.Recent == 0 || p.seats.Last.Seat == rules.NoSeat || p.Absent.Has(p.seats.Last.Move.Tile()) {
		return
	}
	r, name := p.Tiles[i].Rect, "• "+p.seats.ShortName(p.seats.Last.Seat, seating.NameWidth)
	width, mid := styled.Width(name), geom.Middle(r)
	for _, at := range []image.Point{
		{mid.X - width/2, r.Min.Y - 1}, {mid.X - width/2, r.Max.Y},
		{r.Max.X + 1, mid.Y}, {r.Min.X - width - 1, mid.Y}, {r.Max.X + 1, r.Min.Y}, {r.Min.X - width - 1, r.Min.Y},
	} {
		if spot := geom.Box(at.X, at.Y, width, 1); spot.In(p.Window) && p.clear(spot, r) {
			p.c.Text(at.X, at.Y, name, canvas.Bold(p.seats.Colour(p.seats.Last.Seat), canvas.Felt))
			return
		}
	}
}

// clear reports whether a sign would be beside nothing but the tile that it is about.
func (p boardPainter) clear(sign, tile image.Rectangle) bool {
	around := sign.Inset(-1).Intersect(p.Window)
	for row := around; !row.Empty(); row = geom.Below(row, 1) {
		if along := geom.Box(row.Min.X, row.Min.Y, row.Dx(), 1); !along.Overlaps(tile) && !p.c.Bare(along) {
			return false
		}
	}
	return true
}

// Label returns what the place at index i of [Scene.Places] is called on the table:
// "1" to "9", a train's number, or "m". It is "" for a place that only the arrows
// and the mouse reach.
func Label(i int, m rules.Move) string {
	const keys = 9
	switch {
	case m.Kind() == rules.KindTrain && m.Train() == rules.Mexican:
		return "m"
	case m.Kind() == rules.KindTrain:
		return strconv.Itoa(m.Train().Owner().Number())
	case m.Kind() == rules.KindStack, m.Kind() == rules.KindFlip, i >= keys:
		return ""
	default:
		return strconv.Itoa(i + 1)
	}
}

// label returns the sign on the place at an index. Round brackets set it apart
// from every number of the game.
func (p boardPainter) label(i int) styled.Line {
	return styled.Text(styled.Selected, "("+cmp.Or(Label(i, p.Places[i]), "+")+")")
}

// end draws the sign at an open end, which repeats its number: ‹4›, or ·4· for an
// end that cannot be used just now, or ~4~ for a spinner's tip, which does not count. A
// place's label stands in for the number, or follows it if no tile shows it.
func (p boardPainter) end(e board.End) {
	number := styled.Text(styled.Dim, "·"+strconv.Itoa(e.Number)+"·")
	if e.Tip {
		number = styled.Text(styled.Normal, "~"+strconv.Itoa(e.Number)+"~")
	} else if e.Live {
		number = styled.Text(styled.Title, "‹"+strconv.Itoa(e.Number)+"›")
	}
	var label styled.Line
	place := slices.IndexFunc(p.Places, e.Takes)
	if place >= 0 {
		if label = p.label(place); !e.Alone {
			number = nil
		}
	}
	at := image.Pt(e.Align.From(e.At.X, number.Width()+label.Width()), e.At.Y)
	if number != nil {
		p.sign(at, number, Hit{Kind: HitEnd, Tile: e.Tile, Train: e.Train, Number: e.Number})
	}
	if place >= 0 {
		right := p.c.Line(at.X+number.Width(), at.Y, label)
		p.hit(Hit{Rect: e.Room.Union(geom.Box(at.X, at.Y, right-at.X, 1)), Kind: HitPlace, Move: p.Places[place]})
	}
}

// sign draws a line as something that can be pointed at.
func (p boardPainter) sign(at image.Point, line styled.Line, h Hit) {
	h.Rect = geom.Box(at.X, at.Y, p.c.Line(at.X, at.Y, line)-at.X, 1)
	p.hit(h)
}

// ghost draws the ghost. If there is a choice of places, a boxed one carries its
// label in its top edge, and a small one beside it where the table is bare. So it is
// drawn after the tiles and signs.
func (p boardPainter) ghost(t board.Tile) {
	face.Draw(p.c, t, face.Ghost)
	place := Hit{Rect: t.Rect, Kind: HitPlace, Move: p.Ghost}
	p.hit(place)
	i := slices.Index(p.Places, p.Ghost)
	if i < 0 || len(p.Places) == 1 {
		return
	}
	label := p.label(i)
	width, mid := label.Width(), geom.Centre(t.Rect)
	if t.Size.IsSlab() { // It has no edge but the one under it.
		p.c.Line(geom.Middle(t.Rect).X-width/2, t.Rect.Max.Y-1, label)
		return
	}
	if t.Size.Boxed() {
		p.c.Line(mid.X-width/2, t.Rect.Min.Y, label)
		return
	}
	for _, at := range []image.Point{
		{t.Rect.Max.X, mid.Y}, {t.Rect.Min.X - width, mid.Y},
		{mid.X - width/2, t.Rect.Min.Y - 1}, {mid.X - width/2, t.Rect.Max.Y},
	} {
		if r := geom.Box(at.X, at.Y, width, 1); r.In(p.Window) && p.c.Bare(r) {
			p.sign(at, label, place)
			return
		}
	}
}
