package learn

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/lesson"
	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

func (s *stepScreen) Draw(width, height int) string {
	cast := s.run.Cast()
	scene := tabletop.Scene(s.view, s.run.Seats(), cast)
	scene.Title = fmt.Sprintf("%d/%d %s", s.index+1, len(s.course.Steps)+1, partTitle(s.course, s.index))
	scene.Marks, scene.Turned, scene.Say = render.Marks(s.run.Marks()), s.run.Turned(), s.say(width)
	scene.Log = nil // How the position came about is no part of the lesson.
	for _, sentence := range s.run.News() {
		scene.Log = append(scene.Log, styled.Text(styled.Dim, sentence))
	}
	if s.walk.err != nil {
		scene.Alert = "not saving"
	}
	if s.view.Over() {
		tabletop.AddResult(&scene, cast)
	} else {
		s.picker.AddTo(&scene)
		scene.Hand.Flipped = rules.TileSet{}    // The words name tiles high number first.
		scene.Hand.Large = s.course.Game == nil // The basics are about pips.
		if !s.previewing() {
			scene.Ghost, scene.Places = rules.Move{}, nil
		}
		if scene.Log != nil {
			scene.Hand.Fresh = tabletop.FreshTiles(s.view)
		}
		for seat := range s.view.Options().Seats() {
			if hand, open := s.run.OpenHand(seat); open {
				scene.Seats[seat].Hand = slices.Collect(hand.All())
			}
		}
	}
	return s.Paint(scene, s.walk.window.Theme, width, height)
}

// previewing reports whether to show the move under the cursor. On a tower it would
// hide the cells that the words are about, so it waits for the learner's first key.
func (s *stepScreen) previewing() bool {
	return s.begun || s.view.Options().Game().Shape() != rules.ShapeTower
}

// say returns the rows under the table: the step's words, any answer, and what to
// press. They are always as many, so that the table stays still.
func (s *stepScreen) say(width int) []styled.Line {
	const rows = 4
	wrap := func(role styled.Role, words string) []styled.Line {
		if words == "" {
			return nil
		}
		return styled.Wrap(spoken(role, words), render.SayWidth(width))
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
	prompt := styled.Wrap(s.prompt(), render.SayWidth(width))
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
		return tabletop.PressSpace("to go on")
	case lesson.Missed:
		return tabletop.PressSpace("to take it back and try again")
	case lesson.Done:
		return append(styled.Text(styled.Good, "Done! "), tabletop.PressSpace("for the next step")...)
	}
	yours := styled.Text(styled.Accent, "Your move. ")
	if !s.previewing() {
		return yours
	}
	preview := s.picker.Preview(s.run.Cast())
	if preview != nil {
		// As the table words it, it would read as the step's own instruction.
		preview[0] = styled.Dim.Span("Preview: " + s.run.Cast().Move(s.picker.Highlighted()) + ".")
	}
	return append(yours, preview...)
}

func (s *stepScreen) Keys() []widget.Key {
	var keys []widget.Key
	switch s.run.Phase() {
	case lesson.Acting:
		// Help must stay in the bar, however many keys the picker has.
		keys = slices.Insert(s.picker.Keys(true), 2, tabletop.KeyTip.Doing("help"))
	case lesson.Watching:
		keys = []widget.Key{widget.KeySpace.Doing("hurry")}
	case lesson.Missed:
		keys = []widget.Key{widget.KeySpace.Doing("try again")}
	case lesson.Done:
		keys = []widget.Key{widget.KeySpace.Doing("next step")}
	default:
		keys = []widget.Key{widget.KeySpace}
	}
	return slices.Concat(keys, s.LookKeys(s.view.Over()), []widget.Key{
		widget.KeyBack.Doing("steps").If(!s.picker.Picked()), keyNextStep.If(s.run.Phase() != lesson.Done),
		tabletop.KeyUndo.Doing("start again"), keyLastStep.If(s.index > 0), tabletop.KeyRules, tabletop.KeyType, s.UnfoldKey(),
	})
}

// spoken styles a lesson's words, in which a new term is written like *this*.
func spoken(role styled.Role, words string) styled.Line {
	var line styled.Line
	for i, part := range strings.Split(words, "*") {
		line = append(line, tabletop.WithTiles([]styled.Role{role, styled.Accent}[i%2], part)...)
	}
	return line
}
