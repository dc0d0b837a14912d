package tui

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/ledger"
	"dominoes/internal/store"
	"dominoes/internal/text/styled"
)

// A stats page gives each person's results.
//
//	Ada
//	  Draw              ██████████░░░░░░░░░░   50%  won 2 of 4
//	    against expert  ░░░░░░░░░░░░░░░░░░░░    0%  won 0 of 1
//	    streak 1, longest 2; best round 34 points
type stats struct {
	*page
	derived *statsDerived // nil until the saves have been read
}

type statsDerived struct {
	store.Stats
	err error
}

func newStats(a *app) screen {
	s := new(stats)
	s.page = newPage(a, "Statistics", s.lines)
	return s
}

func (s *stats) enter() tea.Cmd {
	st := s.app.store
	return func() tea.Msg {
		all, err := st.Stats()
		return statsDerived{all, err}
	}
}

func (s *stats) handle(msg tea.Msg) tea.Cmd {
	if derived, ok := msg.(statsDerived); ok {
		s.derived = &derived
		s.refresh()
	}
	return nil
}

func (s *stats) lines(width int) []string {
	a := s.app
	switch {
	case s.derived == nil:
		return a.paragraph(styled.Dim, "Reading the saves…", width)
	case s.derived.err != nil:
		return a.paragraph(styled.Bad, s.derived.err.Error(), width)
	}
	var rows []string
	if len(s.derived.Standings) == 0 {
		rows = a.paragraph(styled.Normal, ledger.NoResults, width)
	}
	for i, standing := range s.derived.Standings {
		if i == 0 || standing.Player != s.derived.Standings[i-1].Player {
			rows = append(rows, a.paint(styled.Text(styled.Title, standing.Player)))
		}
		for _, row := range ledger.Rows(standing) {
			rows = append(rows, a.paint(tallyLine(row)))
		}
		rows = append(rows, a.paint(styled.Text(styled.Dim, shortened("    "+ledger.Remarks(standing), width))), "")
	}
	for _, damage := range s.derived.Damaged {
		rows = append(rows, a.paragraph(styled.Bad, damage.Error(), width)...)
	}
	return rows
}

func tallyLine(row ledger.Row) styled.Line {
	const labels, bar = 20, 20
	line := styled.Text(styled.Strong, styled.Fit("  "+row.Label, labels))
	if row.Matches == 0 {
		return line
	}
	return append(line,
		styled.Good.Span(strings.Repeat("█", row.Share(bar))),
		styled.Dim.Span(strings.Repeat("░", bar-row.Share(bar))),
		styled.Normal.Span("  "+row.Figures()),
	)
}
