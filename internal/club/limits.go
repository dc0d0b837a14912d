package club

import (
	"errors"
	"fmt"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"dominoes/internal/words"
)

// Limits bound what visitors can use. Each is well above real use.
type Limits struct {
	Connections int           // at once, in all
	PerAddress  int           // connections at once from one address
	Guesses     int           // wrong codes and passwords from one address, after which one more is allowed a minute
	Login       time.Duration // to finish logging in
	Silence     time.Duration // that output may lie unread, or a keep-alive unanswered; one is sent as often
	Input       int           // KiB a second from one connection, after the first 16 seconds' worth
	Talk        int           // remarks a minute from one person, after the first five
	Tables      int           // that one person has open; an address may open as many for each of its connections
	Saves       int           // that one person has stored
	Disk        int           // MiB in all
}

// DefaultLimits returns the limits that the manual states.
func DefaultLimits() Limits {
	return Limits{
		Connections: 1000, PerAddress: 32, Guesses: 10, Login: time.Minute, Silence: 30 * time.Second,
		Input: 16, Talk: 20, Tables: 5, Saves: 500, Disk: 1024,
	}
}

// InputLimiter returns a limiter of the bytes from one connection.
func (l Limits) InputLimiter() *rate.Limiter {
	const saved = 16 // seconds' worth, for a paste or a spin of the wheel
	return rate.NewLimiter(rate.Limit(l.Input<<10), saved*l.Input<<10)
}

// ErrGuessing refuses every code and password, even the right one, from an address
// that has sent too many wrong ones.
var ErrGuessing = errors.New("too many wrong codes or passwords have come from your address: wait a minute")

// A Gate holds addresses to their limits. It may be shared between goroutines.
type Gate struct {
	limits Limits

	mu          sync.Mutex
	connections int
	byAddress   map[netip.Prefix]int
	guesses     map[netip.Prefix]*rate.Limiter
}

func newGate(limits Limits) *Gate {
	return &Gate{limits: limits, byAddress: map[netip.Prefix]int{}, guesses: map[netip.Prefix]*rate.Limiter{}}
}

// network returns what counts as one address. One IPv6 machine has a whole /64.
func network(addr netip.Addr) netip.Prefix {
	addr = addr.Unmap()
	prefix, _ := addr.Prefix(min(addr.BitLen(), 64)) // It fails only for more bits than there are.
	return prefix
}

// Admit counts a connection until release is called, or says why there is no room.
func (g *Gate) Admit(addr netip.Addr) (release func(), err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	from := network(addr)
	switch {
	case g.connections >= g.limits.Connections:
		return nil, fmt.Errorf("this server is full, at its limit of %s: try again later", words.Count(g.limits.Connections, "connection"))
	case g.byAddress[from] >= g.limits.PerAddress:
		return nil, fmt.Errorf("your address is at its limit of %s: close one first", words.Count(g.limits.PerAddress, "connection"))
	}
	g.connections++
	g.byAddress[from]++
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.connections--
		if g.byAddress[from]--; g.byAddress[from] == 0 {
			delete(g.byAddress, from)
		}
	}, nil
}

// Guess notes a try at a code or a password, whose fault is wrong or nil. It returns
// that, or [ErrGuessing].
func (g *Gate) Guess(addr netip.Addr, wrong error) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	from := network(addr)
	left := g.guesses[from]
	if left != nil && left.Tokens() < 1 {
		return ErrGuessing
	}
	if wrong != nil {
		if left == nil {
			left = rate.NewLimiter(rate.Every(time.Minute), g.limits.Guesses)
			g.guesses[from] = left
		}
		left.Allow()
	}
	return wrong
}

// forget drops the addresses that have all their guesses back.
func (g *Gate) forget() {
	g.mu.Lock()
	defer g.mu.Unlock()
	for from, left := range g.guesses {
		if left.Tokens() >= float64(left.Burst()) {
			delete(g.guesses, from)
		}
	}
}
