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
	// strength compares it with the same kind of fact about another move. More is
	// better.
	strength() int
}

// A quantity is a fact that gives a number, which means more to a learner if no
// other move does better.
type quantity interface {
	fact
	// superlative returns "most" or "fewest".
	superlative() string
}

// yesOrNo is embedded by the facts that hold or do not, with no degrees.
type yesOrNo struct{}

func (yesOrNo) strength() int { return 0 }

// A topic is what a fact is about. Facts on one topic overlap, so a reason takes
// only one.
type topic uint8

const (
	topicScore topic = iota
	topicOpponents
	topicOwnPlay
	topicTile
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
		{find: findScores, topic: topicScore, weight: 12, always: true},
		{find: findEarnsBonus, topic: topicScore, weight: 1, always: true}, // Any tile would earn it.
		{find: findInvitesFirstPass, topic: topicOpponents, weight: 11},
		{find: findForcesAllPass, topic: topicOpponents, weight: 16},
		{find: findSetsUpCapicua, topic: topicOwnPlay, weight: 15},
		{find: findKeepsChuchazo, topic: topicTile, weight: 15},
		{find: findDeniesCapicua, topic: topicOpponents, weight: 11},
		{find: findDeniesChuchazo, topic: topicOpponents, weight: 11},
		{find: findDeadEnd, topic: topicOpponents, weight: 14},
		{find: findShutsOut, topic: topicOpponents, weight: 10},
		{find: findShieldsPartner, topic: topicOpponents, weight: 7},
		{find: findOpensLackedNumber, topic: topicOpponents, weight: 6},
		{find: findLimitsScore, topic: topicOpponents, weight: 5},
		{find: findFewReplies, topic: topicOpponents, weight: 2},
		{find: findOpensSuit, topic: topicOwnPlay, weight: 4},
		{find: findKeepsPlays, topic: topicOwnPlay, weight: 3},
		{find: findKeepsNumbers, topic: topicOwnPlay, weight: 2},
		{find: findShedsBlank, topic: topicTile, weight: 13},
		{find: findShedsDouble, topic: topicTile, weight: 5},
		{find: findShedsPips, topic: topicTile, weight: 4},
	},
	rules.ShapeTrains: {
		{find: findClosesTrain, topic: topicOpponents, weight: 9},
		{find: findShutsOut, topic: topicOpponents, weight: 7},
		{find: findStallsTrain, topic: topicOpponents, weight: 4},
		{find: findCoversOwnDouble, topic: topicScore, weight: 6},
		{find: findKeepsRun, topic: topicOwnPlay, weight: 8},
		{find: findKeepsNumbers, topic: topicOwnPlay, weight: 1},
		{find: findShedsBlank, topic: topicTile, weight: 13},
		{find: findShedsPips, topic: topicTile, weight: 4},
		{find: findShedsDouble, topic: topicTile, weight: 3},
	},
	rules.ShapeTower: {
		{find: findShutsOut, topic: topicOpponents, weight: 20, always: true},
		{find: findFewReplies, topic: topicOpponents, weight: 5},
		{find: findCutsOff, topic: topicScore, weight: 4},
		{find: findKeepsPlacements, topic: topicOwnPlay, weight: 6},
		{find: findShowsOwnNumbers, topic: topicOwnPlay, weight: 4},
		{find: findSavesBlanks, topic: topicTile, weight: 7},
	},
	rules.ShapeGrid: {
		{find: findKnownPair, topic: topicScore, weight: 10, always: true},
		{find: findChanceOfPair, topic: topicScore, weight: 2, always: true},
		{find: findShowsNothingNew, topic: topicOpponents, weight: 2, always: true},
	},
}

// A Reason is a fact that the coach has chosen to give for a move.
type Reason struct {
	fact       fact
	bestOfKind bool // no legal move has a better fact of its kind
}

// Clause says the reason in a player's words, to follow "it".
func (r Reason) Clause(c words.Cast) string {
	if f, ok := r.fact.(quantity); ok && r.bestOfKind {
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
		topic    topic
		priority int
	}
	var candidates []candidate
	for _, finder := range finders[p.opts.Game().Shape()] {
		f := finder.check(chosen)
		if f == nil {
			continue
		}
		advantage, beaten := 0, false
		for _, other := range others {
			order := cmp.Compare(f.strength(), strengthOf(finder.check(other)))
			beaten = beaten || order < 0 || other.after.Over()
			if slices.Contains(rivals, other.move) {
				advantage += order
			}
		}
		if finder.always {
			advantage = max(advantage, 1)
		}
		if advantage > 0 {
			candidates = append(candidates, candidate{Reason{f, !beaten}, finder.topic, advantage * finder.weight})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.priority, a.priority) })

	var reasons []Reason
	taken := map[topic]bool{}
	for _, c := range candidates {
		if !taken[c.topic] {
			reasons, taken[c.topic] = append(reasons, c.Reason), true
		}
	}
	return reasons
}

// check finds the fact for a move after which the round goes on.
func (f finder) check(o *outcome) fact {
	if o.after.Over() || o.move.Kind() == rules.KindDone {
		return nil
	}
	return f.find(o)
}

func strengthOf(f fact) int {
	if f == nil {
		return math.MinInt
	}
	return f.strength()
}
