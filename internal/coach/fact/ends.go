package fact

import (
	"slices"
	"strings"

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
	f := Fact{Merit: a.finish(), GivesScores: a.gain() > b.gain()}
	switch {
	case f.Merit == "":
		return f, false
	case !b.move.Lays():
		f.Lapse = phrase.F("keeps the %s, which could go now", a.move.Tile())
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
		Idea:  idea.DumpingTheBlank,
		Merit: "gets rid of the double blank",
		Aside: phrase.F(", which costs %d", a.cost()),
		Lapse: phrase.F("keeps the 0-0, which costs %d", a.cost()),
		Signs: []outcome.Sign{outcome.LeftWith(a.me, blank)},
	}, a.hand.Has(blank) && !a.kept.Has(blank) && b.kept.Has(blank)
}

func shedsDouble(a, b *trial) (Fact, bool) {
	return Fact{
		Idea:  idea.DoublesFirst,
		Merit: "gets rid of a double",
		Aside: ", which fits only one number",
		Lapse: phrase.F("keeps the %s, which fits only one number", a.move.Tile()),
		Signs: []outcome.Sign{outcome.LeftWith(a.me, a.move.Tile(), b.move.Tile())},
	}, a.laysDouble() && b.move.Lays() && !b.laysDouble()
}

func shedsWeight(a, b *trial) (Fact, bool) {
	return Fact{
		Idea:  idea.SheddingWeight,
		Merit: phrase.F("sheds %s", some(a.cost(), "pip")) + not(b.cost()),
		Lapse: phrase.F("keeps the heavier %s", a.move.Tile()),
		Signs: []outcome.Sign{outcome.Weight(a.move.Tile(), b.move.Tile())},
	}, b.move.Lays() && a.cost() > b.cost()+1 && a.cost() == a.move.Tile().Pips()
}

func keepsVariety(a, b *trial) (Fact, bool) {
	ours, theirs := numbersIn(a.kept), numbersIn(b.kept)
	var names []string
	for n := range (ours &^ theirs).All() {
		names = append(names, aHalf(n))
	}
	return Fact{
		Idea:  idea.KeepingVariety,
		Merit: phrase.F("keeps %s in your hand", words.List(names)),
		Lapse: phrase.F("leaves you without %s", strings.Join(names, " or ")),
		Signs: outcome.Stuck(a.me),
	}, ours.Len() > theirs.Len()
}

// aHalf names a number on a tile, like "a 4" or "a blank".
func aHalf(number int) string {
	if number == 0 {
		return "a blank"
	}
	return words.Number(number)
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
			return a.endOn(idea.PlayingToAPass, n, phrase.F(", which %s lacks", phrase.Name(seat)), outcome.Stuck(seat)), true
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
		Merit: phrase.F("leaves you %s to fit the ends", some(ours, "tile")),
		Aside: not(theirs),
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
		Merit: phrase.F("leaves %s %s to play", phrase.Name(next), few(ours, "possible tile")),
		Aside: not(theirs),
		Lapse: phrase.F("leaves %s %s to play", phrase.Name(next), some(theirs, "possible tile")),
		Signs: outcome.Stuck(next),
	}, farFewer(ours, theirs)
}

// farFewer reports whether one count is below another by enough to speak of.
func farFewer(a, b int) bool { return a < b && 5*a <= 4*b }

// not is an aside that gives the other move's figure.
func not(n int) phrase.Text {
	if n == 0 {
		return " instead of none"
	}
	return phrase.F(" instead of %d", n)
}

func some(n int, noun string) string { return words.Count(n, noun) }

// few counts something of which there might have been more, like "only 2 tiles".
func few(n int, noun string) string {
	if n == 0 {
		return "no " + noun
	}
	return "only " + words.Count(n, noun)
}
