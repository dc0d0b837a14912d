package rules_test

import (
	"testing"

	"dominoes/rules"
)

const skyscraperDeal = `
	round
	hand 3-1 4-1 6-2 5-0 5-5 6-5 5-2 1-1 2-2 3-0
	hand 6-2 6-3 5-4 5-2 4-2 3-2 5-1 4-4 6-6 6-1
`

// foundation leaves this board, all at height 1:
//
//	    a b c d
//	1   1 3 2 6
//	2   4 1 3 6
//	3   6 2 4 5
//	4   5 0 2 5
const foundation = skyscraperDeal + `
	moves 1-3@a1b1 2-6@c1d1 4-1@a2b2 3-6@c2d2 6-2@a3b3 4-5@c3d3 5-0@a4b4 2-5@c4d4`

func TestTheFoundationTakesAnyTileEitherWayRoundOnAnEmptySlot(t *testing.T) {
	g := sit(t, rules.Skyscraper, 2, skyscraperDeal)
	equal(t, "moves with seven tiles and three doubles", len(g.Legal()), 8*(7*2+3))
	g.play("1-3@a1b1")
	for _, m := range []string{"6-2@b1c1", "6-2@b2c2", "6-2@a2a3", "6-1@a1b1"} {
		g.refuses(m, rules.FoundationFirst{}, "the foundation comes first: fill an empty slot, across a-b or c-d (7 to go)")
	}
	g.refuses("pass", rules.MustPlay{}, "a player who can play must play")
	g.play("2-6@c1d1 4-1@a2b2 3-6@c2d2 6-2@a3b3 4-5@c3d3 5-0@a4b4 2-5@c4d4")
	g.caused(rules.FoundationLaid{})
}

func TestEveryPlacementDrawsAReplacementWhileTheStockLasts(t *testing.T) {
	g := sit(t, rules.Skyscraper, 2, skyscraperDeal+"boneyard 6-4")
	g.refuses("draw", rules.NoDrawing{}, "nobody chooses to draw")
	g.play("1-3@a1b1")
	g.caused(rules.Drew{Seat: 0, Tile: tile("6-4"), Refill: true})
	equal(t, "tiles held", g.Table().Held(0), 10)

	m := rules.NewMatch(terms(rules.Skyscraper, 4, "hand=14"))
	must(m.Start(m.NextDeal(1)))
	starter := m.Turn()
	must(m.Play(m.Legal()[0]))
	equal(t, "tiles held with no stock", m.Table().Held(starter), 13)
}

func TestTwoCopiesOfATileAreOneMove(t *testing.T) {
	g := sit(t, rules.Skyscraper, 2, "rules hand=4\nround\nhand 1-1 1-1 2-1 2-1\nhand 3-3 4-4 5-5 6-6")
	equal(t, "moves", len(g.Legal()), 8*3)
	g.play("1-1@a1b1 3-3@c1d1 1-1@a2b2 4-4@c2d2")
	g.refuses("1-1@a3b3", rules.NotHeld{}, "1-1 is not in your hand")
}

func TestATileMustLieLevel(t *testing.T) {
	g := sit(t, rules.Skyscraper, 2, foundation+" 5-5@d3d4 5-1@a4b4")
	g.refuses("2-5@c4d4", rules.NotLevel{}, "c4 is 1 high and d4 is 2: a tile must lie level")

	g = sit(t, rules.Skyscraper, 2, foundation+" 5-5@d3d4 4-2@c3c4")
	g.play("2-5@c4d4")
	tower := g.Table().Tower()
	equal(t, "the heights", [2]int{tower.Height(cell("c4")), tower.Height(cell("d4"))}, [2]int{3, 3})
	equal(t, "the tile on top", [2]int{tower.Piece(cell("c4")), tower.Piece(cell("d4"))}, [2]int{11, 11})
}

func TestEachHalfMustMatchTheNumberThatItCovers(t *testing.T) {
	g := sit(t, rules.Skyscraper, 2, foundation)
	g.refuses("5-2@c4d4", rules.WrongCover{}, "a 5 cannot cover the 2 on c4")
	g.refuses("6-5@d1d2", rules.WrongCover{}, "a 5 cannot cover the 6 on d2")
	g.refuses("1-1@a1b2", rules.NotAdjacent{}, "a1 and b2 do not share a side")
	g.refuses("6-5@d2e2", rules.OffBoard{}, "there is no e2: the cells run from a1 to d4")
	g.refuses("5-2", rules.NeedsPlace{}, "say where 5-2 goes")
	g.refuses("b3", rules.ForeignMove{}, "one looks like 2-5@c4d4")
	g.play("2-5@c4d4") // It may cover one tile exactly.
	g.play("3-2@b1c1") // Or bridge two.
}

func TestBlanksAreWildBothWays(t *testing.T) {
	for _, m := range []string{"5-5@a4b4", "5-2@a4b4", "5-6@a4b4", "3-0@b1c1", "0-3@a1b1"} {
		sit(t, rules.Skyscraper, 2, foundation).play(m)
	}
	g := sit(t, rules.Skyscraper, 2, foundation+" 3-0@b1c1")
	equal(t, "the number on c1", g.Table().Tower().Number(cell("c1")), 0)
}

func TestACellWithOnlyHigherNeighboursIsCutOff(t *testing.T) {
	g := sit(t, rules.Skyscraper, 2, foundation+" 6-5@d2d3")
	equal(t, "d1 being cut off", g.Table().Tower().IsCutOff(cell("d1")), false)
	g.play("3-2@b1c1")
	g.caused(rules.CutOff{Cells: []rules.Cell{cell("d1")}})
}

func TestAPlayerWithNoPlacementIsEliminatedAndTheLastOneLeftScoresOne(t *testing.T) {
	g := sit(t, rules.Skyscraper, 3, `
		rules hand=4
		round
		hand 1-1 3-3 3-1 2-1
		hand 1-1 3-3 3-1 2-1
		hand 2-2 2-2 6-6 6-6
		boneyard 3-2 3-2 5-5 4-4 4-4 5-5 6-5 6-5 6-4 6-4 5-4 5-4
		moves 1-1@a1b1 1-1@c1d1 2-2@a2b2 3-3@c2d2 3-3@a3b3 2-2@c3d3 3-1@a4b4 3-1@c4d4`)
	g.offers(3, "pass")
	g.refuses("6-6", rules.NoPlace{}, "6-6 fits nowhere")
	g.play("pass")
	g.caused(rules.Eliminated{Seat: 2})
	equal(t, "the tiles kept", g.Table().Held(2), 4)
	g.play("1-2@a1a2 1-2@b1b2")
	g.isTurnOf(1) // The eliminated seat is skipped.
	g.play("3-2@c2c3 3-2@d2d3 pass")
	g.ended(rules.LastStanding, 2, 0, 1, 0)
	g.wonBy(2)
}
