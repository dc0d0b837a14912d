package web

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"dominoes/internal/club"
	"dominoes/internal/words"
)

// heartbeat is the longest that a page hears nothing. It gives up after missing two.
const heartbeat = 10 * time.Second

var (
	errFlooding = errors.New("too much has come from this page at once")
	errLeft     = errors.New("the page has gone")
)

// passing marks a reason to send a page away that is worth its trying again.
type passing struct{ error }

// A socket is the connection to one page.
type socket struct {
	conn     *websocket.Conn
	limits   club.Limits
	log      *slog.Logger
	hangUp   context.CancelCauseFunc
	requests chan request
}

func (d *Door) socket(w http.ResponseWriter, r *http.Request) {
	d.open.Add(1)
	defer d.open.Done()
	conn, err := websocket.Accept(w, r, nil) // It refuses a foreign origin.
	if err != nil {
		return
	}
	defer conn.CloseNow() //nolint:errcheck // Nothing more can be done for it.
	ctx, hangUp := context.WithCancelCause(r.Context())
	defer hangUp(errLeft)
	context.AfterFunc(ctx, connOf(r).closeSoon)

	s := &socket{conn: conn, limits: d.Club.Limits, log: d.Club.Log, hangUp: hangUp, requests: make(chan request)}
	hangUp(d.visit(ctx, s, r))
	why := context.Cause(ctx)
	_, retry := errors.AsType[passing](why)
	if stopping := context.Cause(r.Context()); stopping != nil && !errors.Is(why, errLeft) {
		why, retry = stopping, true
	}
	s.send(message{Gone: &gone{Why: words.Sentence(why.Error()), Retry: retry}})
	_ = conn.Close(websocket.StatusNormalClosure, "") // It may have gone first.
}

// visit lets a page in and serves it. It returns why that is over.
func (d *Door) visit(ctx context.Context, s *socket, r *http.Request) error {
	release, err := d.admit(r)
	if err != nil {
		return passing{err}
	}
	defer release()
	token, known := tokenOf(r)
	switch {
	case !known:
		return errNoCookie
	case !d.Lock.admits(r):
		return errLocked
	}
	d.open.Go(func() { s.read(ctx) })
	d.open.Go(func() { s.ping(ctx) })

	from := d.addressOf(r)
	visitor := d.Club.VisitWithToken(token, from)
	if r.PathValue("code") == "" {
		return browse(ctx, s, visitor)
	}
	table, err := visitor.Find(r.PathValue("code"))
	if err != nil {
		d.Club.Log.Warn("wrong code", "address", from)
		return err
	}
	client, err := greet(ctx, s, visitor, table)
	if err != nil {
		return err
	}
	defer client.Leave() //nolint:errcheck // A guest's leaving loses nothing.
	return sit(s, client).play(ctx)
}

// read passes requests on, and hangs up at one that is unsound or over the limit.
func (s *socket) read(ctx context.Context) {
	const requestCost = 512 // in bytes of input: a snapshot may be made for each
	limit := s.limits.InputLimiter()
	for {
		// A context that ended would close the socket before the page is told why.
		_, reader, err := s.conn.Reader(context.WithoutCancel(ctx))
		if err != nil {
			s.hangUp(passing{errLeft})
			return
		}
		r, size, err := readRequest(reader)
		if err == nil && !limit.AllowN(time.Now(), requestCost+size) {
			err = passing{errFlooding}
		}
		if err != nil {
			s.hangUp(err)
			return
		}
		select {
		case s.requests <- r:
		case <-ctx.Done():
			return
		}
	}
}

// ping finds a phone that has gone to sleep. A browser answers without the page's help,
// and does not tell it, so the page is sent a heartbeat of its own.
func (s *socket) ping(ctx context.Context) {
	for {
		select {
		case <-time.After(min(heartbeat, s.limits.Silence)):
		case <-ctx.Done():
			return
		}
		answer, cancel := context.WithTimeout(context.WithoutCancel(ctx), s.limits.Silence)
		err := s.conn.Ping(answer)
		if cancel(); err != nil {
			s.hangUp(passing{errLeft})
		}
		select {
		case s.requests <- request{Do: doBeat}:
		case <-ctx.Done():
		}
	}
}

// send writes a message, or else hangs up.
func (s *socket) send(m message) {
	ctx, cancel := context.WithTimeout(context.Background(), s.limits.Silence)
	defer cancel()
	if wsjson.Write(ctx, s.conn, m) != nil {
		s.hangUp(passing{errLeft})
	}
}

func (s *socket) refuse(err error) { s.send(message{Refusal: words.Sentence(err.Error())}) }
