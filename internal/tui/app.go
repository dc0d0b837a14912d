// Package tui is the full-screen front end: a Bubble Tea model that holds a
// stack of screens, and draws the top one over a help bar.
package tui

import (
	"image"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"dominoes/internal/render"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
)

// An app is the root model. Its screens share it, for the store, the settings,
// the theme and the way to other screens.
type app struct {
	store       *store.Store
	settings    store.Settings
	settingsErr error // why the settings could not be read or saved
	renderer    *lipgloss.Renderer
	theme       *render.Theme

	size   image.Point
	stack  []screen
	prompt *prompt // a line of text being typed in place of the help bar
	bar    helpBar
	typist typist

	warnings []string // about files, shown at the table until a key is pressed
	repeats  repeatGuard
	now      func() time.Time
	after    func(time.Duration, func(time.Time) tea.Msg) tea.Cmd

	farewell string // printed once the terminal is restored
	lost     error  // why a match that was left is not saved
}

func newApp(st *store.Store, renderer *lipgloss.Renderer, first Start) *app {
	a := &app{store: st, renderer: renderer, now: time.Now, after: tea.Tick}
	a.settings, a.settingsErr = st.LoadSettings(render.Themes())
	a.theme = render.NewTheme(a.settings.Theme, renderer)
	if a.settingsErr != nil {
		a.warnings = []string{"The settings are damaged: " + a.settingsErr.Error()}
	}
	a.stack = []screen{first(a)}
	return a
}

// saveSettings stores the settings. They hold for this run even if that fails.
func (a *app) saveSettings() { a.settingsErr = a.store.SaveSettings(a.settings) }

// warned returns the warnings that are still to be read.
func (a *app) warned() []styled.Line {
	var lines []styled.Line
	for _, warning := range a.warnings {
		lines = append(lines, styled.Text(styled.Bad, text.Clean(warning)))
	}
	return lines
}

// Init implements [tea.Model].
func (a *app) Init() tea.Cmd { return a.top().enter() }

// Update implements [tea.Model].
func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if len(a.stack) == 0 {
		return a, nil
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.size = image.Pt(msg.Width, msg.Height)
		return a, nil
	case tea.KeyMsg:
		return a, a.guarded(inLatin(msg), func() tea.Cmd { return a.press(msg) })
	case tea.MouseMsg:
		return a, a.guarded(msg, func() tea.Cmd { return a.mouse(msg) })
	case repeatsOver:
		a.repeats.dropping = a.repeats.dropping && a.repeats.lastAt.After(msg.after)
		return a, nil
	default:
		return a, a.top().handle(msg)
	}
}

// press takes one key.
func (a *app) press(msg tea.KeyMsg) tea.Cmd {
	switch {
	case msg.Type == tea.KeyCtrlC:
		return a.exit()
	case msg.Type == tea.KeyCtrlZ:
		return tea.Suspend
	case a.prompt != nil:
		return a.prompt.press(msg)
	case msg.Paste:
		return nil // Pasted text is not a run of commands.
	default:
		return a.command(a.typist.meant(msg))
	}
}

// command takes a key that is not text.
func (a *app) command(msg tea.KeyMsg) tea.Cmd {
	switch {
	case key.Matches(msg, keyQuit):
		if s, ok := a.top().(quitter); ok {
			return s.quit()
		}
		return a.pop()
	case key.Matches(msg, keyHelp):
		if _, open := a.top().(*keysPage); open {
			return a.pop()
		}
		return a.push(newKeysPage(a))
	default:
		return a.top().press(msg)
	}
}

// mouse acts on a press of a button, and not on its release.
func (a *app) mouse(msg tea.MouseMsg) tea.Cmd {
	switch {
	case msg.Action != tea.MouseActionPress:
		return nil
	case msg.Button == tea.MouseButtonWheelUp:
		return a.press(tea.KeyMsg{Type: tea.KeyUp})
	case msg.Button == tea.MouseButtonWheelDown:
		return a.press(tea.KeyMsg{Type: tea.KeyDown})
	case msg.Button == tea.MouseButtonRight:
		return a.press(tea.KeyMsg{Type: tea.KeyEsc})
	case msg.Button != tea.MouseButtonLeft:
		return nil
	case msg.Y == a.size.Y-1:
		if pressed, ok := a.bar.keyAt(msg.X); ok {
			return a.press(pressed)
		}
		return nil
	case a.prompt != nil:
		return nil
	default:
		a.typist.advice = ""
		return a.top().click(image.Pt(msg.X, msg.Y))
	}
}

// View implements [tea.Model].
func (a *app) View() string { return render.Anchor(a.view()) }

func (a *app) view() string {
	width, height := a.size.X, a.size.Y
	switch {
	case len(a.stack) == 0 || width < 1 || height < 1:
		return ""
	case height == 1:
		return a.top().draw(width, 1)
	case a.repeats.dropping:
		return a.top().draw(width, height-1) + "\n" + a.backdrop([]string{a.paint(styled.Text(styled.Accent, repeatNotice))}, width, 1)
	case a.prompt != nil:
		return a.top().draw(width, height-1) + "\n" + a.prompt.draw(width)
	default:
		return a.top().draw(width, height-1) + "\n" + a.drawBar(a.barAdvice(), width, a.barKeys())
	}
}
