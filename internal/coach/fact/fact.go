// Package fact tells two moves apart by what is certain from a view, and names the ideas
// that one shows and the other does not. It needs no search, and so cannot say which of
// its facts matter: each comes with the signs that play-outs would show if it did.
package fact

import (
	"slices"

	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/outcome"
	"dominoes/internal/coach/phrase"
	"dominoes/rules"
)

// A Fact speaks for one move, and is not true of another.
type Fact struct {
	Idea  idea.Idea   // empty if it has no name
	Merit phrase.Text // what the one does, to follow "it"
	Aside phrase.Text // the rest of that, which Lapse says too
	Lapse phrase.Text // what the other does
	// Signs are for when the fact is what makes the difference; any one will do. With none,
	// it always is.
	Signs []outcome.Sign
	// GivesScores says that Merit and Lapse have what the two moves score.
	GivesScores bool
}

// InFull is the merit for a reader who has not been told the lapse.
func (f Fact) InFull() phrase.Text { return f.Merit + f.Aside }

// A finder looks for one kind of fact in favour of a against b.
type finder func(a, b *trial) (Fact, bool)

// finders lists what to look for on each shape of table, the more particular first.
var finders = map[rules.Shape][]finder{
	rules.ShapeLayout: {
		blocks, repeats, scores, dumpsBlank, savesOwnDouble, makesAllPass, invitesFirstPass,
		setsUpCapicua, keepsChuchazo, deniesBonus, guardsCount, setsUp, feedsFoot, sparesFoot, squares, forcesPass,
		coversPass, sparesPartner, killsDouble, holdsDoor, playsToPass, ownsSpinner, playsForPartner, keepsPartnersLead,
		killsLead, playsStrongSuit, shedsDouble, keepsOwnLead, shedsWeight, keepsVariety, opensForDouble, keepsPlays, limitsReplies,
	},
	rules.ShapeTrains: {
		blocks, laysAnother, dumpsBlank, bailsOut, coversOwnDouble, stalls, sparesOwnDraw, liftsMarker, keepsRun, forcesPass,
		playsToPass, shedsWeight, shedsDouble, opensForDouble, keepsPlays, keepsVariety, limitsReplies,
	},
	rules.ShapeTower: {
		shutsOut, savesBlanks, keepsPrivatePlace, buriesBlank, squeezes, keepsRoom, cutsOff, showsOwnNumbers,
	},
}

// Between returns what speaks for one legal move against another, the more particular
// first. For a move that ends the round, that is all.
func Between(v *rules.View, better, worse rules.Move) (facts []Fact) {
	p := newPosition(v)
	if better.Kind() == rules.KindFlip {
		return betweenFlips(flip{p, better.Cell()}, flip{p, worse.Cell()})
	}
	a, b := p.try(better), p.try(worse)
	if f, ok := finishes(a, b); ok {
		return []Fact{f}
	}
	for _, find := range finders[p.opts.Game().Shape()] {
		if f, ok := find(a, b); ok && (f.Idea == "" || f.Idea.AppliesTo(p.opts)) {
			facts = append(facts, f)
		}
	}
	return facts
}

// Blocking returns those of some legal moves that are sure to block the round, or to open
// a foot that cannot be finished.
func Blocking(v *rules.View, moves []rules.Move) []rules.Move {
	p := newPosition(v)
	return slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return !p.try(m).blocks() })
}

// Alone returns what a legal move is sure to do that needs no other to compare with, to
// follow "it", or else nothing.
func Alone(v *rules.View, m rules.Move) phrase.Text {
	switch t := newPosition(v).try(m); {
	case m.Kind() == rules.KindFlip:
		return flip{t.position, m.Cell()}.turnsUp()
	case t.finish() != "":
		return t.finish()
	case t.gain() > 0 && t.opts.Has(rules.TraitCount):
		return phrase.F("scores %d", t.gain())
	case t.gain() > 0:
		return "earns " + t.earnings()
	default:
		return ""
	}
}
