package bot_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/bot/exact"
	"dominoes/internal/bot/habit"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func TestARuleOfScoringChangesTheMoveWhereItDecidesTheRound(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ setting, round, without, with string }{
		// The double leaves the ends on 4 and 5, for the 5-4 to go out on both.
		{"capicua=25", "hand 4-0 4-4 5-0 5-4\nhand 2-1 3-3 5-5 6-2\nmoves 5-5 5-0 pass 4-0 pass", "5-4@5-5", "4-4@4-0"},
		// The double blank is kept for last.
		{"chuchazo=25", "hand 0-0 3-1 6-3 6-6\nhand 1-0 4-2 5-0 6-1\nmoves 6-6 6-1 6-3 1-0", "0-0@1-0", "3-1@6-3"},
		// Fewer tiles follow the 0-0 than the 6-6.
		{"first-pass=100", "hand 0-0 1-0 2-0 6-6\nhand 2-1 3-3 5-5 6-2\nlead 1", "6-6", "0-0"},
		// The 6-0 leaves a blank, on which the 0-0 earns the bonus if the other player passes.
		{"all-pass=25", "hand 3-1 4-3 4-4 5-4\nhand 0-0 6-0 6-2 6-3\nmoves 4-4 pass 5-4 pass 4-3@4-4 6-3 pass", "6-2@6-3", "6-0@6-3"},
		{"score=all", "hand 2-1 4-1 4-4 5-1\nhand 4-2 5-2 5-3 6-3\nmoves 4-4 4-2 2-1 pass", "4-1@4-4", "4-1@2-1"},
		{"score=difference", "hand 4-3 5-0 5-1 5-5\nhand 1-1 3-0 3-1 6-2\nmoves 5-5 pass 5-1 3-1 5-0@5-5", "3-0@5-0", "3-0@3-1"},
	} {
		header, levels := "game block\nrules hand=4 target=500 ", []player.Level{player.Expert, player.Medium}
		if strings.Contains(c.round, "lead") {
			// Medium's few deals cannot tell one lead from another.
			header, levels = header+"lead=lot ", levels[:1]
		}
		for setting, want := range map[string]string{"": c.without, c.setting: c.with} {
			m := matchtest.Read(t, header+setting+twoSeats+"round\n"+c.round)
			for _, level := range levels {
				if got := choose(t, level, m.View(m.Turn()), 1); got.String() != want {
					t.Errorf("where %s matters, with %q: %s plays %s, want %s", c.setting, setting, level, got, want)
				}
			}
		}
	}
}

// Whichever solver gives it, an exact figure is the engine's own, under every option.
func TestAnExactAnalysisLeavesNoRuleOut(t *testing.T) {
	t.Parallel()
	solved := map[rules.OptionName]bool{}
	for seed, o := range matchtest.ManyTables(rules.Block) {
		if o.Players() > 2 || o.Tiles().Len() > 2*o.HandSize() {
			continue
		}
		// Where the round can end the match, the engine's solver calls nothing exact.
		o, err := rules.NewOptions(rules.Block, 2, append(o.Changed(), rules.Setting{Name: rules.OptionTarget, Value: "10000"})...)
		if err != nil {
			t.Fatal(err)
		}
		for m := range matchtest.Positions(t, o, uint64(seed)) {
			r := m.Round()
			if r.Unplayed().Len() > 16 || len(m.Legal()) < 2 {
				continue
			}
			a, err := bot.Analyse(t.Context(), m.View(m.Turn()), 1)
			if err != nil {
				t.Fatal(err)
			}
			if !a.Exact {
				continue
			}
			engine := exact.NewTree(t.Context(), r, math.MaxInt, func(end *rules.Table) float64 { return bot.Margin(end, r.Turn()) })
			for _, rating := range a.Moves {
				if want, _ := engine.Value(rating.Move); rating.Value != want {
					t.Errorf("%s: %s is said to be worth exactly %v, and is worth %v", matchtest.Name(o), rating.Move, rating.Value, want)
				}
			}
			for _, s := range o.Changed() {
				solved[s.Name] = true
			}
		}
	}
	for _, option := range rules.Block.Options() {
		if q := option.Question(); q >= rules.QuestionBlock && !solved[option.Name()] {
			t.Errorf("no position was solved with %s changed", option.Name())
		}
	}
}

