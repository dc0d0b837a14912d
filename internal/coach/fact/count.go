package fact

import (
	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/outcome"
	"dominoes/internal/coach/phrase"
	"dominoes/internal/words"
	"dominoes/rules"
)

// The facts here are about a table at which the ends are counted.

func countOf(t *rules.Table) (count int) {
	for _, term := range t.Layout().Count() {
		count += term
	}
	return count
}

func scores(a, b *trial) (Fact, bool) {
	f := Fact{
		Idea:        idea.TakingPoints,
		Merit:       phrase.F("scores %d with a count of %d", a.gain(), countOf(&a.after)),
		Lapse:       "scores nothing",
		Signs:       []outcome.Sign{outcome.Scores},
		GivesScores: true,
	}
	if b.gain() > 0 {
		f.Lapse = phrase.F("scores only %d", b.gain())
	}
	return f, a.gain() > b.gain()
}

func repeats(a, b *trial) (Fact, bool) {
	f, ok := scores(a, b)
	f.Idea = idea.Repeater
	before := countOf(&a.view.Table)
	tile, again := a.bestPlay(a.kept)
	switch {
	case !ok || b.gain() > 0:
		return f, false
	case before > 0 && before%5 == 0:
		f.Merit = phrase.F("scores %d straight after a count of %d", a.gain(), before)
		return f, true
	default:
		f.Merit += phrase.F(", from which your %s would score again", tile)
		f.Signs = []outcome.Sign{outcome.NextTurn}
		return f, again > 0
	}
}

// bestPlay returns the one of some tiles that would score most after a move, and its score.
func (t *trial) bestPlay(tiles rules.TileSet) (best rules.Tile, most int) {
	for _, m := range t.plays(tiles) {
		if gain := t.after.Gain(m); gain > most {
			best, most = m.Tile(), gain
		}
	}
	return best, most
}

// scoring returns those of some tiles that would score after a move.
func (t *trial) scoring(tiles rules.TileSet) (scoring rules.TileSet) {
	for _, m := range t.plays(tiles) {
		if t.after.Gain(m) > 0 && !scoring.Has(m.Tile()) {
			scoring = scoring.With(m.Tile())
		}
	}
	return scoring
}

func guardsCount(a, b *trial) (Fact, bool) {
	next, ok := sameOpponentNext(a, b)
	if !ok {
		return Fact{}, false
	}
	tiles := a.couldHold(next)
	if a.after.MayDraw() {
		tiles = a.unseen
	}
	f := Fact{Idea: idea.GuardingTheCount, Signs: []outcome.Sign{outcome.Reply}}
	if ours, theirs := a.scoring(tiles).Len(), b.scoring(tiles).Len(); ours < theirs {
		f.Merit, f.Aside = phrase.F("leaves %s %s to score with", phrase.Name(next), few(ours, "possible tile")), not(theirs)
		f.Lapse = phrase.F("leaves %s %s to score with", phrase.Name(next), some(theirs, "possible tile"))
		return f, true
	}
	_, ours := a.bestPlay(tiles)
	_, theirs := b.bestPlay(tiles)
	f.Merit = phrase.F("holds %s to %s at most", phrase.Name(next), some(ours, "point"))
	f.Lapse = phrase.F("lets %s score up to %d", phrase.Name(next), theirs)
	return f, ours < theirs
}

func setsUp(a, b *trial) (Fact, bool) {
	tile, ours := a.bestPlay(a.kept)
	_, theirs := b.bestPlay(b.kept)
	f := Fact{
		Idea:  idea.SetUp,
		Merit: phrase.F("sets your %s up to score %d", tile, ours),
		Lapse: "sets up no score for you",
		Signs: []outcome.Sign{outcome.NextTurn},
	}
	if theirs > 0 {
		f.Lapse = phrase.F("sets you up to score only %d", theirs)
	}
	return f, ours > theirs
}

// ownedSpinners returns the numbers of the open spinners for which the player holds most tiles.
func (t *trial) ownedSpinners() (numbers rules.Numbers) {
	for end := range t.after.Layout().Ends() {
		if (end.Free > 1 || !end.Counts) && t.kept.Suit(end.Number).Len() > t.unseen.Suit(end.Number).Len() {
			numbers |= 1 << end.Number
		}
	}
	return numbers
}

func ownsSpinner(a, b *trial) (Fact, bool) {
	owned := a.ownedSpinners() &^ b.ownedSpinners()
	n, ok := first(owned, owned.Has)
	return Fact{
		Idea:  idea.OwningASpinner,
		Merit: phrase.F("leaves a spinner open on %s", words.Suit(n)) + a.share(n),
		Lapse: phrase.F("leaves you no spinner of your own on %s", words.Suit(n)),
		Signs: append(a.control(), outcome.NextTurn, outcome.LaterScores),
	}, ok
}
