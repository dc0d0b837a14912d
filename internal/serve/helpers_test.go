//go:build unix

package serve_test

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"dominoes/internal/club"
	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/serve"
	"dominoes/internal/store"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/sshtest"
	"dominoes/rules"
)

const (
	code      = "K7M4-PQ9X"
	wrongCode = "K7M4-PQ9Y"
	token     = "34679CDFHJKMNPQRTWXY"

	// These addresses are only ever told to the server. Nothing connects to them.
	home, elsewhere = "192.0.2.1", "192.0.2.2"

	yourMove = "Your move ("
)

var (
	names       = []string{"Ada", "Grace", "Zoë", "Alan"}
	errStopping = errors.New("the server is stopping")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// guest returns the login of a person with a key, and no pty.
func guest(name string) sshtest.Login { return sshtest.Login{User: code, Key: sshtest.Key(name)} }

func identity(name string) store.Identity {
	return club.KeyIdentity(sshtest.Key(name).PublicKey().Marshal())
}

// inBubble runs a test in which a wait takes no time, and a goroutine that outlives the
// server by more than a moment is a failure.
func inBubble(t *testing.T, test func(*testing.T)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		t.Cleanup(func() { time.Sleep(5 * time.Second) })
		test(t)
	})
}

// eitherWay runs a test in a bubble for a guest in lines of text, and for one on a screen.
func eitherWay(t *testing.T, test func(t *testing.T, ada sshtest.Login)) {
	t.Helper()
	for name, ada := range map[string]sshtest.Login{"plain": guest("Ada"), "screen": guest("Ada").OnScreen()} {
		t.Run(name, func(t *testing.T) { inBubble(t, func(t *testing.T) { test(t, ada) }) })
	}
}

// A server is a club in this process.
type server struct {
	*serve.Server
	t    *testing.T
	log  *sshtest.Transcript
	port *sshtest.Port // nil on the loopback
}

type option = func(*serve.Config)

// onLoopback opens a club, until the test ends.
func onLoopback(t *testing.T, options ...option) *server {
	t.Helper()
	s := &server{t: t, log: sshtest.NewTranscript(t)}
	config := serve.Config{Listen: "127.0.0.1", Dir: t.TempDir(), Limits: club.DefaultLimits(), Log: slog.New(slog.NewTextHandler(s.log, nil))}
	for _, change := range options {
		change(&config)
	}
	config.Tables = tablesIn(config.Dir)
	s.Server = must(serve.Open(config))
	t.Cleanup(s.stop)
	return s
}

func tablesIn(dir string) *store.Store { return store.At(filepath.Join(dir, "tables"), "") }

// inMemory is like [onLoopback] on a network in memory, which serves in a bubble.
func inMemory(t *testing.T, options ...option) *server {
	t.Helper()
	port := sshtest.NewPort()
	s := onLoopback(t, append(options, func(c *serve.Config) {
		c.SSHPort = serve.DefaultSSHPort
		*c = c.On(func(_, address string) (net.Listener, error) {
			if strings.HasSuffix(address, fmt.Sprint(":", serve.DefaultSSHPort)) {
				return port, nil
			}
			return sshtest.NewPort(), nil
		})
	})...)
	s.port = port
	return s
}

func (s *server) stop() {
	if err := s.Close(errStopping); err != nil {
		s.t.Error(err)
	}
}

func (s *server) dial(from string) net.Conn {
	if s.port == nil {
		return must(net.Dial("tcp", s.SSHAddress()))
	}
	line := s.port.Dial(from)
	s.t.Cleanup(func() { _ = line.Close() })
	return line
}

func (s *server) visit(l sshtest.Login) *sshtest.Client {
	s.t.Helper()
	return l.Start(s.t, s.dial(home))
}

// join comes to a table under a name.
func (s *server) join(l sshtest.Login, name string) *sshtest.Client {
	s.t.Helper()
	return giveName(s.visit(l), name)
}

func giveName(c *sshtest.Client, name string) *sshtest.Client {
	c.WaitFor("Your name")
	c.Enter(name)
	c.WaitUntil("the table", func() bool {
		return c.IsScreen() && !c.Shows("Your name") || !c.IsScreen() && c.Shows("Players: ")
	})
	return c
}

