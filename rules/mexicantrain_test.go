package rules_test

import (
	"testing"

	"dominoes/rules"
)

// threeTrains has seat 1 lead the engine. Seat 3 has no nine.
const threeTrains = `
	rules hand=5
	round
	hand 9-9 9-1 9-4 2-0 1-1
	hand 9-2 9-3 2-2 3-2 8-7
	hand 5-1 6-6 7-7 8-8 7-6
`

func TestAPlayerLaysOneTileOnTheirOwnTrainOrTheMexicanTrain(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 3, threeTrains+"moves 9-9")
	g.offers(2, "9-2@2 9-3@2 9-2@m 9-3@m")
	g.refuses("8-7@2", rules.Mismatch{}, "8-7 has no 9")
	g.refuses("9-2@1", rules.NoMarker{}, "train 1 has no marker, so only its owner may play on it")
	g.refuses("9-2@4", rules.NoSuchTrain{}, "there is no train 4")
	g.refuses("done", rules.NoChain{}, "done only ends a chain")
	g.play("9-2@2")
	g.isTurnOf(3)
}

func TestAPassOpensATrainUntilItsOwnerPlaysOnIt(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 3, threeTrains+"boneyard 0-0\nmoves 9-9 9-2@2 draw")
	g.play("pass")
	g.caused(rules.MarkerPlaced{Seat: 2})
	g.offers(1, "9-1@1 9-4@1 9-1@3 9-4@3 9-1@m 9-4@m") // Started or not.
	g.play("9-1@3 9-3@m")
	equal(t, "the marker after another's play", g.Table().Trains().HasMarker(2), true)
	g.play("5-1@3")
	g.caused(rules.MarkerLifted{Seat: 2})
	equal(t, "train 3 being open", g.Table().Trains().Usable(0, 2), false)
}

func TestAPlayElsewhereLeavesTheMarkerOn(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 3, threeTrains+"boneyard 0-0\nmoves 9-9 9-2@2 draw pass 9-1@m 9-3@3 5-1@m")
	equal(t, "the marker", g.Table().Trains().HasMarker(2), true)
}

func TestWhoLaysADoubleMovesAgainOnThatDoubleOnly(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 3, threeTrains+"boneyard 0-0\nmoves 9-9 9-2@2 draw pass 9-4@1")
	g.play("2-2@2")
	g.caused(rules.DoubleOpened{Double: tile("2-2"), Train: 1})
	g.offers(2, "3-2@2")
	g.refuses("9-3@m", rules.CoverFirst{}, "the 2-2 on train 2 must be covered before any other play")
	g.refuses("9-3", rules.CoverFirst{}, "the 2-2 on train 2")
	g.play("3-2@2")
	g.caused(rules.DoubleCovered{Double: tile("2-2")})
	g.isTurnOf(3)
}

func TestAnyoneMustCoverADoubleOrDrawAndTakeAMarker(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 3, threeTrains+"boneyard 0-0 3-3 3-0 4-0 5-0\nmoves 9-9 9-2@2 draw pass 9-1@m 9-3@3")
	g.play("5-1@m 9-4@1 3-2@2 draw 3-3@3")
	g.offers(3, "draw") // Even after drawing the double itself.
	g.play("draw")
	g.offers(3, "3-0@3")

	g = sit(t, rules.MexicanTrain, 3, threeTrains+"boneyard 0-0 3-3 4-0 5-0\nmoves 9-9 9-2@2 draw pass 9-1@m 9-3@3")
	g.play("5-1@m 9-4@1 3-2@2 draw 3-3@3 draw pass draw pass")
	g.caused(rules.MarkerPlaced{Seat: 0})
	train, open := g.Table().Trains().OpenDouble()
	equal(t, "the double still being open on train 3", open && train == 2, true)
}

func TestADoubleIsCoveredWhoeverOwnsTheTrain(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 2, `
		rules hand=4
		round
		hand 9-9 9-1 2-0 9-5
		hand 9-2 2-2 8-7 7-6
		boneyard 0-0
		moves 9-9 9-2@2 9-1@1 2-2@2 draw pass`)
	g.offers(1, "2-0@2")
	g.play("2-0@2")
	equal(t, "the owner's marker", g.Table().Trains().HasMarker(1), true)
}

func TestCoveringADoubleOnYourOwnTrainRemovesYourMarker(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 2, `
		rules hand=4
		round
		hand 9-9 9-1 5-0 9-5
		hand 9-2 2-2 8-7 7-6
		boneyard 0-0 3-3 2-1
		moves 9-9 9-2@2 9-1@1 2-2@2 draw pass draw pass draw`)
	g.play("2-1@2")
	g.caused(rules.MarkerLifted{Seat: 1})
}

