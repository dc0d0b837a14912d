package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"dominoes/internal/render/canvas"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// header draws the top row. Details give way, from the last, to an alert.
//
//	Draw   round 3   first to 100                          boneyard 11
func (p *painter) header(r image.Rectangle) {
	p.c.Fill(r, canvas.Rail)
	options := p.View.Options()
	var right styled.Line
	if p.Alert != "" {
		right = styled.Text(styled.Bad, "! "+p.Alert+"   ").Cut(r.Dx() / 2)
	}
	switch {
	case options.Has(rules.TraitPairs):
		right = append(right, styled.Normal.Span("a pair makes "), styled.Strong.Span(fmt.Sprint(options.PairTotal())))
	case options.HandSize()*options.Players() < options.Tiles().Len():
		right = append(right, styled.Normal.Span(undealtName(options)+" "), styled.Strong.Span(fmt.Sprint(p.View.Boneyard())))
	}
	room := r.Dx() - right.Width() - 4
	left := styled.Text(styled.Title, cmp.Or(p.Title, options.Game().String())).Cut(room)
	for _, detail := range []string{fmt.Sprint("round ", p.View.Round()), words.Goal(options)} {
		if longer := slices.Concat(left, styled.Text(styled.Normal, "   "+detail)); longer.Width() <= room {
			left = longer
		}
	}
	p.c.Line(r.Min.X+1, r.Min.Y, left)
	p.c.Line(r.Max.X-1-right.Width(), r.Min.Y, right)
}

// undealtName returns what a game calls its undealt tiles.
func undealtName(o *rules.Options) string {
	switch {
	case o.Has(rules.TraitDrawing):
		return "boneyard"
	case o.Has(rules.TraitRefill):
		return "stock"
	default:
		return "out of play"
	}
}
