package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"
	"github.com/spf13/cobra"

	"dominoes/internal/arena"
	"dominoes/internal/cli/games"
	"dominoes/internal/cli/report"
	"dominoes/internal/player"
	"dominoes/internal/words"
)

func newArenaCommand() *cobra.Command {
	var (
		contest arena.Contest
		house   games.RuleFlags
		engines games.EngineFlag
		players string
		matches bool
		asJSON  bool
	)
	cmd := &cobra.Command{
		Use:   "arena GAME --players LEVELS",
		Short: "Measure bots against each other",
		Long: "Measure bots against each other, on every core. Each deal is played once for\n" +
			"each rotation of the seats, so that luck cancels. Ctrl+c reports the deals so far.",
		Example: "  dominoes arena draw --players expert,greedy\n" +
			"  dominoes arena block --players expert,medium,expert,medium --rule teams=yes\n" +
			"  dominoes arena jamaican --players expert,medium,expert,medium --matches --deals 20\n" +
			`  dominoes arena draw --players mine,greedy --engine mine="python3 mine.py"`,
		Args:              needsArenaGame,
		ValidArgsFunction: games.Complete,
		RunE: func(cmd *cobra.Command, args []string) error {
			_, err := games.Find(args...)
			if err != nil {
				return err
			}
			if matches {
				contest.Length = arena.WholeMatch
			}
			contest.Engines = engines.Store(cmd).Engines()
			if contest.Players, err = parseLevels(players, contest.Engines.Levels()); err != nil {
				return err
			}
			if contest.Options, err = house.Options(args, len(contest.Players)); err != nil {
				return err
			}
			if contest.Deals < 1 {
				return fmt.Errorf("--deals must be 1 or more, not %d", contest.Deals)
			}
			return failed(runArena(cmd, contest, asJSON))
		},
	}
	cmd.Flags().StringVar(&players, "players", "", "the `LEVELS` of the seats, like expert,greedy")
	cmd.Flags().IntVar(&contest.Deals, "deals", 500, "play `N` deals")
	cmd.Flags().Uint64Var(&contest.Seed, "seed", 1, "take the deals and the bots' dice from seed `N`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as a line of JSON")
	cmd.Flags().BoolVar(&matches, "matches", false, "play each deal on to the end of its match")
	house.Add(cmd)
	engines.Add(cmd)
	_ = cmd.RegisterFlagCompletionFunc("players", completeLevels) // It fails only for a flag that does not exist.
	return cmd
}

func needsArenaGame(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("arena needs a game, as in: dominoes arena draw --players expert,greedy")
	}
	return nil
}

// parseLevels reads arena's --players.
func parseLevels(list string, engines []player.Level) ([]player.Level, error) {
	if strings.TrimSpace(list) == "" {
		return nil, errors.New("arena needs a level for each seat, as in --players expert,greedy")
	}
	return player.ParseLevels(list, engines...)
}

// completeLevels completes the last name in a list of levels.
func completeLevels(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var lists []cobra.Completion
	for _, level := range player.Levels() {
		lists = append(lists, typed[:strings.LastIndex(typed, ",")+1]+level.String())
	}
	return lists, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}

func runArena(cmd *cobra.Command, contest arena.Contest, asJSON bool) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	start := time.Now()
	show, erase := progressBar(cmd.ErrOrStderr(), contest.Deals)
	result, err := contest.Run(ctx, show)
	erase()
	switch {
	case errors.Is(err, context.Canceled):
		fmt.Fprintf(cmd.ErrOrStderr(), "Stopped after %d of %s.\n", result.Deals, words.Count(contest.Deals, "deal"))
	case err != nil:
		return err
	}
	if asJSON {
		return report.ArenaJSON(cmd.OutOrStdout(), contest, result, time.Since(start))
	}
	return report.Arena(cmd.OutOrStdout(), contest, result, time.Since(start))
}

// progressBar returns functions that draw and erase a bar, if out is a terminal.
func progressBar(out io.Writer, deals int) (show func(done int), erase func()) {
	if !isTerminal(out) {
		return func(int) {}, func() {}
	}
	bar := progress.New(progress.WithWidth(30), progress.WithColorProfile(termenv.Ascii))
	var drawn time.Time
	show = func(done int) {
		if time.Since(drawn) >= time.Second/10 {
			drawn = time.Now()
			fmt.Fprintf(out, "\r%s  %d of %s", bar.ViewAs(float64(done)/float64(deals)), done, words.Count(deals, "deal"))
		}
	}
	show(0)
	return show, func() { fmt.Fprint(out, "\r", ansi.EraseEntireLine) }
}
