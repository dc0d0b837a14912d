package fact

import (
	"slices"

	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/outcome"
	"dominoes/internal/coach/phrase"
	"dominoes/internal/words"
	"dominoes/rules"
)

// The facts here are about a line or a tree of tiles.

// control returns the signs that a player's side has the run of the ends.
func (p *position) control() []outcome.Sign {
	return slices.Concat(outcome.Stuck(p.me), outcome.Stuck(p.others()[0]), outcome.Stuck(rules.NoSeat))
}

// share is an aside on the player's part of a number after a move.
func (t *trial) share(n int) phrase.Text {
	held, left := t.kept.Suit(n).Len(), t.after.Unplayed().Suit(n).Len()
	if held == left {
		return ", which only you hold"
	}
	return phrase.F(", where you hold %d of the %d left", held, left)
}

func squares(a, b *trial) (Fact, bool) {
	ends := showing(&a.after)
	if showing(&a.view.Table).Len() < 2 || ends.Len() != 1 || showing(&b.after).Len() == 1 || a.blocks() {
		return Fact{}, false
	}
	n, _ := first(ends, ends.Has)
	var why phrase.Text
	if i := slices.IndexFunc(a.opponents(), func(seat rules.Seat) bool { return a.lacks[seat].Has(n) }); i >= 0 {
		why = phrase.F(", which %s lacks", phrase.Name(a.opponents()[i]))
	} else if a.isStrongIn(n) {
		why = a.share(n)
	}
	return Fact{
		Idea:  idea.SquaringTheEnds,
		Merit: phrase.F("leaves %s at both ends", words.Suit(n)) + why,
		Lapse: "misses a chance to square the ends",
		Signs: a.control(),
	}, true
}

func holdsDoor(a, b *trial) (Fact, bool) {
	n, ok := first(onlyAfter(a, b, a.me), func(n int) bool { return !a.kept.Suit(n).IsEmpty() && a.unseen.Suit(n).IsEmpty() })
	return a.controlsEnd(idea.HoldingTheDoor, n), ok
}

// isStrongIn reports whether the player keeps half of a number's tiles, or a third if that is several.
func (t *trial) isStrongIn(n int) bool {
	held, unseen := t.kept.Suit(n).Len(), t.unseen.Suit(n).Len()
	return held > 1 && 2*held >= unseen || held > 0 && held >= unseen
}

func playsStrongSuit(a, b *trial) (Fact, bool) {
	n, ok := first(onlyAfter(a, b, a.me), func(n int) bool { return a.isStrongIn(n) && !a.unseen.Suit(n).IsEmpty() })
	return a.controlsEnd(idea.StrongSuit, n), ok
}

// controlsEnd is the fact of an end that is left on the player's own number. Their share is
// said only of this move, as the other may spend some of it.
func (t *trial) controlsEnd(i idea.Idea, n int) Fact {
	f := t.endOn(i, n, "", t.control())
	f.Merit += t.share(n)
	return f
}

// deadDoubles returns the doubles of some tiles that can never be played after a move.
func (t *trial) deadDoubles(among rules.TileSet) (dead rules.TileSet) {
	for tile := range among.All() {
		if n := tile.High(); tile.IsDouble() && t.after.Unplayed().Suit(n) == rules.NewTileSet(tile) && !showing(&t.after).Has(n) {
			dead = dead.With(tile)
		}
	}
	return dead
}

func savesOwnDouble(a, b *trial) (Fact, bool) {
	for double := range b.deadDoubles(b.kept).Minus(a.deadDoubles(a.kept)).All() {
		f := Fact{
			Idea:  idea.DeadDouble,
			Merit: phrase.F("keeps your %s alive", double),
			Lapse: phrase.F("kills your own %s", double),
			Signs: []outcome.Sign{outcome.LeftWith(a.me, double)},
		}
		if !a.kept.Has(double) {
			f.Merit = "gets your double out while it still can"
		}
		return f, true
	}
	return Fact{}, false
}

func killsDouble(a, b *trial) (Fact, bool) {
	for double := range a.deadDoubles(a.unseen).Minus(b.deadDoubles(b.unseen)).All() {
		return Fact{
			Idea:  idea.DeadDouble,
			Merit: phrase.F("kills the %s", double),
			Aside: ", which you do not hold",
			Lapse: phrase.F("spares the %s, which you do not hold", double),
			Signs: []outcome.Sign{outcome.LeftWith(rules.NoSeat, double)},
		}, true
	}
	partner, ok := a.partner()
	if !ok {
		return Fact{}, false
	}
	for double := range b.deadDoubles(b.couldHold(partner)).Minus(a.deadDoubles(a.unseen)).All() {
		return Fact{
			Idea:  idea.DeadDouble,
			Merit: phrase.F("spares the %s", double),
			Aside: ", which your partner may hold",
			Lapse: phrase.F("kills the %s, which your partner may hold", double),
			Signs: []outcome.Sign{outcome.LeftWith(partner, double)},
		}, true
	}
	return Fact{}, false
}

// lead returns who led the round, and those numbers of their tile that they may still hold.
func (p *position) lead() (rules.Seat, rules.Numbers) {
	for _, step := range p.view.Steps() {
		if step.Move.Kind() == rules.KindLead && step.Seat == p.me {
			return step.Seat, step.Move.Tile().Numbers() & numbersIn(p.hand)
		} else if step.Move.Kind() == rules.KindLead {
			return step.Seat, step.Move.Tile().Numbers() & numbersIn(p.couldHold(step.Seat))
		}
	}
	return p.me, 0
}

