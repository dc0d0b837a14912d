package household

import (
	"slices"

	"dominoes/internal/player"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/rules"
)

// Seat returns a set-up of a game for a party, each as they like to sit. If those are
// its people already, they keep their places. Otherwise someone alone plays its bots,
// and several play each other, with as many bots as its rules call for. Those for whom
// the game has no room are left out.
func (h Household) Seat(party Party, game *rules.Game, form store.Setup) store.Setup {
	form = form.Clone()
	if !party.Is(PartyOf(form.Seats)) {
		form = rearranged(h.introduced(party), game, form)
	}
	for i, seat := range form.Seats {
		form.Seats[i] = h.Usual(seat)
		form.Seats[i].Open = form.Seats[i].Open && game.Has(rules.TraitHands)
	}
	return form
}

// introduced returns a party in which nobody gave a name under the names given since.
func (h Household) introduced(party Party) Party {
	if party.Named() {
		return party
	}
	seats := make([]player.Seat, len(party))
	player.NameSeats(seats, h.Everyone())
	return player.Names(seats)
}

func rearranged(party Party, game *rules.Game, form store.Setup) store.Setup {
	bots := slices.DeleteFunc(slices.Clone(form.Seats), player.Seat.IsPerson)
	fewest, most := game.Players()
	wanted := len(party)
	if wanted == 1 && len(bots) > 0 {
		wanted += len(bots)
	} else if wanted == 1 {
		wanted = form.Players(game)
	}
	wanted = min(max(wanted, fewest), most)

	// The rules may call for a number of players. More is tried before fewer.
	var sizes []int
	for size := wanted; size <= most; size++ {
		sizes = append(sizes, size)
	}
	for size := wanted - 1; size >= fewest; size-- {
		sizes = append(sizes, size)
	}
	for _, size := range sizes {
		seated := form.Reseated(seatsFor(party, bots, size))
		if _, err := ruleset.Terms(game, seated); err == nil {
			return seated
		}
	}
	return form.Reseated(seatsFor(party, bots, wanted)) // The form says what is wrong with its rules.
}

// seatsFor fills a table from a party, then from some bots, and then with new ones.
func seatsFor(party Party, bots []player.Seat, size int) (seats []player.Seat) {
	for _, name := range party {
		seats = append(seats, player.Seat{Name: name})
	}
	for _, bot := range bots {
		if party.Has(bot.Name) {
			bot.Name = ""
		}
		seats = append(seats, bot)
	}
	for len(seats) < size {
		seats = append(seats, player.Seat{Level: player.Medium})
	}
	seats = seats[:size]
	player.NameSeats(seats, nil)
	return seats
}
