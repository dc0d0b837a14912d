package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/lesson"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/tui"
)

func newLearnCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "learn [GAME]",
		Short:             "Learn a game by playing it, one move at a time",
		Example:           "  dominoes learn\n  dominoes learn basics\n  dominoes learn five-up",
		ValidArgsFunction: completeGames,
		RunE: func(cmd *cobra.Command, args []string) error {
			course, err := courseArg(strings.Join(args, " "))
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

// courseArg reads the name of a course from the command line. It may be empty.
func courseArg(name string) (string, error) {
	if name == "" || strings.EqualFold(name, lesson.Basics) {
		return strings.ToLower(name), nil
	}
	game, err := record.FindGame(name)
	switch {
	case err != nil:
		return "", err
	case !lesson.Teaches(game):
		return "", fmt.Errorf("%s has no course: see `dominoes rules %s`", game, game.Name())
	default:
		return game.Name(), nil
	}
}
