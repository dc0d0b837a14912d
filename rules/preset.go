package rules

import (
	"slices"
	"strings"
)

// A Preset is a name for some settings of one game. It is only shorthand: other
// settings override it, and what it stands for never changes.
type Preset struct {
	name, title, pitch string
	game               *Game
	usualSeats         int
	settings           func(players int, chosen *house) []Setting
}

var presets = []*Preset{
	{
		name: "dominican", title: "Dominican", game: Block, usualSeats: 4,
		pitch:    "Partners to 200, with bonuses for capicúa and for passes.",
		settings: fixed("teams=yes lead=winner score=all lock=closer capicua=25 first-pass=25 all-pass=25 target=200"),
	},
	{
		name: "puerto-rican", title: "Puerto Rican", game: Block, usualSeats: 4,
		pitch:    "Partners to 500, with prizes, capicúa and chuchazo.",
		settings: fixed("teams=yes lead=winner score=all capicua=100 chuchazo=100 prizes=yes target=500"),
	},
	{
		name: "cuban", title: "Cuban", game: Block, usualSeats: 4,
		pitch:    "Partners with a double-nine set, and fifteen tiles asleep.",
		settings: fixed("teams=yes lead=winner set=9 hand=10 lock=hand"),
	},
	{
		name: "jamaican", title: "Jamaican", game: Block, usualSeats: 4,
		pitch:    "Partners play for six-love: six wins, and none against.",
		settings: fixed("teams=yes lead=winner lock=hand score=round love=yes target=6"),
	},
	{
		name: "cut-throat", title: "Cut-Throat", game: Block, usualSeats: 3,
		pitch:    "No partners: win six rounds while someone still has none.",
		settings: fixed("lead=winner score=round love=yes target=6"),
	},
	{
		name: "all-fives", title: "All Fives", game: FiveUp, usualSeats: 2,
		pitch:    "One spinner, and a count of fifteen scores fifteen.",
		settings: fives("first"),
	},
	{
		name: "muggins", title: "Muggins", game: FiveUp, usualSeats: 2,
		pitch:    "Score the fives on one plain line, with no spinner.",
		settings: fives("none"),
	},
	{
		name: "boxed", title: "Boxed", game: MexicanTrain, usualSeats: 4,
		pitch: "Mexican Train by the leaflet that comes in the box.",
		settings: func(players int, chosen *house) []Setting {
			return append(MexicanTrain.common(players, chosen), spelled("start=together doubles=free")...)
		},
	},
}

// spelled returns settings that this package has written like "hand=7 set=9".
func spelled(text string) []Setting {
	var settings []Setting
	for word := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(word, "=")
		settings = append(settings, Setting{OptionName(name), value})
	}
	return settings
}

// fixed returns the settings of a preset that is the same at any table.
func fixed(text string) func(int, *house) []Setting {
	return func(int, *house) []Setting { return spelled(text) }
}

// fives returns the settings of All Fives, with some kind of spinners.
func fives(spinners string) func(int, *house) []Setting {
	return func(players int, _ *house) []Setting {
		settings := spelled("spinners=" + spinners + " points=five lead=winner target=150")
		if players == 2 {
			settings = append(settings, Setting{OptionHand, "7"})
		}
		return settings
	}
}

// Presets returns those whose names stand for a game, in the order of a menu.
// That leaves out "common", of which each game has its own.
func Presets() []*Preset { return slices.Clone(presets) }

// PresetNamed returns the one of [Presets] whose [Preset.Name] is name.
func PresetNamed(name string) (*Preset, bool) {
	for _, p := range presets {
		if p.name == name {
			return p, true
		}
	}
	return nil, false
}

// Presets returns the game's own: "common", and then its share of [Presets].
func (g *Game) Presets() []*Preset {
	own := []*Preset{g.commonPreset}
	for _, p := range presets {
		if p.game == g {
			own = append(own, p)
		}
	}
	return own
}

// Name returns the preset's name in commands, like "all-fives".
func (p *Preset) Name() string { return p.name }

// String returns the preset's name as people write it, like "All Fives".
func (p *Preset) String() string { return p.title }

// Pitch says in one line what sets the preset apart.
func (p *Preset) Pitch() string { return p.pitch }

// Game returns the game that the preset is a way to play.
func (p *Preset) Game() *Game { return p.game }

// PlayersFor is like [Game.PlayersFor], for the preset with chosen over it.
func (p *Preset) PlayersFor(chosen ...Setting) int {
	return p.game.seatsFor(p.usualSeats, p.Settings(p.usualSeats, chosen...))
}

// Settings returns what the preset stands for at a table of some size, followed
// by chosen, which override it. Pass the result to [NewOptions].
func (p *Preset) Settings(players int, chosen ...Setting) []Setting {
	h := p.game.sketch(players, chosen)
	return append(p.settings(players, &h), chosen...)
}
