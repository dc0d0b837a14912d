package fact

import (
	"slices"

	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/outcome"
	"dominoes/internal/coach/phrase"
	"dominoes/internal/words"
	"dominoes/rules"
)

// The facts here hold wherever tiles are matched to ends.

// finish says how a move ends the round for its player, or else nothing.
func (t *trial) finish() phrase.Text {
	switch {
	case !t.move.Lays() || t.opts.Has(rules.TraitRefill):
		return ""
	case t.kept.IsEmpty() && !t.after.Over():
		return "goes out, so the round ends after the first turns"
	case !t.after.Over():
		return ""
	case !t.kept.IsEmpty():
		return phrase.F("scores %d, which wins the match", t.gain())
	case t.gain() == 0:
		return "goes out"
	case t.opts.Has(rules.TraitCount):
		return phrase.F("goes out, and scores %d", t.gain())
	default:
		return "goes out, and earns " + t.earnings()
	}
}

func finishes(a, b *trial) (Fact, bool) {
	f := Fact{Merit: a.finish()}
	switch {
	case f.Merit == "":
		return f, false
	case b.finish() == "":
		f.Lapse = "lets the round go on"
	case b.gain() == 0:
		f.Lapse = "scores nothing on the way out"
	default:
		f.Lapse = phrase.F("scores only %d", b.gain())
	}
	if a.gain() > b.gain() && a.opts.Has(rules.TraitCount) {
		f.Idea = idea.TakingPoints
	}
	return f, b.finish() == "" || a.gain() > b.gain()
}

// blocks reports whether nobody can ever play again, or finish the foot that is opened.
func (t *trial) blocks() bool {
	switch {
	case !t.move.Lays() || t.after.Over() || t.kept.IsEmpty() || t.after.Wanted() == 0:
		return false
	case t.after.FootStuck():
		return !t.view.FootStuck()
	case t.opts.Game().Shape() == rules.ShapeTrains:
		ends := t.endsFor(t.me)
		for _, seat := range t.others() {
			ends |= t.endsFor(seat)
		}
		return t.after.Unplayed().Showing(ends).IsEmpty()
	case t.after.MayDraw():
		return t.fitting(t.after.Unplayed()).IsEmpty()
	default:
		return t.fitting(t.kept).IsEmpty() &&
			!slices.ContainsFunc(t.others(), func(seat rules.Seat) bool { return !t.fitting(t.couldHold(seat)).IsEmpty() })
	}
}

func blocks(a, b *trial) (Fact, bool) {
	f := Fact{Idea: idea.CountingTheBlock, Merit: "blocks the round", Lapse: "keeps the round open"}
	if b.blocks() {
		f.Merit, f.Lapse = f.Lapse, f.Merit
	}
	return f, a.blocks() != b.blocks()
}

func dumpsBlank(a, b *trial) (Fact, bool) {
	blank := rules.NewTile(0, 0)
	return Fact{
		idea.DumpingTheBlank,
		phrase.F("gets rid of a tile that costs %d", a.cost()),
		phrase.F("keeps the 0-0, which costs %d", a.cost()),
		[]outcome.Sign{outcome.LeftWith(a.me, blank)},
	}, a.hand.Has(blank) && !a.kept.Has(blank) && b.kept.Has(blank)
}

func shedsDouble(a, b *trial) (Fact, bool) {
	return Fact{
		idea.DoublesFirst,
		"gets rid of a tile that fits only one number",
		phrase.F("keeps the %s, which fits only one number", a.move.Tile()),
		[]outcome.Sign{outcome.LeftWith(a.me, a.move.Tile(), b.move.Tile())},
	}, a.laysDouble() && b.move.Lays() && !b.laysDouble()
}

func shedsWeight(a, b *trial) (Fact, bool) {
	return Fact{
		idea.SheddingWeight,
		phrase.F("sheds %s, not %d", words.Count(a.cost(), "pip"), b.cost()),
		phrase.F("keeps the heavier %s", a.move.Tile()),
		[]outcome.Sign{outcome.Weight(a.move.Tile(), b.move.Tile())},
	}, b.move.Lays() && a.cost() > b.cost() && a.cost() == a.move.Tile().Pips()
}

