package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/company"
	"dominoes/internal/render/geom"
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
	case p.Withheld >= Answers:
	case options.Has(rules.TraitPairs):
		right = append(right, styled.Normal.Span("a pair makes "), styled.Strong.Span(fmt.Sprint(options.PairTotal())))
	case undealt(options) > 0:
		right = append(right, styled.Normal.Span(words.Undealt(options)+" "), styled.Strong.Span(fmt.Sprint(p.View.Boneyard())))
	}
	room := r.Dx() - right.Width() - 4
	left := styled.Text(styled.Title, cmp.Or(p.Title, words.Title(options))).Cut(room)
	for _, detail := range words.RoundAndGoal(&p.View.Table) {
		if longer := slices.Concat(left, styled.Text(styled.Normal, "   "+detail)); longer.Width() <= room && p.Withheld < Answers {
			left = longer
		}
	}
	p.c.Line(r.Min.X+1, r.Min.Y, left)
	x := r.Max.X - 1 - right.Width()
	p.frame.Boneyard = geom.Box(x, r.Min.Y, p.c.Line(x, r.Min.Y, right)-x, 1)
	if sides := p.sides(); left.Width()+sides.Width() <= room {
		p.c.Line(x-sides.Width(), r.Min.Y, sides)
	}
}

// sides returns the totals of partners, a side at a time, or nil if there are none.
//
//	Us 112   Them 87
func (p *painter) sides() (line styled.Line) {
	options, viewer := p.View.Options(), p.View.Seat()
	if !options.Teams() {
		return nil
	}
	var sides [][]rules.Seat
	for seat := range options.Seats() {
		if i := slices.IndexFunc(sides, func(side []rules.Seat) bool { return options.Allied(side[0], seat) }); i >= 0 {
			sides[i] = append(sides[i], seat)
		} else {
			sides = append(sides, []rules.Seat{seat})
		}
	}
	for _, side := range sides {
		var names []string
		for _, seat := range side {
			names = append(names, p.seats.ShortName(seat, company.LeastName))
		}
		if slices.Contains(side, viewer) {
			names = []string{"Us"}
		} else if viewer != rules.NoSeat && len(sides) == 2 {
			names = []string{"Them"}
		}
		line = append(line, styled.Normal.Span(strings.Join(names, " & ")+" "), styled.Strong.Span(fmt.Sprint(p.seats.Total(side[0]), "   ")))
	}
	return line
}

// undealt returns how many tiles the deal leaves over, in a game with hands.
func undealt(o *rules.Options) int {
	if !o.Has(rules.TraitHands) {
		return 0
	}
	return o.Tiles().Len() - o.HandSize()*o.Players()
}
