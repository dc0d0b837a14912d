package sitting

import "dominoes/rules"

// watchEyes decides whose hand may be on the screen, given whose was before.
func (s *Sitting) watchEyes(before rules.Seat) {
	people, turn := s.People(), s.record.Match.Turn()
	switch {
	case len(people) == 1 && (!s.changed || !s.hasSecrets(people[0])):
		s.eyes = people[0]
	case turn != rules.NoSeat && s.isPerson(turn) && (turn == before || !s.hasSecrets(turn)):
		s.eyes = turn
	default:
		s.eyes = rules.NoSeat
	}
}

// hasSecrets reports whether a seat has a hand that others may not see.
func (s *Sitting) hasSecrets(seat rules.Seat) bool {
	return s.Options().HandSize() > 0 && !s.Seat(seat).Open
}

// TakeKeyboard ends a [HandOver]: the person to move may see their hand.
func (s *Sitting) TakeKeyboard() {
	if s.Phase() == HandOver {
		s.eyes, s.changed = s.record.Match.Turn(), false
		s.hold(s.eyes)
	}
}

// hold notes who has the keyboard. Passing it puts earlier moves beyond undo.
func (s *Sitting) hold(seat rules.Seat) {
	if seat != s.holder {
		s.holder, s.undoFloor = seat, len(s.moves())
	}
}

// Mover returns the seat that made a move, if an event is the first of one.
func Mover(event rules.Event) (rules.Seat, bool) {
	switch e := event.(type) {
	case rules.Laid:
		return e.Seat, true
	case rules.Drew:
		return e.Seat, !e.Refill
	case rules.Passed:
		return e.Seat, true
	case rules.ChainEnded:
		return e.Seat, true
	case rules.TurnedUp:
		return e.Seat, true
	default:
		return rules.NoSeat, false
	}
}

// Since returns the end of a round's history: what other players have done
// since a seat last moved.
func Since(history []rules.Event, seat rules.Seat) []rules.Event {
	start := len(history)
	for i := len(history) - 1; i >= 0; i-- {
		switch mover, ok := Mover(history[i]); {
		case ok && mover == seat:
			return history[start:]
		case ok:
			start = i
		}
	}
	return history
}
