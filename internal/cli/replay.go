package cli

import (
	"github.com/spf13/cobra"

	"dominoes/internal/store"
	"dominoes/internal/tui"
)

func newReplayCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "replay [FILE]",
		Short:             "Step through a record on the table",
		Long:              "Step through a record on the table; by default, the latest match. In a pipe it is told as text.",
		Example:           "  dominoes replay",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeRecords,
		RunE: func(cmd *cobra.Command, args []string) error {
			rec, warnings, err := latestRecord(cmd, args)
			switch {
			case err != nil:
				return err
			case interactive(cmd):
				return show(cmd, store.Default(), tui.Replay(rec, warnings...))
			default:
				return failed(console(cmd).Replay(rec))
			}
		},
	}
}
