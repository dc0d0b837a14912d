package tui

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// The keys that mean the same on every screen. Their help is the usual one; a
// screen says what they do there with [doing].
var (
	keyUp    = bind("↑", "up", "up", "k")
	keyDown  = bind("↓", "down", "down", "j")
	keyLeft  = bind("←", "left", "left", "h")
	keyRight = bind("→", "right", "right", "l")
	keyNext  = bind("tab", "next", "tab")
	keyPrev  = bind("shift+tab", "previous", "shift+tab")
	keyEnter = bind("enter", "choose", "enter")
	keySpace = bind("space", "go on", " ")
	keyBack  = bind("esc", "back", "esc")
	keyHelp  = bind("?", "keys", "?")
	keyQuit  = bind("q", "quit", "q")

	keyPageUp   = bind("pgup", "page up", "pgup")
	keyPageDown = bind("pgdn", "page down", "pgdown")
	keyHome     = bind("home", "first", "home")
	keyEnd      = bind("end", "last", "end")

	keysAcross = bind("←/→", "choose", "right", "left")
	keysAlong  = bind("↑/↓", "move", "down", "up")
	keysArrows = bind("arrows", "choose", "right", "left", "up", "down")
)

// The keys of the table.
var (
	keyType      = bind(":", "type a move", ":")
	keyFlip      = bind("f", "flip", "f")
	keyOrder     = bind("o", "sort hand", "o")
	keyTileLeft  = bind("shift+←", "move tile left", "shift+left", "shift+up", "<")
	keyTileRight = bind("shift+→", "move tile right", "shift+right", "shift+down", ">")
	keyUnfold    = bind("z", "unfold", "z")
	keySkip      = bind("x", "skip forced moves", "x")
	keyRules     = bind("r", "rules", "r")
	keyScores    = bind("s", "scores", "s")
	keyTip       = bind("t", "tip", "t")
	keyOut       = bind("w", "what's out", "w")
	keyUndo      = bind("u", "undo", "u")
	keyRedo      = bind("U", "redo", "U")
	keyPast      = bind("p", "past moves", "p")
	keyReview    = bind("v", "review", "v")
	keyRematch   = bind("n", "rematch", "n")
)

func bind(label, does string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, does))
}

// doing returns a binding with other words for what it does.
func doing(b key.Binding, does string) key.Binding {
	b.SetHelp(b.Help().Key, does)
	return b
}

// splitKeys undoes what a terminal does to fast typing: several keys arrive as
// one message, and Esc followed by a key as alt and that key.
func splitKeys(msg tea.KeyMsg) []tea.KeyMsg {
	var keys []tea.KeyMsg
	if msg.Alt {
		keys, msg.Alt = append(keys, tea.KeyMsg{Type: tea.KeyEsc}), false
	}
	switch {
	case msg.Type == tea.KeyCtrlJ: // Enter, typed before the terminal was ours
		return append(keys, tea.KeyMsg{Type: tea.KeyEnter})
	case msg.Type != tea.KeyRunes || msg.Paste:
		return append(keys, msg)
	}
	for _, r := range msg.Runes {
		keys = append(keys, runeKey(r))
	}
	return keys
}

func runeKey(r rune) tea.KeyMsg {
	if r == ' ' {
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{r}}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
}

// keyOf returns a press of a binding's first key.
func keyOf(b key.Binding) tea.KeyMsg {
	name := b.Keys()[0]
	for _, special := range []tea.KeyType{
		tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyRight, tea.KeyShiftLeft, tea.KeyShiftRight,
		tea.KeyTab, tea.KeyShiftTab, tea.KeyEnter, tea.KeyEsc, tea.KeyBackspace, tea.KeyDelete,
		tea.KeyPgUp, tea.KeyPgDown, tea.KeyHome, tea.KeyEnd,
	} {
		if special.String() == name {
			return tea.KeyMsg{Type: special}
		}
	}
	return runeKey([]rune(name)[0])
}
