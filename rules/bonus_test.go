package rules_test

import (
	"testing"

	"dominoes/rules"
)

// lastTile leaves seat 1 to go out with a tile, on a line that ends in 6 and 3.
func lastTile(t *testing.T, game *rules.Game, options, last string) *table {
	t.Helper()
	g := open(t, game, 2, "hand=2 lead=lot "+options)
	g.deal("6-1 "+last, "3-1 2-0")
	g.play("6-1 3-1@6-1")
	return g
}

func TestCapicuaIsGoingOutWithTheNumbersOfBothEnds(t *testing.T) {
	for _, game := range []*rules.Game{rules.Block, rules.Draw} {
		g := lastTile(t, game, "capicua=25", "6-3")
		equal(t, "the gain", g.Table().Gain(move("6-3@6-1")), 25)
		g.play("6-3@6-1")
		g.caused(rules.BonusEarned{Seat: 0, Cause: rules.CauseCapicua, Points: 25})
		g.lists(item(rules.CauseCapicua, 0, 25, 25), item(rules.CauseOpponentsPips, 0, 2, 2))
	}
}

func TestATileThatFitsOneEndIsNoCapicua(t *testing.T) {
	g := lastTile(t, rules.Block, "capicua=25", "6-4")
	g.play("6-4@6-1")
	g.totals(2, 0)
}

func TestWhenBothEndsAreAlikeThereIsNoCapicuaEvenWithTheirDouble(t *testing.T) {
	for _, last := range []string{"6-6", "6-5"} {
		g := open(t, rules.Block, 2, "hand=3 lead=lot capicua=25")
		g.deal("6-1 6-2 "+last, "2-1 3-0 4-0")
		g.play("6-1 2-1@6-1 6-2@2-1 pass " + last + "@6-1")
		g.totals(7, 0)
	}
}

func TestACapicuaMustBeTheLastTile(t *testing.T) {
	g := open(t, rules.Block, 2, "hand=3 lead=lot capicua=25")
	g.deal("6-1 6-3 5-5", "3-1 2-0 4-0")
	g.play("6-1 3-1@6-1 6-3@6-1")
	g.totals(0, 0)
}

func TestChuchazoIsGoingOutWithTheDoubleBlank(t *testing.T) {
	g := open(t, rules.Block, 2, "hand=2 lead=lot chuchazo=100")
	g.deal("1-0 0-0", "3-1 2-2")
	g.play("1-0 3-1@1-0 0-0@1-0")
	g.caused(rules.BonusEarned{Seat: 0, Cause: rules.CauseChuchazo, Points: 100})
	g.totals(104, 0)
}

func TestFirstPassPaysTheStartersSideWhenTheSecondMoveIsAPass(t *testing.T) {
	g := open(t, rules.Block, 4, "hand=2 teams=yes first-pass=25")
	g.deal("6-6 1-0", "2-0 3-0", "4-0 5-0", "6-1 2-2")
	g.play("6-6 pass")
	g.caused(rules.BonusEarned{Seat: 0, Cause: rules.CauseFirstPass, Points: 25})
	g.play("pass 6-1@6-6")
	g.totals(25, 0, 25, 0)
}

func TestFirstPassPaysTwiceIfTheLeadWasNotADouble(t *testing.T) {
	g := open(t, rules.Block, 2, "hand=2 first-pass=25")
	g.deal("2-0 3-0", "6-5 1-0")
	g.play("6-5 pass")
	g.caused(rules.BonusEarned{Seat: 1, Cause: rules.CauseFirstPassTwice, Points: 50})
}

func TestALaterPassIsNoFirstPass(t *testing.T) {
	g := open(t, rules.Block, 2, "hand=2 first-pass=25")
	g.deal("6-6 1-0", "6-5 2-0")
	g.play("6-6 6-5@6-6 pass")
	g.totals(0, 0)
}

func TestAllPassPaysEachTileLaidAfterEveryoneElseHasPassedEvenTheLast(t *testing.T) {
	g := open(t, rules.Block, 3, "hand=3 all-pass=25")
	g.deal("6-6 6-5 6-4", "0-0 1-0 1-1", "2-0 2-1 2-2")
	g.play("6-6 pass pass 6-5@6-6")
	g.totals(25, 0, 0)
	g.play("pass pass 6-4@6-6")
	g.lists(item(rules.CauseAllPass, 0, 50, 25, 25), item(rules.CauseOpponentsPips, 0, 12, 3, 9))
}

func TestAllPassNeedsThePartnerToPassToo(t *testing.T) {
	g := open(t, rules.Block, 4, "hand=3 teams=yes all-pass=25")
	g.deal("6-6 6-5 5-5", "0-0 1-0 1-1", "6-4 2-1 2-2", "3-0 3-1 3-2")
	g.play("6-6 pass 6-4@6-6 pass 6-5@6-6")
	g.totals(0, 0, 0, 0)
}

func TestBonusesAddToOneAnother(t *testing.T) {
	g := open(t, rules.Block, 2, "hand=2 lead=lot first-pass=1 all-pass=10 chuchazo=100")
	g.deal("1-0 0-0", "2-2 3-2")
	g.play("1-0 pass 0-0@1-0")
	g.totals(2+10+100+9, 0)
}

func TestABonusThatReachesTheTargetDoesNotEndTheRound(t *testing.T) {
	g := open(t, rules.Block, 2, "hand=2 first-pass=25 target=20")
	g.deal("6-6 6-5", "1-0 2-0")
	g.play("6-6 pass")
	g.totals(25, 0)
	g.wonBy()
}
