package host

import (
	"errors"
	"maps"
	"slices"
	"time"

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
	Gathering // guests for the seats that are free
)

// A Position numbers the states of a match. A request that names one is refused
// once the table has moved on, so that one sent twice acts once.
type Position int

// An Update is all that a client is told. It never changes, and may be shared
// between goroutines.
type Update struct {
	Position Position
	Match    int // how many rematches there have been
	Phase    Phase
	Gone     error // why the client is no longer at the table
	Owner    bool
	Holds    []rules.Seat // the seats that this client plays

	Public *rules.View // what an onlooker sees
	// Views has, by seat, those of the seats that the client holds or that play
	// face up, and nil for the rest.
	Views  []*rules.View
	FaceUp []rules.TurnedUp // the tiles of a grid that are showing

	Seats   []player.Seat // with the order of a hand only where there is a view
	Lineup  []player.Seat // the seats, or once the match is over those of the rematch
	Left    []rules.Seat  // the seats that people have left to bots
	Title   string
	Help    record.Help
	CanRedo bool

	Company *Company // nil unless the table is shared

	// Busy reports that another update may come without a request from this client.
	Busy  bool
	Fault error // why a bot cannot move; for an engine, a [Vacancy]

	Kept    bool  // the match has a save
	SaveErr error // why that is not up to date

	changed <-chan struct{}
}

// A Company is what a client is told of the others at a shared table.
type Company struct {
	Invitation
	Seats    []Presence
	Remote   []rules.Seat // those that are kept for guests
	Yours    []rules.Seat // the client's, even while the table gathers
	Watchers int
	Talk     []Remark

	StandIn, Clock time.Duration
	Deadline       time.Time    // when a bot will move for the person to play, if it will
	Awaited        []rules.Seat // who has yet to go on, or to ask for a rematch, once this client has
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
		Position: h.position, Match: h.match, Phase: h.phase(), Gone: c.gone, Owner: c.owner,
		Public: m.View(rules.NoSeat), Views: make([]*rules.View, len(h.record.Seats)),
		Seats: public(h.record.Seats), Lineup: public(h.lineup()), Help: h.record.Help, CanRedo: len(h.redo) > 0,
		Busy: c.gone == nil && (h.bots.working() || h.company != nil), Fault: c.fault(),
		Left: h.record.Left(), Title: h.record.Title,
		Kept: h.save != nil, SaveErr: h.saveErr, changed: h.changed,
	}
	if c.who != "" && u.SaveErr != nil {
		u.SaveErr = errors.New("the host cannot save") // Its own words would name its files.
	}
	if h.company != nil {
		u.Company = c.company()
	}
	if u.Phase == Gathering {
		return u // Whoever has seen a hand could still give up that seat for another.
	}
	u.Holds = c.held()
	if up := u.Public.FaceUp(); len(up) == 1 || h.showing {
		u.FaceUp = up
	}
	for seat := range m.Options().Seats() {
		if sitter := h.record.Seats[seat]; c.holds(seat) || sitter.Open && c.seesOpenHands() || c.owner && h.watched() {
			u.Views[seat], u.Seats[seat].Order = m.View(seat), slices.Clone(sitter.Order)
		}
	}
	return u
}

// seesOpenHands reports whether the client is at the table: watchers see no hand.
func (c *Client) seesOpenHands() bool { return c.who == "" || len(c.held()) > 0 }

func (c *Client) company() *Company {
	h := c.host
	co := &Company{
		Invitation: h.company.door.Invitation, Remote: slices.Sorted(maps.Keys(h.company.Guests)), Yours: c.held(),
		Talk: slices.Clone(h.company.talk), StandIn: h.company.StandIn, Clock: h.company.Clock, Deadline: h.bots.deadline,
	}
	for seat := range h.record.Match.Options().Seats() {
		co.Seats = append(co.Seats, presence(h, seat))
	}
	for _, other := range h.clients {
		if other.who != "" && len(other.held()) == 0 {
			co.Watchers++
		}
	}
	if c.wish.kind != 0 && c.wish.at == h.position {
		_, co.Awaited = h.clients.wished(c.wish)
	}
	return co
}

// public returns some seats without the order of their hands, which names tiles.
func public(seats []player.Seat) []player.Seat {
	seats = slices.Clone(seats)
	for i := range seats {
		seats[i].Order = nil
	}
	return seats
}
