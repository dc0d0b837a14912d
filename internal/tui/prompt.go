package tui

import (
	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/text"
	"dominoes/internal/text/styled"
)

// A prompt is a line of text being typed in place of the help bar. It takes every
// printable key as text.
type prompt struct {
	app    *app
	input  textinput.Model
	accept func(typed string) tea.Cmd
}

// ask opens a prompt. accept gets the text when Enter is pressed, and may ask
// again.
func (a *app) ask(label, typed string, accept func(typed string) tea.Cmd) tea.Cmd {
	input := textinput.New()
	input.Prompt, input.CharLimit = label+" ", 200
	input.PromptStyle, input.TextStyle = a.theme.Style(styled.Accent), a.theme.Style(styled.Strong)
	input.Cursor.Style, input.Cursor.TextStyle = a.theme.Style(styled.Strong), a.theme.Style(styled.Strong)
	input.Cursor.SetMode(cursor.CursorStatic) // A blinking one needs a standing timer.
	input.KeyMap.Paste.SetEnabled(false)      // The terminal does the pasting.
	input.SetValue(typed)
	input.Focus()
	a.prompt = &prompt{app: a, input: input, accept: accept}
	return nil
}

func (p *prompt) press(msg tea.KeyMsg) tea.Cmd {
	switch {
	case key.Matches(msg, keyBack):
		p.app.prompt = nil
		return nil
	case key.Matches(msg, keyEnter):
		p.app.prompt = nil
		return p.accept(p.input.Value())
	}
	var cmd tea.Cmd
	p.input, cmd = p.input.Update(msg)
	if typed := p.input.Value(); text.Clean(typed) != typed {
		p.input.SetValue(text.Clean(typed))
	}
	return cmd
}

func (p *prompt) draw(width int) string {
	keys := []key.Binding{doing(keyEnter, "ok"), doing(keyBack, "cancel")}
	const keysWidth = 24
	p.input.Width = max(width-keysWidth-styled.Width(p.input.Prompt), 1)
	p.input.SetCursor(p.input.Position()) // This scrolls the text to the new width.
	if p.input.Position() == len([]rune(p.input.Value())) {
		// The cursor must show where there is no reverse video.
		p.input.Cursor.Style = p.input.TextStyle.Transform(func(string) string { return "_" })
	} else {
		p.input.Cursor.Style = p.input.TextStyle
	}
	return p.app.drawBar(" "+p.app.renderer.NewStyle().MaxWidth(width).Render(p.input.View()), width, keys)
}