func TestStakesFollowTheScoring(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		game        *rules.Game
		settings    string
		lead        int
		least, most float64
	}{
		{rules.Block, "lock=closer lead=winner", 0, 1, 1},
		{rules.FiveUp, "points=five target=300", 0, 4.5, 5.5},
		{rules.Block, "score=all", 0, 1.1, 2},
		{rules.Block, "score=difference", 0, 0.4, 0.9},
		{rules.Block, "set=9", 0, 1.5, 4},
		{rules.Block, "prizes=yes", 0, 4, 10},
		{rules.Block, "all-pass=100", 0, 2, 20},
		{rules.Block, "score=round", 0, 0.03, 0.08},
		{rules.Block, "score=round love=yes", 5, 0.1, 0.25}, // A win is worth 1, and a loss costs 5.
	} {
		m, err := rules.NewMatchFrom(matchtest.Options(t, c.game, 2, strings.Fields(c.settings)...), []int{c.lead, 0})
		if err == nil {
			_, err = m.Start(m.NextDeal(1))
		}
		if err != nil {
			t.Fatal(err)
		}
		if got := bot.StakesOf(m.View(0)); got.Scale < c.least || got.Scale > c.most || got != bot.StakesOf(m.View(1)) {
			t.Errorf("%s has stakes of %+v, want a scale from %v to %v for both seats", c.settings, got, c.least, c.most)
		}
	}
}

func TestThePrizeLeavesTheStakesWhenItIsGone(t *testing.T) {
	t.Parallel()
	m := rules.NewMatch(matchtest.Options(t, rules.Block, 2, "prizes=yes", "target=1000"))
	for last := math.Inf(1); m.Table().Round() < 5; {
		if _, err := m.Start(m.NextDeal(1)); err != nil {
			t.Fatal(err)
		}
		typical := bot.StakesOf(m.View(0)).Typical
		if typical > last-20 {
			t.Errorf("round %d is played for %v, and the one before for %v", m.Table().Round(), typical, last)
		}
		for last = typical; m.Status() == rules.Playing; {
			matchtest.Play(t, m, m.Legal()[0])
		}
	}
}

func TestTheMatchOutweighsTheRoundUnderEveryPreset(t *testing.T) {
	t.Parallel()
	for _, p := range rules.Presets() {
		o, err := rules.NewOptions(p.Game(), p.PlayersFor(), p.Settings(p.PlayersFor(), rules.Setting{Name: rules.OptionRounds, Value: "1"})...)
		if err != nil {
			t.Fatal(err)
		}
		m := matchtest.Deal(t, o, 1)
		v := m.View(0)
		for m.Status() == rules.Playing {
			matchtest.Play(t, m, m.Legal()[0])
		}
		stake := bot.MatchStake(matchtest.Deal(t, o, 1).View(m.Table().Winners()[0]))(m.Table())
		if rounds := stake / bot.StakesOf(v).Typical; rounds < 4 || rounds > 20 {
			t.Errorf("%s: the match is worth %.1f typical rounds", p, rounds)
		}
	}
}

// Ada has laid every tile in her first turn, so Bo's is his last: he sheds all he can.
func TestALastTurnShedsTheHeaviestChain(t *testing.T) {
	t.Parallel()
	const record = "game mexican-train\nrules hand=4 engine=descending start=together" + twoSeats +
		"round\nhand 9-0 1-0 2-1 3-2\nhand 9-4 9-8 8-7 7-6\nlead 1\nmoves 9-0@1 1-0@1 2-1@1 3-2@1 "
	for moves, want := range map[string]string{"": "9-8@2", "9-8@2": "8-7@2", "9-8@2 8-7@2": "7-6@2"} {
		m := matchtest.Read(t, record+moves)
		legal := m.Legal()
		preferences := habit.For(m.Options()).Player().Preferences(m.Round(), legal)
		liked := legal[slices.Index(preferences, slices.Max(preferences))]
		for _, got := range []rules.Move{liked, choose(t, player.Medium, m.View(1), 1), choose(t, player.Expert, m.View(1), 1)} {
			if got.String() != want {
				t.Errorf("after %q the move is %s, want %s", moves, got, want)
			}
		}
	}
}
