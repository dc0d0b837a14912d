package host

import (
	"maps"
	"math/rand/v2"
	"slices"

	"dominoes/internal/gradebook"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/rules"
)

// A Move is a request to make a seat's move. The error for an illegal one is a
// [rules.Refusal].
type Move struct {
	Position Position
	Seat     rules.Seat
	Move     rules.Move
	DrawOn   bool // a draw goes on until a tile fits, where the rules say so
}

func (r Move) apply(h *Host, from *Client) error {
	if err := from.mayMove(r.Position, r.Seat); err != nil {
		return err
	}
	err := h.play(r.Move, r.DrawOn)
	if err == nil {
		h.consent = nil // An undo would now be of something else.
	}
	return err
}

// mayMove returns why the client may not move for a seat at a position, or nil.
func (c *Client) mayMove(at Position, seat rules.Seat) error {
	switch h, turn := c.host, c.host.record.Match.Turn(); {
	case !c.holds(seat):
		return ErrNotYourSeat
	case at != h.position:
		return ErrStale
	case h.phase() != PersonsTurn && h.phase() != BotsTurn:
		return ErrNotNow
	case seat != turn:
		return rules.NotYourTurn{Turn: turn}
	default:
		return nil
	}
}

func (h *Host) play(m rules.Move, drawOn bool) error {
	if err := h.move(m); err != nil {
		return err
	}
	for drawOn && m == rules.DrawMove() && h.onlyMove() == m {
		h.force(m)
	}
	h.redo = nil
	h.advance()
	h.company.handIn(h.record, h.grading.book)
	return nil
}

// handIn gives the door a match that has just ended, if it has.
func (co *company) handIn(rec *record.Record, book *gradebook.Book) {
	if co != nil && co.door.Finished != nil && rec.Match.Status() == rules.MatchOver {
		co.door.Finished(rec, book, slices.DeleteFunc(slices.Collect(maps.Values(co.Guests)), func(who store.Identity) bool { return who == "" }))
	}
}

// move makes a move, and keeps up the two tiles that end a turn on a grid.
func (h *Host) move(m rules.Move) error {
	match := h.record.Match
	_, err := match.Play(m)
	if err == nil {
		h.showing = m.Kind() == rules.KindFlip && len(match.View(rules.NoSeat).FaceUp()) == 2
	}
	return err
}

// force makes a move that the engine has offered or accepted before.
func (h *Host) force(m rules.Move) {
	if err := h.move(m); err != nil {
		panic("host: the engine refused its own move: " + err.Error())
	}
}

// onlyMove returns the move of a player who has no choice, or else no move.
func (h *Host) onlyMove() rules.Move {
	if legal := h.record.Match.Legal(); len(legal) == 1 {
		return legal[0]
	}
	return rules.Move{}
}

// seed returns the record's seed, or without one a number from the system's
// randomness, which is never kept.
func (h *Host) seed() uint64 {
	if h.record.Seeded {
		return h.record.Seed
	}
	return rand.Uint64()
}

func (h *Host) deal() {
	match := h.record.Match
	if _, err := match.Start(match.NextDeal(h.seed())); err != nil {
		panic("host: the engine refused its own deal: " + err.Error())
	}
	h.record.Seats, h.redo, h.consent = public(h.record.Seats), nil, nil
}

// Arrange puts a seat's hand in an order.
type Arrange struct {
	Seat rules.Seat
	Hand []rules.Tile
}

func (r Arrange) apply(h *Host, from *Client) error {
	if !from.holds(r.Seat) || h.phase() == Gathering {
		return ErrNotYourSeat
	}
	held := h.record.Match.View(r.Seat).Hand(r.Seat)
	if held != rules.NewTileSet(r.Hand...) || held.Len() != len(r.Hand) {
		return ErrStale
	}
	// Tiles already laid keep their places, to which an undo returns them.
	seat, rest := &h.record.Seats[r.Seat], r.Hand
	for i, t := range seat.Order {
		if held.Has(t) {
			seat.Order[i], rest, held = rest[0], rest[1:], held.Without(t)
		}
	}
	seat.Order = append(seat.Order, rest...)
	h.write()
	return nil
}

// Skip makes every player's forced draws and passes until someone can lay a tile.
// At a foot that cannot be finished it lays forced tiles too, and stops at any real
// choice. It is for the owner of a table that is not shared.
type Skip struct{ owners }

func (Skip) apply(h *Host, _ *Client) error {
	if h.showing || h.company != nil {
		return ErrNotNow
	}
	stuck := h.record.Match.Table().FootStuck()
	for m := h.onlyMove(); IsIdle(m) || stuck && m.Lays(); m = h.onlyMove() {
		h.force(m)
		h.redo = nil
	}
	h.advance()
	return nil
}

// IsIdle reports whether a move is a draw or a pass.
func IsIdle(m rules.Move) bool { return m == rules.DrawMove() || m == rules.PassMove() }
