package cli

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/cli/games"
	"dominoes/internal/lesson"
	"dominoes/internal/manual"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/internal/tui"
)

// mostSeats is more than any game seats, and bounds what --seats sets out.
const mostSeats = 100

// pageFlags are the flags that say which table a page of rules is about.
type pageFlags struct {
	games.RuleFlags
	seats int
}

func newRulesCommand() *cobra.Command {
	var table pageFlags
	cmd := &cobra.Command{
		Use:   "rules [GAME]",
		Short: "Read a game's rules, or the basics that all share",
		Long: "Read a game's rules, or the basics that all share. With a preset or any flag, the page states\n" +
			"the rules of that table and no others. On a terminal, / searches it.",
		Example: `  dominoes rules five-up
  dominoes rules cuban
  dominoes rules draw --rule draw=until --seats 3
  dominoes rules mexican-train > rules.txt`,
		ValidArgsFunction: completePages,
		RunE: func(cmd *cobra.Command, args []string) error {
			page, err := table.page(cmd, args)
			switch {
			case err != nil:
				return err
			case !interactive(cmd):
				_, err = io.WriteString(cmd.OutOrStdout(), page.String())
				return failed(err)
			case len(args) == 0:
				return show(cmd, store.Default(), tui.Rules())
			default:
				return show(cmd, store.Default(), tui.Page(page))
			}
		},
	}
	table.Add(cmd)
	cmd.Flags().IntVar(&table.seats, "seats", 0, "state the rules for `N` players")
	return cmd
}

// page returns the page that a command's arguments and flags ask for.
func (f *pageFlags) page(cmd *cobra.Command, args []string) (manual.Page, error) {
	flagged := slices.ContainsFunc([]string{"rule", "preset", "seats"}, cmd.Flags().Changed)
	switch basics := len(args) == 0 || isBasics(args); {
	case basics && flagged:
		return manual.Page{}, errors.New("--rule, --preset and --seats need a game, as in: dominoes rules block --seats 3")
	case basics:
		return manual.Basics(), nil
	case cmd.Flags().Changed("seats") && (f.seats < 1 || f.seats > mostSeats):
		return manual.Page{}, errors.New("--seats takes the number of players, like 4")
	}
	if named, err := games.Find(args...); err == nil && !flagged && games.PresetName(named) == "" {
		return manual.Rules(named.Game, nil), nil
	}
	o, err := f.Options(args, f.seats)
	if err != nil {
		return manual.Page{}, err
	}
	return manual.Rules(o.Game(), o), nil
}

// isBasics reports whether some arguments name what all the games share.
func isBasics(args []string) bool {
	return strings.TrimPrefix(text.Letters(strings.Join(args, "")), "the") == lesson.Basics
}

// completePages is like games.Complete, with the basics too.
func completePages(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	names, directive := games.Complete(cmd, args, typed)
	if len(args) == 0 {
		names = append(names, cobra.CompletionWithDesc(lesson.Basics, "What all the games share."))
	}
	return names, directive
}
