package tui

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// A screen fills the window above the help bar. Screens form a stack, and only
// the top one is drawn or gets messages.
type screen interface {
	// enter is called each time the screen comes to the top.
	enter() tea.Cmd
	// leave is called each time it is covered or closed. Work under way stops.
	leave()
	// release is called once, after leave, when it is closed for good.
	release()
	// press takes one key. The app has already taken ?, q and ctrl+c.
	press(msg tea.KeyMsg) tea.Cmd
	// click takes a press of the mouse, at a cell of what draw last returned.
	click(at image.Point) tea.Cmd
	// handle takes every other message.
	handle(msg tea.Msg) tea.Cmd
	// draw returns exactly height rows, none wider than width.
	draw(width, height int) string
	// keys lists the keys that apply now, the most useful first. The help bar
	// shows those that fit, and a click on one presses its first key.
	keys() []key.Binding
}

// inert is embedded by screens, for the methods that they have no use for.
type inert struct{}

func (inert) enter() tea.Cmd            { return nil }
func (inert) leave()                    {}
func (inert) release()                  {}
func (inert) click(image.Point) tea.Cmd { return nil }
func (inert) handle(tea.Msg) tea.Cmd    { return nil }

// A quitter is a screen with its own answer to q. On any other, q closes the
// screen, as it does a page.
type quitter interface{ quit() tea.Cmd }

// push opens a screen over the current one.
func (a *app) push(s screen) tea.Cmd {
	if len(a.stack) > 0 {
		a.top().leave()
	}
	a.stack = append(a.stack, s)
	return s.enter()
}

// pop closes the current screen, and with the last one the program.
func (a *app) pop() tea.Cmd {
	a.drop()
	if len(a.stack) == 0 {
		return tea.Quit
	}
	return a.top().enter()
}

// replace closes the current screen and opens another in its place.
func (a *app) replace(s screen) tea.Cmd {
	a.drop()
	a.stack = append(a.stack, s)
	return s.enter()
}

// home closes every screen, and opens the main menu and then any others.
func (a *app) home(over ...screen) tea.Cmd {
	a.dropAll()
	a.stack = append([]screen{newMainMenu(a)}, over...)
	return a.top().enter()
}

// exit closes every screen and ends the program.
func (a *app) exit() tea.Cmd {
	a.dropAll()
	return tea.Quit
}

func (a *app) top() screen { return a.stack[len(a.stack)-1] }

func (a *app) drop() {
	a.top().leave()
	a.top().release()
	a.stack = a.stack[:len(a.stack)-1]
}

func (a *app) dropAll() {
	for len(a.stack) > 0 {
		a.drop()
	}
}
