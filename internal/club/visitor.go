package club

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/store"
	"dominoes/internal/words"
	"dominoes/rules"
)

// ErrNoTable refuses a code that no open table has.
var ErrNoTable = errors.New("no open table has that code: check it with whoever invited you")

// A Visitor is one person from another machine, and all that they may reach.
type Visitor struct {
	Store *store.Store // their own settings, progress and matches

	club    *Club
	who     store.Identity
	address netip.Addr
	token   string
	joined  atomic.Pointer[host.Client] // the last table's
}

// Visit returns the visitor that a door has let in, known by a key.
func (c *Club) Visit(who store.Identity, from netip.Addr) *Visitor {
	return &Visitor{Store: c.storeOf(who), club: c, who: who, address: from}
}

// VisitWithToken is like [Club.Visit] for someone with no key.
func (c *Club) VisitWithToken(token string, from netip.Addr) *Visitor {
	v := c.Visit(TokenIdentity(token), from)
	v.token = token
	return v
}

func (c *Club) storeOf(who store.Identity) *store.Store {
	dir := filepath.Join(c.Dir, "people", string(who))
	if _, err := os.Stat(dir); c.Dir == "" || err != nil && c.room() != nil {
		dir = "" // A newcomer to a full disk can play, and nothing of theirs is kept.
	}
	return store.Lend(dir, func(saves int) error {
		if saves >= c.Limits.Saves {
			return fmt.Errorf("you are at this server's limit on saved matches, which is %d: delete one", c.Limits.Saves)
		}
		return c.room()
	}).WithEngines(c.Tables.Engines())
}

// room returns why nothing new may be stored, or nil.
func (c *Club) room() error {
	if c.used.Load() >= int64(c.Limits.Disk)<<20 {
		return fmt.Errorf("this server is at its limit of %d MiB on disk", c.Limits.Disk)
	}
	return nil
}

// Identity returns who the visitor is.
func (v *Visitor) Identity() store.Identity { return v.who }

// HasLobby reports whether the visitor may do more than join one table.
func (v *Visitor) HasLobby() bool { return v.club.Tables != nil }

// Comeback returns the command with which a visitor who has no key is known again,
// at a table or with "" in the menu. It is empty for one with a key.
func (v *Visitor) Comeback(code string) string {
	if v.token == "" {
		return ""
	}
	return v.club.Invite(cmp.Or(code, "me") + "+" + v.token).SSH
}

// A Table is a shared table, as a visitor finds it.
type Table struct {
	host.Listing
	Yours rules.Seat // or NoSeat
	Free  rules.Seat // the first that is, or NoSeat

	host *host.Host
}

func (v *Visitor) table(h *host.Host) (Table, bool) {
	l, open := h.Listing()
	return Table{Listing: l, Yours: l.SeatOf(v.who), Free: l.SeatOf(""), host: h}, open
}

// Find returns the table with a code, as it was typed. A wrong one counts against the
// visitor's address.
func (v *Visitor) Find(typed string) (Table, error) {
	code, _ := ParseCode(typed)
	var found Table
	wrong := ErrNoTable
	if h := v.club.find(code); h != nil {
		if t, open := v.table(h); open {
			found, wrong = t, nil
		}
	}
	if err := v.club.Gate.Guess(v.address, wrong); err != nil {
		return Table{}, err
	}
	return found, nil
}

// Tables returns the visitor's own tables, and then those that are listed: first the
// ones with a free seat.
func (v *Visitor) Tables() (tables []Table) {
	for _, h := range v.club.hosts() {
		if t, open := v.table(h); open && (t.Listed || t.Yours != rules.NoSeat || t.Owner == v.who) {
			tables = append(tables, t)
		}
	}
	rank := func(t Table) int {
		return slices.Index([]bool{t.Yours != rules.NoSeat || t.Owner == v.who, t.Free != rules.NoSeat, true}, true)
	}
	slices.SortFunc(tables, func(a, b Table) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), strings.Compare(a.Code, b.Code)) })
	return tables
}

// SuggestedName returns a name that nobody at the table has: the first of some, if
// that will do.
func (t Table) SuggestedName(known []string) string {
	seats := slices.Clone(t.Seats)
	if t.Free == rules.NoSeat {
		seats = append(seats, player.Seat{})
		player.NameSeats(seats, known)
		return seats[len(seats)-1].Name
	}
	known = append(slices.Clone(known[:min(len(known), 1)]), seats[t.Free].Name)
	seats[t.Free].Name = ""
	player.NameSeats(seats, known)
	return seats[t.Free].Name
}

// Join sits the visitor down at a table: see [host.Host.Join].
func (v *Visitor) Join(t Table, name string, watch bool) (*host.Client, error) {
	client, err := t.host.Join(host.Guest{Identity: v.who, Name: name, Watch: watch})
	if err == nil {
		v.joined.Store(client)
	}
	return client, err
}

// Leave leaves the table that the visitor is at, if a front end has failed to.
func (v *Visitor) Leave() {
	if client := v.joined.Load(); client != nil {
		_ = client.Leave() // A guest's leaving never fails.
	}
}

// opened counts the unfinished tables that the visitor has opened, and those that
// anyone has from their address.
func (v *Visitor) opened() (owned, nearby int) {
	v.club.mu.Lock()
	openedBy := maps.Clone(v.club.openedBy)
	v.club.mu.Unlock()
	for _, h := range v.club.hosts() {
		if l, open := h.Listing(); open && l.Table.Status() != rules.MatchOver {
			if l.Owner == v.who {
				owned++
			}
			if openedBy[h] == network(v.address) {
				nearby++
			}
		}
	}
	return owned, nearby
}

// Open opens a new table, with the visitor in the first seat that is a person's and
// the other such seats free.
func (v *Visitor) Open(plan host.Plan, terms store.Sharing) (Table, error) {
	c, people := v.club, player.People(plan.Seats)
	c.opening.Lock()
	defer c.opening.Unlock()
	switch owned, nearby := v.opened(); {
	case !v.HasLobby() || people == nil:
		return Table{}, errors.New("a table needs a seat for you")
	case owned >= c.Limits.Tables:
		return Table{}, fmt.Errorf("you are at this server's limit of %s: finish or close one", words.Count(c.Limits.Tables, "open table"))
	case nearby/c.Limits.PerAddress >= c.Limits.Tables: // A new key or token costs nothing.
		return Table{}, fmt.Errorf("your address is at its limit of %s: finish or close one", words.Count(c.Limits.Tables*c.Limits.PerAddress, "open table"))
	case c.room() != nil:
		return Table{}, c.room()
	}
	terms.Code, terms.Owner, terms.Seeded = NewCode(), v.who, false
	asked := terms.Guests
	terms.Guests = map[rules.Seat]store.Identity{}
	maps.Copy(terms.Guests, asked)
	for _, seat := range people {
		terms.Guests[seat] = ""
	}
	terms.Guests[people[0]] = v.who
	h := host.Begin(plan, c.Tables)
	h.Share(terms)
	c.Add(h, nil)
	c.mu.Lock()
	c.openedBy[h] = network(v.address)
	c.mu.Unlock()
	c.Log.Info("table opened", "game", plan.Options.Game().Name(), "seats", len(plan.Seats), "listed", terms.Listed)
	t, _ := v.table(h)
	return t, nil
}
