package host

import (
	"slices"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// A Phase is what a host is waiting for.
type Phase uint8

// The phases.
const (
	PersonsTurn Phase = iota // a [Move]
	BotsTurn                 // its own bot
	Showing                  // everyone to [GoOn], having seen two tiles of a grid
	RoundOver                // everyone to [GoOn] to the next round
	MatchOver
)

// A Position numbers the states of a match. A request that names one is refused
// once the table has moved on, so that one sent twice acts once.
type Position int

// An Update is all that a client is told. It never changes, and may be shared
// between goroutines.
type Update struct {
	Position Position
	Phase    Phase
	Holds    []rules.Seat // the seats that this client plays

	Public *rules.View // what an onlooker sees
	// Views has, by seat, those of the seats that the client holds or that play
	// face up, and nil for the rest.
	Views  []*rules.View
	FaceUp []rules.TurnedUp // the tiles of a grid that are showing

	Seats   []player.Seat // with the order of a hand only where there is a view
	Lineup  []player.Seat // the seats, or once the match is over those of the rematch
	Help    record.Help
	CanRedo bool

	// Busy reports that another update may come without a request from this client.
	Busy  bool
	Fault error // why a bot cannot move

	// For the owner alone.
	Kept    bool  // the match has a save
	SaveErr error // why that is not up to date

	changed <-chan struct{}
}

// Changed returns a channel that is closed once there is a newer update.
func (u Update) Changed() <-chan struct{} { return u.changed }

// Helps reports whether a seat, or with NoSeat the table, has tips, the tracker
// and undo.
func (u Update) Helps(seat rules.Seat) bool {
	return u.Help.On(u.Public.Options().Game()) && (seat == rules.NoSeat || !u.Seats[seat].NoHelp)
}

func (c *Client) update() Update {
	h, m := c.host, c.host.record.Match
	u := Update{
		Position: h.position, Phase: h.phase(), Holds: c.held(),
		Public: m.View(rules.NoSeat), Views: make([]*rules.View, len(h.record.Seats)),
		Seats: public(h.record.Seats), Lineup: public(h.lineup()), Help: h.record.Help, CanRedo: len(h.redo) > 0,
		Busy: h.bots.working() || len(h.clients) > 1, Fault: h.bots.fault, changed: h.changed,
	}
	if up := u.Public.FaceUp(); len(up) == 1 || h.showing {
		u.FaceUp = up
	}
	for seat := range m.Options().Seats() {
		// A table of bots alone plays face up, for its owner to watch.
		if sitter := h.record.Seats[seat]; c.holds(seat) || sitter.Open || c.owner && h.watched() {
			u.Views[seat], u.Seats[seat].Order = m.View(seat), slices.Clone(sitter.Order)
		}
	}
	if c.owner {
		u.Kept, u.SaveErr = h.save != nil, h.saveErr
	}
	return u
}

// public returns some seats without the order of their hands, which names tiles.
func public(seats []player.Seat) []player.Seat {
	seats = slices.Clone(seats)
	for i := range seats {
		seats[i].Order = nil
	}
	return seats
}
