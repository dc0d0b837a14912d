package web

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"dominoes/internal/club"
	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/present"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/rules"
)

// refresh is how often the front page's list of tables is read again.
const refresh = 2 * time.Second

// A lobby is the front page. Where visitors may only join by a code, it is empty.
type lobby struct {
	Tables []listing `json:"tables,omitempty"`
	Games  []offer   `json:"games,omitempty"`
}

// A listing is an open table.
type listing struct {
	Code  string `json:"code"`
	About string `json:"about"`
	Verb  string `json:"verb"`
}

// An offer is a game that a table can be opened for.
type offer struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Pitch   string `json:"pitch"`
	Players []int  `json:"players"`
	Usual   int    `json:"usual"`
}

var offers = sync.OnceValue(func() (all []offer) {
	for _, named := range ruleset.All(store.Settings{}) {
		o := offer{Name: named.Name(), Title: named.String(), Pitch: named.Pitch(), Usual: len(named.Seated().Seats)}
		for players := 2; players <= rules.MaxSeats; players++ {
			if _, err := planFor(named, make([]player.Seat, players)); err == nil {
				o.Players = append(o.Players, players)
			}
		}
		all = append(all, o)
	}
	return all
})

func planFor(named ruleset.Named, seats []player.Seat) (host.Plan, error) {
	setup := named.Seated()
	setup.Seats = seats
	return host.NewPlan(named.Game, setup)
}

func lobbyOf(v *club.Visitor) *lobby {
	if !v.HasLobby() {
		return &lobby{}
	}
	l := &lobby{Games: offers()}
	for _, t := range v.Tables() {
		verb := "Watch"
		if t.Yours != rules.NoSeat {
			verb = "Your seat"
		} else if t.Free != rules.NoSeat {
			verb = "Join"
		}
		l.Tables = append(l.Tables, listing{t.Code, present.Gathered(t.Table, t.Seats, t.Guests), verb})
	}
	return l
}

// browse serves the front page.
func browse(ctx context.Context, s *socket, v *club.Visitor) error {
	for {
		s.send(message{Lobby: lobbyOf(v)})
		select {
		case r := <-s.requests:
			if r.Do != doOpen {
				continue
			}
			if t, err := open(v, r); err != nil {
				s.refuse(err)
			} else {
				s.send(message{Opened: t.Code})
			}
		case <-time.After(refresh):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// open opens a table with the visitor in its first seat, and the others free.
func open(v *club.Visitor, r request) (club.Table, error) {
	named, err := ruleset.Find(r.Game, store.Settings{})
	if err != nil {
		return club.Table{}, err
	}
	if r.Players < 2 {
		return club.Table{}, errors.New("a table needs at least two seats")
	}
	seats := make([]player.Seat, r.Players)
	if name := strings.TrimSpace(r.Text); name != "" {
		if err := player.SetName(seats, 0, name); err != nil {
			return club.Table{}, err
		}
	}
	player.NameSeats(seats, nil)
	plan, err := planFor(named, seats)
	if err != nil {
		return club.Table{}, err
	}
	terms := host.UsualSharing(seats)
	terms.Listed = r.Listed
	return v.Open(plan, terms)
}

// greet sits a visitor down at a table. Unless they have a seat there, it asks for a name.
func greet(ctx context.Context, s *socket, v *club.Visitor, t club.Table) (*host.Client, error) {
	if t.Yours != rules.NoSeat {
		return v.Join(t, "", false)
	}
	s.send(message{Welcome: &welcome{present.Gathered(t.Table, t.Seats, t.Guests), t.SuggestedName(nil), t.Free != rules.NoSeat}})
	for {
		select {
		case r := <-s.requests:
			if r.Do != doJoin {
				s.send(message{})
				continue
			}
			// Others may have sat down meanwhile, under the name that was suggested.
			t, err := v.Find(t.Code)
			if err != nil {
				return nil, err
			}
			client, err := v.Join(t, cmp.Or(strings.TrimSpace(r.Text), t.SuggestedName(nil)), r.Watch)
			if err == nil || errors.Is(err, host.ErrClosed) {
				return client, err
			}
			s.refuse(err)
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}
