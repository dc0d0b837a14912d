package matchtest

import (
	"math/rand/v2"
	"strconv"

	"dominoes/rules"
)

// CoveringTables returns a few tables of a game, drawn at random from its own
// description, so that no option can be left out. Between them they have each of
// the numbers of players, each value in an option's list that those players can
// use, and each option with a range both at its default and changed.
func CoveringTables(game *rules.Game, random *rand.Rand, players ...int) []*rules.Options {
	var tables []*rules.Options
	covered := map[rules.Setting]bool{}
	for range 300 {
		o, err := rules.NewOptions(game, players[random.IntN(len(players))], randomSettings(game, random)...)
		if err != nil {
			continue // The settings do not go together.
		}
		before := len(covered)
		covered[rules.Setting{Value: strconv.Itoa(o.Players())}] = true
		defaults, _ := rules.NewOptions(game, o.Players())
		for _, option := range game.Options() {
			s := rules.Setting{Name: option.Name(), Value: o.Value(option.Name())}
			if option.Choices() == nil {
				s.Value = strconv.FormatBool(s.Value == defaults.Value(s.Name))
			}
			covered[s] = true
		}
		if len(covered) > before {
			tables = append(tables, o)
		}
	}
	return tables
}

// randomSettings gives every option with a list a value, and half of the others one
// from the low end of their range.
func randomSettings(game *rules.Game, random *rand.Rand) (settings []rules.Setting) {
	for _, option := range game.Options() {
		least := lowEnd(option)
		_, most := option.Range()
		if choices := option.Choices(); choices != nil {
			settings = append(settings, rules.Setting{Name: option.Name(), Value: choices[random.IntN(len(choices))]})
		} else if random.IntN(2) == 0 {
			settings = append(settings, rules.Setting{Name: option.Name(), Value: strconv.Itoa(least + random.IntN(min(most-least+1, 28)))})
		}
	}
	return settings
}
