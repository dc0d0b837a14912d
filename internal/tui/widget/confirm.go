package widget

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/text/styled"
)

// Confirm asks before doing something that cannot be taken back. The cursor starts
// on the answer that does nothing.
func (w *Window) Confirm(title, question, no, yes string, do func() tea.Cmd) tea.Cmd {
	m := NewMenu(w, title, Fixed(
		Item{Label: no, Verb: "choose", Choose: w.Pop},
		Item{Label: yes, Verb: "choose", Choose: func() tea.Cmd { w.Drop(); return do() }},
	))
	m.Introduce(func() (styled.Role, string) { return styled.Normal, question })
	return w.Push(m)
}

// ConfirmPeek asks before doing something that shows hidden tiles.
func (w *Window) ConfirmPeek(round int, do func() tea.Cmd) tea.Cmd {
	question := fmt.Sprintf("Round %d is still being played, so this can show tiles that are meant to be secret. "+
		"The match will be marked as one in which they were seen.", round)
	return w.Confirm("Show hidden tiles?", question, "Keep them hidden", "Show them", do)
}
