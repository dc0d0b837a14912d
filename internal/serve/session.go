package serve

import (
	"context"
	"errors"
	"fmt"
	"image"
	"net/netip"
	"runtime/debug"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"dominoes/internal/club"
	"dominoes/internal/plain"
	"dominoes/internal/terminal"
	"dominoes/internal/text"
	"dominoes/internal/tui"
	"dominoes/internal/words"
)

// largestWindow bounds a client's frames, whatever size it claims.
var largestWindow = image.Pt(320, 120)

// Keys, or lines, are answered at this pace at most, and the rest wait their turn. It is
// above that of a held key or a spinning wheel.
const keysASecond, keysAtOnce = 100, 300

// passedOn are the variables of a client's environment that say what colours it has.
var passedOn = []string{"COLORTERM", "NO_COLOR", "CLICOLOR", "TERM_PROGRAM"}

// A session is one visitor's terminal.
type session struct {
	server *Server
	client *ssh.ServerConn
	from   netip.Addr
	stream *stream
}

// What the requests of a session carry: see RFC 4254, section 6.
type (
	ptyRequest struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}
	windowChange struct{ Columns, Rows, Width, Height uint32 }
	envRequest   struct{ Name, Value string }
	exitStatus   struct{ Status uint32 }
)

func (s *Server) newSession(client *ssh.ServerConn, from netip.Addr, channel ssh.Channel, hangUp context.CancelCauseFunc) *session {
	return &session{s, client, from, newStream(channel, s.Limits.Silence, hangUp)}
}

// serve answers a session's requests. It has a terminal, a shell and nothing else.
func (s *session) serve(ctx context.Context, requests <-chan *ssh.Request, slow *time.Timer) {
	defer s.server.contain()
	defer s.stream.hangUp(nil)
	sizes, env, started := make(chan image.Point, 1), map[string]string{}, false
	resize := func(columns, rows uint32) {
		select {
		case <-sizes: // The screen has not taken it yet, and need not.
		default:
		}
		sizes <- image.Pt(int(min(columns, uint32(largestWindow.X))), int(min(rows, uint32(largestWindow.Y))))
	}
	for request := range requests {
		var (
			pty      ptyRequest
			size     windowChange
			variable envRequest
		)
		granted := true
		switch kind := request.Type; {
		case kind == "pty-req" && !started && ssh.Unmarshal(request.Payload, &pty) == nil:
			env["TERM"] = pty.Term
			resize(pty.Columns, pty.Rows)
		case kind == "window-change" && ssh.Unmarshal(request.Payload, &size) == nil:
			resize(size.Columns, size.Rows)
		case kind == "env" && !started && ssh.Unmarshal(request.Payload, &variable) == nil && slices.Contains(passedOn, variable.Name):
			env[variable.Name] = variable.Value
		case kind == "shell" && !started:
			started = true
			slow.Stop()
		default:
			granted = false
		}
		_ = request.Reply(granted, nil) // If the client has gone, so have its requests.
		// Only after the reply, or a shell that ends at once would seem to have been refused.
		if granted && request.Type == "shell" {
			s.server.running.Go(func() { s.shell(ctx, env, sizes) })
		}
	}
}

// shell plays on the session's screen, or in lines of text if it has none.
func (s *session) shell(ctx context.Context, env map[string]string, sizes <-chan image.Point) {
	defer s.server.contain()
	defer s.stream.hangUp(nil)
	_, s.stream.cooked = env["TERM"]
	err := s.play(ctx, env, sizes)
	var status exitStatus
	if why := context.Cause(ctx); why != nil && !errors.Is(why, context.Canceled) {
		err = why
	}
	if err != nil {
		status.Status = 1
		fmt.Fprintln(s.stream, words.Sentence(text.Clean(err.Error())))
	}
	_, _ = s.stream.channel.SendRequest("exit-status", false, ssh.Marshal(status)) // It may have gone.
	_ = s.stream.channel.Close()
}

var errPanicked = errors.New("something went wrong on the server. Your matches and seats are kept: connect again")

func (s *session) play(ctx context.Context, env map[string]string, sizes <-chan image.Point) (err error) {
	defer func() {
		if failure := recover(); failure != nil {
			err = &terminal.Panic{Value: fmt.Sprint(failure), Stack: string(debug.Stack())}
		}
		if caught, ok := errors.AsType[*terminal.Panic](err); ok {
			s.server.logPanic(caught.Value, caught.Stack)
			err = errPanicked
		}
	}()
	visitor, code, err := s.server.identify(s.client, s.from)
	if err != nil {
		return err
	}
	defer visitor.Leave()
	// Where there is a lobby, a user name that is no code is just the one that ssh sends
	// when it is given none.
	var table *club.Table
	if _, isCode := club.ParseCode(code); isCode || !visitor.HasLobby() {
		found, err := visitor.Find(code)
		if err != nil {
			s.server.Log.Warn("wrong code", "address", s.from)
			return err
		}
		table = &found
	}
	pace := rate.NewLimiter(keysASecond, keysAtOnce)
	if name, pty := env["TERM"]; !pty {
		return plain.NewConsole(pacedLines(ctx, s.stream, pace), s.stream).Visit(ctx, visitor, table)
	} else if name == "dumb" {
		return plain.NewConsole(pacedLines(ctx, typedLines(s.stream), pace), s.stream).Visit(ctx, visitor, table)
	}
	term := terminal.Terminal{In: s.stream, Out: s.stream, Sizes: sizes, Pace: pace, Budget: s.server.drawing}
	for name, value := range env {
		term.Env = append(term.Env, name+"="+value)
	}
	first := tui.Menu()
	if table != nil {
		first = tui.Join(*table)
	}
	return tui.Run(ctx, term, tui.Place{Store: visitor.Store, Visitor: visitor}, first)
}
