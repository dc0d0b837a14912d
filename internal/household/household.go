// Package household is who plays at this keyboard: their names, who played with whom,
// and how each likes to sit. It keeps all that in the settings.
package household

import (
	"maps"
	"slices"

	"dominoes/internal/player"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/rules"
)

// mostParties is how many are remembered.
const mostParties = 6

// A Household reads and changes the part of some settings that is about people.
type Household struct{ settings *store.Settings }

// In returns the household of some settings.
func In(settings *store.Settings) Household { return Household{settings} }

// A Party is the names of the people at one table, in the order of their seats.
type Party []string

// PartyOf returns the people in some seats.
func PartyOf(seats []player.Seat) (party Party) {
	for _, seat := range player.People(seats) {
		party = append(party, seats[seat].Name)
	}
	return party
}

// Has reports whether a name, in any letter case, is among a party's.
func (p Party) Has(name string) bool { return p.index(name) >= 0 }

func (p Party) index(name string) int {
	return slices.IndexFunc(p, func(other string) bool { return text.Fold(other) == text.Fold(name) })
}

// Is reports whether two parties are the same people, in any order.
func (p Party) Is(other Party) bool {
	return len(p) == len(other) && !slices.ContainsFunc(p, func(name string) bool { return !other.Has(name) })
}

// Named reports whether anyone in a party has given a name.
func (p Party) Named() bool { return slices.ContainsFunc(p, isGiven) }

// isGiven reports whether a name is one that someone chose.
func isGiven(name string) bool { return name != "" && !player.IsStockName(name) }

// knows reports whether a name is still one that may be offered.
func (h Household) knows(name string) bool {
	return player.IsStockName(name) || Party(h.settings.Names).Has(name)
}

// KnowsAll reports whether nobody in a party is a stranger.
func (h Household) KnowsAll(party Party) bool {
	return !slices.ContainsFunc(party, func(name string) bool { return !h.knows(name) })
}

// Parties returns who has played together, the people of the last game first.
// Whoever has been taken off the list of names is in none.
func (h Household) Parties() (parties []Party) {
	for _, names := range h.settings.Parties {
		var party Party
		for _, name := range names {
			if name, err := player.CheckName(name); err == nil && h.knows(name) && !party.Has(name) {
				party = append(party, name)
			}
		}
		if (party.Named() || len(party) == len(names)) && party != nil && !slices.ContainsFunc(parties, party.Is) {
			parties = append(parties, party)
		}
	}
	return parties
}

// Everyone returns every name, those of the latest games first.
func (h Household) Everyone() (everyone Party) {
	for _, name := range slices.Concat(append(h.Parties(), h.settings.Names)...) {
		if isGiven(name) && !everyone.Has(name) {
			everyone = append(everyone, name)
		}
	}
	return everyone
}

// Usual returns a person's seat as they last had it. Any other is left as it is.
func (h Household) Usual(seat player.Seat) player.Seat {
	if person, known := h.settings.People[text.Fold(seat.Name)]; known && seat.IsPerson() && isGiven(seat.Name) {
		seat.Open, seat.NoHelp = person.Open, person.NoHelp
	}
	return seat
}

// change changes what is known of someone.
func (h Household) change(name string, do func(*store.Person)) {
	if h.settings.People == nil {
		h.settings.People = map[string]store.Person{}
	}
	person := h.settings.People[text.Fold(name)]
	do(&person)
	h.settings.People[text.Fold(name)] = person
}

// Gather notes that the people in some seats have sat down to a game. A newcomer keeps
// the colour that they have at it. It reports whether there was anything to remember,
// which there is not of someone who has only ever played alone and without a name.
func (h Household) Gather(seats []player.Seat) bool {
	s, party := h.settings, PartyOf(seats)
	if party == nil || len(party) == 1 && !party.Named() && len(s.Parties) == 0 {
		return false
	}
	colours := h.Colours(seats)
	for _, seat := range player.People(seats) {
		name := seats[seat].Name
		if !isGiven(name) {
			continue
		}
		if !h.knows(name) {
			s.Names = append(s.Names, name)
		}
		if h.colourOf(name) == 0 {
			h.SetColour(name, colours[seat])
		}
	}
	maps.DeleteFunc(s.People, func(name string, _ store.Person) bool { return !h.knows(name) && !party.Has(name) })
	earlier := slices.DeleteFunc(h.Parties(), party.Is)
	s.Parties = [][]string{party}
	for _, party := range earlier[:min(len(earlier), mostParties-1)] {
		s.Parties = append(s.Parties, party)
	}
	return true
}

// Note remembers how a person sits in a game. One without hands says nothing of
// whether they play theirs face up.
func (h Household) Note(game *rules.Game, seat player.Seat) {
	if !seat.IsPerson() || !isGiven(seat.Name) {
		return
	}
	h.change(seat.Name, func(p *store.Person) {
		if p.NoHelp = seat.NoHelp; game.Has(rules.TraitHands) {
			p.Open = seat.Open
		}
	})
}
