package host

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"dominoes/internal/gradebook"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/rules"
)

// Why a client is no longer at the table.
var (
	ErrClosed   = errors.New("the table is closed")
	ErrReplaced = errors.New("you have joined this table from somewhere else")
)

// sharedPace is how long a bot's move stays where nobody's own setting can decide.
const sharedPace = 900 * time.Millisecond

// A company is what a table has once it is open to other machines.
type company struct {
	store.Sharing
	door Door
	left map[rules.Seat]time.Time // when each seat's holder was last here
	talk []Remark
	// talkers are the guests who have spoken lately, whether or not they are still here.
	talkers map[store.Identity]*rate.Limiter
}

// A Door is how guests reach a table, and what its keeper wants to know of it.
type Door struct {
	Invitation Invitation
	TalkRate   rate.Limit // remarks a second that each person may make, after a few
	// Finished, if not nil, is given each match as it ends, with what has been graded
	// of it and who held its seats.
	Finished func(*record.Record, *gradebook.Book, []store.Identity)
	// Closed, if not nil, is called when the table closes. Neither may call the host.
	Closed func()
}

// An Invitation says how to join a table.
type Invitation struct {
	Code        string
	SSH, Web    string // a command and an address, each whole
	Fingerprint string // of the ssh host key
}

// Share opens the table to guests. Unless the terms say otherwise the record loses
// its seed, which could be searched for from a hand, and tips are off.
func (h *Host) Share(terms store.Sharing) {
	h.mu.Lock()
	defer h.mu.Unlock()
	rec := h.record
	openTo(h, terms)
	if rec.Help == record.HelpDefault {
		rec.Help = record.HelpOff
	}
	if rec.Seeded && !terms.Seeded {
		rec.Seed, rec.Seeded = 0, false
		if h.unseen {
			rec.Match, _ = record.Restart(rec.Match, rec.Match.Options()) // It took them once.
			h.deal()
		} else if rec.Match.Status() == rules.Playing {
			h.company.announce("This round was dealt from a seed, from which its tiles can be worked out.")
		}
	}
	for seat, holder := range h.company.Guests {
		if holder == "" {
			FreeSeat{Seat: seat}.free(h)
		}
	}
	h.advance()
	h.publish()
}

// openTo gives the host its company.
func openTo(h *Host, terms store.Sharing) {
	terms.Guests = maps.Clone(terms.Guests)
	maps.DeleteFunc(terms.Guests, func(seat rules.Seat, _ store.Identity) bool { return !h.isSeat(seat) })
	h.company = &company{Sharing: terms, left: map[rules.Seat]time.Time{}, talkers: map[store.Identity]*rate.Limiter{}}
	for seat := range terms.Guests {
		h.company.left[seat] = time.Now()
	}
	h.bots.pace, h.bots.allowed, h.redo = sharedPace, math.MaxInt, nil
	if terms.Seeded {
		h.company.announce("This match is dealt from a seed. Whoever knows it knows every tile.")
	}
}

// SetDoor says how guests reach a table that is shared.
func (h *Host) SetDoor(door Door) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.company.door = door
	h.publish()
}

// A Listing is what a lobby knows of a shared table.
type Listing struct {
	store.Sharing
	Table   *rules.Table
	Seats   []player.Seat
	Clients int    // here now
	Path    string // of its save
}

// Listing describes the table, and reports whether it is shared and open.
func (h *Host) Listing() (Listing, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	l := Listing{Table: h.record.Match.Table(), Seats: public(h.lineup()), Clients: len(h.clients)}
	if h.company == nil || h.closed {
		return l, false
	}
	l.Sharing = h.company.Sharing
	if l.Guests = maps.Clone(l.Guests); h.save != nil {
		l.Path = h.save.Path()
	}
	return l, true
}

// SeatOf returns the seat that a guest holds, or with "" the first that is free, or
// else NoSeat.
func (l Listing) SeatOf(who store.Identity) rules.Seat { return seatOf(l.Guests, who) }

func seatOf(guests map[rules.Seat]store.Identity, who store.Identity) rules.Seat {
	for _, seat := range slices.Sorted(maps.Keys(guests)) {
		if guests[seat] == who {
			return seat
		}
	}
	return rules.NoSeat
}

// A Guest is someone who comes to a shared table.
type Guest struct {
	Identity store.Identity
	Name     string // for a seat that they do not hold yet, or to watch under
	Watch    bool   // they want no free seat
}

