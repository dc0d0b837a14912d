package hotseat

import (
	"dominoes/internal/host"
	"dominoes/internal/words"
	"dominoes/rules"
)

// SetAutoDraw says whether a draw is made for someone who does not have the keyboard,
// as a pass always is. That tells the others nothing: nobody may draw who has a tile
// that fits, and everyone sees that they drew.
func (c *Client) SetAutoDraw(on bool) {
	if on != c.autoDraw {
		c.autoDraw = on
		c.Refresh()
	}
}

// forcedMove returns the move to make in place of a hand-over, if there is one.
func (c *Client) forcedMove() (rules.Move, bool) {
	if c.Phase != HandOver {
		return rules.Move{}, false
	}
	legal := c.update.Views[c.View.Turn()].Legal()
	return legal[0], len(legal) == 1 && c.makes(legal[0])
}

// makes reports whether a move is of a kind that is made for people.
func (c *Client) makes(m rules.Move) bool {
	return m == rules.PassMove() || c.autoDraw && m == rules.DrawMove()
}

// Unseen returns the tiles that may have been drawn for the person at the keyboard
// while it was someone else's: with [Client.SetAutoDraw], all since they last laid
// one. It goes by the moves alone, and so holds in a match that was resumed.
func (c *Client) Unseen() []rules.Tile {
	seat := c.View.Seat()
	if !c.autoDraw || c.People < 2 || c.Phase != Choosing || c.Seats[seat].Open {
		return nil
	}
	var drawn []rules.Tile
	for _, step := range c.View.Steps() {
		switch e, drew := step.Events[0].(rules.Drew); {
		case step.Seat != seat:
		case drew:
			drawn = append(drawn, e.Tile)
		case !host.IsIdle(step.Move):
			drawn = nil
		}
	}
	return drawn
}

// Missed tells the person to play what has happened since they last had the keyboard.
func (c *Client) Missed() words.Recap { return words.NewRecap(c.View, c.Cast, c.makes) }
