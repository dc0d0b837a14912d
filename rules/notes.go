package rules

import (
	"errors"
	"fmt"
	"slices"
)

// Notes are a round as someone at a real table saw it: every move, and only some of
// the hands. They hold no guess at the other tiles, so pips that nobody saw are not
// scored. Notes never change, and may be shared between goroutines.
//
// A move from an unseen hand is checked against the table and the tiles that are
// known. Whether one deal could explain all such moves together is not asked.
type Notes struct {
	match Match // in which an unseen hand is empty, and the boneyard is only a count
}

// Notes returns the match's next round, of which only some hands are known: the
// others are nil. The game must be of [ShapeLayout] or [ShapeTrains]. The match is
// not changed, and errors are of type [*DealError].
func (m *Match) Notes(hands [][]Tile, lead Seat) (*Notes, error) {
	r, err := m.next(lead)
	if err != nil {
		return nil, err
	}
	o, first := r.opts, max(slices.IndexFunc(hands, func(hand []Tile) bool { return hand == nil }), 0)
	for seat, hand := range hands[:min(len(hands), o.players)] {
		if hand == nil {
			r.unseen |= 1 << seat
		}
	}
	switch shape := o.game.Shape(); {
	case shape != ShapeLayout && shape != ShapeTrains:
		return nil, dealError(PartHand, first, fmt.Sprintf("in %s no hand can be left out", o.game))
	case r.unseen == 1<<o.players-1:
		return nil, dealError(PartHand, first, "at least one hand must be known")
	}
	if _, err := r.load(Deal{Hands: hands}); err != nil {
		return nil, err
	}
	r.stock, r.pile = uint8(o.undealt()), [MaxTiles]Tile{}
	why, err := r.noteStarter(m.precedent(), lead)
	if err != nil {
		return nil, err
	}
	n := &Notes{match: *m}
	n.match.log = nil
	n.match.open(r, Deal{Lead: lead}, why)
	return n, nil
}

// noteStarter returns why a seat starts, or why the known hands say that it cannot.
func (r *Round) noteStarter(last precedent, lead Seat) (StartReason, error) {
	if lead == NoSeat {
		return 0, dealError(PartWhole, 0, "with a hand unseen, the lead must be named")
	}
	holder, why, led := r.findStarter(last, lead)
	forced := why == HighestDouble || why == HeaviestTile
	if forced && r.unseen.has(lead) {
		best := bestLead(r.unaccounted(), r.opts.set)
		if best.OutranksAsLead(bestLead(r.hands[holder], r.opts.set)) {
			return leadReason(best), nil
		}
	}
	switch {
	case holder != lead && forced && !r.unseen.has(lead):
		best := bestLead(r.hands[holder], r.opts.set)
		return 0, dealError(PartLead, 0, fmt.Sprintf("%s holds %s, which leads before any tile of %s", holder, best, lead))
	case holder != lead:
		return 0, dealError(PartLead, 0, fmt.Sprintf("%s %s, and so starts, not %s", holder, why, lead))
	case !led:
		return 0, dealError(PartLead, 0, fmt.Sprintf("%s holds no double, and in %s the highest double leads", lead, r.opts.game))
	}
	return why, nil
}

// leadReason returns why the holder of a tile starts, where the best tile must lead.
func leadReason(best Tile) StartReason {
	if best.IsDouble() {
		return HighestDouble
	}
	return HeaviestTile
}

// unaccounted returns the tiles that are neither on the table nor in a known hand.
func (r *Round) unaccounted() TileSet {
	rest := r.Unplayed()
	for _, hand := range r.hands {
		rest = rest.Minus(hand)
	}
	return rest
}

// View returns what a seat has seen; for [NoSeat] or an unseen hand, what an
// onlooker has.
func (n *Notes) View(seat Seat) *View {
	if seat != NoSeat && n.match.round.unseen.has(seat) {
		seat = NoSeat
	}
	return n.match.View(seat)
}

