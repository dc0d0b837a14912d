package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/rules"
)

func newPlayCommand() *cobra.Command {
	var (
		players string
		house   ruleFlags
		seed    uint64
		plainly bool
	)
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Deal a match at once",
		Long:  "Deal a match at once, with no set-up screen. The games are:\n\n" + gameList(),
		Example: `  dominoes play draw
  dominoes play mexican-train --players Ada,Grace,bot,bot:expert --preset common
  dominoes play five-up --rule target=31 --seed 42`,
		ValidArgsFunction: completeGames,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return fmt.Errorf("name a game to play: %s", strings.Join(gameNames(), ", "))
			}
			game, err := record.FindGame(strings.Join(args, " "))
			if err != nil {
				return err
			}
			seats := player.UsualSeats(game)
			if cmd.Flags().Changed("players") {
				if seats, err = parseSeats(players); err != nil {
					return err
				}
			}
			options, err := house.options(game, len(seats))
			if err != nil {
				return err
			}
			if !cmd.Flags().Changed("seed") {
				seed = host.NewSeed()
			}
			st := store.Default()
			player.NameSeats(seats, knownNames(cmd, st))
			return sit(cmd, st, host.Begin(host.Plan{Options: options, Seats: seats, Seed: seed}, st), plainly)
		},
	}
	cmd.Flags().StringVar(&players, "players", "", "the seats, as a `LIST` of names, bot, or bot:easy, bot:medium, bot:expert")
	house.add(cmd)
	cmd.Flags().Uint64Var(&seed, "seed", 0, "deal from seed `N`, the same on every machine")
	addPlainFlag(cmd, &plainly)
	return cmd
}

// parseSeats reads play's --players.
func parseSeats(list string) ([]player.Seat, error) {
	if _, err := strconv.Atoi(strings.TrimSpace(list)); err == nil {
		return nil, errors.New("--players takes a list of seats, like Ada,Grace,bot, and not their number")
	}
	seats, err := player.ParseSeats(list)
	if err != nil {
		return nil, fmt.Errorf("--players, %w", err)
	}
	return seats, nil
}

func gameNames() []string {
	var names []string
	for _, game := range rules.Games() {
		names = append(names, game.Name())
	}
	return names
}

func gameList() string {
	var rows []string
	for _, game := range rules.Games() {
		rows = append(rows, fmt.Sprintf("  %-14s %s", game.Name(), game.Pitch()))
	}
	return strings.Join(rows, "\n")
}
