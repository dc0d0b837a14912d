package hotseat

import (
	"slices"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/rules"
)

// A keyboard knows who is in front of the screen.
type keyboard struct {
	match int
	round int          // of the last update; 0 before the first
	seats []rules.Seat // held then

	viewer    rules.Seat // the person whose hand is on the screen, if any
	holder    rules.Seat // the person who last had the keyboard
	undoFloor int        // the moves of this round made before they got it
	unsure    bool       // one of several has left, and nobody has taken the keyboard since
}

// follow decides whose hand may be on the screen, given whose was before.
func (k *keyboard) follow(u host.Update, before rules.Seat) {
	view := u.Public
	if view.Round() != k.round || u.Match != k.match {
		before, k.holder, k.undoFloor = rules.NoSeat, rules.NoSeat, view.MoveCount()
	}
	if !slices.Equal(u.Holds, k.seats) {
		before, k.unsure = rules.NoSeat, k.unsure || len(k.seats) > 1
	}
	k.match, k.round, k.seats = u.Match, view.Round(), u.Holds

	secret := func(seat rules.Seat) bool { return view.Options().Has(rules.TraitHands) && !u.Seats[seat].Open }
	switch turn := view.Turn(); {
	case len(u.Holds) == 1 && (!k.unsure || !secret(u.Holds[0])):
		k.viewer = u.Holds[0]
	case slices.Contains(u.Holds, turn) && (turn == before || !secret(turn)):
		k.viewer = turn
	default:
		k.viewer = rules.NoSeat
	}
	// Passing the keyboard puts earlier moves beyond undo.
	if k.viewer != rules.NoSeat && k.viewer == view.Turn() && k.viewer != k.holder {
		k.holder, k.undoFloor = k.viewer, view.MoveCount()
	}
}

func (k *keyboard) handOver(to rules.Seat) { k.viewer, k.unsure = to, false }

// OnShow returns the seats whose knowledge may be put on a screen while a round of
// a stored match is still being played: those that play face up, and the only
// person at a table. In a game of memory even that would do the remembering.
func OnShow(o *rules.Options, seats []player.Seat) []rules.Seat {
	var shown []rules.Seat
	alone := len(player.People(seats)) == 1
	for seat := range o.Seats() {
		if o.Has(rules.TraitHands) && (seats[seat].Open || alone && seats[seat].IsPerson()) {
			shown = append(shown, seat)
		}
	}
	return shown
}
