package rules_test

import (
	"testing"

	"dominoes/rules"
)

func TestTheHighestDoubleLeadsAndMustBeLaid(t *testing.T) {
	for _, game := range []*rules.Game{rules.Draw, rules.Block, rules.ChickenFoot, rules.MexicanTrain} {
		g := sit(t, game, 2, `
			rules hand=3
			round
			hand 3-3 6-5 1-0
			hand 4-4 2-2 6-4`)
		g.caused(rules.Started{Seat: 1, Why: rules.HighestDouble})
		g.offers(2, "4-4")
		for _, other := range []string{"2-2", "6-4", "pass"} {
			g.refuses(other, rules.MustLead{}, "the highest double opens the round: you must lead 4-4")
		}
	}
}

func TestEvenTheDoubleBlankLeadsBeforeAnyOtherTile(t *testing.T) {
	sit(t, rules.Block, 2, `
		rules hand=2
		round
		hand 6-5 6-4
		hand 0-0 6-3`).offers(2, "0-0")
}

func TestWithNoDoubleTheHeaviestTileLeadsAndSixThreeBeatsFiveFour(t *testing.T) {
	for _, game := range []*rules.Game{rules.Draw, rules.Block} {
		g := sit(t, game, 2, `
			rules hand=2
			round
			hand 5-4 6-2
			hand 6-3 2-1`)
		g.caused(rules.Started{Seat: 1, Why: rules.HeaviestTile})
		g.offers(2, "6-3")
		g.refuses("2-1", rules.MustLead{}, "the heaviest tile opens the round: you must lead 6-3")
	}
}

func TestWithNoDoubleChickenFootAndMexicanTrainAreDealtAgain(t *testing.T) {
	for _, game := range []*rules.Game{rules.ChickenFoot, rules.MexicanTrain} {
		o := terms(game, 2, "hand=1")
		_, err := rules.NewMatch(o).Start(dealOf("9-8", "1-0"))
		_ = fails[*rules.DealError](t, err, "nobody holds a double")

		// Two in three first shuffles of these hands have no double.
		for seed := range uint64(30) {
			m := rules.NewMatch(o)
			if _, err := m.Start(m.NextDeal(seed)); err != nil {
				t.Fatalf("%s, seed %d: %v", game, seed, err)
			}
		}
	}
}

func TestWithLeadWinnerTheLastRoundsWinnerLeadsAnyTile(t *testing.T) {
	for _, game := range []*rules.Game{rules.Draw, rules.Block, rules.FiveUp} {
		g := sit(t, game, 2, `
			rules hand=2 lead=winner
			round
			hand 6-6 3-1
			hand 6-3 2-0
			moves 6-6 6-3 3-1`)
		g.deal("2-1 4-0", "6-6 5-5")
		g.caused(rules.Started{Seat: 0, Why: rules.WonLastRound})
		g.offers(1, "2-1 4-0")
		g.refuses("pass", rules.LeadFirst{}, "lead any tile")
		g.refuses("2-1@4-0", rules.LeadFirst{}, "lead any tile")
	}
}

func TestWithLeadWinnerAndNoWinnerTheHighestDoubleLeads(t *testing.T) {
	g := sit(t, rules.Block, 2, "rules lead=winner\n"+tiedBlock)
	g.deal("2-1 4-0", "6-6 5-5")
	g.offers(2, "6-6")
}

func TestTheStartMovesOneSeatEachRound(t *testing.T) {
	for _, o := range []*rules.Options{
		terms(rules.Skyscraper, 3, "target=9"),
		terms(rules.Concentration, 3, "target=999"),
		terms(rules.ChickenFoot, 3, "engine=descending"),
		terms(rules.MexicanTrain, 3, "engine=descending"),
	} {
		m := rules.NewMatch(o)
		first := playRound(m, 7)
		equal(t, "the first round's reason", first.Why, rules.DrawnByLot)
		for round := rules.Seat(1); round <= 4; round++ {
			equal(t, o.Game().String(), playRound(m, 7), rules.Started{Seat: (first.Seat + round) % 3, Why: rules.NextInTurn})
		}
	}
}

func TestInFiveUpTheMostPipsStartAndTiesDrawAgain(t *testing.T) {
	redraws := 0
	for seed := range uint64(40) {
		m := rules.NewMatch(terms(rules.FiveUp, 4, "target=999"))
		playRound(m, seed)
		started := playRound(m, seed) // There is a draw before later rounds too.
		drawing := []rules.Seat{0, 1, 2, 3}
		for lot := started.Lot; len(lot) > 0; {
			var best []rules.Seat
			most := -1
			for i, draw := range lot[:len(drawing)] {
				equal(t, "who draws", draw.Seat, drawing[i])
				if draw.Tile.Pips() > most {
					best, most = nil, draw.Tile.Pips()
				}
				if draw.Tile.Pips() == most {
					best = append(best, draw.Seat)
				}
			}
			if lot, drawing = lot[len(drawing):], best; len(lot) > 0 {
				redraws++
			}
		}
		equal(t, "who is left", drawing, []rules.Seat{started.Seat})
	}
	if redraws == 0 {
		t.Error("no draw was tied")
	}
}

func TestWithLeadLotAnySeatMayBeDrawnInEveryRoundAndLeadsAnyTile(t *testing.T) {
	g := sit(t, rules.Block, 2, "rules lead=lot hand=1\nround\nhand 6-6\nhand 4-3\nlead 2")
	g.caused(rules.Started{Seat: 1, Why: rules.DrawnByLot})
	g.play("4-3")
	equal(t, "the next round's reason", playRound(g.Match, 1).Why, rules.DrawnByLot)
}

func TestWithLeadDoubleFiveUpOpensAsBlockDoes(t *testing.T) {
	g := open(t, rules.FiveUp, 2, "lead=double hand=1")
	g.deal("6-5", "1-1")
	g.offers(2, "1-1")
	g.play("1-1")
	g.deal("5-4", "6-3")
	g.caused(rules.Started{Seat: 1, Why: rules.HeaviestTile})
}

func TestWithLeadRotateTheSeatAfterTheLastStarterLeadsAnyTile(t *testing.T) {
	g := open(t, rules.Block, 3, "lead=rotate hand=1")
	g.deal("1-0", "2-0", "6-6")
	g.caused(rules.Started{Seat: 2, Why: rules.HighestDouble})
	g.play("6-6")

	wrong := dealOf("1-0", "2-0", "6-6")
	wrong.Lead = 1
	_, err := g.Start(wrong)
	_ = fails[*rules.DealError](t, err, "seat 1 is next in turn, and so starts, not seat 2")
	g.deal("1-0", "2-0", "6-6")
	g.caused(rules.Started{Seat: 0, Why: rules.NextInTurn})
	g.offers(1, "1-0")
}
