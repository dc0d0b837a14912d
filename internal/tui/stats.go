package tui

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/present"
	"dominoes/internal/stats"
	"dominoes/internal/text/styled"
)

// A statsPage gives each person's results.
type statsPage struct {
	*page
	derived *statsDerived // nil until the saves have been read
}

type statsDerived struct {
	stats.Stats
	err error
}

func newStats(a *app) screen {
	s := new(statsPage)
	s.page = newPage(a, "Statistics", s.lines)
	return s
}

func (s *statsPage) enter() tea.Cmd {
	st := s.app.store
	return func() tea.Msg {
		all, err := stats.Load(st)
		return statsDerived{all, err}
	}
}

func (s *statsPage) handle(msg tea.Msg) tea.Cmd {
	if derived, ok := msg.(statsDerived); ok {
		s.derived = &derived
		s.refresh()
	}
	return nil
}

func (s *statsPage) lines(width int) []string {
	a := s.app
	switch {
	case s.derived == nil:
		return a.paragraph(styled.Dim, "Reading the saves…", width)
	case s.derived.err != nil:
		return a.paragraph(styled.Bad, s.derived.err.Error(), width)
	}
	lines := present.Standings(s.derived.Standings, present.Bar{Won: "█", Lost: "░"})
	for _, damage := range s.derived.Damaged {
		lines = append(lines, nil, styled.Text(styled.Bad, damage.Error()))
	}
	return a.paintAll(styled.WrapAll(lines, width))
}
