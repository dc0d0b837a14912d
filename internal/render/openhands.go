package render

import (
	"slices"

	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// openHands returns the rows that show the hands played face up. If there are more
// than most, they start from the player whose turn it is.
//
//	Noor  [6|2] [5|5] [3|0]
func (p *painter) openHands(width, most int) []styled.Line {
	names := min(p.longestName(), width/6)
	var rows []styled.Line
	mover := 0
	for seat := range p.View.Options().Seats() {
		s := p.seat(seat)
		if seat == p.View.Turn() {
			mover = len(rows)
		}
		if s.Hand == nil {
			continue
		}
		name := styled.Line{styled.Normal.Span(styled.Fit("", markerWidth)), styled.Dim.Span(styled.Fit(p.shortName(seat, names), names) + " ")}
		for _, tiles := range p.tileRows(s.Hand, width-name.Width()) {
			rows = append(rows, slices.Concat(name, tiles))
			name = styled.Text(styled.Normal, styled.Fit("", name.Width()))
		}
	}
	if len(rows) > most {
		rows = slices.Concat(rows[mover:], rows[:mover])[:most]
	}
	return rows
}

// tileRows writes tiles in rows of a given width, with a star on any that a hint
// points at.
func (p *painter) tileRows(tiles []rules.Tile, width int) []styled.Line {
	rows, used := []styled.Line{nil}, 0
	for _, tile := range tiles {
		line := styled.Tiles(tile)
		if p.Marks.Tiles.Has(tile) {
			line = append(line, styled.Good.Span(string(star)))
		}
		if used > 0 && used+line.Width() > width {
			rows, used = append(rows, nil), 0
		}
		rows[len(rows)-1], used = append(rows[len(rows)-1], line...), used+line.Width()
	}
	return rows
}

// allOpen reports whether every seat plays face up, as in a replay.
func (p *painter) allOpen() bool {
	return len(p.Seats) > 0 && !slices.ContainsFunc(p.Seats, func(s Seat) bool { return s.Hand == nil })
}
