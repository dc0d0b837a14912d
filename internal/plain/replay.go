package plain

import (
	"fmt"

	"dominoes/internal/plain/describe"
	"dominoes/internal/record"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Replay tells a whole record, as an onlooker saw it.
func (c *Console) Replay(rec *record.Record) error {
	cast := words.Cast{Names: rec.Names(), You: rules.NoSeat}
	c.say(describe.Match(rec.Match.Options(), rec.Seats)...)
	for i, moves := range rec.Moves() {
		view := rec.At(rec.Match.FirstRound()+i, len(moves)).View(rules.NoSeat)
		c.say("", fmt.Sprintf("Round %d.", view.Round()))
		if view.Over() {
			c.say(describe.Events(cast, view, 0)...)
			c.say(describe.Result(view, cast)...)
		} else {
			c.say(cast.Events(view.History())...) // which names no tile that is face down again
			c.say("The match is unfinished. " + cast.Turn(view.Turn()))
		}
	}
	return c.err
}
