package plain

import (
	"fmt"
	"strconv"
	"strings"

	"dominoes/internal/lesson"
	"dominoes/internal/plain/describe"
	"dominoes/internal/study"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A step is one of a course's, being taken on a console.
type step struct {
	*walkthrough
	part  study.Part
	run   *lesson.Run
	told  int    // how many events of the round have been told
	shown string // the position, as it was last described
}

var stepHelp = []string{
	"Type a move or an answer when one is asked for, or one of these:",
	"  hint    first a nudge, then the move or the answer",
	"  table   the position and the words again",
	"  rules   this game's rules; card for them in short",
	"  next    skip this step; back for the one before; again to start it again",
	"  list    the course's steps",
	"  quit    leave; each step that is done is remembered",
}

// take goes through the step, and returns the part to go on to.
func (s *step) take() (study.Part, error) {
	number, of := s.part.Place()
	s.say("", fmt.Sprintf("Step %d of %d. %s", number, of, words.Sentence(s.part.Title())))
	s.told = len(s.run.View().History()) - len(s.run.Turned())
	if s.run.Phase() == lesson.Watching {
		s.describe()
	}
	for {
		if s.run.Phase() != lesson.Watching {
			s.speak()
		}
		switch s.run.Phase() {
		case lesson.Missed:
			s.say("That move is taken back. Try again.")
			fallthrough
		case lesson.Watching, lesson.Reading:
			if err := s.run.GoOn(); err != nil {
				return s.part, err
			}
			s.told = min(s.told, len(s.run.View().History()))
		default:
			if next, leaves, err := s.attend(); leaves || err != nil {
				return next, err
			}
		}
	}
}

// speak says what has happened, and then what the step makes of it.
func (s *step) speak() {
	speech, view, cast := s.run.Speech(), s.run.View(), s.run.Cast()
	if speech.Praise != "" {
		s.say(describe.Aloud(speech.Praise))
	}
	if pairs := view.Options().Has(rules.TraitPairs); pairs && s.run.Phase() == lesson.Asking {
		speech.News = describe.BareEvents(cast, view, s.told)
	} else if pairs {
		speech.News = describe.Events(cast, view, s.told)
	}
	s.say(speech.News...)
	s.told = len(view.History())
	if phase := s.run.Phase(); s.shown == "" || view.Over() || phase == lesson.Acting || phase == lesson.Asking {
		s.describe()
	}
	s.say(describe.Aloud(speech.Words))
	s.sayMarks()
	switch s.run.Phase() {
	case lesson.Acting:
		s.say(describe.Moves(view, cast, false)...) // A list of what each would do is a list of answers.
	case lesson.Asking:
		s.listChoices(s.run.Question())
	case lesson.Done:
		s.desk.Note(s.part, s.run)
		s.say(s.desk.Verdict(s.part, s.run))
	}
}

// describe says what is on the table, unless it has just done so.
func (s *step) describe() {
	view, cast, q := s.run.View(), s.run.Cast(), s.run.Question()
	var lines []string
	switch {
	case q != nil:
		lines = describe.BareTable(view, cast, !q.OfEnds)
	case view.Over():
		lines = describe.Result(view, cast)[1:]
	default:
		lines = describe.Table(view, cast)
	}
	for seat := range view.Options().Seats() {
		if hand, open := s.run.OpenHand(seat); open && seat != lesson.Learner && !hand.IsEmpty() && (q != nil || !view.Over()) {
			lines = append(lines, cast.Name(seat)+"'s hand: "+hand.String())
		}
	}
	if hand := s.run.Hand(); len(hand) > 0 && (q != nil || !view.Over()) {
		lines = append(lines, "Your hand: "+describe.Tiles(hand))
	}
	if s.shown == "" {
		s.say(describe.Sides(view, cast)...)
	}
	if now := strings.Join(lines, "\n"); now != s.shown {
		s.shown = now
		s.say(lines...)
	}
}

// sayMarks names what the words point at.
func (s *step) sayMarks() {
	marks := s.run.Marks()
	names := strings.Fields(marks.Tiles.String())
	for _, cell := range marks.Cells {
		names = append(names, cell.String())
	}
	for _, train := range marks.Trains {
		names = append(names, s.run.Cast().Train(train))
	}
	if len(names) > 0 {
		s.say("Marked: " + words.List(names) + ".")
	}
}

func (s *step) listChoices(q *lesson.Question) {
	var choices []string
	for _, c := range q.Choices {
		if label := describe.Aloud(c.Label); strings.EqualFold(label, c.Key) {
			choices = append(choices, label)
		} else {
			choices = append(choices, c.Key+") "+label)
		}
	}
	if choices != nil {
		s.say("Choose from: " + strings.Join(choices, ", ") + ".")
	}
}

func (s *step) question() string {
	switch q := s.run.Question(); {
	case s.run.Phase() == lesson.Done:
		return "Press Enter to go on, or type help."
	case q == nil && len(s.run.View().Legal()) == 1:
		return "Your move (1 or Enter, hint, or help):"
	case q == nil:
		return fmt.Sprintf("Your move (1-%d, a move, hint, or help):", len(s.run.View().Legal()))
	case q.Several:
		return "Your answer (all that are right, or none; hint, or help):"
	case q.Choices == nil:
		return "Your answer (a number, hint, or help):"
	default:
		return "Your answer (one of those, hint, or help):"
	}
}

// attend asks until the learner changes something, and reports whether they leave the step.
func (s *step) attend() (next study.Part, leaves bool, err error) {
	for {
		answer, err := s.ask(s.question())
		if err == nil && isQuit(answer) {
			err = errLeft
		}
		switch word := strings.ToLower(answer); {
		case err != nil:
			return s.part, true, err
		case word == "list" || word == "steps":
			return s.part, true, errList
		case word == "next" || word == "n" || word == "skip" || word == "" && s.run.Phase() == lesson.Done:
			return s.part.Next(), true, nil
		case word == "back" || word == "p":
			return s.part.Before(), true, nil
		case word == "again" || word == "u" || word == "undo":
			s.run, s.shown = s.desk.Start(s.part), ""
			s.told = len(s.run.View().History()) - len(s.run.Turned())
			return s.part, false, nil
		case word == "table" || word == "hand":
			s.shown = ""
			return s.part, false, nil
		case !s.consult(word):
			refusal := s.try(answer)
			if refusal == "" {
				return s.part, false, nil
			}
			s.say(describe.Aloud(refusal))
		}
	}
}

// consult answers a word that only asks for something to be said, and reports whether it was one.
func (s *step) consult(word string) bool {
	switch word {
	case "help", "?":
		s.say(stepHelp...)
	case "rules", "r":
		s.sayPage(study.RulesOf(s.part.Course))
	case "card":
		s.sayPage(study.CardOf(s.part.Course))
	case "hint", "tip", "t":
		help, move := s.run.Help()
		if move != (rules.Move{}) {
			help += " Type " + move.String() + "."
		} else if help == "" {
			help = "This step is done."
		}
		s.say(describe.Aloud(help))
	default:
		return false
	}
	return true
}

// try gives the referee a move or an answer, and returns why it is refused, if it is.
func (s *step) try(answer string) (refusal string) {
	_, notNumber := strconv.Atoi(strings.TrimRight(answer, ".)"))
	switch {
	case s.run.Phase() == lesson.Asking:
		return s.run.Answer(answer)
	case s.run.Phase() == lesson.Done:
		return "This step is done."
	case answer != "" && notNumber != nil:
		return s.run.Type(answer)
	}
	m, _, err := readMove(s.run.View(), s.run.View().Legal(), answer)
	if err != nil {
		return words.Sentence(err.Error())
	}
	return s.run.Try(m)
}
