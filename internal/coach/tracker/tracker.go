// Package tracker does the counting that a careful player does, and the guessing: which
// tiles are still out, and where each of them probably is. It starts from a
// [rules.View], so it knows no hidden tile, and one view always gives one answer.
//
// Draws, passes and a forced lead say where a tile cannot be. A choice says where it is
// less likely to be: whoever lays one tile probably held no better one. The chances are
// the share of deals that put a tile in each place, among deals that are drawn by how
// well they explain all that.
package tracker

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"dominoes/internal/bot"
	"dominoes/rules"
)

// Boneyard stands in for a seat as the holder of the tiles in nobody's hand.
const Boneyard = rules.NoSeat

// A Tracker is what one seat can tell of the tiles that it has not seen.
type Tracker struct {
	Options *rules.Options
	Unseen  rules.TileSet
	Pips    int      // on all of those
	Holders []Holder // that have any of them: the seats in order, and then the boneyard
	Guesses []Guess  // one for each, the surest first
}

// A Holder is a hidden hand, or the [Boneyard].
type Holder struct {
	Seat  rules.Seat
	Tiles int
	Pips  float64       // to expect
	Lacks rules.Numbers // known to be missing from a hand
}

// A Guess is where a tile is likeliest to be.
type Guess struct {
	Tile rules.Tile
	// Holders has the likeliest first, and then any that are as likely but for the noise.
	Holders []rules.Seat
	Chance  float64 // for each of them; it is 1 only where that is proved
}

// noise is how far apart two chances may be and still count as level.
const noise = 0.04

// Track works out a tracker, in some milliseconds. It reports false in a game where
// remembering is the whole skill.
func Track(v *rules.View) (Tracker, bool) {
	o := v.Options()
	if o.Has(rules.TraitPairs) {
		return Tracker{}, false
	}
	t, lacks := Tracker{Options: o, Unseen: v.Unseen()}, bot.Lacks(v)
	for seat := range o.Seats() {
		if !v.Sees(seat) && v.Held(seat) > 0 {
			t.Holders = append(t.Holders, Holder{Seat: seat, Tiles: v.Held(seat), Lacks: lacks[seat]})
		}
	}
	if v.Boneyard() > 0 {
		t.Holders = append(t.Holders, Holder{Seat: Boneyard, Tiles: v.Boneyard()})
	}

	random := rand.New(rand.NewPCG(0, 0))
	w := newWalk(gather(v, random), random)
	for i, chances := range w.chances() {
		if tile := w.pieces[i].tile; w.pieces[i].laidAt == unlaid {
			t.Pips += tile.Pips()
			for i, h := range t.Holders {
				t.Holders[i].Pips += chances.of(h.Seat) * float64(tile.Pips())
			}
			t.Guesses = append(t.Guesses, guess(tile, t.Holders, chances, w.proved(i)))
		}
	}
	slices.SortStableFunc(t.Guesses, func(a, b Guess) int { return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(b.Tile, a.Tile)) })
	return t, true
}

func guess(tile rules.Tile, holders []Holder, chances spread, proved bool) Guess {
	g := Guess{Tile: tile}
	for _, h := range holders {
		g.Holders = append(g.Holders, h.Seat)
	}
	slices.SortStableFunc(g.Holders, func(a, b rules.Seat) int { return cmp.Compare(chances.of(b), chances.of(a)) })
	most := chances.of(g.Holders[0])
	g.Holders = slices.DeleteFunc(g.Holders, func(seat rules.Seat) bool { return chances.of(seat) < most-noise })
	for _, seat := range g.Holders {
		g.Chance += chances.of(seat) / float64(len(g.Holders))
	}
	if g.Chance = min(g.Chance, 1-noise); proved {
		g.Chance = 1
	}
	return g
}

// A spread is a tile's chance of being with each holder.
type spread [rules.MaxSeats + 1]float64

func (s *spread) of(seat rules.Seat) float64      { return s[seat-Boneyard] }
func (s *spread) add(seat rules.Seat, by float64) { s[seat-Boneyard] += by }
