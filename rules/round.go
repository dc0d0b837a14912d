package rules

// A Round is one deal being played out, hidden tiles and all. It holds no
// slices, so assignment makes an independent copy. The zero Round must be loaded
// by [Round.Shuffle] or [View.Fill] before use.
type Round struct {
	Table
	hands [MaxSeats]TileSet
	// pile is the boneyard, whose top is at index stock-1; in Concentration it
	// is the grid, row by row.
	pile [MaxTiles]Tile
	log  *[]Event // where events go during checked play; nil in a search
	// unseen has the seats whose tiles are not in hands. It is empty but in [Notes].
	unseen seatSet
}

// Hand returns a seat's tiles; in Concentration, those that it has taken.
func (r *Round) Hand(seat Seat) TileSet { return r.hands[seat] }

// Moves appends every legal move to moves and returns the result. There is at
// least one until the round is over. With room in moves it allocates nothing, and
// it may overwrite all of that room.
func (r *Round) Moves(moves []Move) []Move {
	if r.Over() {
		return moves
	}
	return r.opts.variant.moves(&r.Table, r.hands[r.turn], moves)
}

// Apply makes a move that came from [Round.Moves], without checking it. It
// allocates nothing. Any other move leaves the round meaningless, or panics.
func (r *Round) Apply(m Move) { r.opts.variant.apply(r, m) }

// Play makes a move and returns what came of it. An illegal move changes
// nothing, and its error is a [Refusal].
func (r *Round) Play(m Move) ([]Event, error) {
	if r.Over() {
		return nil, NotPlaying{}
	}
	if refusal := r.check(r.hands[r.turn], m); refusal != nil {
		return nil, refusal
	}
	return r.record(func() { r.Apply(m) }), nil
}

// record returns the events that change causes.
func (r *Round) record(change func()) []Event {
	var events []Event
	r.log = &events
	change()
	r.log = nil
	return events
}

// logging reports whether events are wanted. Rules ask before they work out one
// that would cost a search time.
func (r *Round) logging() bool { return r.log != nil }

// emit reports an event. It is generic so that a search never boxes one.
func emit[E Event](r *Round, event E) {
	if r.logging() {
		*r.log = append(*r.log, event)
	}
}

// lay takes the tile of m from the hand of the player to move, and counts it as
// played. The shape of the table then finds its place.
func (r *Round) lay(m Move) {
	seat := r.turn
	r.hands[seat] = r.hands[seat].Without(m.Tile())
	r.held[seat]--
	r.played = r.played.With(m.Tile())
	r.closer, r.passes, r.drew, r.forcedLead = seat, 0, false, false
	emit(r, Laid{seat, m})
}

// give adds a tile to the hand of the player to move.
func (r *Round) give(t Tile) {
	r.hands[r.turn] = r.hands[r.turn].With(t)
	r.held[r.turn]++
}

// wentOut reports whether the player to move has no tiles left.
func (r *Round) wentOut() bool { return r.held[r.turn] == 0 }

// pass notes that the player to move has passed.
func (r *Round) pass() {
	r.passes = min(r.passes+1, uint8(r.opts.players))
	if r.logging() {
		emit(r, Passed{r.turn, r.Wanted()})
	}
}
