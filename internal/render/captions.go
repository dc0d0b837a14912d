package render

import (
	"math"
	"slices"
	"strconv"

	"dominoes/internal/render/board"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// caption returns the line that goes with the board.
func (p boardPainter) caption() styled.Line {
	switch {
	case p.Withheld >= Answers:
		return nil
	case p.shape() == rules.ShapeTower:
		return towerPainter(p).caption()
	case p.View.Options().Has(rules.TraitPairs):
		return p.gridCaption()
	case p.View.Played().IsEmpty():
		return styled.Text(styled.Dim, "The first tile goes here.")
	case p.View.Options().Has(rules.TraitCount):
		return p.withFold(p.countCaption(p.Caption.Dx()))
	default:
		return p.withFold(p.footCaption())
	}
}

// withFold adds to a caption what a sign like "+2" on the board means, in as many
// words as there is room for.
func (p boardPainter) withFold(caption styled.Line) styled.Line {
	if len(p.Folds) == 0 {
		return caption
	}
	n, gap := p.Folds[0].Tiles, ""
	if caption != nil {
		gap = "   "
	}
	for _, meaning := range []string{" means " + words.Count(n, "tile") + " folded away", ": folded tiles"} {
		if line := slices.Concat(caption, styled.Text(styled.Dim, gap+"+"+strconv.Itoa(n)+meaning)); line.Width() <= p.Caption.Dx() {
			return line
		}
	}
	return caption
}

// Caption returns the count of a view's ends or what its foot needs, if it has either.
func Caption(view *rules.View) styled.Line {
	p := boardPainter{&painter{Scene: Scene{View: view}, history: view.History()}, new(board.Layout)}
	if view.Options().Has(rules.TraitCount) && !view.Played().IsEmpty() {
		return p.countCaption(math.MaxInt)
	}
	return p.footCaption()
}

// lastEvent returns the latest event of a type, and those that followed it.
func lastEvent[E rules.Event](events []rules.Event) (event E, after []rules.Event, ok bool) {
	for i, e := range slices.Backward(events) {
		if event, ok = e.(E); ok {
			return event, events[i+1:], true
		}
	}
	return event, nil, false
}

// countCaption gives the count of the ends, and what the ghost would make it. A double
// is shown as the tile that it is. The terms are dropped if they do not fit, the present
// count's first.
//
//	Count [5|5] + 4 = 14     with 4-1: [5|5] + 4 + 1 = 15, 3 points
func (p boardPainter) countCaption(width int) styled.Line {
	now, since, _ := lastEvent[rules.Counted](p.history)
	scored, _, _ := lastEvent[rules.Scored](since)
	next, _, previewed := lastEvent[rules.Counted](p.View.Preview(p.Ghost))
	var line styled.Line
	for brevity := range 3 {
		line = append(styled.Text(styled.Dim, "Count "), sum(now, scored.Points, brevity > 0)...)
		if previewed && p.Withheld < Forecast {
			line = slices.Concat(line, styled.Text(styled.Accent, "     with "+p.Ghost.Tile().String()+": "), sum(next, p.View.Gain(p.Ghost), brevity > 1))
		}
		if line.Width() <= width {
			break
		}
	}
	return line
}

// sum adds up the ends of a count.
func sum(count rules.Counted, points int, brief bool) (line styled.Line) {
	total, brief := 0, brief || len(count.Terms) == 1 && len(count.Doubles) == 0
	for _, term := range words.Terms(count) {
		if total += term.Pips; line != nil {
			line = append(line, styled.Normal.Span(" + "))
		}
		if term.Double {
			line = append(line, styled.Halves(term.Pips/2, term.Pips/2)...)
		} else {
			line = append(line, styled.Normal.Span(strconv.Itoa(term.Pips)))
		}
	}
	if line = append(line, styled.Normal.Span(" = ")); brief || len(count.Terms) == 0 {
		line = nil
	}
	if line = append(line, styled.Strong.Span(strconv.Itoa(total))); points > 0 {
		line = append(line, styled.Good.Span(", "+words.Count(points, "point")))
	}
	return line
}

// footCaption says what the open foot needs, and whether it can get it.
func (p boardPainter) footCaption() styled.Line {
	foot, open := p.View.Layout().Foot()
	if !open || p.View.Over() && !p.View.FootStuck() {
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
	if p.View.FootStuck() {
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

// pairCaption adds up the tiles that are face up.
func pairCaption(turned []rules.TurnedUp, want int) styled.Line {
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
