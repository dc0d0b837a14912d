package plain

import (
	"fmt"

	"dominoes/internal/record"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Replay tells a whole record, as an onlooker saw it.
func (c *Console) Replay(rec *record.Record) error {
	cast := words.Cast{Names: rec.Names(), You: rules.NoSeat}
	c.introduce(rec)
	for i, log := range rec.Match.Log() {
		view := rec.Match.Rewind(i+1, len(log.Moves)).View(rules.NoSeat)
		c.say("", fmt.Sprintf("Round %d.", i+1))
		c.say(narrate(cast, view, 0)...)
		if view.Over() {
			c.say(account(view, cast)...)
		} else {
			c.say("The match is unfinished. " + cast.Turn(view.Turn()))
		}
	}
	return c.err
}
