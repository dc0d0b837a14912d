package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"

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
	var right Line
	if p.Alert != "" {
		right = Text(Bad, "! "+p.Alert+"   ").cut(r.Dx() / 2)
	}
	switch {
	case options.PairTotal() > 0:
		right = append(right, Span{"a pair makes ", Normal}, Span{fmt.Sprint(options.PairTotal()), Strong})
	case options.HandSize()*options.Players() < options.Tiles().Len():
		name := cmp.Or(undealtNames[options.Game()], "boneyard")
		right = append(right, Span{name + " ", Normal}, Span{fmt.Sprint(p.View.Boneyard()), Strong})
	}
	room := r.Dx() - right.Width() - 4
	left := Text(Title, cmp.Or(p.Title, options.Game().String())).cut(room)
	for _, detail := range []string{fmt.Sprint("round ", p.View.Round()), words.Goal(options)} {
		if longer := slices.Concat(left, Text(Normal, "   "+detail)); longer.Width() <= room {
			left = longer
		}
	}
	p.line(r.Min.X+1, r.Min.Y, left)
	p.line(r.Max.X-1-right.Width(), r.Min.Y, right)
}
