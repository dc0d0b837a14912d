package bot_test

import (
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func TestBotsPlayForTheMatchWhenTheRoundCanEndIt(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		header, scores, round   string
		fromNothing, fromScores string
	}{
		{
			// A sure point wins, although the double would score more in the long run.
			"game five-up\nrules hand=3" + twoSeats, "60 58",
			"hand 5-0 6-3 6-6\nhand 1-1 3-3 5-5",
			"6-6", "5-0",
		},
		{
			// The safer move may win the round, but by too little to catch up.
			"game draw\nrules rounds=1 hand=4" + twoSeats, "0 20",
			"hand 1-1 2-1 6-1 6-4\nhand 3-0 5-2 5-4 6-2\nboneyard 2-0\nmoves 1-1 draw pass 2-1 6-2",
			"6-1@1-1", "6-1@6-2",
		},
		{
			"game block\nrules rounds=1 hand=5" + twoSeats, "0 15",
			"hand 1-0 3-3 4-2 5-1 6-1\nhand 1-1 2-0 3-2 4-4 5-2\nmoves 4-4 4-2 5-2 5-1 1-1",
			"6-1@1-1", "1-0@1-1",
		},
		{
			"game mexican-train\nrules hand=3" + twoSeats + "seat human Cy\n", "499 470 475",
			"hand 5-5 6-0 6-6\nhand 3-1 6-4 8-6\nhand 1-0 1-1 4-3\nmoves 6-6 6-4@m 4-3@m 6-0@1",
			"8-6@2", "3-1@m",
		},
	} {
		for scores, want := range map[string]string{"": c.fromNothing, "scores " + c.scores: c.fromScores} {
			m := matchtest.Read(t, c.header+scores+"\nround\n"+c.round)
			if got := choose(t, player.Expert, m.View(m.Turn()), 1); got.String() != want {
				t.Errorf("%s, with %q: the expert plays %s, want %s", m.Options().Game(), scores, got, want)
			}
		}
	}
}

func TestEveryOfferedLevelTakesAPointThatWinsTheMatch(t *testing.T) {
	t.Parallel()
	for _, level := range player.Offered() {
		got := movesMade(t, level, "game five-up\nrules hand=4"+twoSeats+"scores 60 60\nround\nhand 5-0 6-3 6-6 6-2\nhand 1-1 3-3 5-5 4-4")
		if got != "5-0" {
			t.Errorf("%s plays %s, want only 5-0", level, got)
		}
	}
}

func TestInConcentrationTheMatchCountsOnceItIsInReach(t *testing.T) {
	t.Parallel()
	late := matchtest.Deal(t, matchtest.Options(t, rules.Concentration, 2), 1)
	for late.Table().Unplayed().Len() > 8 {
		matchtest.Play(t, late, choose(t, player.Greedy, late.View(late.Turn()), 1))
	}
	worth := func(mine, theirs int) float64 {
		scores := []int{theirs, theirs}
		scores[late.Turn()] = mine
		m, err := rules.NewMatchFrom(late.Options(), scores)
		if err == nil {
			_, err = m.Start(late.Log()[0].Deal)
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, move := range late.Log()[0].Moves {
			matchtest.Play(t, m, move)
		}
		a, err := bot.Analyse(t.Context(), m.View(m.Turn()), 1)
		if err != nil || a.ForMatch != (mine+theirs > 0) {
			t.Fatalf("at %d to %d: %+v, %v", mine, theirs, a, err)
		}
		return a.Moves[0].Value
	}
	if won, level, lost := worth(49, 0), worth(0, 0), worth(0, 49); won < level+28 || lost > level-28 {
		t.Errorf("a match won is worth %v, one lost %v, and the round alone %v: the gaps should pass any margin", won, lost, level)
	}
}

func TestMarginIsTheLeadOverTheOpponentsMean(t *testing.T) {
	t.Parallel()
	const threeSeats = twoSeats + "seat human Cy\n"
	for record, want := range map[string][]float64{
		"game block\nrules hand=1" + threeSeats + "round\nhand 6-6\nhand 2-1\nhand 5-4\nmoves 6-6":                                    {12, -6, -6},
		"game mexican-train\nrules hand=1" + threeSeats + "round\nhand 6-6\nhand 2-1\nhand 5-4\nmoves 6-6":                            {6, 1.5, -7.5},
		"game block\nrules hand=1 teams=yes" + threeSeats + "seat human Di\nround\nhand 6-6\nhand 2-1\nhand 5-4\nhand 1-0\nmoves 6-6": {4, -4, 4, -4},
	} {
		m := matchtest.Read(t, record)
		for seat := range m.Options().Seats() {
			if got := bot.Margin(m.Table(), seat); got != want[seat] {
				t.Errorf("%s: %s has a margin of %v, want %v", matchtest.Name(m.Options()), seat, got, want[seat])
			}
		}
	}
}
