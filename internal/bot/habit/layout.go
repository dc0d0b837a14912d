package habit

import (
	"math/bits"

	"dominoes/rules"
)

// The features of a move on a line or a tree. Each comment lists the counts that
// the feature is looked up by, all taken after the move. "Own" is the player's tiles
// that show the number in question, and "unseen" those that others may hold. "Held"
// is the size of the player's hand, and "shortest" that of the shortest opposing one.
var (
	layoutFeatures featureSet

	// The move itself.
	layoutGain   = layoutFeatures.add("gain", 4, 1, 1).startingAt(Unit)      // for each point scored, or each five of a count: held
	layoutCost   = layoutFeatures.add("cost", 6, 6, 2).startingAt(Unit / 10) // for each pip shed: held, shortest, whether tiles can be drawn
	layoutOpens  = layoutFeatures.add("opens", 2, 5, 9)                      // the number opened: whether by a double, own, unseen
	layoutCovers = layoutFeatures.add("covers", 2, 5, 9)                     // the number covered: whether it is still open, own, unseen

	// The open ends that it leaves.
	layoutEnd  = layoutFeatures.add("end", 2, 4, 7)   // for each open number: whether its double is held, own, unseen
	layoutFits = layoutFeatures.add("fits", 4, 4, 11) // held, own tiles that fit, unseen tiles that fit

	// For each of the next three seats, by how soon it plays.
	layoutReplies = layoutFeatures.add("replies", 3, 5, 11) // its tiles, the unseen tiles that it could play
	layoutLacked  = layoutFeatures.add("lacked", 3, 2, 2)   // whether it lacks the number opened, and the one covered
	layoutOpened  = layoutFeatures.add("opened", 3, 2, 2)   // whether it has itself opened those two numbers

	// The hand that is left, and the end of the round.
	layoutSuits    = layoutFeatures.add("suits", 7, 10, 1)   // held, the different numbers held
	layoutDouble   = layoutFeatures.add("double", 6, 6, 1)   // if a double is laid: held, shortest
	layoutBlock    = layoutFeatures.add("block", 3, 3, 9)    // if a block is near: unseen tiles that fit, own that fit, the lead in pips
	layoutFoot     = layoutFeatures.add("foot", 3, 4, 8)     // if a foot is open: toes needed, own, unseen
	layoutBlank    = layoutFeatures.add("blank", 2, 2, 3)    // if 0-0 is costly and unplayed: whether held, whether a blank is open, shortest
	layoutHeaviest = layoutFeatures.add("heaviest", 4, 1, 1) // for each pip of the heaviest own tile that fits: shortest

	// Where the open ends are counted for points.
	layoutTheyScore = layoutFeatures.add("they-score", 6, 6, 5) // twelfths of the unseen tiles that would score, the count, the next seat's tiles
	layoutWeScore   = layoutFeatures.add("we-score", 3, 6, 1)   // own tiles that would score, the count
)

// joinedNumber returns the number at which a move joins a layout.
func joinedNumber(m rules.Move) int {
	if m.Kind() == rules.KindLead {
		return m.Tile().Low()
	}
	return bits.TrailingZeros16(uint16(m.Tile().Numbers() & m.Onto().Numbers()))
}

// A layoutMove is what the player who makes a move on a layout can see of it.
type layoutMove struct {
	hand, unseen    rules.TileSet    // after the move
	covered, opened int              // the numbers on the tile's inner and outer halves
	wanted          rules.Numbers    // that the next player can play on
	shortest        int              // tiles held by the opponent nearest to going out
	replies         rules.TileSet    // the unseen tiles that would fit
	others          int              // how many of the next seats are looked at
	mayHold         [3]rules.TileSet // the unseen tiles that each of them could have
}

func (p *Player) scoreLayout(r *rules.Round, moves []rules.Move) {
	seat, o, counted := r.Turn(), r.Options(), r.Options().Has(rules.TraitCount)
	s := layoutMove{unseen: r.Unplayed().Minus(r.Hand(seat)), shortest: shortestOpposingHand(&r.Table)}
	held, suits, perFive := r.Held(seat)-1, suitsOf(r.Hand(seat)), max(o.PointsPerFive(), 1)
	s.others = min(o.Players()-1, len(s.mayHold))
	for i := range s.others {
		s.mayHold[i] = s.unseen.Minus(s.unseen.Showing(p.lacks[seatAfter(&r.Table, i+1)]))
	}
	for _, m := range moves {
		tile := m.Tile()
		p.after = *r
		if p.after.Apply(m); p.after.Over() {
			// The end of the round shows hidden tiles, so look no further.
			p.addTimes(layoutGain.at(0, 0, 0), r.Gain(m)/perFive)
			p.endMove()
			continue
		}
		s.hand, s.wanted, s.covered = p.after.Hand(seat), p.after.Wanted(), joinedNumber(m)
		s.opened = tile.Other(s.covered)

		p.addTimes(layoutGain.at(held, 0, 0), (p.after.Points(seat)-r.Points(seat))/perFive)
		p.addTimes(layoutCost.at(held-1, s.shortest-1, r.Drawable()), o.Cost(tile))
		p.add(layoutSuits.at(held-1, suits.without(tile)-1, 0))
		if tile.IsDouble() {
			p.add(layoutDouble.at(held-1, s.shortest-1, 0))
		}
		p.addEnds(&r.Table, &s)
		p.addNextSeats(&r.Table, &s)
		if counted {
			p.addCount(&s)
		}
		p.endMove()
	}
}

