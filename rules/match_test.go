package rules_test

import (
	"testing"

	"dominoes/rules"
)

// sevenPoints is a round of Block in which seat 1 scores seven.
const sevenPoints = "\nrules hand=1\nround\nhand 6-6\nhand 4-3\nmoves 6-6"

func TestAMatchEndsAfterARoundInWhichATotalReachesTheTarget(t *testing.T) {
	sit(t, rules.Block, 2, "scores 92 0"+sevenPoints).wonBy()
	g := sit(t, rules.Block, 2, "scores 93 0"+sevenPoints)
	g.caused(rules.MatchEnded{Winners: []rules.Seat{0}})
	g.wonBy(1)
	_, err := g.Start(dealOf("6-6", "4-3"))
	_ = fails[*rules.DealError](t, err, "the match is already over")
}

func TestStartingScoresAreFirstTestedWhenTheRoundEnds(t *testing.T) {
	g := sit(t, rules.Block, 2, "scores 93 150\nrules hand=1\nround\nhand 6-6\nhand 4-3")
	g.wonBy()
	g.play("6-6")
	g.wonBy(2)
	equal(t, "the starting scores", g.StartingScores(), []int{93, 150})
}

func TestWherePointsArePenaltiesTheLowestTotalWins(t *testing.T) {
	sit(t, rules.ChickenFoot, 2, "scores 150 193"+sevenPoints).wonBy(1)
}

func TestWhileOpponentsShareTheBestTotalAnotherRoundIsPlayed(t *testing.T) {
	g := sit(t, rules.Block, 2, "scores 93 100"+sevenPoints)
	g.caused(rules.TieBreak{})
	g.wonBy()
	g.deal("1-0", "6-6")
	g.play("6-6")
	g.wonBy(2)
}

func TestPartnersWinTogether(t *testing.T) {
	sit(t, rules.Block, 4, "rules teams=yes target=9 hand=1\nround\nhand 6-6\nhand 4-3\nhand 1-0\nhand 2-0\nmoves 6-6").wonBy(1, 3)
}

func TestALimitOfRoundsEndsTheMatchAndATieIsThenShared(t *testing.T) {
	sit(t, rules.Block, 2, "rules rounds=2"+sevenPoints).wonBy()
	sit(t, rules.Block, 2, "rules rounds=1"+sevenPoints).wonBy(1)
	sit(t, rules.Block, 2, "rules rounds=1\nscores 93 100"+sevenPoints).wonBy(1, 2)
}

func TestADescendingEngineRunsFromTheTopDoubleToTheBlankWhateverTheTotals(t *testing.T) {
	for _, game := range []*rules.Game{rules.ChickenFoot, rules.MexicanTrain} {
		m := must(rules.NewMatchFrom(terms(game, 2, "engine=descending"), []int{900, 0}))
		for number := 9; number >= 0; number-- {
			equal(t, "the status", m.Status(), rules.RoundOver)
			playRound(m, 3)
			equal[rules.Event](t, "the first event", m.View(0).History()[0], rules.EnginePlaced{Tile: rules.NewTile(number, number)})
		}
		equal(t, "the status after 0-0", m.Status(), rules.MatchOver)
	}
}

func TestBadStartingScoresAreRefused(t *testing.T) {
	for words, c := range map[string]struct {
		options *rules.Options
		scores  []int
	}{
		"one score for each of the 2 seats": {terms(rules.Block, 2, ""), []int{1}},
		"from 0 to 1000000000, not -1":      {terms(rules.Block, 2, ""), []int{1, -1}},
		"their scores must be equal":        {terms(rules.Block, 4, "teams=yes"), []int{1, 2, 1, 3}},
		"must be below the target of 61":    {terms(rules.FiveUp, 2, ""), []int{0, 61}},
	} {
		_, err := rules.NewMatchFrom(c.options, c.scores)
		_ = fails[error](t, err, words)
	}
}