// Play returns the notes after a move by the seat whose turn it is. For a draw by a
// known hand, use [Notes.Draw]. An illegal move's error is a [Refusal].
func (n *Notes) Play(m Move) (*Notes, error) {
	r := &n.match.round
	switch {
	case r.Over():
		return nil, NotPlaying{}
	case r.unseen.has(r.turn):
		return n.playUnseen(m)
	case m.Kind() == KindDraw && r.check(r.hands[r.turn], m) == nil:
		return nil, errors.New("this hand is known, so the tile drawn must be named, like draw=5-4")
	}
	return n.fork().play(m)
}

// Draw returns the notes after a known hand has drawn a tile.
func (n *Notes) Draw(t Tile) (*Notes, error) {
	r := &n.match.round
	if !r.Over() && r.unseen.has(r.turn) {
		return nil, errors.New("this hand was not seen, so its draws name no tile")
	}
	if refusal := r.check(r.hands[max(r.turn, 0)], DrawMove()); refusal != nil {
		return nil, refusal
	}
	if !r.unaccounted().Has(t) {
		return nil, fmt.Errorf("%s is not in the boneyard", t)
	}
	next := n.fork()
	next.match.round.pile[r.stock-1] = t
	return next.play(DrawMove())
}

// playUnseen lends an unseen hand the tile that it lays, for as long as that takes.
func (n *Notes) playUnseen(m Move) (*Notes, error) {
	next, seat := n.fork(), n.match.round.turn
	r := &next.match.round
	if m.Lays() && r.unaccounted().Has(m.Tile()) {
		r.hands[seat] = NewTileSet(m.Tile())
	}
	if r.forcedLead {
		if err := next.noteLead(m); err != nil {
			return nil, err
		}
	}
	if _, err := next.play(m); err != nil {
		return nil, err
	}
	r.hands[seat], next.match.drawn[seat] = TileSet{}, nil
	return next, nil
}

// noteLead checks the tile that made an unseen hand the starter, which only now shows
// whether a double was dealt.
func (n *Notes) noteLead(m Move) error {
	r := &n.match.round
	if m.Kind() != KindLead {
		return LeadFirst{}
	}
	switch _, best := r.highestHolder(); {
	case r.hands[r.turn].IsEmpty():
		return NotHeld{m.Tile()}
	case best != m.Tile():
		return MustLead{best}
	case !best.IsDouble() && r.opts.opens() == openDouble:
		return fmt.Errorf("in %s a double opens the round", r.opts.game)
	}
	n.match.history = []Event{Started{Seat: r.turn, Why: leadReason(m.Tile())}}
	return nil
}

// fork returns a copy that can be played on.
func (n *Notes) fork() *Notes {
	next := *n
	m := &next.match
	m.log, m.results, m.history, m.marks = m.Log(), slices.Clip(m.results), slices.Clip(m.history), slices.Clip(m.marks)
	for seat := range m.drawn {
		m.drawn[seat] = slices.Clip(m.drawn[seat])
	}
	return &next
}

// play makes a move on a fork.
func (n *Notes) play(m Move) (*Notes, error) {
	if _, err := n.match.Play(m); err != nil {
		return nil, err
	}
	return n, nil
}

// stillUnseen returns the unseen hands that have tiles.
func (r *Round) stillUnseen() seatSet {
	seats := r.unseen
	for seat := range r.opts.Seats() {
		if r.held[seat] == 0 {
			seats &^= 1 << seat
		}
	}
	return seats
}

// blockUnseen reports whether the winner of a block depends on an unseen hand.
func (a *account) blockUnseen() bool {
	if a.unseen != 0 && a.opts.lock == lockCloser {
		return a.unseen.has(a.closer) || a.unseen.has(a.after(a.closer))
	}
	return a.unseen != 0
}

// inDoubt reports whether unseen pips could change who is ahead after a round that
// has been scored without them.
func (a *account) inDoubt(ending Ending, scoring Scoring, winner Seat) bool {
	switch {
	case a.stillUnseen() == 0, ending == ReachedTarget, scoring == ScoreWin:
		return false
	case winner == NoSeat, scoring == ScorePenalty, a.opts.takings == takeDifference, a.opts.love:
		return true
	default: // They could only add to the winner's total.
		return !a.Ahead(winner) || a.bestShared()
	}
}
