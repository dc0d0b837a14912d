package terminal

import (
	"bytes"
	"io"

	xwindows "github.com/charmbracelet/x/windows"
	"github.com/muesli/cancelreader"
	"golang.org/x/sys/windows"
)

// openInput makes a reader that can be stopped, and that calls resized when the
// window changes. A console is asked to spell keys, the mouse and pastes as other
// terminals do; releasing the keyboard undoes that.
func openInput(in io.Reader, resized func()) (cancelreader.CancelReader, error) {
	fd, ok := device(in)
	if !ok {
		return cancelreader.NewReader(in)
	}
	const mode = windows.ENABLE_VIRTUAL_TERMINAL_INPUT | windows.ENABLE_WINDOW_INPUT |
		windows.ENABLE_MOUSE_INPUT | windows.ENABLE_EXTENDED_FLAGS
	if err := windows.SetConsoleMode(windows.Handle(fd), mode); err != nil {
		return nil, err
	}
	cancelled, err := windows.CreateEvent(nil, 1, 0, nil)
	if err != nil {
		return nil, err
	}
	return &console{handle: windows.Handle(fd), cancelled: cancelled, resized: resized}, nil
}

// A console reads the events of a Windows console as bytes.
type console struct {
	handle, cancelled windows.Handle
	resized           func()
	speller           speller
	unread            bytes.Buffer
}

func (c *console) Read(p []byte) (int, error) {
	for c.unread.Len() == 0 {
		if err := c.fill(); err != nil {
			return 0, err
		}
	}
	return c.unread.Read(p)
}

// fill waits for events, and takes those that have come.
func (c *console) fill() error {
	switch woken, err := windows.WaitForMultipleObjects([]windows.Handle{c.cancelled, c.handle}, false, windows.INFINITE); {
	case err != nil:
		return err
	case woken == windows.WAIT_OBJECT_0:
		return cancelreader.ErrCanceled
	}
	var (
		records [512]xwindows.InputRecord
		count   uint32
		keys    []consoleKey
	)
	if err := xwindows.ReadConsoleInput(c.handle, &records[0], uint32(len(records)), &count); err != nil {
		return err
	}
	for _, record := range records[:count] {
		switch record.EventType {
		case xwindows.KEY_EVENT:
			key := record.KeyEvent()
			keys = append(keys, consoleKey{
				char: key.Char, down: key.KeyDown, repeats: int(key.RepeatCount),
				isAlt: key.VirtualKeyCode == xwindows.VK_MENU,
				alt:   key.ControlKeyState&(xwindows.LEFT_ALT_PRESSED|xwindows.RIGHT_ALT_PRESSED) != 0,
				ctrl:  key.ControlKeyState&(xwindows.LEFT_CTRL_PRESSED|xwindows.RIGHT_CTRL_PRESSED) != 0,
			})
		case xwindows.WINDOW_BUFFER_SIZE_EVENT:
			c.resized()
		}
	}
	c.unread.WriteString(c.speller.spell(keys))
	return nil
}

func (c *console) Cancel() bool { return windows.SetEvent(c.cancelled) == nil }

func (c *console) Close() error { return windows.CloseHandle(c.cancelled) }
