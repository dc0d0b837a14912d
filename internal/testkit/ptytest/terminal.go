//go:build unix

package ptytest

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// patience is how long a test waits before it fails. It is no measure of speed,
// and is long so that a busy machine fails nothing.
const patience = time.Minute

// A Config says where the program runs. The zero value is an 80 × 24 terminal in
// true colour, and a new home with motion off, so that no test takes a frame of it for
// the table.
type Config struct {
	Home          Home
	Width, Height int
	// Env changes [Home.Environment]: NAME=value sets a variable, NAME unsets it.
	Env []string
	// Mute is a terminal that never answers the program's questions.
	Mute bool
	// Unprivileged makes file permissions hold even when the tests run as root.
	Unprivileged bool
	// Shell, if set, is a script that sh runs with job control. In it, "$@" is the
	// program and its arguments.
	Shell string
}

// A Terminal is one run of the program.
type Terminal struct {
	*display
	Home Home

	tb     testing.TB
	cmd    *exec.Cmd
	pty    *os.File
	fd     int // of pty, whose Fd method would make it block
	cooked term.State
	ended  chan struct{} // closed once the program has gone and its output is drawn
}

// Start runs the program in its home folder. It is killed when the test ends.
func Start(tb testing.TB, c Config, args ...string) *Terminal {
	tb.Helper()
	if c.Home == "" {
		c.Home = NewHome(tb)
		c.Home.Configure(tb, `motion = "off"`)
	}
	width, height := cmp.Or(c.Width, 80), cmp.Or(c.Height, 24)
	t := &Terminal{display: newDisplay(width, height), Home: c.Home, tb: tb, cmd: c.command(Binary(tb), args), ended: make(chan struct{})}
	if c.Unprivileged && os.Geteuid() == 0 {
		const nobody = 65534
		t.cmd.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
		t.check(errors.Join(os.Chmod(buildDir, 0o755), os.Chmod(filepath.Dir(string(c.Home)), 0o755)))
	}
	tty := t.open()
	t.Resize(width, height)
	t.cooked = t.state()
	t.cmd.Stdin, t.cmd.Stdout, t.cmd.Stderr = tty, tty, tty
	t.check(errors.Join(t.cmd.Start(), tty.Close()))

	reply := io.Writer(t.pty)
	if c.Mute {
		reply = io.Discard
	}
	go func() {
		t.show(t.pty, reply)
		_ = t.cmd.Wait() // Wait reports the status.
		close(t.ended)
	}()
	tb.Cleanup(func() {
		t.HangUp()
		_ = t.cmd.Process.Kill()
		<-t.ended
	})
	return t
}

func (c Config) command(binary string, args []string) *exec.Cmd {
	cmd := exec.Command(binary, args...)
	if c.Shell != "" {
		cmd = exec.Command("sh", append([]string{"-mc", c.Shell, "sh", binary}, args...)...)
	}
	cmd.Dir, cmd.Env = string(c.Home), c.Home.Environment()
	for _, change := range c.Env {
		name, _, set := strings.Cut(change, "=")
		cmd.Env = slices.DeleteFunc(cmd.Env, func(v string) bool { return strings.HasPrefix(v, name+"=") })
		if set {
			cmd.Env = append(cmd.Env, change)
		}
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	return cmd
}

// open makes the pseudo-terminal, and returns the program's side of it. Our side
// must not block, or closing it would wait for a read to end.
func (t *Terminal) open() *os.File {
	t.tb.Helper()
	ours, tty, err := pty.Open()
	t.check(err)
	t.fd, err = unix.FcntlInt(ours.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	t.check(errors.Join(err, ours.Close(), unix.SetNonblock(t.fd, true)))
	t.pty = os.NewFile(uintptr(t.fd), "pty")
	return tty
}

func (t *Terminal) check(err error) {
	t.tb.Helper()
	if err != nil {
		t.tb.Fatal(err)
	}
}

func (t *Terminal) state() term.State {
	t.tb.Helper()
	state, err := term.GetState(t.fd)
	t.check(err)
	return *state
}

// Modes returns how the terminal differs from when the program started.
func (t *Terminal) Modes() Modes {
	t.tb.Helper()
	modes := t.modes()
	modes.Raw = t.state() != t.cooked
	return modes
}

// Resize changes the size of the window.
func (t *Terminal) Resize(width, height int) {
	t.tb.Helper()
	t.resize(width, height)
	t.check(unix.IoctlSetWinsize(t.fd, unix.TIOCSWINSZ, &unix.Winsize{Col: uint16(width), Row: uint16(height)}))
}

// Signal sends the program a signal.
func (t *Terminal) Signal(signal os.Signal) {
	t.tb.Helper()
	t.check(t.cmd.Process.Signal(signal))
}

// HangUp closes the terminal, as closing its window does.
func (t *Terminal) HangUp() { _ = t.pty.Close() }

// Wait waits for the program to end, and returns how it did.
func (t *Terminal) Wait() *os.ProcessState {
	t.tb.Helper()
	select {
	case <-t.ended:
	case <-time.After(patience):
		t.Fatalf("the program did not end")
	}
	return t.cmd.ProcessState
}

// WaitUntil waits for a screen that is as described, and returns it.
func (t *Terminal) WaitUntil(description string, is func(screen string) bool) string {
	t.tb.Helper()
	deadline := time.After(patience)
	for ended := false; ; {
		if screen := t.Screen(); is(screen) {
			return screen
		}
		if ended {
			t.Fatalf("the program ended (%s) before %s", t.cmd.ProcessState, description)
		}
		select {
		case <-t.changed:
		case <-t.ended:
			ended = true
		case <-deadline:
			t.Fatalf("waited in vain for %s", description)
		}
	}
}

// WaitFor waits for a screen that shows all of the texts, and returns it.
func (t *Terminal) WaitFor(texts ...string) string {
	t.tb.Helper()
	return t.WaitUntil(fmt.Sprintf("%q", texts), func(screen string) bool {
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(screen, text) })
	})
}

// Press sends keys that must change the screen, and returns the first screen that
// differs. Use it only while nothing else, such as a bot, is drawing. Of several keys,
// only the last may change the screen, since a frame can come between them.
func (t *Terminal) Press(keys ...string) string {
	t.tb.Helper()
	before := t.Screen()
	t.Send(keys...)
	return t.WaitUntil(fmt.Sprintf("an answer to %q", keys), func(screen string) bool { return screen != before })
}

// Fatalf fails the test, and shows the screen.
func (t *Terminal) Fatalf(format string, args ...any) {
	t.tb.Helper()
	t.tb.Fatalf("%s. The screen:\n%s", fmt.Sprintf(format, args...), t.Screen())
}
