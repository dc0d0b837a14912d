package rules

import (
	"math/bits"
	"slices"
	"strconv"
)

// A Train is a seat's train, or the [Mexican] train.
type Train uint8

// Mexican is the train that belongs to nobody, and is open to everyone.
const Mexican Train = MaxSeats

// TrainOf returns a seat's own train.
func TrainOf(seat Seat) Train { return Train(seat) }

// Owner returns whose train it is, or [NoSeat] for the Mexican train.
func (t Train) Owner() Seat {
	if t == Mexican {
		return NoSeat
	}
	return Seat(t)
}

// String names the train, like "train 2" or "the Mexican train".
func (t Train) String() string {
	if t == Mexican {
		return "the Mexican train"
	}
	return "train " + t.label()
}

// label spells the train in a move.
func (t Train) label() string {
	if t == Mexican {
		return "m"
	}
	return strconv.Itoa(int(t) + 1)
}

// A trainSet has a bit for each train.
type trainSet uint16

func (s trainSet) has(t Train) bool { return s>>t&1 != 0 }

// A trainQueue holds trains in the order in which they were added.
type trainQueue struct {
	trains [Mexican + 1]Train
	count  uint8
}

func (q *trainQueue) all() []Train { return q.trains[:q.count] }

func (q *trainQueue) has(t Train) bool { return slices.Contains(q.all(), t) }

func (q *trainQueue) add(t Train) {
	q.trains[q.count] = t
	q.count++
}

// remove takes a train out, and reports whether it was there.
func (q *trainQueue) remove(t Train) bool {
	i := slices.Index(q.all(), t)
	if i >= 0 {
		q.count = uint8(len(slices.Delete(q.all(), i, i+1)))
	}
	return i >= 0
}

// Trains are lines of tiles that run from one double, the engine. The rules need
// only their ends; the tiles are in the [Laid] events of a [View.History].
type Trains struct {
	engine    Tile
	running   bool // the engine is on the table
	ends      [Mexican + 1]uint8
	markers   trainSet
	fresh     trainSet   // whose owners have their opening chain still to finish
	chaining  bool       // the player to move has begun that chain
	again     bool       // the player to move has earned this move with a free double
	open      trainQueue // the trains that end in an open double
	uncovered bool       // the oldest of them, double, is the only place to play
	double    Train
}

// Engine returns the double in the centre, once it has been laid.
func (s *Trains) Engine() (Tile, bool) { return s.engine, s.running }

// End returns the number that a train's next tile must match.
func (s *Trains) End(t Train) int { return int(s.ends[t]) }

// HasMarker reports whether a seat's train is open to everyone.
func (s *Trains) HasMarker(t Train) bool { return s.markers.has(t) }

// OpenDouble returns the train that ends in the double that must be covered before
// any other play.
func (s *Trains) OpenDouble() (Train, bool) { return s.double, s.uncovered }

// OpenDoubles returns every train that ends in a double still to be covered,
// oldest first. None binds anyone during first turns that are taken together, or
// while a player [Trains.MovesAgain].
func (s *Trains) OpenDoubles() []Train { return append([]Train(nil), s.open.all()...) }

// MovesAgain reports whether the player to move has just laid a double that, with
// doubles=free, earned this move.
func (s *Trains) MovesAgain() bool { return s.again }

// Usable reports whether a seat could play on a train, were it their turn.
func (s *Trains) Usable(seat Seat, t Train) bool { return s.usable(seat).has(t) }

func (s *Trains) usable(seat Seat) trainSet {
	switch own := TrainOf(seat); {
	case !s.running:
		return 0
	case s.uncovered:
		return 1 << s.double
	case s.fresh.has(own):
		return 1 << own
	default:
		return s.markers | 1<<own | 1<<Mexican
	}
}

// numbers returns the ends of some trains.
func (s *Trains) numbers(trains trainSet) Numbers {
	var numbers Numbers
	for ; trains != 0; trains &= trains - 1 {
		numbers |= 1 << s.ends[bits.TrailingZeros16(uint16(trains))]
	}
	return numbers
}

func (s *Trains) start(engine Tile) {
	s.engine, s.running = engine, true
	for t := range s.ends {
		s.ends[t] = uint8(engine.High())
	}
}

// doubleOn returns the double of the number that a train ends in.
func (s *Trains) doubleOn(t Train) Tile { return NewTile(s.End(t), s.End(t)) }

// openTile returns the double that must be covered first.
func (s *Trains) openTile() Tile { return s.doubleOn(s.double) }

// onTrains is the part of a variant that all games on [Trains] share.
type onTrains struct{ plain }

func (*onTrains) shape() Shape { return ShapeTrains }

func (*onTrains) setUp(r *Round) {
	if r.opts.firstTurn != firstOne {
		r.trains.fresh = 1<<r.opts.players - 1
	}
	if engine, ok := r.placeEngine(); ok {
		r.trains.start(engine)
	}
}

func (*onTrains) wanted(t *Table) Numbers { return t.trains.numbers(t.trains.usable(t.turn)) }

func (*onTrains) moves(t *Table, hand TileSet, moves []Move) []Move {
	s := &t.trains
	if !s.running {
		return t.leadMoves(hand, moves)
	}
	before := len(moves)
	for trains := s.usable(t.turn); trains != 0; trains &= trains - 1 {
		train := Train(bits.TrailingZeros16(uint16(trains)))
		moves = hand.Suit(s.End(train)).appendMoves(moves, TrainMove(0, train))
	}
	switch {
	case s.chaining && !s.uncovered:
		return append(moves, DoneMove())
	case len(moves) == before:
		return append(moves, t.stuckMove())
	default:
		return moves
	}
}

func (*onTrains) check(t *Table, hand TileSet, m Move) Refusal {
	s := &t.trains
	misses := m.Kind() == KindLead && hand.Has(m.Tile()) && !m.Tile().Has(s.End(s.double))
	switch {
	case m.Kind() == KindDone && !s.chaining:
		return NoChain{}
	case s.uncovered && (m.Kind() == KindDone || misses):
		return CoverFirst{s.openTile(), s.double}
	case m.Kind() == KindDone:
		return nil
	case s.chaining && !s.uncovered && (m.Kind() == KindDraw || m.Kind() == KindPass):
		return InChain{}
	default:
		return t.checkOpenEnds(hand, m, KindTrain, checkTrain)
	}
}

func checkTrain(t *Table, m Move) Refusal {
	s, train, own := &t.trains, m.Train(), TrainOf(t.turn)
	switch {
	case train != Mexican && int(train) >= t.opts.players:
		return NoSuchTrain{train}
	case s.uncovered && train != s.double && s.open.has(train):
		return OldestFirst{s.openTile(), s.double}
	case s.uncovered && train != s.double:
		return CoverFirst{s.openTile(), s.double}
	case !s.uncovered && train != own && s.fresh.has(own):
		return OwnTrainFirst{}
	case !s.uncovered && train != own && train != Mexican && !s.markers.has(train):
		return NoMarker{train}
	case !m.Tile().Has(s.End(train)):
		return Mismatch{m.Tile(), 1 << s.End(train)}
	default:
		return nil
	}
}
