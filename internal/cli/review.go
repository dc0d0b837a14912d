package cli

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"dominoes/internal/coach"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/tui"
	"dominoes/internal/words"
)

func newReviewCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "review [FILE]",
		Short: "Grade each decision in a record",
		Long: "Grade each decision in a record, by default the latest match, from what its\n" +
			"player could know at the time. In a pipe it prints text. - is standard input.\n" +
			"Only --json grades the hidden hands of a round that is not over.",
		Example:           "  dominoes review\n  dominoes review --json match.dom",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeRecords,
		RunE: func(cmd *cobra.Command, args []string) error {
			r, err := latestRecord(cmd, args)
			switch {
			case err != nil:
				return err
			case !asJSON && interactive(cmd):
				return show(cmd, store.Default(), tui.Review(r))
			default:
				return failed(printReview(cmd, r, asJSON))
			}
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each decision")
	return cmd
}

// printReview reviews a match without a screen, counting its way on standard
// error if that is a terminal.
func printReview(cmd *cobra.Command, r *record.Record, asJSON bool) error {
	status := io.Discard
	if isTerminal(cmd.ErrOrStderr()) {
		status = cmd.ErrOrStderr()
	}
	report, err := coach.Review(cmd.Context(), r, coach.Scope{Secrets: asJSON}, func(done, total int) {
		fmt.Fprintf(status, "\rGraded %d of %s", done, words.Count(total, "decision"))
	})
	fmt.Fprint(status, "\r"+ansi.EraseLineRight)
	if err != nil {
		return fmt.Errorf("the review was stopped: %w", err)
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	if !asJSON {
		writeReview(out, r, report)
		return out.Flush()
	}
	for _, d := range report.Decisions {
		if err := writeJSON(out, gradedOf(d)); err != nil {
			return err
		}
	}
	return out.Flush()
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

func gradedOf(d coach.Decision) graded {
	thousandths := func(points float64) float64 { return math.Round(points*1000) / 1000 }
	return graded{
		Round: d.Round, Number: d.Moves + 1, Seat: d.Seat.Number(), Move: d.Move.String(), Best: d.Best.String(),
		Loss: thousandths(d.Loss), Noise: thousandths(d.Noise), Grade: d.Grade.String(), ForMatch: d.ForMatch, Reason: d.Advice,
	}
}

// writeReview gives the chart, the players, and then the faults: the costliest
// with advice, and the others in a line each.
func writeReview(out io.Writer, r *record.Record, report coach.Report) {
	const width, chartHeight = 78, 10
	section := func(title string, rows []string) {
		if len(rows) > 0 {
			fmt.Fprintf(out, "\n%s\n%s\n", title, strings.Join(rows, "\n"))
		}
	}
	o := r.Match.Options()
	fmt.Fprintf(out, "%s, %s: %s graded\n", o.Game(), words.Goal(o), words.Count(len(report.Decisions), "decision"))
	for _, note := range report.Notes() {
		fmt.Fprintln(out, note)
	}

	var chart []string
	for _, dots := range report.Chart(width, chartHeight) {
		var row []rune
		for _, dot := range dots {
			row = append(row, dot.Char)
		}
		chart = append(chart, strings.TrimRight(string(row), " "))
	}
	section("Score by round", chart)
	section("Players", append(report.Table(), coach.Legend[:]...))

	var costliest, others []string
	for i, d := range report.Faults() {
		if i < coach.Costliest {
			costliest = append(costliest, report.Describe(d), "  "+strings.ReplaceAll(ansi.Wordwrap(d.Advice, width, ""), "\n", "\n  "))
		} else {
			others = append(others, report.Describe(d))
		}
	}
	section("Costliest moments", costliest)
	section("Other faults", others)
}
