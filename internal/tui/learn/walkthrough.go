// Package learn is the walkthrough's screens: its menus, steps and guided rounds.
package learn

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/coach/idea"
	"dominoes/internal/lesson"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/study"
	"dominoes/internal/tui/settings"
	"dominoes/internal/tui/table"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// Links lead from the walkthrough to the rest of the program.
type Links struct {
	Home    func(over ...widget.Screen) tea.Cmd // closes every screen, and opens the main menu and then others
	Games   func() widget.Screen                // to choose one and set it up
	Setup   func(ruleset.Named) widget.Screen
	Table   table.Links
	Courses study.Library
}

// New opens the course with a name, or with "" the list of courses, for whoever was
// last in the walkthrough.
func New(w *widget.Window, st *store.Store, saved *settings.Settings, links Links, name string) widget.Screen {
	s := &walkthrough{window: w, store: st, saved: saved, links: links}
	s.load()
	if course := s.desk.Course(name); course != nil {
		return s.newCourseMenu(course)
	}
	return s.newCourseList()
}

// NewLesson opens the lesson on an idea, by choice one in a game, or returns nil if there
// is none. When it ends, it closes and leaves the screen below as it was.
func NewLesson(w *widget.Window, st *store.Store, saved *settings.Settings, wanted idea.Idea, game *rules.Game) widget.Screen {
	course, index, ok := lesson.ForIdea(wanted, game)
	if !ok {
		return nil
	}
	s := &walkthrough{window: w, store: st, saved: saved, only: wanted, links: Links{Courses: lesson.Courses}}
	s.load()
	return s.newPart(study.Part{Course: course, Index: index})
}

// Offer returns rows for a set-up that offer a game's course, the first time and
// never again.
func Offer(w *widget.Window, st *store.Store, saved *settings.Settings, links Links, named ruleset.Named) []widget.Item {
	game, course := named.Game, ruleset.Of(named.Game, named.Setup.Preset)
	progress, _ := store.ProgressOf(st, "").Load() // The walkthrough's own menus report a fault.
	if !lesson.Exists(course.Name()) || progress.WasOffered(game) {
		return nil
	}
	study.MarkOffered(st, game)
	return []widget.Item{{
		Label: "Learn first", Value: "New to " + course.String() + "? Learn it one move at a time",
		About:  "This is offered just once. Learn, in the main menu, is always there.",
		Choose: func() tea.Cmd { return w.Push(New(w, st, saved, links, course.Name())) },
	}}
}

// A walkthrough is what the screens of one visit to the courses share.
type walkthrough struct {
	window *widget.Window
	store  *store.Store
	saved  *settings.Settings
	links  Links
	desk   *study.Desk
	course *lesson.Course // the one last opened, if any
	latest *study.Part    // the part last opened; nil in a course just entered
	only   idea.Idea      // if set, the visit is to the steps on this alone
}

// load takes up the learner's progress.
func (s *walkthrough) load() {
	people := s.saved.Household()
	s.desk, s.latest = study.Open(s.links.Courses, s.store, people, people.Learner()), nil
}

// newPart starts a part of a course.
func (s *walkthrough) newPart(p study.Part) widget.Screen {
	s.latest = &p
	switch p.Kind() {
	case study.Step:
		return newStepScreen(s, p)
	case study.Guided:
		return s.newGuidedRound(p)
	case study.Card:
		return s.newCard(p)
	default:
		return s.newClosing(p.Course)
	}
}

// visits reports whether a part is within this visit.
func (s *walkthrough) visits(p study.Part) bool {
	return s.only == "" || p.IsOn(s.only)
}

// turnTo puts a part in place of the current screen.
func (s *walkthrough) turnTo(p study.Part) tea.Cmd {
	if !s.visits(p) {
		return s.window.Pop()
	}
	return s.window.Replace(s.newPart(p))
}
