package host

import (
	"slices"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// An ownersRequest is one that a guest may not send. It embeds owners.
type ownersRequest interface{ forOwner() }

type owners struct{}

func (owners) forOwner() {}

// lineup returns who sits where. Once the match is over that is history, and the
// lineup is of the rematch.
func (h *Host) lineup() []player.Seat {
	if h.record.Match.Status() != rules.MatchOver {
		return h.record.Seats
	}
	if h.rematch == nil {
		h.rematch = slices.Clone(h.record.Seats)
	}
	return h.rematch
}

// Rename changes the name of a seat in the lineup. It is for the owner.
type Rename struct {
	owners
	Seat rules.Seat
	Name string
}

func (r Rename) apply(h *Host, _ *Client) error {
	if !h.isSeat(r.Seat) {
		return ErrNotNow
	}
	if err := player.SetName(h.lineup(), int(r.Seat), r.Name); err != nil {
		return err
	}
	h.write()
	return nil
}

// Reseat says who has a seat of the lineup, and how they sit. If that
// [Client.Exposes] hidden tiles, the match is marked. It is for the owner.
type Reseat struct {
	owners
	Seat         rules.Seat
	Level        player.Level
	Open, NoHelp bool
}

func (r Reseat) apply(h *Host, from *Client) error {
	// An owner on another machine has no keyboard here at which to seat anyone.
	if !h.isSeat(r.Seat) || from.who != "" && r.Level == player.None {
		return ErrNotNow
	}
	if _, kept := h.company.guestOf(r.Seat); kept {
		delete(h.company.Guests, r.Seat)
		h.company.announce(h.lineup()[r.Seat].Name + "'s seat has changed hands.")
		if r.Level == player.None && hasSecrets(h.record.Match) {
			h.record.Use(record.Peek)
		}
	}
	r.change(h)
	h.advance()
	return nil
}

// change makes the change in the record.
func (r Reseat) change(h *Host) {
	// Until a shared match has begun, nobody has seen a tile or played for a seat.
	match := h.record.Match
	if begun := h.company == nil || match.Table().Round() > match.FirstRound() || match.MoveCount() > 0; begun && match.Status() != rules.MatchOver {
		if r.exposes(h) {
			h.record.Use(record.Peek)
		}
		if r.Level != h.record.Seats[r.Seat].Level {
			h.record.Reseat(r.Seat, r.Level)
			h.redo, h.consent = nil, nil
		}
	}
	seat := &h.lineup()[r.Seat]
	seat.Level, seat.Open, seat.NoHelp = r.Level, r.Open, r.NoHelp
}

// hasSecrets reports whether there are hidden hands now.
func hasSecrets(m *rules.Match) bool {
	return m.Status() == rules.Playing && m.Options().Has(rules.TraitHands)
}

// Exposes reports whether a change of seats would show hidden tiles, or have a seat
// play on with tiles that have been shown.
func (c *Client) Exposes(r Reseat) bool {
	c.host.mu.Lock()
	defer c.host.mu.Unlock()
	return r.exposes(c.host)
}

func (r Reseat) exposes(h *Host) bool {
	was, people := h.record.Seats[r.Seat], len(player.People(h.record.Seats))
	_, guests := h.company.guestOf(r.Seat)
	switch toPerson := r.Level == player.None; {
	case !hasSecrets(h.record.Match):
		return false
	case guests:
		return toPerson
	case was.IsPerson() && toPerson:
		return was.Open != r.Open && people > 1
	case was.IsPerson():
		return was.Open || people == 1 && h.company == nil // A table of bots alone plays face up.
	default:
		return toPerson
	}
}

// SetHelp turns tips, the tracker and undo on or off for the table. It is for the
// owner.
type SetHelp struct {
	owners
	Help record.Help
}

func (r SetHelp) apply(h *Host, _ *Client) error {
	h.record.Help = r.Help
	h.write()
	return nil
}

// EndAfterRound makes the current round the match's last. It is for the owner.
type EndAfterRound struct{ owners }

func (EndAfterRound) apply(h *Host, _ *Client) error {
	if h.record.Match.Status() == rules.MatchOver {
		return ErrNotNow
	}
	if err := h.record.EndAfterRound(); err != nil {
		return err
	}
	h.advance()
	h.company.handIn(h.record, h.grading.book)
	return nil
}

// Save writes the match again, and so finds out whether that can be done now. It
// is for the owner.
type Save struct{ owners }

func (Save) apply(h *Host, _ *Client) error {
	h.write()
	return nil
}
