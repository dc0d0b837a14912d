package rules

import "slices"

// A View is what one seat has seen: the table, its own hand, and the round's
// history without the tiles that others drew. It holds no hidden tile. A view
// never changes, and may be shared between goroutines.
type View struct {
	Table
	dealt   *Table // before the round's first move
	seat    Seat
	hands   [MaxSeats]TileSet // empty where hidden
	history []Event
	marks   []mark
	drawn   []Tile
	results []Result
	skipped int     // see [Match.FirstRound]
	unshown seatSet // hands that the end of a round has not turned over
}

// View returns what a seat has seen; for [NoSeat], what an onlooker has.
func (m *Match) View(seat Seat) *View {
	v := &View{
		Table: m.round.Table, dealt: m.dealt, seat: seat, skipped: m.skipped,
		history: slices.Clip(m.history), marks: slices.Clip(m.marks), results: slices.Clip(m.results),
	}
	if v.Over() {
		v.unshown = m.round.stillUnseen()
	}
	if seat != NoSeat {
		v.drawn = slices.Clip(m.drawn[seat])
	}
	for other := range v.opts.Seats() {
		if v.Sees(other) {
			v.hands[other] = m.round.hands[other]
		}
	}
	return v
}

// Seat returns whose view this is.
func (v *View) Seat() Seat { return v.seat }

// Sees reports whether a seat's hand is open to the viewer: it is their own, or
// the round is over, or the game hides no hands. Tiles that [Notes] leave out are
// never seen.
func (v *View) Sees(seat Seat) bool {
	return seat == v.seat || v.Over() && (seat == NoSeat || !v.unshown.has(seat)) || v.opts.hand == 0
}

// Hand returns a seat's tiles if the viewer [View.Sees] them, and otherwise none.
func (v *View) Hand(seat Seat) TileSet {
	if seat == NoSeat {
		return TileSet{}
	}
	return v.hands[seat]
}

// Unseen returns the tiles that the viewer cannot see now: those in hidden hands
// and the boneyard, or face down in the grid.
func (v *View) Unseen() TileSet {
	unseen := v.Unplayed()
	for _, hand := range v.hands {
		unseen = unseen.Minus(hand)
	}
	if _, tile, ok := v.grid.Up(); ok {
		unseen = unseen.Without(tile)
	}
	return unseen
}

// History returns the events of this round from the deal on, with the tiles that
// others drew hidden.
func (v *View) History() []Event {
	history, drawn := slices.Clone(v.history), v.drawn
	for i, event := range history {
		if e, ok := event.(Drew); ok && e.Seat == v.seat {
			e.Tile, e.Hidden, drawn = drawn[0], false, drawn[1:]
			history[i] = e
		}
	}
	return history
}

// FirstRound returns the number of the round that [View.Results] begins with.
func (v *View) FirstRound() int { return v.skipped + 1 }

// Results returns the account of each finished round.
func (v *View) Results() []Result { return slices.Clone(v.results) }

// Legal returns the viewer's moves: none, unless it is their turn.
func (v *View) Legal() []Move {
	if v.turn != v.seat {
		return nil
	}
	return v.LegalFor(v.Hand(v.seat))
}

// Check returns the [Refusal] that the viewer would get for a move, or nil.
func (v *View) Check(m Move) error {
	if !v.Over() && v.turn != v.seat {
		return NotYourTurn{v.turn}
	}
	if refusal := v.check(v.Hand(v.seat), m); refusal != nil {
		return refusal
	}
	return nil
}

// Preview returns the events that laying a tile is sure to cause, up to the end
// of the round or a draw. It returns nil for any other move, or an illegal one.
func (v *View) Preview(m Move) []Event {
	if !m.Lays() || v.Check(m) != nil {
		return nil
	}
	r := Round{Table: v.Table, hands: v.hands}
	events := r.record(func() { r.Apply(m) })
	for i, event := range events {
		switch event.(type) {
		case Drew, RoundEnded:
			return events[:i]
		}
	}
	return events
}

// Fill makes r this position with a guess at the hidden tiles. hands has a set
// for each seat, of which those that the viewer sees are ignored. rest is the
// boneyard from the top; in Concentration, the face-down tiles row by row.
// Together they must share out [View.Unseen] in the numbers that the table
// shows. Fill does not check that, and allocates nothing.
func (v *View) Fill(r *Round, hands []TileSet, rest []Tile) {
	r.Table, r.hands = v.Table, v.hands
	for seat := range v.opts.Seats() {
		if !v.Sees(seat) {
			r.hands[seat] = hands[seat]
		}
	}
	r.hide(rest)
}

// FillDealt is like [View.Fill], but makes r this round as it stood before its
// first move, so that a guess at the deal can be tried against the history. It
// takes every hand as given, the viewer's too. A round must have been dealt.
func (v *View) FillDealt(r *Round, hands []TileSet, rest []Tile) {
	r.Table, r.hands = *v.dealt, [MaxSeats]TileSet{}
	copy(r.hands[:r.opts.players], hands)
	r.hide(rest)
}

// hide puts the tiles that are in no hand face down.
func (r *Round) hide(rest []Tile) {
	if r.opts.variant.shape() == ShapeGrid {
		r.spread(rest)
	} else {
		r.stack(rest)
	}
}
