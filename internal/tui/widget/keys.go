package widget

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/terminal"
)

// A Key is a binding, with more to say about it than the help bar can.
type Key struct {
	key.Binding
	About string
	pair  bool // its label names two keys, like ←/→
}

// The keys that mean the same on every screen. Their help is the usual one; a
// screen says what they do there with [Key.Doing].
var (
	KeyUp    = NewKey("↑", "up", "up", "k")
	KeyDown  = NewKey("↓", "down", "down", "j")
	KeyLeft  = NewKey("←", "left", "left", "h")
	KeyRight = NewKey("→", "right", "right", "l")
	KeyNext  = NewKey("tab", "next", "tab")
	KeyPrev  = NewKey("shift+tab", "previous", "shift+tab")
	KeyEnter = NewKey("enter", "choose", "enter").Explained("Enter takes what is highlighted. At the table it is the key that makes moves.")
	KeySpace = NewKey("space", "go on", " ").Explained("Space goes on, and never makes a move.")
	KeyBack  = NewKey("esc", "back", "esc")
	KeyHelp  = NewKey("?", "keys", "?")
	KeyQuit  = NewKey("q", "quit", "q").Explained("A match is saved after every move, so you can leave at any time.")

	KeyPageUp   = NewKey("pgup", "page up", "pgup")
	KeyPageDown = NewKey("pgdn", "page down", "pgdown")
	KeyHome     = NewKey("home", "first", "home")
	KeyEnd      = NewKey("end", "last", "end")

	KeysAcross = newPair("←/→", "choose", "right", "left").Explained("The arrow keys choose. So do h, j, k and l, Tab, and the mouse.")
	KeysAlong  = newPair("↑/↓", "move", "down", "up")
	KeysArrows = NewKey("arrows", "choose", "right", "left", "up", "down")
)

// NewKey returns a key with a label and words for the help bar. It is pressed by any
// of names, as Bubble Tea spells them.
func NewKey(label, does string, names ...string) Key {
	return Key{Binding: key.NewBinding(key.WithKeys(names...), key.WithHelp(label, does))}
}

func newPair(label, does, forward, back string) Key {
	k := NewKey(label, does, forward, back)
	k.pair = true
	return k
}

// Doing returns the key with other words for what it does.
func (k Key) Doing(does string) Key {
	k.SetHelp(k.Help().Key, does)
	return k
}

// Explained returns the key with words for the page of all keys.
func (k Key) Explained(about string) Key {
	k.About = about
	return k
}

// Msg returns a press of the key.
func (k Key) Msg() tea.KeyMsg { return named(k.Keys()[0]) }

// Clicked returns what a click presses in a column of the key's label. The first
// arrow of a pair presses that arrow.
func (k Key) Clicked(column int) tea.KeyMsg {
	if k.pair && column == 0 {
		return named(k.Keys()[1])
	}
	return k.Msg()
}

func named(name string) tea.KeyMsg {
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

// Is reports whether a press is of any of some keys.
func Is(msg tea.KeyMsg, keys ...Key) bool {
	return slices.ContainsFunc(keys, func(k Key) bool { return key.Matches(msg, k.Binding) })
}

// If returns the key if it applies, and otherwise one that the help leaves out.
func (k Key) If(applies bool) Key {
	k.SetEnabled(applies)
	return k
}
