package tui

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/present"
	"dominoes/internal/render"
	"dominoes/internal/store"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A mainMenu is the first screen. It is drawn at once, and gains Continue when
// the saves have been read.
type mainMenu struct {
	*menu
	newest  *store.Entry // the match to continue, if there is one
	touched bool         // the cursor is where the person put it
}

// A newestFound message brings the match to continue, or nil.
type newestFound struct{ entry *store.Entry }

func newMainMenu(a *app) *mainMenu {
	m := new(mainMenu)
	m.menu = newMenu(a, "Dominoes", m.rows)
	m.banner = func(width, height int) []string {
		var warning []string
		if m.newest != nil && m.newest.Warnings() != nil {
			warning = append(a.paragraph(styled.Bad, m.newest.Warnings()[0], width), "")
		}
		return append(a.masthead(width, height-len(warning)), warning...)
	}
	return m
}

func (m *mainMenu) enter() tea.Cmd {
	st := m.app.store
	return func() tea.Msg {
		entry, err := st.Newest(nil, true)
		if err != nil {
			return newestFound{} // The saved games screen says why.
		}
		return newestFound{&entry}
	}
}

func (m *mainMenu) handle(msg tea.Msg) tea.Cmd {
	if found, ok := msg.(newestFound); ok {
		before := len(m.rows())
		if m.newest = found.entry; m.touched {
			m.cursor = max(m.cursor+len(m.rows())-before, 0)
		}
	}
	return nil
}

func (m *mainMenu) press(msg tea.KeyMsg) tea.Cmd {
	if key.Matches(msg, keyBack) {
		return nil // There is nowhere further back, and Esc never quits.
	}
	m.touched = true
	return m.menu.press(msg)
}

func (m *mainMenu) quit() tea.Cmd { return m.app.exit() }

func (m *mainMenu) keys() []key.Binding {
	return []key.Binding{keysAlong, doing(keyEnter, "open"), keyQuit}
}

func (m *mainMenu) rows() []item {
	a := m.app
	open := func(s func(*app) screen) func() tea.Cmd { return func() tea.Cmd { return a.push(s(a)) } }
	var rows []item
	if e := m.newest; e != nil {
		rows = append(rows, item{
			label: "Continue", value: present.SaveStatus(*e), about: present.SaveScores(*e),
			choose: func() tea.Cmd { return m.resume(e.Path) },
		})
	}
	return append(rows,
		item{label: "Play", value: "Seven games, against bots or passing the keyboard", choose: func() tea.Cmd {
			return a.push(newGameMenu(a, "Choose a game", func(game *rules.Game) tea.Cmd { return a.push(newSetup(a, game)) }))
		}},
		item{label: "Learn", value: "New to dominoes? Learn any game by playing it", choose: open(newLearnMenu)},
		item{label: "Rules", value: "How each game is played", choose: open(newRulesMenu)},
		item{label: "Saved games", value: "Continue, replay or review a match", choose: open(newSaves)},
		item{label: "Statistics", value: "Wins, streaks and best rounds", choose: open(newStats)},
		item{label: "Settings", value: "Theme, pace and names", choose: open(newSettings)},
		item{label: "Quit", choose: a.exit},
	)
}

// masthead draws a short line of tiles, as large as there is room for, and any
// warning about the settings.
func (a *app) masthead(width, height int) []string {
	warning := a.settingsWarning(width)
	tiles := render.Banner(a.theme, width, height-len(warning)-1)
	if tiles == nil {
		return warning
	}
	return append(append(tiles, ""), warning...)
}
