package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/cli/games"
	"dominoes/internal/host"
	"dominoes/internal/notebook"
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
record. A file outside the saves folder is copied, and never written. Notes from a
real table go on as they do in follow.`,
		Example:           "  dominoes resume\n  dominoes resume mexican-train",
		ValidArgsFunction: games.CompleteOrFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			st := engines.Store(cmd)
			arg := strings.Join(args, " ")
			if arg == standardInput {
				return resumeCopy(cmd, st, plainly)
			}
			s, err := resume(st, arg)
			if notes, ok := errors.AsType[*host.NotesError](err); ok {
				book, err := notebook.Resume(st, notes.Path)
				if err != nil {
					return failed(err)
				}
				return followOn(cmd, st, book, plainly)
			} else if err != nil {
				return err
			}
			return sit(cmd, st, s, plainly)
		},
	}
	engines.Add(cmd)
	addPlainFlag(cmd, &plainly)
	return cmd
}

// resumeCopy goes on with the record on standard input.
func resumeCopy(cmd *cobra.Command, st *store.Store, plainly bool) error {
	switch rec, err := readRecord(cmd, standardInput); {
	case err != nil:
		return err
	case rec.Notes != nil:
		return followOn(cmd, st, notebook.ResumeCopy(st, rec), plainly)
	default:
		return sit(cmd, st, host.ResumeCopy(st, rec), plainly)
	}
}

// resume opens the match that an argument names: a file, a game, or with "" none.
func resume(st *store.Store, arg string) (*host.Host, error) {
	named, unknown := games.Find(arg)
	switch {
	case arg == "":
		s, err := host.Alone(host.ResumeNewest(st, nil))
		return s, failed(err)
	case namesFile(arg):
		s, err := host.Alone(host.Resume(st, arg))
		return s, failed(err)
	case unknown != nil:
		return nil, unknown
	}
	s, err := host.Alone(host.ResumeNewest(st, named))
	return s, failed(err)
}
