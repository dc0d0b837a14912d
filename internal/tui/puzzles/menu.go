// Package puzzles is the screens of puzzles: their menu, and the table that asks them.
package puzzles

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/puzzle"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/settings"
	"dominoes/internal/tui/widget"
)

// Links lead from the puzzles to the rest of the program.
type Links struct {
	Home func(over ...widget.Screen) tea.Cmd // closes every screen, and opens the main menu and then others
}

// A menu offers the puzzle of the day, the person's mistakes, and each game.
type menu struct {
	*widget.Menu
	store   *store.Store
	saved   *settings.Settings
	links   Links
	trainer *puzzle.Trainer
}

// New opens the puzzles of a way to play, or with the zero way their menu, for whoever was
// last learning.
func New(w *widget.Window, st *store.Store, saved *settings.Settings, links Links, way ruleset.Named) widget.Screen {
	m := newMenu(w, st, saved, links)
	if way.Game == nil {
		return m
	}
	return newTable(m, m.trainer.Practice(way))
}

func newMenu(w *widget.Window, st *store.Store, saved *settings.Settings, links Links) *menu {
	m := &menu{store: st, saved: saved, links: links, trainer: puzzle.Open(st, saved.Household().Solver())}
	m.Menu = widget.NewMenu(w, "Puzzles", m.rows)
	m.Introduce(func() (styled.Role, string) {
		if err := m.trainer.Err(); err != nil {
			return styled.Bad, "Your answers are not being kept: " + text.Clean(err.Error())
		}
		return styled.Normal, "Each puzzle has one best move, which you can work out from what you see."
	})
	m.List.SetLen(len(m.rows()))
	m.List.Select(len(m.whoRows()))
	return m
}

// Press lets Esc lead up to the main menu even when the program began here.
func (m *menu) Press(msg tea.KeyMsg) tea.Cmd {
	if widget.Is(msg, widget.KeyBack) && m.Window.Depth() == 1 {
		return m.links.Home()
	}
	return m.Menu.Press(msg)
}

// whoRows returns the row that says whose puzzles these are, where there are several people.
func (m *menu) whoRows() []widget.Item {
	if len(m.saved.Names) < 2 {
		return nil
	}
	name := m.saved.Household().Learner()
	return []widget.Item{{
		Label: "Who is solving", Value: name, About: "Everyone has their own ratings, and their own mistakes.",
		Adjust: func(step int) {
			m.saved.SetLearner(widget.Next(m.saved.Names, name, step))
			m.trainer = puzzle.Open(m.store, m.saved.Household().Solver())
		},
	}, {}}
}

func (m *menu) rows() []widget.Item {
	begin := func(series func() *puzzle.Series) func() tea.Cmd {
		return func() tea.Cmd { return m.Window.Push(newTable(m, series())) }
	}
	rows := append(m.whoRows(),
		widget.Item{
			Label: "Puzzle of the day", Value: m.trainer.Today(), Verb: "start", Choose: begin(m.trainer.Daily),
			About: "Everyone gets the same one today. They grow harder from Monday to Sunday.",
		},
		widget.Item{
			Label: "Your mistakes", Value: "Try them again", Verb: "start", Choose: begin(m.trainer.Mistakes),
			About: "Where you went wrong, in matches and in puzzles. Each comes back until you know it.",
		},
		widget.Item{},
	)
	for _, way := range append(ruleset.Games(), ruleset.Presets()...) {
		rows = append(rows, widget.Item{
			Label: way.String(), Value: m.trainer.Standing(way).String(), Verb: "start",
			About:  "Fresh puzzles at your level, with your own mistakes in between.",
			Choose: begin(func() *puzzle.Series { return m.trainer.Practice(way) }),
		})
	}
	return rows
}
