package fact

import (
	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/outcome"
	"dominoes/internal/coach/phrase"
	"dominoes/internal/words"
	"dominoes/rules"
)

// The facts here are about a tower.

// building reports whether tiles must match after a move, as the foundation is laid.
func building(t *trial) bool { return t.after.Tower().SlotsLeft() == 0 }

func plain(tiles rules.TileSet) rules.TileSet { return tiles.Minus(tiles.Suit(0)) }

func shutsOut(a, b *trial) (Fact, bool) {
	next, ok := sameOpponentNext(a, b)
	return Fact{
		Idea:  idea.Squeeze,
		Merit: phrase.F("leaves no place for any tile that %s could hold", phrase.Name(next)),
		Lapse: phrase.F("gives %s a chance to play", phrase.Name(next)),
	}, ok && a.fitting(a.unseen).IsEmpty() && !b.fitting(b.unseen).IsEmpty()
}

func savesBlanks(a, b *trial) (Fact, bool) {
	return Fact{
		Idea:  idea.SavingBlanks,
		Merit: phrase.F("keeps the %s for when nothing else fits", b.move.Tile()),
		Lapse: "spends a blank, which is wild",
	}, !a.move.Tile().Has(0) && b.move.Tile().Has(0)
}

func squeezes(a, b *trial) (Fact, bool) {
	next, ok := sameOpponentNext(a, b)
	ours, theirs := a.fitting(a.unseen).Len(), b.fitting(b.unseen).Len()
	return Fact{
		Idea:  idea.Squeeze,
		Merit: phrase.F("leaves a place for %s", few(ours, "unseen tile")),
		Aside: not(theirs),
		Lapse: phrase.F("leaves a place for %s", some(theirs, "unseen tile")),
		Signs: outcome.Stuck(next),
	}, ok && ours < theirs
}

func keepsRoom(a, b *trial) (Fact, bool) {
	ours, theirs := a.fitting(a.kept).Len(), b.fitting(b.kept).Len()
	return Fact{
		Idea:  idea.KeepingRoom,
		Merit: phrase.F("leaves a place for %s of yours", some(ours, "tile")),
		Aside: not(theirs),
		Lapse: phrase.F("leaves a place for %s of yours", few(theirs, "tile")),
		Signs: outcome.Stuck(a.me),
	}, building(a) && ours > theirs
}

// buried returns a cell on which a move puts a number over a blank.
func buried(t *trial) (rules.Cell, bool) {
	high, low := t.move.Cells()
	for _, c := range []rules.Cell{high, low} {
		if before := t.view.Tower(); before.Height(c) > 0 && before.Number(c) == 0 && t.after.Tower().Number(c) != 0 {
			return c, true
		}
	}
	return 0, false
}

func buriesBlank(a, b *trial) (Fact, bool) {
	cell, ok := buried(a)
	_, also := buried(b)
	return Fact{
		Idea:  idea.BuryingABlank,
		Merit: phrase.F("puts a number over the blank on %s", cell),
		Lapse: phrase.F("leaves a blank on %s for anyone", cell),
		Signs: outcome.Stuck(rules.NoSeat),
	}, ok && !also
}

func cutsOff(a, b *trial) (Fact, bool) {
	var cells []rules.Cell
	for c := range a.after.Tower().Cells() {
		if building(a) && a.after.Tower().IsCutOff(c) && !b.after.Tower().IsCutOff(c) {
			cells = append(cells, c)
		}
	}
	if cells == nil {
		return Fact{}, false
	}
	return Fact{
		Idea:  idea.CuttingOff,
		Merit: phrase.F("takes %s out of play", words.Cells(cells)),
		Lapse: phrase.F("leaves %s in play", words.Cells(cells)),
		Signs: outcome.Stuck(rules.NoSeat),
	}, true
}

// privatePlace returns a way to lay a kept tile without a blank, on cells that no unseen
// tile without one fits.
func privatePlace(t *trial) (rules.Move, bool) {
	w := t.after.Tower()
	for _, m := range t.plays(plain(t.kept)) {
		if high, low := m.Cells(); building(t) && plain(t.unseen).Covering(w.Number(high), w.Number(low)).IsEmpty() {
			return m, true
		}
	}
	return rules.Move{}, false
}

func keepsPrivatePlace(a, b *trial) (Fact, bool) {
	m, ok := privatePlace(a)
	if _, also := privatePlace(b); !ok || also {
		return Fact{}, false
	}
	high, low := m.Cells()
	return Fact{
		Idea:  idea.PrivatePlace,
		Merit: phrase.F("leaves %s and %s for your %s, where others need a blank", min(high, low), max(high, low), m.Tile()),
		Lapse: "leaves you no place of your own",
		Signs: outcome.Stuck(a.me),
	}, true
}

// showsOwnNumbers counts the tiles kept that share a number with the one laid, blanks aside.
func showsOwnNumbers(a, b *trial) (Fact, bool) {
	const blank = rules.Numbers(1)
	ours, theirs := a.kept.Showing(a.move.Tile().Numbers()&^blank).Len(), b.kept.Showing(b.move.Tile().Numbers()&^blank).Len()
	return Fact{
		Merit: phrase.F("shares a number with %s of yours", some(ours, "other tile")),
		Aside: not(theirs),
		Lapse: phrase.F("shares a number with %s of yours", few(theirs, "other tile")),
		Signs: outcome.Stuck(a.me),
	}, ours > theirs && b.move.Tile().Pips() > 0
}
