package serve

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/term"
	"golang.org/x/time/rate"
)

// A metered connection holds a client to the limit on input, whatever that input is:
// keys, requests or padding.
type metered struct {
	net.Conn
	limit   *rate.Limiter
	flooded func()
}

func (m metered) Read(p []byte) (int, error) {
	n, err := m.Conn.Read(p)
	if !m.limit.AllowN(time.Now(), n) {
		m.flooded()
		time.Sleep(goodbye) // Nothing more is read while the client is told why.
		return 0, net.ErrClosed
	}
	return n, err
}

// A stream is a session's input and output. It hangs up on a client that stalls. Any
// goroutine may write to it, as the echo of typing does while the game speaks.
type stream struct {
	io.Reader
	channel  ssh.Channel
	writing  chan struct{} // full during a write, since a channel takes one at a time
	patience time.Duration // with a client that leaves its output unread
	hangUp   context.CancelCauseFunc
	cooked   bool // the client has a terminal, which needs CR before LF
}

func newStream(channel ssh.Channel, patience time.Duration, hangUp context.CancelCauseFunc) *stream {
	return &stream{Reader: channel, channel: channel, writing: make(chan struct{}, 1), patience: patience, hangUp: hangUp}
}

func (s *stream) Write(p []byte) (int, error) {
	s.writing <- struct{}{}
	defer func() { <-s.writing }()
	watchdog := time.AfterFunc(s.patience, func() { s.hangUp(nil) })
	defer watchdog.Stop()
	out := p
	if s.cooked && bytes.Count(p, []byte("\n")) > bytes.Count(p, []byte("\r\n")) {
		out = bytes.ReplaceAll(bytes.ReplaceAll(p, []byte("\r\n"), []byte("\n")), []byte("\n"), []byte("\r\n"))
	}
	if _, err := s.channel.Write(out); err != nil {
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

// pacedLines returns some lines no faster than a pace allows. They end when ctx does,
// even during a read, so that whoever waits for one can say goodbye.
func pacedLines(ctx context.Context, lines io.Reader, pace *rate.Limiter) io.Reader {
	r, w := io.Pipe()
	context.AfterFunc(ctx, func() { _ = w.Close() })
	go func() {
		defer w.Close() //nolint:errcheck // A pipe always closes.
		for buffered := bufio.NewReader(lines); pace.Wait(ctx) == nil; {
			line, err := buffered.ReadSlice('\n')
			if _, _ = w.Write(line); err != nil && !errors.Is(err, bufio.ErrBufferFull) { // It fails only once ctx is done.
				return
			}
		}
	}()
	return r
}
