package record

import (
	"iter"

	"dominoes/internal/notes"
	"dominoes/rules"
)

// A Position is a moment of a record: a [*rules.Match], or a [*notes.Round].
type Position interface {
	Table() *rules.Table
	// View returns an onlooker's for a seat whose hand was not seen.
	View(rules.Seat) *rules.View
	MoveCount() int
}

// Now returns where the record stands, whether or not it is notes.
func (r *Record) Now() Position {
	if r.Notes != nil {
		return r.Notes
	}
	return r.Match
}

// At returns where the record stood in a round, as the table numbers it, after a number
// of its moves.
func (r *Record) At(round, moves int) Position {
	if r.Notes != nil {
		return r.Notes.Rewind(moves)
	}
	return r.Match.Rewind(round, moves)
}

// Moves returns those of each round, from [rules.Match.FirstRound] on.
func (r *Record) Moves() (rounds [][]rules.Move) {
	for _, round := range r.Match.Log() {
		rounds = append(rounds, round.Moves)
	}
	if r.Notes != nil {
		rounds = [][]rules.Move{nil}
		for _, entry := range r.Notes.Entries() {
			rounds[0] = append(rounds[0], entry.Move)
		}
	}
	return rounds
}

// Knows reports whether a position has a seat's hand.
func Knows(p Position, seat rules.Seat) bool {
	n, partial := p.(*notes.Round)
	return !partial || n.Knows(seat)
}

// Moments is like [Record.Positions], for notes too.
func Moments(r *Record) iter.Seq2[Position, []rules.Event] {
	return func(yield func(Position, []rules.Event) bool) {
		for m, events := range r.Positions() {
			if !yield(m, events) {
				return
			}
		}
		for moves := 0; r.Notes != nil && moves <= r.Notes.MoveCount(); moves++ {
			n := r.Notes.Rewind(moves)
			view := n.View(n.Rewind(moves - 1).Table().Turn()) // The mover's, which has a tile drawn.
			events := view.History()
			if steps := view.Steps(); moves > 0 {
				events = steps[moves-1].Events
			}
			if !yield(n, events) {
				return
			}
		}
	}
}

// Restart returns a match on some terms that waits for the first deal of another.
func Restart(m *rules.Match, o *rules.Options) (*rules.Match, error) {
	return rules.NewMatchAt(o, m.FirstRound(), m.StartingScores())
}
