package rules_test

import (
	"testing"

	"dominoes/rules"
)

// blockedAtFour has seat 2 lead 6-6 and close a round of Block, in which the four
// seats are left with these hands of two tiles; seat 2 with one.
func blockedAtFour(t *testing.T, options, first, second, third, fourth string) *table {
	t.Helper()
	g := open(t, rules.Block, 4, "hand=2 "+options)
	g.deal(first, "6-6 "+second, third, fourth)
	g.play("6-6 pass pass pass pass")
	return g
}

// judged holds who won a blocked round (0 for nobody), and how.
func (g *table) judged(winner int, verdict rules.Verdict) {
	g.t.Helper()
	result := g.Results()[0]
	equal(g.t, "the round's winner", result.Winner.Number(), winner)
	equal(g.t, "the verdict", result.Verdict, verdict)
}

func TestWithLockSideTheLowerTeamTotalWinsForItsLighterPartner(t *testing.T) {
	blockedAtFour(t, "teams=yes", "4-0 3-0", "1-0", "2-0 2-1", "5-5 5-4").judged(3, rules.LightestSide)
	blockedAtFour(t, "teams=yes", "4-0 1-1", "1-0", "3-0 2-1", "5-5 5-4").judged(1, rules.LightestSide)
}

func TestWithLockHandTheLightestSingleHandWinsForItsSide(t *testing.T) {
	g := blockedAtFour(t, "teams=yes lock=hand", "4-0 3-0", "1-0", "2-0 2-1", "5-5 5-4")
	g.judged(2, rules.LightestHand)
	g.totals(0, 12, 0, 12)
}

func TestWithLockHandPartnersWhoTieWinByTheLowerSeat(t *testing.T) {
	blockedAtFour(t, "teams=yes lock=hand", "4-0 1-1", "5-5", "3-0 2-1", "4-4 5-4").judged(1, rules.LightestHand)
}

func TestWithLockHandOpponentsWhoTieScoreNothing(t *testing.T) {
	blockedAtFour(t, "teams=yes lock=hand", "4-0 1-1", "5-1", "5-0 5-5", "4-4 5-4").judged(0, rules.NoVerdict)
}

func TestWithLockCloserOnlyTheCloserAndTheNextSeatAreCompared(t *testing.T) {
	blockedAtFour(t, "lock=closer", "0-0 1-0", "4-3", "4-4 2-0", "1-1 3-0").judged(2, rules.CloserLighter)
	blockedAtFour(t, "lock=closer", "0-0 1-0", "4-3", "4-0 2-0", "1-1 3-0").judged(3, rules.CloserBeaten)
}

func TestWithLockCloserTheCloserWinsATie(t *testing.T) {
	blockedAtFour(t, "lock=closer", "0-0 1-0", "4-3", "5-0 2-0", "1-1 3-0").judged(2, rules.CloserLighter)
}

func TestTheCloserIsWhoLaidTheLastTileHoweverManyPassesFollow(t *testing.T) {
	longer := 0
	for seed := range uint64(200) {
		m := rules.NewMatch(terms(rules.Draw, 3, "lock=closer blocked=boneyard hand=7"))
		playRound(m, seed)
		var closer rules.Seat
		passes := 0
		for _, step := range m.View(0).Steps() {
			if step.Move.Lays() {
				closer, passes = step.Seat, 0
			} else if step.Move == rules.PassMove() {
				passes++
			}
		}
		if result := m.Results()[0]; result.Ending == rules.Blocked && passes%3 != 0 {
			longer++
			want := map[rules.Verdict]rules.Seat{rules.CloserLighter: closer, rules.CloserBeaten: (closer + 1) % 3}
			equal(t, "the winner", result.Winner, want[result.Verdict])
		}
	}
	if longer == 0 {
		t.Error("no block took more than one circle of passes")
	}
}

func TestWithTieTileTheLightestTileOfATiedPlayerWins(t *testing.T) {
	// Seats 1 and 3 tie on 6. Seat 4 is not in the tie, so its 0-0 does not count.
	blockedAtFour(t, "tie=tile", "3-0 2-1", "5-5", "4-0 1-1", "0-0 5-4").judged(3, rules.TieLightestTile)
}

func TestWithTieTileThreeTwoIsLighterThanFourOne(t *testing.T) {
	g := open(t, rules.Block, 2, "hand=2 tie=tile")
	g.deal("6-6 4-1", "6-5 3-2")
	g.play("6-6 6-5@6-6 pass pass")
	g.judged(2, rules.TieLightestTile)
}

func TestWithTieStarterTheFirstTiedPlayerFromTheStarterWins(t *testing.T) {
	blockedAtFour(t, "tie=starter", "4-0 1-1", "5-5", "4-4 5-4", "3-0 2-1").judged(4, rules.TieFromStarter)
	blockedAtFour(t, "tie=starter", "4-0 1-1", "5-1", "4-4 5-4", "3-0 2-1").judged(2, rules.TieFromStarter)
}

func TestWhenTeamsTieBothPartnersAreTiedPlayers(t *testing.T) {
	// Each team has 14, and the lightest tile is in the heaviest hand but one.
	blockedAtFour(t, "teams=yes tie=tile", "2-0 1-1", "3-0", "5-5 0-0", "4-1 4-2").judged(3, rules.TieLightestTile)
	blockedAtFour(t, "teams=yes", "2-0 1-1", "3-0", "5-5 0-0", "4-1 4-2").judged(0, rules.NoVerdict)
}
