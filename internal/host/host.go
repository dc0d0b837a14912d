// Package host runs a match: it owns the record, the bots and the saving. Players
// join it as a [Client], which holds some seats, sends a [Request] for them, and
// receives an [Update] with nothing in it that those seats may not see.
//
// A host does one request at a time, from any goroutine. It saves before it tells
// anyone and never waits for a client: one that is slow skips to the newest update.
package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"dominoes/internal/engine"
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
	lost     error // why an earlier match at this table is not saved
	clients  clients
	company  *company     // nil unless the table is shared
	match    int          // how many rematches there have been
	unseen   bool         // nobody has sat down since the host dealt the first round
	consent  []rules.Seat // those who have asked for an undo
	position Position
	showing  bool           // two tiles of a grid wait to be turned down
	redo     [][]rules.Move // what was undone, latest last
	rematch  []player.Seat  // see lineup
	bots     bots
	grading  grading
	changed  chan struct{} // closed, and replaced, at every change
	closed   bool
}

// Begin deals a new match. With a nil store it is not saved.
func Begin(plan Plan, st *store.Store) *Host { return Adopt(newRecord(plan), st) }

func newRecord(plan Plan) *record.Record {
	return &record.Record{Match: plan.match(), Seats: slices.Clone(plan.Seats), Seed: plan.Seed, Seeded: true, Help: plan.Help}
}

// Adopt takes over a record as a new match. With a nil store it is not saved.
func Adopt(rec *record.Record, st *store.Store) *Host {
	if st == nil {
		return start(rec, nil, nil, nil)
	}
	return start(rec, st, st.NewSave(rec), nil)
}

// A NotesError refuses a file of notes, whose unseen hands nobody here could play.
type NotesError struct{ Path string }

func (e *NotesError) Error() string {
	return "these are notes from a real table, with hands left out: go on with them by dominoes resume"
}

// Resume continues the match in a file, unless that is a [*NotesError]. One that was
// shared is so again, with the same code and seats.
func Resume(st *store.Store, path string) (*Host, error) {
	save, rec, err := st.Resume(path)
	if err != nil {
		return nil, err
	}
	sharing, err := save.Sharing()
	if rec.Notes != nil {
		err = &NotesError{path}
	}
	if err != nil {
		save.Close()
		return nil, err
	}
	h := start(rec, st, save, sharing)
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

// Alone passes on a match that has been resumed for one keyboard. It closes and refuses
// one that is shared, whose guests' hands that would show.
func Alone(h *Host, err error) (*Host, error) {
	if err != nil {
		return nil, err
	}
	if l, shared := h.Listing(); shared {
		return nil, errors.Join(fmt.Errorf("this match has guests: open it to them again with dominoes host %s", l.Path), h.Close())
	}
	return h, nil
}

// ResumeCopy continues a record that was read from no file, in a save of its own.
func ResumeCopy(st *store.Store, rec *record.Record) *Host {
	return start(rec, st, st.NewCopy(rec), nil)
}

func start(rec *record.Record, st *store.Store, save *store.Save, sharing *store.Sharing) *Host {
	h := &Host{record: rec, store: st, save: save, changed: make(chan struct{})}
	h.bots.engines = engine.NewTable(st.Engines())
	if sharing != nil {
		openTo(h, *sharing)
	} else if !rec.Seeded {
		rec.Seed, rec.Seeded = NewSeed(), true
	}
	if h.unseen = rec.Match.Table().Round() == 0; h.unseen {
		h.deal()
	}
	h.write()
	h.grading.begin(h)
	return h
}

// Close sends every client away, stops the bots, saves the match once more in case
// its file has gone, and lets go of that so that another terminal may open it. It
// returns an error if moves are lost.
func (h *Host) Close() error {
	defer h.bots.leaving.Wait()
	defer h.grading.marker.Wait()
	h.mu.Lock()
	defer h.mu.Unlock()
	h.close()
	if lost := cmp.Or(h.saveErr, h.lost); lost != nil {
		return fmt.Errorf("the match is not saved: %w", lost)
	}
	return nil
}

func (h *Host) close() {
	if h.closed {
		return
	}
	h.write()
	h.grading.end(h)
	h.closed = true
	for _, c := range h.clients {
		c.gone = ErrClosed
	}
	h.clients = nil
	if h.company != nil && h.company.door.Closed != nil {
		h.company.door.Closed()
	}
	if h.publish(); h.save != nil {
		h.save.Close()
	}
	h.bots.leaving.Go(func() {
		h.bots.running.Wait()
		h.bots.engines.Close()
	})
}

// write saves the match. Clients learn of a failure from their updates.
func (h *Host) write() {
	if h.save == nil {
		return
	}
	if h.saveErr = h.save.Write(h.record); h.saveErr == nil && h.company != nil {
		h.saveErr = h.save.WriteSharing(h.company.Sharing)
	}
}

// advance follows every change to the position.
func (h *Host) advance() {
	h.position++
	h.bots.fault = nil
	h.write()
	h.grading.follow(h)
}

// publish follows every change of any kind. It sets the bots to work, and wakes
// the clients.
func (h *Host) publish() {
	h.grant()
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
	case h.company != nil && seatOf(h.company.Guests, "") != rules.NoSeat:
		return Gathering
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

// watched reports whether the table is of bots alone, which play face up for its owner.
func (h *Host) watched() bool { return h.company == nil && player.People(h.record.Seats) == nil }