// Join gives a guest the seat that they hold, or else the first that is free, or
// else a place to watch from. It takes the place of their last connection.
func (h *Host) Join(g Guest) (*Client, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	co := h.company
	if co == nil || h.closed || g.Identity == "" {
		return nil, ErrClosed
	}
	c := &Client{host: h, who: g.Identity, owner: g.Identity == co.Owner}
	held, free := seatOf(co.Guests, g.Identity), seatOf(co.Guests, "")
	if held == rules.NoSeat {
		// A watcher is named as if for one more seat, so that none can speak as a player.
		named, seat := append(slices.Clone(h.lineup()), player.Seat{}), len(h.record.Seats)
		if free != rules.NoSeat && !g.Watch {
			seat = int(free)
		}
		if err := player.SetName(named, seat, g.Name); err != nil {
			return nil, err
		}
		c.name = named[seat].Name
	}
	if held != rules.NoSeat {
		c.name = h.lineup()[held].Name
	}
	if i := slices.IndexFunc(h.clients, func(old *Client) bool { return old.who == c.who }); i >= 0 {
		h.clients[i].gone = ErrReplaced
		h.clients = slices.Delete(h.clients, i, i+1)
	}
	h.clients, h.unseen = append(h.clients, c), false
	if held == rules.NoSeat && free != rules.NoSeat && !g.Watch {
		co.Guests[free], h.lineup()[free].Name = g.Identity, c.name
		h.company.announce(fmt.Sprintf("%s has taken seat %d.", c.name, free.Number()))
		h.advance()
	}
	h.publish()
	return c, nil
}

// guestOf returns who holds a seat, and reports whether it is kept for a guest.
func (co *company) guestOf(seat rules.Seat) (store.Identity, bool) {
	if co == nil {
		return "", false
	}
	who, kept := co.Guests[seat]
	return who, kept
}

// FreeSeat keeps a seat for the next guest who comes, whoever had it. It is for the
// owner of a shared table.
type FreeSeat struct {
	owners
	Seat rules.Seat
}

func (r FreeSeat) apply(h *Host, from *Client) error {
	if h.company == nil || !h.isSeat(r.Seat) || from.who != "" && from.holds(r.Seat) {
		return ErrNotNow // An owner could come back to another seat, having seen this one.
	}
	if hasSecrets(h.record.Match) && h.record.Match.MoveCount() > 0 {
		h.record.Use(record.Peek)
	}
	h.company.announce(fmt.Sprintf("%s's seat is free for someone else.", h.lineup()[r.Seat].Name))
	r.free(h)
	h.advance()
	return nil
}

func (r FreeSeat) free(h *Host) {
	sitter := &h.lineup()[r.Seat]
	if !sitter.IsPerson() {
		sitter.Name = "" // A person and a bot do not share a name.
	}
	h.company.Guests[r.Seat] = ""
	Reseat{Seat: r.Seat}.change(h)
	player.NameSeats(h.lineup(), nil)
}

// FillSeats gives the seats that are still free to medium bots. It is for the owner
// of a shared table.
type FillSeats struct{ owners }

func (FillSeats) apply(h *Host, _ *Client) error {
	if h.phase() != Gathering {
		return ErrNotNow
	}
	for seat := seatOf(h.company.Guests, ""); seat != rules.NoSeat; seat = seatOf(h.company.Guests, "") {
		Reseat{Seat: seat, Level: player.Medium}.change(h)
		delete(h.company.Guests, seat)
		if sitter := &h.lineup()[seat]; player.IsStockName(sitter.Name) {
			sitter.Name = ""
		}
	}
	player.NameSeats(h.lineup(), nil)
	h.advance()
	return nil
}

// SetClocks says how long the table waits, for someone who is away and for any move,
// before a bot plays. It is for the owner of a shared table.
type SetClocks struct {
	owners
	StandIn, Clock time.Duration
}

func (r SetClocks) apply(h *Host, _ *Client) error {
	if h.company == nil {
		return ErrNotNow
	}
	h.company.StandIn, h.company.Clock = r.StandIn, r.Clock
	h.advance()
	return nil
}

// Disband closes a shared table for good, and frees its code. It is for the owner.
type Disband struct{ owners }

func (Disband) apply(h *Host, _ *Client) error {
	if h.company == nil {
		return ErrNotNow
	}
	h.close()
	if h.save != nil {
		h.save.Unshare()
	}
	return nil
}
