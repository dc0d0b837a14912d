package tui

import (
	"cmp"
	"errors"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"dominoes/internal/coach/idea"
	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/lesson"
	"dominoes/internal/notebook"
	"dominoes/internal/pad"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/tui/follow"
	"dominoes/internal/tui/learn"
	"dominoes/internal/tui/menus"
	"dominoes/internal/tui/review"
	"dominoes/internal/tui/scorepad"
	"dominoes/internal/tui/settings"
	"dominoes/internal/tui/setup"
	"dominoes/internal/tui/table"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// routes joins the screens up. It gives each what it needs, and the links that lead
// from it to the others.
type routes struct {
	Place
	window   *widget.Window
	settings *settings.Settings

	farewell string // printed once the terminal is restored
	lost     error  // why a match that was left is not saved
}

func newRoutes(place Place, renderer *lipgloss.Renderer) *routes {
	w := &widget.Window{Levels: append(player.Offered(), place.Store.Engines().Levels()...)}
	r := &routes{window: w, Place: place, settings: settings.Load(w, place.Store, renderer)}
	w.Lesson = func(i idea.Idea, game *rules.Game) widget.Screen {
		return learn.NewLesson(w, place.Store, r.settings, i, game)
	}
	return r
}

// home closes every screen, and opens the main menu and then any others.
func (r *routes) home(over ...widget.Screen) tea.Cmd {
	r.window.Exit()
	r.farewell = "" // From the menus, a save may be deleted.
	if !r.hasMenus() {
		return r.window.Push(over...)
	}
	return r.window.Push(append([]widget.Screen{r.mainMenu()}, over...)...)
}

// hasMenus reports whether there is more here than one table.
func (r *routes) hasMenus() bool { return r.Visitor == nil || r.Visitor.HasLobby() }

// sit goes to the table of a match.
func (r *routes) sit(h *host.Host) tea.Cmd { return r.home(Table(hotseat.Open(h))(r)) }

func (r *routes) games() widget.Screen { return setup.Games(r.window, r.settings, r.setupLinks()) }

func (r *routes) mainMenu() widget.Screen {
	reading := func(open func(*record.Record) Start) func(string) (widget.Screen, error) {
		return func(path string) (widget.Screen, error) {
			rec, err := record.ReadSound(path)
			if rec == nil {
				return nil, r.Store.Discreetly(err)
			}
			return open(rec)(r), nil
		}
	}
	links := menus.Links{
		Play:    r.games,
		Learn:   func() widget.Screen { return Learn("")(r) },
		Puzzles: func() widget.Screen { return Puzzles(ruleset.Named{})(r) },
		Follow:  func() widget.Screen { return followGames(r) },
		Pads:    r.pads,
		Replay:  reading(func(rec *record.Record) Start { return Replay(rec) }),
		Review:  reading(func(rec *record.Record) Start { return Review(rec, player.None) }),
		Resume:  r.resume,
	}
	if r.Visitor != nil {
		links.Pads, links.Follow, links.Tables, links.Comeback = nil, nil, r.tables, r.Visitor.Comeback("")
	}
	return menus.Main(r.window, r.Store, r.settings, links)
}

// resume goes to the table of a save, and opens the doors to it if it was shared.
func (r *routes) resume(path string) (tea.Cmd, error) {
	h, err := host.Resume(r.Store, path)
	if errors.As(err, new(*host.NotesError)) {
		var book *notebook.Notebook
		if book, err = notebook.Resume(r.Store, path); err == nil {
			return r.home(Notebook(book)(r)), nil
		}
	}
	if err != nil {
		return nil, r.Store.Discreetly(err)
	}
	if _, shared := h.Listing(); shared && r.Invite != nil {
		if err := r.Invite(h, store.Sharing{}); err != nil {
			return nil, errors.Join(err, h.Close())
		}
	}
	return r.sit(h), nil
}

func (r *routes) setupLinks() setup.Links {
	return setup.Links{
		Invite: r.invite,
		Deal:   func(plan host.Plan) tea.Cmd { return r.sit(host.Begin(plan, r.Store)) },
		Place: func(name string, named ruleset.Named) string {
			return learn.Place(r.Store, r.settings.Household(), name, named)
		},
		Offer: func(named ruleset.Named) []widget.Item {
			return learn.Offer(r.window, r.Store, r.settings, r.learnLinks(), named)
		},
	}
}

func (r *routes) pads() widget.Screen {
	return scorepad.List(r.window, store.PadsOf(r.Store), r.padLinks())
}

func (r *routes) padLinks() scorepad.Links {
	links := scorepad.Links{Closed: r.tableLinks().Closed}
	links.Begin = func(start pad.Start) (tea.Cmd, error) {
		keeper, err := store.PadsOf(r.Store).New(start)
		if err != nil {
			return nil, err
		}
		return r.home(r.pads(), Pad(keeper)(r)), nil
	}
	links.Setup = func() widget.Screen { return setup.PadGames(r.window, r.settings, links.Begin) }
	return links
}

func followGames(r *routes) widget.Screen {
	return setup.FollowGames(r.window, r.settings, func(start pad.Start) (tea.Cmd, error) {
		plan, err := notebook.NewPlan(start.Options, start.Names, start.Scores)
		if err != nil {
			return nil, err
		}
		return r.window.Push(Follow(plan)(r)), nil
	})
}

func followLinks(r *routes) follow.Links {
	table := r.tableLinks()
	return follow.Links{
		Home: table.Home, Closed: table.Closed,
		Review: func(book *notebook.Notebook) widget.Screen { return Review(book.Record(), player.None)(r) },
		Begin: func(plan notebook.Plan, hand []rules.Tile, lead rules.Seat) (tea.Cmd, error) {
			book, err := notebook.Begin(r.Store, plan, hand, lead)
			if err != nil {
				return nil, err
			}
			return r.home(Notebook(book)(r)), nil
		},
	}
}

func (r *routes) tableLinks() table.Links {
	links := table.Links{
		Settings: r.settings.Screen,
		Comeback: func(string) string { return "" },
		Review: func(game *hotseat.Client, round int) widget.Screen {
			var own []rules.Seat
			if game.Company != nil {
				own = game.Company.Yours
			}
			return review.New(r.window, r.reviewLinks(), review.Request{Record: game.Record(), Book: game.Book(), Round: round, Seats: own})
		},
		Closed: func(farewell string, lost error) { r.farewell, r.lost = farewell, cmp.Or(lost, r.lost) },
	}
	if r.hasMenus() {
		links.Home = func() tea.Cmd { return r.home() }
		links.Games = func() tea.Cmd { return r.home(r.games()) }
	}
	if r.Invite != nil {
		links.Invite = r.inviteTo
	}
	if r.Visitor != nil {
		links.Comeback = r.Visitor.Comeback
		links.Closed = func(farewell string, lost error) { // The command to resume is not theirs to run.
			r.farewell, r.lost = strings.TrimSuffix(farewell, hotseat.HowToResume), cmp.Or(lost, r.lost)
		}
	}
	return links
}

func (r *routes) learnLinks() learn.Links {
	return learn.Links{
		Home: r.home, Games: r.games, Table: r.tableLinks(), Courses: lesson.Courses,
		Setup: func(named ruleset.Named) widget.Screen {
			return setup.New(r.window, r.settings, r.setupLinks(), named)
		},
	}
}

func (r *routes) reviewLinks() review.Links {
	links := review.Links{Mark: func(path string, aid record.Aid) error { return r.Store.Discreetly(r.Store.Mark(path, aid)) }}
	if r.hasMenus() {
		links.PlayOn = func(rec *record.Record) tea.Cmd { return r.sit(host.Adopt(rec, r.Store)) }
	}
	return links
}
