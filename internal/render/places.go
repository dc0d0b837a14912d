package render

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// SortPlaces returns one tile's moves in the order that they lie on the table:
// a layout's from left to right and top to bottom as they branch from the first
// tile, trains from the top, and cells in reading order.
func SortPlaces(v *rules.View, moves []rules.Move) []rules.Move {
	var ends []*arm
	t := growTree(v.History(), v.Layout())
	if t.root != nil {
		ends = t.openArms()
	}
	rank := func(m rules.Move) int {
		switch m.Kind() {
		case rules.KindJoin:
			return slices.Index(ends, t.armFor(m))
		case rules.KindTrain:
			return int(m.Train())
		case rules.KindStack:
			high, low := m.Cells()
			return int(min(high, low))<<16 | int(max(high, low))<<8 | int(high)
		default:
			return int(m.Cell())
		}
	}
	moves = slices.Clone(moves)
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return cmp.Compare(rank(a), rank(b)) })
	return moves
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
func (p *painter) label(i int) styled.Line {
	return styled.Text(styled.Selected, "("+cmp.Or(Label(i, p.Places[i]), "+")+")")
}

// endSign returns the sign at an open end, which repeats its number: ‹4›, or ·4·
// for an end that cannot be used just now, or does not count.
func endSign(number int, live bool) styled.Line {
	if live {
		return styled.Text(styled.Title, "‹"+strconv.Itoa(number)+"›")
	}
	return styled.Text(styled.Dim, "·"+strconv.Itoa(number)+"·")
}

// sign draws a line as something that can be pointed at, and returns the column
// after it.
func (p *painter) sign(at image.Point, line styled.Line, h Hit) int {
	end := p.line(at.X, at.Y, line)
	h.Rect = box(at.X, at.Y, end-at.X, 1)
	p.hit(h)
	return end
}

// haunt draws the ghost. If there is a choice of places, a boxed one carries its
// label in its top edge, and a small one beside it where the table is bare. So it is
// drawn last.
func (p *painter) haunt(t piece, area image.Rectangle) {
	t.mood = ghost
	p.piece(t)
	place := Hit{Rect: t.rect, Kind: HitPlace, Move: p.Ghost}
	p.hit(place)
	i := slices.Index(p.Places, p.Ghost)
	if i < 0 || len(p.Places) == 1 {
		return
	}
	label := p.label(i)
	width, mid := label.Width(), centre(t.rect)
	if t.size.boxed() {
		p.line(mid.X-width/2, t.rect.Min.Y, label)
		return
	}
	for _, at := range []image.Point{
		{t.rect.Max.X, mid.Y}, {t.rect.Min.X - width, mid.Y},
		{mid.X - width/2, t.rect.Min.Y - 1}, {mid.X - width/2, t.rect.Max.Y},
	} {
		if r := box(at.X, at.Y, width, 1); r.In(area) && p.bare(r) {
			p.sign(at, label, place)
			return
		}
	}
}

// bare reports whether nothing has been drawn in one row of the table.
func (c *canvas) bare(r image.Rectangle) bool {
	return !slices.ContainsFunc(c.row(r.Min.Y)[r.Min.X:r.Max.X], func(at cell) bool { return at.r != ' ' || at.bg != felt })
}

// foldSign returns the sign that stands for tiles left out.
func foldSign(tiles int) styled.Line { return styled.Text(styled.Dim, "+"+strconv.Itoa(tiles)) }
