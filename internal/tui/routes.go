package tui

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/pad"
	"dominoes/internal/record"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/tui/learn"
	"dominoes/internal/tui/menus"
	"dominoes/internal/tui/review"
	"dominoes/internal/tui/scorepad"
	"dominoes/internal/tui/settings"
	"dominoes/internal/tui/setup"
	"dominoes/internal/tui/table"
	"dominoes/internal/tui/widget"
)

// routes joins the screens up. It gives each what it needs, and the links that lead
// from it to the others.
type routes struct {
	window   *widget.Window
	store    *store.Store
	settings *settings.Settings

	farewell string // printed once the terminal is restored
	lost     error  // why a match that was left is not saved
}

func newRoutes(st *store.Store, renderer *lipgloss.Renderer) *routes {
	w := new(widget.Window)
	return &routes{window: w, store: st, settings: settings.Load(w, st, renderer)}
}

// home closes every screen, and opens the main menu and then any others.
func (r *routes) home(over ...widget.Screen) tea.Cmd {
	r.window.Exit()
	r.farewell = "" // From the menus, a save may be deleted.
	return r.window.Push(append([]widget.Screen{r.mainMenu()}, over...)...)
}

// sit goes to the table of a match.
func (r *routes) sit(h *host.Host) tea.Cmd { return r.home(Table(hotseat.Open(h))(r)) }

func (r *routes) games() widget.Screen { return setup.Games(r.window, r.settings, r.setupLinks()) }

func (r *routes) mainMenu() widget.Screen {
	reading := func(open func(*record.Record) Start) func(string) (widget.Screen, error) {
		return func(path string) (widget.Screen, error) {
			rec, err := record.ReadSound(path)
			if rec == nil {
				return nil, err
			}
			return open(rec)(r), nil
		}
	}
	return menus.Main(r.window, r.store, r.settings, menus.Links{
		Play:   r.games,
		Learn:  func() widget.Screen { return Learn("")(r) },
		Pads:   r.pads,
		Replay: reading(func(rec *record.Record) Start { return Replay(rec) }),
		Review: reading(Review),
		Resume: func(path string) (tea.Cmd, error) {
			h, err := host.Resume(r.store, path)
			if err != nil {
				return nil, err
			}
			return r.sit(h), nil
		},
	})
}

func (r *routes) setupLinks() setup.Links {
	return setup.Links{
		Deal: func(plan host.Plan) tea.Cmd { return r.sit(host.Begin(plan, r.store)) },
		Offer: func(named ruleset.Named) []widget.Item {
			return learn.Offer(r.window, r.store, r.learnLinks(), named)
		},
	}
}

func (r *routes) pads() widget.Screen {
	return scorepad.List(r.window, store.PadsOf(r.store), r.padLinks())
}

func (r *routes) padLinks() scorepad.Links {
	links := scorepad.Links{Closed: r.tableLinks().Closed}
	links.Begin = func(start pad.Start) (tea.Cmd, error) {
		keeper, err := store.PadsOf(r.store).New(start)
		if err != nil {
			return nil, err
		}
		return r.home(r.pads(), Pad(keeper)(r)), nil
	}
	links.Setup = func() widget.Screen { return setup.PadGames(r.window, r.settings, links.Begin) }
	return links
}

func (r *routes) tableLinks() table.Links {
	return table.Links{
		Home:     func() tea.Cmd { return r.home() },
		Settings: r.settings.Screen,
		Review: func(game *hotseat.Client, round int) widget.Screen {
			return review.New(r.window, r.reviewLinks(), game.Record(), round)
		},
		Closed: func(farewell string, lost error) { r.farewell, r.lost = farewell, cmp.Or(lost, r.lost) },
	}
}

func (r *routes) learnLinks() learn.Links {
	return learn.Links{
		Home: r.home, Games: r.games, Table: r.tableLinks(),
		Setup: func(named ruleset.Named) widget.Screen {
			return setup.New(r.window, r.settings, r.setupLinks(), named)
		},
	}
}

func (r *routes) reviewLinks() review.Links {
	return review.Links{Mark: r.store.Mark, PlayOn: func(rec *record.Record) tea.Cmd { return r.sit(host.Adopt(rec, r.store)) }}
}
