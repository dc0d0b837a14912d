package menus

import (
	"context"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/present"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
)

// A saves screen lists the saved matches, newest first.
type saves struct {
	*widget.Menu
	store  *store.Store
	links  Links
	listed []widget.Item
}

func newSaves(w *widget.Window, st *store.Store, links Links) widget.Screen {
	s := &saves{store: st, links: links, listed: []widget.Item{{Label: "Reading the saves…"}}}
	s.Menu = widget.NewMenu(w, "Saved games", func() []widget.Item { return s.listed })
	return s
}

func (s *saves) Enter() tea.Cmd {
	return s.Window.Go(func(context.Context) func() tea.Cmd {
		entries, err := s.store.List()
		return func() tea.Cmd { s.show(entries, err); return nil }
	})
}

func (s *saves) show(entries []store.Entry, err error) {
	s.listed = nil
	for _, e := range entries {
		row := widget.Item{
			Label: e.Modified.Format("2006-01-02 15:04"), Value: present.SaveStatus(e), About: present.SaveScores(e),
			Choose: func() tea.Cmd { return s.Window.Push(s.newSaveMenu(e)) },
		}
		if e.Err != nil && !s.store.IsLent() {
			row.About = e.Err.Error()
		}
		s.listed = append(s.listed, row)
	}
	if err != nil {
		s.Notice = s.store.Discreetly(err).Error()
	} else if s.listed == nil {
		s.listed = []widget.Item{{Label: "No saved matches yet. Every match is saved as you play it."}}
	}
}

// newSaveMenu offers what can be done with one save.
func (s *saves) newSaveMenu(e store.Entry) widget.Screen {
	w := s.Window
	m := widget.NewMenu(w, words.Capital(present.SaveStatus(e)), nil)
	m.Banner = func(width, _ int) []string {
		rows := w.Paragraph(styled.Normal, present.SaveScores(e), width)
		if s.store.IsLent() {
			return append(rows, "")
		} else if e.Err != nil {
			return append(append(rows, w.Paragraph(styled.Bad, e.Err.Error(), width)...), "")
		}
		return append(append(rows, w.Paragraph(styled.Dim, text.Clean(e.Path), width)...), "")
	}
	reading := func(open func(path string) (widget.Screen, error)) func() tea.Cmd {
		return func() tea.Cmd {
			next, err := open(e.Path)
			if err != nil {
				m.Notice = err.Error()
				return nil
			}
			return w.Push(next)
		}
	}
	var items []widget.Item
	if e.Resumable() {
		items = append(items, widget.Item{Label: "Continue", Choose: resume(m, s.links, e.Path)})
		if e.Err != nil {
			items[0].About = "Plays on from before the damage, in a copy. The damaged file is left alone."
		}
	}
	if e.Game() != nil {
		items = append(items,
			widget.Item{Label: "Replay", About: "Step through the match, and play on from any point.",
				Choose: reading(s.links.Replay)},
			widget.Item{Label: "Review", About: "Have the coach grade every decision.",
				Choose: reading(s.links.Review)},
		)
	}
	items = append(items, widget.Item{Label: "Delete", Verb: "delete", Choose: func() tea.Cmd {
		question := fmt.Sprintf("Delete this match (%s) for good? It also leaves the statistics.", present.SaveStatus(e))
		return w.Confirm("Delete a saved game", question, "Keep it", "Delete it", func() tea.Cmd {
			if err := s.store.Delete(e.Path); err != nil {
				m.Notice = s.store.Discreetly(err).Error()
				return nil
			}
			return w.Pop()
		})
	}})
	m.Items = widget.Fixed(items...)
	return m
}

// resume returns what goes to the table of a saved match, or has a menu say why not.
func resume(m *widget.Menu, links Links, path string) func() tea.Cmd {
	return func() tea.Cmd {
		cmd, err := links.Resume(path)
		if err != nil {
			m.Notice = text.Clean(err.Error())
		}
		return cmd
	}
}
