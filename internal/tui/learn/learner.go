package learn

import (
	"errors"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/household"
	"dominoes/internal/lesson"
	"dominoes/internal/player"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/study"
	"dominoes/internal/tui/setup"
	"dominoes/internal/tui/widget"
)

// learnerRows returns the rows at the top of a menu that say who is learning. There
// are none until someone has given a name.
func (s *walkthrough) learnerRows(m *widget.Menu) []widget.Item {
	learner := s.saved.Household().Learner()
	if learner == "" {
		return nil
	}
	set := func(name string) {
		s.saved.SetLearner(name)
		s.load()
	}
	row := widget.Item{
		Label: "Who is learning", Value: learner, Verb: "someone new",
		About: "Everyone has their own place in the courses.",
		Choose: func() tea.Cmd {
			return setup.OfferNames(m, []string{learner}, func(typed string) error {
				name, err := player.CheckNewName(typed)
				if err == nil && player.IsStockName(name) {
					err = errors.New("that stands for someone with no name: type your own")
				}
				if err == nil {
					set(name)
				}
				return err
			})
		},
	}
	if len(s.saved.Names) > 1 {
		row.Adjust = func(step int) { set(widget.Next(s.saved.Names, learner, step)) }
	}
	return []widget.Item{row, {}}
}

// Place says how far someone has come in the course of a game or a preset, like "has
// done 3 of 9 steps", or "" if they have not begun it.
func Place(st *store.Store, people household.Household, name string, named ruleset.Named) string {
	desk := study.Open(lesson.Courses, st, people, name) // The walkthrough's own menus report a fault.
	course := desk.Course(ruleset.Of(named.Game, named.Setup.Preset).Name())
	if course == nil {
		return ""
	}
	switch standing := desk.Standing(course); {
	case standing.Done == 0:
		return ""
	case standing.Finished():
		return "has finished this game's course"
	default:
		return fmt.Sprintf("has done %d of this game's %d steps", standing.Done, standing.Tasks)
	}
}
