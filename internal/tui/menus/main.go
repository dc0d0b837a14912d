// Package menus is the main menu, and the lists that it leads to: rules, saved games
// and statistics.
package menus

import (
	"context"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/present"
	"dominoes/internal/store"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/settings"
	"dominoes/internal/tui/widget"
)

// Links lead from the menus to the rest of the program.
type Links struct {
	Play, Learn, Pads func() widget.Screen
	Puzzles           func() widget.Screen
	Follow            func() widget.Screen
	Replay, Review    func(path string) (widget.Screen, error)
	Tables            func() widget.Screen // a club's; nil on one's own machine
	Comeback          string               // see [club.Visitor.Comeback]
	Resume            func(path string) (tea.Cmd, error)
}

// A mainMenu is the first screen. It is drawn at once, and gains Continue when
// the saves have been read.
type mainMenu struct {
	*widget.Menu
	store    *store.Store
	settings *settings.Settings
	links    Links
	newest   *store.Entry // the match to continue, if there is one
	others   int          // how many more are unfinished
	touched  bool         // the cursor is where the person put it
}

// Main returns the main menu.
func Main(w *widget.Window, st *store.Store, saved *settings.Settings, links Links) widget.Screen {
	m := &mainMenu{store: st, settings: saved, links: links}
	m.Menu = widget.NewMenu(w, "Dominoes", m.rows)
	m.Banner = func(width, height int) []string {
		var warning []string
		if m.newest != nil && m.newest.Warnings() != nil {
			warning = append(w.Paragraph(styled.Bad, m.newest.Warnings()[0], width), "")
		}
		if links.Comeback != "" {
			warning = slices.Concat(warning, w.Paint(styled.WrapAll(present.Comeback(links.Comeback), width)...), []string{""})
		}
		return append(saved.Masthead(width, height-len(warning)), warning...)
	}
	return m
}

func (m *mainMenu) Enter() tea.Cmd {
	return m.Window.Go(func(context.Context) func() tea.Cmd {
		entry, err := m.store.Newest(nil, true)
		entries, _ := m.store.List() // Its error is the same.
		return func() tea.Cmd {
			before := len(m.rows())
			m.others = len(store.Unfinished(entries)) - 1
			if m.newest = &entry; err != nil {
				m.newest = nil // The saved games screen says why.
			}
			if m.touched {
				m.List.Select(max(m.List.Index()+len(m.rows())-before, 0))
			}
			return nil
		}
	})
}

func (m *mainMenu) Press(msg tea.KeyMsg) tea.Cmd {
	if widget.Is(msg, widget.KeyBack) {
		return nil // There is nowhere further back, and Esc never quits.
	}
	m.touched = true
	return m.Menu.Press(msg)
}

func (m *mainMenu) Quit() tea.Cmd { return m.Window.Exit() }

func (m *mainMenu) Keys() []widget.Key {
	return []widget.Key{widget.KeysAlong, widget.KeyEnter.Doing("open"), widget.KeyQuit}
}

func (m *mainMenu) rows() []widget.Item {
	w := m.Window
	open := func(s func() widget.Screen) func() tea.Cmd {
		if s == nil {
			return nil // Its row is left out.
		}
		return func() tea.Cmd { return w.Push(s()) }
	}
	var rows []widget.Item
	if e := m.newest; e != nil {
		rows = append(rows, widget.Item{
			Label: "Continue", Value: present.SaveStatus(*e), About: present.SaveScores(*e), Choose: resume(m.Menu, m.links, e.Path),
		})
		if store.IsShared(e.Path) {
			rows[0].About = "Opens the table to your guests again, with the same code and seats."
		}
		if m.others > 0 {
			rows = append(rows, widget.Item{
				Label: "  another", Value: fmt.Sprint(m.others, " more to finish"), About: "Choose from all the unfinished matches.",
				Choose: func() tea.Cmd { return w.Push(newUnfinished(w, m.store, m.links)) },
			})
		}
	}
	rows = append(rows, []widget.Item{
		{Label: "Play", Value: "Seven games, against bots or passing the keyboard", Choose: open(m.links.Play)},
		{Label: "Tables", Value: "Play with others here: open, join or watch a table", Choose: open(m.links.Tables)},
		{Label: "Learn", Value: "New to dominoes? Learn any game by playing it", Choose: open(m.links.Learn)},
		{Label: "Puzzles", Value: "Find the best move, and retry your mistakes", Choose: open(m.links.Puzzles)},
		{Label: "Rules", Value: "How each game is played", Choose: func() tea.Cmd { return w.Push(Rules(w)) }},
		{Label: "Saved games", Value: "Continue, replay or review a match", Choose: func() tea.Cmd { return w.Push(newSaves(w, m.store, m.links)) }},
		{Label: "Score pad", Value: "Keep the score of a game with real tiles", Choose: open(m.links.Pads)},
		{Label: "Follow", Value: "Enter a round with real tiles, for tips and a review", Choose: open(m.links.Follow)},
		{Label: "Statistics", Value: "Wins, streaks, and how your play is coming on", Choose: func() tea.Cmd { return w.Push(newStats(w, m.store)) }},
		{Label: "Settings", Value: "Theme, pace and names", Choose: open(m.settings.Screen)},
		{Label: "Quit", Choose: w.Exit},
	}...)
	return slices.DeleteFunc(rows, func(it widget.Item) bool { return it.Choose == nil })
}
