package learn

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/lesson"
	"dominoes/internal/render"
	"dominoes/internal/study"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

var (
	keyNextStep = widget.NewKey("n", "skip step", "n")
	keyLastStep = widget.NewKey("p", "step before", "p")
)

const chooseFirst = "Choose first, with the arrow keys."

// A stepScreen shows one step of a course on the real table.
type stepScreen struct {
	widget.Inert
	walk *walkthrough
	part study.Part
	run  *lesson.Run

	view   *rules.View
	picker tabletop.Picker
	sheet  answerSheet
	tabletop.Surface
	drawn   string // the last frame
	refusal string // the answer to the last key
	help    string // stays until the position changes
	begun   bool   // the learner has begun to choose a move in this position
}

func newStepScreen(s *walkthrough, p study.Part) *stepScreen {
	st := &stepScreen{walk: s, part: p, run: s.desk.Start(p)}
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
	s.sheet = newAnswerSheet(s.run.Question())
	switch {
	case s.run.Phase() != lesson.Acting:
		s.picker.Idle()
	case s.picker.Highlighted().Lays():
		// Unless the words point at a tile, finding it is the lesson.
		s.picker.Point(max(slices.IndexFunc(s.picker.Hand(), s.run.Marks().Tiles.Has), 0))
	}
	s.picker.Prefer(s.run.Points)
	s.Follow()
	s.walk.desk.Note(s.part, s.run)
}

// cursorless reports whether the cursor waits for the learner's first key, so that where
// it starts says nothing about a puzzle.
func (s *stepScreen) cursorless() bool {
	return s.run.Phase() == lesson.Acting && s.run.Unaided() && !s.begun
}

// goOn does what Space does, which is never a move of the learner's.
func (s *stepScreen) goOn() tea.Cmd {
	switch s.run.Phase() {
	case lesson.Acting:
		s.refusal = "It is your move: Enter plays it. Space only goes on."
		return nil
	case lesson.Asking:
		s.refusal = "Answer the question first, or press t for help. Space only goes on."
		return nil
	case lesson.Done:
		return s.walk.turnTo(s.part.Next())
	}
	if err := s.run.GoOn(); err != nil {
		s.refusal = err.Error()
		return nil
	}
	s.follow()
	return s.Enter()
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
	if s.Looks(msg, s.view.Over() && !s.run.Unaided()) {
		return nil
	}
	if cmd, used := s.choose(msg); used {
		return cmd
	}
	switch w := s.walk.window; {
	case widget.Is(msg, widget.KeySpace):
		return s.goOn()
	case widget.Is(msg, widget.KeyBack):
		return w.Pop()
	case widget.Is(msg, tabletop.KeyTip):
		s.giveHelp()
	case widget.Is(msg, keyNextStep):
		return s.walk.turnTo(s.part.Next())
	case widget.Is(msg, keyLastStep.If(s.hasStepBefore())):
		return s.walk.turnTo(s.part.Before())
	case widget.Is(msg, tabletop.KeyUndo):
		s.run = s.walk.desk.Start(s.part)
		return s.answer("")
	case widget.Is(msg, tabletop.KeyRules):
		return w.Push(tabletop.ManualPage(w, study.RulesOf(s.part.Course)))
	case widget.Is(msg, tabletop.KeyType) && s.run.Phase() == lesson.Asking:
		return w.Ask("Your answer:", "", func(typed string) tea.Cmd { return s.answer(s.run.Answer(typed)) })
	case widget.Is(msg, tabletop.KeyType) && s.run.Phase() != lesson.Watching:
		return w.Ask("Your move:", "", func(typed string) tea.Cmd { return s.answer(s.run.Type(typed)) })
	}
	return nil
}

func (s *stepScreen) hasStepBefore() bool { return s.part.Index > 0 && s.walk.visits(s.part.Before()) }

// choose gives a key to the picker or to the answer sheet, and reports whether it was theirs.
func (s *stepScreen) choose(msg tea.KeyMsg) (cmd tea.Cmd, used bool) {
	enter, onGrid := widget.Is(msg, widget.KeyEnter), s.view.Options().Game().Shape() == rules.ShapeGrid
	switch {
	case s.run.Phase() == lesson.Asking && enter && s.sheet.blank():
		if s.refusal = chooseFirst; s.run.Question().Choices == nil {
			s.refusal = "Type a number first."
		}
		return nil, true
	case s.run.Phase() == lesson.Asking:
		answer, used := s.sheet.press(msg)
		return s.give(answer), used
	case s.run.Phase() != lesson.Acting:
		return nil, false
	case s.cursorless() && enter:
		s.refusal = chooseFirst
		return nil, true
	case s.cursorless() && (!onGrid || widget.Is(msg, widget.KeysArrows)):
		s.begun = widget.Is(msg, widget.KeysArrows, widget.KeyLeft, widget.KeyRight, widget.KeyUp, widget.KeyDown, widget.KeyNext, widget.KeyPrev)
		return nil, s.begun
	}
	before := s.picker.Highlighted()
	m, used := s.picker.Press(msg, s.Frame())
	if s.begun = s.begun || used; s.picker.Highlighted().Tile() != before.Tile() {
		s.picker.Prefer(s.run.Points)
	}
	return s.try(m), used
}

// give gives an answer that the sheet has completed, if it has.
func (s *stepScreen) give(answer string) tea.Cmd {
	if answer == "" {
		return nil
	}
	s.help = ""
	return s.answer(s.run.Answer(answer))
}

func (s *stepScreen) giveHelp() {
	var move rules.Move
	if s.run.Phase() == lesson.Asking && s.run.Nudged() {
		s.sheet.fill(s.run.Solution())
		s.help = "The answer is filled in for you: press Enter."
	} else if s.help, move = s.run.Help(); move != (rules.Move{}) {
		s.picker.Show(move)
		s.begun = true
		s.help += " It is chosen for you: press Enter."
	}
}

func (s *stepScreen) Stage() widget.Stage {
	phase := s.run.Phase()
	return widget.Stage{Step: int(phase) + 1, Exposed: phase == lesson.Done || phase == lesson.Missed || s.run.Speech().Praise != ""}
}

// Click chooses a move while there is one to make, and otherwise goes on.
func (s *stepScreen) Click(at image.Point) tea.Cmd {
	s.refusal = ""
	switch hit, used := s.At(at); {
	case used:
		return nil
	case s.run.Phase() == lesson.Asking:
		return s.give(s.sheet.click(s.drawn, at, hit))
	case s.cursorless() && hit.Kind == render.HitTile:
		s.begun = true
		s.picker.Point(hit.Index)
		return nil
	case s.run.Phase() == lesson.Acting:
		s.begun = true
		return s.try(s.picker.Click(hit))
	default:
		return s.goOn()
	}
}
