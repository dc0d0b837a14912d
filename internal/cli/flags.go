package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"dominoes/internal/record"
	"dominoes/internal/words"
	"dominoes/rules"
)

// completeGames completes a command's one argument with the names of the games.
func completeGames(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var names []cobra.Completion
	for _, game := range rules.Games() {
		if len(args) == 0 {
			names = append(names, cobra.CompletionWithDesc(game.Name(), game.Pitch()))
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// commonPreset is the one value of --preset.
const commonPreset = "common"

// ruleFlags are the flags that change a game's rules.
type ruleFlags struct {
	rules  []string
	preset string
}

func (f *ruleFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.rules, "rule", nil, "set an option, as `K=V`; may be repeated")
	cmd.Flags().StringVar(&f.preset, "preset", "", "start from the preset `common`, what most tables play")
	// These fail only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("rule", completeRules)
	_ = cmd.RegisterFlagCompletionFunc("preset", cobra.FixedCompletions([]string{commonPreset}, cobra.ShellCompDirectiveNoFileComp))
}

// options returns the terms that the flags give a game.
func (f *ruleFlags) options(game *rules.Game, players int) (*rules.Options, error) {
	var typed []string
	for _, list := range f.rules {
		typed = append(typed, strings.Split(list, ",")...)
	}
	settings, err := record.ParseRules(typed)
	if err != nil {
		return nil, err
	}
	switch strings.ToLower(f.preset) {
	case "":
	case commonPreset:
		settings = game.Common(players, settings...)
	default:
		return nil, fmt.Errorf("there is no preset %.40q: the only one is %s", f.preset, commonPreset)
	}
	return rules.NewOptions(game, players, settings...)
}

// completeRules completes --rule with the settings of the game already named.
func completeRules(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	const directive = cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	game, err := record.FindGame(strings.Join(args, " "))
	if err != nil {
		return nil, directive
	}
	var settings []cobra.Completion
	for _, option := range game.Options() {
		if option.Choices() == nil {
			settings = append(settings, cobra.CompletionWithDesc(string(option.Name())+"=", words.Option(option.Name())))
		}
		for _, value := range option.Choices() {
			s := rules.Setting{Name: option.Name(), Value: value}
			settings = append(settings, cobra.CompletionWithDesc(s.String(), words.Setting(game, s)))
		}
	}
	return settings, directive
}

// isTerminal reports whether a command's output is a terminal that can show a
// screen.
func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// interactive reports whether a command has a terminal for both input and output.
func interactive(cmd *cobra.Command) bool {
	in, ok := cmd.InOrStdin().(*os.File)
	return ok && isTerminal(in) && isTerminal(cmd.OutOrStdout())
}
