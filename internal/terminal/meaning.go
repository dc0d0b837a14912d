package terminal

import (
	tea "github.com/charmbracelet/bubbletea"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// Key returns a press of the key that sends a character.
func Key(r rune) tea.KeyMsg {
	switch {
	case r == '\n': // Enter, typed before the terminal was ours
		return tea.KeyMsg{Type: tea.KeyEnter}
	case r < ' ' || r == ansi.DEL:
		return tea.KeyMsg{Type: tea.KeyType(r)}
	case r == ' ':
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{r}}
	default:
		return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
	}
}

// meaning returns the message for one whole escape sequence, or nil if it is not
// the mouse or a key that the program has a use for.
func meaning(sequence []byte) tea.Msg {
	n, event := new(uv.EventDecoder).Decode(sequence)
	if n != len(sequence) {
		return nil
	}
	switch event := event.(type) {
	case uv.KeyPressEvent:
		return named(event)
	case uv.MouseClickEvent:
		return mouse(event, tea.MouseActionPress)
	case uv.MouseWheelEvent:
		return mouse(event, tea.MouseActionPress)
	case uv.MouseReleaseEvent:
		return mouse(event, tea.MouseActionRelease)
	case uv.MouseMotionEvent:
		return mouse(event, tea.MouseActionMotion)
	default:
		return nil
	}
}

func mouse(event uv.MouseEvent, action tea.MouseAction) tea.Msg {
	m := event.Mouse()
	if m.X < 0 || m.Y < 0 {
		return nil
	}
	// Both libraries number the buttons as X11 does.
	return tea.MouseMsg{X: m.X, Y: m.Y, Button: tea.MouseButton(m.Button), Action: action}
}

// namedKeys gives each key alone, with Shift and with Ctrl.
var namedKeys = map[rune]struct{ alone, shift, ctrl tea.KeyType }{
	uv.KeyUp:      {tea.KeyUp, tea.KeyShiftUp, tea.KeyCtrlUp},
	uv.KeyDown:    {tea.KeyDown, tea.KeyShiftDown, tea.KeyCtrlDown},
	uv.KeyLeft:    {tea.KeyLeft, tea.KeyShiftLeft, tea.KeyCtrlLeft},
	uv.KeyRight:   {tea.KeyRight, tea.KeyShiftRight, tea.KeyCtrlRight},
	uv.KeyHome:    {tea.KeyHome, tea.KeyShiftHome, tea.KeyCtrlHome},
	uv.KeyEnd:     {tea.KeyEnd, tea.KeyShiftEnd, tea.KeyCtrlEnd},
	uv.KeyPgUp:    {tea.KeyPgUp, tea.KeyPgUp, tea.KeyCtrlPgUp},
	uv.KeyPgDown:  {tea.KeyPgDown, tea.KeyPgDown, tea.KeyCtrlPgDown},
	uv.KeyTab:     {tea.KeyTab, tea.KeyShiftTab, tea.KeyTab},
	uv.KeyDelete:  {tea.KeyDelete, tea.KeyDelete, tea.KeyDelete},
	uv.KeyKpEnter: {tea.KeyEnter, tea.KeyEnter, tea.KeyEnter},
}

func named(press uv.KeyPressEvent) tea.Msg {
	switch key, ok := namedKeys[press.Code]; {
	case !ok:
		return nil
	case press.Mod.Contains(uv.ModCtrl):
		return tea.KeyMsg{Type: key.ctrl}
	case press.Mod.Contains(uv.ModShift):
		return tea.KeyMsg{Type: key.shift}
	default:
		return tea.KeyMsg{Type: key.alone}
	}
}
