package learn

import (
	"errors"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/lesson"
	"dominoes/internal/player"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/tui/household"
	"dominoes/internal/tui/setup"
	"dominoes/internal/tui/widget"
)

// load takes up the learner's progress.
func (s *walkthrough) load() {
	people := s.saved.Household()
	s.progress, s.err = people.Progress(s.store, people.Learner())
}

// learnerRows returns the rows at the top of a menu that say who is learning. There
// are none until someone has given a name.
func (s *walkthrough) learnerRows(m *widget.Menu) []widget.Item {
	learner := s.saved.Household().Learner()
	if learner == "" {
		return nil
	}
	set := func(name string) {
		s.saved.SetLearner(name)
		s.latest = 0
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
	courses, _ := lesson.Courses() // The walkthrough's own menus report a fault.
	wanted := ruleset.Of(named.Game, named.Setup.Preset).Name()
	i := slices.IndexFunc(courses, func(course *lesson.Course) bool { return course.Name == wanted })
	if i < 0 {
		return ""
	}
	progress, _ := people.Progress(st, name)
	switch count, all := tally(doneIn(courses[i], progress)); count {
	case 0:
		return ""
	case all:
		return "has finished this game's course"
	default:
		return fmt.Sprintf("has done %d of this game's %d steps", count, all)
	}
}

// tally counts the steps that are done, and all of them.
func tally(done []bool) (count, all int) {
	for _, d := range done {
		if d {
			count++
		}
	}
	return count, len(done)
}
