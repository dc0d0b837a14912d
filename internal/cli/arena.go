package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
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
	"dominoes/internal/bot/stat"
	"dominoes/internal/player"
	"dominoes/internal/words"
)

func newArenaCommand() *cobra.Command {
	var (
		contest arena.Contest
		house   ruleFlags
		players string
		asJSON  bool
	)
	cmd := &cobra.Command{
		Use:   "arena GAME --players LEVELS",
		Short: "Measure bots against each other",
		Long: "Measure bots against each other, on every core. Each deal is played once for\n" +
			"each rotation of the seats, so that luck cancels. Ctrl+c reports the deals so far.",
		Example: "  dominoes arena draw --players expert,greedy\n" +
			"  dominoes arena block --players expert,medium,expert,medium --rule teams=yes",
		Args:              needsArenaGame,
		ValidArgsFunction: completeGames,
		RunE: func(cmd *cobra.Command, args []string) error {
			_, err := findRules(args...)
			if err != nil {
				return err
			}
			if contest.Players, err = parseLevels(players); err != nil {
				return err
			}
			if contest.Options, err = house.options(args, len(contest.Players)); err != nil {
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
	house.add(cmd)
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
func parseLevels(list string) ([]player.Level, error) {
	if strings.TrimSpace(list) == "" {
		return nil, errors.New("arena needs a level for each seat, as in --players expert,greedy")
	}
	return player.ParseLevels(list)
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
		return json.NewEncoder(cmd.OutOrStdout()).Encode(arenaReportOf(contest, result, time.Since(start)))
	}
	return writeArenaTable(cmd.OutOrStdout(), contest, result, time.Since(start))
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

// An arenaReport is the line of arena --json.
type arenaReport struct {
	Rounds  int             `json:"rounds"`
	Seconds float64         `json:"seconds"`
	Players []arenaStanding `json:"players"`
	Deals   int             `json:"deals"`
	Seed    uint64          `json:"seed"`
	Partial bool            `json:"partial"`
}

// The intervals are null until there are two deals to compare.
type arenaStanding struct {
	Level     string   `json:"level"`
	First     float64  `json:"first"`
	Margin    float64  `json:"margin"`
	CI95      *float64 `json:"ci95"`
	FirstCI95 *float64 `json:"first_ci95"`
}

func arenaReportOf(contest arena.Contest, result arena.Result, took time.Duration) arenaReport {
	report := arenaReport{
		Rounds: result.Rounds, Seconds: took.Seconds(),
		Deals: result.Deals, Seed: contest.Seed, Partial: result.Deals < contest.Deals,
	}
	interval := func(m stat.Mean) *float64 {
		if ci := m.CI95(); !math.IsInf(ci, 0) {
			return &ci
		}
		return nil
	}
	for _, p := range result.Players {
		report.Players = append(report.Players,
			arenaStanding{p.Level.String(), p.First.Value(), p.Margin.Value(), interval(p.Margin), interval(p.First)})
	}
	return report
}

// writeArenaTable prints a result like this:
//
//	Draw: 1000 rounds from 500 deals with seed 1, in 0.4 s
//
//	    Level      First         Margin
//	 1  sampler    56.1% ± 2.4    +3.41 ± 0.85
//	 2  greedy     43.9% ± 2.4    -3.41 ± 0.85
func writeArenaTable(w io.Writer, contest arena.Contest, result arena.Result, took time.Duration) error {
	if result.Deals == 0 {
		return nil
	}
	interval := func(m stat.Mean, scale float64, digits int) string {
		if result.Deals < 2 {
			return ""
		}
		return fmt.Sprintf(" ± %.*f", digits, scale*m.CI95())
	}
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s: %s from %s with seed %d, in %.1f s\n\n    Level      First         Margin\n",
		words.Title(contest.Options), words.Count(result.Rounds, "round"), words.Count(result.Deals, "deal"), contest.Seed, took.Seconds())
	for i, p := range result.Players {
		fmt.Fprintf(out, "%2d  %-9s %5.1f%%%-7s %+7.2f%s\n", i+1, p.Level,
			100*p.First.Value(), interval(p.First, 100, 1), p.Margin.Value(), interval(p.Margin, 1, 2))
	}
	fmt.Fprintln(out, "\nFirst is the share of rounds with the best total, and margin the points a round\n"+
		"by which a player beat the opponents' mean. Intervals are at 95%.")
	return out.Flush()
}
