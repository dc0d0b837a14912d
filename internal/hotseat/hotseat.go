// Package hotseat shares one screen among the seats of a host's client. It alone
// decides whose hand may be shown, and when the keyboard must be passed. The table
// and plain mode are two skins on it: each shows a [State], and passes on what
// people do.
package hotseat

import (
	"context"
	"errors"

	"dominoes/internal/coach"
	"dominoes/internal/gradebook"
	"dominoes/internal/host"
	"dominoes/internal/record"
	"dominoes/internal/words"
	"dominoes/rules"
)

var errPassedOn = errors.New("the keyboard has been passed, so that move stands")

// A Client is the people at one keyboard. Its State follows each of its requests,
// and the host's own doings at each [Client.Refresh]. It is for one goroutine.
type Client struct {
	State

	client *host.Client
	keyboard
	autoDraw bool
	called   bool // see [Client.Called]
}

// Open sits down at a host's own keyboard. The bots wait for a [host.Run].
func Open(h *host.Host) *Client { return Sit(h.Own()) }

// Sit gives a screen to a client of any kind.
func Sit(client *host.Client) *Client {
	c := &Client{client: client}
	c.Refresh()
	return c
}

// Refresh takes up the table as it stands.
func (c *Client) Refresh() { c.take(c.client.Latest()) }

// take follows every update. It makes the forced moves of people who do not have the
// keyboard.
func (c *Client) take(u host.Update) {
	before, was := c.viewer, c.State
	defer func() { c.called = c.awaited() && (c.called || c.calls(&was)) }()
	for {
		c.follow(u, before)
		c.State = c.stateOf(u)
		m, forced := c.forcedMove()
		if !forced {
			return
		}
		var err error
		if u, err = c.client.Send(host.Move{Position: u.Position, Seat: u.Public.Turn(), Move: m, DrawOn: true}); err != nil && u.Gone != nil {
			return
		}
	}
}

// Send makes a request of the host, such as a change of seats.
func (c *Client) Send(r host.Request) error {
	u, err := c.client.Send(r)
	c.take(u)
	return err
}

// Play makes one move for the person at the keyboard. An illegal move changes
// nothing, and its error is a [rules.Refusal].
func (c *Client) Play(m rules.Move) error {
	return c.Send(host.Move{Position: c.update.Position, Seat: c.viewer, Move: m})
}

// PlayOn is like [Client.Play], but a draw goes on until a tile fits where the
// rules say so.
func (c *Client) PlayOn(m rules.Move) error {
	return c.Send(host.Move{Position: c.update.Position, Seat: c.viewer, Move: m, DrawOn: true})
}

// GoOn does whatever the phase waits for that is not a move: it gives the keyboard
// to the next person, turns two tiles down, deals, or hurries the bots.
func (c *Client) GoOn() {
	// If the table has gone on by itself meanwhile, there is nothing left to do.
	switch c.Phase {
	case HandOver:
		c.handOver(c.View.Turn())
		c.take(c.update)
	case Showing, RoundOver:
		_ = c.Send(host.GoOn{Position: c.update.Position})
	case Waiting:
		_ = c.Send(host.Hurry{})
	}
}

// Arrange sets the order of the hand that is on the screen, if there is one.
func (c *Client) Arrange(hand []rules.Tile) { _ = c.Send(host.Arrange{Seat: c.viewer, Hand: hand}) }

// Undo is [host.Undo], which between people works only until the keyboard has been
// passed.
func (c *Client) Undo() error {
	if c.NoUndo != nil {
		return c.NoUndo
	}
	return c.Send(host.Undo{})
}

// Skip is [host.Skip]. It returns the moves that were made.
func (c *Client) Skip() []rules.Step {
	before := c.View.MoveCount()
	u, _ := c.client.Send(host.Skip{}) // A refusal makes no moves.
	c.take(u)
	return u.Public.Steps()[before:]
}

// Tip returns a function that finds a tip for the person at the keyboard. It may be
// called on any goroutine.
func (c *Client) Tip() func(context.Context) (coach.Tip, error) {
	seat := c.viewer
	return func(ctx context.Context) (coach.Tip, error) { return c.client.Tip(ctx, seat) }
}

// Exposes is [host.Client.Exposes].
func (c *Client) Exposes(r host.Reseat) bool { return c.client.Exposes(r) }

// Warnings is [host.Client.Warnings].
func (c *Client) Warnings() []string { return c.client.Warnings() }

// Record is [host.Client.Record].
func (c *Client) Record() *record.Record { return c.client.Record() }

// Book is [host.Client.Book].
func (c *Client) Book() *gradebook.Book { return c.client.Book() }

// Host is [host.Client.Host].
func (c *Client) Host() *host.Host { return c.client.Host() }

// HowToResume ends the farewell from a match that is saved, and not shared.
const HowToResume = " To continue it: dominoes resume"

// Close leaves the table. It returns what to tell the people who leave, if anything,
// or an error if moves are lost.
func (c *Client) Close() (farewell string, err error) {
	before := c.client.Latest()
	err = c.client.Leave()
	switch u := c.client.Latest(); {
	case before.Gone != nil:
		return words.Sentence(before.Gone.Error()), err
	case err != nil, !u.Kept, u.Public.Status() == rules.MatchOver:
		return "", err
	case u.Company == nil:
		return "The match is saved." + HowToResume, nil
	case c.Host() != nil:
		return "The match is saved. To open it again with the same code and seats, run dominoes and choose Continue.", nil
	case len(before.Company.Yours) > 0:
		return "Your seat is kept for you.", nil
	default:
		return "", nil
	}
}
