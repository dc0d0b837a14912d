package exact

import (
	"context"
	"errors"
	"math"
	"math/bits"

	"dominoes/rules"
)

// ErrUnknownRules is the error for a table that [Hands] does not solve.
var ErrUnknownRules = errors.New("the solver does not know these rules")

// Hands solves a round of double-six Block in which every hand is open, for one seat. A
// value is the margin for the whole round, bonuses so far included, that the seat can be
// sure of. A partner plays for that margin too, and everyone else against it. With two
// sides that is best play by all. With more, it is the worst case: the others combine,
// even at their own cost.
//
// It searches as a [Line] does, and like one it restates the rules, takes only the
// settings that it knows, and is held to the engine by a test.
type Hands struct {
	budget
	referee
	start rules.Round
	table []bounds // the transposition table
	shift uint     // turns a hash into an index of table
}

// A stand is a position in which the player to move has a tile that fits.
type stand struct {
	held        uint32 // the tiles in all hands; each has one owner, so that says what the hands are
	pips        uint32 // a byte for each seat
	a, b, mover uint8  // the open ends, lower first, and who is to move
}

// bounds are what is known of one stand's value.
type bounds struct {
	held      uint32
	low, high int32
	rest      uint16 // of the key
	best      uint8  // the place of the best move among the stand's, in their first order
}

// NewHands returns a solver for a seat in a round, or [ErrUnknownRules].
func NewHands(ctx context.Context, r *rules.Round, seat rules.Seat) (*Hands, error) {
	o := r.Options()
	if !HandsKnows(o) {
		return nil, ErrUnknownRules
	}
	// The fewer the seats, the more choice each has.
	size := min(max(r.Unplayed().Len()-r.Boneyard()-3*o.Players()-2, 6), 19)
	return &Hands{
		budget: budget{ctx: ctx, left: math.MaxInt}, referee: refereeOf(r, seat),
		start: *r, table: make([]bounds, 1<<size), shift: uint(64 - size),
	}, ctx.Err()
}

// Worth returns the value of the round as it stands, whoever is to move.
func (s *Hands) Worth() (float64, error) {
	value := s.solve(s.start)
	return float64(value) / float64(s.opponents), s.err
}

// Value returns the value of the round after a legal move.
func (s *Hands) Value(m rules.Move) (float64, error) {
	r := s.start
	r.Apply(m)
	value := s.solve(r)
	return float64(value) / float64(s.opponents), s.err
}

// solve leaves the lead and the passes after it to the engine, and searches from there.
func (s *Hands) solve(r rules.Round) int32 {
	if r.Over() {
		return s.lead(r.Points)
	}
	if r.Hand(r.Turn()).Showing(r.Wanted()).IsEmpty() {
		var best int32
		for i, m := range r.Moves(nil) {
			next := r
			next.Apply(m)
			if value := s.solve(next); i == 0 || value > best == s.ours[r.Turn()] {
				best = value
			}
		}
		return best
	}

	open := uint16(r.Wanted())
	p := stand{a: uint8(bits.TrailingZeros16(open)), b: uint8(bits.Len16(open) - 1), mover: uint8(r.Turn())}
	for seat := range r.Options().Seats() {
		p.held |= bitsOf(r.Hand(seat))
		p.pips |= uint32(r.Hand(seat).Pips()) << (8 * seat)
	}
	low, high := s.limits(p)
	gain := bisect(&s.budget, low, high, func(threshold int32) int32 { return s.search(p, threshold) })
	if r.Passes() == int(s.players)-1 {
		gain += s.share(p.mover, s.allPass)
	}
	return s.lead(r.Points) + gain
}

// search returns a lower bound of threshold or more if the seat can be sure of gaining so
// much from here on, and otherwise an upper bound below it.
func (s *Hands) search(p stand, threshold int32) int32 {
	low, high := s.limits(p)
	switch {
	case high < threshold:
		return high
	case low >= threshold:
		return low
	}
	var buffer [14]option
	options := s.options(buffer[:0], p)
	if len(options) == 1 {
		return s.lay(p, options[0].step, threshold)
	}
	if !s.spend() {
		return 0
	}

	rest := uint16(p.a)<<6 | uint16(p.b)<<3 | uint16(p.mover)
	slot := &s.table[(uint64(p.held)<<9|uint64(rest))*0x9e3779b97f4a7c15>>s.shift] // Fibonacci hashing
	known := *slot
	switch {
	case known.held != p.held || known.rest != rest:
		known = bounds{held: p.held, rest: rest, low: low, high: high}
	case known.low >= threshold:
		return known.low
	case known.high < threshold:
		return known.high
	}

	s.order(options, p)
	ours, first := s.ours[p.mover%4], known.best
	options[0], options[first] = options[first], options[0]
	var best int32
	for i, next := range options {
		if value := s.lay(p, next.step, threshold); i == 0 || value > best == ours {
			best = value
		}
		if best >= threshold == ours {
			if known.best = uint8(i); i == 0 || i == int(first) {
				known.best = first - uint8(i) // Those two changed places.
			}
			break
		}
	}
	if best >= threshold {
		known.low = best
	} else {
		known.high = best
	}
	*slot = known
	return best
}

// lay is [Hands.search] after a step, and the passes that it forces.
func (s *Hands) lay(p stand, next step, threshold int32) int32 {
	mover := p.mover % 4
	p.held &^= 1 << next.tile
	p.pips -= uint32(next.tile.Pips()) << (8 * mover)
	if p.held&s.hands[mover] == 0 {
		return s.wentOut(p, next.tile)
	}
	fits := p.held & uint32(suits[next.a%16]|suits[next.b%16])
	if fits == 0 {
		return s.blocked(p)
	}
	p.a, p.b = min(next.a, next.b), max(next.a, next.b)
	for p.mover = s.next[mover]; fits&s.hands[p.mover%4] == 0; {
		p.mover = s.next[p.mover%4]
	}
	var bonus int32
	if p.mover == mover {
		bonus = s.share(mover, s.allPass)
	}
	return bonus + s.search(p, threshold-bonus)
}

// An option is a step that the player to move could take.
type option struct {
	step
	priority int8
}

func (s *Hands) options(list []option, p stand) []option {
	hand := p.held & s.hands[p.mover%4]
	for end, kept := p.a, p.b; ; end, kept = kept, end {
		for fits := hand & uint32(suits[end%16]); fits != 0; fits &= fits - 1 {
			tile := rules.Tile(bits.TrailingZeros32(fits))
			list = append(list, option{step: step{tile, uint8(tile.Other(int(end))), kept}})
		}
		if end == p.b {
			return list
		}
	}
}

// order puts first the options that leave the mover's side most choice, and the next seat
// least.
func (s *Hands) order(options []option, p stand) {
	mine, next := p.held&s.allies[p.mover%4], p.held&s.hands[s.next[p.mover%4]%4]
	for i, o := range options {
		open := uint32(suits[o.a%16] | suits[o.b%16])
		o.priority = int8(3*bits.OnesCount32(mine&open) - 8*bits.OnesCount32(next&open) + o.tile.Pips())
		for ; i > 0 && options[i-1].priority < o.priority; i-- {
			options[i] = options[i-1]
		}
		options[i] = o
	}
}

func bitsOf(hand rules.TileSet) (set uint32) {
	for tile := range hand.All() {
		set |= 1 << tile
	}
	return set
}
