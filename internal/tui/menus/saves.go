package menus

import (
	"context"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/present"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
)

var keyName = widget.NewKey("n", "name it", "n").Explained("Gives the match a name, to find it by.")

// A saves screen lists some of the saved matches, newest first.
type saves struct {
	*widget.Menu
	store   *store.Store
	links   Links
	pick    func([]store.Entry) []store.Entry // those to list
	choose  func(store.Entry) tea.Cmd
	verb    string
	entries []store.Entry
	listed  []widget.Item
}

// newSaves lists every save, and leads to what can be done with each.
func newSaves(w *widget.Window, st *store.Store, links Links) widget.Screen {
	s := listSaves(w, "Saved games", st, links, slices.Clip)
	s.choose = func(e store.Entry) tea.Cmd { return w.Push(s.newSaveMenu(e)) }
	return s
}

// newUnfinished lists the matches that can be continued, each with one press.
func newUnfinished(w *widget.Window, st *store.Store, links Links) widget.Screen {
	s := listSaves(w, "Continue a match", st, links, store.Unfinished)
	s.choose, s.verb = func(e store.Entry) tea.Cmd { return resume(s.Menu, links, e.Path)() }, "continue"
	return s
}

func listSaves(w *widget.Window, title string, st *store.Store, links Links, pick func([]store.Entry) []store.Entry) *saves {
	s := &saves{store: st, links: links, pick: pick, listed: []widget.Item{{Label: "Reading the saves…"}}}
	s.Menu = widget.NewMenu(w, title, func() []widget.Item { return s.listed })
	return s
}

func (s *saves) Keys() []widget.Key {
	return append(s.Menu.Keys(), keyName.If(len(s.entries) > 0))
}

func (s *saves) Press(msg tea.KeyMsg) tea.Cmd {
	if i := s.List.Index(); widget.Is(msg, keyName) && i < len(s.entries) {
		s.Notice = ""
		return s.askTitle(s.Menu, s.entries[i], s.Enter)
	}
	return s.Menu.Press(msg)
}

// askTitle asks for a save's name, and has a menu say why it could not be given.
func (s *saves) askTitle(m *widget.Menu, e store.Entry, then func() tea.Cmd) tea.Cmd {
	return s.Window.Offer("Call this match:", []string{e.Title}, func(typed string) tea.Cmd {
		title, err := record.ParseTitle(typed)
		if err == nil && title != e.Title {
			err = s.store.Discreetly(s.store.Retitle(e.Path, title))
		}
		if err != nil {
			m.Report(err)
			return nil
		}
		return then()
	})
}

func (s *saves) Enter() tea.Cmd {
	return s.Window.Go(func(context.Context) func() tea.Cmd {
		entries, err := s.store.List()
		return func() tea.Cmd { s.show(s.pick(entries), err); return nil }
	})
}

func (s *saves) show(entries []store.Entry, err error) {
	s.entries, s.listed = entries, nil
	for _, e := range entries {
		row := widget.Item{
			Label: e.Modified.Format("2006-01-02 15:04"), Value: present.SaveStatus(e), About: present.SaveScores(e),
			Verb: s.verb, Choose: func() tea.Cmd { return s.choose(e) },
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
		replay := "Step through the match, and play on from any point."
		if e.Notes {
			replay = "Step through the round. Hands that were not seen stay face down."
		}
		items = append(items,
			widget.Item{Label: "Replay", About: replay,
				Choose: reading(s.links.Replay)},
			widget.Item{Label: "Review", About: "Have the coach grade every decision.",
				Choose: reading(s.links.Review)},
		)
	}
	if e.Err == nil {
		items = append(items, widget.Item{
			Label: "Name it", Verb: "name it", About: "Give the match a name, to find it by.",
			Choose: func() tea.Cmd { return s.askTitle(m, e, w.Pop) },
		})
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
