package fact

import (
	"slices"

	"dominoes/internal/chain"
	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/outcome"
	"dominoes/internal/coach/phrase"
	"dominoes/rules"
)

// The facts here are about trains.

// laysAnother is about going on with an opening chain, or stopping.
func laysAnother(a, b *trial) (Fact, bool) {
	if a.move.Kind() == rules.KindDone {
		return Fact{Merit: phrase.F("keeps the %s for a later turn", b.move.Tile()), Lapse: "carries the chain on"}, true
	}
	return Fact{Merit: "gets one more tile out of your hand", Lapse: phrase.F("keeps the %s, which could go now", a.move.Tile())},
		b.move.Kind() == rules.KindDone
}

// run returns how many of the tiles kept can follow one another on the player's own train.
func (t *trial) run() int {
	return len(chain.Longest(t.kept, t.after.Trains().End(rules.TrainOf(t.me))))
}

func keepsRun(a, b *trial) (Fact, bool) {
	ours, theirs := a.run(), b.run()
	f := Fact{
		Idea:  idea.KeepingTheRun,
		Merit: phrase.F("leaves you %s that can follow on your train", some(ours, "tile")),
		Aside: not(theirs),
		Lapse: phrase.F("leaves you %s that can follow on your train", few(theirs, "tile")),
		Signs: append(outcome.Stuck(a.me), outcome.GoesOut(a.me)),
	}
	return f, a.move.Lays() && ours > theirs
}

func bailsOut(a, b *trial) (Fact, bool) {
	const nearlyOut = 3
	seat := slices.MinFunc(a.opponents(), func(x, y rules.Seat) int { return a.view.Held(x) - a.view.Held(y) })
	danger := phrase.F("%s is down to %s", phrase.Name(seat), some(a.view.Held(seat), "tile"))
	return Fact{
		Idea:  idea.BailingOut,
		Merit: phrase.F("gives up some of your run to shed %s", some(a.cost(), "point")),
		Aside: ", as " + danger,
		Lapse: phrase.F("keeps the heavier %s, though %s", a.move.Tile(), danger),
		Signs: []outcome.Sign{outcome.Weight(a.move.Tile(), b.move.Tile())},
	}, a.view.Held(seat) <= nearlyOut && b.move.Lays() && a.cost() > b.cost() && a.run() < b.run()
}

func (t *trial) liftsMarker() bool { return eventsOf[rules.MarkerLifted](t) != nil }

func liftsMarker(a, b *trial) (Fact, bool) {
	return Fact{
		Idea:  idea.LiftingAMarker,
		Merit: "closes your train to the others",
		Lapse: "leaves your marker on",
		Signs: slices.Concat(outcome.Stuck(rules.NoSeat), outcome.Stuck(a.me)),
	}, a.liftsMarker() && !b.liftsMarker()
}

// earnsMove reports whether a double makes its player move again, and whether they can.
func (t *trial) earnsMove() (earns, holdsTile bool) {
	_, open := t.after.Trains().OpenDouble()
	return t.laysDouble() && t.after.Turn() == t.me && (open || t.after.Trains().MovesAgain()), !t.fitting(t.kept).IsEmpty()
}

func coversOwnDouble(a, b *trial) (Fact, bool) {
	earns, holds := a.earnsMove()
	also, holdsToo := b.earnsMove()
	if !earns || !holds {
		return Fact{}, false
	}
	return Fact{
		Idea:  idea.DoubleAndCover,
		Merit: phrase.F("earns another move, in which your %s can go too", a.plays(a.kept)[0].Tile()),
		Lapse: "misses a chance to lay two tiles in one turn",
		Signs: []outcome.Sign{outcome.GoesOut(a.me), outcome.LeftWith(a.me, a.move.Tile(), b.move.Tile())},
	}, !also || !holdsToo
}

// leavesUncovered reports whether a move lays a double for which its player must draw.
func (t *trial) leavesUncovered() bool {
	earns, holds := t.earnsMove()
	return earns && !holds
}

func stalls(a, b *trial) (Fact, bool) {
	return Fact{
		Idea:  idea.Stall,
		Merit: "leaves a double that the others must cover, unless you draw a tile for it",
		Lapse: "leaves no double to hold the others up",
		Signs: outcome.Stuck(rules.NoSeat),
	}, a.leavesUncovered() && !b.leavesUncovered()
}

func sparesOwnDraw(a, b *trial) (Fact, bool) {
	return Fact{
		Merit: "leaves you no double to cover",
		Lapse: "leaves you a double that you cannot cover",
		Signs: outcome.Stuck(a.me),
	}, b.leavesUncovered() && !a.laysDouble()
}
