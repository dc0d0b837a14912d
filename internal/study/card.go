package study

import (
	"slices"
	"strings"

	"dominoes/internal/coach/idea"
	"dominoes/internal/lesson"
	"dominoes/internal/manual"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
)

// A Page is some text to be shown or printed, as a [manual.Page] is.
type Page interface {
	Title() string
	Lines(width int, ascii bool) []styled.Line
	String() string
}

// RulesOf returns the rules that a course teaches.
func RulesOf(course *lesson.Course) manual.Page {
	switch {
	case course.Preset != nil:
		return manual.Preset(course.Preset)
	case course.Game != nil:
		return manual.Rules(course.Game, nil)
	default:
		return manual.Basics()
	}
}

// CardOf returns the card that ends a course: its rules in short, or its ideas.
func CardOf(course *lesson.Course) Page {
	switch {
	case course.HowToWin:
		return ideasCard{course}
	case course.Game == nil:
		return manual.BasicsCard()
	default:
		return manual.UsualCard(course.Game, course.Preset)
	}
}

// Printing says how to get a course's card on paper, or is "".
func Printing(course *lesson.Course) string {
	if course.HowToWin {
		return ""
	}
	return "To print it: dominoes rules " + course.Name + " --card"
}

// An ideasCard defines each idea of a course.
type ideasCard struct{ course *lesson.Course }

func (c ideasCard) Title() string { return c.course.Title }

func (c ideasCard) Lines(width int, _ bool) (lines []styled.Line) {
	var listed []idea.Idea
	for _, step := range c.course.Steps {
		for _, i := range step.Ideas {
			if !slices.Contains(listed, i) {
				listed = append(listed, i)
				entry := styled.Line{styled.Accent.Span(words.Sentence(i.Title()) + " "), styled.Normal.Span(i.Definition())}
				lines = append(lines, styled.Wrap(entry, width)...)
			}
		}
	}
	return lines
}

func (c ideasCard) String() string {
	const unwrapped = 1000 // An idea to a line is the easiest to hear.
	return strings.ToUpper(c.Title()) + "\n\n" + strings.Join(styled.Plain(c.Lines(unwrapped, true)), "\n") + "\n"
}
