package learn

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/lesson"
	"dominoes/internal/manual"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

var (
	keyNextStep = widget.NewKey("n", "skip step", "n")
	keyLastStep = widget.NewKey("p", "step before", "p")
)

// A stepScreen shows one step of a course on the real table.
type stepScreen struct {
	widget.Inert
	walk   *walkthrough
	course *lesson.Course
	index  int
	run    *lesson.Run

	view   *rules.View
	picker tabletop.Picker
	tabletop.Surface
	refusal string // the answer to the last key
	help    string // stays until the position changes
	begun   bool   // the learner has begun to choose a move in this position
}

func newStepScreen(s *walkthrough, course *lesson.Course, index int) *stepScreen {
	st := &stepScreen{walk: s, course: course, index: index, run: course.Steps[index].Start()}
	st.follow()
	return st
}

// Enter starts the pause before a reply, if one is to come.
func (s *stepScreen) Enter() tea.Cmd {
	w := s.walk.window
	if w.Cancel(); s.run.Phase() != lesson.Watching {
		return nil
	}
	return w.After(w.Pace, s.goOn)
}

// follow takes up the run's new position.
func (s *stepScreen) follow() {
	s.view, s.refusal, s.help, s.begun = s.run.View(), "", "", false
	s.picker.Reset(s.view, s.run.Hand())
	switch {
	case s.run.Phase() != lesson.Acting:
		s.picker.Idle()
	case s.picker.Highlighted().Lays():
		// Unless the words point at a tile, finding it is the lesson.
		s.picker.Point(max(slices.IndexFunc(s.picker.Hand(), s.run.Marks().Tiles.Has), 0))
	}
	s.Follow()
	if s.run.Phase() == lesson.Done {
		s.walk.finished(s.course, s.course.Steps[s.index].ID)
	}
}

// goOn does what Space does, which is never a move of the learner's.
func (s *stepScreen) goOn() tea.Cmd {
	switch s.run.Phase() {
	case lesson.Acting:
		s.refusal = ""
		return nil
	case lesson.Done:
		return s.turnTo(s.index + 1)
	}
	if err := s.run.GoOn(); err != nil {
		s.refusal = err.Error()
		return nil
	}
	s.follow()
	return s.Enter()
}

func (s *stepScreen) turnTo(index int) tea.Cmd {
	return s.walk.window.Replace(s.walk.newPart(s.course, index))
}

// try makes a move that the picker has completed, if it has.
func (s *stepScreen) try(m rules.Move) tea.Cmd {
	if m == (rules.Move{}) {
		return nil
	}
	return s.answer(s.run.Try(m))
}

func (s *stepScreen) answer(refusal string) tea.Cmd {
	if s.refusal = refusal; refusal != "" {
		return nil
	}
	s.follow()
	return s.Enter()
}

func (s *stepScreen) Press(msg tea.KeyMsg) tea.Cmd {
	s.refusal = ""
	if s.Looks(msg, s.view.Over()) {
		return nil
	}
	if s.run.Phase() == lesson.Acting {
		if m, used := s.picker.Press(msg, s.Frame()); used {
			s.begun = true
			return s.try(m)
		}
	}
	switch w := s.walk.window; {
	case widget.Is(msg, widget.KeySpace):
		return s.goOn()
	case widget.Is(msg, widget.KeyBack):
		return w.Pop()
	case widget.Is(msg, tabletop.KeyTip):
		var move rules.Move
		if s.help, move = s.run.Help(); move != (rules.Move{}) {
			s.picker.Show(move)
			s.begun = true
			s.help += " It is chosen for you: press Enter."
		}
	case widget.Is(msg, keyNextStep):
		return s.turnTo(s.index + 1)
	case widget.Is(msg, keyLastStep) && s.index > 0:
		return s.turnTo(s.index - 1)
	case widget.Is(msg, tabletop.KeyUndo):
		return s.turnTo(s.index)
	case widget.Is(msg, tabletop.KeyRules):
		return w.Push(tabletop.ManualPage(w, pageOf(s.course)))
	case widget.Is(msg, tabletop.KeyType) && s.run.Phase() != lesson.Watching:
		return w.Ask("Your move:", "", func(typed string) tea.Cmd { return s.answer(s.run.Type(typed)) })
	}
	return nil
}

// pageOf returns the rules that a course teaches.
func pageOf(course *lesson.Course) manual.Page {
	switch {
	case course.Preset != nil:
		return manual.Preset(course.Preset)
	case course.Game != nil:
		return manual.Rules(course.Game, nil)
	default:
		return manual.Basics()
	}
}

func (s *stepScreen) Stage() widget.Stage {
	phase := s.run.Phase()
	return widget.Stage{Step: int(phase) + 1, Exposed: phase == lesson.Done || phase == lesson.Missed}
}

// Click chooses a move while there is one to make, and otherwise goes on.
func (s *stepScreen) Click(at image.Point) tea.Cmd {
	s.refusal = ""
	switch hit, used := s.At(at); {
	case used:
		return nil
	case s.run.Phase() == lesson.Acting:
		s.begun = true
		return s.try(s.picker.Click(hit))
	default:
		return s.goOn()
	}
}
