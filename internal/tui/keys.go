package tui

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/terminal"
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
	return terminal.Key([]rune(name)[0])
}
