package host

import (
	"context"
	"errors"
	"fmt"

	"dominoes/internal/bot"
	"dominoes/internal/engine"
	"dominoes/internal/player"
	"dominoes/internal/pool"
	"dominoes/rules"
)

// A Vacancy is the fault of a seat whose engine cannot play. A [Reseat] mends it.
type Vacancy struct {
	Seat rules.Seat
	// Failed says that the engine was run, and may be tried again. Otherwise the user
	// has not named it.
	Failed bool
	error
}

// choose returns a level's move. An engine thinks in a process of its own, and so takes
// no core from the pool.
func (b *bots) choose(ctx context.Context, level player.Level, v *rules.View, seed uint64) (move rules.Move, err error) {
	if !level.IsEngine() {
		err = pool.Do(ctx, func() error {
			move, err = bot.Choose(ctx, level, v, seed)
			return err
		})
	} else if move, err = b.engines.Choose(ctx, engine.Player{Place: int(v.Seat()), Level: level}, v); err != nil {
		err = Vacancy{v.Seat(), b.engines.Lacks(level) == nil, err}
	}
	return move, err
}

// fault returns why a bot cannot move, or will not be able to. What an engine said, and
// how it is run, are not for other machines.
func (c *Client) fault() error {
	h, fault := c.host, c.host.bots.fault
	for seat, sitter := range h.lineup() {
		if err := h.bots.engines.Lacks(sitter.Level); fault == nil && err != nil {
			fault = Vacancy{Seat: rules.Seat(seat), error: err}
		}
	}
	if vacancy, ok := errors.AsType[Vacancy](fault); ok && c.who != "" {
		vacancy.error = fmt.Errorf("engine %s cannot play", h.lineup()[vacancy.Seat].Level)
		return vacancy
	}
	return fault
}
