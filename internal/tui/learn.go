package tui

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/lesson"
	"dominoes/internal/store"
	"dominoes/rules"
)

// Learn starts at the course with a name, or with "" at the list of courses.
func Learn(name string) Start { return func(a *app) screen { return newSchool(a).open(name) } }

func newLearnMenu(a *app) screen { return newSchool(a).open("") }

// offerWalkthrough returns the rows that a set-up shows under Deal: an offer of the
// game's course, the first time and never again.
func offerWalkthrough(a *app, game *rules.Game) []item {
	progress, _ := a.store.LoadProgress() // The walkthrough's own menus report a fault.
	if !lesson.Teaches(game) || progress.WasOffered(game) {
		return nil
	}
	progress.MarkOffered(game)
	_ = a.store.SaveProgress(progress) // At worst, it is offered again.
	return []item{{
		label: "Learn first", value: "New to " + game.String() + "? Learn it one move at a time",
		about:  "This is offered just once. Learn, in the main menu, is always there.",
		choose: func() tea.Cmd { return a.push(newSchool(a).open(game.Name())) },
	}}
}

// A school is the courses and how far the learner has come in them. The screens of
// the walkthrough share it.
type school struct {
	app      *app
	courses  []*lesson.Course
	progress store.Progress
	latest   int   // the step last opened, counted from 1; 0 in a course just entered
	err      error // why the courses or the progress could not be read or saved
}

func newSchool(a *app) *school {
	s := &school{app: a}
	if s.courses, s.err = lesson.Courses(); s.err == nil {
		s.progress, s.err = a.store.LoadProgress()
	}
	return s
}

// open returns the menu of the course with a name, or else the list of courses.
func (s *school) open(name string) screen {
	for _, course := range s.courses {
		if course.Name == name {
			return s.newCourseMenu(course)
		}
	}
	return s.newCourseList()
}

// finished notes that a step or a guided round is done.
func (s *school) finished(course *lesson.Course, id string) {
	if s.progress.IsDone(course.Name, id) {
		return
	}
	s.progress.MarkDone(course.Name, id)
	if course.Game != nil {
		s.progress.MarkOffered(course.Game)
	}
	s.err = s.app.store.SaveProgress(s.progress)
}

// done says which of a course's steps are done, and last whether its guided round is.
func (s *school) done(course *lesson.Course) []bool {
	var done []bool
	for _, step := range course.Steps {
		done = append(done, s.progress.IsDone(course.Name, step.ID))
	}
	return append(done, s.progress.IsDone(course.Name, lesson.GuidedID))
}
