package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"dominoes/internal/cli/report"
	"dominoes/internal/coach"
	"dominoes/internal/gradebook"
	"dominoes/internal/hotseat"
	"dominoes/internal/player"
	"dominoes/internal/present"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui"
	"dominoes/internal/words"
	"dominoes/rules"
)

func newReviewCommand() *cobra.Command {
	var (
		asJSON    bool
		seat      uint
		levelName string
	)
	cmd := &cobra.Command{
		Use:   "review [FILE]",
		Short: "Grade each decision in a record",
		Long: "Grade each decision in a record, by default the latest match, from what its\n" +
			"player could know at the time. In a pipe it prints text. - is standard input.\n" +
			"Only --json grades the hidden hands of a round that is not over.\n" +
			"In notes from a real table, the hands that were seen are graded.",
		Example:           "  dominoes review\n  dominoes review --json match.dom",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeRecords,
		RunE: func(cmd *cobra.Command, args []string) error {
			level, err := coachLevel(cmd, levelName)
			if err != nil {
				return err
			}
			r, _, err := latestRecord(cmd, args)
			var seats []rules.Seat
			if err == nil && cmd.Flags().Changed("seat") {
				seats, err = pickSeat(r, seat)
			}
			switch {
			case err != nil:
				return err
			case !asJSON && interactive(cmd):
				return show(cmd, store.Default(), tui.Review(r, level, seats...))
			default:
				return failed(printReview(cmd, r, level, seats, asJSON))
			}
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each decision")
	cmd.Flags().UintVar(&seat, "seat", 0, "grade only the decisions of seat `N`")
	cmd.Flags().StringVar(&levelName, "level", "", "grade against the bot of level `L` (default: the coach in the settings)")
	completeLevel(cmd)
	return cmd
}

// coachLevel returns the level that --level names, or else the coach of the settings.
func coachLevel(cmd *cobra.Command, name string) (player.Level, error) {
	if cmd.Flags().Changed("level") {
		return player.ParseLevel(name)
	}
	return loadSettings(cmd, store.Default()).Coach.Level(), nil
}

// pickSeat returns, as a list of one, the seat of a record that --seat names.
func pickSeat(r *record.Record, number uint) ([]rules.Seat, error) {
	if number < 1 || number > uint(len(r.Seats)) {
		return nil, fmt.Errorf("--seat needs a seat from 1 to %d, not %d", len(r.Seats), number)
	}
	seat := rules.Seat(number - 1)
	if !record.Knows(r.Now(), seat) {
		return nil, fmt.Errorf("%s cannot be graded: %s's hand was not seen", seat, r.Seats[seat].Name)
	}
	return []rules.Seat{seat}, nil
}

// printReview reviews a match without a screen, counting its way on standard
// error if that is a terminal.
func printReview(cmd *cobra.Command, r *record.Record, level player.Level, seats []rules.Seat, asJSON bool) error {
	status := statusLine(cmd)
	scope := coach.Shown(r, hotseat.OnShow(r.Match.Options(), r.Seats))
	if asJSON {
		scope = coach.Everything(r)
	}
	scope.Seats = seats
	reviewer := coach.Reviewer{Level: level, Progress: func(done, total int) {
		fmt.Fprintf(status, "\rGraded %d of %s", done, words.Count(total, "decision"))
	}}
	findings, err := gradebook.Of(store.Default(), r).Review(cmd.Context(), reviewer, r, scope)
	fmt.Fprint(status, "\r"+ansi.EraseLineRight)
	if err != nil {
		return fmt.Errorf("the review was stopped: %w", err)
	}
	review := present.NewReview(findings, words.Cast{Names: r.Names()})
	if !asJSON {
		return writeLines(cmd.OutOrStdout(), review.Lines())
	}
	return report.JSONLines(cmd.OutOrStdout(), findings.Decisions, func(d coach.Decision) graded { return gradedOf(d, review.Advice(d)) })
}

// statusLine returns standard error if that is a terminal, for a line that is written over.
func statusLine(cmd *cobra.Command) io.Writer {
	if isTerminal(cmd.ErrOrStderr()) {
		return cmd.ErrOrStderr()
	}
	return io.Discard
}

// A graded decision is a line of review --json.
type graded struct {
	Round    int     `json:"round"`
	Number   int     `json:"number"`
	Seat     int     `json:"seat"`
	Move     string  `json:"move"`
	Best     string  `json:"best"`
	Loss     float64 `json:"loss"`
	Noise    float64 `json:"noise"`
	Grade    string  `json:"grade"`
	ForMatch bool    `json:"for_match,omitempty"`
	Reason   string  `json:"reason,omitempty"`
}

func gradedOf(d coach.Decision, advice string) graded {
	return graded{
		Round: d.Round, Number: d.Moves + 1, Seat: d.Seat.Number(), Move: d.Move.String(), Best: d.Best.String(),
		Loss: report.Thousandths(d.Loss), Noise: report.Thousandths(d.Noise), Grade: d.Grade.String(), ForMatch: d.ForMatch, Reason: advice,
	}
}

// writeLines prints styled text without its roles.
func writeLines(out io.Writer, lines []styled.Line) error {
	_, err := fmt.Fprintln(out, strings.Join(styled.Plain(lines), "\n"))
	return err
}
