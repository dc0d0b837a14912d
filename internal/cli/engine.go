package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"dominoes/internal/engine"
	"dominoes/internal/player"
)

func newEngineCommand() *cobra.Command {
	var seed uint64
	cmd := &cobra.Command{
		Use:   "engine LEVEL",
		Short: "Be a built-in bot that speaks the engine protocol",
		Long: `Be a built-in bot that speaks the engine protocol: read a line of JSON for each
decision, and answer with the move that hint gives for the same level and seed.`,
		Example: `  dominoes arena draw --players other,medium --engine other="dominoes engine expert"`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("engine needs one level, as in: dominoes engine expert")
			}
			level, err := player.ParseLevel(args[0])
			if err != nil {
				return err
			}
			return failed(engine.Serve(cmd.Context(), level, seed, cmd.InOrStdin(), cmd.OutOrStdout()))
		},
	}
	for _, level := range player.Levels() {
		cmd.ValidArgs = append(cmd.ValidArgs, level.String())
	}
	cmd.Flags().Uint64Var(&seed, "seed", 0, "seed the bot's guesses with `N`")
	return cmd
}
