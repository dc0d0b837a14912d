// Package cli is the program's commands and flags.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"dominoes/internal/cli/games"
	"dominoes/internal/cli/version"
	"dominoes/internal/text"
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

// A watchedWriter keeps its first error. Cobra drops the one that it meets in
// printing help, and does not tell the others from bad usage.
type watchedWriter struct {
	io.Writer
	err error
}

func (w *watchedWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	w.err = cmp.Or(w.err, err)
	return n, err
}

// Run carries out a command line, and returns the exit status.
func Run(ctx context.Context, args []string, in io.Reader, out, errs io.Writer) int {
	watched := &watchedWriter{Writer: out}
	if !isTerminal(out) { // A front end needs the terminal itself.
		out = watched
	}
	root := newRoot(out)
	root.SetArgs(args)
	root.SetIn(in)
	root.SetErr(errs)
	err := root.ExecuteContext(ctx)
	if watched.err != nil && !errors.As(err, new(failure)) {
		err = failed(watched.err)
	}
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errReported):
		return exitFailed
	case errors.As(err, new(failure)):
		fmt.Fprintln(errs, text.Clean(err.Error()))
		return exitFailed
	default:
		fmt.Fprintln(errs, "dominoes:", text.Clean(err.Error()))
		return exitUsage
	}
}

// Root returns the tree of commands.
func Root() *cobra.Command { return newRoot(io.Discard) }

func newRoot(out io.Writer) *cobra.Command {
	var (
		engines games.EngineFlag
		plainly bool
	)
	root := &cobra.Command{
		Use:                        "dominoes",
		Short:                      "Play and learn seven domino games in a terminal",
		Long:                       "Play and learn seven domino games in a terminal. With no command, open the menu.",
		Version:                    version.String(),
		Args:                       noCommand,
		RunE:                       func(cmd *cobra.Command, _ []string) error { return openMenu(cmd, engines.Store(cmd), plainly) },
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
	}
	root.SetOut(out) // before the completion commands are made, which keep it
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	engines.Add(root)
	addPlainFlag(root, &plainly)
	root.AddCommand(
		newPlayCommand(), newResumeCommand(), newLearnCommand(), newRulesCommand(), newReplayCommand(), newReviewCommand(),
		newCheckCommand(), newHintCommand(), newEngineCommand(), newArenaCommand(), newSavesCommand(), newStatsCommand(),
		newHostCommand(), newServeCommand(), newScoreCommand(), newFollowCommand(), newPuzzleCommand(),
	)
	root.SetFlagErrorFunc(explainFlag)
	refuseUnknownTopics(root)
	answerVersion(root)
	return root
}

// answerVersion makes --version work after any command.
func answerVersion(cmd *cobra.Command) {
	cmd.Version = cmd.Root().Version
	cmd.SetVersionTemplate("dominoes {{.Version}}\n")
	for _, sub := range cmd.Commands() {
		answerVersion(sub)
	}
}

// noCommand refuses a word that is not a command, in one line, and suggests what
// may have been meant.
func noCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	advice := "see dominoes --help"
	if game, err := games.Find(args[0]); err == nil {
		advice = "did you mean dominoes play " + game.Name() + "?"
	} else if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		advice = "did you mean " + near[0] + "?"
	}
	return fmt.Errorf("there is no command %.40q: %s", args[0], advice)
}

// explainFlag rewords the error of a flag that was not given a number.
func explainFlag(_ *cobra.Command, err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok && errors.As(err, new(*strconv.NumError)) && bad.GetFlag().Value.Type() != "bool" {
		return fmt.Errorf("--%s needs a whole number from 0 up, not %.40q", bad.GetFlag().Name, bad.GetValue())
	}
	return err
}

// refuseUnknownTopics makes it bad usage to ask for help on a command, or for
// completion in a shell, that does not exist. Cobra would print help and succeed.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				if found, rest, _ := root.Find(args); found == root {
					return noCommand(root, rest)
				}
				return nil
			}
		case "completion":
			cmd.Args = cobra.ArbitraryArgs
			cmd.RunE = func(*cobra.Command, []string) error {
				return errors.New("name a shell to complete for: bash, zsh, fish or powershell")
			}
		}
	}
}
