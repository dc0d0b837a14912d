package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"dominoes/internal/cli/games"
	"dominoes/internal/lesson"
	"dominoes/internal/store"
	"dominoes/internal/tui"
)

func newLearnCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "learn [GAME]",
		Short:             "Learn a game by playing it, one move at a time",
		Example:           "  dominoes learn\n  dominoes learn basics\n  dominoes learn five-up\n  dominoes learn cuban",
		ValidArgsFunction: completePages,
		RunE: func(cmd *cobra.Command, args []string) error {
			course, err := courseArg(args)
			switch {
			case err != nil:
				return err
			case !interactive(cmd):
				return errors.New("the walkthrough needs a terminal: without one, read `dominoes rules GAME` and try `dominoes play GAME --plain`")
			default:
				return show(cmd, store.Default(), tui.Learn(course))
			}
		},
	}
}

// courseArg reads the name of a course from the command line. It may be empty. Rules
// that someone has saved are taught by the course of their preset or game.
func courseArg(args []string) (string, error) {
	switch {
	case len(args) == 0:
		return "", nil
	case isBasics(args):
		return lesson.Basics, nil
	}
	named, err := games.Find(args...)
	if err != nil {
		return "", err
	}
	name := lesson.NameOf(named.Game, named.Setup.Preset)
	if !lesson.Exists(name) {
		return "", fmt.Errorf("%s has no course: see `dominoes rules %s`", named, named.Name())
	}
	return name, nil
}
