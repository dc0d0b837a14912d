package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"dominoes/internal/record"
	"dominoes/internal/store"
)

// standardInput is the file name that stands for it.
const standardInput = "-"

// readRecord reads a record named on the command line.
func readRecord(cmd *cobra.Command, path string) (r *record.Record, err error) {
	if path == standardInput {
		r, err = record.ReadNamed(path, cmd.InOrStdin())
	} else {
		r, err = record.ReadFile(path)
	}
	return r, failed(err)
}

// eachRecord calls use for each record in turn. It reports a record that cannot be
// read, or for which use returns a [*record.Error], and goes on to the next. Any
// other error ends it.
func eachRecord(cmd *cobra.Command, paths []string, use func(path string, r *record.Record) error) error {
	var outcome error
	for _, path := range paths {
		r, err := readRecord(cmd, path)
		if err == nil {
			err = use(path, r)
		}
		if errors.As(err, new(*record.Error)) {
			fmt.Fprintln(cmd.ErrOrStderr(), err)
			outcome = errReported
		} else if err != nil {
			return failed(err)
		}
	}
	return outcome
}

// latestRecord reads the record that a command's one argument names, or without
// one the match played last. It prints any warnings about the saves, and returns
// them for a screen that would cover them.
func latestRecord(cmd *cobra.Command, args []string) (r *record.Record, warnings []string, err error) {
	if len(args) == 0 {
		latest, err := store.Default().Newest(nil, false)
		if err != nil {
			return nil, nil, failed(err)
		}
		args, warnings = []string{latest.Path}, latest.Warnings()
	}
	for _, warning := range warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), warning)
	}
	r, err = readRecord(cmd, args[0])
	return r, warnings, err
}

// completeRecords completes an argument with the names of records.
func completeRecords(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return []cobra.Completion{"dom"}, cobra.ShellCompDirectiveFilterFileExt
}

// needsRecords refuses a command line that names no record.
func needsRecords(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return fmt.Errorf("%s needs a record: name a file, or %s for standard input", cmd.Name(), standardInput)
	}
	return nil
}
