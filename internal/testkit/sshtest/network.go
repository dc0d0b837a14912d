package sshtest

import (
	"io"
	"net"
	"net/netip"
	"sync"
)

// A Port is a listener in memory. It serves inside a bubble of [testing/synctest], and
// its callers may have any address.
type Port struct {
	calls  chan net.Conn
	closed chan struct{}
	close  sync.Once
}

// NewPort returns a port that is open.
func NewPort() *Port { return &Port{calls: make(chan net.Conn), closed: make(chan struct{})} }

// Accept implements [net.Listener].
func (p *Port) Accept() (net.Conn, error) {
	select {
	case conn := <-p.calls:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

// Close implements [net.Listener].
func (p *Port) Close() error {
	p.close.Do(func() { close(p.closed) })
	return nil
}

// Addr implements [net.Listener].
func (p *Port) Addr() net.Addr { return tcp("127.0.0.1") }

func tcp(address string) net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(address), 2323))
}

// A Line is a caller's end of a connection to a [Port].
type Line struct {
	net.Conn
	frozen, closed chan struct{}
	close          sync.Once
}

// Freeze has the line carry nothing more in either direction, and stay open, as when a
// laptop is shut.
func (l *Line) Freeze() { close(l.frozen) }

// Close implements [net.Conn].
func (l *Line) Close() error {
	l.close.Do(func() { close(l.closed) })
	return l.Conn.Close()
}

// carry holds one read at a time, so that both ends can speak first.
func (l *Line) carry(to io.WriteCloser, from io.Reader) {
	defer to.Close() //nolint:errcheck // A pipe always closes.
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		select {
		case <-l.frozen:
			<-l.closed
			return
		default:
		}
		if err != nil {
			return
		}
		_, _ = to.Write(buffer[:n]) // What is sent to an end that has gone is lost.
	}
}

type accepted struct {
	net.Conn
	from net.Addr
}

func (a accepted) RemoteAddr() net.Addr { return a.from }

// Dial connects to the port, as if from an address.
func (p *Port) Dial(from string) *Line {
	caller, near := net.Pipe()
	far, server := net.Pipe()
	l := &Line{Conn: caller, frozen: make(chan struct{}), closed: make(chan struct{})}
	go l.carry(far, near)
	go l.carry(near, far)
	p.calls <- accepted{server, tcp(from)}
	return l
}
