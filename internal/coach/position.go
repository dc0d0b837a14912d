package coach

import (
	"slices"

	"dominoes/internal/bot"
	"dominoes/rules"
)

// A position is what the player to move knows.
type position struct {
	view   *rules.View
	opts   *rules.Options
	me     rules.Seat
	hand   rules.TileSet
	unseen rules.TileSet
	lacks  [rules.MaxSeats]rules.Numbers
	seen   map[rules.Cell]rules.Tile // the face-down tiles that have been turned up before
	// round is any one determinization of the view. It serves to make a move and
	// look at the table, and its hands and boneyard mean nothing.
	round rules.Round
}

func newPosition(v *rules.View) *position {
	p := &position{
		view: v, opts: v.Options(), me: v.Seat(), hand: v.Hand(v.Seat()), unseen: v.Unseen(),
		lacks: bot.Lacks(v), seen: map[rules.Cell]rules.Tile{},
	}
	determinize(&p.round, v, slices.Collect(p.unseen.All()))
	for _, event := range v.History() {
		if e, ok := event.(rules.TurnedUp); ok && v.Grid().IsDown(e.Cell) {
			p.seen[e.Cell] = e.Tile
		}
	}
	return p
}

// determinize makes r a view's position, with the unseen tiles dealt out in some order.
func determinize(r *rules.Round, v *rules.View, unseen []rules.Tile) {
	var hands [rules.MaxSeats]rules.TileSet
	for seat := range v.Options().Seats() {
		if !v.Sees(seat) {
			hands[seat], unseen = rules.NewTileSet(unseen[:v.Held(seat)]...), unseen[v.Held(seat):]
		}
	}
	v.Fill(r, hands[:], unseen)
}

// couldHold returns the tiles that another seat may have.
func (p *position) couldHold(seat rules.Seat) rules.TileSet {
	return p.unseen.Minus(p.unseen.Showing(p.lacks[seat]))
}

// others returns the other seats, in the order in which they play next.
func (p *position) others() []rules.Seat {
	seats := slices.Collect(p.opts.Seats())
	return slices.Concat(seats[p.me+1:], seats[:p.me])
}

// isLastTurn reports whether the player will have no other turn, as someone has gone out
// during first turns that are taken together.
func (p *position) isLastTurn() bool {
	return p.opts.Game().Shape() == rules.ShapeTrains &&
		slices.ContainsFunc(p.others(), func(seat rules.Seat) bool { return p.view.Held(seat) == 0 })
}

// An outcome is a legal move, and what is sure to come of it.
type outcome struct {
	*position
	move   rules.Move
	kept   rules.TileSet // the hand without the move's tile
	after  rules.Table   // as it is now, for a move that lays no tile
	events []rules.Event
}

func (p *position) try(m rules.Move) *outcome {
	o := &outcome{position: p, move: m, kept: p.hand, after: p.view.Table}
	if m.Lays() {
		r := p.round
		r.Apply(m)
		o.kept, o.after, o.events = p.hand.Without(m.Tile()), r.Table, p.view.Preview(m)
	}
	return o
}

// findEvent returns the event of a type that a move is sure to cause, if any.
func findEvent[E rules.Event](o *outcome) (e E, ok bool) {
	for _, event := range o.events {
		if e, ok = event.(E); ok {
			break
		}
	}
	return e, ok
}

// nextOpponent returns who moves after the tile is laid, if that is an opponent.
func (o *outcome) nextOpponent() (rules.Seat, bool) {
	next := o.after.Turn()
	return next, next != rules.NoSeat && !o.opts.Allied(next, o.me)
}

// plays returns the ways in which the next player could lay any of some tiles.
func (o *outcome) plays(tiles rules.TileSet) []rules.Move {
	return slices.DeleteFunc(o.after.LegalFor(tiles), func(m rules.Move) bool { return !m.Lays() })
}

// countPlayable counts those of some tiles that the next player could lay.
func (o *outcome) countPlayable(tiles rules.TileSet) int {
	var fits [rules.MaxTiles]bool
	for _, m := range o.plays(tiles) {
		fits[m.Tile()] = true
	}
	n := 0
	for tile := range tiles.All() {
		if fits[tile] {
			n++
		}
	}
	return n
}
