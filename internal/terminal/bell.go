package terminal

import (
	"io"
	"sync"
)

// Bell is the message that rings a terminal's bell. It is no part of any frame, so it
// rings once however often the screen is drawn.
type Bell struct{}

// inTurn returns a screen that the bell and the frames can both be written to. A
// device sees to that itself, and must stay one for Bubble Tea to know its size.
func inTurn(screen io.Writer) io.Writer {
	if _, ok := device(screen); ok {
		return screen
	}
	return &turnstile{out: screen}
}

// A turnstile lets one write through at a time.
type turnstile struct {
	mu  sync.Mutex
	out io.Writer
}

func (t *turnstile) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.out.Write(p)
}
