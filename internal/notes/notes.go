// Package notes follows a round at a real table, where only some hands are known. To
// the engine's [rules.Notes] it adds what the moves prove of the unseen hands, and it
// refuses a move that no deal could explain. It keeps no guess at a hidden tile.
package notes

import (
	"fmt"
	"slices"

	"dominoes/rules"
)

// An Entry is a move as it is noted.
type Entry struct {
	Move  rules.Move
	Drawn rules.Tile // if Named
	Named bool       // the move is a draw whose tile was seen
}

// Drew returns the entry for a draw whose tile was seen.
func Drew(t rules.Tile) Entry { return Entry{Move: rules.DrawMove(), Drawn: t, Named: true} }

// String writes the entry as a record does.
func (e Entry) String() string {
	if e.Named {
		return e.Move.String() + "=" + e.Drawn.String()
	}
	return e.Move.String()
}

// Tile returns the tile that the entry lays or draws, if it names one.
func (e Entry) Tile() (rules.Tile, bool) {
	if e.Named {
		return e.Drawn, true
	}
	return e.Move.Tile(), e.Move.Lays()
}

// A Round is notes that some deal explains. It never changes: each move makes another.
type Round struct {
	*start
	engine   *rules.Notes
	public   *rules.View // an onlooker's
	evidence evidence
	before   *Round // nil at the deal
	last     Entry  // what led here from before
}

// A start is what was noted before the first move.
type start struct {
	names []string
	hands [][]rules.Tile
	lead  rules.Seat
}

// Begin starts notes on the next round of a match, which it does not change. An
// unseen hand is nil. An error is a [*rules.DealError], or else says why no deal
// gives that seat the lead.
func Begin(m *rules.Match, names []string, hands [][]rules.Tile, lead rules.Seat) (*Round, error) {
	engine, err := m.Notes(hands, lead)
	if err != nil {
		return nil, err
	}
	r := &Round{start: &start{names, slices.Clone(hands), lead}, engine: engine, public: engine.View(rules.NoSeat)}
	r.evidence = dealt(r.Table(), hands)
	if r.leadIsForced() && r.Knows(lead) {
		tile := r.View(lead).Legal()[0].Tile()
		if r.evidence = r.evidence.led(tile); r.evidence.shortage() != nil {
			return nil, fmt.Errorf("%s cannot start with %s: %s", names[lead], tile, r.outranked())
		}
	}
	return r, nil
}

// leadIsForced reports whether the next move is a lead that must be the best tile dealt.
func (r *Round) leadIsForced() bool { return r.before == nil && LeadIsForced(r.public) }

// LeadIsForced reports whether a round opens with the best tile dealt.
func LeadIsForced(v *rules.View) bool {
	return slices.ContainsFunc(v.History(), func(event rules.Event) bool {
		e, ok := event.(rules.Started)
		return ok && (e.Why == rules.HighestDouble || e.Why == rules.HeaviestTile)
	})
}

// Hands returns the hands as they were dealt, with nil for one that was not seen.
func (r *Round) Hands() [][]rules.Tile { return slices.Clone(r.hands) }

// Lead returns who started.
func (r *Round) Lead() rules.Seat { return r.lead }

// Knows reports whether a seat's hand was seen.
func (r *Round) Knows(seat rules.Seat) bool { return seat != rules.NoSeat && r.hands[seat] != nil }

// Known returns the seats whose hands were seen. There is at least one.
func (r *Round) Known() []rules.Seat {
	return slices.DeleteFunc(slices.Collect(r.public.Options().Seats()), func(s rules.Seat) bool { return !r.Knows(s) })
}

// Table returns a copy of what everyone can see.
func (r *Round) Table() *rules.Table {
	table := r.public.Table
	return &table
}

// View returns what a known hand's player has seen, and for any other seat what an
// onlooker has.
func (r *Round) View(seat rules.Seat) *rules.View { return r.engine.View(seat) }

// MoveCount returns the number of moves made.
func (r *Round) MoveCount() int { return r.public.MoveCount() }

// Entries returns the moves made, in order.
func (r *Round) Entries() []Entry {
	entries := make([]Entry, r.MoveCount())
	for ; r.before != nil; r = r.before {
		entries[r.MoveCount()-1] = r.last
	}
	return entries
}

// Rewind returns the notes as they stood after a number of their moves.
func (r *Round) Rewind(moves int) *Round {
	for r.MoveCount() > max(moves, 0) {
		r = r.before
	}
	return r
}

// Play returns the notes after a move by the seat whose turn it is. Its error says
// what rule the move breaks, or what it contradicts.
func (r *Round) Play(e Entry) (*Round, error) {
	seat := r.public.Turn()
	if seat == rules.NoSeat {
		return nil, rules.NotPlaying{}
	}
	engine, err := r.referee(e)
	if err != nil {
		return nil, r.explain(e, err)
	}
	next := &Round{start: r.start, engine: engine, public: engine.View(rules.NoSeat), before: r, last: e}
	if next.evidence, err = r.weigh(seat, e); err != nil {
		return nil, err
	}
	return next, nil
}

func (r *Round) referee(e Entry) (*rules.Notes, error) {
	if e.Named {
		return r.engine.Draw(e.Drawn)
	}
	return r.engine.Play(e.Move)
}

// weigh adds what a legal move proves to the evidence, unless that contradicts it.
func (r *Round) weigh(seat rules.Seat, e Entry) (evidence, error) {
	ev, kind := r.evidence, e.Move.Kind()
	switch {
	case e.Named:
		ev.unseen = ev.unseen.Without(e.Drawn)
	case r.Knows(seat), kind == rules.KindDone: // A chain may be ended at will.
		return ev, nil
	case e.Move.Lays():
		var held bool
		if r.leadIsForced() {
			ev = ev.led(e.Move.Tile())
		}
		if ev, held = ev.laid(seat, e.Move.Tile()); !held {
			return ev, Contradiction(r.lacked(seat, e.Move.Tile()))
		}
	default:
		ev = ev.stuck(seat, r.public.Wanted(), r.MoveCount()+1, kind == rules.KindDraw)
	}
	if short := ev.shortage(); short != nil {
		return ev, Contradiction(r.tooFew(e, short))
	}
	return ev, nil
}

// Possible returns every entry that [Round.Play] would accept.
func (r *Round) Possible() []Entry {
	var entries []Entry
	seat := r.public.Turn()
	if r.Knows(seat) {
		for _, m := range r.View(seat).Legal() {
			entries = append(entries, Entry{Move: m})
		}
		if len(entries) == 1 && entries[0].Move == rules.DrawMove() {
			entries = nil
			for t := range r.evidence.unseen.All() {
				entries = append(entries, Drew(t))
			}
		}
	} else {
		for t := range r.evidence.unseen.All() {
			for _, m := range r.Places(t) {
				entries = append(entries, Entry{Move: m})
			}
		}
		for _, m := range [...]rules.Move{rules.DrawMove(), rules.PassMove(), rules.DoneMove()} {
			entries = append(entries, Entry{Move: m})
		}
	}
	return slices.DeleteFunc(entries, func(e Entry) bool {
		_, err := r.Play(e)
		return err != nil
	})
}

// Places returns the moves that the table has for a tile, whoever may hold it.
func (r *Round) Places(t rules.Tile) []rules.Move {
	return slices.DeleteFunc(r.public.LegalFor(rules.NewTileSet(t)), func(m rules.Move) bool { return !m.Lays() || m.Tile() != t })
}
