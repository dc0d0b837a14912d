// Package learn is the walkthrough's screens: its menus, steps and guided rounds.
package learn

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/lesson"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/tui/settings"
	"dominoes/internal/tui/table"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// Links lead from the walkthrough to the rest of the program.
type Links struct {
	Home  func(over ...widget.Screen) tea.Cmd // closes every screen, and opens the main menu and then others
	Games func() widget.Screen                // to choose one and set it up
	Setup func(ruleset.Named) widget.Screen
	Table table.Links
}

// New opens the course with a name, or with "" the list of courses, for whoever was
// last in the walkthrough.
func New(w *widget.Window, st *store.Store, saved *settings.Settings, links Links, name string) widget.Screen {
	s := &walkthrough{window: w, store: st, saved: saved, links: links}
	if s.courses, s.err = lesson.Courses(); s.err == nil {
		s.load()
	}
	for _, course := range s.courses {
		if course.Name == name {
			return s.newCourseMenu(course)
		}
	}
	return s.newCourseList()
}

// Offer returns rows for a set-up that offer a game's course, the first time and
// never again.
func Offer(w *widget.Window, st *store.Store, saved *settings.Settings, links Links, named ruleset.Named) []widget.Item {
	game, course := named.Game, ruleset.Of(named.Game, named.Setup.Preset)
	progress, _ := store.ProgressOf(st, "").Load() // The walkthrough's own menus report a fault.
	if !lesson.Exists(course.Name()) || progress.WasOffered(game) {
		return nil
	}
	markOffered(st, game)
	return []widget.Item{{
		Label: "Learn first", Value: "New to " + course.String() + "? Learn it one move at a time",
		About:  "This is offered just once. Learn, in the main menu, is always there.",
		Choose: func() tea.Cmd { return w.Push(New(w, st, saved, links, course.Name())) },
	}}
}

// markOffered notes that a game's course is not to be offered again, to anyone.
func markOffered(st *store.Store, game *rules.Game) {
	var progress store.Progress
	progress.MarkOffered(game)
	_ = store.ProgressOf(st, "").Save(progress) // At worst, it is offered again.
}

// A walkthrough is the courses and how far the learner has come in them. Its
// screens share it.
type walkthrough struct {
	window   *widget.Window
	store    *store.Store
	saved    *settings.Settings
	links    Links
	courses  []*lesson.Course
	progress store.Progress
	course   *lesson.Course // the one last opened, if any
	latest   int            // the step last opened, counted from 1; 0 in a course just entered
	err      error          // why the courses or the progress could not be read or saved
}

// finished notes that a step or a guided round is done.
func (s *walkthrough) finished(course *lesson.Course, id string) {
	if s.progress.IsDone(course.Name, id) {
		return
	}
	s.progress.MarkDone(course.Name, id)
	if course.Game != nil {
		markOffered(s.store, course.Game)
	}
	s.err = s.saved.Household().Advance(s.store, s.saved.Household().Learner(), s.progress)
}

// done says which of a course's steps are done, and last whether its guided round is.
func (s *walkthrough) done(course *lesson.Course) []bool { return doneIn(course, s.progress) }

func doneIn(course *lesson.Course, progress store.Progress) []bool {
	var done []bool
	for _, step := range course.Steps {
		done = append(done, progress.IsDone(course.Name, step.ID))
	}
	return append(done, progress.IsDone(course.Name, lesson.GuidedID))
}
