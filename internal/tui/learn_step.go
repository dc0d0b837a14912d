package tui

import (
	"context"
	"image"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/lesson"
	"dominoes/internal/manual"
	"dominoes/rules"
)

var (
	keyNextStep = bind("n", "skip step", "n")
	keyLastStep = bind("p", "step before", "p")
)

// A stepScreen shows one step of a course on the real table.
type stepScreen struct {
	inert
	school *school
	course *lesson.Course
	index  int
	run    *lesson.Run

	view    *rules.View
	picker  picker
	board   board
	refusal string // the answer to the last key
	help    string // stays until the position changes
	stop    context.CancelFunc
	begun   bool // the learner has begun to choose a move in this position
}

// A replyDue message ends the pause before another player's move.
type replyDue struct{ work context.Context }

func newStepScreen(s *school, course *lesson.Course, index int) *stepScreen {
	st := &stepScreen{school: s, course: course, index: index, run: course.Steps[index].Start(), stop: func() {}}
	st.follow()
	return st
}

// enter starts the pause before a reply, if one is to come.
func (s *stepScreen) enter() tea.Cmd {
	s.stop()
	if s.run.Phase() != lesson.Watching {
		return nil
	}
	var work context.Context
	work, s.stop = context.WithCancel(context.Background())
	pause := pauses[s.school.app.settings.Pace]
	return func() tea.Msg {
		wait(work, time.NewTimer(pause), nil)
		return replyDue{work}
	}
}

func (s *stepScreen) leave() { s.stop() }

func (s *stepScreen) handle(msg tea.Msg) tea.Cmd {
	if due, ok := msg.(replyDue); ok && due.work.Err() == nil {
		return s.goOn()
	}
	return nil
}

// follow takes up the run's new position.
func (s *stepScreen) follow() {
	s.view, s.refusal, s.help, s.begun = s.run.View(), "", "", false
	s.picker.reset(s.view, s.run.Hand())
	switch {
	case s.run.Phase() != lesson.Acting:
		s.picker.legal, s.picker.places = nil, nil
	case s.picker.highlighted().Lays():
		// Unless the words point at a tile, finding it is the lesson.
		s.picker.point(max(slices.IndexFunc(s.picker.hand, s.run.Marks().Tiles.Has), 0))
	}
	s.board.reset()
	if s.run.Phase() == lesson.Done {
		s.school.finished(s.course, s.course.Steps[s.index].ID)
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
	return s.enter()
}

func (s *stepScreen) turnTo(index int) tea.Cmd {
	return s.school.app.replace(s.school.newPart(s.course, index))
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
	return s.enter()
}

func (s *stepScreen) press(msg tea.KeyMsg) tea.Cmd {
	s.refusal = ""
	if s.board.press(msg, s.view.Over()) {
		return nil
	}
	if s.run.Phase() == lesson.Acting {
		if m, used := s.picker.press(msg, s.board.frame); used {
			s.begun = true
			return s.try(m)
		}
	}
	switch a := s.school.app; {
	case key.Matches(msg, keySpace):
		return s.goOn()
	case key.Matches(msg, keyBack):
		return a.pop()
	case key.Matches(msg, keyTip):
		var move rules.Move
		if s.help, move = s.run.Help(); move != (rules.Move{}) {
			s.picker.show(move)
			s.begun = true
			s.help += " It is chosen for you: press Enter."
		}
	case key.Matches(msg, keyNextStep):
		return s.turnTo(s.index + 1)
	case key.Matches(msg, keyLastStep) && s.index > 0:
		return s.turnTo(s.index - 1)
	case key.Matches(msg, keyUndo):
		return s.turnTo(s.index)
	case key.Matches(msg, keyRules) && s.course.Game != nil:
		return a.push(newRulesPage(a, s.course.Game, nil))
	case key.Matches(msg, keyRules):
		return a.push(newManualPage(a, manual.Basics()))
	case key.Matches(msg, keyType) && s.run.Phase() != lesson.Watching:
		return a.ask("Your move:", "", func(typed string) tea.Cmd { return s.answer(s.run.Type(typed)) })
	}
	return nil
}

func (s *stepScreen) stage() stage {
	phase := s.run.Phase()
	return stage{step: int(phase) + 1, exposed: phase == lesson.Done || phase == lesson.Missed}
}

// click chooses a move while there is one to make, and otherwise goes on.
func (s *stepScreen) click(at image.Point) tea.Cmd {
	s.refusal = ""
	switch hit, used := s.board.click(at); {
	case used:
		return nil
	case s.run.Phase() == lesson.Acting:
		s.begun = true
		return s.try(s.picker.click(hit))
	default:
		return s.goOn()
	}
}
