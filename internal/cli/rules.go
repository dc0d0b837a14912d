package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/manual"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/tui"
	"dominoes/rules"
)

func newRulesCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "rules [GAME]",
		Short:             "Read a game's rules, or the basics that all share",
		Example:           "  dominoes rules five-up\n  dominoes rules mexican-train > rules.txt",
		ValidArgsFunction: completeGames,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var game *rules.Game
			page := manual.Basics()
			if len(args) > 0 {
				if game, err = record.FindGame(strings.Join(args, " ")); err != nil {
					return err
				}
				page = manual.Rules(game, nil)
			}
			if interactive(cmd) {
				return show(cmd, store.Default(), tui.Rules(game))
			}
			_, err = io.WriteString(cmd.OutOrStdout(), page.String())
			return failed(err)
		},
	}
}
