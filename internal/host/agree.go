package host

import (
	"slices"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// A wish is something that happens only once everyone with a seat has asked for it.
type wish struct {
	kind wishKind
	at   Position
}

type wishKind uint8

const (
	toGoOn wishKind = iota + 1
	toRematch
)

// GoOn says that a client has seen two tiles of a grid, or a round's result. The
// match goes on once everyone here with a seat has, or at a shared table after a
// while without them.
type GoOn struct{ Position Position }

func (r GoOn) apply(h *Host, from *Client) error {
	return from.ask(wish{toGoOn, r.Position}, h.phase() == Showing || h.phase() == RoundOver)
}

// Rematch asks for a new match on the terms and head starts that this one began
// with. It is dealt once everyone here with a seat has asked.
type Rematch struct{ Position Position }

func (r Rematch) apply(h *Host, from *Client) error {
	return from.ask(wish{toRematch, r.Position}, h.phase() == MatchOver)
}

func (c *Client) ask(w wish, timely bool) error {
	switch {
	case len(c.held()) == 0 && !c.owner:
		return ErrNotYourSeat
	case w.at != c.host.position:
		return ErrStale
	case !timely:
		return ErrNotNow
	}
	c.wish = w
	return nil
}

// wished reports whether anyone has a wish, and returns the seats of
// those here who have not joined in it.
func (all clients) wished(w wish) (anyone bool, awaited []rules.Seat) {
	for _, c := range all {
		if c.wish == w {
			anyone = true
		} else {
			awaited = append(awaited, c.held()...)
		}
	}
	slices.Sort(awaited)
	return anyone, awaited
}

// grant does what everyone has asked for. It follows any change, since the last one
// who was awaited may have left.
func (h *Host) grant() {
	if anyone, awaited := h.clients.wished(wish{toGoOn, h.position}); anyone && awaited == nil {
		h.goOn()
	}
	if anyone, awaited := h.clients.wished(wish{toRematch, h.position}); anyone && awaited == nil {
		h.playAgain()
	}
}

func (h *Host) goOn() {
	if h.showing {
		h.showing = false
		h.position++ // The record does not say which tiles are up.
		return
	}
	h.deal()
	h.advance()
}

// playAgain puts a new match in the place of one that is over.
func (h *Host) playAgain() {
	old, oldSave := h.record, h.save
	if h.write(); h.saveErr != nil {
		h.lost = h.saveErr
	}
	h.grading.page(h).Keep()
	h.record = newRecord(Plan{
		Options: old.Planned(), Seats: public(h.lineup()), Scores: old.Match.StartingScores(), Seed: NewSeed(), Help: old.Help,
	})
	h.rematch, h.match = nil, h.match+1
	if h.company != nil {
		h.record.Seed, h.record.Seeded, h.company.Seeded = 0, false, false
	}
	h.deal()
	if oldSave != nil {
		h.save = h.store.NewSave(h.record)
		defer oldSave.Close()
		defer oldSave.Unshare() // only once the new save has the code
	}
	h.grading.begin(h)
	h.advance()
}

// Undo goes back to before the last move that a person chose. Against bots it works
// as far as the start of the round, and between people at one keyboard only while
// nothing hidden has come to light. At a shared table everyone must ask for it.
type Undo struct{}

func (Undo) apply(h *Host, from *Client) error {
	point, err := from.update().UndoPoint()
	if err != nil {
		return err
	}
	asked := h.consent == nil
	for _, seat := range from.held() {
		if !slices.Contains(h.consent, seat) {
			h.consent = append(h.consent, seat)
		}
	}
	log := h.record.Match.Log()
	moves := log[len(log)-1].Moves
	if len(h.consent) < len(player.People(h.record.Seats)) {
		if asked {
			h.company.announce(from.called() + " asks to take back " + moves[point].String() + ", and all since. Undo agrees.")
		}
		return nil
	}
	if h.company.announce(moves[point].String() + " is taken back."); h.company == nil {
		h.redo = append(h.redo, slices.Clone(moves[point:]))
	}
	h.record.SetMatch(h.record.Match.Rewind(h.record.Match.Table().Round(), point))
	h.record.Use(record.Undo)
	h.showing, h.rematch, h.consent = false, nil, nil
	h.advance()
	return nil
}
