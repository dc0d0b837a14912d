package hotseat

import "slices"

// Called reports whether the turn has come to this keyboard from a bot or another
// machine. It does so once for each time.
func (c *Client) Called() bool {
	called := c.called
	c.called = false
	return called
}

// awaited reports whether someone at this keyboard is to play.
func (s *State) awaited() bool {
	return !s.View.Over() && slices.Contains(s.update.Holds, s.View.Turn())
}

// calls reports whether a turn at this keyboard is news to people who last saw
// another state. It is not if they have only just sat down, had the turn already,
// dealt the round themselves, or took a move back.
func (s *State) calls(was *State) bool {
	switch {
	case was.View == nil || was.awaited():
		return false
	case was.Phase == Gathering:
		return true
	case was.View.Over():
		return s.Company != nil
	default:
		return s.View.Round() != was.View.Round() || s.View.MoveCount() > was.View.MoveCount()
	}
}
