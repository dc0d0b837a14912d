package record

import (
	"cmp"
	"slices"

	"dominoes/internal/player"
	"dominoes/rules"
)

// A moment is a point in a match: in a round, after a number of its moves.
type moment struct{ round, moves int }

func (m moment) compare(other moment) int {
	return cmp.Or(cmp.Compare(m.round, other.round), cmp.Compare(m.moves, other.moves))
}

// A change is a seat changing hands.
type change struct {
	at       moment
	seat     rules.Seat
	from, to player.Level
}

// now returns the moment that a match has reached.
func now(m *rules.Match) moment {
	return moment{max(m.Table().Round(), m.FirstRound()), m.MoveCount()}
}

// Reseat gives a seat to a bot, or with [player.None] to a person, from now on.
func (r *Record) Reseat(seat rules.Seat, level player.Level) { r.reseat(now(r.Match), seat, level) }

// StandIn notes that a bot makes a person's next move, after which the seat is theirs
// again.
func (r *Record) StandIn(seat rules.Seat, level player.Level) {
	at := now(r.Match)
	r.reseat(at, seat, level)
	r.reseat(moment{at.round, at.moves + 1}, seat, player.None)
}

func (r *Record) reseat(at moment, seat rules.Seat, level player.Level) {
	from := r.Seats[seat].Level
	// Whoever got the seat at this very moment has not played in it.
	for i := len(r.changes) - 1; i >= 0 && r.changes[i].at == at; i-- {
		if r.changes[i].seat == seat {
			from = r.changes[i].from
			r.changes = slices.Delete(r.changes, i, i+1)
		}
	}
	if from != level {
		r.changes = append(r.changes, change{at, seat, from, level})
	}
	r.Seats[seat].Level = level
}

// SetMatch replaces the match with another state of it, as undo and redo do.
// Everyone keeps their seat: one that changed hands later changes hands now.
func (r *Record) SetMatch(m *rules.Match) {
	r.Match = m
	end, changes := now(m), r.changes
	for _, c := range slices.Backward(changes) {
		r.Seats[c.seat].Level = c.from
	}
	r.changes = nil
	for _, c := range changes {
		if c.at.compare(end) > 0 {
			c.at = end
		}
		r.reseat(c.at, c.seat, c.to)
	}
}

// LevelAt returns who had a seat in a round (counted from 1) after a number of
// its moves, and so who made the next move if it was that seat's.
func (r *Record) LevelAt(seat rules.Seat, round, moves int) player.Level {
	for _, c := range r.changes {
		if c.seat == seat && c.at.compare(moment{round, moves}) > 0 {
			return c.from
		}
	}
	return r.Seats[seat].Level
}

// Reseated reports whether a seat has changed hands while there was play to come.
func (r *Record) Reseated(seat rules.Seat) bool {
	over := r.Match.Status() == rules.MatchOver
	return slices.ContainsFunc(r.changes, func(c change) bool { return c.seat == seat && (!over || c.at != now(r.Match)) })
}

// Left returns the seats that were people's at the start, and are bots' now.
func (r *Record) Left() (seats []rules.Seat) {
	for seat := range r.Match.Options().Seats() {
		if !r.Seats[seat].IsPerson() && r.LevelAt(seat, 0, 0) == player.None {
			seats = append(seats, seat)
		}
	}
	return seats
}
