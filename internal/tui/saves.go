package tui

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/present"
	"dominoes/internal/record"
	"dominoes/internal/sitting"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
)

// A saves screen lists the saved matches, newest first.
type saves struct {
	*menu
	listed []item
}

type savesListed struct {
	entries []store.Entry
	err     error
}

func newSaves(a *app) screen {
	s := &saves{listed: []item{{label: "Reading the saves…"}}}
	s.menu = newMenu(a, "Saved games", func() []item { return s.listed })
	return s
}

func (s *saves) enter() tea.Cmd {
	st := s.app.store
	return func() tea.Msg {
		entries, err := st.List()
		return savesListed{entries, err}
	}
}

func (s *saves) handle(msg tea.Msg) tea.Cmd {
	list, ok := msg.(savesListed)
	if !ok {
		return nil
	}
	s.listed = nil
	for _, e := range list.entries {
		row := item{
			label: e.Modified.Format("2006-01-02 15:04"), value: present.SaveStatus(e), about: present.SaveScores(e),
			choose: func() tea.Cmd { return s.app.push(newSaveMenu(s.app, e)) },
		}
		if e.Err != nil {
			row.about = e.Err.Error()
		}
		s.listed = append(s.listed, row)
	}
	if list.err != nil {
		s.notice = list.err.Error()
	} else if s.listed == nil {
		s.listed = []item{{label: "No saved matches yet. Every match is saved as you play it."}}
	}
	return nil
}

func (s *saves) keys() []key.Binding {
	if _, it := s.current(); !it.active() {
		return []key.Binding{keyBack}
	}
	return s.menu.keys()
}

// newSaveMenu offers what can be done with one save.
func newSaveMenu(a *app, e store.Entry) screen {
	m := newMenu(a, words.Capital(present.SaveStatus(e)), nil)
	m.banner = func(width, _ int) []string {
		rows := a.paragraph(styled.Normal, present.SaveScores(e), width)
		if e.Err != nil {
			return append(append(rows, a.paragraph(styled.Bad, e.Err.Error(), width)...), "")
		}
		return append(append(rows, a.paragraph(styled.Dim, text.Clean(e.Path), width)...), "")
	}
	reading := func(open func(*record.Record) screen) func() tea.Cmd {
		return func() tea.Cmd {
			rec, err := record.ReadSound(e.Path)
			if rec == nil {
				m.notice = err.Error()
				return nil
			}
			return a.push(open(rec))
		}
	}
	var items []item
	if e.Resumable() {
		items = append(items, item{label: "Continue", choose: func() tea.Cmd { return m.resume(e.Path) }})
		if e.Err != nil {
			items[0].about = "Plays on from before the damage, in a copy. The damaged file is left alone."
		}
	}
	if e.Game() != nil {
		items = append(items,
			item{label: "Replay", about: "Step through the match, and play on from any point.",
				choose: reading(func(rec *record.Record) screen { return newReplay(a, rec) })},
			item{label: "Review", about: "Have the coach grade every decision.",
				choose: reading(func(rec *record.Record) screen { return newReview(a, rec, 0) })},
		)
	}
	items = append(items, item{label: "Delete", verb: "delete", choose: func() tea.Cmd {
		question := fmt.Sprintf("Delete this match (%s) for good? It also leaves the statistics.", present.SaveStatus(e))
		return a.confirm("Delete a saved game", question, "Keep it", "Delete it", func() tea.Cmd {
			if err := a.store.Delete(e.Path); err != nil {
				m.notice = err.Error()
				return nil
			}
			return a.pop()
		})
	}})
	m.items = func() []item { return items }
	return m
}

// resume goes to the table of a saved match, or says why it cannot.
func (m *menu) resume(path string) tea.Cmd {
	s, err := sitting.Resume(m.app.store, path)
	if err != nil {
		m.notice = text.Clean(err.Error())
		return nil
	}
	return m.app.home(newTable(m.app, s))
}
