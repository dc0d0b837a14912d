package host

import (
	"errors"
	"slices"
	"time"

	"dominoes/internal/player"
	"dominoes/internal/store"
	"dominoes/rules"
)

// The reasons that a request is refused, besides the engine's.
var (
	ErrNotYourSeat = errors.New("that seat is someone else's")
	ErrStale       = errors.New("the table has changed since then")
	ErrNotNow      = errors.New("it is not time for that")
	ErrNotOwner    = errors.New("only whoever opened the table can do that")
	ErrHelpOff     = errors.New("tips and undo are off here: the table's menu can turn them on")
)

// A Client is someone's place at a host.
type Client struct {
	host  *Host
	who   store.Identity // empty at the host's own keyboard
	name  string         // to watch under
	owner bool
	wish  wish
	coach player.Level // see [Coach]
	gone  error        // why it is no longer at the table
}

// clients are those who are at a table.
type clients []*Client

// hold reports whether whoever plays a person's seat is here.
func (all clients) hold(seat rules.Seat) bool {
	return slices.ContainsFunc(all, func(c *Client) bool { return c.holds(seat) })
}

// Own joins from the host's own keyboard, as the owner, who alone may send the
// requests that say so. It holds every person's seat that is not kept for a guest.
func (h *Host) Own() *Client {
	h.mu.Lock()
	defer h.mu.Unlock()
	c := &Client{host: h, owner: true}
	if h.closed {
		c.gone = ErrClosed
		return c
	}
	h.clients, h.unseen = append(h.clients, c), false
	h.publish()
	return c
}

// Leave gives up a guest's place, but not their seat. At the host's own keyboard it
// is [Host.Close].
func (c *Client) Leave() error {
	h := c.host
	if c.who == "" {
		return h.Close()
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if c.gone == nil {
		for _, seat := range c.held() {
			h.company.left[seat] = time.Now()
		}
		c.gone, h.clients = ErrClosed, slices.DeleteFunc(h.clients, func(other *Client) bool { return other == c })
		h.publish()
	}
	return nil
}

// Host returns the host to a client at its own keyboard, and nil to a guest.
func (c *Client) Host() *Host {
	if c.who != "" {
		return nil
	}
	return c.host
}

// Warnings says what was wrong with the saves when the match was resumed. A guest is
// not told.
func (c *Client) Warnings() []string {
	if c.who != "" {
		return nil
	}
	return c.host.warnings
}

func (h *Host) isSeat(seat rules.Seat) bool { return 0 <= seat && int(seat) < len(h.record.Seats) }

func (c *Client) holds(seat rules.Seat) bool {
	who, kept := c.host.company.guestOf(seat)
	return c.host.isSeat(seat) && c.host.record.Seats[seat].IsPerson() && c.gone == nil && who == c.who && kept == (who != "")
}

// held returns the seats that the client holds now.
func (c *Client) held() []rules.Seat {
	return slices.DeleteFunc(player.People(c.host.record.Seats), func(seat rules.Seat) bool { return !c.holds(seat) })
}

// errNoChange is what a request returns that is granted, and is no news to anyone.
var errNoChange = errors.New("no change")

// A Request is something that a client asks of its host.
type Request interface {
	// apply carries the request out, or else changes nothing and says why.
	apply(h *Host, from *Client) error
}

// Send makes a request, and returns the update that follows it before any bot has
// answered. A request that is refused changes nothing.
func (c *Client) Send(r Request) (Update, error) {
	h := c.host
	h.mu.Lock()
	defer h.mu.Unlock()
	_, restricted := r.(ownersRequest)
	var err error
	switch {
	case c.gone != nil:
		err = c.gone
	case restricted && !c.owner:
		err = ErrNotOwner
	default:
		if err = r.apply(h, c); err == nil {
			h.publish()
		} else if errors.Is(err, errNoChange) {
			err = nil
		}
	}
	return c.update(), err
}

// Latest returns the table as it stands.
func (c *Client) Latest() Update {
	c.host.mu.Lock()
	defer c.host.mu.Unlock()
	return c.update()
}
