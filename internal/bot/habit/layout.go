package habit

import (
	"math/bits"

	"dominoes/rules"
)

// The features of a move on a line or a tree. "Own" counts the tiles of a number
// that stay in the hand, and "unseen" those that others may hold.
var (
	layoutSheet sheet

	layoutGain    = layoutSheet.feature("gain", 4, 1, 1).plainly(Unit)      // per point; by tiles held
	layoutCost    = layoutSheet.feature("cost", 6, 6, 2).plainly(Unit / 10) // per pip; by tiles held, the rival's, a boneyard
	layoutOpens   = layoutSheet.feature("opens", 2, 5, 9)                   // by a double, own, unseen
	layoutCovers  = layoutSheet.feature("covers", 2, 5, 9)                  // by still open, own, unseen
	layoutEnd     = layoutSheet.feature("end", 2, 4, 7)                     // each number open; by its double held, own, unseen
	layoutFits    = layoutSheet.feature("fits", 4, 4, 11)                   // by tiles held, own that fit, unseen that fit
	layoutReplies = layoutSheet.feature("replies", 3, 5, 11)                // for the next seats; by their tiles, unseen they could play
	layoutLacked  = layoutSheet.feature("lacked", 3, 2, 2)                  // for the next seats; by the number opened, covered
	layoutLiked   = layoutSheet.feature("liked", 3, 2, 2)                   // likewise, for numbers that they opened
	layoutVariety = layoutSheet.feature("variety", 7, 10, 1)                // by tiles held, numbers among them
	layoutDouble  = layoutSheet.feature("double", 6, 6, 1)                  // by tiles held, the rival's
	layoutLock    = layoutSheet.feature("lock", 3, 3, 9)                    // by unseen that fit, own that fit, the lead in pips
	layoutFoot    = layoutSheet.feature("foot", 3, 4, 8)                    // by toes needed, own, unseen
	layoutBlank   = layoutSheet.feature("blank", 2, 2, 3)                   // by 0-0 held, playable, the rival's tiles
	layoutShed    = layoutSheet.feature("shed", 4, 1, 1)                    // per pip of the heaviest tile that fits next; by the rival's tiles
	layoutGifts   = layoutSheet.feature("gifts", 6, 6, 5)                   // by twelfths of the unseen that score, the count, the next hand
	layoutChances = layoutSheet.feature("chances", 3, 6, 1)                 // by own that score, the count
)

// joint returns the number at which a move joins a layout.
func joint(m rules.Move) int {
	if m.Kind() == rules.KindLead {
		return m.Tile().Low()
	}
	return bits.TrailingZeros16(uint16(m.Tile().Numbers() & m.Onto().Numbers()))
}

// A prospect is a move on a layout, as the player who makes it sees it.
type prospect struct {
	hand, unseen    rules.TileSet // after the move
	covered, opened int
	wanted          rules.Numbers    // of the next player
	rival           int              // tiles held by the opponent nearest to going out
	replies         rules.TileSet    // the unseen tiles that would fit
	others          int              // the next seats that are looked at
	mayHold         [3]rules.TileSet // the unseen tiles that each of them could have
}

func (p *Player) weighLayout(r *rules.Round, moves []rules.Move) {
	seat, o := r.Turn(), r.Options()
	s := prospect{unseen: r.Unplayed().Minus(r.Hand(seat)), rival: nearestOut(&r.Table)}
	held, variety := r.Held(seat)-1, varietyOf(r.Hand(seat))
	s.others = min(o.Players()-1, len(s.mayHold))
	for i := range s.others {
		s.mayHold[i] = s.unseen.Minus(s.unseen.Showing(p.lacks[seatAfter(&r.Table, i+1)]))
	}
	for _, m := range moves {
		tile := m.Tile()
		p.after = *r
		if p.after.Apply(m); p.after.Over() {
			// The end of the round shows hidden tiles, so look no further.
			p.addTimes(layoutGain.at(0, 0, 0), r.Gain(m))
			p.next()
			continue
		}
		s.hand, s.wanted, s.covered = p.after.Hand(seat), p.after.Wanted(), joint(m)
		s.opened = tile.Other(s.covered)

		p.addTimes(layoutGain.at(held, 0, 0), p.after.Points(seat)-r.Points(seat))
		p.addTimes(layoutCost.at(held-1, s.rival-1, r.Drawable()), o.Cost(tile))
		p.add(layoutVariety.at(held-1, variety.without(tile)-1, 0))
		if tile.IsDouble() {
			p.add(layoutDouble.at(held-1, s.rival-1, 0))
		}
		p.weighEnds(&r.Table, &s)
		p.weighOthers(&r.Table, &s)
		if p.counted {
			p.weighCount(&s)
		}
		p.next()
	}
}

