package coach

import (
	"cmp"
	"math"
	"slices"

	"dominoes/internal/words"
	"dominoes/rules"
)

// A fact is something in a move's favour that is certain from the view.
type fact interface {
	// clause says it in a player's words, to follow "it".
	clause(c words.Cast) string
	// merit compares it with the same kind of fact about another move. More is
	// better.
	merit() int
}

// A figure is a fact that gives a number, which means more to a learner if no
// other move does better.
type figure interface {
	fact
	// superlative returns "most" or "fewest".
	superlative() string
}

// given is embedded by the facts that hold or do not, with no degrees.
type given struct{}

func (given) merit() int { return 0 }

// A topic is what a fact is about. Facts on one topic overlap, so a reason takes
// only one.
type topic uint8

const (
	onScore topic = iota
	onOpponents
	onOwnPlay
	onTile
)

// A finder looks for one kind of fact.
type finder struct {
	find   func(*outcome) fact // nil where it does not hold
	topic  topic
	weight int  // how much it matters, against the others of its shape of table
	always bool // worth saying even if it holds for every move
}

// finders lists what to look for on each shape of table. A new game gets the
// reasons of its shape.
var finders = map[rules.Shape][]finder{
	rules.ShapeLayout: {
		{find: findScores, topic: onScore, weight: 12, always: true},
		{find: findDeadEnd, topic: onOpponents, weight: 14},
		{find: findShutsOut, topic: onOpponents, weight: 10},
		{find: findShieldsPartner, topic: onOpponents, weight: 7},
		{find: findOpensGap, topic: onOpponents, weight: 6},
		{find: findLimitsScore, topic: onOpponents, weight: 5},
		{find: findFewReplies, topic: onOpponents, weight: 2},
		{find: findOpensSuit, topic: onOwnPlay, weight: 4},
		{find: findKeepsPlays, topic: onOwnPlay, weight: 3},
		{find: findKeepsNumbers, topic: onOwnPlay, weight: 2},
		{find: findShedsBlank, topic: onTile, weight: 13},
		{find: findShedsDouble, topic: onTile, weight: 5},
		{find: findShedsPips, topic: onTile, weight: 4},
	},
	rules.ShapeTrains: {
		{find: findClosesTrain, topic: onOpponents, weight: 9},
		{find: findShutsOut, topic: onOpponents, weight: 7},
		{find: findStallsTrain, topic: onOpponents, weight: 4},
		{find: findCoversOwnDouble, topic: onScore, weight: 6},
		{find: findKeepsRun, topic: onOwnPlay, weight: 8},
		{find: findKeepsNumbers, topic: onOwnPlay, weight: 1},
		{find: findShedsBlank, topic: onTile, weight: 13},
		{find: findShedsPips, topic: onTile, weight: 4},
		{find: findShedsDouble, topic: onTile, weight: 3},
	},
	rules.ShapeTower: {
		{find: findShutsOut, topic: onOpponents, weight: 20, always: true},
		{find: findFewReplies, topic: onOpponents, weight: 5},
		{find: findCutsOff, topic: onScore, weight: 4},
		{find: findKeepsPlacements, topic: onOwnPlay, weight: 6},
		{find: findShowsOwnNumbers, topic: onOwnPlay, weight: 4},
		{find: findSavesBlanks, topic: onTile, weight: 7},
	},
	rules.ShapeGrid: {
		{find: findKnownPair, topic: onScore, weight: 10, always: true},
		{find: findChanceOfPair, topic: onScore, weight: 2, always: true},
		{find: findShowsNothingNew, topic: onOpponents, weight: 2, always: true},
	},
}

// A Reason is a fact that the coach has chosen to give for a move.
type Reason struct {
	fact     fact
	unbeaten bool // no legal move has a better fact of its kind
}

// Clause says the reason in a player's words, to follow "it".
func (r Reason) Clause(c words.Cast) string {
	if f, ok := r.fact.(figure); ok && r.unbeaten {
		return f.clause(c) + " (the " + f.superlative() + " possible)"
	}
	return r.fact.clause(c)
}

// reasons returns what speaks for a legal move, the most telling first. A fact
// tells if it holds more for this move than for most of its rivals, the moves
// that the player is being advised against.
func (p *position) reasons(move rules.Move, rivals []rules.Move) []Reason {
	chosen := p.try(move)
	if f := findFinish(chosen); f != nil {
		return []Reason{{fact: f}}
	}
	var others []*outcome
	for _, m := range p.view.Legal() {
		if m != move {
			others = append(others, p.try(m))
		}
	}

	type candidate struct {
		Reason
		topic topic
		force int
	}
	var candidates []candidate
	for _, finder := range finders[p.opts.Game().Shape()] {
		f := finder.look(chosen)
		if f == nil {
			continue
		}
		edge, beaten := 0, false
		for _, other := range others {
			order := cmp.Compare(f.merit(), meritOf(finder.look(other)))
			beaten = beaten || order < 0 || other.after.Over()
			if slices.Contains(rivals, other.move) {
				edge += order
			}
		}
		if finder.always {
			edge = max(edge, 1)
		}
		if edge > 0 {
			candidates = append(candidates, candidate{Reason{f, !beaten}, finder.topic, edge * finder.weight})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.force, a.force) })

	var reasons []Reason
	taken := map[topic]bool{}
	for _, c := range candidates {
		if !taken[c.topic] {
			reasons, taken[c.topic] = append(reasons, c.Reason), true
		}
	}
	return reasons
}

// look finds the fact for a move after which the round goes on.
func (f finder) look(o *outcome) fact {
	if o.after.Over() || o.move.Kind() == rules.KindDone {
		return nil
	}
	return f.find(o)
}

func meritOf(f fact) int {
	if f == nil {
		return math.MinInt
	}
	return f.merit()
}