// refused fails unless a login is turned away, with some words.
func refused(t *testing.T, l sshtest.Login, conn net.Conn, words string) {
	t.Helper()
	if _, err := l.Connect(conn); err == nil || !strings.Contains(err.Error(), words) {
		t.Fatalf("logging in gave %v, want a refusal with %q", err, words)
	}
}

// newTable shares a match that has been dealt from seed 1, and whose first seats are
// held by some people. The others are free.
func newTable(st *store.Store, code string, m *rules.Match, seated ...string) *host.Host {
	rec := &record.Record{Match: m, Seats: make([]player.Seat, m.Options().Players()), Seed: 1, Seeded: true}
	terms := store.Sharing{Code: code, Guests: map[rules.Seat]store.Identity{}, Seeded: true}
	for seat := range m.Options().Seats() {
		if terms.Guests[seat] = ""; int(seat) < len(seated) {
			rec.Seats[seat].Name, terms.Guests[seat] = seated[seat], identity(seated[seat])
		}
	}
	player.NameSeats(rec.Seats, nil)
	h := host.Adopt(rec, st)
	h.Share(terms)
	return h
}

// A table is one of a server's, with a client that holds no seat.
type table struct {
	*host.Host
	own  *host.Client
	said int
}

func (s *server) table(m *rules.Match, seated ...string) *table {
	h := newTable(s.Tables, code, m, seated...)
	s.Club.Add(h, nil)
	return &table{Host: h, own: h.Own()}
}

// drawForTwo deals a match in which the first seat has 6-6 to lead, and the second 6-1.
func drawForTwo(tb testing.TB) *rules.Match {
	tb.Helper()
	return matchtest.Deal(tb, matchtest.Options(tb, rules.Draw, 2), 1)
}

// mark says something new. Whoever is shown that has been shown the table as it stands.
func (tb *table) mark() string {
	tb.said++
	remark := fmt.Sprintf("mark %d.", tb.said)
	must(tb.own.Send(host.Say{Text: remark}))
	return remark
}

// reaches waits until some clients have been shown the table as it stands.
func (tb *table) reaches(clients ...*sshtest.Client) {
	remark := tb.mark()
	for _, c := range clients {
		c.WaitFor(remark)
	}
}

// await waits for an update that is as wanted.
func (tb *table) await(t *testing.T, description string, wanted func(host.Update) bool) {
	t.Helper()
	for u := tb.own.Latest(); !wanted(u); u = tb.own.Latest() {
		select {
		case <-u.Changed():
		case <-time.After(sshtest.Patience):
			t.Fatalf("waited in vain for %s", description)
		}
	}
}

// changes does something, and waits for the position to change.
func (tb *table) changes(t *testing.T, do func()) {
	t.Helper()
	before := tb.own.Latest().Position
	do()
	tb.await(t, "the next position", func(u host.Update) bool { return u.Position != before })
}

func (tb *table) moves() int { return tb.own.Latest().Public.MoveCount() }

func (tb *table) presence(seat rules.Seat) host.Presence { return tb.own.Latest().Company.Seats[seat] }

// saved reads the table's match from its file.
func (tb *table) saved() *record.Record {
	l, _ := tb.Listing()
	return must(record.ReadFile(l.Path))
}

// settle lets a second pass in a bubble, which is long enough for any frame.
func settle() {
	time.Sleep(time.Second)
	synctest.Wait()
}

// enterAfter types a line, and on a screen first the key that asks for it.
func enterAfter(c *sshtest.Client, key, word, line string) {
	if c.IsScreen() {
		c.Enter(key + line)
	} else {
		c.Enter(word + line)
	}
}

func play(c *sshtest.Client, move string) { enterAfter(c, ":", "", move) }
func say(c *sshtest.Client, said string)  { enterAfter(c, "y", "say ", said) }

// goOn answers a round's result.
func goOn(c *sshtest.Client) {
	if c.IsScreen() {
		c.Send("- ") // The dash keeps the space from being taken for a repeat.
	} else {
		c.Enter("")
	}
}

// sensibleMove returns a legal move, and on a grid one that soon ends the round.
func sensibleMove(m *rules.Match) rules.Move {
	if m.Options().Game().Shape() == rules.ShapeGrid && m.MoveCount() > 1 {
		for _, flip := range m.Legal() {
			r := m.Round()
			if r.Apply(flip); r.Played() != m.Table().Played() {
				return flip
			}
		}
	}
	return m.Legal()[0]
}

var addr = netip.MustParseAddr