// deadDouble has seat 1 hold every one, and chain them all but the double.
const deadDouble = `
	rules hand=17 start=chain
	round
	hand 9-9 9-1 2-1 3-2 3-1 4-1 5-4 5-1 6-1 7-6 7-1 8-1 8-0 1-0 1-1 5-5 6-6
	hand 9-8 9-7 9-6 9-5 9-4 9-3 9-2 8-7 8-6 8-5 8-4 8-3 8-2 7-5 7-4 7-3 7-2
	moves 9-9 9-8@2 done 9-1 2-1 3-2 3-1 4-1 5-4 5-1 6-1 7-6 7-1 8-1 8-0 1-0`

func TestADoubleWithNoTileLeftToCoverItEndsItsTrainAndTheTurn(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 2, deadDouble+" done 9-7@m")
	g.play("1-1@1")
	g.caused(rules.TrainEnded{Double: tile("1-1"), Train: 0})
	g.isTurnOf(2)
	g.play("8-7@2")
}

func TestALastDoubleNeedsNoCover(t *testing.T) {
	sit(t, rules.MexicanTrain, 2, `
		rules hand=2
		round
		hand 9-9 1-1
		hand 9-1 5-0
		moves 9-9 9-1@m 1-1@m`).ended(rules.WentOut, 1, 0, 5)
}

func TestMexicanTrainIsBlockedExactlyWhenNobodyCanEverPlay(t *testing.T) {
	blocked, reopened := 0, 0
	for seed := range uint64(400) {
		m := rules.NewMatch(terms(rules.MexicanTrain, 2, "hand=26"))
		must(m.Start(m.NextDeal(seed)))
		for choose := randomMoves(seed); m.Status() == rules.Playing; {
			last := choose(m.Legal())
			must(m.Play(last))
			r := m.Round()
			stuck := last == rules.PassMove() && r.Boneyard() == 0 && r.Trains().HasMarker(0) && r.Trains().HasMarker(1)
			for _, train := range []rules.Train{0, 1, rules.Mexican} {
				for seat := range r.Options().Seats() {
					if r.Trains().Usable(seat, train) && !r.Hand(seat).Suit(r.Trains().End(train)).IsEmpty() {
						stuck = false
					}
				}
			}
			equal(t, "being blocked", r.Over() && m.Results()[0].Ending == rules.Blocked, stuck)
			if stuck {
				blocked++
			} else if r.Passes() == 2 && r.Boneyard() == 0 {
				reopened++
			}
		}
	}
	if blocked == 0 || reopened == 0 {
		t.Errorf("%d rounds were blocked, and %d reopened after all had passed: want some of each", blocked, reopened)
	}
}

func TestAChainIsOnYourOwnTrainAndGoesOnUntilDone(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 3, "rules start=chain"+threeTrains+"moves 9-9")
	g.offers(2, "9-2@2 9-3@2")
	g.refuses("9-2@m", rules.OwnTrainFirst{}, "your first turn is on your own train only")
	g.refuses("done", rules.NoChain{}, "done only ends a chain")
	g.play("9-3@2")
	g.offers(2, "3-2@2 done")
	g.play("3-2@2")
	g.refuses("draw", rules.InChain{}, "lay another tile, or say done")
	g.play("done")
	g.caused(rules.ChainEnded{Seat: 1})
	g.play("draw pass")
	g.offers(1, "9-1@1 9-4@1") // Laying the engine was not a first turn.
	g.play("9-4@1")
	g.offers(1, "done")
	g.play("done")
	g.offers(2, "2-2@2 9-2@2 9-2@3 9-2@m")
}

func TestWhoCannotStartAChainDrawsAndCarriesOn(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 3, "rules start=chain"+threeTrains+"boneyard 9-5\nmoves 9-9 9-2@2 done draw 9-5@3")
	g.offers(3, "5-1@3 done")
}

func TestInAChainADoubleMustBeCoveredBeforeDone(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 3, "rules start=chain"+threeTrains+"moves 9-9 9-2@2 2-2@2")
	g.offers(2, "3-2@2")
	g.refuses("done", rules.CoverFirst{}, "must be covered")
	g.play("3-2@2")
	g.offers(2, "9-3@2 done")
}

func TestInAChainDoneIsStillSaidAfterADoubleThatNeedsNoCover(t *testing.T) {
	sit(t, rules.MexicanTrain, 2, deadDouble+" 1-1@1").offers(1, "done")
}

func TestAnsweringAnothersDoubleIsAWholeFirstTurn(t *testing.T) {
	g := sit(t, rules.MexicanTrain, 2, `
		rules hand=4 start=chain
		round
		hand 9-9 9-1 2-0 6-0
		hand 9-2 2-2 9-7 7-6
		boneyard 3-3
		moves 9-9 9-2@2 2-2@2 draw pass`)
	g.offers(1, "2-0@2")
	g.play("2-0@2")
	g.play("9-7@m")
	g.offers(1, "9-1@1 6-0@2")
	g.play("9-1@1")
	g.isTurnOf(2)
}
