package serve

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"runtime/debug"
	"strings"
	"time"

	"github.com/pires/go-proxyproto"
	"golang.org/x/crypto/ssh"

	"dominoes/internal/club"
	"dominoes/internal/store"
	"dominoes/internal/words"
)

const (
	// A connection that is over a limit is told so in a handshake, while there are few
	// such and for a short time.
	mostRefusals = 16
	refusalTime  = 5 * time.Second

	// goodbye is how long a client has to take its last words.
	goodbye = 2 * time.Second
)

// keyExtension is where the permissions of a connection hold its verified key's identity.
const keyExtension = "identity"

func (s *Server) acceptSSH() {
	refusals := make(chan struct{}, mostRefusals)
	for {
		conn, err := s.ssh.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // Most likely there are too many files open.
			s.Log.Error("cannot accept a connection", "error", err)
			time.Sleep(time.Second / 10)
		default:
			s.running.Go(func() { s.serveSSH(conn, refusals) })
		}
	}
}

// contain keeps a panic to the connection that caused it. It must be deferred.
func (s *Server) contain() {
	if failure := recover(); failure != nil {
		s.logPanic(fmt.Sprint(failure), string(debug.Stack()))
	}
}

func (s *Server) logPanic(value, stack string) {
	s.Log.Error("a session failed", "panic", value, "stack", stack)
}

var (
	errFlooding = errors.New("your terminal sent more than this server's limit on input")
	errNoHeader = errors.New("this address is a proxy's, and must begin each connection with a PROXY header")
)

// admit counts a connection against the address that it is from, or that a named proxy
// says it is from. The connection that it returns begins after any header.
func (s *Server) admit(raw net.Conn) (conn net.Conn, from netip.Addr, release func(), err error) {
	conn, from = raw, addressOf(raw.RemoteAddr()).Addr()
	if s.isProxy(from) {
		proxied := proxyproto.NewConn(raw, proxyproto.WithPolicy(proxyproto.REQUIRE))
		if proxied.ProxyHeader() == nil {
			return raw, from, nil, errNoHeader
		}
		conn, from = proxied, addressOf(proxied.RemoteAddr()).Addr()
	}
	release, err = s.Club.Gate.Admit(from)
	return conn, from, release, err
}

func (s *Server) serveSSH(raw net.Conn, refusals chan struct{}) {
	defer s.contain()
	defer raw.Close() //nolint:errcheck // Nothing more can be done for it.
	ctx, hangUp := context.WithCancelCause(s.ctx)
	defer hangUp(nil)
	context.AfterFunc(ctx, func() { time.AfterFunc(goodbye, func() { _ = raw.Close() }) })

	slow := time.AfterFunc(s.Limits.Login, func() {
		hangUp(fmt.Errorf("you are over this server's limit of %s to log in", words.Count(int(s.Limits.Login.Seconds()), "second")))
	})
	defer slow.Stop()
	conn, from, release, err := s.admit(metered{raw, s.Limits.InputLimiter(), func() { hangUp(errFlooding) }})
	if err != nil {
		s.Log.Warn("connection refused", "address", from, "reason", err)
		s.refuse(conn, err, refusals)
		return
	}
	defer release()

	client, channels, requests, err := s.handshake(ctx, conn, from)
	if err != nil {
		s.Log.Info("login failed", "address", from)
		return
	}
	s.Log.Info("connected", "address", from)
	defer s.Log.Info("disconnected", "address", from)
	go ssh.DiscardRequests(requests) // Forwarding is asked for so.
	go watch(ctx, client, s.Limits.Silence, hangUp)

	// One session is served. Any other channel is turned away.
	var session *session
	for request := range channels {
		if request.ChannelType() != "session" || session != nil {
			_ = request.Reject(ssh.Prohibited, "this is a game of dominoes: it has one session, and no forwarding")
		} else if channel, asks, err := request.Accept(); err == nil {
			session = s.newSession(client, from, channel, hangUp)
			s.running.Go(func() { session.serve(ctx, asks, slow) })
		}
	}
}

