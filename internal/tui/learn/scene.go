package learn

import (
	"fmt"
	"slices"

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
	number, of := s.part.Place()
	scene.Title = fmt.Sprintf("%d/%d %s", number, of, s.part.Title())
	scene.Marks, scene.Turned, scene.Say = render.Marks(s.run.Marks()), s.run.Turned(), s.say(width)
	scene.Log = nil // How the position came about is no part of the lesson.
	for _, sentence := range s.run.Speech().News {
		scene.Log = append(scene.Log, styled.Text(styled.Dim, sentence))
	}
	if s.walk.desk.Err != nil {
		scene.Alert = "not saving"
	}
	if s.view.Over() && s.run.Phase() != lesson.Asking {
		tabletop.AddResult(&scene, cast)
	} else {
		s.picker.AddTo(&scene)
		scene.Hand.Flipped = rules.TileSet{}         // The words name tiles high number first.
		scene.Hand.Large = s.part.Course.Game == nil // The basics are about pips.
		if !s.previewing() {
			scene.Ghost, scene.Places = rules.Move{}, nil
		}
		if scene.Log != nil {
			scene.Hand.Fresh = tabletop.FreshTiles(s.view)
		}
		for seat := range s.view.Options().Seats() {
			if hand, open := s.run.OpenHand(seat); open && (seat != lesson.Learner || s.run.Phase() != lesson.Asking) {
				scene.Seats[seat].Hand = slices.Collect(hand.All())
			}
		}
	}
	s.withhold(&scene)
	s.drawn = s.Paint(scene, s.walk.window.Theme, width, height)
	return s.drawn
}

// withhold takes out of a scene what the learner is to work out.
func (s *stepScreen) withhold(scene *render.Scene) {
	if s.cursorless() {
		scene.Hand.Cursor, scene.Ghost, scene.Places = -1, rules.Move{}, nil
	}
	if s.run.Unaided() {
		scene.Withheld = render.Forecast
	}
	if q := s.run.Question(); q != nil {
		if scene.Withheld = render.Answers; q.OfEnds {
			scene.Withheld = render.Ends
		}
		for i := range scene.Seats {
			scene.Seats[i].Shout, scene.Seats[i].Remark = "", ""
		}
		s.sheet.addTo(scene)
	}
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
		return styled.Wrap(tabletop.Spoken(role, words), render.SayWidth(width))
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
	prompt := styled.Wrap(s.prompt(), render.SayWidth(width))
	if s.run.Phase() == lesson.Asking {
		if answer == nil {
			said = append(wrap(styled.Good, s.run.Speech().Praise), said...)
		}
		prompt = s.sheet.rows(render.SayWidth(width), rows-len(said))
	} else if len(said)+len(prompt) > rows && len(said) <= rows && answer != nil {
		prompt = nil
	}
	if len(said)+len(prompt) > rows && answer != nil {
		said = answer
	}
	return slices.Concat(said, make([]styled.Line, max(rows-len(said)-len(prompt), 0)), prompt)
}

// prompt says what to do now, after confirming an answer that was right.
func (s *stepScreen) prompt() styled.Line {
	if praise := s.run.Speech().Praise; praise != "" && !s.begun {
		return append(tabletop.WithTiles(styled.Good, praise+" "), s.nextThing(false)...)
	}
	return s.nextThing(s.previewing() && !s.cursorless())
}

func (s *stepScreen) nextThing(previews bool) styled.Line {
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
		return append(styled.Text(styled.Good, s.verdict()+" "), tabletop.PressSpace("to go on")...)
	}
	yours := styled.Text(styled.Accent, "Your move. ")
	if s.cursorless() {
		return append(yours, styled.Dim.Span("Choose with the arrow keys."))
	} else if !previews {
		return yours
	}
	preview := s.picker.Preview(s.run.Cast())
	if preview != nil {
		// As the table words it, it would read as the step's own instruction.
		preview[0] = styled.Dim.Span("Preview: " + s.run.Cast().Move(s.picker.Highlighted()) + ".")
	}
	if s.run.Unaided() { // It says what the move is, and not what it would do.
		preview = slices.DeleteFunc(preview, func(span styled.Span) bool { return span.Role != styled.Dim })
	}
	return append(yours, preview...)
}

func (s *stepScreen) verdict() string {
	if s.run.EarnsStar() {
		return "★ " + s.walk.desk.Verdict(s.part, s.run)
	}
	return s.walk.desk.Verdict(s.part, s.run)
}

func (s *stepScreen) Keys() []widget.Key {
	var keys []widget.Key
	back, typing := widget.KeyBack, tabletop.KeyType
	if s.walk.only == "" {
		back = back.Doing("steps")
	}
	switch s.run.Phase() {
	case lesson.Acting:
		// Help must stay in the bar, however many keys the picker has.
		if keys = s.picker.Keys(true); s.cursorless() {
			keys = []widget.Key{widget.KeysArrows, widget.KeyEnter.Doing("play")}
		}
		keys = slices.Insert(keys, 2, tabletop.KeyTip.Doing("help"))
	case lesson.Asking:
		typing = typing.Doing("type the answer").Explained("Type the answer, with spaces between its parts, and press Enter.")
		keys = slices.Insert(s.sheet.keys(), 2, tabletop.KeyTip.Doing("help"))
	case lesson.Watching:
		keys = []widget.Key{widget.KeySpace.Doing("hurry")}
	case lesson.Missed:
		keys = []widget.Key{widget.KeySpace.Doing("try again")}
	case lesson.Done:
		keys = []widget.Key{widget.KeySpace.Doing("next step")}
	default:
		keys = []widget.Key{widget.KeySpace}
	}
	return slices.Concat(keys, s.LookKeys(s.view.Over() && !s.run.Unaided()), []widget.Key{
		back.If(!s.picker.Picked()), keyNextStep.If(s.run.Phase() != lesson.Done),
		tabletop.KeyUndo.Doing("start again"), keyLastStep.If(s.hasStepBefore()), tabletop.KeyRules, typing, s.UnfoldKey(),
	})
}
