// Package host runs a match: it owns the record, the bots and the saving. Players
// join it as a [Client], which holds some seats, sends a [Request] for them, and
// receives an [Update] with nothing in it that those seats may not see.
//
// A host does one request at a time, from any goroutine. It saves before it tells
// anyone and never waits for a client: one that is slow skips to the newest update.
package host

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/rules"
)

// A Host is a match being played.
type Host struct {
	store    *store.Store // nil for a match that is not kept
	warnings []string

	mu       sync.Mutex
	record   *record.Record
	save     *store.Save
	saveErr  error
	clients  []*Client
	position Position
	showing  bool           // two tiles of a grid wait to be turned down
	redo     [][]rules.Move // what was undone, latest last
	rematch  []player.Seat  // see lineup
	bots     bots
	changed  chan struct{} // closed, and replaced, at every change
	closed   bool
}

// Begin deals a new match. With a nil store it is not saved.
func Begin(plan Plan, st *store.Store) *Host {
	return Adopt(&record.Record{
		Match: plan.match(),
		Seats: slices.Clone(plan.Seats),
		Seed:  plan.Seed, Seeded: true,
		Help: plan.Help,
	}, st)
}

// Adopt takes over a record as a new match. With a nil store it is not saved.
func Adopt(rec *record.Record, st *store.Store) *Host {
	if st == nil {
		return open(rec, nil, nil)
	}
	return open(rec, st, st.NewSave(rec))
}

// Resume continues the match in a file.
func Resume(st *store.Store, path string) (*Host, error) {
	save, rec, err := st.Resume(path)
	if err != nil {
		return nil, err
	}
	h := open(rec, st, save)
	if damage := save.Damage(); damage != nil {
		h.warnings = []string{damage.Error() + ". Playing on from before that line, in a copy."}
	}
	return h, nil
}

// ResumeNewest continues the newest unfinished save of a game, or with nil of any.
func ResumeNewest(st *store.Store, kind store.Kind) (*Host, error) {
	entry, err := st.Newest(kind, true)
	if err != nil {
		return nil, err
	}
	h, err := Resume(st, entry.Path)
	if err == nil {
		h.warnings = append(entry.Warnings(), h.warnings...)
	}
	return h, err
}

// ResumeCopy continues a record that was read from no file, in a save of its own.
func ResumeCopy(st *store.Store, rec *record.Record) *Host { return open(rec, st, st.NewCopy(rec)) }

func open(rec *record.Record, st *store.Store, save *store.Save) *Host {
	if !rec.Seeded {
		rec.Seed, rec.Seeded = NewSeed(), true
	}
	h := &Host{record: rec, store: st, save: save, changed: make(chan struct{})}
	if rec.Match.Table().Round() == 0 {
		h.deal()
	}
	h.write()
	return h
}

// Warnings says what was wrong with the saves when the match was resumed.
func (h *Host) Warnings() []string { return h.warnings }

// Rematch begins a new match on the terms and head starts that this one began with,
// and a new seed.
func (h *Host) Rematch() *Host {
	h.mu.Lock()
	defer h.mu.Unlock()
	return Begin(Plan{
		Options: h.record.Planned(), Seats: public(h.lineup()), Scores: h.record.Match.StartingScores(),
		Seed: NewSeed(), Help: h.record.Help,
	}, h.store)
}

// Record returns a copy of the record for a review, or nil while a round is being
// played. It has no seed, which would give away the deals to come.
func (h *Host) Record() *record.Record {
	h.mu.Lock()
	defer h.mu.Unlock()
	m := h.record.Match
	if m.Status() == rules.Playing {
		return nil
	}
	copied := h.record.Fork(m.Table().Round(), m.MoveCount())
	copied.Seed, copied.Seeded = 0, false
	return copied
}

// Close stops the bots, saves the match once more in case its file has gone, and
// lets go of that so that another terminal may open it. It returns an error if
// moves are lost.
func (h *Host) Close() error {
	defer h.bots.running.Wait()
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.closed {
		h.closed = true
		h.write()
		h.publish()
		if h.save != nil {
			h.save.Close()
		}
	}
	if h.saveErr != nil {
		return fmt.Errorf("the match is not saved: %w", h.saveErr)
	}
	return nil
}

// write saves the match. Clients learn of a failure from their updates.
func (h *Host) write() {
	if h.save != nil {
		h.saveErr = h.save.Write(h.record)
	}
}

// advance follows every change to the position.
func (h *Host) advance() {
	h.position++
	h.bots.fault = nil
	h.write()
}

// publish follows every change of any kind. It sets the bots to work, and wakes
// the clients.
func (h *Host) publish() {
	h.bots.follow(h)
	close(h.changed)
	h.changed = make(chan struct{})
}

// act does something that was decided away from the host, unless ctx has ended
// since. Only a holder of the lock ends it.
func (h *Host) act(ctx context.Context, do func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if ctx.Err() == nil {
		do()
		h.publish()
	}
}

func (h *Host) phase() Phase {
	switch m := h.record.Match; {
	case h.showing:
		return Showing
	case m.Status() == rules.MatchOver:
		return MatchOver
	case m.Status() == rules.RoundOver:
		return RoundOver
	case h.record.Seats[m.Turn()].IsPerson():
		return PersonsTurn
	default:
		return BotsTurn
	}
}

// watched reports whether the table is of bots alone.
func (h *Host) watched() bool { return player.People(h.record.Seats) == nil }
