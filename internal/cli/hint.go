package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/cli/report"
	"dominoes/internal/coach"
	"dominoes/internal/coach/idea"
	"dominoes/internal/player"
	"dominoes/internal/present"
	"dominoes/internal/record"
	"dominoes/internal/text"
	"dominoes/internal/words"
	"dominoes/rules"
)

// hintJSON is what hint --json prints for a record.
type hintJSON struct {
	Move     string      `json:"move"`
	Reason   string      `json:"reason"`
	Concepts []idea.Idea `json:"concepts"`
	Moves    []ratedJSON `json:"moves"`
}

type ratedJSON struct {
	Move  string  `json:"move"`
	Value float64 `json:"value"`
	Noise float64 `json:"noise"`
}

func hintOf(tip coach.Tip, reason string) hintJSON {
	hint := hintJSON{Move: tip.Move.String(), Reason: reason, Concepts: append([]idea.Idea{}, tip.Ideas...)}
	for _, a := range tip.Ranked {
		hint.Moves = append(hint.Moves, ratedJSON{a.Move.String(), report.Thousandths(a.Value), report.Thousandths(a.Noise)})
	}
	return hint
}

func newHintCommand() *cobra.Command {
	var (
		levelName string
		seed      uint64
		asJSON    bool
	)
	cmd := &cobra.Command{
		Use:   "hint FILE...",
		Short: "Suggest a move for whoever is to play, with the reason",
		Long: `Suggest a move for whoever is to play in each record, with the reason.

The move depends only on the level, the seed and what that player has seen.
A FILE of - is standard input.`,
		Example:           "  dominoes hint match.dom\n  dominoes hint --level medium --seed 7 --json match.dom",
		Args:              needsRecords,
		ValidArgsFunction: completeRecords,
		RunE: func(cmd *cobra.Command, paths []string) error {
			level, err := player.ParseLevel(levelName)
			if err != nil {
				return err
			}
			return eachRecord(cmd, paths, func(path string, r *record.Record) error {
				if err := nobodyToMove(r); err != nil {
					return &record.Error{File: path, Err: err}
				}
				view := r.Now().View(r.Now().Table().Turn())
				tip, err := coach.Hint(cmd.Context(), level, view, seed)
				if err != nil {
					return err
				}
				reason := present.Tip(view, tip, words.Cast{Names: r.Names()})
				if asJSON {
					return report.JSON(cmd.OutOrStdout(), hintOf(tip, reason))
				}
				said := strings.Join(append([]string{reason}, present.Lessons(tip.Ideas)...), "\n  ")
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s for %s\n  %s\n", text.Clean(path), tip.Move, r.Seats[view.Seat()].Name, said)
				return err
			})
		},
	}
	cmd.Flags().StringVar(&levelName, "level", player.Expert.String(), "ask the bot of level `L`")
	cmd.Flags().Uint64Var(&seed, "seed", 0, "seed the bot's guesses with `N`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each record")
	completeLevel(cmd)
	return cmd
}

// completeLevel completes a command's --level.
func completeLevel(cmd *cobra.Command) {
	var levels []cobra.Completion
	for _, level := range player.Levels() {
		levels = append(levels, level.String())
	}
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("level", cobra.FixedCompletions(levels, cobra.ShellCompDirectiveNoFileComp))
}

// nobodyToMove says why a record has no move to hint at, or returns nil.
func nobodyToMove(r *record.Record) error {
	switch table := r.Now().Table(); table.Status() {
	case rules.Playing:
		if !record.Knows(r.Now(), table.Turn()) {
			return fmt.Errorf("%s is to move, and that hand was not seen", r.Seats[table.Turn()].Name)
		}
		return nil
	case rules.MatchOver:
		return errors.New("nobody is to move: the match is over")
	default:
		return fmt.Errorf("nobody is to move: round %d is over, and the next is not dealt", table.Round())
	}
}
