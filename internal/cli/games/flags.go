// Package games is the arguments and flags that name a game, its rules and its seats.
package games

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/render"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Find returns the game, preset or saved set-up that some arguments name.
func Find(args ...string) (ruleset.Named, error) {
	name := strings.Join(args, " ")
	if named, err := ruleset.Find(name, store.Settings{}); err == nil {
		return named, nil
	}
	settings, damage := store.Default().LoadSettings(render.Themes())
	named, err := ruleset.Find(name, settings)
	if err != nil && damage != nil {
		err = fmt.Errorf("%w (if these are rules that you saved: %w)", err, damage)
	}
	return named, err
}

// commonPreset is the preset that every game has.
const commonPreset = "common"

// RuleFlags are the flags that change a game's rules.
type RuleFlags struct {
	rules   []string
	presets presetsFlag
}

// presetsFlag keeps every --preset, so that a second can be refused. An empty one
// takes back those before it.
type presetsFlag []string

func (p *presetsFlag) String() string { return strings.Join(*p, ",") }
func (*presetsFlag) Type() string     { return "string" }

func (p *presetsFlag) Set(name string) error {
	if *p = append(*p, name); name == "" {
		*p = nil
	}
	return nil
}

// Add gives a command the flags.
func (f *RuleFlags) Add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.rules, "rule", nil, "set an option, as `K=V`; may be repeated")
	cmd.Flags().Var(&f.presets, "preset", "start from a preset `P`: common, which most tables play, or one like cuban")
	// These fail only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("rule", completeRules)
	_ = cmd.RegisterFlagCompletionFunc("preset", completePresets)
}

// Choose returns the way to play that some arguments name, with the flags applied.
func (f *RuleFlags) Choose(args []string) (ruleset.Named, error) {
	if len(args) == 0 {
		return ruleset.Named{}, fmt.Errorf("name a game: %s", strings.Join(namesOf(ruleset.All(savedSettings())), ", "))
	}
	named, err := Find(args...)
	if err != nil {
		return named, err
	}
	for _, preset := range f.presets {
		if named, err = withPreset(named, preset); err != nil {
			return named, err
		}
	}
	var typed []string
	for _, list := range f.rules {
		typed = append(typed, strings.Split(list, ",")...)
	}
	settings, err := record.ParseRules(typed)
	named.Setup = named.Setup.Clone()
	named.Setup.Rules = append(named.Setup.Rules, settings...)
	return named, err
}

// Options returns the terms of the game that some arguments name, for a number of
// players, or with 0 for as many as its rules call for.
func (f *RuleFlags) Options(args []string, players int) (*rules.Options, error) {
	named, err := f.Choose(args)
	if err != nil {
		return nil, err
	}
	if players > 0 {
		named.Setup.Seats = make([]player.Seat, players)
	}
	return ruleset.Terms(named.Game, named.Setup)
}

// withPreset applies one --preset.
func withPreset(named ruleset.Named, name string) (ruleset.Named, error) {
	preset, err := ruleset.Of(named.Game, named.Game.Presets()[0]), error(nil)
	if text.Letters(name) != commonPreset {
		preset, err = Find(name)
	}
	switch had := PresetName(named); {
	case err != nil || PresetName(preset) == "":
		return named, fmt.Errorf("%s has no preset %.40q: it has %s", named.Game, name, words.List(presetNames(named.Game)))
	case preset.Game != named.Game:
		return named, fmt.Errorf("%s is a preset of %s, not of %s: try dominoes play %s", preset, preset.Game, named.Game, preset.Name())
	case had != "" && had != PresetName(preset):
		return named, fmt.Errorf("%s and %s are both presets: choose one, and change it with --rule", had, PresetName(preset))
	}
	return preset, nil
}

// PresetName returns what --preset would call a way to play, or "" for a plain game.
func PresetName(named ruleset.Named) string {
	switch {
	case named.Ours != "" || named.Setup.Preset != nil:
		return named.Name()
	case named.Setup.Common:
		return commonPreset
	default:
		return ""
	}
}

// TableFlags are the flags that arrange a match: who plays, and by what rules.
type TableFlags struct {
	RuleFlags
	Players string // as --players was typed
}

// Add gives a command the flags.
func (f *TableFlags) Add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.Players, "players", "", "the seats, as a `LIST` of names, bot, or bot:easy, bot:medium, bot:expert, bot:master")
	f.RuleFlags.Add(cmd)
}

// Plan returns the match that a command's arguments and flags ask for, with a new
// seed. Seats that nobody has named are left for [player.NameSeats]. A bot may be one
// of some engines.
func (f *TableFlags) Plan(cmd *cobra.Command, args []string, engines ...player.Level) (host.Plan, error) {
	named, err := f.Choose(args)
	if err != nil {
		return host.Plan{}, err
	}
	setup := named.Seated()
	if cmd.Flags().Changed("players") {
		seats, err := parseSeats(f.Players, engines)
		if err != nil {
			return host.Plan{}, err
		}
		setup = setup.Reseated(seats)
	}
	return host.NewPlan(named.Game, setup)
}

// parseSeats reads --players.
func parseSeats(list string, engines []player.Level) ([]player.Seat, error) {
	if _, err := strconv.Atoi(strings.TrimSpace(list)); err == nil {
		return nil, errors.New("--players takes a list of seats, like Ada,Grace,bot, and not their number")
	}
	seats, err := player.ParseSeats(list, engines...)
	if err != nil {
		return nil, fmt.Errorf("--players, %w", err)
	}
	return seats, nil
}
