package setup

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
)

// oursRow saves the form under a name, or leads to what can be done with one that has
// a name.
func oursRow(s *setup) widget.Item {
	if s.opened.Ours == "" {
		return widget.Item{
			Label: "Save as our rules", Verb: "name them",
			About:  "Keep these players and rules under a name, at the top of the list of games.",
			Choose: func() tea.Cmd { return saveAsNew(s, s.Menu, func() tea.Cmd { return nil }) },
		}
	}
	row := widget.Item{
		Label: "Our rules", Value: "saved", Verb: "open", About: "Saved as " + s.opened.Ours + ". Rename, copy or delete them here.",
		Choose: func() tea.Cmd { return s.Window.Push(newOurs(s)) },
	}
	if !s.form.Equal(s.opened.Setup) {
		row.Value, row.About = "changed, and not saved", "The changes hold for this match only, unless you save them here."
	}
	return row
}

// newOurs is the part of a set-up that looks after the name that it is saved under.
func newOurs(s *setup) widget.Screen {
	w := s.Window
	m := widget.NewMenu(w, s.opened.Ours, nil)
	m.Introduce(func() (styled.Role, string) { return styled.Normal, s.opened.Pitch() })
	var rows []widget.Item
	if !s.form.Equal(s.opened.Setup) {
		rows = append(rows, widget.Item{Label: "Save the changes", Verb: "save", Choose: func() tea.Cmd {
			if err := s.keep(s.named(), s.opened.Ours); err != nil {
				m.Report(err)
				return nil
			}
			return w.Pop()
		}})
	}
	m.Items = widget.Fixed(append(rows,
		widget.Item{Label: "Rename", Verb: "rename", Choose: func() tea.Cmd {
			return askRulesName(m, s.opened.Ours, func(name string) error { return s.keep(s.opened, name) }, w.Pop)
		}},
		widget.Item{
			Label: "Save under another name", Verb: "name them", About: s.opened.Ours + " stays as it was saved.",
			Choose: func() tea.Cmd { return saveAsNew(s, m, w.Pop) },
		},
		widget.Item{Label: "Delete", Verb: "delete", Choose: func() tea.Cmd { return confirmDelete(s, m) }},
		widget.Item{},
		widget.Item{Label: "Done", Verb: "go back", Choose: w.Pop},
	)...)
	return m
}

func saveAsNew(s *setup, m *widget.Menu, then func() tea.Cmd) tea.Cmd {
	if m.Report(s.problem); s.problem != nil {
		return nil
	}
	fresh := s.named()
	fresh.Ours = ""
	return askRulesName(m, "", func(name string) error { return s.keep(fresh, name) }, then)
}

// askRulesName asks until keep takes a name, and has a menu say why it did not.
func askRulesName(m *widget.Menu, name string, keep func(string) error, then func() tea.Cmd) tea.Cmd {
	return m.Window.Ask("Call these rules:", name, func(typed string) tea.Cmd {
		if err := keep(typed); err != nil {
			m.Report(err)
			return askRulesName(m, typed, keep, then)
		}
		m.Notice = ""
		return then()
	})
}

func confirmDelete(s *setup, m *widget.Menu) tea.Cmd {
	w := s.Window
	question := fmt.Sprintf("%s will leave the list of games. The matches played by these rules are kept.", s.opened.Ours)
	return w.Confirm("Delete these rules?", question, "Keep them", "Delete them", func() tea.Cmd {
		if err := s.saved.Forget(s.opened); err != nil {
			m.Report(err)
			return nil
		}
		w.Drop() // This menu, and then the form.
		return w.Pop()
	})
}
