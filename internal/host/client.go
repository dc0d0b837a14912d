package host

import (
	"context"
	"errors"
	"slices"

	"dominoes/internal/coach"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// The reasons that a request is refused, besides the engine's.
var (
	ErrNotYourSeat = errors.New("that seat is someone else's")
	ErrStale       = errors.New("the table has changed since then")
	ErrNotNow      = errors.New("it is not time for that")
	ErrNotOwner    = errors.New("only whoever opened the table can do that")
	ErrClosed      = errors.New("the table is closed")
	ErrHelpOff     = errors.New("tips and undo are off here: the table's menu can turn them on")
)

// A Client is someone's place at a host.
type Client struct {
	host  *Host
	owner bool
	seats []rules.Seat // a guest's
	read  *Position    // the last that it has gone on from
}

// Own joins as whoever opened the table. The owner holds every person's seat that
// no guest has, and alone may send the requests that say so.
func (h *Host) Own() *Client {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.clients = append(h.clients, &Client{host: h, owner: true})
	return h.clients[len(h.clients)-1]
}

// Join gives a guest some people's seats, or with none a place to watch from.
func (h *Host) Join(seats ...rules.Seat) (*Client, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, seat := range seats {
		if !h.isPerson(seat) || h.guestHas(seat) {
			return nil, ErrNotYourSeat
		}
	}
	h.clients = append(h.clients, &Client{host: h, seats: slices.Clone(seats)})
	h.publish()
	return h.clients[len(h.clients)-1], nil
}

func (h *Host) isPerson(seat rules.Seat) bool {
	return 0 <= seat && int(seat) < len(h.record.Seats) && h.record.Seats[seat].IsPerson()
}

func (h *Host) guestHas(seat rules.Seat) bool {
	return slices.ContainsFunc(h.clients, func(c *Client) bool { return slices.Contains(c.seats, seat) })
}

func (c *Client) holds(seat rules.Seat) bool {
	return c.host.isPerson(seat) && (slices.Contains(c.seats, seat) || c.owner && !c.host.guestHas(seat))
}

// held returns the seats that the client holds now.
func (c *Client) held() []rules.Seat {
	return slices.DeleteFunc(player.People(c.host.record.Seats), func(seat rules.Seat) bool { return !c.holds(seat) })
}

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
	case h.closed:
		err = ErrClosed
	case restricted && !c.owner:
		err = ErrNotOwner
	default:
		if err = r.apply(h, c); err == nil {
			h.publish()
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

// Tip returns the expert's move for a seat that is to play, and marks the match as
// one in which a tip was given. The table plays on meanwhile.
func (c *Client) Tip(ctx context.Context, seat rules.Seat) (coach.Tip, error) {
	h := c.host
	h.mu.Lock()
	err := c.mayMove(h.position, seat)
	if err == nil && !c.update().Helps(seat) {
		err = ErrHelpOff
	}
	view, seed := h.record.Match.View(h.record.Match.Turn()), h.dice()
	h.mu.Unlock()
	if err != nil {
		return coach.Tip{}, err
	}
	tip, err := coach.Hint(ctx, player.Expert, view, seed)
	if err == nil {
		_, err = c.Send(hinted{})
	}
	return tip, err
}

// hinted marks the match once a tip has been found.
type hinted struct{}

func (hinted) apply(h *Host, _ *Client) error {
	h.record.Use(record.Hints)
	h.write()
	return nil
}
