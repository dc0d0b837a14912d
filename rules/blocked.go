package rules

import "math/bits"

// A Verdict says how the winner of a blocked round was found.
type Verdict uint8

// The ways to win a blocked round.
const (
	NoVerdict       Verdict = iota // the round was not blocked, or nobody won it
	LightestSide                   // the side with the fewest pips
	LightestHand                   // the one hand with the fewest pips, for its side
	CloserLighter                  // laid the last tile, and holds no more than the next seat
	CloserBeaten                   // holds less than the seat before, which laid the last tile
	TieLightestTile                // tied, and holds the lightest tile
	TieFromStarter                 // tied, and comes first in play from the starter
)

// A lock says whose pips are compared when a round is blocked.
type lock uint8

const (
	lockSide lock = iota
	lockHand
	lockCloser
)

// A tie says who wins a blocked round in which opponents are level.
type tie uint8

const (
	tieNobody tie = iota
	tieTile
	tieStarter
)

// The options of the games in which a blocked round has a winner.
var (
	lockOption = choice(OptionLock, func(h *house) *lock { return &h.lock },
		[]string{"side", "hand", "closer"}, lockSide, lockHand, lockCloser).settles(QuestionBlock)
	tieOption = choice(OptionTie, func(h *house) *tie { return &h.tie },
		[]string{"nobody", "tile", "starter"}, tieNobody, tieTile, tieStarter).settles(QuestionBlock).
		when(func(o *Options) bool { return o.lock != lockCloser })
)

// A seatSet has a bit for each seat.
type seatSet uint16

// With teams, these are the two sides.
const firstTeam, secondTeam seatSet = 0b0101, 0b1010

func (s seatSet) has(seat Seat) bool { return s>>seat&1 != 0 }

func (s seatSet) first() Seat { return Seat(bits.TrailingZeros16(uint16(s))) }

// only returns the set's one seat, or NoSeat if it has more.
func (s seatSet) only() Seat {
	if s&(s-1) != 0 {
		return NoSeat
	}
	return s.first()
}

// lowest returns the seats that have the smallest count.
func lowest(counts []int) seatSet {
	seats, least := seatSet(0), counts[0]
	for seat, count := range counts {
		if count < least {
			seats, least = 0, count
		}
		if count == least {
			seats |= 1 << seat
		}
	}
	return seats
}

// judgeBlock returns the winner of a blocked round, or NoSeat.
func (a *account) judgeBlock() (Seat, Verdict) {
	if a.opts.lock == lockCloser {
		if next := a.after(a.closer); a.left[next] < a.left[a.closer] {
			return next, CloserBeaten
		}
		return a.closer, CloserLighter
	}
	switch seats, tied := a.lightest(); {
	case tied:
		return a.breakTie(seats)
	case a.opts.lock == lockHand:
		return seats.first(), LightestHand
	case a.opts.teams && a.left[seats.first()+2] < a.left[seats.first()]:
		return seats.first() + 2, LightestSide
	default:
		return seats.first(), LightestSide
	}
}

// lightest returns the seats with the fewest pips, by hand or by side, and
// reports whether there are opponents among them.
func (a *account) lightest() (seats seatSet, tied bool) {
	if !a.opts.teams {
		seats = lowest(a.left[:a.opts.players])
		return seats, seats.only() == NoSeat
	}
	counts := [4]int(a.left[:4])
	if a.opts.lock == lockSide {
		first, second := counts[0]+counts[2], counts[1]+counts[3]
		counts = [4]int{first, second, first, second}
	}
	seats = lowest(counts[:])
	return seats, seats&firstTeam != 0 && seats&secondTeam != 0
}

// breakTie picks one of the tied seats, if the table has a rule for that.
func (a *account) breakTie(tied seatSet) (Seat, Verdict) {
	switch a.opts.tie {
	case tieTile:
		holder, least := NoSeat, 0
		for seat := range a.opts.Seats() {
			for tile := range a.hands[seat].All() {
				if tied.has(seat) && (holder == NoSeat || tile.weight() < least) {
					holder, least = seat, tile.weight()
				}
			}
		}
		return holder, TieLightestTile
	case tieStarter:
		seat := a.starter
		for !tied.has(seat) {
			seat = a.after(seat)
		}
		return seat, TieFromStarter
	default:
		return NoSeat, NoVerdict
	}
}
