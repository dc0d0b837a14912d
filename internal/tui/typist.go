package tui

import (
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/terminal"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
)

// A typist reads letter keys as they were meant, whatever the keyboard's layout
// and Caps Lock made of them. Where it cannot, it has advice for the help bar.
type typist struct {
	last   rune   // the last letter typed, redo apart
	advice string // about the last key
}

// meant returns the key that a press outside a text field stands for.
func (t *typist) meant(msg tea.KeyMsg) tea.KeyMsg {
	t.advice = ""
	if msg.Type != tea.KeyRunes || len(msg.Runes) != 1 {
		return msg
	}
	typed := msg.Runes[0]
	latin := terminal.Latin(typed)
	switch {
	case typed == ';' && unicode.Is(unicode.Greek, t.last):
		return widget.KeyQuit.Msg()
	case typed == ';': // It may be a Greek keyboard's Q, or a colon without Shift.
		t.advice = "To quit, press q or ctrl+c."
	case latin == 'U':
		if terminal.Latin(t.last) != 'u' {
			t.advice = "U is redo, u is undo. Is Caps Lock on?"
		}
		return tabletop.KeyRedo.Msg()
	case unicode.IsLetter(typed):
		if t.last = typed; !unicode.Is(unicode.Latin, latin) {
			t.advice = "Switch the keyboard to Latin letters."
		}
	}
	return inLatin(msg)
}

// spaceNotEnter has advice for someone who presses Enter at a screen that waits for Space.
func spaceNotEnter(s widget.Screen) string {
	keys := s.Keys()
	if s.Stage() == (widget.Stage{}) || widget.Is(widget.KeyEnter.Msg(), keys...) || !widget.Is(widget.KeySpace.Msg(), keys...) {
		return ""
	}
	return "Press Space to go on. Enter makes moves."
}

// inLatin returns a letter key as a Latin keyboard sends it with Caps Lock off.
func inLatin(msg tea.KeyMsg) tea.KeyMsg {
	if msg.Type != tea.KeyRunes || msg.Paste || len(msg.Runes) != 1 {
		return msg
	}
	return terminal.Key(unicode.ToLower(terminal.Latin(msg.Runes[0])))
}
