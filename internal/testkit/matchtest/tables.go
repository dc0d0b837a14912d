package matchtest

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"dominoes/rules"
)

// This file draws tables from a game's own description, so that a new option or
// preset is tested without being listed.

// Tables returns a game at every number of players, under each preset, and with
// each option changed by itself. It is short enough for tests of bots.
func Tables(game *rules.Game) []*rules.Options {
	var t tables
	fewest, most := game.Players()
	for players := fewest; players <= most; players++ {
		t.add(game, players)
	}
	t.add(game, fewest, game.Common(fewest)...)
	for _, preset := range game.Presets() {
		t.add(game, preset.PlayersFor(), preset.Settings(preset.PlayersFor())...)
	}
	for _, option := range game.Options() {
		values := option.Choices()
		if values == nil {
			values = []string{strconv.Itoa(lowEnd(option))}
		}
		for _, value := range values {
			t.addWithCompany(game, min(most, 4), rules.Setting{Name: option.Name(), Value: value})
		}
	}
	return t
}

// ManyTables returns, for every number of players, a game's defaults, its presets,
// each of the [Values] of each option by itself, and the mixtures of
// [CoveringTables].
func ManyTables(game *rules.Game) []*rules.Options {
	var t tables
	random := rand.New(rand.NewPCG(1, 2))
	fewest, most := game.Players()
	for players := fewest; players <= most; players++ {
		t.add(game, players)
		defaults := t[len(t)-1]
		for _, preset := range game.Presets() {
			t.add(game, players, preset.Settings(players)...)
		}
		for _, option := range game.Options() {
			for _, value := range Values(option, defaults) {
				t.addWithCompany(game, players, rules.Setting{Name: option.Name(), Value: value})
			}
		}
		t = append(t, CoveringTables(game, random, players)...)
	}
	return t
}

// Values returns those of an option that are worth trying at a table: all of its
// choices, or the least of a range that does something and a large one.
func Values(option rules.Option, o *rules.Options) []string {
	if choices := option.Choices(); choices != nil {
		return choices
	}
	least, most := option.Range()
	if option.Name() == rules.OptionHand {
		most = o.Tiles().Len() / o.Players()
	}
	return []string{strconv.Itoa(max(least, 1)), strconv.Itoa(most)}
}

// lowEnd returns the least value of a range that does something, and leaves a
// player with moves to choose from.
func lowEnd(option rules.Option) int {
	least, _ := option.Range()
	if option.Name() == rules.OptionHand {
		return max(least, 3)
	}
	return max(least, 1)
}

// tables gathers terms, passing over those that it has.
type tables []*rules.Options

// add reports whether the engine accepts a table.
func (t *tables) add(game *rules.Game, players int, settings ...rules.Setting) bool {
	o, err := rules.NewOptions(game, players, settings...)
	if err != nil {
		return false
	}
	if !slices.ContainsFunc(*t, func(had *rules.Options) bool {
		return had.Players() == players && slices.Equal(had.Changed(), o.Changed())
	}) {
		*t = append(*t, o)
	}
	return true
}

// addWithCompany adds a table with a setting: alone if it can, and otherwise with
// the first choice of another option that makes it playable.
func (t *tables) addWithCompany(game *rules.Game, players int, s rules.Setting) {
	if t.add(game, players, s) {
		return
	}
	for _, option := range game.Options() {
		for _, value := range option.Choices() {
			if t.add(game, players, rules.Setting{Name: option.Name(), Value: value}, s) {
				return
			}
		}
	}
}
