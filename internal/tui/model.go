// Package tui is the full-screen front end. This package is its root: a Bubble Tea
// model that reads keys and clicks as they were meant, gives them to the top screen
// of a [widget.Window], and draws that over a help bar. The screens are in the
// packages below it, and routes.go joins them up.
package tui

import (
	"image"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
)

// A model is the root of the program.
type model struct {
	window *widget.Window
	init   tea.Cmd

	size    image.Point
	bar     helpBar
	row     string // the bottom one, as it was last drawn
	rowFrom rowSource
	typist  typist
	repeats repeatGuard
	ticking bool // a nextFrame message is on its way
	now     func() time.Time
	after   func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
}

func newModel(r *routes, first Start) *model {
	return &model{window: r.window, init: r.window.Push(first(r)), now: time.Now, after: tea.Tick}
}

// Init implements [tea.Model].
func (m *model) Init() tea.Cmd { return m.init }

// Update implements [tea.Model].
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if m.window.Top() == nil {
		return m, nil
	}
	cmd := m.take(msg)
	return m, tea.Batch(cmd, m.animate())
}

// take acts on a message.
func (m *model) take(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.size = image.Pt(msg.Width, msg.Height)
	case tea.KeyMsg:
		return m.guarded(gestureOf(inLatin(msg)), func() tea.Cmd { return m.press(msg) })
	case tea.MouseMsg:
		if msg.Action == tea.MouseActionPress {
			return m.guarded(gestureOf(msg), func() tea.Cmd { return m.mouse(msg) })
		}
	case nextFrame:
		m.ticking = false
		m.motion().Advance()
	case repeatsOver:
		m.repeats.dropping = m.repeats.dropping && m.repeats.lastAt.After(msg.after)
	case widget.Done:
		return msg.Finish()
	}
	return nil
}

// guarded ends all motion, and acts on a key or a click unless it is a repeat to be dropped.
func (m *model) guarded(g gesture, act func() tea.Cmd) tea.Cmd {
	m.motion().Settle()
	top, now := m.window.Top(), m.now()
	if !m.repeats.admits(g, stage{top, top.Stage()}, now) {
		return m.after(repeatGap, func(time.Time) tea.Msg { return repeatsOver{now} })
	}
	m.window.Warnings = nil
	return act()
}

// press takes one key.
func (m *model) press(msg tea.KeyMsg) tea.Cmd {
	switch w := m.window; {
	case msg.Type == tea.KeyCtrlC:
		return w.Exit()
	case msg.Type == tea.KeyCtrlZ:
		return tea.Suspend
	case w.Prompt != nil:
		return w.Prompt.Press(msg)
	case msg.Paste:
		if paster, ok := w.Top().(widget.Paster); ok {
			return paster.Paste(string(msg.Runes))
		}
		return nil
	default:
		return m.command(m.typist.meant(msg))
	}
}

// command takes a key that is not text.
func (m *model) command(msg tea.KeyMsg) tea.Cmd {
	w := m.window
	quitter, quits := w.Top().(widget.Quitter)
	_, helping := w.Top().(*keysPage)
	switch {
	case widget.Is(msg, widget.KeyQuit) && quits:
		return quitter.Quit()
	case widget.Is(msg, widget.KeyQuit, widget.KeyHelp.If(helping)):
		return w.Pop()
	case widget.Is(msg, widget.KeyHelp):
		return w.Push(newKeysPage(w, m.command))
	case widget.Is(msg, widget.KeyEnter):
		m.typist.advice = spaceNotEnter(w.Top())
	}
	return w.Top().Press(msg)
}

// mouse takes a press of a button.
func (m *model) mouse(msg tea.MouseMsg) tea.Cmd {
	switch {
	case msg.Button == tea.MouseButtonWheelUp:
		return m.press(widget.KeyUp.Msg())
	case msg.Button == tea.MouseButtonWheelDown:
		return m.press(widget.KeyDown.Msg())
	case msg.Button == tea.MouseButtonRight:
		return m.press(widget.KeyBack.Msg())
	case msg.Button != tea.MouseButtonLeft:
	case msg.Y == m.size.Y-1:
		if pressed, ok := m.bar.keyAt(msg.X); ok {
			return m.press(pressed)
		}
	case m.window.Prompt == nil:
		m.typist.advice = ""
		return m.window.Top().Click(image.Pt(msg.X, msg.Y))
	}
	return nil
}

// View implements [tea.Model].
func (m *model) View() string {
	switch top, width, height := m.window.Top(), m.size.X, m.size.Y; {
	case top == nil || width < 1 || height < 1:
		return ""
	case height == 1:
		return render.Anchor(top.Draw(width, 1))
	default:
		return render.Anchor(top.Draw(width, height-1) + "\n" + m.bottomRow(width))
	}
}

// A rowSource is all that the bottom row depends on.
type rowSource struct {
	theme      *render.Theme
	lead, keys string
	width      int
}

// bottomRow draws the help bar, or what stands in its place.
func (m *model) bottomRow(width int) string {
	w, lead := m.window, ""
	keys := w.Top().Keys()
	if _, helping := w.Top().(*keysPage); !helping {
		keys = append(keys, widget.KeyHelp)
	}
	switch {
	case m.repeats.dropping:
		lead, keys = w.Theme.Paint(styled.Text(styled.Accent, repeatNotice)), nil
	case w.Prompt != nil:
		const keyWidth = 12
		keys = w.Prompt.Keys()
		room := width - keyWidth*len(keys)
		lead = " " + w.Prompt.Draw(room)
		lead += w.Theme.Paint(styled.Text(styled.Normal, strings.Repeat(" ", max(room+2-ansi.StringWidth(lead), 0))))
	case m.typist.advice != "":
		lead = w.Theme.Paint(styled.Text(styled.Strong, " "+m.typist.advice+" "))
	}
	var shown strings.Builder
	for _, k := range keys {
		if k.Enabled() {
			shown.WriteString(k.Help().Key + "\t" + k.Help().Desc + "\n")
		}
	}
	// It is the same in every frame of a motion, and costs a quarter of one to draw.
	if now := (rowSource{w.Theme, lead, shown.String(), width}); now != m.rowFrom {
		m.row, m.rowFrom = w.Backdrop(m.bar.draw(w.Theme, lead, keys, width), width, 1), now
	}
	return m.row
}