func keepsVariety(a, b *trial) (Fact, bool) {
	ours, theirs := numbersIn(a.kept), numbersIn(b.kept)
	return Fact{
		idea.KeepingVariety,
		phrase.F("keeps your last %s", lastOf(ours&^theirs)),
		phrase.F("gives up your last %s", lastOf(ours&^theirs)),
		outcome.Stuck(a.me),
	}, ours.Len() > theirs.Len()
}

func lastOf(numbers rules.Numbers) string {
	var names []string
	for n := range numbers.All() {
		names = append(names, half(n))
	}
	return words.List(names)
}

// half names a number on a tile, without an article.
func half(number int) string {
	if number == 0 {
		return "blank"
	}
	return rules.Numbers(1 << number).String()
}

// forcesPass says that no tile which the next player could hold will fit.
func forcesPass(a, b *trial) (Fact, bool) {
	next, ok := sameOpponentNext(a, b)
	if !ok || a.blocks() || !a.fitting(a.couldHold(next)).IsEmpty() || b.fitting(b.couldHold(next)).IsEmpty() {
		return Fact{}, false
	}
	what := "pass"
	if a.after.MayDraw() {
		what = "draw"
	}
	f := Fact{
		Merit: phrase.F("makes %s %s", phrase.Name(next), what),
		Lapse: phrase.F("gives %s a chance to play", phrase.Name(next)),
		Signs: outcome.Stuck(next),
	}
	if a.after.Wanted()&a.lacks[next] != 0 {
		f.Idea = idea.PlayingToAPass
	}
	return f, true
}

func playsToPass(a, b *trial) (Fact, bool) {
	for _, seat := range a.opponents() {
		if n, ok := first(onlyAfter(a, b, seat), a.lacks[seat].Has); ok {
			return Fact{
				idea.PlayingToAPass,
				a.leavesEnd(n) + phrase.F(", which %s lacks", phrase.Name(seat)),
				phrase.F("leaves no end on %s, which %s lacks", words.Suit(n), phrase.Name(seat)),
				outcome.Stuck(seat),
			}, true
		}
	}
	return Fact{}, false
}

// opensForDouble says that a double which is kept has an end to go on.
func opensForDouble(a, b *trial) (Fact, bool) {
	n, ok := first(onlyAfter(a, b, a.me), func(n int) bool { return a.kept.Intersect(b.kept).Has(rules.NewTile(n, n)) })
	double := rules.NewTile(n, n)
	return Fact{
		Merit: phrase.F("leaves an end for your %s", double),
		Lapse: phrase.F("leaves no end for your %s", double),
		Signs: []outcome.Sign{outcome.LeftWith(a.me, double)},
	}, ok
}

func keepsPlays(a, b *trial) (Fact, bool) {
	ours, theirs := a.kept.Showing(a.endsFor(a.me)).Len(), b.kept.Showing(b.endsFor(b.me)).Len()
	return Fact{
		Merit: phrase.F("leaves you %s to fit the ends, not %d", some(ours, "tile"), theirs),
		Lapse: phrase.F("leaves you %s to fit the ends", few(theirs, "tile")),
		Signs: outcome.Stuck(a.me),
	}, ours > theirs
}

func limitsReplies(a, b *trial) (Fact, bool) {
	next, ok := sameOpponentNext(a, b)
	if !ok {
		return Fact{}, false
	}
	ours, theirs := a.fitting(a.couldHold(next)).Len(), b.fitting(b.couldHold(next)).Len()
	return Fact{
		Merit: phrase.F("leaves a place for %s that %s could hold, not %d", few(ours, "tile"), phrase.Name(next), theirs),
		Lapse: phrase.F("leaves a place for %s that %s could hold", some(theirs, "tile"), phrase.Name(next)),
		Signs: outcome.Stuck(next),
	}, farFewer(ours, theirs)
}

// farFewer reports whether one count is below another by enough to speak of.
func farFewer(a, b int) bool { return a < b && 5*a <= 4*b }

func some(n int, noun string) string { return words.Count(n, noun) }

// few counts something of which there might have been more, like "only 2 tiles".
func few(n int, noun string) string {
	if n == 0 {
		return "no " + noun
	}
	return "only " + words.Count(n, noun)
}
