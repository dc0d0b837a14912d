package cli

import (
	"github.com/spf13/cobra"

	"dominoes/internal/cli/games"
	"dominoes/internal/notebook"
	"dominoes/internal/player"
	"dominoes/internal/store"
	"dominoes/internal/tui"
)

func newFollowCommand() *cobra.Command {
	var (
		table         games.TableFlags
		round, scores string
		plainly       bool
	)
	cmd := &cobra.Command{
		Use:   "follow GAME",
		Short: "Enter a round played with real tiles, knowing one hand",
		Long: `Enter a round as it is played with real tiles: your hand, who leads, and then each
move. You get tips and the tracker, and the round is saved as notes, to be reviewed.
Name the players in their order of play, yourself first.`,
		Example:           "  dominoes follow draw\n  dominoes follow dominican --players Ada,Noor,Grace,Ravi --round 3 --scores 40,25",
		ValidArgsFunction: games.Complete,
		RunE: func(cmd *cobra.Command, args []string) error {
			st := store.Default()
			plan, err := followPlan(cmd, st, &table, args)
			if err == nil && cmd.Flags().Changed("round") {
				plan, err = plan.WithRound(round)
			}
			if err == nil && cmd.Flags().Changed("scores") {
				plan, err = plan.WithScores(scores)
			}
			switch {
			case err != nil:
				return err
			case plainly || !interactive(cmd):
				return failed(coached(cmd, st).Follow(cmd.Context(), st, plan))
			default:
				return show(cmd, st, tui.Follow(plan))
			}
		},
	}
	table.Add(cmd)
	cmd.Flags().Lookup("players").Usage = "the players in their order of play, yourself first, as a `LIST` of names"
	cmd.Flags().StringVar(&round, "round", "", "this is round `N` of the match")
	cmd.Flags().StringVar(&scores, "scores", "", "the totals before it, as a `LIST` with one for each side")
	addPlainFlag(cmd, &plainly)
	return cmd
}

// followPlan returns the round that a command line asks for. Whatever holds the other
// tiles, only the first person is known here.
func followPlan(cmd *cobra.Command, st *store.Store, table *games.TableFlags, args []string) (notebook.Plan, error) {
	match, err := table.Plan(cmd, args)
	if err != nil {
		return notebook.Plan{}, err
	}
	people, known := player.People(match.Seats), knownNames(cmd, st)
	if player.WithoutBots(match.Seats); match.Seats[0].Name != "" {
		known = nil
	}
	player.NameSeats(match.Seats, known[:min(len(known), 1)])
	plan, err := notebook.NewPlan(match.Options, player.Names(match.Seats), match.Scores)
	if people != nil {
		plan.Me = people[0]
	}
	return plan, err
}

// followOn goes on with a notebook on whichever front end suits the terminal.
func followOn(cmd *cobra.Command, st *store.Store, book *notebook.Notebook, plainly bool) error {
	if plainly || !interactive(cmd) {
		return failed(coached(cmd, st).FollowOn(cmd.Context(), st, book))
	}
	return show(cmd, st, tui.Notebook(book))
}
