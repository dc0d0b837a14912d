package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/manual"
)

func init() { commands = append(commands, newRulesCommand) }

func newRulesCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "rules [GAME]",
		Short:             "Read a game's rules, or the basics that all share",
		Example:           "  dominoes rules five-up\n  dominoes rules mexican-train > rules.txt",
		ValidArgsFunction: completeGames,
		RunE: func(cmd *cobra.Command, args []string) error {
			page := manual.Basics()
			if len(args) > 0 {
				game, err := gameArg(strings.Join(args, " "))
				if err != nil {
					return err
				}
				page = manual.Rules(game, nil)
			}
			_, err := io.WriteString(cmd.OutOrStdout(), page.String())
			return failed(err)
		},
	}
}
