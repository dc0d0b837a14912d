package main

import (
	"cmp"
	"slices"

	"dominoes/rules"
)

// A job says how to fit one habit.
type job struct {
	tables []*rules.Options // each round is dealt for the next
	rounds int
}

// A networkJob says how to fit one of the master's networks.
type networkJob struct {
	job
	from string // the network that it starts as, if any
}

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
	return append(all, nineJobs()...)
}

// nineJobs returns those of Block with the double-nine set. It is mostly played with ten
// tiles each, as in Cuba, so a quarter of the rounds have the default hand.
func nineJobs() (all []job) {
	const rounds = 150_000
	for _, seating := range []struct {
		players int
		teams   string
	}{{2, "no"}, {4, "no"}, {4, "yes"}} {
		j := job{rounds: rounds}
		settings := []rules.Setting{{Name: rules.OptionSet, Value: "9"}, {Name: rules.OptionTeams, Value: seating.teams}}
		for _, more := range [][]rules.Setting{
			nil,
			{{Name: rules.OptionHand, Value: "10"}},
			{{Name: rules.OptionHand, Value: "10"}, {Name: rules.OptionLock, Value: "hand"}},
			{{Name: rules.OptionHand, Value: "10"}, {Name: rules.OptionLock, Value: "hand"}, {Name: rules.OptionLead, Value: "lot"}},
		} {
			if o, err := rules.NewOptions(rules.Block, seating.players, slices.Concat(settings, more)...); err == nil {
				j.tables = append(j.tables, o)
			}
		}
		all = append(all, j)
	}
	return all
}

// networkJobs returns those of the master, each after the one that it starts from. Some
// rounds have a free lead, as all but the first do under lead=winner.
func networkJobs() []networkJob {
	tables := func(freeLeads int, settings ...rules.Setting) (all []*rules.Options) {
		for i := range 4 {
			if i == 4-freeLeads {
				settings = append(settings, rules.Setting{Name: rules.OptionLead, Value: "lot"})
			}
			o, err := rules.NewOptions(rules.Block, 4, settings...)
			if err != nil {
				panic(err) // Block takes them all.
			}
			all = append(all, o)
		}
		return all
	}
	teams := rules.Setting{Name: rules.OptionTeams, Value: "yes"}
	first := networkJob{job: job{tables(1, teams), 3_000_000}}
	return []networkJob{
		first,
		{job{tables(1), 400_000}, first.name()},
		{job{tables(3, teams, rules.Setting{Name: rules.OptionScore, Value: "round"}, rules.Setting{Name: rules.OptionLock, Value: "hand"}), 400_000}, first.name()},
	}
}