// addEnds adds the features of the open ends.
func (p *Player) addEnds(t *rules.Table, s *layoutMove) {
	own, unseen := s.hand.Suit(s.opened).Len(), s.unseen.Suit(s.opened).Len()
	p.add(layoutOpens.at(oneIf(s.opened == s.covered), own, unseen))
	if foot, ok := p.after.Layout().Foot(); ok {
		toes := foot.Double.High()
		p.add(layoutFoot.at(foot.Needs-1, s.hand.Suit(toes).Len(), s.unseen.Suit(toes).Len()))
	}
	p.add(layoutCovers.at(oneIf(s.wanted.Has(s.covered)), s.hand.Suit(s.covered).Len(), s.unseen.Suit(s.covered).Len()))
	var fits rules.TileSet
	s.replies = rules.TileSet{}
	for n := range s.wanted.All() {
		own, unseen := s.hand.Suit(n), s.unseen.Suit(n)
		p.add(layoutEnd.at(oneIf(own.Has(rules.NewTile(n, n))), own.Len(), unseen.Len()))
		fits, s.replies = fits.Union(own), s.replies.Union(unseen)
	}

	replies := s.replies.Len()
	p.add(layoutFits.at(s.hand.Len()-1, fits.Len(), replies))
	heaviest := 0
	for tile := range fits.All() {
		heaviest = max(heaviest, tile.Pips())
	}
	p.addTimes(layoutHeaviest.at(s.shortest-1, 0, 0), heaviest)
	if t.Options().Cost(doubleBlank) > 0 && !p.after.Played().Has(doubleBlank) {
		p.add(layoutBlank.at(oneIf(s.hand.Has(doubleBlank)), oneIf(s.wanted.Has(0) || s.opened == 0), s.shortest/2))
	}
	if replies < layoutBlock.axes[0] {
		// A block is near, and the lighter hand will win it.
		lead := s.unseen.Pips()*s.shortest/max(s.unseen.Len(), 1) - s.hand.Pips()
		p.add(layoutBlock.at(replies, fits.Len(), max(lead+18, 0)/4))
	}
}

// addNextSeats adds the features of what the move does to the next few players.
func (p *Player) addNextSeats(t *rules.Table, s *layoutMove) {
	for i := range s.others {
		seat := seatAfter(t, i+1)
		lacks, opened := p.lacks[seat], p.opened[seat]
		p.add(layoutReplies.at(i, t.Held(seat)-1, s.replies.Intersect(s.mayHold[i]).Len()))
		p.add(layoutLacked.at(i, oneIf(lacks.Has(s.opened)), oneIf(lacks.Has(s.covered))))
		p.add(layoutOpened.at(i, oneIf(opened.Has(s.opened)), oneIf(opened.Has(s.covered))))
	}
}

// addCount adds the features of who could make the count a multiple of five next.
func (p *Player) addCount(s *layoutMove) {
	adds := func(e rules.End) int { return oneIf(e.Counts) * (1 + oneIf(e.Tile.IsDouble())) * e.Number }
	count := 0
	for e := range p.after.Layout().Ends() {
		count += adds(e)
	}
	var scoring rules.TileSet
	for e := range p.after.Layout().Ends() {
		scoring = scoring.Union(scoringTiles[e.Number][(count-adds(e))%5])
	}
	twelfths := 12 * s.unseen.Intersect(scoring).Len() / max(s.unseen.Len(), 1)
	p.add(layoutTheyScore.at(twelfths, count/5, p.after.Held(p.after.Turn())-1))
	p.add(layoutWeScore.at(s.hand.Intersect(scoring).Len(), count/5, 0))
}

// scoringTiles[n][r] is the tiles that, laid on the number n, make the count a
// multiple of five when the other ends add up to r, modulo five.
var scoringTiles = func() (table [rules.MaxNumber + 1][5]rules.TileSet) {
	for number := range table {
		for other := range table {
			rest := (5 - other*(1+oneIf(other == number))%5) % 5
			table[number][rest] = table[number][rest].With(rules.NewTile(number, other))
		}
	}
	return table
}()
