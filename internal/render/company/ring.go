package company

import (
	"slices"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/seating"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// place returns where a seat is in the ring, counted from the near edge.
func (p *Company) place(seat rules.Seat) int {
	near, players := p.View.Seat(), len(p.names)
	if near == rules.NoSeat {
		near = max(p.Near, 0)
	}
	return (int(seat) - int(near)%players + players) % players
}

// HandsFit reports whether every open hand fits at its seat.
func (p *Company) HandsFit(ring seating.Ring) bool {
	for seat := range p.View.Options().Seats() {
		if !ring.Holds(p.place(seat), p.tiles(seat)) {
			return false
		}
	}
	return true
}

// Round draws the seats in a ring, with their open hands or only the backs, and returns
// where each is.
func (p *Company) Round(c *canvas.Canvas, ring seating.Ring, open bool) (spots []seating.Spots) {
	for seat := range p.View.Options().Seats() {
		person := p.person(seat)
		if !open {
			person.Tiles.Open = nil
		}
		spots = append(spots, ring.Draw(c, p.place(seat), person))
	}
	return spots
}

func (p *Company) person(seat rules.Seat) seating.Person {
	s, options := p.seat(seat), p.View.Options()
	held, unit := p.held(seat)
	person := seating.Person{
		Name: p.ShortName(seat, seating.NameWidth), Colour: p.Colour(seat), ToMove: seat == p.mover(), Tiles: p.tiles(seat),
		Score: styled.Text(styled.Strong, words.Count(p.Total(seat), "pt")),
		Count: styled.Text(styled.Dim, words.Count(held, unit)),
	}
	if sign := p.Nameplate(seat, seating.NameWidth)[0]; sign.Role != styled.Normal {
		person.Sign = styled.Line{sign}
	}
	if options.Teams() {
		person.Score = slices.Insert(person.Score, 0, styled.Dim.Span("team "))
	}
	switch viewer := p.View.Seat(); {
	case viewer != rules.NoSeat && viewer != seat && options.Allied(viewer, seat):
		person.About = styled.Text(styled.Normal, "your partner")
	case s.Level != "":
		person.About = styled.Text(styled.Dim, s.Level+" bot")
	}
	if p.onLastTile(seat) {
		person.Count = styled.Text(styled.Bad, "last tile!")
	}
	switch {
	case p.thinking(seat):
		person.Says = "thinking…"
	case s.Shout != "":
		person.Says = s.Shout
	case p.knocked(seat):
		person.Says = "knock knock"
	}
	if p.View.Tower().Eliminated(seat) {
		person.Notes = append(person.Notes, styled.Text(styled.Bad, "eliminated"))
	} else if s.Remark != "" {
		person.Notes = append(person.Notes, styled.Text(styled.Accent, s.Remark))
	}
	if seat == p.Last.Seat {
		person.Notes = append(person.Notes, p.played())
	}
	return person
}

// tiles returns what lies at a seat.
func (p *Company) tiles(seat rules.Seat) seating.Tiles {
	return seating.Tiles{Count: p.View.Held(seat), Won: p.View.Options().Has(rules.TraitPairs), Open: p.openTiles(seat)}
}

// played names the last tile laid, for the seat that laid it.
func (p *Company) played() styled.Line {
	return styled.Text(styled.Normal, "played "+p.Last.Move.Tile().String())
}

// thinking reports whether the table waits for a bot at a seat.
func (p *Company) thinking(seat rules.Seat) bool {
	return seat == p.mover() && seat != p.View.Seat() && p.seat(seat).Level != "" && !p.seat(seat).Idle && len(p.Turned) == 0 && !p.AllOpen()
}

// knocked reports whether a seat's last turn was a pass, and its next has not come.
func (p *Company) knocked(seat rules.Seat) bool {
	return p.passed[seat] && seat != p.View.Turn() && !p.View.Over()
}

func (p *Company) onLastTile(seat rules.Seat) bool {
	return p.View.Held(seat) == 1 && !p.View.Over() && p.View.Options().Has(rules.TraitHands)
}
