package rules_test

import (
	"slices"
	"testing"

	"dominoes/rules"
)

func TestSinceIsWhatOthersDidAfterASeatsLastMove(t *testing.T) {
	g := open(t, rules.Block, 3, "hand=2")
	g.deal("6-6 1-0", "6-5 2-0", "4-4 3-0")
	g.play("6-6 6-5@6-6")
	v := g.View(0)
	equal(t, "since seat 1", v.Since(0), []rules.Event{rules.Laid{Seat: 1, Move: move("6-5@6-6")}})
	equal(t, "since seat 2", v.Since(1), []rules.Event{})
	equal(t, "since seat 3, which has not moved", v.Since(2), v.History())
	equal(t, "the tiles face up", v.FaceUp(), nil)
}

func TestFaceUpIsTheFirstTileOfATurnOrBothOfTheLast(t *testing.T) {
	g := open(t, rules.Concentration, 2, "")
	must(g.Start(rules.Deal{Boneyard: tiles("6-6 1-0 0-0"), Lead: 0}))
	up := func(seat rules.Seat, c, text string) rules.TurnedUp {
		return rules.TurnedUp{Seat: seat, Cell: cell(c), Tile: tile(text)}
	}
	equal(t, "at the deal", g.View(0).FaceUp(), nil)
	g.play("a1 b1")
	equal(t, "after a miss", g.View(0).FaceUp(), []rules.TurnedUp{up(0, "a1", "6-6"), up(0, "b1", "1-0")})
	g.play("c1")
	equal(t, "in a turn", g.View(0).FaceUp(), []rules.TurnedUp{up(1, "c1", "0-0")})
	g.play("a1")
	equal(t, "after a pair", g.View(0).FaceUp(), []rules.TurnedUp{up(1, "c1", "0-0"), up(1, "a1", "6-6")})
}

func TestAGameHasTheTraitsThatItsPlayShows(t *testing.T) {
	for _, game := range rules.Games() {
		shown := map[rules.Trait]bool{}
		for seed := range uint64(5) {
			m := rules.NewMatch(terms(game, 2, ""))
			playRound(m, seed)
			shown[rules.TraitHands] = m.Log()[0].Deal.Hands != nil
			shown[rules.TraitRoundsWon] = slices.ContainsFunc(m.Results()[0].Items, func(i rules.Item) bool { return i.Cause == rules.CauseRoundWon })
			for _, event := range m.View(0).History() {
				switch e := event.(type) {
				case rules.Drew:
					shown[rules.TraitRefill], shown[rules.TraitDrawing] = e.Refill, !e.Refill
				case rules.Paired:
					shown[rules.TraitPairs] = true
				case rules.Counted:
					shown[rules.TraitCount] = true
				case rules.Eliminated:
					shown[rules.TraitElimination] = true
				}
			}
		}
		for trait := range rules.TraitRoundsWon + 1 {
			if game.Has(trait) != shown[trait] {
				t.Errorf("%s has trait %d: %t, but its play says %t", game, trait, game.Has(trait), shown[trait])
			}
		}
	}
}
