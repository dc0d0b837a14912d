//go:build unix

package terminal

import (
	"io"
	"os"
	"os/signal"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/sys/unix"
)

// suspend returns the message that hands the terminal to the shell until the job
// is continued, or nil if there is no shell to continue it.
func (k *keyboard) suspend() tea.Msg {
	if fd, ok := device(k.in); !ok || !isJob(fd) {
		return nil
	}
	return tea.Exec(suspension{k}, func(err error) tea.Msg {
		if err != nil {
			return tea.Quit() // The terminal has gone.
		}
		return tea.EnableMouseCellMotion() // Bubble Tea restores all but this.
	})()
}

// isJob reports whether this process is in the foreground of a terminal, in a
// group apart from the session's, which is where a shell with job control puts it.
func isJob(fd int) bool {
	group, groupErr := unix.Getpgid(0)
	session, sessionErr := unix.Getsid(0)
	foreground, foregroundErr := unix.IoctlGetInt(fd, unix.TIOCGPGRP)
	return groupErr == nil && sessionErr == nil && foregroundErr == nil && group == foreground && group != session
}

// A suspension is the [tea.ExecCommand] that stops the job.
type suspension struct{ keyboard *keyboard }

func (s suspension) Run() error {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)

	s.keyboard.release()
	if unix.Kill(0, unix.SIGTSTP) == nil {
		select {
		case <-continued:
		case <-time.After(time.Second): // The signal is ignored, or the shell has died.
		}
	}
	return s.keyboard.take()
}

func (suspension) SetStdin(io.Reader)  {}
func (suspension) SetStdout(io.Writer) {}
func (suspension) SetStderr(io.Writer) {}
