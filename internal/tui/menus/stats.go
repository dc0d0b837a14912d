package menus

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/present"
	"dominoes/internal/stats"
	"dominoes/internal/store"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
)

// A statsPage gives each person's results.
type statsPage struct {
	*widget.Page
	window *widget.Window
	store  *store.Store
	lines  []styled.Line
}

func newStats(w *widget.Window, st *store.Store) widget.Screen {
	s := &statsPage{window: w, store: st, lines: []styled.Line{styled.Text(styled.Dim, "Reading the saves…")}}
	s.Page = widget.NewPage(w, "Statistics", func(width int) []styled.Line { return styled.WrapAll(s.lines, width) })
	return s
}

func (s *statsPage) Enter() tea.Cmd {
	return s.window.Go(func(context.Context) func() tea.Cmd {
		all, err := stats.Load(s.store)
		return func() tea.Cmd {
			s.lines = present.Standings(all.Standings, present.Bar{Won: "█", Lost: "░"})
			for _, damage := range all.Damaged {
				s.lines = append(s.lines, nil, styled.Text(styled.Bad, s.store.Discreetly(damage).Error()))
			}
			if err != nil {
				s.lines = []styled.Line{styled.Text(styled.Bad, s.store.Discreetly(err).Error())}
			}
			s.Refresh()
			return nil
		}
	})
}