// handshake logs a client in. If ctx ends first, it tells the client why.
func (s *Server) handshake(ctx context.Context, conn net.Conn, from netip.Addr) (*ssh.ServerConn, <-chan ssh.NewChannel, <-chan *ssh.Request, error) {
	config, stop := s.login(from), func() bool { return false }
	config.PreAuthConnCallback = func(client ssh.ServerPreAuthConn) {
		stop = context.AfterFunc(ctx, func() { _ = client.SendAuthBanner(banner(context.Cause(ctx))) }) // It may have gone.
	}
	defer func() { stop() }()
	return ssh.NewServerConn(conn, config)
}

// banner words a refusal for a client that has no session.
func banner(why error) string { return words.Sentence(why.Error()) + "\r\n" }

// watch asks a client now and then whether it is there, and hangs up unless it answers
// before the next time.
func watch(ctx context.Context, client ssh.Conn, keepAlive time.Duration, hangUp context.CancelCauseFunc) {
	ticks := time.NewTicker(keepAlive)
	defer ticks.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks.C:
			frozen := time.AfterFunc(keepAlive, func() { hangUp(nil) })
			_, _, _ = client.SendRequest("keepalive@openssh.com", true, nil) // Any answer will do.
			frozen.Stop()
		}
	}
}

// refuse tells a client why there is no room for it.
func (s *Server) refuse(conn net.Conn, why error, refusals chan struct{}) {
	_ = conn.SetDeadline(time.Now().Add(refusalTime))
	if errors.Is(why, errNoHeader) {
		refusals = nil // The start of a handshake has been read in place of the header.
	}
	select {
	case refusals <- struct{}{}:
		defer func() { <-refusals }()
		config := &ssh.ServerConfig{
			MaxAuthTries:      1,
			BannerCallback:    func(ssh.ConnMetadata) string { return banner(why) },
			PublicKeyCallback: func(ssh.ConnMetadata, ssh.PublicKey) (*ssh.Permissions, error) { return nil, why },
		}
		config.AddHostKey(s.key)
		_, _, _, _ = ssh.NewServerConn(conn, config) // It cannot succeed.
	default:
		fmt.Fprint(conn, banner(why))
	}
}

// login lets in any key, and anyone without one, after the password if there is one.
// It does without NoClientAuth, which would lose the keys of those who have one.
func (s *Server) login(from netip.Addr) *ssh.ServerConfig {
	asking := func(granted *ssh.Permissions) func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
		return func(_ ssh.ConnMetadata, ask ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
			if s.Password == "" {
				return granted, nil
			}
			answers, err := ask("", "", []string{"Password: "}, []bool{false})
			if err != nil || len(answers) != 1 {
				return nil, errWrongPassword
			}
			if err := s.checkPassword(from, answers[0]); err != nil {
				return nil, &ssh.BannerError{Err: err, Message: banner(err)}
			}
			return granted, nil
		}
	}
	config := &ssh.ServerConfig{
		MaxAuthTries:                10,
		KeyboardInteractiveCallback: asking(&ssh.Permissions{}),
		// This is shown keys that may never sign, so it grants nothing.
		PublicKeyCallback: func(ssh.ConnMetadata, ssh.PublicKey) (*ssh.Permissions, error) { return &ssh.Permissions{}, nil },
		VerifiedPublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey, _ *ssh.Permissions, _ string) (*ssh.Permissions, error) {
			granted := &ssh.Permissions{Extensions: map[string]string{keyExtension: string(club.KeyIdentity(key.Marshal()))}}
			if s.Password == "" {
				return granted, nil
			}
			return nil, &ssh.PartialSuccessError{Next: ssh.ServerAuthCallbacks{KeyboardInteractiveCallback: asking(granted)}}
		},
	}
	config.AddHostKey(s.key)
	return config
}

// identify returns who a client is, by the token in its user name or else its key. One
// with neither gets a new token.
func (s *Server) identify(client *ssh.ServerConn, from netip.Addr) (v *club.Visitor, code string, err error) {
	code, typed, hasToken := strings.Cut(client.User(), "+")
	switch token, sound := club.ParseToken(typed); {
	case sound:
		return s.Club.VisitWithToken(token, from), code, nil
	case hasToken:
		return nil, "", errors.New("the part after the + is not a whole token: copy the command again")
	case client.Permissions.Extensions[keyExtension] != "":
		return s.Club.Visit(store.Identity(client.Permissions.Extensions[keyExtension]), from), code, nil
	default:
		return s.Club.VisitWithToken(club.NewToken(), from), code, nil
	}
}
