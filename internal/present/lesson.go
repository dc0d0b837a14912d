package present

import (
	"dominoes/internal/coach/idea"
)

// Lessons says how to take the lesson on each idea in some advice, for where no key leads there.
func Lessons(ideas []idea.Idea) (lines []string) {
	for _, i := range ideas {
		lines = append(lines, "For the lesson: dominoes learn "+string(i))
	}
	return lines
}
