package company

import (
	"slices"

	"dominoes/internal/render/face"
	"dominoes/internal/render/seating"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Hands writes the hands that are played face up, where they do not fit at their seats.
type Hands struct{ *Company }

// openTiles returns each tile of a hand that is played face up, with a star on any that
// a hint points at.
func (p *Company) openTiles(seat rules.Seat) (tiles []styled.Line) {
	for _, tile := range p.seat(seat).Hand {
		line := styled.Tiles(tile)
		if p.Marked.Has(tile) {
			line = append(line, styled.Good.Span(string(face.Star)))
		}
		tiles = append(tiles, line)
	}
	return tiles
}

// Rows returns at most so many rows that show the hands played face up: a row for
// each if that takes no more than roomy, or else run on. If they still do not fit, they start from the player whose turn
// it is, and say how many are missing.
//
//	Noor  [6|2][5|5][3|0]
func (p Hands) Rows(width, most, roomy int) []styled.Line {
	seats := slices.DeleteFunc(slices.Collect(p.View.Options().Seats()), func(seat rules.Seat) bool { return p.seat(seat).Hand == nil })
	if most == 0 || len(seats) == 0 {
		return nil
	}
	if rows := p.handRows(seats, width); len(rows) <= min(most, roomy) {
		return rows
	}
	if rows := p.handsRunOn(seats, width, nil); len(rows) <= most {
		return rows
	}
	mover := max(slices.Index(seats, p.View.Turn()), 0)
	seats = slices.Concat(seats[mover:], seats[:mover])
	for shown := len(seats) - 1; shown > 0; shown-- {
		missing := styled.Text(styled.Accent, " no room for "+words.Count(len(seats)-shown, "more hand"))
		if rows := p.handsRunOn(seats[:shown], width, missing); len(rows) <= most {
			return rows
		}
	}
	return p.handRows(seats[:1], width)[:1]
}

// Beside returns a row of tiles to go beside each seat of a crowded table, or nil if
// the table is not crowded or a hand is longer than that.
func (p Hands) Beside(width int) (rows []styled.Line) {
	for seat := range p.View.Options().Seats() {
		rows = append(rows, runOn(p.openTiles(seat), width)...)
	}
	if len(rows) != len(p.names) || len(rows) <= seating.Most {
		return nil
	}
	return rows
}

// handRows starts each hand on a row of its own.
func (p Hands) handRows(seats []rules.Seat, width int) (rows []styled.Line) {
	names := min(p.LongestName, width/6)
	for _, seat := range seats {
		name := styled.Text(styled.Dim, styled.Fit("", MarkerWidth)+styled.Fit(p.ShortName(seat, names), names)+" ")
		for _, tiles := range runOn(p.openTiles(seat), width-name.Width()) {
			rows = append(rows, slices.Concat(name, tiles))
			name = styled.Text(styled.Normal, styled.Fit("", name.Width()))
		}
	}
	return rows
}

// handsRunOn writes the hands like a paragraph, each after its player's name, and then
// an ending. The tiles do without their edges.
func (p Hands) handsRunOn(seats []rules.Seat, width int, ending styled.Line) []styled.Line {
	var parts []styled.Line
	for _, seat := range seats {
		if tiles := p.openTiles(seat); tiles != nil {
			for i, tile := range tiles {
				tiles[i] = append(slices.DeleteFunc(tile, func(s styled.Span) bool { return s.Role == styled.TileEdge }), styled.Normal.Span(" "))
			}
			tiles[0] = slices.Insert(tiles[0], 0, styled.Strong.Span(p.ShortName(seat, LeastName)+" "))
			parts = append(parts, tiles...)
		}
	}
	return runOn(append(parts, ending), width)
}

// runOn puts parts one after another in rows of a given width, and breaks none.
func runOn(parts []styled.Line, width int) []styled.Line {
	rows, used := []styled.Line{nil}, 0
	for _, part := range parts {
		if used > 0 && used+part.Width() > width {
			rows, used = append(rows, nil), 0
		}
		rows[len(rows)-1], used = append(rows[len(rows)-1], part...), used+part.Width()
	}
	return rows
}

// AllOpen reports whether every seat plays face up, as in a replay.
func (p *Company) AllOpen() bool {
	return len(p.Seats) > 0 && !slices.ContainsFunc(p.Seats, func(s Seat) bool { return s.Hand == nil })
}
