//go:build unix

package ptytest

import (
	"bytes"
	"io"
	"regexp"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// A display is the screen that the program's output draws.
type display struct {
	changed chan struct{} // has a value once there is more to see

	mutex    sync.Mutex
	emulator *vt.Emulator
	output   []byte
	drawn    int // bytes of output that the emulator has had
	mouse    bool
}

func newDisplay(width, height int) *display {
	d := &display{changed: make(chan struct{}, 1), emulator: vt.NewEmulator(width, height)}
	track := func(on bool) func(ansi.Mode) {
		return func(mode ansi.Mode) {
			if mode == ansi.ModeMouseButtonEvent || mode == ansi.ModeMouseAnyEvent {
				d.mouse = on
			}
		}
	}
	d.emulator.SetCallbacks(vt.Callbacks{EnableMode: track(true), DisableMode: track(false)})
	return d
}

// show draws the program's output until it ends. The emulator's answers to the
// program's questions go to reply; it would block if they went nowhere.
func (d *display) show(output io.Reader, reply io.Writer) {
	go func() {
		_, _ = io.Copy(reply, d.emulator)
		_, _ = io.Copy(io.Discard, d.emulator)
	}()
	defer func() { _ = d.emulator.InputPipe().(io.Closer).Close() }()

	chunk := make([]byte, 64<<10)
	for {
		n, err := output.Read(chunk)
		d.mutex.Lock()
		d.output = append(d.output, chunk[:n]...)
		ready := WholeFrames(d.output[d.drawn:])
		_, _ = d.emulator.Write(ready)
		d.drawn += len(ready)
		d.mutex.Unlock()
		select {
		case d.changed <- struct{}{}:
		default:
		}
		if err != nil {
			return
		}
	}
}

// Bubble Tea starts a frame by sending the cursor home, and ends it by sending the
// cursor to the start of the last row.
var (
	frameStart = []byte(ansi.CursorHomePosition)
	frameEnd   = regexp.MustCompile(`\x1b\[\d+;1?H|\x1b\[\?1049l`)
)

// WholeFrames cuts off a frame that has only partly arrived, so that a test never
// sees half of one screen over half of another.
func WholeFrames(output []byte) []byte {
	if start := bytes.LastIndex(output, frameStart); start >= 0 && !frameEnd.Match(output[start:]) {
		return output[:start]
	}
	for n := range len(frameStart) - 1 {
		output = bytes.TrimSuffix(output, frameStart[:n+1])
	}
	return output
}

func (d *display) resize(width, height int) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.emulator.Resize(max(width, 1), max(height, 1))
}

// Screen returns the text on the screen, one line to a row.
func (d *display) Screen() string {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.emulator.String()
}

// Output returns every byte that the program has written.
func (d *display) Output() string {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return string(d.output)
}

// Modes are the changes that a program makes to a terminal, and must undo. The
// zero value is a terminal as a shell wants it.
type Modes struct {
	AltScreen, HiddenCursor, Mouse bool
	Raw                            bool // keys are not echoed or gathered into lines
}

func (d *display) modes() Modes {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return Modes{AltScreen: d.emulator.IsAltScreen(), HiddenCursor: d.emulator.CursorHidden(), Mouse: d.mouse}
}
