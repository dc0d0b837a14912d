// Package company puts the players into words: their names, scores and what they have just
// done. It draws them in a band, or has package seating draw them round the table.
package company

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"dominoes/internal/render/canvas"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// The columns of the parts of a seat that is written in a row.
const (
	MarkerWidth  = 2  // "▶ "
	FiguresWidth = 17 // " 118 pts 10 tiles"
	LeastName    = 6
	BriefSeat    = MarkerWidth + LeastName + briefWidth + 1

	briefWidth = 8  // " 118 ▮10"
	noteWidth  = 14 // " had no 3 or 4"
)

// A Seat is what the view does not know about a player.
type Seat struct {
	Name   string
	Colour canvas.Hue   // by default, that of the seat's number
	Level  string       // a bot's, like "expert"
	Idle   bool         // a bot whose moves are only being shown again
	Shout  string       // like "Chicken foot!"
	Remark string       // like "had no 3 or 4"
	Hand   []rules.Tile // shown face up unless nil
}

// A Company is the players of one position.
type Company struct {
	View   *rules.View
	Seats  []Seat
	Near   rules.Seat       // who sits at the near edge, if the view is an onlooker's
	Turned []rules.TurnedUp // tiles of a grid that wait to be dismissed
	Marked rules.TileSet    // pointed at by a hint
	Untold bool             // a learner is to work out who is to move, and what the round has come to

	// Set by [New].
	LongestName int
	Last        rules.Laid           // the latest tile, laid by nobody before the first
	names       []string             // by seat, even if Seats gives none
	passed      [rules.MaxSeats]bool // each seat's last turn was a pass
}

// New completes a company from its view and its seats.
func New(p Company) *Company {
	for seat := range p.View.Options().Seats() {
		p.names = append(p.names, cmp.Or(p.seat(seat).Name, "Seat "+strconv.Itoa(seat.Number())))
		p.LongestName = max(p.LongestName, styled.Width(p.names[seat]))
	}
	p.Last.Seat = rules.NoSeat
	for _, event := range p.View.History() {
		switch e := event.(type) {
		case rules.Laid:
			p.Last, p.passed[e.Seat] = e, false
		case rules.Passed:
			p.passed[e.Seat] = true
		}
	}
	return &p
}

// seat returns what the scene says of a seat.
func (p *Company) seat(seat rules.Seat) Seat {
	if int(seat) < len(p.Seats) {
		return p.Seats[seat]
	}
	return Seat{}
}

// Colour returns the colour that a seat is known by.
func (p *Company) Colour(seat rules.Seat) canvas.Colour {
	return cmp.Or(p.seat(seat).Colour, canvas.HueOf(int(seat))).Colour()
}

// ShortName returns a seat's name in at most width columns, unlike any other's.
func (p *Company) ShortName(seat rules.Seat, width int) string {
	if styled.Width(p.names[seat]) <= width {
		return p.names[seat]
	}
	return styled.ShortenNames(p.names, width)[seat]
}

// mover returns whose turn it seems to be. It passes on only once the tiles that a
// player turned up are dismissed.
func (p *Company) mover() rules.Seat {
	if p.Untold {
		return rules.NoSeat
	}
	if len(p.Turned) > 0 {
		return p.Turned[0].Seat
	}
	return p.View.Turn()
}

// Nameplate returns a seat's name in at most width columns, after a marker that
// says whether it is to move, has won, is out, or laid the last tile.
func (p *Company) Nameplate(seat rules.Seat, width int) styled.Line {
	name := p.ShortName(seat, width)
	switch {
	case seat == p.mover():
		return styled.Line{styled.Title.Span("▶ "), styled.Title.Span(name)}
	case slices.Contains(p.View.Winners(), seat) && !p.Untold:
		return styled.Line{styled.Title.Span("★ "), styled.Title.Span(name)}
	case p.View.Tower().Eliminated(seat):
		return styled.Line{styled.Dim.Span("× "), styled.Dim.Span(name)}
	case seat == p.Last.Seat:
		return styled.Line{styled.Strong.Span("• "), styled.Strong.Span(name)}
	default:
		return styled.Line{styled.Normal.Span("  "), styled.Strong.Span(name)}
	}
}

// Figures returns a seat's total and the tiles that it holds, FiguresWidth wide.
func (p *Company) Figures(seat rules.Seat) styled.Line {
	held, unit := p.held(seat)
	total := p.Total(seat)
	return styled.Line{
		styled.Strong.Span(fmt.Sprintf("%4d", total)), styled.Dim.Span(plural(total, " pt")),
		p.HeldRole(seat).Span(fmt.Sprintf("%3d", held)), styled.Dim.Span(plural(held, " "+unit)),
	}
}

// Total returns a seat's total, without this round's points if those are untold.
func (p *Company) Total(seat rules.Seat) int {
	if p.Untold {
		return p.View.Total(seat) - p.View.Points(seat)
	}
	return p.View.Total(seat)
}

// held returns how many tiles a seat holds, or how many pairs it has taken.
func (p *Company) held(seat rules.Seat) (n int, unit string) {
	if p.View.Options().Has(rules.TraitPairs) {
		return p.View.Held(seat) / 2, "pair"
	}
	return p.View.Held(seat), "tile"
}

// plural adds an s to a unit, or the room for one.
func plural(n int, unit string) string {
	if n == 1 {
		return unit + " "
	}
	return unit + "s"
}

// HeldRole warns of a player who is about to go out.
func (p *Company) HeldRole(seat rules.Seat) styled.Role {
	if p.View.Held(seat) == 1 {
		return styled.Bad
	}
	return styled.Strong
}

// Note returns the most telling thing to add about a seat. A name in it is
// shortened to suit a width.
func (p *Company) Note(seat rules.Seat, width int) styled.Line {
	s, options := p.seat(seat), p.View.Options()
	switch {
	case p.View.Tower().Eliminated(seat):
		return styled.Text(styled.Bad, "eliminated")
	case s.Shout != "":
		return styled.Text(styled.Selected, s.Shout)
	case s.Remark != "":
		if knock := "knock! " + s.Remark; p.knocked(seat) && styled.Width(knock) <= width {
			return styled.Text(styled.Accent, knock)
		}
		return styled.Text(styled.Accent, s.Remark)
	case p.knocked(seat) && width < len("knock knock"):
		return styled.Text(styled.Accent, "knock")
	case p.knocked(seat):
		return styled.Text(styled.Accent, "knock knock")
	}
	for other := range options.Seats() {
		if other != seat && options.Allied(seat, other) {
			label := "partner "
			if styled.Width(label+p.seat(other).Name) > width {
				label = "with " // The name matters more.
			}
			return styled.Text(styled.Dim, label+p.ShortName(other, max(width-len(label), 1)))
		}
	}
	if s.Level != "" {
		return styled.Text(styled.Dim, s.Level+" bot")
	}
	if p.onLastTile(seat) { // The figures beside it say so too.
		return styled.Text(styled.Bad, "last tile!")
	}
	return nil
}
