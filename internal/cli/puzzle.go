package cli

import (
	"github.com/spf13/cobra"

	"dominoes/internal/cli/games"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/tui"
)

func newPuzzleCommand() *cobra.Command {
	var plainly bool
	cmd := &cobra.Command{
		Use:               "puzzle [GAME]",
		Short:             "Find the best move: your own mistakes, fresh puzzles, and one a day",
		Example:           "  dominoes puzzle\n  dominoes puzzle five-up\n  dominoes puzzle cuban --plain",
		ValidArgsFunction: games.Complete,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var way ruleset.Named
			if len(args) > 0 {
				if way, err = games.Find(args...); err != nil {
					return err
				}
			}
			st := store.Default()
			if plainly || !interactive(cmd) {
				return failed(console(cmd).Puzzles(cmd.Context(), st, loadSettings(cmd, st), way))
			}
			return show(cmd, st, tui.Puzzles(way))
		},
	}
	addPlainFlag(cmd, &plainly)
	return cmd
}
