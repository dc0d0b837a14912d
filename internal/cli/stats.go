package cli

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/ledger"
	"dominoes/internal/player"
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
			stats, err := store.Default().Stats()
			if err != nil {
				return failed(err)
			}
			for _, damage := range stats.Damaged {
				fmt.Fprintln(cmd.ErrOrStderr(), damage)
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			if !asJSON {
				writeStandings(out, stats.Standings)
				return failed(out.Flush())
			}
			for _, s := range stats.Standings {
				if err := writeJSON(out, resultsOf(s)); err != nil {
					return failed(err)
				}
			}
			return failed(out.Flush())
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each player and game")
	return cmd
}

// writeStandings gives each player a block:
//
//	Ada
//	  Draw              ##########..........   50%  won 2 of 4
//	    against medium  #############.......   67%  won 2 of 3
//	    against expert  ....................    0%  won 0 of 1
//	    streak 1, longest 2; best round 34 points; 1 unfinished
func writeStandings(out io.Writer, standings []store.Standing) {
	if len(standings) == 0 {
		fmt.Fprintln(out, ledger.NoResults)
	}
	for i, s := range standings {
		if i == 0 {
			fmt.Fprintln(out, s.Player)
		} else if s.Player != standings[i-1].Player {
			fmt.Fprintf(out, "\n%s\n", s.Player)
		}
		for _, row := range ledger.Rows(s) {
			writeTally(out, row)
		}
		fmt.Fprintf(out, "    %s\n", ledger.Remarks(s))
	}
}

func writeTally(out io.Writer, row ledger.Row) {
	const barWidth = 20
	if row.Matches == 0 {
		fmt.Fprintf(out, "  %s\n", row.Label)
		return
	}
	bar := strings.Repeat("#", row.Share(barWidth)) + strings.Repeat(".", barWidth-row.Share(barWidth))
	fmt.Fprintf(out, "  %-17s  %s  %s\n", row.Label, bar, row.Figures())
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
}

type tally struct {
	Matches int `json:"matches"`
	Wins    int `json:"wins"`
}

func resultsOf(s store.Standing) playerResults {
	r := playerResults{
		Player: s.Player, Game: s.Game.Name(), tally: tally(s.Tally), Streak: s.Streak, BestStreak: s.BestStreak,
		Rounds: s.Rounds, Against: map[string]tally{}, Assisted: tally(s.Assisted),
		Unfinished: s.Unfinished, HandedOver: s.HandedOver,
	}
	if s.Rounds > 0 {
		r.BestRound = &s.BestRound
	}
	for _, versus := range s.Against {
		r.Against[player.Kind(versus.Level)] = tally(versus.Tally)
	}
	return r
}
