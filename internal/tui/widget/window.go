// Package widget is what all screens share: the [Window] that stacks them, keys,
// menus, lists, pages and the prompt.
package widget

import (
	"context"
	"image"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/coach/idea"
	"dominoes/internal/player"
	"dominoes/internal/render"
	"dominoes/internal/terminal"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A Screen fills the window above the help bar. Screens form a stack, and only the
// top one is drawn or gets keys.
type Screen interface {
	// Enter is called each time the screen comes to the top.
	Enter() tea.Cmd
	// Leave is called each time it is covered or closed.
	Leave()
	// Release is called once, after Leave, when it is closed for good.
	Release()
	// Press takes one key, other than ?, q and ctrl+c.
	Press(msg tea.KeyMsg) tea.Cmd
	// Click takes a press of the mouse, at a cell of what Draw last returned.
	Click(at image.Point) tea.Cmd
	// Stage says what a press would act on now.
	Stage() Stage
	// Draw returns exactly height rows, none wider than width.
	Draw(width, height int) string
	// Keys lists the keys that apply now, the most useful first. The help bar shows
	// those that fit, and a click on one presses it.
	Keys() []Key
}

// Inert is embedded by screens, for the methods that they have no use for.
type Inert struct{}

func (Inert) Enter() tea.Cmd            { return nil }
func (Inert) Leave()                    {}
func (Inert) Release()                  {}
func (Inert) Click(image.Point) tea.Cmd { return nil }
func (Inert) Stage() Stage              { return Stage{} }

// A Marked screen has signs on it, and a page that says what they mean.
type Marked interface{ Legend(*Window) Screen }

// A Quitter is a screen with its own answer to q. On any other, q closes the
// screen, as it does a page.
type Quitter interface{ Quit() tea.Cmd }

// A Paster is a screen that takes pasted text. On any other a paste does nothing,
// since it is not a run of commands.
type Paster interface{ Paste(text string) tea.Cmd }

// A Mover is a screen that has motion.
type Mover interface{ Motion() Motion }

// Motion is what a screen has under way. The root steps it, so a screen sets no timer.
type Motion interface {
	// Moving reports whether there may be frames to come.
	Moving() bool
	// Advance goes on to the next frame.
	Advance()
	// Settle ends all motion, and leaves the screen as if it had had none.
	Settle()
}

// A Stage is what a press would act on. A click that is repeated does not carry
// over to another screen, nor to another stage but the zero one.
type Stage struct {
	Round int
	Step  int        // tells the pauses of a round apart
	Seat  rules.Seat // who is being waited for
	// Exposed stops a repeated key too: it would act for another person, show a hand
	// or skip a result.
	Exposed bool
	// Brisk stops only an Enter that is held down: moves are entered as fast as fingers go.
	Brisk bool
}

// A Window is one terminal's stack of screens, and how they look.
type Window struct {
	Theme    *render.Theme
	Pace     time.Duration                           // how long a move that is made by itself stays before the next
	Animated bool                                    // screens may have motion
	Bell     bool                                    // rings when someone's turn comes
	Coach    player.Level                            // gives tips and reviews
	AutoDraw bool                                    // forced draws are made without a hand-over
	Colours  func([]player.Seat) []render.SeatColour // by seat
	Lesson   func(idea.Idea, *rules.Game) Screen     // nil for an idea that has none
	Levels   []player.Level                          // of the bots that may be seated, engines too
	Warnings []string                                // about files, shown at a table until a key is pressed
	Prompt   *Prompt                                 // a line being typed in place of the help bar, if any

	stack  []Screen
	work   context.Context // of the top screen; nil until it starts some
	cancel context.CancelFunc
}

// Top returns the screen that is showing, or nil once all are closed.
func (w *Window) Top() Screen {
	if len(w.stack) == 0 {
		return nil
	}
	return w.stack[len(w.stack)-1]
}

// Depth returns the number of screens.
func (w *Window) Depth() int { return len(w.stack) }

// Push opens screens over the current one.
func (w *Window) Push(screens ...Screen) tea.Cmd {
	if w.Cancel(); w.Top() != nil {
		w.Top().Leave()
	}
	w.stack = append(w.stack, screens...)
	return w.Top().Enter()
}

// Pop closes the current screen, and with the last one the program.
func (w *Window) Pop() tea.Cmd {
	if w.Drop(); w.Top() == nil {
		return tea.Quit
	}
	return w.Top().Enter()
}

// Replace closes the current screen and opens another in its place.
func (w *Window) Replace(s Screen) tea.Cmd {
	w.Drop()
	return w.Push(s)
}

// Exit closes every screen, and returns the command that ends the program.
func (w *Window) Exit() tea.Cmd {
	for w.Top() != nil {
		w.Drop()
	}
	return tea.Quit
}

// Drop closes the current screen without entering the one below, for a caller that
// goes on to change the stack.
func (w *Window) Drop() {
	w.Cancel()
	w.Top().Leave()
	w.Top().Release()
	w.stack = w.stack[:len(w.stack)-1]
}

// Warned returns the warnings that are still to be read.
func (w *Window) Warned() []styled.Line {
	var lines []styled.Line
	for _, warning := range w.Warnings {
		lines = append(lines, styled.Text(styled.Bad, text.Clean(warning)))
	}
	return lines
}

// Ring returns the command that rings the bell, if there is cause and it is on.
func (w *Window) Ring(cause bool) tea.Cmd {
	if !cause || !w.Bell {
		return nil
	}
	return func() tea.Msg { return terminal.Bell{} }
}

// Dress gives the seats of a scene their players' colours.
func (w *Window) Dress(scene *render.Scene, seats []player.Seat) {
	for seat, colour := range w.Colours(seats) {
		scene.Seats[seat].Colour = colour
	}
}
