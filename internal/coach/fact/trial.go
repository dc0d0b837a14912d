package fact

import (
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/coach/choice"
	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/outcome"
	"dominoes/internal/coach/phrase"
	"dominoes/internal/words"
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
}

func newPosition(v *rules.View) *position {
	return &position{view: v, opts: v.Options(), me: v.Seat(), hand: v.Hand(v.Seat()), unseen: v.Unseen(), lacks: bot.Lacks(v)}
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

func (p *position) opponents() []rules.Seat {
	return slices.DeleteFunc(p.others(), func(seat rules.Seat) bool { return p.opts.Allied(seat, p.me) })
}

func (p *position) partner() (rules.Seat, bool) { return (p.me + 2) % 4, p.opts.Teams() }

// A trial is a legal move, and what is sure to come of it.
type trial struct {
	*position
	move  rules.Move
	kept  rules.TileSet // the hand without the move's tile
	after rules.Table   // as it is now, for a move that lays no tile
}

func (p *position) try(m rules.Move) *trial {
	t := &trial{position: p, move: m, kept: p.hand, after: p.view.Table}
	if m.Lays() {
		t.kept, t.after = p.hand.Without(m.Tile()), choice.After(p.view, m)
	}
	return t
}

// eventsOf returns the events of a type that a move is sure to cause.
func eventsOf[E rules.Event](t *trial) (events []E) {
	for _, event := range t.view.Preview(t.move) {
		if e, ok := event.(E); ok {
			events = append(events, e)
		}
	}
	return events
}

func (t *trial) gain() int { return t.view.Gain(t.move) }

// cost returns what the tile that is laid would have cost in the hand.
func (t *trial) cost() int { return t.opts.HandCost(t.hand) - t.opts.HandCost(t.kept) }

func (t *trial) laysDouble() bool { return t.move.Lays() && t.move.Tile().IsDouble() }

// sameOpponentNext returns who moves after either of two moves, if that is one opponent.
func sameOpponentNext(a, b *trial) (rules.Seat, bool) {
	next := a.after.Turn()
	return next, next == b.after.Turn() && next != rules.NoSeat && !a.opts.Allied(next, a.me)
}

// plays returns the ways in which the next player could lay any of some tiles.
func (t *trial) plays(tiles rules.TileSet) []rules.Move {
	return slices.DeleteFunc(t.after.LegalFor(tiles), func(m rules.Move) bool { return !m.Lays() })
}

// fitting returns those of some tiles that the next player could lay.
func (t *trial) fitting(tiles rules.TileSet) (fit rules.TileSet) {
	var fits [rules.MaxTiles]bool
	for _, m := range t.plays(tiles) {
		fits[m.Tile()] = true
	}
	for tile := range tiles.All() {
		if fits[tile] {
			fit = fit.With(tile)
		}
	}
	return fit
}

// endsFor returns the numbers that a seat could play on, once no double is waiting.
func (t *trial) endsFor(seat rules.Seat) (numbers rules.Numbers) {
	if t.opts.Game().Shape() == rules.ShapeLayout {
		return showing(&t.after)
	}
	trains := t.after.Trains()
	numbers = 1<<trains.End(rules.Mexican) | 1<<trains.End(rules.TrainOf(seat))
	for other := range t.opts.Seats() {
		if trains.HasMarker(rules.TrainOf(other)) {
			numbers |= 1 << trains.End(rules.TrainOf(other))
		}
	}
	return numbers
}

// showing returns the numbers at a layout's ends.
func showing(t *rules.Table) (numbers rules.Numbers) {
	for end := range t.Layout().Ends() {
		numbers |= 1 << end.Number
	}
	return numbers
}

// leavesEnd words a move's leaving an end on a number, which may be there already.
func (p *position) leavesEnd(n int) phrase.Text {
	if p.try(rules.PassMove()).endsFor(p.me).Has(n) {
		return phrase.F("keeps an end on %s", words.Suit(n))
	}
	return phrase.F("leaves an end on %s", words.Suit(n))
}

// endOn is the fact that a move leaves an end on a number and the other leaves none, with
// an aside on why that matters.
func (p *position) endOn(i idea.Idea, n int, why phrase.Text, signs []outcome.Sign) Fact {
	return Fact{Idea: i, Merit: p.leavesEnd(n), Aside: why, Lapse: phrase.F("leaves no end on %s", words.Suit(n)) + why, Signs: signs}
}

// onlyAfter returns the numbers that a seat could play on after a, and not after b.
func onlyAfter(a, b *trial, seat rules.Seat) rules.Numbers { return a.endsFor(seat) &^ b.endsFor(seat) }

// first returns the highest of some numbers that passes a test.
func first(numbers rules.Numbers, passes func(int) bool) (int, bool) {
	for _, n := range slices.Backward(slices.Collect(numbers.All())) {
		if passes(n) {
			return n, true
		}
	}
	return 0, false
}

func numbersIn(tiles rules.TileSet) (numbers rules.Numbers) {
	for tile := range tiles.All() {
		numbers |= tile.Numbers()
	}
	return numbers
}
