package habit

import (
	"math/bits"

	"dominoes/rules"
)

// Features is how many a [Network] reads of a move on a line. The first [settingFeatures]
// are the same for every move of a turn.
const Features = settingFeatures + moveFeatures + 3*numberFeatures

const settingFeatures, moveFeatures, numberFeatures = 6, 13, 4

// sixes are some tiles of the double-six set, with a bit for each. A network is asked
// millions of times in a decision, and these are quicker than a [rules.TileSet].
type sixes uint32

const allSixes sixes = 1<<28 - 1

// showing holds the tiles that show any of some numbers, and pipPlanes those whose pips
// have each binary digit.
var showing, pipPlanes = func() (showing [1 << 7]sixes, planes [4]sixes) {
	for tile := range rules.Tile(allSixes.count()) {
		for numbers := range showing {
			showing[numbers] |= sixes(oneIf(tile.Numbers()&rules.Numbers(numbers) != 0)) << tile
		}
		for digit := range planes {
			planes[digit] |= sixes(tile.Pips()>>digit&1) << tile
		}
	}
	return showing, planes
}()

func (s sixes) count() int                 { return bits.OnesCount32(uint32(s)) }
func (s sixes) with(n rules.Numbers) sixes { return s & showing[n%(1<<7)] }
func (s sixes) suit(number int) sixes      { return s & showing[1<<(number%8)%(1<<7)] }

func (s sixes) pips() int {
	return (s & pipPlanes[0]).count() + 2*(s&pipPlanes[1]).count() + 4*(s&pipPlanes[2]).count() + 8*(s&pipPlanes[3]).count()
}

// lineClues are what the moves so far have shown, on a line that four hands share.
type lineClues struct {
	laid      sixes
	lacking   [4]sixes // by seat, shown by passes
	standings [4][8]standing
}

// A standing is what a seat has done about one number. It counts, in two bits each, the
// times that the seat has opened it, covered it, and played elsewhere while it was open.
type standing uint8

const (
	timesOpened, timesCovered, timesLeft standing = 1, 1 << 2, 1 << 4
	lacked                               standing = 1 << 6 // after a pass, nothing else matters
)

func (s *standing) count(times standing) {
	if *s != lacked && *s&(2*times) == 0 {
		*s += times
	}
}

// observe takes in a move that is about to be made on a table.
func (c *lineClues) observe(t *rules.Table, m rules.Move) {
	seat, wanted := t.Turn()%4, t.Wanted()
	standings := &c.standings[seat]
	if !m.Lays() {
		c.lacking[seat] |= allSixes.with(wanted)
		for number := range wanted.All() {
			standings[number%8] = lacked
		}
		return
	}
	c.laid |= 1 << m.Tile()
	covered, opened, kept := lineNumbers(m, wanted)
	standings[opened%8].count(timesOpened)
	switch {
	case wanted == 0 && kept != opened:
		standings[kept%8].count(timesOpened)
	case kept != covered:
		standings[kept%8].count(timesLeft)
	}
	if covered != opened {
		standings[covered%8].count(timesCovered)
	}
}

// lineNumbers returns the number that a move covers, the one that it opens, and the one at
// the line's other end. A lead opens its higher number, and covers nothing.
func lineNumbers(m rules.Move, wanted rules.Numbers) (covered, opened, kept int) {
	if wanted == 0 {
		return m.Tile().High(), m.Tile().High(), m.Tile().Low()
	}
	covered = joinedNumber(m)
	return covered, m.Tile().Other(covered), bits.TrailingZeros16(uint16(wanted)) + bits.Len16(uint16(wanted)) - 1 - covered
}

// A lineTurn is what the player to move can see.
type lineTurn struct {
	hand, unseen        sixes
	once, twice, thrice rules.Numbers // that the hand shows at least so often
	doubles             rules.Numbers // held
	held, pips          int
	shortest            int // tiles held by the opponent nearest to going out
	lead                int // the pips that the best opposing side is likely to hold, less a partner's
	next                [3]neighbour
}

// A neighbour is one of the next three seats.
type neighbour struct {
	mayHold, mustHold sixes
	held              int
	share             int // of mayHold that it does hold, in 1024ths
	standings         [8]standing
}

// look reads a turn, and fills in the features of its setting.
func (s *lineTurn) look(r *rules.Round, c *lineClues, in *Inputs) {
	for tile := range r.Hand(r.Turn()).All() {
		numbers := tile.Numbers()
		s.once, s.twice, s.thrice = s.once|numbers, s.twice|s.once&numbers, s.thrice|s.twice&numbers
		s.hand, s.doubles = s.hand|1<<tile, s.doubles|numbers*rules.Numbers(oneIf(tile.IsDouble()))
	}
	s.unseen, s.held, s.pips, s.shortest = allSixes&^c.laid&^s.hand, s.hand.count(), s.hand.pips(), rules.MaxTiles
	var loads [3]int // the pips that each is likely to hold
	for i := range s.next {
		seat, n := seatAfter(&r.Table, i+1), &s.next[i]
		n.mayHold, n.held, n.standings = s.unseen&^c.lacking[seat%4], r.Held(seat), c.standings[seat%4]
		n.share = int(uint32(n.held<<10) / uint32(max(n.mayHold.count(), 1)))
		loads[i] = n.mayHold.pips() * n.share >> 10
		if !r.Options().Allied(seat, r.Turn()) {
			s.shortest = min(s.shortest, n.held)
		}
		in[2*i] = at(n.held-1, 7, max(n.held-s.held+2, 0), 5, n.share>>8, 5)
		in[2*i+1] = uint8(min(loads[i]/2, 23))
	}
	if s.lead = min(loads[0], loads[1], loads[2]); r.Options().Teams() {
		s.lead = loads[0] + loads[2] - loads[1]
	}
	left, across, right := &s.next[0], &s.next[1], &s.next[2]
	left.mustHold = left.mayHold &^ (across.mayHold | right.mayHold)
	across.mustHold = across.mayHold &^ (left.mayHold | right.mayHold)
	right.mustHold = right.mayHold &^ (left.mayHold | across.mayHold)
}

