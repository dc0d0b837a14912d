package rules

// A Status says how far a round or match has come.
type Status uint8

// The stages of a match.
const (
	RoundOver Status = iota // waiting for a deal; also before the first
	Playing
	MatchOver
)

// String returns "playing", "round-over" or "match-over".
func (s Status) String() string {
	switch s {
	case Playing:
		return "playing"
	case MatchOver:
		return "match-over"
	default:
		return "round-over"
	}
}

// A Table is the part of a round that everyone can see. It comes inside a
// [Round] or a [View], or from [Match.Table].
type Table struct {
	opts       *Options
	round      int
	turn       Seat
	starter    Seat
	closer     Seat  // who laid the last tile
	forcedLead bool  // the starter must lay the tile that made them the starter
	drew       bool  // the player to move has drawn since the last tile was laid
	undecided  bool  // the round ended with unseen pips, which could change who is ahead
	passes     uint8 // in a row, up to the number of players
	stock      uint8
	held       [MaxSeats]uint8
	played     TileSet
	before     [MaxSeats]int32 // totals at the start of the round
	points     [MaxSeats]int32
	bonuses    bonusCounts
	layout     Layout
	trains     Trains
	tower      Tower
	grid       Grid
}

// Options returns the terms of the match.
func (t *Table) Options() *Options { return t.opts }

// Round returns the number of the round, from 1; before the first deal, 0.
func (t *Table) Round() int { return t.round }

// Turn returns the seat to move, or [NoSeat] once the round is over.
func (t *Table) Turn() Seat { return t.turn }

// Over reports whether the round is over.
func (t *Table) Over() bool { return t.turn == NoSeat }

// Held returns the number of tiles in a seat's hand.
func (t *Table) Held(seat Seat) int { return int(t.held[seat]) }

// Boneyard returns the number of undealt tiles, even those that cannot be drawn.
func (t *Table) Boneyard() int { return int(t.stock) }

// Passes returns how many players have passed since a tile was last laid.
func (t *Table) Passes() int { return int(t.passes) }

// Played returns the tiles laid this round; in Concentration, those taken.
func (t *Table) Played() TileSet { return t.played }

// Unplayed returns the tiles that are not among [Table.Played].
func (t *Table) Unplayed() TileSet { return t.opts.tiles.Minus(t.played) }

// Wanted returns the numbers that the player to move could play on. It is empty
// before the lead, and on shapes of table that have no open ends.
func (t *Table) Wanted() Numbers {
	if t.Over() {
		return 0
	}
	return t.opts.variant.wanted(t)
}

// LegalFor returns the moves that the player to move would have with a hand of
// unplayed tiles.
func (t *Table) LegalFor(hand TileSet) []Move {
	if t.Over() {
		return nil
	}
	return t.opts.variant.moves(t, hand.Intersect(t.opts.tiles), nil)
}

// Gain returns the points that a legal move would score its player on the spot,
// bonuses included, leaving out those at the end of the round.
func (t *Table) Gain(m Move) int { return t.opts.variant.gain(t, m) }

// Points returns what a seat has scored in this round. Where love is broken
// that is the loss of all that it had.
func (t *Table) Points(seat Seat) int { return int(t.points[seat]) }

// Total returns what a seat has scored in the match, this round included.
func (t *Table) Total(seat Seat) int { return int(t.before[seat]) + int(t.points[seat]) }

// Layout returns the table of a game of [ShapeLayout].
func (t *Table) Layout() *Layout { return &t.layout }

// Trains returns the table of a game of [ShapeTrains].
func (t *Table) Trains() *Trains { return &t.trains }

// Tower returns the table of a game of [ShapeTower].
func (t *Table) Tower() *Tower { return &t.tower }

// Grid returns the table of a game of [ShapeGrid].
func (t *Table) Grid() *Grid { return &t.grid }

// Status says whether the round, and with it the match, is over.
func (t *Table) Status() Status {
	switch {
	case !t.Over():
		return Playing
	case t.round == 0:
		return RoundOver
	case t.round == t.opts.LastRound(), t.targetReached() && !t.bestShared() && !t.undecided:
		return MatchOver
	default:
		return RoundOver
	}
}

// Ahead reports whether no other seat has a better total.
func (t *Table) Ahead(seat Seat) bool {
	for other := range t.opts.Seats() {
		lead := t.Total(seat) - t.Total(other)
		if t.opts.game.lowestWins {
			lead = -lead
		}
		if lead < 0 {
			return false
		}
	}
	return true
}

// Winners returns the seats that have won the match, or nil while it goes on. It
// is nil too in [Notes] whose unseen pips could change them.
func (t *Table) Winners() []Seat {
	if t.Status() != MatchOver || t.undecided {
		return nil
	}
	var winners []Seat
	for seat := range t.opts.Seats() {
		if t.Ahead(seat) {
			winners = append(winners, seat)
		}
	}
	return winners
}

func (t *Table) targetReached() bool {
	target := t.opts.Target()
	for seat := range t.opts.Seats() {
		if target > 0 && t.Total(seat) >= target {
			return true
		}
	}
	return false
}

// bestShared reports whether opponents are level in first place.
func (t *Table) bestShared() bool {
	first := NoSeat
	for seat := range t.opts.Seats() {
		switch {
		case !t.Ahead(seat):
		case first == NoSeat:
			first = seat
		case !t.opts.Allied(first, seat):
			return true
		}
	}
	return false
}

// after returns the seat that follows another.
func (t *Table) after(seat Seat) Seat {
	next := int(seat) + 1
	if next == t.opts.players {
		next = 0
	}
	return Seat(next)
}

// endTurn gives the move to the next seat.
func (t *Table) endTurn() {
	t.turn, t.drew = t.after(t.turn), false
}

// check says why the player to move, who holds hand, may not make m.
func (t *Table) check(hand TileSet, m Move) Refusal {
	if t.Over() {
		return NotPlaying{}
	}
	return t.opts.variant.check(t, hand, m)
}
