package cli

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/bot"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/words"
)

func init() { commands = append(commands, newStatsCommand) }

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
//	    streak 1, longest 2; best round 34; 1 unfinished
func writeStandings(out io.Writer, standings []store.Standing) {
	if len(standings) == 0 {
		fmt.Fprintln(out, "No results yet: they come from the saved matches that people have played in.")
	}
	for i, s := range standings {
		if i == 0 {
			fmt.Fprintln(out, s.Player)
		} else if s.Player != standings[i-1].Player {
			fmt.Fprintf(out, "\n%s\n", s.Player)
		}
		writeTally(out, s.Game.String(), s.Tally)
		for _, versus := range s.Against {
			opponent := "people"
			if versus.Level != bot.None {
				opponent = versus.Level.String()
			}
			writeTally(out, "  against "+opponent, versus.Tally)
		}
		if s.Assisted.Matches > 0 {
			writeTally(out, "  hints or undo", s.Assisted)
		}
		fmt.Fprintf(out, "    %s\n", strings.Join(remarksOn(s), "; "))
	}
}

func writeTally(out io.Writer, label string, t store.Tally) {
	const barWidth = 20
	if t.Matches == 0 {
		fmt.Fprintf(out, "  %s\n", label)
		return
	}
	share := func(of int) int { return (of*t.Wins + t.Matches/2) / t.Matches }
	bar := strings.Repeat("#", share(barWidth)) + strings.Repeat(".", barWidth-share(barWidth))
	fmt.Fprintf(out, "  %-17s  %s  %3d%%  won %d of %d\n", label, bar, share(100), t.Wins, t.Matches)
}

func remarksOn(s store.Standing) (remarks []string) {
	if s.Matches > 0 {
		remarks = append(remarks, fmt.Sprintf("streak %d, longest %d", s.Streak, s.BestStreak))
	}
	if s.Rounds > 0 {
		remarks = append(remarks, "best round "+words.Count(s.BestRound, "point"))
	}
	if s.Unfinished > 0 {
		remarks = append(remarks, fmt.Sprint(s.Unfinished, " unfinished"))
	}
	if s.HandedOver > 0 {
		remarks = append(remarks, fmt.Sprint(s.HandedOver, " shared with a bot"))
	}
	return remarks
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
		r.Against[record.Kind(versus.Level)] = tally(versus.Tally)
	}
	return r
}
