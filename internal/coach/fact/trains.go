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
	return Fact{
		idea.KeepingTheRun,
		phrase.F("leaves you a run of %d for your train, not %d", ours, theirs),
		phrase.F("leaves you %s to run on your train", few(theirs, "tile")),
		append(outcome.Stuck(a.me), outcome.GoesOut(a.me)),
	}, a.move.Lays() && ours > theirs
}

func bailsOut(a, b *trial) (Fact, bool) {
	const nearlyOut = 3
	seat := slices.MinFunc(a.opponents(), func(x, y rules.Seat) int { return a.view.Held(x) - a.view.Held(y) })
	danger := phrase.F("%s is down to %s", phrase.Name(seat), some(a.view.Held(seat), "tile"))
	return Fact{
		idea.BailingOut,
		phrase.F("gives up some of your run to shed %d, as %s", a.cost(), danger),
		phrase.F("keeps the heavier %s for your run, though %s", a.move.Tile(), danger),
		[]outcome.Sign{outcome.Weight(a.move.Tile(), b.move.Tile())},
	}, a.view.Held(seat) <= nearlyOut && b.move.Lays() && a.cost() > b.cost() && a.run() < b.run()
}

func (t *trial) liftsMarker() bool { return eventsOf[rules.MarkerLifted](t) != nil }

func liftsMarker(a, b *trial) (Fact, bool) {
	return Fact{
		idea.LiftingAMarker, "closes your train to the others", "leaves your train open to the others",
		slices.Concat(outcome.Stuck(rules.NoSeat), outcome.Stuck(a.me)),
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
	return Fact{
		idea.DoubleAndCover,
		"earns another move, for which you hold a tile",
		phrase.F("passes up two tiles in one turn, with the %s", a.move.Tile()),
		[]outcome.Sign{outcome.GoesOut(a.me), outcome.LeftWith(a.me, a.move.Tile(), b.move.Tile())},
	}, earns && holds && (!also || !holdsToo)
}

// leavesUncovered reports whether a move lays a double for which its player must draw.
func (t *trial) leavesUncovered() bool {
	earns, holds := t.earnsMove()
	return earns && !holds
}

func stalls(a, b *trial) (Fact, bool) {
	return Fact{
		idea.Stall,
		"leaves a double that the others must cover, unless you draw a tile for it",
		phrase.F("holds back the %s, which could stop the others", a.move.Tile()),
		outcome.Stuck(rules.NoSeat),
	}, a.leavesUncovered() && !b.leavesUncovered()
}

func sparesOwnDraw(a, b *trial) (Fact, bool) {
	return Fact{
		Merit: "leaves you no double to cover",
		Lapse: "leaves you a double that you cannot cover",
		Signs: outcome.Stuck(a.me),
	}, b.leavesUncovered() && !a.laysDouble()
}
