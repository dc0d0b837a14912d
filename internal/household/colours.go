package household

import (
	"slices"

	"dominoes/internal/player"
	"dominoes/internal/render"
	"dominoes/internal/store"
	"dominoes/internal/text"
)

// colourOf returns someone's own colour, or 0.
func (h Household) colourOf(name string) render.SeatColour {
	for _, colour := range render.SeatColours() {
		if colour.String() == h.settings.People[text.Fold(name)].Colour {
			return colour
		}
	}
	return 0
}

// SetColour gives someone a colour of their own.
func (h Household) SetColour(name string, colour render.SeatColour) {
	h.change(name, func(p *store.Person) { p.Colour = colour.String() })
}

// Rename passes a colour that was chosen under a stock name to the newcomer who has
// given their own.
func (h Household) Rename(from, to string) {
	if colour := h.colourOf(from); colour != 0 && !isGiven(from) && h.colourOf(to) == 0 {
		delete(h.settings.People, text.Fold(from))
		h.SetColour(to, colour)
	}
}

// Colours returns a different colour for each of some seats. People have their own,
// and of two with the same the first does. Any other seat has that of its number or
// the next that is free, and if it can be helped not that of someone who is away.
func (h Household) Colours(seats []player.Seat) []render.SeatColour {
	all, colours := render.SeatColours(), make([]render.SeatColour, len(seats))
	for _, seat := range player.People(seats) {
		if own := h.colourOf(seats[seat].Name); !slices.Contains(colours, own) {
			colours[seat] = own
		}
	}
	var owned []render.SeatColour
	for _, name := range h.settings.Names {
		owned = append(owned, h.colourOf(name))
	}
	for _, avoided := range [...][]render.SeatColour{owned, nil} {
		for seat := range seats {
			for i := 0; colours[seat] == 0 && i < len(all); i++ {
				if colour := all[(seat+i)%len(all)]; !slices.Contains(colours, colour) && !slices.Contains(avoided, colour) {
					colours[seat] = colour
				}
			}
		}
	}
	return colours
}

// NextColour gives the person in one of some seats the next colour that no other
// person there has.
func (h Household) NextColour(seats []player.Seat, seat int) {
	all, colours := render.SeatColours(), h.Colours(seats)
	now := slices.Index(all, colours[seat])
	for _, colour := range slices.Concat(all[now+1:], all[:now]) {
		if holder := slices.Index(colours, colour); holder < 0 || !seats[holder].IsPerson() {
			h.SetColour(seats[seat].Name, colour)
			return
		}
	}
}
