package podium

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/render/canvas"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A density is how much a list shows, and how closely.
type density uint8

const (
	airy   density = iota // a blank row keeps solid tiles from those above them
	packed                // tiles are not filled in, as they would run together
	brief                 // no hands
)

// list returns the result as a row for each seat, or more for a long hand.
//
//	1st Noor  +14  total 71  went out
//	2nd Ada    +0  total 42  14 pips   [5|5] [4|0]
func (p *Podium) list(width int, d density) part {
	const longestName = 14
	digits := func(figures []int) int { return len(strconv.Itoa(max(slices.Max(figures), -slices.Min(figures)))) }
	names := styled.ShortenNames(p.Cast.Names, min(longestName, max(width/5, 6)))
	var placeWidth, nameWidth, worthWidth int
	for _, rank := range p.ranks {
		placeWidth = max(placeWidth, len(words.Ordinal(rank.Place)))
		nameWidth, worthWidth = max(nameWidth, styled.Width(names[rank.Seat])), max(worthWidth, len(p.Worth(rank.Seat)))
	}
	var rows []styled.Line
	var seats []rules.Seat // by row
	for i, rank := range p.ranks {
		seat, place := rank.Seat, p.place(rank)
		line := styled.Line{
			styled.Accent.Span(strings.Repeat(" ", placeWidth-styled.Width(place)) + place + " "),
			styled.Strong.Span(styled.Fit(names[seat], nameWidth) + p.key(seat) + "  "),
			p.points(seat, 1+digits(p.round.Points)),
			styled.Dim.Span("  total "), styled.Normal.Span(fmt.Sprintf("%*d", digits(p.round.Totals), p.total(seat))),
		}
		if d != brief {
			line = append(append(line, styled.Dim.Span("  "+styled.Fit(p.Worth(seat), worthWidth)+"  "), styled.Hang), p.smallTiles(seat, d)...)
		}
		for j, row := range styled.Wrap(line, width) {
			if d == airy && i+j > 0 {
				rows, seats = append(rows, nil), append(seats, seat)
			}
			rows, seats = append(rows, row), append(seats, seat)
		}
	}
	size := image.Pt(0, len(rows))
	for _, row := range rows {
		size.X = max(size.X, row.Width())
	}
	return part{Point: size, draw: func(c *canvas.Canvas, at image.Point) {
		for y, row := range rows {
			c.Tinted(at.X, at.Y+y, row, p.colour(seats[y]))
		}
	}}
}

// smallTiles writes a hand in one line. Tiles that were taken are only counted.
func (p *Podium) smallTiles(seat rules.Seat, d density) styled.Line {
	if p.round.Scoring == rules.ScoreTaken {
		return nil
	}
	line := styled.Tiles(p.hand(seat)...)
	if d == airy {
		return line
	}
	for i, span := range line {
		if line[i].Role = styled.Dim; span.Role >= styled.TileNumber {
			line[i].Role = styled.Strong
		}
	}
	return line
}
