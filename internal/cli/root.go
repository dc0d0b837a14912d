// Package cli is the program's commands and flags.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"
)

// Exit statuses.
const (
	exitOK     = 0
	exitFailed = 1 // a bad record, or a failed read or write
	exitUsage  = 2
)

// A failure is an error met while a well-formed command was at work. Every other
// error is bad usage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// failed marks an error, if there is one, as a [failure].
func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

// errReported ends a command that has already printed its errors.
var errReported = failed(errors.New("reported"))

var commands []func() *cobra.Command

// Run carries out a command line, and returns the exit status.
func Run(ctx context.Context, args []string, in io.Reader, out, errs io.Writer) int {
	root := Root()
	root.SetArgs(args)
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errs)
	err := root.ExecuteContext(ctx)
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errReported):
		return exitFailed
	case errors.As(err, new(failure)):
		fmt.Fprintln(errs, err)
		return exitFailed
	default:
		fmt.Fprintln(errs, "dominoes:", err)
		return exitUsage
	}
}

// Root returns the tree of commands.
func Root() *cobra.Command {
	root := &cobra.Command{
		Use:           "dominoes",
		Short:         "Play and learn seven domino games in a terminal",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	for _, command := range commands {
		root.AddCommand(command())
	}
	return root
}