// at returns the case for three counts, each followed by the length of its axis. A count
// past the end of its axis takes the last place.
func at(a, aLength, b, bLength, c, cLength int) uint8 {
	return uint8((min(a, aLength-1)*bLength+min(b, bLength-1))*cLength + min(c, cLength-1))
}

func (p *Player) scoreLine(r *rules.Round, moves []rules.Move) {
	var (
		turn    lineTurn
		in      Inputs
		setting = restingLayer
		wanted  = r.Wanted()
	)
	turn.look(r, &p.line, &in)
	feed(&setting, p.network.weights[:], in[:settingFeatures])
	p.inputs = p.inputs[:0]
	for _, m := range moves {
		turn.describe(m, wanted, &in)
		sums := setting
		feed(&sums, p.network.weights[settingFeatures:], in[settingFeatures:])
		p.preferences, p.inputs = append(p.preferences, sums.preference()), append(p.inputs, in)
	}
}

// describe fills in the features of a move. Counts are taken after it.
func (s *lineTurn) describe(m rules.Move, wanted rules.Numbers, in *Inputs) {
	var (
		tile                  = m.Tile()
		covered, opened, kept = lineNumbers(m, wanted)
		hand, pips, stage     = s.hand &^ (1 << (tile % 32)), s.pips - tile.Pips(), max(s.held-2, 0)
		once, twice           = s.once&^tile.Numbers() | s.twice, s.twice&^tile.Numbers() | s.thrice
		double                = oneIf(tile.IsDouble())
		doubles               = s.doubles &^ (tile.Numbers() * rules.Numbers(double))
		open                  = allSixes.suit(opened) | allSixes.suit(kept)
		fits, replies         = (hand & open).count(), (s.unseen & open).count()
		link                  = allSixes.suit(opened) & allSixes.suit(kept)
	)
	// place says where one tile is: on the table, unseen or in the hand.
	place := func(one sixes) int { return oneIf(s.unseen&one != 0) + 2*oneIf(hand&one != 0) }
	// onward says how many of a number's tiles lead to another that the hand shows.
	onward := func(number int) uint8 {
		others := ^(rules.Numbers(1) << (number % 8))
		return at(number, 7, hand.suit(number).with(twice&others).count(), 3, s.unseen.suit(number).with(once&others).count(), 5)
	}
	// answers says how many quarters of a fitting tile a seat is likely to hold, and how
	// many such tiles it must.
	answers := func(n *neighbour) uint8 {
		return at(((n.mayHold&open).count()*n.share+255)>>8, 12, (n.mustHold & open).count(), 3, max(n.held-1, 0), 4)
	}
	move := (*[moveFeatures]uint8)(in[settingFeatures:])
	// The tile, against the hand's size and the shortest opposing one.
	move[0] = at(double, 2, tile.Pips(), 13, stage, 6)
	move[1] = at(double, 2, tile.Pips(), 13, s.shortest-1, 5)
	// How near a block is, and who would win it.
	move[2] = at(pips/2, 20, replies, 4, fits, 2)
	move[3] = at(max(s.lead-pips+24, 0)/3, 16, replies, 5, fits, 3)
	move[4] = at(stage, 4, fits, 4, replies, 13)
	// The hand that is left: its numbers, and its doubles with company and without.
	move[5] = at(stage, 6, once.Len(), 8, twice.Len(), 5)
	move[6] = at(stage, 4, (doubles & twice).Len(), 3, (doubles &^ twice).Len(), 3)
	// What the others may have to play, and where that would lead.
	move[7], move[8], move[9] = answers(&s.next[0]), answers(&s.next[1]), answers(&s.next[2])
	move[10], move[11] = onward(opened), onward(kept)
	move[12] = at(max(place(link), 3*oneIf(opened == kept)), 4, s.next[0].mayHold.suit(opened).count(), 6, s.next[0].mayHold.suit(kept).count(), 6)

	// For the numbers opened, covered and kept: their tiles, and each neighbour's standing.
	// A number that has two of those parts is marked.
	repeats := [...]int{oneIf(opened == kept), double + 2*oneIf(covered == kept && double == 0), oneIf(opened == kept)}
	for part, number := range [...]int{opened, covered, kept} {
		again, own, unseen := repeats[part], hand.suit(number), s.unseen.suit(number)
		itsDouble := sixes(1) << (number * (number + 3) / 2 % 32)
		about := (*[numberFeatures]uint8)(in[settingFeatures+moveFeatures+part*numberFeatures:])
		about[0] = at(3*again+place(itsDouble), 9, own.count(), 4, unseen.count(), 7)
		for i := range s.next {
			about[1+i] = uint8(s.next[i].standings[number%8]) + uint8(oneIf(again == 1))<<7
		}
	}
}
