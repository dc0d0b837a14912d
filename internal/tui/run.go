package tui

import (
	"cmp"
	"context"
	"fmt"

	"dominoes/internal/club"
	"dominoes/internal/coach/idea"
	"dominoes/internal/gradebook"
	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/manual"
	"dominoes/internal/notebook"
	"dominoes/internal/pad"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/terminal"
	"dominoes/internal/tui/follow"
	"dominoes/internal/tui/learn"
	"dominoes/internal/tui/menus"
	"dominoes/internal/tui/puzzles"
	"dominoes/internal/tui/review"
	"dominoes/internal/tui/scorepad"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// A Start makes the first screen.
type Start func(*routes) widget.Screen

// Menu starts at the main menu.
func Menu() Start { return (*routes).mainMenu }

// Table starts at the table of a match, which it closes on leaving.
func Table(game *hotseat.Client) Start {
	return func(r *routes) widget.Screen { return r.table(game) }
}

// Pad starts at a score pad, which it closes on leaving.
func Pad(k *pad.Keeper) Start {
	return func(r *routes) widget.Screen { return scorepad.New(r.window, k, r.padLinks()) }
}

// Follow starts at the deal of a round that is played with real tiles.
func Follow(plan notebook.Plan) Start {
	return func(r *routes) widget.Screen { return follow.Deal(r.window, followLinks(r), plan) }
}

// Notebook starts at the table of such a round, which it closes on leaving.
func Notebook(book *notebook.Notebook) Start {
	return func(r *routes) widget.Screen { return follow.Table(r.window, followLinks(r), book) }
}

// Learn starts at the course with a name, or with "" at the list of courses.
func Learn(name string) Start {
	return func(r *routes) widget.Screen { return learn.New(r.window, r.Store, r.settings, r.learnLinks(), name) }
}

// Lesson starts at the lesson on an idea, which must have one.
func Lesson(i idea.Idea) Start {
	return func(r *routes) widget.Screen { return r.window.Lesson(i, nil) }
}

// Puzzles starts at the puzzles of a way to play, or with the zero way at their menu.
func Puzzles(way ruleset.Named) Start {
	return func(r *routes) widget.Screen {
		return puzzles.New(r.window, r.Store, r.settings, puzzles.Links{Home: r.home}, way)
	}
}

// Rules starts at the list of the pages of rules.
func Rules() Start { return func(r *routes) widget.Screen { return menus.Rules(r.window) } }

// Page starts at a page of rules.
func Page(page manual.Page) Start {
	return func(r *routes) widget.Screen { return tabletop.ManualPage(r.window, page) }
}

// Replay starts at the beginning of a record, with any warnings about its file.
func Replay(rec *record.Record, warnings ...string) Start {
	return func(r *routes) widget.Screen {
		r.window.Warnings = append(r.window.Warnings, warnings...)
		return review.Replay(r.window, r.reviewLinks(), rec)
	}
}

// Review starts at the review of a match: of some seats' faults, or with none of all.
// With no level, it is by the coach of the settings.
func Review(rec *record.Record, level player.Level, seats ...rules.Seat) Start {
	return func(r *routes) widget.Screen {
		return review.New(r.window, r.reviewLinks(), review.Request{Record: rec, Book: gradebook.Of(r.Store, rec), Seats: seats, Level: level})
	}
}

// A Place is what the person at a terminal can reach.
type Place struct {
	Store *store.Store
	// Invite opens this machine's doors to a table, and shares it unless it is shared
	// already. It is nil where no port may be opened.
	Invite  func(*host.Host, store.Sharing) error
	Visitor *club.Visitor // nil at this machine's own keyboard
}

// Run takes over a terminal until the person leaves or ctx is done. It keeps
// nothing outside the call, so many can run in one process.
func Run(ctx context.Context, term terminal.Terminal, place Place, first Start) error {
	r := newRoutes(place, term.Renderer())
	err := term.Run(ctx, newModel(r, first))
	r.window.Exit()
	if r.farewell != "" {
		fmt.Fprintln(term.Out, r.farewell)
	}
	return cmp.Or(r.lost, err)
}
