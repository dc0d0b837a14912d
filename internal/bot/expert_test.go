package bot_test

import (
	"slices"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func TestTheExpertGetsTheBestMarginInTwoPlayerBlock(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		m := matchtest.Deal(t, matchtest.Options(t, rules.Block, 2), seed)
		seat, want := m.Turn(), matchtest.Solve(t, m.Round())[m.Legal()[0]] // The lead is forced.
		for m.Status() == rules.Playing {
			matchtest.Play(t, m, choose(t, player.Expert, m.View(m.Turn()), seed))
		}
		if got := bot.Margin(m.Table(), seat); got != want {
			t.Errorf("seed %d: two experts end with a margin of %v, and best play with %v", seed, got, want)
		}
	}
}

func TestExpertsAtConcentrationDoNotStall(t *testing.T) {
	t.Parallel()
	for _, o := range matchtest.Tables(rules.Concentration) {
		m := matchtest.Deal(t, o, 1)
		for moves := 0; m.Status() == rules.Playing; moves++ {
			if moves > 20*o.Tiles().Len() {
				t.Fatalf("%s: the round is not over after %d moves", matchtest.Name(o), moves)
			}
			matchtest.Play(t, m, choose(t, player.Expert, m.View(m.Turn()), 1))
		}
	}
}

func TestTheExpertShowsNoNewTileThatCouldHelpTheNextPlayer(t *testing.T) {
	t.Parallel()
	got := movesMade(t, player.Expert, "game concentration"+twoSeats+"round\ngrid 6-6 1-0 2-0 3-0 4-0\nmoves a1 b1 c1 d1 e1")
	if want := "a1 b1 c1 d1"; got != want {
		t.Errorf("after a tile with no known partner it turns up %s, want one of the known %s", got, want)
	}
}

func TestAnalyseRanksEveryMoveBehindTheExpertsOwn(t *testing.T) {
	t.Parallel()
	for _, game := range rules.Games() {
		m := choiceIn(t, matchtest.Options(t, game, game.UsualPlayers()), 2, 10)
		v := m.View(m.Turn())
		a, err := bot.Analyse(t.Context(), v, 5)
		if err != nil {
			t.Fatal(err)
		}
		if best := choose(t, player.Expert, v, 5); a.Moves[0].Move != best || a.Moves[0].Loss != 0 {
			t.Errorf("%s: the analysis starts with %+v, and the expert plays %s", game, a.Moves[0], best)
		}
		for _, move := range m.Legal() {
			if i := slices.IndexFunc(a.Moves, func(r bot.Rating) bool { return r.Move == move }); i < 0 || i > 0 && a.Moves[i].Loss < a.Moves[i-1].Loss {
				t.Errorf("%s: %s is missing or out of order in %+v", game, move, a.Moves)
			}
		}
	}
}
