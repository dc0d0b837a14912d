package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/cli/games"
	"dominoes/internal/coach/idea"
	"dominoes/internal/lesson"
	"dominoes/internal/store"
	"dominoes/internal/tui"
)

func newLearnCommand() *cobra.Command {
	var plainly bool
	cmd := &cobra.Command{
		Use:               "learn [GAME]",
		Short:             "Learn a game by playing it, one move at a time",
		Example:           "  dominoes learn\n  dominoes learn basics\n  dominoes learn five-up\n  dominoes learn cuban\n  dominoes learn draw-win\n  dominoes learn dead-double\n  dominoes learn block --plain",
		ValidArgsFunction: completeLessons,
		RunE: func(cmd *cobra.Command, args []string) error {
			course, err := courseArg(args)
			taught, isIdea := lesson.FindIdea(strings.Join(args, " "))
			st := store.Default()
			switch isIdea = isIdea && err != nil; { // Rules that are saved under its name come first.
			case isIdea && plainly:
				return failed(console(cmd).Lesson(st, loadSettings(cmd, st), taught))
			case isIdea && interactive(cmd):
				return show(cmd, st, tui.Lesson(taught))
			case err != nil && !isIdea:
				return err
			case plainly:
				return failed(console(cmd).Learn(cmd.Context(), lesson.Courses, st, loadSettings(cmd, st), course))
			case !interactive(cmd):
				return errors.New("the walkthrough needs a terminal: without one, add --plain for lines of text")
			default:
				return show(cmd, st, tui.Learn(course))
			}
		},
	}
	addPlainFlag(cmd, &plainly)
	return cmd
}

// courseArg reads the name of a course from the command line. It may be empty. Rules
// that someone has saved are taught by the course of their preset or game.
func courseArg(args []string) (string, error) {
	courses, err := lesson.Courses()
	if len(args) == 0 || err != nil {
		return "", failed(err)
	}
	if course := lesson.Find(courses, strings.Join(args, " ")); course != nil {
		return course.Name, nil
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

// completeLessons is like completePages, with the courses on how to win and their ideas too.
func completeLessons(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	names, directive := completePages(cmd, args, typed)
	courses, err := lesson.Courses()
	if len(args) > 0 || err != nil {
		return names, directive
	}
	for _, course := range courses {
		if course.HowToWin {
			names = append(names, cobra.CompletionWithDesc(course.Name, course.Title))
		}
	}
	for _, i := range idea.All() {
		names = append(names, cobra.CompletionWithDesc(string(i), i.Title()))
	}
	return names, directive
}
