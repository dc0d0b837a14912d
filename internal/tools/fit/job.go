package main

import (
	"cmp"

	"dominoes/internal/bot/habit"
	"dominoes/rules"
)

// A job says how to fit one habit.
type job struct {
	tables []*rules.Options // each round is dealt for the next
	rounds int
}

func (j job) name() string { return habit.Name(j.tables[0]) }

// selfPlayRounds is how many rounds fit each of a game's habits, if not usualRounds.
var selfPlayRounds = map[*rules.Game]int{
	rules.Skyscraper: 200_000, rules.Draw: 1_500_000, rules.Block: 1_500_000, rules.FiveUp: 3_000_000, rules.MexicanTrain: 1_000_000,
}

const usualRounds = 500_000

// jobs returns a job for each habit: one for two players, one for more and one for
// partners, in every game that has them and has hands. A quarter of the rounds are
// played by the common house rules.
func jobs() (all []job) {
	for _, game := range rules.Games() {
		for _, seating := range []struct {
			players  []int
			settings []rules.Setting
		}{
			{players: []int{2, 2, 2, 2}},
			{players: []int{4, 4, 4, 3}},
			{players: []int{4, 4, 4, 4}, settings: []rules.Setting{{Name: rules.OptionTeams, Value: "yes"}}},
		} {
			j := job{rounds: cmp.Or(selfPlayRounds[game], usualRounds)}
			for i, players := range seating.players {
				settings := seating.settings
				if i == 0 {
					settings = game.Common(players, settings...)
				}
				if o, err := rules.NewOptions(game, players, settings...); err == nil && o.Has(rules.TraitHands) {
					j.tables = append(j.tables, o)
				}
			}
			if j.tables != nil {
				all = append(all, j)
			}
		}
	}
	return all
}
