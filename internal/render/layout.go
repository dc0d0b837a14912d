package render

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// layoutBoard draws a line or a tree: end to end while that fits, and as a fan
// after that or if its doubles are feet.
func (p *painter) layoutBoard(area image.Rectangle) bool {
	t := growTree(p.history, p.View.Layout())
	_, _, counted := lastEvent[rules.Counted](p.history)
	board := area
	if t.feet || counted {
		board = below(area, 1)
	}
	switch {
	case t.root == nil:
		return p.bareTable(area)
	case !t.feet && p.chainBoard(t, board), p.fanBoard(t, board):
	default:
		return false
	}
	if counted {
		p.caption(area, p.countCaption(area.Dx()))
	} else if t.feet {
		p.caption(area, p.footCaption())
	}
	return true
}

// bareTable draws a table that waits for its first tile.
func (p *painter) bareTable(area image.Rectangle) bool {
	for _, s := range sizes {
		high, low := p.Ghost.Tile().High(), p.Ghost.Tile().Low()
		t := flatPiece(image.Point{}, s, high, low)
		if high == low && p.Ghost.Lays() {
			t = uprightPiece(image.Point{}, s, high, low, high)
		}
		if !p.roomToStart(s) || !fits(t.rect.Size(), area) {
			continue
		}
		t.rect = p.centred(t.rect.Size(), area)
		if p.Ghost.Lays() {
			p.haunt(t, area)
		} else {
			p.caption(below(area, centre(t.rect).Y-area.Min.Y), styled.Text(styled.Dim, "The first tile goes here."))
		}
		return true
	}
	return false
}

// roomToStart reports whether a layout should begin at a size. Pips that would be
// outgrown within a few moves are not worth the jump.
func (p *painter) roomToStart(s size) bool {
	tile := s.flat(0, 0)
	return s != large || p.Hand.Large || fits(image.Pt(5*tile.X, 4*tile.Y), p.steady)
}

// placeAt returns the index of the place at an open arm, or -1.
func (p *painter) placeAt(t *tree, a *arm) int {
	return slices.IndexFunc(p.Places, func(m rules.Move) bool { return m.Onto() == a.owner.tile && t.armFor(m) == a })
}

// endAt returns the sign at an open arm, and what pointing at it means: the label
// if it is one of the places, and otherwise its number.
func (p *painter) endAt(t *tree, a *arm) (styled.Line, Hit) {
	if i := p.placeAt(t, a); i >= 0 {
		return p.label(i), Hit{Kind: HitPlace, Move: p.Places[i]}
	}
	return endSign(a.number, a.live), a.hit()
}

func (a *arm) hit() Hit { return Hit{Kind: HitEnd, Tile: a.owner.tile, Number: a.number} }

// countCaption gives the count of the ends, and what the ghost would make it. The
// terms are dropped if they do not fit, the present count's first.
//
//	Ends 10 + 4 = 14     with [4|1] 10 + 4 + 1 = 15, 3 points
func (p *painter) countCaption(width int) styled.Line {
	now, since, _ := lastEvent[rules.Counted](p.history)
	scored, _, _ := lastEvent[rules.Scored](since)
	next, _, previewed := lastEvent[rules.Counted](p.View.Preview(p.Ghost))
	var line styled.Line
	for brevity := range 3 {
		line = append(styled.Text(styled.Dim, "Ends "), sum(now.Terms, scored.Points, brevity > 0)...)
		if previewed {
			line = slices.Concat(line, styled.Text(styled.Accent, "     with "+p.Ghost.Tile().String()+": "), sum(next.Terms, p.View.Gain(p.Ghost), brevity > 1))
		}
		if line.Width() <= width {
			break
		}
	}
	return line
}

func sum(terms []int, points int, brief bool) styled.Line {
	total, written := 0, make([]string, len(terms))
	for i, term := range terms {
		total, written[i] = total+term, strconv.Itoa(term)
	}
	var line styled.Line
	if len(terms) > 1 && !brief {
		line = styled.Text(styled.Normal, strings.Join(written, " + ")+" = ")
	}
	line = append(line, styled.Strong.Span(strconv.Itoa(total)))
	if points > 0 {
		line = append(line, styled.Good.Span(", "+words.Count(points, "point")))
	}
	return line
}

// footCaption says what the open foot needs, and whether it can get it.
func (p *painter) footCaption() styled.Line {
	foot, open := p.View.Layout().Foot()
	switch {
	case open:
	case p.frame.Folded:
		return styled.Text(styled.Dim, "A + counts the tiles that are folded away.")
	default:
		return nil
	}
	name, number := "The foot on ", strconv.Itoa(foot.Double.High())
	if foot.Opening {
		name = "The opening "
	}
	if foot.Needs > 1 {
		number += "s"
	}
	line := styled.Line{styled.Normal.Span(name + foot.Double.String() + " needs "), styled.Title.Span(spelt(foot.Needs) + " more " + number)}
	_, since, _ := lastEvent[rules.FootOpened](p.history)
	if _, _, stuck := lastEvent[rules.FootStuck](since); stuck {
		return append(line, styled.Bad.Span(", but too few are left."))
	}
	return append(line, styled.Normal.Span("."))
}

// spelt writes a small count as a word, so that it is not read as a tile's number.
func spelt(n int) string {
	if names := [...]string{"no", "one", "two", "three", "four", "five", "six"}; n < len(names) {
		return names[n]
	}
	return strconv.Itoa(n)
}