func keepsOwnLead(a, b *trial) (Fact, bool) {
	leader, numbers := a.lead()
	n, ok := first(onlyAfter(a, b, a.me), (numbers & numbersIn(a.kept)).Has)
	return a.endOn(idea.KeepingTheLead, n, ", which you led", outcome.Stuck(leader)), ok && leader == a.me
}

func keepsPartnersLead(a, b *trial) (Fact, bool) {
	leader, numbers := a.lead()
	n, ok := first(onlyAfter(a, b, a.me), numbers.Has)
	f := a.endOn(idea.KeepingTheLead, n, ", which your partner led", outcome.Stuck(leader))
	return f, ok && leader != a.me && a.opts.Allied(leader, a.me)
}

func killsLead(a, b *trial) (Fact, bool) {
	leader, numbers := a.lead()
	n, ok := first(onlyAfter(b, a, a.me), (numbers & showing(&a.view.Table)).Has)
	why := phrase.F(", which %s led", phrase.Name(leader))
	return Fact{
		Idea:  idea.KillingTheLead,
		Merit: phrase.F("shuts off %s", words.Suit(n)),
		Aside: why,
		Lapse: a.leavesEnd(n) + why,
		Signs: outcome.Stuck(leader),
	}, ok && !a.opts.Allied(leader, a.me)
}

// covers returns the number that a play is laid against, and the one that it leaves.
func (t *trial) covers() (covered, opened int, ok bool) {
	if t.move.Kind() != rules.KindJoin || t.laysDouble() {
		return 0, 0, false
	}
	covered, _ = first(t.move.Tile().Numbers(), t.move.Onto().Has)
	return covered, t.move.Tile().Other(covered), true
}

func coversPass(a, b *trial) (Fact, bool) {
	partner, teams := a.partner()
	covered, opened, ok := a.covers()
	if other, _, also := b.covers(); !teams || !ok || also && other == covered {
		return Fact{}, false
	}
	return Fact{
		Idea:  idea.CoveringAPass,
		Merit: phrase.F("covers %s", aHalf(covered)),
		Aside: ", which your partner lacks",
		Lapse: a.leavesEnd(covered) + ", which your partner lacks",
		Signs: outcome.Stuck(partner),
	}, a.lacks[partner].Has(covered) && !a.couldHold(partner).Suit(opened).IsEmpty() && onlyAfter(b, a, a.me).Has(covered)
}

// sparesPartner says that a play does not open a number which the partner lacks.
func sparesPartner(a, b *trial) (Fact, bool) {
	partner, teams := a.partner()
	n, ok := first(onlyAfter(b, a, a.me)&^showing(&a.view.Table), a.lacks[partner].Has)
	return Fact{
		Merit: phrase.F("leaves no end on %s", words.Suit(n)),
		Aside: ", which your partner lacks",
		Lapse: a.leavesEnd(n) + ", which your partner lacks",
		Signs: outcome.Stuck(partner),
	}, teams && ok
}

func playsForPartner(a, b *trial) (Fact, bool) {
	partner, teams := a.partner()
	if !teams || a.view.Held(partner) > a.kept.Len() {
		return Fact{}, false
	}
	ours, theirs := a.fitting(a.couldHold(partner)).Len(), b.fitting(b.couldHold(partner)).Len()
	return Fact{
		Idea:  idea.PlayingForPartner,
		Merit: phrase.F("leaves your partner %s to play", some(ours, "possible tile")),
		Aside: not(theirs),
		Lapse: phrase.F("leaves your partner %s to play", few(theirs, "possible tile")),
		Signs: []outcome.Sign{outcome.GoesOut(partner)},
	}, ours > theirs
}

// toes returns how many tiles the player keeps for a foot that the move opens.
func (t *trial) toes() (toes int, opens bool) {
	_, foot := t.after.Layout().Foot()
	return t.kept.Suit(t.move.Tile().High()).Len(), foot && t.laysDouble()
}

func feedsFoot(a, b *trial) (Fact, bool) {
	toes, opens := a.toes()
	others, also := b.toes()
	return Fact{
		Idea:  idea.FeedingAFoot,
		Merit: "opens a foot",
		Aside: phrase.F(", for which you hold %s", some(toes, "toe")),
		Lapse: phrase.F("holds back the %s, for which you hold %s", a.move.Tile(), some(toes, "toe")),
		Signs: append(a.control(), outcome.LeftWith(a.me, a.move.Tile(), b.move.Tile())),
	}, opens && toes > 0 && (!also || others == 0)
}

// sparesFoot says that a play opens no foot at which the player would have to draw.
func sparesFoot(a, b *trial) (Fact, bool) {
	_, also := a.toes()
	toes, opens := b.toes()
	return Fact{
		Idea:  idea.FeedingAFoot,
		Merit: phrase.F("holds back the %s", b.move.Tile()),
		Aside: ", for which you hold no toe",
		Lapse: "opens a foot, for which you hold no toe",
		Signs: outcome.Stuck(a.me),
	}, opens && toes == 0 && !also
}
