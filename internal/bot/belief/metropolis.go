package belief

import (
	"math"

	"dominoes/rules"
)

// A Metropolis deals hands that are refilled after every move, as on a tower. No pass
// says what they lack, but a tile that has had many chances to be laid is less likely
// to be held still. It keeps one deal, and changes it a swap at a time by the
// Metropolis algorithm, a form of Markov chain Monte Carlo.
type Metropolis struct {
	*Dealer
	turns    [rules.MaxSeats][]turn
	holdings []holding // one for each place in a deal, then one for each tile laid
}

// A turn is a choice that another player made.
type turn struct {
	draws  int                   // made by all seats before it
	weight [rules.MaxTiles]int32 // how likely each tile was to be chosen, had it been held
	total  int32                 // the weight of the hand as dealt; the chance of the choice made is inverse to it
}

// A holding is the run of its holder's turns for which a tile was in the hand.
type holding struct {
	tile     rules.Tile
	seat     rules.Seat // NoSeat in the boneyard
	from, to int
}

// Metropolis returns a sampler that starts from one of the dealer's deals.
func (d *Dealer) Metropolis() *Metropolis {
	s, deal, v := &Metropolis{Dealer: d}, d.Deal(nil), d.belief.view
	var r rules.Round
	d.FillDealt(&r, deal)
	boneyard := r.Boneyard()
	for _, step := range v.Steps() {
		if seat := step.Seat; seat != v.Seat() {
			s.turns[seat] = append(s.turns[seat], turn{draws: boneyard - r.Boneyard(), weight: tileWeights(&r.Table), total: 1})
		}
		r.Apply(step.Move)
	}

	for i, tile := range deal {
		if i < len(d.slots) {
			s.addHolding(d.slots[i], tile, len(s.turns[d.slots[i].seat]))
		} else {
			s.holdings = append(s.holdings, holding{tile: tile, seat: rules.NoSeat})
		}
	}
	var laid [rules.MaxSeats]int
	for _, slot := range d.belief.seen {
		if slot.seat != v.Seat() {
			laid[slot.seat]++
			s.addHolding(slot, slot.tile, laid[slot.seat])
		}
	}
	s.propose(40 * len(s.holdings)) // burn-in
	return s
}

// tileWeights says how likely any player is to lay each tile: more for having places
// to go, and less for blanks, which are worth keeping.
func tileWeights(t *rules.Table) (weight [rules.MaxTiles]int32) {
	for _, m := range t.LegalFor(t.Unplayed()) {
		if m.Lays() {
			weight[m.Tile()]++
		}
	}
	for tile, places := range weight {
		weight[tile] = int32(100 * math.Sqrt(float64(places)))
		if rules.Tile(tile).Low() == 0 {
			weight[tile] /= 3
		}
	}
	return weight
}

// addHolding records that a tile was in a slot from its draw up to a turn.
func (s *Metropolis) addHolding(slot slot, tile rules.Tile, to int) {
	turns, from := s.turns[slot.seat], 0
	for from < len(turns) && turns[from].draws <= slot.draw {
		from++
	}
	for i := from; i < to; i++ {
		turns[i].total += turns[i].weight[tile]
	}
	s.holdings = append(s.holdings, holding{tile, slot.seat, from, to})
}

// Deal returns the next deal, reusing the memory of an earlier one.
func (s *Metropolis) Deal(deal Deal) Deal {
	s.propose(2 * len(s.holdings))
	deal = deal[:0]
	for _, h := range s.holdings[:len(s.unseen)] {
		deal = append(deal, h.tile)
	}
	return deal
}

// propose offers so many swaps, of two tiles' places or of the turns at which they
// were drawn, and accepts each by its likelihood ratio.
func (s *Metropolis) propose(times int) {
	for range times {
		i, j := s.random.IntN(len(s.holdings)), s.random.IntN(len(s.holdings))
		a, b := &s.holdings[i], &s.holdings[j]
		switch {
		case a.seat != b.seat && max(i, j) < len(s.unseen):
			if s.random.Float64() < s.likelihoodRatio(*a, b.tile)*s.likelihoodRatio(*b, a.tile) {
				s.replace(*a, b.tile)
				s.replace(*b, a.tile)
				a.tile, b.tile = b.tile, a.tile
			}
		case a.seat == b.seat && a.from < b.from && (b.from < a.to || i < len(s.unseen)):
			if between := (holding{a.tile, a.seat, a.from, b.from}); s.random.Float64() < s.likelihoodRatio(between, b.tile) {
				s.replace(between, b.tile)
				a.from, b.from = b.from, a.from
			}
		}
	}
}

// likelihoodRatio returns how many times as likely the choices made during a holding
// would be with another tile in its place.
func (s *Metropolis) likelihoodRatio(during holding, tile rules.Tile) float64 {
	now, then := 1.0, 1.0
	for i := during.from; i < during.to; i++ {
		t := &s.turns[during.seat][i]
		now *= float64(t.total)
		then *= float64(t.total + t.weight[tile] - t.weight[during.tile])
	}
	return now / then
}

func (s *Metropolis) replace(during holding, tile rules.Tile) {
	for i := during.from; i < during.to; i++ {
		t := &s.turns[during.seat][i]
		t.total += t.weight[tile] - t.weight[during.tile]
	}
}
