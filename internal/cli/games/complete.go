package games

import (
	"github.com/spf13/cobra"

	"dominoes/internal/render"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/words"
	"dominoes/rules"
)

// savedSettings returns what can be read of the settings, for a list of names.
func savedSettings() store.Settings {
	settings, _ := store.Default().LoadSettings(render.Themes()) // A match reports damage.
	return settings
}

func namesOf(all []ruleset.Named) (names []string) {
	for _, named := range all {
		names = append(names, named.Name())
	}
	return names
}

// presetNames returns the values that --preset takes with a game.
func presetNames(game *rules.Game) []string {
	names := []string{commonPreset}
	for _, named := range ruleset.All(savedSettings()) {
		if named.Game == game && PresetName(named) != "" {
			names = append(names, named.Name())
		}
	}
	return names
}

// Complete completes a command's one argument with the names of the games, the
// presets and the saved set-ups.
func Complete(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var names []cobra.Completion
	if len(args) == 0 {
		for _, named := range ruleset.All(savedSettings()) {
			names = append(names, cobra.CompletionWithDesc(named.Name(), named.Pitch()))
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// completePresets completes --preset with those of the game already named.
func completePresets(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	named, _ := Find(args...) // With no game, there is still common.
	if PresetName(named) != "" {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return presetNames(named.Game), cobra.ShellCompDirectiveNoFileComp
}

// completeRules completes --rule with the settings of the game already named.
func completeRules(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	const directive = cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	named, err := Find(args...)
	if err != nil {
		return nil, directive
	}
	var settings []cobra.Completion
	for _, option := range named.Game.Options() {
		if option.Choices() == nil {
			settings = append(settings, cobra.CompletionWithDesc(string(option.Name())+"=", words.Option(option.Name())))
		}
		for _, value := range option.Choices() {
			s := rules.Setting{Name: option.Name(), Value: value}
			settings = append(settings, cobra.CompletionWithDesc(s.String(), words.Setting(named.Game, s)))
		}
	}
	return settings, directive
}

// CompleteOrFile is like [Complete], for an argument that may also be a file.
func CompleteOrFile(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	names, _ := Complete(cmd, args, typed)
	return names, cobra.ShellCompDirectiveDefault
}