// weighEnds describes the open ends, against the hand and the unseen tiles.
func (p *Player) weighEnds(t *rules.Table, s *prospect) {
	own, unseen := s.hand.Suit(s.opened).Len(), s.unseen.Suit(s.opened).Len()
	p.add(layoutOpens.at(bit(s.opened == s.covered), own, unseen))
	if foot, ok := p.after.Layout().Foot(); ok {
		toes := foot.Double.High()
		p.add(layoutFoot.at(foot.Needs-1, s.hand.Suit(toes).Len(), s.unseen.Suit(toes).Len()))
	}
	p.add(layoutCovers.at(bit(s.wanted.Has(s.covered)), s.hand.Suit(s.covered).Len(), s.unseen.Suit(s.covered).Len()))
	var fits rules.TileSet
	s.replies = rules.TileSet{}
	for n := range s.wanted.All() {
		own, unseen := s.hand.Suit(n), s.unseen.Suit(n)
		p.add(layoutEnd.at(bit(own.Has(rules.NewTile(n, n))), own.Len(), unseen.Len()))
		fits, s.replies = fits.Union(own), s.replies.Union(unseen)
	}

	replies := s.replies.Len()
	p.add(layoutFits.at(s.hand.Len()-1, fits.Len(), replies))
	heaviest := 0
	for tile := range fits.All() {
		heaviest = max(heaviest, tile.Pips())
	}
	p.addTimes(layoutShed.at(s.rival-1, 0, 0), heaviest)
	if t.Options().Cost(doubleBlank) > 0 && !p.after.Played().Has(doubleBlank) {
		p.add(layoutBlank.at(bit(s.hand.Has(doubleBlank)), bit(s.wanted.Has(0) || s.opened == 0), s.rival/2))
	}
	if replies < layoutLock.axes[0] {
		// A block is near, and the lighter hand will win it.
		lead := s.unseen.Pips()*s.rival/max(s.unseen.Len(), 1) - s.hand.Pips()
		p.add(layoutLock.at(replies, fits.Len(), max(lead+18, 0)/4))
	}
}

// weighOthers describes what the move does to the next few players.
func (p *Player) weighOthers(t *rules.Table, s *prospect) {
	for i := range s.others {
		seat := seatAfter(t, i+1)
		lacks, liked := p.lacks[seat], p.opened[seat]
		p.add(layoutReplies.at(i, t.Held(seat)-1, s.replies.Intersect(s.mayHold[i]).Len()))
		p.add(layoutLacked.at(i, bit(lacks.Has(s.opened)), bit(lacks.Has(s.covered))))
		p.add(layoutLiked.at(i, bit(liked.Has(s.opened)), bit(liked.Has(s.covered))))
	}
}

// weighCount describes who could make the count a multiple of five next.
func (p *Player) weighCount(s *prospect) {
	share := func(e rules.End) int { return bit(e.Counts) * (1 + bit(e.Tile.IsDouble())) * e.Number }
	count := 0
	for e := range p.after.Layout().Ends() {
		count += share(e)
	}
	var scoring rules.TileSet
	for e := range p.after.Layout().Ends() {
		scoring = scoring.Union(fivers[e.Number][(count-share(e))%5])
	}
	gifts := 12 * s.unseen.Intersect(scoring).Len() / max(s.unseen.Len(), 1)
	p.add(layoutGifts.at(gifts, count/5, p.after.Held(p.after.Turn())-1))
	p.add(layoutChances.at(s.hand.Intersect(scoring).Len(), count/5, 0))
}

// fivers holds the tiles that, laid on a number, round the rest of the count up
// to a multiple of five.
var fivers = func() (table [rules.MaxNumber + 1][5]rules.TileSet) {
	for number := range table {
		for other := range table {
			rest := (5 - other*(1+bit(other == number))%5) % 5
			table[number][rest] = table[number][rest].With(rules.NewTile(number, other))
		}
	}
	return table
}()
