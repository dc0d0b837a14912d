package widget

import (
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

// Press takes a key or a paste.
func (p *Prompt) Press(msg tea.KeyMsg) tea.Cmd {
	switch {
	case Is(msg, KeyBack):
		p.window.Prompt = nil
		return nil
	case Is(msg, KeyEnter):
		p.window.Prompt = nil
		return p.accept(p.input.Value())
	}
	var cmd tea.Cmd
	p.input, cmd = p.input.Update(msg)
	if typed := p.input.Value(); text.Clean(typed) != typed {
		p.input.SetValue(text.Clean(typed))
	}
	return cmd
}

// Draw returns the prompt in a width.
func (p *Prompt) Draw(width int) string {
	p.input.Width = max(width-styled.Width(p.input.Prompt), 1)
	p.input.SetCursor(p.input.Position()) // This scrolls the text to the new width.
	if p.input.Position() == len([]rune(p.input.Value())) {
		// The cursor must show where there is no reverse video.
		p.input.Cursor.Style = p.input.TextStyle.Transform(func(string) string { return "_" })
	} else {
		p.input.Cursor.Style = p.input.TextStyle
	}
	return p.input.View()
}
