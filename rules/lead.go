package rules

// A precedent is what one round hands on to the choice of the next one's starter.
// Either seat may be NoSeat.
type precedent struct {
	starter, winner Seat
	untold          bool // there was such a round, but nothing is known of it
}

var noPrecedent = precedent{starter: NoSeat, winner: NoSeat}

// appointed returns who starts a round and why, as far as that is known before
// the deal. The seat is NoSeat where a lot, the tiles or an untold round decide.
func (o *Options) appointed(round int, last precedent) (Seat, StartReason) {
	switch how := o.opens(); {
	case o.lead == leadWinner && (last.winner != NoSeat || last.untold):
		return last.winner, WonLastRound
	case round > 1 && (o.lead == leadRotate || how == openRotation):
		if last.starter == NoSeat {
			return NoSeat, NextInTurn
		}
		return (last.starter + 1) % Seat(o.players), NextInTurn
	case how == openRotation || how == openLot:
		return NoSeat, DrawnByLot
	default:
		return NoSeat, HighestDouble
	}
}

// weight orders tiles by their pips, and then by the higher end.
func (t Tile) weight() int { return t.Pips()<<4 | t.High() }

// leadRank orders tiles for the lead: any double above any other tile, and then
// by weight.
func leadRank(t Tile) int {
	rank := t.weight()
	if t.IsDouble() {
		rank |= 1 << 10
	}
	return rank
}

// OutranksAsLead reports whether t would be led before other where the highest
// double leads. A lead shows that nobody was dealt a tile that outranks it.
func (t Tile) OutranksAsLead(other Tile) bool { return leadRank(t) > leadRank(other) }

// bestLead returns the tile of a hand that outranks the others, among the tiles
// of a set that goes up to highest.
func bestLead(hand TileSet, highest int) Tile {
	for number := highest; number >= 0; number-- {
		if double := NewTile(number, number); hand.Has(double) {
			return double
		}
	}
	best := NewTile(1, 0)
	for t := range hand.All() {
		if t.OutranksAsLead(best) {
			best = t
		}
	}
	return best
}

// highestHolder returns the tile that outranks all others dealt, and its holder.
func (r *Round) highestHolder() (Seat, Tile) {
	var dealt TileSet
	for _, hand := range r.hands[:r.opts.players] {
		dealt = dealt.Union(hand)
	}
	tile, seat := bestLead(dealt, r.opts.set), Seat(0)
	for !r.hands[seat].Has(tile) {
		seat++
	}
	return seat, tile
}

// leadMoves appends the ways to lay the first tile.
func (t *Table) leadMoves(hand TileSet, moves []Move) []Move {
	if t.forcedLead {
		return append(moves, LeadMove(bestLead(hand, t.opts.set)))
	}
	return hand.appendMoves(moves, LeadMove(0))
}

// leadFirst refuses whatever else a player tries while the table is empty.
func (t *Table) leadFirst(hand TileSet) Refusal {
	if t.forcedLead {
		return MustLead{bestLead(hand, t.opts.set)}
	}
	return LeadFirst{}
}

// checkLead judges the laying of a tile without a place.
func (t *Table) checkLead(hand TileSet, tile Tile) Refusal {
	switch {
	case !t.played.IsEmpty() && t.Wanted()&tile.Numbers() == 0:
		return Mismatch{tile, t.Wanted()}
	case !t.played.IsEmpty():
		return NeedsPlace{tile}
	case t.forcedLead && tile != bestLead(hand, t.opts.set):
		return t.leadFirst(hand)
	default:
		return nil
	}
}

// checkOpenEnds judges a move on a shape of table where tiles are led and then
// matched to open ends. Moves of the shape's own kind go on to checkPlace.
func (t *Table) checkOpenEnds(hand TileSet, m Move, own MoveKind, checkPlace func(*Table, Move) Refusal) Refusal {
	switch {
	case m.Kind() == KindDraw || m.Kind() == KindPass:
		return t.checkStuck(hand, m)
	case m.Kind() != KindLead && m.Kind() != own:
		return ForeignMove{t.opts.game}
	case !hand.Has(m.Tile()):
		return NotHeld{m.Tile()}
	case m.Kind() == KindLead:
		return t.checkLead(hand, m.Tile())
	case t.played.IsEmpty():
		return t.leadFirst(hand)
	default:
		return checkPlace(t, m)
	}
}
