//go:build unix

package ptytest

import (
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// What keys send. Any other key sends its own text.
const (
	Enter = "\r"
	Space = " "
	Tab   = "\t"
	Esc   = "\x1b"
	Up    = "\x1b[A"
	Down  = "\x1b[B"
	Right = "\x1b[C"
	Left  = "\x1b[D"
	CtrlC = "\x03"
	CtrlD = "\x04"
	CtrlZ = "\x1a"
)

// Send types keys, all in one write. Keys typed after the program has gone are
// lost, as they would be on a real terminal.
func (t *Terminal) Send(keys ...string) {
	_, _ = t.pty.WriteString(strings.Join(keys, ""))
}

// Trickle sends pieces with a gap after each, so that the program reads them apart.
func (t *Terminal) Trickle(gap time.Duration, pieces ...string) {
	for _, piece := range pieces {
		t.Send(piece)
		time.Sleep(gap)
	}
}

// Paste sends text as a terminal does when it is pasted.
func (t *Terminal) Paste(text string) {
	t.Send(ansi.BracketedPasteStart, text, ansi.BracketedPasteEnd)
}

// Click presses and releases the left button on a cell, counted from 0.
func (t *Terminal) Click(x, y int) {
	t.Send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

// ClickOn waits for text, and clicks where it last stands on the screen.
func (t *Terminal) ClickOn(text string) {
	t.tb.Helper()
	screen := t.WaitFor(text)
	above := strings.Split(screen[:strings.LastIndex(screen, text)], "\n")
	t.Click(ansi.StringWidth(above[len(above)-1]), len(above)-1)
}
