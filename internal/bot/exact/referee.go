package exact

import (
	"math"
	"math/bits"
	"strconv"

	"dominoes/rules"
)

// A referee scores the ends of a round for [Hands]. Its values are one seat's margin times
// the number of opposing sides, which makes them whole.
type referee struct {
	payout
	seat      rules.Seat
	players   uint8
	opponents int32 // sides

	// By seat:
	hands  [4]uint32 // as the search began
	allies [4]uint32 // that hand and the partner's
	sides  [4]uint32 // a mask of their bytes in a stand's pips
	ours   [4]bool
	next   [4]uint8

	allPass, prize           int32
	byHand, byCloser, byTile bool // how a block is judged

	love   bool
	atZero uint32 // with love, the sides whose total is 0
	wiped  int32  // the value of every total's return to 0
}

func refereeOf(r *rules.Round, seat rules.Seat) referee {
	o := r.Options()
	allPass, _ := strconv.ParseInt(o.Value(rules.OptionAllPass), 10, 32) // The engine wrote it.
	f := referee{
		payout: payoutOf(o), seat: seat, players: uint8(o.Players()), opponents: int32(o.Players() - 1),
		allPass: int32(allPass), love: o.Value(rules.OptionLove) == "yes",
		byHand: o.Value(rules.OptionLock) == "hand", byCloser: o.Value(rules.OptionLock) == "closer", byTile: o.Value(rules.OptionTie) == "tile",
	}
	if o.Teams() {
		f.opponents = 1
	}
	if o.Value(rules.OptionPrizes) == "yes" {
		f.prize = int32(max(125-25*r.Round(), 0))
	}
	for one := range o.Seats() {
		f.hands[one], f.ours[one], f.next[one] = bitsOf(r.Hand(one)), o.Allied(seat, one), uint8(one+1)%f.players
		for other := range o.Seats() {
			if o.Allied(one, other) {
				f.allies[one] |= bitsOf(r.Hand(other))
				f.sides[one] |= 0xff << (8 * other)
			}
		}
		if r.Total(one) == 0 {
			f.atZero |= f.sides[one]
		}
	}
	if f.love {
		f.wiped = -f.lead(r.Total)
	}
	return f
}

// lead returns the value of some points for each seat.
func (f *referee) lead(points func(rules.Seat) int) (value int32) {
	for side := range rules.Seat(f.opponents + 1) {
		value += int32(points(f.seat) - points(side))
	}
	return value
}

// share returns the value of points that a seat scores.
func (f *referee) share(seat uint8, points int32) int32 {
	if f.ours[seat%4] {
		return points * f.opponents
	}
	return -points
}

// sum adds up the bytes of a stand's pips. The whole set has 168.
func sum(pips uint32) int16 { return int16(pips * 0x01010101 >> 24) }

// limits returns the least and the most that can be gained from a stand on.
func (f *referee) limits(p stand) (low, high int32) {
	ours, theirs := sum(p.pips&f.sides[f.seat%4]), sum(p.pips&^f.sides[f.seat%4])
	fixed := int32(f.mostFixed) + f.prize + f.allPass*int32(bits.OnesCount32(p.held))
	lost := f.perLoserPip*ours + f.mostPerOwnPip*theirs
	if f.opponents > 1 {
		lost = f.perLoserPip * (ours + theirs) // One opponent scores the others' pips too.
	}
	won := f.perLoserPip*theirs + f.mostPerOwnPip*ours
	return min(-int32(lost)-fixed, f.wiped), max((int32(won)+fixed)*f.opponents, f.wiped)
}

// won returns the value of a round that a seat has won, with a bonus.
func (f *referee) won(p stand, winner uint8, bonus int16) int32 {
	side := f.sides[winner%4]
	points := int32(max(f.win(sum(p.pips&side), sum(p.pips&^side)), 0)+bonus) + f.prize
	if f.love && (f.atZero == 0 || f.atZero == side && points > 0) {
		return f.wiped
	}
	return f.share(winner, points)
}

// wentOut returns the value of the mover's last tile. The ends are as it found them.
func (f *referee) wentOut(p stand, tile rules.Tile) int32 {
	return f.won(p, p.mover, f.bonus(tile, p.a, p.b))
}

// blocked returns the value of a round that the mover has just closed.
func (f *referee) blocked(p stand) int32 {
	if f.byCloser {
		if next := f.next[p.mover%4]; uint8(p.pips>>(8*next)) < uint8(p.pips>>(8*p.mover)) {
			return f.won(p, next, 0)
		}
		return f.won(p, p.mover, 0)
	}
	winner, least, tied := uint8(0), math.MaxInt, false
	for seat := range f.players {
		load := int(sum(p.pips & f.sides[seat]))
		if f.byHand {
			load = int(uint8(p.pips >> (8 * seat)))
		}
		if f.byTile {
			load = load<<8 | lightest(p.held&f.hands[seat])
		}
		if load < least {
			winner, least, tied = seat, load, false
		} else if load == least && f.sides[seat] != f.sides[winner] {
			tied = true
		}
	}
	switch {
	case !tied:
		return f.won(p, winner, 0)
	case f.atZero == 0:
		return f.wiped
	default:
		return 0
	}
}

// lightest returns the weight of a hand's lightest tile: its pips, and then its higher end.
func lightest(hand uint32) int {
	least := math.MaxUint8
	for ; hand != 0; hand &= hand - 1 {
		tile := rules.Tile(bits.TrailingZeros32(hand))
		least = min(least, tile.Pips()<<3|tile.High())
	}
	return least
}
