package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/cli/games"
	"dominoes/internal/pad"
	"dominoes/internal/player"
	"dominoes/internal/store"
	"dominoes/internal/tui"
)

func newScoreCommand() *cobra.Command {
	var (
		table   games.TableFlags
		plainly bool
	)
	cmd := &cobra.Command{
		Use:   "score [GAME or FILE]",
		Short: "Keep the score of a match with real tiles",
		Long: `Keep the score of a match with real tiles. After each round, type what each player
has left, as tiles or as a total. With a game or a preset it starts a new pad, and
with nothing it goes on with the newest unfinished one. A file outside the pads
folder is copied, and never written.`,
		Example:           "  dominoes score boxed --players Ada,Grace,Noor\n  dominoes score block --rule target=150\n  dominoes score",
		ValidArgsFunction: games.CompleteOrFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			st := store.Default()
			keeper, err := openPad(cmd, st, &table, args)
			if err != nil {
				return err
			}
			if plainly || !interactive(cmd) {
				return failed(console(cmd).Score(keeper))
			}
			return show(cmd, st, tui.Pad(keeper))
		},
	}
	table.Add(cmd)
	cmd.Flags().Lookup("players").Usage = "the players in their order of play, as a `LIST` of names"
	addPlainFlag(cmd, &plainly)
	return cmd
}

// openPad opens the pad that some arguments name: a new one of a game, a file, or
// with none the newest.
func openPad(cmd *cobra.Command, st *store.Store, table *games.TableFlags, args []string) (*pad.Keeper, error) {
	arg := strings.Join(args, " ")
	_, unknown := games.Find(arg)
	info, err := os.Stat(arg)
	isFile := strings.ContainsAny(arg, `./\`) && (err == nil || unknown != nil) || unknown != nil && err == nil && !info.IsDir()
	arranged := slices.ContainsFunc([]string{"players", "rule", "preset"}, cmd.Flags().Changed)
	switch {
	case isFile && arranged:
		return nil, errors.New("a saved pad has its own players and rules: name a game to start a new one")
	case isFile:
		keeper, err := store.PadsOf(st).Open(arg)
		return keeper, failed(err)
	case arg != "" || arranged:
		return newPad(cmd, st, table, args)
	}
	keeper, err := store.PadsOf(st).Resume()
	if errors.Is(err, store.ErrNoPad) {
		return nil, fmt.Errorf("%w: start one with a game, like dominoes score block --players Ada,Grace", err)
	}
	return keeper, failed(err)
}

func newPad(cmd *cobra.Command, st *store.Store, table *games.TableFlags, args []string) (*pad.Keeper, error) {
	plan, err := table.Plan(cmd, args)
	if err != nil {
		return nil, err
	}
	if cmd.Flags().Changed("players") && len(player.People(plan.Seats)) < len(plan.Seats) {
		return nil, errors.New("a bot cannot hold real tiles: give --players the names of people")
	}
	player.WithoutBots(plan.Seats)
	player.NameSeats(plan.Seats, knownNames(cmd, st))
	return store.PadsOf(st).New(pad.Start{Options: plan.Options, Names: player.Names(plan.Seats), Scores: plan.Scores})
}
