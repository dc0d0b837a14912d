package tui

import (
	"slices"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/household"
	"dominoes/internal/present"
	"dominoes/internal/stats"
	"dominoes/internal/store"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/table"
	"dominoes/internal/tui/widget"
)

// This file has the routes that make one evening of several matches.

// table returns the table of a match. If it is at this keyboard alone, its people are
// remembered as it begins, and again when it is left. Those of a match that was only
// resumed may be strangers, from someone else's record, and count once they finish it.
func (r *routes) table(game *hotseat.Client) widget.Screen {
	links, sat, opened := r.tableLinks(), game.Lineup, game.Position()
	if game.Company == nil && game.View.Round() == 1 && game.View.MoveCount() == 0 {
		r.settings.Gather(sat)
	}
	links.Tally = r.tally()
	closed := links.Closed
	links.Closed = func(farewell string, lost error) {
		if closed(farewell, lost); game.Company != nil {
			return
		}
		r.settings.Reseated(game.View.Options().Game(), sat, game.Lineup)
		finished := game.Phase == hotseat.MatchOver && game.Position() != opened
		if finished || r.settings.Household().KnowsAll(household.PartyOf(game.Lineup)) {
			r.settings.Gather(game.Lineup)
		}
	}
	return table.Resumed(r.window, game, links, r.settings.Household().Usual)
}

// tally returns what gives the evening's tally at the end of a table's matches. It
// reads the saves once for each, and says nothing of a match that is not among them.
func (r *routes) tally() func(*hotseat.Client) styled.Line {
	var line styled.Line
	counted := host.Position(-1)
	return func(game *hotseat.Client) styled.Line {
		if game.Position() == counted {
			return line
		}
		line, counted = nil, game.Position()
		entries, _ := r.Store.List() // The saved games screen says why.
		if i := slices.IndexFunc(entries, func(e store.Entry) bool { return isSaveOf(game, e) }); i >= 0 {
			line = present.Evening(stats.EveningOf(entries[i], entries))
		}
		return line
	}
}

// isSaveOf reports whether a save is of a match that ended as a table's has.
func isSaveOf(game *hotseat.Client, e store.Entry) bool {
	if !e.Finished() || e.Game() != game.View.Options().Game() || len(e.Players) != len(game.Seats) {
		return false
	}
	for seat := range game.View.Options().Seats() {
		if p := e.Players[seat]; p.Name != game.Seats[seat].Name || p.Score != game.View.Total(seat) {
			return false
		}
	}
	return true
}
