package rules

import "slices"

// A Step is one move of a round, with what came of it.
type Step struct {
	Seat   Seat
	Move   Move
	Events []Event // its part of [View.History]: the move itself, then its consequences
}

// A mark says who made a move, and where its events begin in the history.
type mark struct {
	seat  Seat
	move  Move
	first int
}

// MoveCount returns the number of moves made in this round.
func (m *Match) MoveCount() int { return len(m.marks) }

// MoveCount returns the number of moves made in this round.
func (v *View) MoveCount() int { return len(v.marks) }

// Steps returns the moves of this round in order. Their events make up all of
// [View.History] that follows those of the deal.
func (v *View) Steps() []Step {
	steps, history := make([]Step, len(v.marks)), v.History()
	for i, m := range slices.Backward(v.marks) {
		steps[i] = Step{Seat: m.seat, Move: m.move, Events: slices.Clip(history[m.first:])}
		history = history[:m.first]
	}
	return steps
}

// Since returns the end of [View.History]: what others have done since a seat
// last moved, or all of it if the seat has not moved in this round.
func (v *View) Since(seat Seat) []Event {
	history := v.History()
	next := len(history)
	for _, m := range slices.Backward(v.marks) {
		if m.seat == seat {
			return history[next:]
		}
		next = m.first
	}
	return history
}

// FaceUp returns the tiles of a [Grid] that the last move left showing: the first
// of a turn, or both of the turn just ended, whether or not they were a pair. It
// returns nil before the first move, and in a game without [TraitPairs].
func (v *View) FaceUp() []TurnedUp {
	showing := 2
	if v.grid.showing {
		showing = 1
	}
	var up []TurnedUp
	for _, m := range v.marks[max(len(v.marks)-showing, 0):] {
		if e, ok := v.history[m.first].(TurnedUp); ok {
			up = append(up, e)
		}
	}
	return up
}
