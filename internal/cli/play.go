package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/cli/games"
	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/ruleset"
)

func newPlayCommand() *cobra.Command {
	var (
		table   games.TableFlags
		engines games.EngineFlag
		seed    uint64
		plainly bool
	)
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Deal a match at once",
		Long: "Deal a match at once, with no set-up screen. The games are:\n\n" + gameList(ruleset.Games()) +
			"\n\nThese presets are named like games, and so are rules that you have saved:\n\n" + gameList(ruleset.Presets()),
		Example: `  dominoes play draw
  dominoes play jamaican
  dominoes play mexican-train --players Ada,Grace,bot,bot:expert --preset common
  dominoes play five-up --rule target=31 --seed 42`,
		ValidArgsFunction: games.Complete,
		RunE: func(cmd *cobra.Command, args []string) error {
			st := engines.Store(cmd)
			plan, err := table.Plan(cmd, args, st.Engines().Levels()...)
			if err != nil {
				return err
			}
			if cmd.Flags().Changed("seed") {
				plan.Seed = seed
			}
			player.NameSeats(plan.Seats, knownNames(cmd, st))
			return sit(cmd, st, host.Begin(plan, st), plainly)
		},
	}
	table.Add(cmd)
	engines.Add(cmd)
	cmd.Flags().Uint64Var(&seed, "seed", 0, "deal from seed `N`, the same on every machine")
	addPlainFlag(cmd, &plainly)
	return cmd
}

func gameList(all []ruleset.Named) string {
	var rows []string
	for _, named := range all {
		rows = append(rows, fmt.Sprintf("  %-14s %s", named.Name(), named.Pitch()))
	}
	return strings.Join(rows, "\n")
}
