package rules_test

import (
	"testing"

	"dominoes/rules"
)

func (g *table) hasOpen(trains ...rules.Train) {
	g.t.Helper()
	equal(g.t, "the open doubles", g.Table().Trains().OpenDoubles(), trains)
}

// freeDoubles has seat 2 lay 2-2 on its own train, with a 3 open on the Mexican.
const freeDoubles = `
	rules hand=6 doubles=free
	round
	hand 9-9 9-3 2-1 3-1 8-7 8-6
	hand 9-2 2-2 3-3 4-2 7-7 6-6
	boneyard 0-0 1-0 4-0
	moves 9-9 9-2@2 9-3@m 2-2@2
`

func TestWithDoublesFreeADoubleEarnsAnOrdinaryMove(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 2, freeDoubles)
	g.caused(rules.MoveEarned{Seat: 1})
	g.offers(2, "4-2@2 3-3@m")
	equal(t, "moving again", g.Table().Trains().MovesAgain(), true)
	g.play("4-2@2")
	g.isTurnOf(1)
	g.hasOpen()
}

func TestWithDoublesFreeAnotherDoubleEarnsAnotherMoveAndCoveringOneEndsTheTurn(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 2, freeDoubles+"moves 3-3@m")
	g.hasOpen(1, rules.Mexican)
	g.offers(2, "4-2@2")
	g.play("4-2@2")
	g.caused(rules.DoubleOpened{Double: tile("3-3"), Train: rules.Mexican})
	g.offers(1, "3-1@m")
}

// twoOpen has seat 2 lay 2-2 and then 3-3, and hold nothing more that fits.
const twoOpen = `
	rules hand=5 doubles=free
	round
	hand 9-9 9-3 2-1 3-1 8-7
	hand 9-2 2-2 3-3 7-7 6-6
	boneyard 0-0 1-0 4-0
	moves 9-9 9-2@2 9-3@m 2-2@2 3-3@m
`

func TestWithDoublesFreeAPlayerWithNoSecondTileDrawsOneAndThenTakesAMarker(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 2, twoOpen)
	g.offers(2, "draw")
	g.play("draw")
	g.offers(2, "pass")
	g.play("pass")
	g.caused(rules.MarkerPlaced{Seat: 1})
}

func TestOpenDoublesAreCoveredOldestFirstOneTileATurn(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 2, twoOpen+"moves draw pass")
	g.offers(1, "2-1@2")
	g.refuses("3-1@m", rules.OldestFirst{}, "covered oldest first: the 2-2 on train 2 comes before that one")
	g.refuses("3-1@1", rules.CoverFirst{}, "the 2-2 on train 2 must be covered")
	g.play("2-1@2")
	g.caused(rules.DoubleOpened{Double: tile("3-3"), Train: rules.Mexican})
	g.offers(2, "draw")
}

// lastBlanks leaves 4-0 and 0-0 as the only blanks off the table. The Mexican
// train ends in 0, and seat 1, which is to move, has a 4 open on its own.
const lastBlanks = `
	rules set=6 hand=9 doubles=free
	round
	hand 6-6 1-0 2-0 5-3 6-4 0-0 4-0 1-1 2-2
	hand 6-0 2-1 3-0 5-0 6-1 5-1 4-4 3-3 5-5
	moves 6-6 6-0@m 1-0@m 2-1@m 2-0@m 3-0@m 5-3@m 5-0@m 6-4@1 6-1@2
`

func TestADoubleStopsBeingOpenOnceItsNumberHasNoTileLeft(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 2, lastBlanks+"moves 0-0@m")
	g.hasOpen(rules.Mexican)
	g.play("4-0@1")
	g.caused(rules.TrainEnded{Double: tile("0-0"), Train: rules.Mexican})
	g.hasOpen()
	g.offers(2, "5-1@2")
}

func TestWithDoublesFreeADoubleThatNeedsNoCoverEarnsNoMove(t *testing.T) {
	sit(t, rules.MexicanTrain, 2, lastBlanks+"moves 4-0@1 5-1@2 0-0@m").isTurnOf(2)
}

func TestWithDoublesFreeADoubleInAnOpeningChainMustStillBeCovered(t *testing.T) {
	g := open(t, rules.MexicanTrain, 2, "hand=4 doubles=free start=chain")
	g.deal("9-9 9-3 2-1 3-1", "9-2 2-2 9-4 4-2")
	g.play("9-9 9-2@2 2-2@2")
	g.offers(2, "4-2@2")
}

func TestWithStartTogetherADoubleNeedsNoCoverAndBindsNobodyDuringFirstTurns(t *testing.T) {
	g := open(t, rules.MexicanTrain, 2, "hand=4 start=together")
	g.deal("9-9 9-3 3-3 2-1", "9-2 2-2 4-2 7-7")
	g.play("9-9 9-2@2 2-2@2")
	g.offers(2, "4-2@2 done")
	g.play("done")
	g.offers(1, "9-3@1")
	g.refuses("2-1@2", rules.OwnTrainFirst{}, "your own train only")

	g.play("9-3@1 3-3@1 done")
	g.hasOpen(1, 0)
	g.caused(rules.DoubleOpened{Double: tile("2-2"), Train: 1})
	g.offers(2, "4-2@2")
}

func TestWithStartTogetherALastTileEndsOnlyTheTurnUntilAllHaveHadTheirFirst(t *testing.T) {
	g := open(t, rules.MexicanTrain, 3, "hand=2 start=together")
	g.deal("9-9 9-3", "9-2 2-1", "9-4 7-7")
	g.play("9-9 9-2@2 2-1@2")
	g.caused(rules.HandEmptied{Seat: 1})
	g.offers(3, "9-4@3")
	g.play("9-4@3 done 9-3@1")
	g.ended(rules.WentOut, 2, 0, 0, 14)
}

func TestWithStartTogetherTheRoundEndsEvenIfTheLastFirstTurnIsAPass(t *testing.T) {
	g := open(t, rules.MexicanTrain, 2, "hand=2 start=together")
	g.deal("9-9 4-3", "9-2 2-1")
	g.play("9-9 9-2@2 2-1@2 draw pass")
	g.ended(rules.WentOut, 2, 57, 0)
}

func TestWithStartTogetherTheEngineAsALastTileStillEndsTheRoundAtOnce(t *testing.T) {
	g := open(t, rules.MexicanTrain, 2, "hand=1 start=together")
	g.deal("9-9", "9-2")
	g.play("9-9")
	g.ended(rules.WentOut, 1, 0, 11)
}
