package web

import (
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"
)

// parting is how long a connection that is being sent away has to hear why.
const parting = 2 * time.Second

// A gatedListener counts connections in the club's gate. A proxy's are counted later,
// when they say whom they are for.
type gatedListener struct {
	net.Listener
	door *Door
}

// A conn is a connection, and what the gate made of it.
type conn struct {
	net.Conn
	peer    netip.Addr
	proxied bool
	refusal error
	release func()
}

type connKey struct{}

func connOf(r *http.Request) *conn { return r.Context().Value(connKey{}).(*conn) }

func (l gatedListener) Accept() (net.Conn, error) {
	raw, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	c := &conn{Conn: raw, peer: raw.RemoteAddr().(*net.TCPAddr).AddrPort().Addr().Unmap().WithZone(""), release: func() {}}
	if c.proxied = l.door.IsProxy(c.peer); c.proxied {
		return c, nil
	}
	if release, err := l.door.Club.Gate.Admit(c.peer); err != nil {
		c.refusal = err
		c.closeSoon()
	} else {
		c.release = sync.OnceFunc(release)
	}
	return c, nil
}

func (c *conn) Close() error {
	c.release()
	return c.Conn.Close()
}

func (c *conn) closeSoon() { time.AfterFunc(parting, func() { _ = c.Conn.Close() }) }

// admit counts a request until release is called, or says why there is no room.
func (d *Door) admit(r *http.Request) (release func(), err error) {
	if c := connOf(r); !c.proxied {
		return func() {}, c.refusal
	}
	return d.Club.Gate.Admit(d.addressOf(r))
}

// addressOf returns whom a request is from. Each proxy adds its own peer to the end of
// X-Forwarded-For, so only what a named one added is believed.
func (d *Door) addressOf(r *http.Request) netip.Addr {
	from, hops := connOf(r).peer, strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for i := len(hops) - 1; i >= 0 && d.IsProxy(from); i-- {
		hop, err := netip.ParseAddr(strings.TrimSpace(hops[i]))
		if err != nil {
			break
		}
		from = hop.Unmap()
	}
	return from
}
