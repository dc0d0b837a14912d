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
	"dominoes/rules"
)

// mostSeats is more than any game seats, and bounds what --seats sets out.
const mostSeats = 100

// pageFlags are the flags that say which table a page of rules is about.
type pageFlags struct {
	games.RuleFlags
	seats int
	card  bool
}

func newRulesCommand() *cobra.Command {
	var table pageFlags
	cmd := &cobra.Command{
		Use:   "rules [GAME]",
		Short: "Read a game's rules, or the basics that all share",
		Long: "Read a game's rules, or the basics that all share. With a preset or any flag, the page states\n" +
			"the rules of that table and no others. On a terminal, / searches it.\n\n" +
			"--card prints one screen of them, for a game with real tiles. Without --seats it gives the deal\n" +
			"for each number of players.",
		Example: `  dominoes rules five-up
  dominoes rules cuban
  dominoes rules draw --rule draw=until --seats 3
  dominoes rules mexican-train --card --seats 5 > card.txt`,
		ValidArgsFunction: completePages,
		RunE: func(cmd *cobra.Command, args []string) error {
			page, err := table.page(cmd, args)
			switch {
			case err != nil:
				return err
			case table.card || !interactive(cmd):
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
	cmd.Flags().BoolVar(&table.card, "card", false, "print the deal, a turn, the end and the score on one screen")
	return cmd
}

// page returns the page that a command's arguments and flags ask for.
func (f *pageFlags) page(cmd *cobra.Command, args []string) (manual.Page, error) {
	flagged := slices.ContainsFunc([]string{"rule", "preset", "seats"}, cmd.Flags().Changed)
	switch basics := len(args) == 0 || isBasics(args); {
	case basics && flagged:
		return manual.Page{}, errors.New("--rule, --preset and --seats need a game, as in: dominoes rules block --seats 3")
	case basics && f.card:
		return manual.BasicsCard(), nil
	case basics:
		return manual.Basics(), nil
	case cmd.Flags().Changed("seats") && (f.seats < 1 || f.seats > mostSeats):
		return manual.Page{}, errors.New("--seats takes the number of players, like 4")
	case f.card:
		return f.cardOf(args)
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

// cardOf returns the card for --seats, or else for every number of players that the
// rules can seat.
func (f *pageFlags) cardOf(args []string) (manual.Page, error) {
	usual, err := f.Options(args, f.seats)
	var tables []*rules.Options
	if err == nil {
		tables = append(tables, usual)
	}
	for players := 1; f.seats == 0 && players <= rules.MaxSeats; players++ {
		if o, err := f.Options(args, players); err == nil {
			tables = append(tables, o)
		}
	}
	if tables == nil {
		return manual.Page{}, err
	}
	return manual.Card(tables[0], tables...), nil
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
