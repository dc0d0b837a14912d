package cli

import (
	"bufio"
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"dominoes/internal/cli/report"
	"dominoes/internal/record"
	"dominoes/internal/text"
)

func newCheckCommand() *cobra.Command {
	var asJSON, trace bool
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Referee records and report where each stands",
		Long: "Referee records and report where each stands. - is standard input.\n" +
			"A bad record is reported with its line, and the rest are still checked.",
		Example:           "  dominoes check match.dom\n  dominoes check --json --trace match.dom",
		Args:              needsRecords,
		ValidArgsFunction: completeRecords,
		RunE: func(cmd *cobra.Command, paths []string) error {
			return eachRecord(cmd, paths, func(path string, r *record.Record) error {
				out := bufio.NewWriter(cmd.OutOrStdout())
				if asJSON {
					return cmp.Or(report.Positions(out, r, trace), out.Flush())
				}
				if len(paths) > 1 {
					fmt.Fprintf(out, "%s: ", text.Clean(path))
				}
				return cmp.Or(report.Standing(out, r, trace), out.Flush())
			})
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the position as a line of JSON")
	cmd.Flags().BoolVar(&trace, "trace", false, "report every deal and every move, not just the last position")
	return cmd
}
