package report

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"time"

	"dominoes/internal/arena"
	"dominoes/internal/bot/stat"
	"dominoes/internal/words"
)

// An arenaReport is the line of arena --json.
type arenaReport struct {
	Rounds  int             `json:"rounds"`
	Seconds float64         `json:"seconds"`
	Players []arenaStanding `json:"players"`
	Deals   int             `json:"deals"`
	Seed    uint64          `json:"seed"`
	Partial bool            `json:"partial"`
	Matches int             `json:"matches,omitempty"`
}

// The intervals are null until there are two deals to compare.
type arenaStanding struct {
	Level     string   `json:"level"`
	First     float64  `json:"first"`
	Margin    float64  `json:"margin"`
	CI95      *float64 `json:"ci95"`
	FirstCI95 *float64 `json:"first_ci95"`
}

// ArenaJSON writes the line of arena --json.
func ArenaJSON(w io.Writer, contest arena.Contest, result arena.Result, took time.Duration) error {
	report := arenaReport{
		Rounds: result.Rounds, Seconds: took.Seconds(),
		Deals: result.Deals, Seed: contest.Seed, Partial: result.Deals < contest.Deals, Matches: result.Matches,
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
	return JSON(w, report)
}

// Arena prints a result like this:
//
//	Draw: 1000 rounds from 500 deals with seed 1, in 0.4 s
//
//	    Level      First         Margin
//	 1  sampler    56.1% ± 2.4    +3.41 ± 0.85
//	 2  greedy     43.9% ± 2.4    -3.41 ± 0.85
func Arena(w io.Writer, contest arena.Contest, result arena.Result, took time.Duration) error {
	if result.Deals == 0 {
		return nil
	}
	interval := func(m stat.Mean, scale float64, digits int) string {
		if result.Deals < 2 {
			return ""
		}
		return fmt.Sprintf(" ± %.*f", digits, scale*m.CI95())
	}
	played, meaning := words.Count(result.Rounds, "round"), "rounds with the best total, and margin the points a round"
	if contest.Length == arena.WholeMatch {
		played, meaning = fmt.Sprintf("%d matches of %s in all,", result.Matches, played), "matches won, and margin the points a match"
	}
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s: %s from %s with seed %d, in %.1f s\n\n    Level      First         Margin\n",
		words.Title(contest.Options), played, words.Count(result.Deals, "deal"), contest.Seed, took.Seconds())
	for i, p := range result.Players {
		fmt.Fprintf(out, "%2d  %-9s %5.1f%%%-7s %+7.2f%s\n", i+1, p.Level,
			100*p.First.Value(), interval(p.First, 100, 1), p.Margin.Value(), interval(p.Margin, 1, 2))
	}
	fmt.Fprintf(out, "\nFirst is the share of %s\nby which a player beat the opponents' mean. Intervals are at 95%%.\n", meaning)
	return out.Flush()
}
