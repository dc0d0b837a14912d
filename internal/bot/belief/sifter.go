package belief

import (
	"math"

	"dominoes/rules"
)

// A Sifter guesses at hands that are refilled after every move, as on a tower.
// No pass speaks of them, but they clog: a tile that has had many chances to be
// laid is less likely to be there still. The sifter keeps one guess, and changes
// it a tile at a time by the Metropolis rule.
type Sifter struct {
	*Dealer
	turns [rules.MaxSeats][]turn
	stays []stay // one for each place in a guess, then one for each tile laid
}

// A turn is a choice that another player made.
type turn struct {
	draws int                   // made by all seats before it
	pull  [rules.MaxTiles]int32 // how tempting each tile would have been
	total int32                 // the pull of the hand as guessed; the choice made is as likely as this is small
}

// A stay is the run of its holder's turns for which a tile was in the hand.
type stay struct {
	tile     rules.Tile
	seat     rules.Seat // NoSeat in the boneyard
	from, to int
}

// Sifter returns a sifter that starts from one of the dealer's guesses.
func (d *Dealer) Sifter() *Sifter {
	s, g, v := &Sifter{Dealer: d}, d.Guess(nil), d.belief.view
	var r rules.Round
	d.FillDealt(&r, g)
	stock := r.Boneyard()
	for _, m := range d.belief.moves {
		if seat := r.Turn(); seat != v.Seat() {
			s.turns[seat] = append(s.turns[seat], turn{draws: stock - r.Boneyard(), pull: pulls(&r.Table), total: 1})
		}
		r.Apply(m)
	}

	for i, tile := range g {
		if i < len(d.slots) {
			s.hold(d.slots[i], tile, len(s.turns[d.slots[i].seat]))
		} else {
			s.stays = append(s.stays, stay{tile: tile, seat: rules.NoSeat})
		}
	}
	var laid [rules.MaxSeats]int
	for _, slot := range d.belief.seen {
		if slot.seat != v.Seat() {
			laid[slot.seat]++
			s.hold(slot, slot.tile, laid[slot.seat])
		}
	}
	s.stir(40 * len(s.stays))
	return s
}

// pulls says how much any player is drawn to each tile: more for having places to
// go, and less for blanks, which are worth keeping.
func pulls(t *rules.Table) (pull [rules.MaxTiles]int32) {
	for _, m := range t.LegalFor(t.Unplayed()) {
		if m.Lays() {
			pull[m.Tile()]++
		}
	}
	for tile, places := range pull {
		pull[tile] = int32(100 * math.Sqrt(float64(places)))
		if rules.Tile(tile).Low() == 0 {
			pull[tile] /= 3
		}
	}
	return pull
}

func (s *Sifter) hold(slot slot, tile rules.Tile, to int) {
	turns, from := s.turns[slot.seat], 0
	for from < len(turns) && turns[from].draws <= slot.draw {
		from++
	}
	for i := from; i < to; i++ {
		turns[i].total += turns[i].pull[tile]
	}
	s.stays = append(s.stays, stay{tile, slot.seat, from, to})
}

// Guess returns the next guess, reusing the memory of g.
func (s *Sifter) Guess(g Guess) Guess {
	s.stir(2 * len(s.stays))
	g = g[:0]
	for _, stay := range s.stays[:len(s.unseen)] {
		g = append(g, stay.tile)
	}
	return g
}

// stir proposes that tiles change places, or the times at which they were drawn.
func (s *Sifter) stir(times int) {
	for range times {
		i, j := s.random.IntN(len(s.stays)), s.random.IntN(len(s.stays))
		a, b := &s.stays[i], &s.stays[j]
		switch {
		case a.seat != b.seat && max(i, j) < len(s.unseen):
			if s.random.Float64() < s.odds(*a, b.tile)*s.odds(*b, a.tile) {
				s.replace(*a, b.tile)
				s.replace(*b, a.tile)
				a.tile, b.tile = b.tile, a.tile
			}
		case a.seat == b.seat && a.from < b.from && (b.from < a.to || i < len(s.unseen)):
			if between := (stay{a.tile, a.seat, a.from, b.from}); s.random.Float64() < s.odds(between, b.tile) {
				s.replace(between, b.tile)
				a.from, b.from = b.from, a.from
			}
		}
	}
}

// odds returns how many times as likely the choices made during a stay would be
// with another tile in its place.
func (s *Sifter) odds(during stay, tile rules.Tile) float64 {
	now, then := 1.0, 1.0
	for i := during.from; i < during.to; i++ {
		t := &s.turns[during.seat][i]
		now *= float64(t.total)
		then *= float64(t.total + t.pull[tile] - t.pull[during.tile])
	}
	return now / then
}

func (s *Sifter) replace(during stay, tile rules.Tile) {
	for i := during.from; i < during.to; i++ {
		t := &s.turns[during.seat][i]
		t.total += t.pull[tile] - t.pull[during.tile]
	}
}
