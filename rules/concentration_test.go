package rules_test

import (
	"testing"

	"dominoes/rules"
)

// a1 and b1 make twelve, and so do c1 and d1.
const twoPairs = "\nround\ngrid 6-6 0-0 5-4 2-1"

func TestTheWholeSetLiesFaceDown(t *testing.T) {
	for set, want := range map[string][2]int{"6": {7, 4}, "9": {11, 5}} {
		g := sit(t, rules.Concentration, 2, "rules set="+set+twoPairs)
		columns, rows := g.Table().Grid().Size()
		equal(t, "the grid", [2]int{columns, rows}, want)
		equal(t, "moves", len(g.Legal()), columns*rows)
		equal(t, "the boneyard", g.Table().Boneyard(), 0)
	}
}

func TestTwoTilesThatTotalTwelveAreTakenAndTheTurnEnds(t *testing.T) {
	g := sit(t, rules.Concentration, 2, twoPairs)
	g.play("a1")
	g.caused(rules.TurnedUp{Seat: 0, Cell: cell("a1"), Tile: tile("6-6")})
	g.refuses("a1", rules.AlreadyUp{}, "a1 is already face up")
	g.refuses("h1", rules.OffBoard{}, "there is no h1: the cells run from a1 to g4")
	g.refuses("pass", rules.ForeignMove{}, "one looks like b3")
	g.play("b1")
	equal(t, "the tiles taken", g.View(1).Hand(0), tileSet("6-6 0-0"))
	g.isTurnOf(2)
	g.refuses("b1", rules.Taken{}, "b1 has been taken")
}

func TestAnyOtherTwoAreTurnedDownInPlace(t *testing.T) {
	g := sit(t, rules.Concentration, 2, twoPairs)
	g.play("a1 c1")
	g.caused(rules.Missed{Seat: 0, Cells: [2]rules.Cell{cell("a1"), cell("c1")}, Tiles: [2]rules.Tile(tiles("6-6 5-4"))})
	g.play("c1 d1")
	g.caused(rules.Paired{Seat: 1, Cells: [2]rules.Cell{cell("c1"), cell("d1")}, Tiles: [2]rules.Tile(tiles("5-4 2-1"))})
}

func TestWithAgainAPairEarnsAnotherTurn(t *testing.T) {
	g := sit(t, rules.Concentration, 2, "rules again=yes"+twoPairs+"\nmoves a1 b1")
	g.isTurnOf(1)
	g.play("c1 e1")
	g.isTurnOf(2)
}

func TestTheRoundEndsWhenNoPairIsLeftAndEachTileTakenScoresOne(t *testing.T) {
	for rule, unpaired := range map[string]int{"": 0, "set=9": 27, "set=9 total=18": 1} {
		for seed := range uint64(5) {
			m := rules.NewMatch(terms(rules.Concentration, 2, rule))
			playRound(m, seed)
			end, result := m.Table(), m.Results()[0]
			equal(t, "tiles left with "+rule, end.Unplayed().Len(), unpaired)
			equal(t, "the ending", result.Ending, rules.NoPairsLeft)
			equal(t, "the points", result.Points, []int{end.Held(0), end.Held(1)})
			most := rules.NoSeat
			for seat := range m.Options().Seats() {
				if end.Held(seat) > end.Held(1-seat) {
					most = seat
				}
			}
			equal(t, "the winner", result.Winner, most)
		}
	}
}
