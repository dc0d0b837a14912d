package rules_test

import (
	"testing"

	"dominoes/rules"
)

// tiedBlock is a round of Block that ends with five pips in each hand.
const tiedBlock = `
	rules hand=2
	round
	hand 6-6 4-1
	hand 2-0 2-1
	moves 6-6 pass pass`

func TestATileMustMatchAnOpenEnd(t *testing.T) {
	g := sit(t, rules.Block, 2, `
		rules hand=4
		round
		hand 6-6 4-3 6-3 1-0
		hand 6-4 5-5 2-2 3-3
		moves 6-6 6-4@6-6`)
	g.offers(1, "6-3@6-6 4-3@6-4")
	g.refuses("4-3@6-6", rules.Mismatch{}, "4-3 has no 6: touching halves must match")
	g.refuses("6-3@6-4", rules.Mismatch{}, "6-3 has no 4")
	g.refuses("1-0", rules.Mismatch{}, "1-0 has no 4 or 6")
	g.refuses("6-3", rules.NeedsPlace{}, "say where 6-3 goes")
	g.refuses("6-5@6-6", rules.NotHeld{}, "6-5 is not in your hand")
	g.refuses("6-3@3-3", rules.NotOpen{}, "3-3 is not on the table")
	g.refuses("6-3@m", rules.ForeignMove{}, "that is no move in Block: one looks like 4-2@6-2")
}

func TestADoubleOpensNoExtraEnds(t *testing.T) {
	g := sit(t, rules.Block, 2, `
		rules hand=3
		round
		hand 6-6 6-3 0-0
		hand 6-4 6-5 1-1
		moves 6-6 6-4@6-6 6-3@6-6`)
	g.offers(2, "pass")
	g.refuses("6-5@6-6", rules.NotOpen{}, "6-6 has no free side")
}

func TestAPlayerWhoCanPlayMustPlay(t *testing.T) {
	g := sit(t, rules.Draw, 2, `
		rules hand=2
		round
		hand 6-6 1-0
		hand 6-4 2-2
		moves 6-6`)
	g.offers(2, "6-4@6-6")
	g.refuses("pass", rules.MustPlay{}, "6-4 fits, and a player who can play must play")
	g.refuses("draw", rules.MustPlay{}, "6-4 fits")
}

func TestInBlockNobodyDraws(t *testing.T) {
	g := sit(t, rules.Block, 2, `
		rules hand=2
		round
		hand 6-6 1-0
		hand 5-4 2-2
		moves 6-6`)
	equal(t, "undealt tiles", g.Table().Boneyard(), 24)
	equal(t, "drawable tiles", g.Table().Drawable(), 0)
	g.offers(2, "pass")
	g.refuses("draw", rules.NoDrawing{}, "a player who cannot play passes")
}

func TestWhoGoesOutScoresThePipsInAllOtherHands(t *testing.T) {
	g := sit(t, rules.Block, 3, `
		rules hand=2
		round
		hand 6-6 3-3
		hand 6-3 5-4
		hand 2-1 0-0
		moves 6-6 6-3 pass 3-3`)
	g.ended(rules.WentOut, 1, 12, 0, 0)
	g.refuses("pass", rules.NotPlaying{}, "the round is over")
}

func TestABlockedRoundGoesToTheFewestPipsWhichAreNotSubtracted(t *testing.T) {
	g := sit(t, rules.Block, 3, `
		rules hand=2
		round
		hand 6-6 5-4
		hand 1-0 2-1
		hand 3-3 4-4
		moves 6-6 pass pass`)
	g.offers(1, "pass")
	g.play("pass")
	g.ended(rules.Blocked, 2, 0, 9+14, 0)
}

func TestNobodyScoresATiedBlock(t *testing.T) {
	sit(t, rules.Block, 2, tiedBlock).ended(rules.Blocked, 0, 0, 0)
}

func TestATieAmongTheLosersDoesNotMatter(t *testing.T) {
	sit(t, rules.Block, 3, `
		rules hand=2
		round
		hand 6-6 5-4
		hand 3-3 2-1
		hand 1-0 0-0
		moves 6-6 pass pass pass`).ended(rules.Blocked, 3, 0, 0, 18)
}

func TestLayingATileBreaksARunOfPasses(t *testing.T) {
	g := sit(t, rules.Block, 2, `
		rules hand=3
		round
		hand 6-6 6-5 0-0
		hand 1-1 2-2 3-3
		moves 6-6 pass 6-5 pass`)
	equal(t, "passes", g.Table().Passes(), 1)
	g.offers(1, "pass")
}

func TestPartnersShareEveryPointAndScoreOnlyOpponentsPips(t *testing.T) {
	sit(t, rules.Block, 4, `
		rules hand=1 teams=yes
		round
		hand 2-1
		hand 6-6
		hand 4-0
		hand 5-5
		moves 6-6`).ended(rules.WentOut, 2, 0, 7, 0, 7)
}

func TestABlockGoesToTheLighterTeamAndItsLighterPartner(t *testing.T) {
	const start, end = "rules hand=2 teams=yes\nround\n", "\nmoves 6-6 pass pass pass pass"
	// Seat 1 is lightest, but not its team.
	sit(t, rules.Block, 4, start+`
		hand 6-6 0-0
		hand 2-2 2-1
		hand 5-5 5-4
		hand 1-1 1-0`+end).ended(rules.Blocked, 4, 0, 19, 0, 19)
	// Of equal partners, the lower seat.
	sit(t, rules.Block, 4, start+`
		hand 6-6 5-5
		hand 2-2 1-0
		hand 4-4 5-4
		hand 1-1 2-1`+end).ended(rules.Blocked, 2, 0, 27, 0, 27)
	// Of equal teams, neither.
	sit(t, rules.Block, 4, start+`
		hand 6-6 0-0
		hand 2-2 1-0
		hand 3-3 4-0
		hand 1-1 2-1`+end).ended(rules.Blocked, 0, 0, 0, 0, 0)
}
