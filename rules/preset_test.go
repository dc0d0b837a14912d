package rules_test

import (
	"slices"
	"testing"

	"dominoes/rules"
)

func preset(name string) *rules.Preset {
	p, _ := rules.PresetNamed(name)
	return p
}

// What a preset stands for never changes.
func TestWhatEachPresetStandsFor(t *testing.T) {
	const fives, box = " points=five lead=winner target=150", "engine=descending start=together doubles=free"
	tested := map[*rules.Preset]bool{}
	for _, c := range []struct {
		name           string
		game           *rules.Game
		usual, players int
		want           string
	}{
		{"dominican", rules.Block, 4, 4, "teams=yes lead=winner score=all lock=closer capicua=25 first-pass=25 all-pass=25 target=200"},
		{"puerto-rican", rules.Block, 4, 4, "teams=yes lead=winner score=all capicua=100 chuchazo=100 prizes=yes target=500"},
		{"cuban", rules.Block, 4, 4, "teams=yes lead=winner set=9 hand=10 lock=hand"},
		{"jamaican", rules.Block, 4, 4, "teams=yes lead=winner lock=hand score=round love=yes target=6"},
		{"cut-throat", rules.Block, 3, 3, "lead=winner score=round love=yes target=6"},
		{"all-fives", rules.FiveUp, 2, 2, "spinners=first hand=7" + fives},
		{"all-fives", rules.FiveUp, 2, 3, "spinners=first" + fives},
		{"muggins", rules.FiveUp, 2, 2, "spinners=none hand=7" + fives},
		{"boxed", rules.MexicanTrain, 4, 4, box + " set=12 hand=15"},
		{"boxed", rules.MexicanTrain, 4, 5, box},
	} {
		p := preset(c.name)
		tested[p] = true
		equal(t, c.name+"'s game", p.Game().Name(), c.game.Name())
		equal(t, c.name+"'s seats", p.PlayersFor(), c.usual)
		equal(t, c.name+" being among its game's", slices.Contains(c.game.Presets(), p), true)
		o := must(rules.NewOptions(c.game, c.players, p.Settings(c.players)...))
		equal(t, c.name, o.Changed(), terms(c.game, c.players, c.want).Changed())
	}
	equal(t, "the number of presets", len(rules.Presets()), len(tested))
}

func TestChosenSettingsOverrideAPreset(t *testing.T) {
	chosen := settings("teams=off target=50")
	o := must(rules.NewOptions(rules.Block, 2, preset("cuban").Settings(2, chosen...)...))
	equal(t, "the changes", o.Changed(), settings("target=50 hand=10 set=9 lead=winner lock=hand"))
	equal(t, "the seats with partners", preset("all-fives").PlayersFor(settings("teams=yes")...), 4)
}

func TestCommonIsEachGamesFirstPresetAndStandsForNoGame(t *testing.T) {
	for _, game := range rules.Games() {
		common := game.Presets()[0]
		equal(t, "the name", common.Name(), "common")
		equal(t, "the game", common.Game().Name(), game.Name())
		equal(t, "the seats", common.PlayersFor(), game.UsualPlayers())
	}
	_, ok := rules.PresetNamed("common")
	equal(t, "common naming a game", ok, false)
}
