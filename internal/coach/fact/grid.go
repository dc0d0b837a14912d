package fact

import (
	"dominoes/internal/coach/choice"
	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/phrase"
	"dominoes/rules"
)

// The facts here are about a grid of face-down tiles. No play-out is needed, as they give
// the odds themselves.

// A flip is the turning up of a cell. It lays no tile, so it needs no [trial].
type flip struct {
	*position
	cell rules.Cell
}

// betweenFlips is [Between] on a grid.
func betweenFlips(a, b flip) (facts []Fact) {
	for _, find := range []func(a, b flip) (Fact, bool){takesKnownPair, triesNewTile, turnsSafely} {
		if f, ok := find(a, b); ok {
			facts = append(facts, f)
		}
	}
	return facts
}

func (p *position) pairs(a, b rules.Tile) bool { return a.Pips()+b.Pips() == p.opts.PairTotal() }

// knownPair words the pair that a tile which has been seen is sure to make: with the tile
// that is up or, at the start of a turn, with another that has been seen.
func (t flip) knownPair() (phrase.Text, bool) {
	seen := choice.Seen(t.view)
	tile, known := seen[t.cell]
	mates := seen
	if cell, up, second := t.view.Grid().Up(); second {
		mates = map[rules.Cell]rules.Tile{cell: up}
	}
	for cell := range t.view.Grid().Cells() {
		if mate, ok := mates[cell]; known && ok && cell != t.cell && t.pairs(tile, mate) {
			return phrase.F("is the %s, and makes %d with the %s on %s", tile, t.opts.PairTotal(), mate, cell), true
		}
	}
	return "", false
}

func (t flip) isNew() bool {
	_, known := choice.Seen(t.view)[t.cell]
	return !known
}

// odds counts the tiles that have never been seen: all, those that would give the player a
// pair, and those that would instead show the next player one.
func (p *position) odds() (all, ours, theirs int) {
	var seen rules.TileSet
	for _, tile := range choice.Seen(p.view) {
		seen = seen.With(tile)
	}
	_, up, second := p.view.Grid().Up()
	for tile := range p.unseen.Minus(seen).All() {
		mateSeen := false
		for other := range seen.All() {
			mateSeen = mateSeen || p.pairs(tile, other)
		}
		switch all++; {
		case second && p.pairs(tile, up), !second && mateSeen:
			ours++
		case mateSeen:
			theirs++
		}
	}
	return all, ours, theirs
}

// turnsUp says what a flip can come to.
func (t flip) turnsUp() phrase.Text {
	if pair, ok := t.knownPair(); ok {
		return pair
	}
	all, ours, theirs := t.odds()
	_, _, second := t.view.Grid().Up()
	var text, risk phrase.Text
	if theirs == all {
		risk = phrase.F(", but is sure to show %s one", phrase.Name(t.others()[0]))
	} else if theirs > 0 {
		risk = phrase.F(", but has %s in %d of showing %s one", some(theirs, "chance"), all, phrase.Name(t.others()[0]))
	}
	switch {
	case !t.isNew():
		return "has been seen, and makes no pair that you know of"
	case ours == all:
		return "is new, but sure to give you a pair"
	case ours > 0:
		text = phrase.F("is new, with %s in %d of giving you a pair", some(ours, "chance"), all)
		if theirs > 0 {
			risk = phrase.F(" and %d of showing %s one", theirs, phrase.Name(t.others()[0]))
		}
	case second:
		text = "is new, and cannot give you a pair"
	default:
		text = "is new, and cannot give you a pair that you know of"
	}
	return text + risk
}

func takesKnownPair(a, b flip) (Fact, bool) {
	pair, ok := a.knownPair()
	_, also := b.knownPair()
	return Fact{Idea: idea.KnownPair, Merit: pair, Lapse: b.turnsUp()}, ok && !also
}

func triesNewTile(a, b flip) (Fact, bool) {
	return Fact{Merit: a.turnsUp(), Lapse: b.turnsUp()}, a.isNew() && !b.isNew()
}

func turnsSafely(a, b flip) (Fact, bool) {
	_, pairs := a.knownPair()
	return Fact{
		Idea:  idea.SafeTurn,
		Merit: phrase.F("has been seen, so it shows %s nothing", phrase.Name(a.others()[0])),
		Lapse: b.turnsUp(),
	}, !a.isNew() && !pairs && b.isNew()
}
