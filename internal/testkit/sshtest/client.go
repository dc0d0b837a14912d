//go:build unix

package sshtest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"

	"dominoes/internal/testkit/ptytest"
)

// Patience is how long a test waits before it fails. It is no measure of speed.
const Patience = time.Minute

// A Client is a session, with all that it has been sent.
type Client struct {
	Login
	*Transcript
	Conn    *ssh.Client
	Session *ssh.Session

	keys   io.Writer
	status error
}

// Start logs in and asks for a shell. The client is cut off when the test ends.
func (l Login) Start(tb testing.TB, conn net.Conn) *Client {
	tb.Helper()
	c := &Client{Login: l, Transcript: NewTranscript(tb)}
	tb.Cleanup(func() { _ = conn.Close() })
	if err := c.start(conn); err != nil {
		tb.Fatal(err)
	}
	return c
}

func (c *Client) start(conn net.Conn) (err error) {
	if c.Conn, err = c.Connect(conn); err != nil {
		return err
	}
	if c.Session, err = c.Conn.NewSession(); err != nil {
		return err
	}
	for name, value := range c.Env {
		err = errors.Join(err, c.Session.Setenv(name, value))
	}
	if c.Term != "" {
		err = errors.Join(err, c.Session.RequestPty(c.Term, c.Rows, c.Columns, nil))
		if c.Term != "dumb" {
			c.width, c.height = cmp.Or(c.Columns, 80), cmp.Or(c.Rows, 24)
		}
	}
	c.Session.Stdout = cmp.Or[io.Writer](c.Out, c.Transcript)
	c.keys, _ = c.Session.StdinPipe() // It fails only once the shell has started.
	if err = errors.Join(err, c.Session.Shell()); err != nil {
		return err
	}
	go func() {
		c.status = c.Session.Wait()
		_ = c.Conn.Close()
		c.End()
	}()
	return nil
}

// Send types keys, all in one write. They are lost if the server has gone.
func (c *Client) Send(keys ...string) { _, _ = io.WriteString(c.keys, strings.Join(keys, "")) }

// Enter types a line.
func (c *Client) Enter(line string) {
	if c.Term == "" {
		c.Send(line, "\n")
	} else {
		c.Send(line, ptytest.Enter)
	}
}

// Cut drops the connection, without a word to the server.
func (c *Client) Cut() { _ = c.Conn.Close() }

// Status waits for the session to end, and returns its exit status, or -1 for none.
func (c *Client) Status() int {
	c.tb.Helper()
	c.WaitForEnd()
	if exit, ok := errors.AsType[*ssh.ExitError](c.status); ok {
		return exit.ExitStatus()
	} else if c.status != nil {
		return -1
	}
	return 0
}

// A Transcript is what has been written to someone. It may be written on one
// goroutine while another waits for it.
type Transcript struct {
	tb             testing.TB
	changed, ended chan struct{}

	mu            sync.Mutex
	output        []byte
	read          int // bytes of output that have been waited for, or drawn
	width, height int // of the screen, if there is one
	screen        *vt.Emulator
}

// NewTranscript returns an empty one, of lines of text.
func NewTranscript(tb testing.TB) *Transcript {
	tb.Helper()
	return &Transcript{tb: tb, changed: make(chan struct{}, 1), ended: make(chan struct{})}
}

func (t *Transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.output = append(t.output, p...)
	select {
	case t.changed <- struct{}{}:
	default:
	}
	return len(p), nil
}

// End says that nothing more will be written.
func (t *Transcript) End() { close(t.ended) }

// Output returns every byte so far.
func (t *Transcript) Output() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.output)
}

// IsScreen reports whether the output is drawn on a screen.
func (t *Transcript) IsScreen() bool { return t.width > 0 }

// Screen returns the text on the screen, or without one the lines that have not been
// waited for.
func (t *Transcript) Screen() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.showing()
}

func (t *Transcript) showing() string {
	if !t.IsScreen() {
		return string(t.output[t.read:])
	}
	if t.screen == nil {
		t.screen = vt.NewEmulator(t.width, t.height)
	}
	n, _ := t.screen.Write(ptytest.WholeFrames(t.output[t.read:]))
	t.read += n
	return t.screen.String()
}

// Shows reports whether a text is on the screen. In lines of text, it passes over all
// up to the end of that.
func (t *Transcript) Shows(text string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.IsScreen() {
		return strings.Contains(t.showing(), text)
	}
	at := bytes.Index(t.output[t.read:], []byte(text))
	if at >= 0 {
		t.read += at + len(text)
	}
	return at >= 0
}

// WaitFor waits until [Transcript.Shows] each of some texts in turn.
func (t *Transcript) WaitFor(texts ...string) {
	t.tb.Helper()
	for _, text := range texts {
		t.WaitUntil(fmt.Sprintf("%q", text), func() bool { return t.Shows(text) })
	}
}

// WaitUntil waits for output after which something is so.
func (t *Transcript) WaitUntil(description string, is func() bool) {
	t.tb.Helper()
	deadline := time.NewTimer(Patience)
	defer deadline.Stop()
	for ended := false; !is(); {
		if ended {
			t.tb.Fatalf("the output ended before %s:\n%s", description, t.Screen())
		}
		select {
		case <-t.changed:
		case <-t.ended:
			ended = true
		case <-deadline.C:
			t.tb.Fatalf("waited in vain for %s:\n%s", description, t.Screen())
		}
	}
}

// Ended reports whether the output has ended.
func (t *Transcript) Ended() bool {
	select {
	case <-t.ended:
		return true
	default:
		return false
	}
}

// WaitForEnd waits for the output to end, and fails unless that has all of some texts.
func (t *Transcript) WaitForEnd(texts ...string) {
	t.tb.Helper()
	t.WaitUntil("the end", t.Ended)
	for _, text := range texts {
		if output := t.Output(); !strings.Contains(output, text) {
			t.tb.Fatalf("the output ended without %q: %q", text, output[max(len(output)-600, 0):])
		}
	}
}
