package serve

import (
	"bytes"
	"context"
	"errors"
	"io"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/term"
	"golang.org/x/time/rate"
)

// stalled is how long a client may leave its output unread.
const stalled = 30 * time.Second

var errFlooding = errors.New("your terminal sent more than this server's limit on input")

// A stream is a session's input and output. It hangs up on a client that floods or
// stalls.
type stream struct {
	ssh.Channel
	limit  *rate.Limiter
	hangUp context.CancelCauseFunc
	cooked bool // the client has a terminal, which needs CR before LF
}

// spend counts some bytes of input, and reports whether they are within the limit.
func (s *stream) spend(bytes int) bool {
	within := s.limit.AllowN(time.Now(), bytes)
	if !within {
		s.hangUp(errFlooding)
	}
	return within
}

func (s *stream) Read(p []byte) (int, error) {
	n, err := s.Channel.Read(p)
	if !s.spend(n) {
		return 0, io.EOF
	}
	return n, err
}

func (s *stream) Write(p []byte) (int, error) {
	watchdog := time.AfterFunc(stalled, func() { s.hangUp(nil) })
	defer watchdog.Stop()
	out := p
	if s.cooked && bytes.Count(p, []byte("\n")) > bytes.Count(p, []byte("\r\n")) {
		out = bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))
	}
	if _, err := s.Channel.Write(out); err != nil {
		return 0, err
	}
	return len(p), nil
}

// typedLines returns the lines typed on a client's terminal, with the echo and the
// editing that a terminal of this machine would give them.
func typedLines(keys io.ReadWriter) io.Reader {
	return &lineReader{editor: term.NewTerminal(keys, "")}
}

type lineReader struct {
	editor *term.Terminal
	line   bytes.Buffer
}

func (r *lineReader) Read(p []byte) (int, error) {
	if r.line.Len() == 0 {
		line, err := r.editor.ReadLine()
		if err != nil {
			return 0, err
		}
		r.line.WriteString(line + "\n")
	}
	return r.line.Read(p)
}
