package rules_test

import (
	"testing"

	"dominoes/rules"
)

// outAtOnce has seat 1 go out with its lead, and leaves the others 7, 4 and 2.
const outAtOnce = "\nrules hand=1\nround\nhand 6-6\nhand 4-3\nhand 3-1\nhand 2-0\nmoves 6-6"

func TestWithScoreOpponentsTheWinnerTakesTheirPipsAlone(t *testing.T) {
	sit(t, rules.Block, 4, "rules teams=yes"+outAtOnce).lists(item(rules.CauseOpponentsPips, 0, 9, 7, 2))
}

func TestWithScoreAllTheWinnerTakesThePipsInEveryHand(t *testing.T) {
	sit(t, rules.Block, 4, "rules teams=yes score=all"+outAtOnce).lists(item(rules.CauseAllPips, 0, 13, 7, 4, 2))
	blockedAtFour(t, "score=all", "4-0 3-0", "1-0", "2-0 2-1", "5-5 5-4").totals(0, 32, 0, 0)
}

func TestWithScoreDifferenceTheWinningSideTakesOffItsOwnPips(t *testing.T) {
	sit(t, rules.Block, 4, "rules teams=yes score=difference"+outAtOnce).lists(item(rules.CausePipDifference, 0, 5, 7, -4, 2))
}

func TestADifferenceIsNeverBelowZero(t *testing.T) {
	g := blockedAtFour(t, "teams=yes lock=hand score=difference", "4-0 3-0", "1-0", "2-0 2-1", "5-5 5-4")
	g.ended(rules.Blocked, 2, 0, 0, 0, 0)
}

func TestWithScoreRoundTheWinnerTakesOnePoint(t *testing.T) {
	g := sit(t, rules.Draw, 4, "rules teams=yes score=round"+outAtOnce)
	g.totals(1, 0, 1, 0)
	g.lists(item(rules.CauseRoundWon, 0, 1))
}

func TestTotalsCountRoundsWonOnlyIfNothingElseScores(t *testing.T) {
	for text, want := range map[string]bool{"": false, "score=round": true, "score=round prizes=yes": false, "score=round capicua=1": false} {
		equal(t, text, terms(rules.Block, 2, text).Has(rules.TraitRoundsWon), want)
	}
}

func TestFiveUpDividesAndRoundsWhateverPipsAreTaken(t *testing.T) {
	for score, want := range map[string]int{"opponents": 2, "all": 3, "difference": 1} {
		sit(t, rules.FiveUp, 4, "rules teams=yes score="+score+outAtOnce).totals(want, 0, want, 0)
	}
}

func TestWithPointsFiveEveryScoreIsFiveTimesAsMuchAfterRounding(t *testing.T) {
	g := open(t, rules.FiveUp, 2, "points=five hand=1")
	g.deal("5-5", "5-3")
	g.play("5-5")
	g.caused(rules.Scored{Seat: 0, Points: 10})
	g.lists(item(rules.CausePlay, 0, 10), item(rules.CauseOpponentsPips, 0, 10, 8))
	equal(t, "the target", g.Options().Target(), 61)
}

func TestAPenaltyListsTheDoubleBlankApart(t *testing.T) {
	g := open(t, rules.ChickenFoot, 3, "hand=1")
	g.deal("9-9", "0-0", "4-3")
	g.play("9-9")
	g.lists(item(rules.CauseDoubleBlank, 1, 50), item(rules.CauseOwnPips, 2, 7))
}

func TestWithPrizesTheWinnersOfTheFirstFourRoundsAddAHundredDownToTwentyFive(t *testing.T) {
	g := open(t, rules.Block, 2, "prizes=yes hand=1 target=999")
	for _, total := range []int{101, 177, 228, 254, 255} {
		g.deal("6-6", "1-0")
		g.play("6-6")
		g.totals(total, 0)
	}
}

func TestThePrizeOfARoundThatNobodyWinsIsLost(t *testing.T) {
	g := open(t, rules.Block, 2, "prizes=yes hand=2")
	g.deal("6-6 3-2", "1-0 4-0")
	g.play("6-6 pass pass")
	g.lists()
	g.deal("6-6 6-2", "1-0 4-0")
	g.play("6-6 pass 6-2@6-6")
	g.lists(item(rules.CauseOpponentsPips, 0, 5, 5), item(rules.CausePrize, 0, 75))
}

func TestWithLoveAllTotalsReturnToZeroOnceEverySideHasScored(t *testing.T) {
	g := sit(t, rules.Block, 4, "rules teams=yes score=round love=yes\nscores 0 5 0 5"+outAtOnce)
	g.caused(rules.LoveBroken{})
	g.ended(rules.WentOut, 1, 0, 0, 0, 0)
	g.lists(item(rules.CauseRoundWon, 0, 1), item(rules.CauseLove, 0, -1), item(rules.CauseLove, 1, -5))
}

func TestLoveHoldsWhileAnySideIsOnZero(t *testing.T) {
	sit(t, rules.Block, 4, "rules score=round love=yes\nscores 0 5 0 2"+outAtOnce).totals(1, 5, 0, 2)
}

func TestLoveIsBrokenBeforeTheTargetOrTheLastRoundIsTested(t *testing.T) {
	sit(t, rules.Block, 2, "rules love=yes target=5\nscores 0 1000000000"+sevenPoints).wonBy()
	sit(t, rules.Block, 2, "rules love=yes rounds=1\nscores 0 3"+sevenPoints).wonBy(1, 2)
}

func TestReachingTheTargetWithEveryOpponentOnZeroIsWinningToLove(t *testing.T) {
	g := sit(t, rules.Block, 4, "rules teams=yes score=round love=yes target=6\nscores 5 0 5 0"+outAtOnce)
	g.caused(rules.WonToLove{Total: 6})
	g.wonBy(1, 3)
	for _, lines := range []string{"rules love=yes\nscores 5 2 0 0", "scores 5 0 0 0"} {
		g = sit(t, rules.Block, 4, "rules score=round target=6\n"+lines+outAtOnce)
		g.wonBy(1)
		equal(t, "the events of a plain win", len(g.View(0).Steps()[0].Events), 3)
	}
}
