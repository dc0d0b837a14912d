// Package belief works out what a view proves about the hidden tiles, and deals
// them in ways that fit.
package belief

import (
	"slices"

	"dominoes/rules"
)

// A slot is the place of one tile in a hand. Facts attach to slots rather than
// to seats, because a pass says nothing of the tiles drawn after it.
type slot struct {
	seat  rules.Seat
	draw  int           // which of the round's draws filled it, or else [dealt]
	lacks rules.Numbers // the tile shows none of these
	tile  rules.Tile    // once the viewer has seen it
}

// dealt marks a slot that was filled by the deal.
const dealt = -1

// A Belief is what one seat can prove about the hands that it cannot see.
type Belief struct {
	view     *rules.View
	hidden   []slot        // oldest first
	seen     []slot        // laid since, or drawn by the viewer
	draws    int           // so far this round
	notDealt rules.TileSet // they would have taken the lead
}

// New returns what follows from the events of a view's round.
func New(v *rules.View) *Belief { return Recent(v, len(v.History())) }

// Recent is like [New] for a player who remembers only the last few events.
func Recent(v *rules.View, events int) *Belief {
	b := &Belief{view: v}
	for seat := range v.Options().Seats() {
		for range v.Options().HandSize() {
			b.hidden = append(b.hidden, slot{seat: seat, draw: dealt})
		}
	}
	history, forcedLead := v.History(), false
	for i, event := range history {
		remembered := i >= len(history)-events
		switch e := event.(type) {
		case rules.Started:
			forcedLead = e.Why == rules.HighestDouble || e.Why == rules.HeaviestTile
		case rules.Laid:
			if forcedLead && remembered {
				b.led(e.Move.Tile())
			}
			forcedLead = false
			b.reveal(e.Seat, e.Move.Tile())
		case rules.Passed:
			if remembered {
				b.lacked(e.Seat, e.Lacked)
			}
		case rules.Drew:
			if remembered {
				b.lacked(e.Seat, e.Lacked)
			}
			b.hidden = append(b.hidden, slot{seat: e.Seat, draw: b.draws})
			b.draws++
		}
	}
	if v.Options().Has(rules.TraitHands) {
		for seat := range v.Options().Seats() {
			for tile := range v.Hand(seat).All() {
				b.reveal(seat, tile)
			}
		}
	}
	return b
}

func (b *Belief) led(lead rules.Tile) {
	for tile := range b.view.Options().Tiles().All() {
		if tile.OutranksAsLead(lead) {
			b.notDealt = b.notDealt.With(tile)
		}
	}
}

func (b *Belief) lacked(seat rules.Seat, numbers rules.Numbers) {
	for i := range b.hidden {
		if b.hidden[i].seat == seat {
			b.hidden[i].lacks |= numbers
		}
	}
}

// reveal takes a tile out of the oldest slot that could have held it. That slot is
// the one most is known about, so what is left claims nothing unproved.
func (b *Belief) reveal(seat rules.Seat, tile rules.Tile) {
	i := slices.IndexFunc(b.hidden, func(s slot) bool { return s.seat == seat && b.allows(s, tile) })
	b.hidden[i].tile = tile
	b.seen = append(b.seen, b.hidden[i])
	b.hidden = slices.Delete(b.hidden, i, i+1)
}

func (b *Belief) allows(s slot, tile rules.Tile) bool {
	return tile.Numbers()&s.lacks == 0 && (s.draw != dealt || !b.notDealt.Has(tile))
}

// Lacks returns the numbers that draws and passes have shown to be missing from
// the whole of a hidden hand, as it is now.
func (b *Belief) Lacks(seat rules.Seat) rules.Numbers {
	// The newest tile has been through the fewest passes.
	for _, s := range slices.Backward(b.hidden) {
		if s.seat == seat {
			return s.lacks
		}
	}
	return 0
}

// PerHand returns a belief that keeps only each hand's [Belief.Lacks].
func (b *Belief) PerHand() *Belief {
	perHand := *b
	perHand.hidden, perHand.notDealt = slices.Clone(b.hidden), rules.TileSet{}
	for i, s := range perHand.hidden {
		perHand.hidden[i].lacks = b.Lacks(s.seat)
	}
	return &perHand
}
