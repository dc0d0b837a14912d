package rules_test

import (
	"testing"

	"dominoes/rules"
)

// stuckOnSixes leaves seat 2 to move with no six, and seat 1 with none either.
const stuckOnSixes = `
	rules hand=2
	round
	hand 6-6 1-0
	hand 5-4 2-2
`

func TestAPlayerWhoCannotPlayDrawsOneTileAndPassesIfItDoesNotFit(t *testing.T) {
	g := sit(t, rules.Draw, 2, stuckOnSixes+"boneyard 3-3 6-5\nmoves 6-6")
	g.offers(2, "draw")
	g.refuses("pass", rules.MustDraw{}, "you must draw")
	g.play("draw")
	g.caused(rules.Drew{Seat: 1, Tile: tile("3-3"), Lacked: 1 << 6})
	g.offers(2, "pass")
	g.refuses("draw", rules.DrewAlready{}, "you draw only one tile")
	g.play("pass")
	g.caused(rules.Passed{Seat: 1, Lacked: 1 << 6})
	g.offers(1, "draw")
}

func TestADrawnTileThatFitsMustBePlayed(t *testing.T) {
	g := sit(t, rules.Draw, 2, stuckOnSixes+"boneyard 6-5\nmoves 6-6 draw")
	g.offers(2, "6-5@6-6")
}

func TestDrawsDoNotBreakARunOfPassesSoARoundBlocksWithTilesLeft(t *testing.T) {
	g := sit(t, rules.Draw, 2, stuckOnSixes+"boneyard 3-3 2-0\nmoves 6-6 draw pass draw pass")
	g.ended(rules.Blocked, 1, 19, 0)
	equal(t, "the boneyard", g.Table().Boneyard(), 22)
}

func TestWithBlockedBoneyardPassesBlockOnlyOnceNothingCanBeDrawn(t *testing.T) {
	g := sit(t, rules.Draw, 2, "rules blocked=boneyard"+stuckOnSixes+"boneyard 3-3 2-0\nmoves 6-6 draw pass draw pass")
	g.offers(2, "draw")
}

func TestWithDrawUntilAPlayerDrawsUntilATileFits(t *testing.T) {
	g := sit(t, rules.Draw, 2, "rules draw=until"+stuckOnSixes+"boneyard 3-3 2-0 6-5\nmoves 6-6 draw draw")
	g.offers(2, "draw")
	g.play("draw")
	g.offers(2, "6-5@6-6")
}

func TestTheReserveIsNeverDrawn(t *testing.T) {
	for reserve, draws := range map[string]string{"0": "draw draw", "1": "draw", "2": ""} {
		g := sit(t, rules.Draw, 2, `
			rules hand=13 draw=until reserve=`+reserve+`
			round
			hand 6-6 6-5 6-4 6-3 6-2 6-1 6-0 5-5 5-4 5-3 5-2 5-1 5-0
			hand 4-4 4-3 4-2 4-1 4-0 3-3 3-2 3-1 3-0 2-2 2-1 2-0 1-1
			moves 6-6 `+draws)
		g.offers(2, "pass")
		words := "what is left of the boneyard is never drawn"
		if reserve == "0" {
			words = "the boneyard is empty"
		}
		g.refuses("draw", rules.BoneyardEmpty{}, words)
	}
}
