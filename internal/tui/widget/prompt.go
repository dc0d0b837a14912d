package widget

import (
	"slices"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/text"
	"dominoes/internal/text/styled"
)

// A Prompt is a line of text being typed in place of the help bar. It takes every
// printable key as text.
type Prompt struct {
	window *Window
	input  textinput.Model
	accept func(typed string) tea.Cmd

	offers  []string // answers that up and down go through
	offered bool     // the text is one of those, untouched
}

// Ask opens a prompt. accept gets the text when Enter is pressed, and may ask
// again.
func (w *Window) Ask(label, typed string, accept func(typed string) tea.Cmd) tea.Cmd {
	input := textinput.New()
	input.Prompt, input.CharLimit = label+" ", 200
	input.PromptStyle, input.TextStyle = w.Theme.Style(styled.Accent), w.Theme.Style(styled.Strong)
	input.Cursor.Style, input.Cursor.TextStyle = w.Theme.Style(styled.Strong), w.Theme.Style(styled.Strong)
	input.Cursor.SetMode(cursor.CursorStatic) // A blinking one needs a standing timer.
	input.KeyMap.Paste.SetEnabled(false)      // The terminal does the pasting.
	input.SetValue(typed)
	input.Focus()
	w.Prompt = &Prompt{window: w, input: input, accept: accept}
	return nil
}

// Offer is like [Window.Ask], with answers to offer. The first is shown, and up and
// down go through the rest. Typing replaces an offer, and left or right begins to edit it.
func (w *Window) Offer(label string, offers []string, accept func(typed string) tea.Cmd) tea.Cmd {
	cmd := w.Ask(label, offers[0], accept)
	w.Prompt.offers, w.Prompt.offered = offers, true
	return cmd
}

// Keys lists the keys that are not text.
func (p *Prompt) Keys() []Key {
	keys := []Key{KeyEnter.Doing("ok"), KeyBack.Doing("cancel")}
	if len(p.offers) > 1 {
		keys = slices.Insert(keys, 0, KeysAlong.Doing("others"))
	}
	return keys
}

// Press takes a key or a paste.
func (p *Prompt) Press(msg tea.KeyMsg) tea.Cmd {
	switch {
	case Is(msg, KeyBack):
		p.window.Prompt = nil
		return nil
	case Is(msg, KeyEnter):
		p.window.Prompt = nil
		return p.accept(p.input.Value())
	case len(p.offers) > 1 && (msg.Type == tea.KeyUp || msg.Type == tea.KeyDown):
		step := 1
		if msg.Type == tea.KeyUp {
			step = -1
		}
		p.input.SetValue(Next(p.offers, p.input.Value(), step))
		p.input.CursorEnd()
		p.offered = true
		return nil
	case slices.Contains([]tea.KeyType{tea.KeyUp, tea.KeyDown, tea.KeyTab}, msg.Type):
		return nil // These neither type nor edit, so an offer stands.
	case p.offered && slices.Contains([]tea.KeyType{tea.KeyRunes, tea.KeySpace, tea.KeyBackspace, tea.KeyDelete}, msg.Type):
		p.input.Reset()
	}
	p.offered = false
	var cmd tea.Cmd
	p.input, cmd = p.input.Update(msg)
	if typed := p.input.Value(); text.Clean(typed) != typed {
		p.input.SetValue(text.Clean(typed))
	}
	return cmd
}

// Draw returns the prompt in a width.
func (p *Prompt) Draw(width int) string {
	typed := p.window.Theme.Style(styled.Strong)
	if p.input.TextStyle = typed; p.offered {
		p.input.TextStyle = p.window.Theme.Style(styled.Selected)
	}
	p.input.Width = max(width-styled.Width(p.input.Prompt), 1)
	if p.offered { // Its colour is not to run on to the edge.
		p.input.Width = min(p.input.Width, max(styled.Width(p.input.Value()), 1))
	}
	p.input.SetCursor(p.input.Position()) // This scrolls the text to the new width.
	if p.input.Position() == len([]rune(p.input.Value())) {
		// The cursor must show where there is no reverse video.
		p.input.Cursor.Style = typed.Transform(func(string) string { return "_" })
	} else {
		p.input.Cursor.Style = typed
	}
	return p.input.View()
}
