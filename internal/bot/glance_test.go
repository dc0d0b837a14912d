package bot_test

import (
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func TestAGlanceSeesABlockThatWins(t *testing.T) {
	for _, table := range []string{
		"rules hand=6; round; hand 2-1 3-1 4-0 5-1 2-0 6-1; hand 1-1 3-2 4-1 1-0 6-5 6-4; ",
		"round; hand 2-1 3-1 4-0 5-1 2-0 6-1 0-0 3-0 5-0 2-2 4-2 3-3 4-3 5-2; hand 1-1 3-2 4-1 1-0 6-5 6-4 6-6 5-5 6-3 6-2 6-0 5-4 5-3 4-4; ",
	} {
		r := recordtest.Fixture(t, "game block; rules lead=lot; "+recordtest.TwoPeople+table+
			"lead 2; moves 1-1 2-1 3-2 3-1@3-2 4-1@3-1 4-0 1-0@4-0 5-1@1-0 6-5")
		v := r.Match.View(0)
		a, err := bot.Glance(t.Context(), v, 1, v.Legal(), 40)
		if err != nil {
			t.Fatal(err)
		}
		if best, next := a.Moves[0], a.Moves[1]; best.Move.String() != "6-1@6-5" || best.Loss != 0 || next.Loss <= 0 {
			t.Errorf("%s: the moves are rated %v", table, a.Moves)
		}
	}
}

func TestAForcedDrawOrPassCanBeRated(t *testing.T) {
	for _, game := range rules.Games() {
		if !game.Has(rules.TraitHands) {
			continue
		}
		rated := 0
		for seed := uint64(0); rated < 12; seed++ {
			for m := range matchtest.Positions(t, matchtest.Options(t, game, 4), seed) {
				moves := m.Legal()
				if len(moves) != 1 || moves[0].Lays() {
					continue
				}
				v := m.View(m.Turn())
				a, err := bot.Glance(t.Context(), v, 1, moves, 2)
				if rated++; rated == 1 && err == nil {
					a, err = bot.AnalyseAs(t.Context(), player.Master, v, 1)
				}
				if err != nil || len(a.Moves) != 1 || a.Moves[0].Move != moves[0] || a.Moves[0].Loss != 0 {
					t.Fatalf("%s, seed %d: %s is rated %v (%v)", game, seed, moves[0], a.Moves, err)
				}
			}
		}
	}
}
