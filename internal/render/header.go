package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// undealtNames holds what a game calls its undealt tiles, unless "boneyard".
var undealtNames = map[*rules.Game]string{
	rules.Block:      "out of play",
	rules.Skyscraper: "stock",
}

// header draws the top row. Details give way, from the last, to an alert.
//
//	Draw   round 3   first to 100                          boneyard 11
func (p *painter) header(r image.Rectangle) {
	p.fill(r, rail)
	options := p.View.Options()
	var right styled.Line
	if p.Alert != "" {
		right = styled.Text(styled.Bad, "! "+p.Alert+"   ").Cut(r.Dx() / 2)
	}
	switch {
	case options.PairTotal() > 0:
		right = append(right, styled.Normal.Span("a pair makes "), styled.Strong.Span(fmt.Sprint(options.PairTotal())))
	case options.HandSize()*options.Players() < options.Tiles().Len():
		name := cmp.Or(undealtNames[options.Game()], "boneyard")
		right = append(right, styled.Normal.Span(name+" "), styled.Strong.Span(fmt.Sprint(p.View.Boneyard())))
	}
	room := r.Dx() - right.Width() - 4
	left := styled.Text(styled.Title, cmp.Or(p.Title, options.Game().String())).Cut(room)
	for _, detail := range []string{fmt.Sprint("round ", p.View.Round()), words.Goal(options)} {
		if longer := slices.Concat(left, styled.Text(styled.Normal, "   "+detail)); longer.Width() <= room {
			left = longer
		}
	}
	p.line(r.Min.X+1, r.Min.Y, left)
	p.line(r.Max.X-1-right.Width(), r.Min.Y, right)
}
