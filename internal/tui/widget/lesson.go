package widget

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/coach/idea"
	"dominoes/rules"
)

var keyLesson = NewKey("i", "lesson on this", "i", "I")

// LessonKey returns the key that leads from some advice to the lesson on the first of its
// ideas, if it has any.
func LessonKey(ideas []idea.Idea) Key {
	if len(ideas) == 0 {
		return keyLesson.If(false)
	}
	return keyLesson.Explained("Opens a short lesson on " + ideas[0].Title() + ", and then comes back here.")
}

// Teach does what a [LessonKey] says, for advice that was given in a game.
func Teach(w *Window, ideas []idea.Idea, game *rules.Game) tea.Cmd {
	if lesson := w.Lesson(ideas[0], game); lesson != nil {
		return w.Push(lesson)
	}
	return nil
}
