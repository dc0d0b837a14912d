package tui

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/club"
	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/player"
	"dominoes/internal/store"
	"dominoes/internal/tui/lobby"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// This file has the routes to a table that is shared with other machines.

// Join starts a visitor at a table, by way of their name unless they have a seat.
func Join(t club.Table) Start { return func(r *routes) widget.Screen { return r.joining(t, false) } }

func (r *routes) joining(t club.Table, watch bool) widget.Screen {
	if t.Yours != rules.NoSeat {
		if client, err := r.Visitor.Join(t, "", false); err == nil {
			return Table(hotseat.Sit(client))(r)
		}
	}
	if watch {
		t.Free = rules.NoSeat
	}
	return lobby.Welcome(r.window, t, r.settings.Names, func(name string) (tea.Cmd, error) {
		client, err := r.Visitor.Join(t, name, watch)
		if err != nil {
			return nil, err
		}
		r.settings.Introduce(name)
		return r.home(Table(hotseat.Sit(client))(r)), nil
	})
}

func (r *routes) tables() widget.Screen {
	return lobby.Tables(r.window, r.Visitor, lobby.Links{
		Games: r.games,
		Join:  func(t club.Table, watch bool) tea.Cmd { return r.window.Push(r.joining(t, watch)) },
	})
}

// invite opens a new table to friends: on this machine's own doors, or in the club
// that a visitor is at.
func (r *routes) invite(plan host.Plan) widget.Screen {
	return lobby.Invite(r.window, plan.Seats, r.Visitor != nil, func(terms store.Sharing) (tea.Cmd, error) {
		if r.Visitor != nil {
			return r.openAtClub(plan, terms)
		}
		h := host.Begin(plan, r.Store)
		if err := r.Invite(h, terms); err != nil {
			return nil, errors.Join(err, h.Close())
		}
		return r.home(Table(hotseat.Open(h))(r)), nil
	})
}

// openAtClub opens a visitor's table, and first asks for their name if they have given
// none.
func (r *routes) openAtClub(plan host.Plan, terms store.Sharing) (tea.Cmd, error) {
	t, err := r.Visitor.Open(plan, terms)
	if err != nil {
		return nil, err
	}
	client, err := r.Visitor.Join(t, "", false)
	if err != nil {
		return nil, err
	}
	game := hotseat.Sit(client)
	cmd := r.home(Table(game)(r))
	if player.IsStockName(game.Lineup[t.Yours].Name) {
		r.window.Ask("Your name:", "", func(name string) tea.Cmd {
			if game.Send(host.Rename{Seat: t.Yours, Name: name}) == nil { // Otherwise the stock one stays.
				r.settings.Introduce(name)
			}
			return nil
		})
	}
	return cmd, nil
}

// inviteTo opens a table that is being played at this keyboard.
func (r *routes) inviteTo(game *hotseat.Client) widget.Screen {
	return lobby.Invite(r.window, game.Lineup, false, func(terms store.Sharing) (tea.Cmd, error) {
		share := func() error { return r.Invite(game.Host(), terms) }
		back := func() tea.Cmd { r.window.Drop(); return r.window.Pop() } // past the table's menu
		for seat := range terms.Guests {
			if !game.Lineup[seat].IsPerson() && game.Exposes(host.Reseat{Seat: seat, Level: player.None}) {
				return r.window.ConfirmPeek(game.View.Round(), func() tea.Cmd {
					if err := share(); err != nil {
						r.window.Warnings = append(r.window.Warnings, err.Error())
					}
					return back()
				}), nil
			}
		}
		if err := share(); err != nil {
			return nil, err
		}
		return back(), nil
	})
}
