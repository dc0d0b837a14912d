package tui

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"

	"dominoes/internal/lesson"
	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

func (s *stepScreen) draw(width, height int) string {
	cast := s.run.Cast()
	scene := sceneOf(s.view, s.run.Seats(), cast)
	scene.Title = fmt.Sprintf("%d/%d %s", s.index+1, len(s.course.Steps)+1, partTitle(s.course, s.index))
	scene.Marks, scene.Turned, scene.Say = render.Marks(s.run.Marks()), s.run.Turned(), s.say(width)
	scene.Log = nil // How the position came about is no part of the lesson.
	for _, sentence := range s.run.News() {
		scene.Log = append(scene.Log, styled.Text(styled.Dim, sentence))
	}
	if s.school.err != nil {
		scene.Alert = "not saving"
	}
	if s.view.Over() {
		scene.Panel = resultPanel(s.view, cast)
	} else {
		s.picker.dress(&scene)
		scene.Hand.Flipped = rules.TileSet{}    // The words name tiles high number first.
		scene.Hand.Large = s.course.Game == nil // The basics are about pips.
		if !s.previewing() {
			scene.Ghost, scene.Places = rules.Move{}, nil
		}
		if scene.Log != nil {
			scene.Hand.Fresh = freshTiles(s.view)
		}
		for seat := range s.view.Options().Seats() {
			if hand, open := s.run.OpenHand(seat); open {
				scene.Seats[seat].Hand = slices.Collect(hand.All())
			}
		}
	}
	return s.board.draw(scene, s.school.app.theme, width, height)
}

// previewing reports whether to show the move under the cursor. On a tower it would
// hide the cells that the words are about, so it waits for the learner's first key.
func (s *stepScreen) previewing() bool { return s.begun || !s.picker.onTower() }

// say returns the rows under the table: the step's words, any answer, and what to
// press. They are always as many, so that the table stays still.
func (s *stepScreen) say(width int) []styled.Line {
	const rows = 4
	wrap := func(role styled.Role, words string) []styled.Line {
		if words == "" {
			return nil
		}
		return styled.Wrap(spoken(role, words), max(width-2, 1))
	}
	answer := wrap(styled.Good, s.help)
	if s.refusal != "" {
		answer = wrap(styled.Bad, s.refusal)
	}
	role := styled.Normal
	if s.run.Phase() == lesson.Missed {
		role = styled.Bad
	}
	said := append(wrap(role, s.run.Words()), answer...)
	if len(said) > rows && answer != nil {
		said = answer
	}
	prompt := styled.Wrap(s.prompt(), max(width-2, 1))
	if len(said)+len(prompt) > rows && answer != nil {
		prompt = nil
	}
	return slices.Concat(said, make([]styled.Line, max(rows-len(said)-len(prompt), 0)), prompt)
}

func (s *stepScreen) prompt() styled.Line {
	switch s.run.Phase() {
	case lesson.Watching:
		if turn := s.view.Turn(); turn != lesson.Learner {
			return styled.Text(styled.Dim, s.run.Cast().Name(turn)+" is playing…")
		}
		return nil
	case lesson.Reading:
		return pressSpace("to go on")
	case lesson.Missed:
		return pressSpace("to take it back and try again")
	case lesson.Done:
		return append(styled.Text(styled.Good, "Done! "), pressSpace("for the next step")...)
	}
	yours := styled.Text(styled.Accent, "Your move. ")
	if !s.previewing() {
		return yours
	}
	preview := s.picker.preview(s.run.Cast())
	if preview != nil {
		// As the table words it, it would read as the step's own instruction.
		preview[0] = styled.Dim.Span("Preview: " + s.run.Cast().Move(s.picker.highlighted()) + ".")
	}
	return append(yours, preview...)
}

func (s *stepScreen) keys() []key.Binding {
	var keys []key.Binding
	switch s.run.Phase() {
	case lesson.Acting:
		// Help must stay in the bar, however many keys the picker has.
		keys = slices.Insert(s.picker.keys(), 2, doing(keyTip, "help"))
	case lesson.Watching:
		keys = []key.Binding{doing(keySpace, "hurry")}
	case lesson.Missed:
		keys = []key.Binding{doing(keySpace, "try again")}
	case lesson.Done:
		keys = []key.Binding{doing(keySpace, "next step")}
	default:
		keys = []key.Binding{keySpace}
	}
	keys = append(keys, s.board.keys(s.view.Over())...)
	if !s.picker.picked {
		keys = append(keys, doing(keyBack, "steps"))
	}
	if s.run.Phase() != lesson.Done {
		keys = append(keys, keyNextStep)
	}
	keys = append(keys, doing(keyUndo, "start again"))
	if s.index > 0 {
		keys = append(keys, keyLastStep)
	}
	return slices.Concat(keys, []key.Binding{keyRules, keyType}, s.board.foldKeys())
}
