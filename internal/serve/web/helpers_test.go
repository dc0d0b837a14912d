package web_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"dominoes/internal/club"
	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/serve"
	"dominoes/internal/serve/web/snapshot"
	"dominoes/internal/store"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// patience is how long a test waits before it fails. It is no measure of speed.
const patience = time.Minute

// A server listens on the loopback, and keeps its log.
type server struct {
	*serve.Server
	t   *testing.T
	mu  sync.Mutex
	log bytes.Buffer
}

func (s *server) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.Write(p)
}

func open(t *testing.T, changes ...func(*serve.Config)) *server {
	t.Helper()
	s := &server{t: t}
	config := serve.Config{Listen: "127.0.0.1", Dir: t.TempDir(), Limits: club.DefaultLimits(), Log: slog.New(slog.NewTextHandler(s, nil))}
	for _, change := range changes {
		change(&config)
	}
	var err error
	if s.Server, err = serve.Open(config); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close(host.ErrClosed) })
	return s
}

// share opens a table of Draw whose starter's seat is free. The client holds the other.
func (s *server) share() (code string, own *host.Client) {
	m := matchtest.Deal(s.t, matchtest.Options(s.t, rules.Draw, 2), 1)
	h, code := host.Adopt(&record.Record{Match: m, Seats: []player.Seat{{Name: "Ada"}, {Name: "Grace"}}}, nil), club.NewCode()
	h.Share(store.Sharing{Code: code, Guests: map[rules.Seat]store.Identity{m.Turn(): ""}})
	s.Club.Add(h, nil)
	return code, h.Own()
}

// A browser keeps cookies, and adds its headers to every request.
type browser struct {
	*server
	client *http.Client
	header http.Header
}

func (s *server) browser() *browser {
	jar, _ := cookiejar.New(nil)
	return &browser{s, &http.Client{Jar: jar, Transport: &http.Transport{}}, http.Header{}}
}

// A reply is a response that has been read.
type reply struct {
	status int
	header http.Header
	body   string
}

func (b *browser) request(method, path string, form url.Values) reply {
	b.t.Helper()
	r, _ := http.NewRequest(method, "http://"+b.WebAddress()+"/"+path, strings.NewReader(form.Encode()))
	r.Header = b.header.Clone()
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := b.client.Do(r)
	if err != nil {
		b.t.Fatal(err)
	}
	defer response.Body.Close() //nolint:errcheck // It was only read.
	body, _ := io.ReadAll(response.Body)
	return reply{response.StatusCode, response.Header, string(body)}
}

func (b *browser) get(path string) reply { return b.request(http.MethodGet, path, nil) }

func (b *browser) give(password, path string) reply {
	return b.request(http.MethodPost, path, url.Values{"password": {password}})
}

func (b *browser) dial(code string) (*page, error) {
	conn, _, err := websocket.Dial(b.t.Context(), "ws://"+b.WebAddress()+"/socket/"+code, &websocket.DialOptions{HTTPClient: b.client, HTTPHeader: b.header})
	if err == nil {
		conn.SetReadLimit(-1)
		b.t.Cleanup(func() { _ = conn.CloseNow() })
	}
	return &page{b.t, conn}, err
}

// visit loads a page, and opens its socket.
func (b *browser) visit(code string) *page {
	b.t.Helper()
	b.get(code)
	p, err := b.dial(code)
	if err != nil {
		b.t.Fatal(err)
	}
	return p
}

// join visits a table, and gives a name.
func (b *browser) join(code string) (*page, *snapshot.Table) {
	b.t.Helper()
	p := b.visit(code)
	p.send(`{"do":"join","text":"Noor"}`)
	return p, p.table(func(*snapshot.Table) bool { return true })
}

// A page is a socket.
type page struct {
	t    *testing.T
	conn *websocket.Conn
}

func (p *page) send(text string) {
	p.t.Helper()
	if err := p.conn.Write(p.t.Context(), websocket.MessageText, []byte(text)); err != nil {
		p.t.Fatal(err)
	}
}

// until reads until a message is as wanted.
func (p *page) until(wanted string, is func(message []byte) bool) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.t.Context(), patience)
	defer cancel()
	for last := []byte(nil); ; {
		_, message, err := p.conn.Read(ctx)
		if err != nil {
			p.t.Fatalf("waiting for %s: %v, after %.300s", wanted, err, last)
		}
		if last = message; is(message) {
			return
		}
	}
}

// hears waits for a message that has some text in it.
func (p *page) hears(text string) (message string) {
	p.t.Helper()
	p.until(text, func(m []byte) bool { message = string(m); return strings.Contains(message, text) })
	return message
}

func (p *page) table(is func(*snapshot.Table) bool) (table *snapshot.Table) {
	p.t.Helper()
	p.until("a snapshot", func(data []byte) bool {
		var m struct{ Table *snapshot.Table }
		if err := json.Unmarshal(data, &m); err != nil {
			p.t.Fatal(err)
		}
		table = m.Table
		return table != nil && is(table)
	})
	return table
}
