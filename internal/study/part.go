package study

import (
	"fmt"
	"slices"

	"dominoes/internal/coach/idea"
	"dominoes/internal/lesson"
)

// A Kind says what a [Part] is.
type Kind uint8

// The kinds, in the order that a course has them.
const (
	Step Kind = iota // a puzzle too
	Guided
	Card
	End // after the last part
)

// A Part is a place in a course.
type Part struct {
	Course *lesson.Course
	Index  int // from 0
}

// Parts returns what a course is made of, in order.
func Parts(course *lesson.Course) (parts []Part) {
	for p := (Part{Course: course}); p.Kind() != End; p = p.Next() {
		parts = append(parts, p)
	}
	return parts
}

// tasks returns how many of a course's parts are there to be done: all but its card.
func tasks(course *lesson.Course) int {
	if course.Guided == nil {
		return len(course.Steps)
	}
	return len(course.Steps) + 1
}

// Kind says what the part is.
func (p Part) Kind() Kind {
	switch {
	case p.Index < len(p.Course.Steps):
		return Step
	case p.Index < tasks(p.Course):
		return Guided
	case p.Index == tasks(p.Course):
		return Card
	default:
		return End
	}
}

// Next returns the part after this one.
func (p Part) Next() Part { return Part{p.Course, p.Index + 1} }

// Before returns the part before this one, or else this one.
func (p Part) Before() Part { return Part{p.Course, max(p.Index-1, 0)} }

// Step returns the step of a part that is one.
func (p Part) Step() *lesson.Step { return p.Course.Steps[p.Index] }

// IsOn reports whether the part is a step on an idea.
func (p Part) IsOn(i idea.Idea) bool { return p.Kind() == Step && slices.Contains(p.Step().Ideas, i) }

// id returns what the part's progress is stored by.
func (p Part) id() string {
	if p.Kind() == Step {
		return p.Step().ID
	}
	return lesson.GuidedID
}

// Title names the part.
func (p Part) Title() string {
	switch {
	case p.Kind() == Guided:
		return "A guided round"
	case p.Kind() != Step && p.Course.HowToWin:
		return "The card: all the ideas in short"
	case p.Kind() != Step:
		return "The card: all the rules on one screen"
	case p.Step().IsPuzzle():
		return "Puzzle: " + p.Step().Title
	default:
		return p.Step().Title
	}
}

// Place returns the part's number, and how many are to be done in its course.
func (p Part) Place() (number, of int) { return p.Index + 1, tasks(p.Course) }

// Pitch says what a course is about.
func Pitch(course *lesson.Course) string {
	switch {
	case course.HowToWin:
		return fmt.Sprintf("The ideas that good players of %s use, and that tips and reviews name. Learn its rules first.", course.Game)
	case course.Preset != nil:
		return fmt.Sprintf("%s This teaches what differs from %s, which has a course of its own.", course.Preset.Pitch(), course.Game)
	case course.Game != nil:
		return course.Game.Pitch()
	default:
		return "Tiles, pips, doubles, matching and the boneyard."
	}
}
