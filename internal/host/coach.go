package host

import (
	"cmp"
	"context"
	"slices"

	"dominoes/internal/coach"
	"dominoes/internal/gradebook"
	"dominoes/internal/player"
	"dominoes/internal/pool"
	"dominoes/internal/record"
	"dominoes/rules"
)

// Coach says which level gives the client its tips and reviews. While a client that has
// a coach is at a table of people, a saved match is graded as it is played.
type Coach struct{ Level player.Level }

func (r Coach) apply(h *Host, from *Client) error {
	if from.coach != r.Level {
		from.coach = r.Level
		h.grading.follow(h)
	}
	return errNoChange
}

// grading is the review of a match that is being played.
type grading struct {
	book   *gradebook.Book
	marker gradebook.Marker
}

// begin turns to the host's match.
func (g *grading) begin(h *Host) {
	g.book = gradebook.Open(h.store, savePath(h))
}

// follow has what is new graded, once the screens have had time to show it.
func (g *grading) follow(h *Host) {
	pool.Stir()
	if h.save != nil && !h.watched() && h.clients.coaches() != nil {
		g.marker.Nudge(func() gradebook.Page {
			h.mu.Lock()
			defer h.mu.Unlock()
			return g.page(h)
		})
	}
}

// end stops the grading, and keeps what there is.
func (g *grading) end(h *Host) {
	g.marker.Stop()
	g.page(h).Keep()
}

func (g *grading) page(h *Host) gradebook.Page {
	return gradebook.Page{Record: copyOf(h.record), Save: savePath(h), Book: g.book, Levels: h.clients.coaches()}
}

func savePath(h *Host) string {
	if h.save == nil {
		return ""
	}
	return h.save.Path()
}

func copyOf(r *record.Record) *record.Record {
	return r.Fork(r.Match.Table().Round(), r.Match.MoveCount())
}

// coaches returns the levels that the clients have asked for.
func (all clients) coaches() (levels []player.Level) {
	for _, c := range all {
		if c.coach != player.None && !slices.Contains(levels, c.coach) {
			levels = append(levels, c.coach)
		}
	}
	return levels
}

// Record returns a copy of the record for a review. It is nil while a round is being
// played, and at a shared table until the match is over. It has no seed, which would
// give away the deals to come.
func (c *Client) Record() *record.Record {
	h := c.host
	h.mu.Lock()
	defer h.mu.Unlock()
	if status := h.record.Match.Status(); status == rules.Playing || status == rules.RoundOver && h.company != nil {
		return nil
	}
	copied := copyOf(h.record)
	copied.Seed, copied.Seeded = 0, false
	return copied
}

// Book returns what has been graded of the match, which only its [Client.Record] unlocks.
func (c *Client) Book() *gradebook.Book {
	c.host.mu.Lock()
	defer c.host.mu.Unlock()
	return c.host.grading.book
}

// Tip returns the coach's move for a seat that is to play, and marks the match as
// one in which a tip was given. The table plays on meanwhile.
func (c *Client) Tip(ctx context.Context, seat rules.Seat) (coach.Tip, error) {
	h := c.host
	h.mu.Lock()
	err := c.mayMove(h.position, seat)
	if err == nil && !c.update().Helps(seat) {
		err = ErrHelpOff
	}
	level, view, seed := cmp.Or(c.coach, player.Expert), h.record.Match.View(h.record.Match.Turn()), h.dice()
	h.mu.Unlock()
	if err != nil {
		return coach.Tip{}, err
	}
	var tip coach.Tip
	err = pool.Do(ctx, func() (err error) {
		tip, err = coach.Hint(ctx, level, view, seed)
		return err
	})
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
