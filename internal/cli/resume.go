package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/cli/games"
	"dominoes/internal/host"
	"dominoes/internal/store"
)

func newResumeCommand() *cobra.Command {
	var (
		engines games.EngineFlag
		plainly bool
	)
	cmd := &cobra.Command{
		Use:   "resume [GAME or FILE]",
		Short: "Continue the newest unfinished match, or any record",
		Long: `Continue the newest unfinished match, or the newest of one game or preset, or any
record. A file outside the saves folder is copied, and never written.`,
		Example:           "  dominoes resume\n  dominoes resume mexican-train",
		ValidArgsFunction: games.CompleteOrFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			st := engines.Store(cmd)
			s, err := resume(cmd, st, strings.Join(args, " "))
			if err != nil {
				return err
			}
			return sit(cmd, st, s, plainly)
		},
	}
	engines.Add(cmd)
	addPlainFlag(cmd, &plainly)
	return cmd
}

// resume opens the match that an argument names: a file, a game, or with "" none.
func resume(cmd *cobra.Command, st *store.Store, arg string) (*host.Host, error) {
	named, unknown := games.Find(arg)
	switch {
	case arg == "":
		s, err := host.Alone(host.ResumeNewest(st, nil))
		return s, failed(err)
	case arg == standardInput:
		rec, err := readRecord(cmd, arg)
		if err != nil {
			return nil, err
		}
		return host.ResumeCopy(st, rec), nil
	case namesFile(arg):
		s, err := host.Alone(host.Resume(st, arg))
		return s, failed(err)
	case unknown != nil:
		return nil, unknown
	}
	s, err := host.Alone(host.ResumeNewest(st, named))
	return s, failed(err)
}
