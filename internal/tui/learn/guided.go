package learn

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/study"
	"dominoes/internal/tui/table"
	"dominoes/internal/tui/widget"
)

// newGuidedRound is a real table, with a teacher at it.
func (s *walkthrough) newGuidedRound(p study.Part) widget.Screen {
	round := s.desk.Round(p)
	return table.NewGuided(s.window, s.links.Table, table.Guide{
		Round:  round,
		Finish: func() tea.Cmd { return s.turnTo(p.Next()) },
		Again: func() tea.Cmd {
			round.Forget()
			return s.turnTo(p)
		},
	})
}
