package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"dominoes/internal/cli/report"
	"dominoes/internal/player"
	"dominoes/internal/present"
	"dominoes/internal/stats"
	"dominoes/internal/store"
)

func newStatsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:               "stats",
		Short:             "Show results by player and game",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			all, err := stats.Load(store.Default())
			if err != nil {
				return failed(err)
			}
			for _, damage := range all.Damaged {
				fmt.Fprintln(cmd.ErrOrStderr(), damage)
			}
			if !asJSON {
				return failed(writeLines(cmd.OutOrStdout(), present.Standings(all.Standings, present.Bar{Won: "#", Lost: "."})))
			}
			return failed(report.JSONLines(cmd.OutOrStdout(), all.Standings, resultsOf))
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each player and game")
	return cmd
}

// playerResults are a line of stats --json.
type playerResults struct {
	Player string `json:"player"`
	Game   string `json:"game"`
	tally
	Streak     int              `json:"streak"`
	BestStreak int              `json:"best_streak"`
	Rounds     int              `json:"rounds"`
	BestRound  *int             `json:"best_round"`
	Against    map[string]tally `json:"against"`
	Assisted   tally            `json:"assisted"`
	Unfinished int              `json:"unfinished"`
	HandedOver int              `json:"handed_over"`
	Pads       padResults       `json:"pads,omitzero"`
}

type padResults struct {
	tally
	Unfinished int `json:"unfinished"`
}

type tally struct {
	Matches int `json:"matches"`
	Wins    int `json:"wins"`
}

func resultsOf(s stats.Standing) playerResults {
	r := playerResults{
		Player: s.Player, Game: s.Game.Name(), tally: tally(s.Tally), Streak: s.Streak, BestStreak: s.BestStreak,
		Rounds: s.Rounds, Against: map[string]tally{}, Assisted: tally(s.Assisted),
		Unfinished: s.Unfinished, HandedOver: s.HandedOver, Pads: padResults{tally(s.Pads.Tally), s.Pads.Unfinished},
	}
	if s.Rounds > 0 {
		r.BestRound = &s.BestRound
	}
	for _, versus := range s.Against {
		r.Against[player.Kind(versus.Level)] = tally(versus.Tally)
	}
	return r
}
