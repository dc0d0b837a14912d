// Package table is the screen on which a match is played. It owns no rules: it
// turns keys into requests of a [hotseat.Client], and that client's state into a
// scene.
package table

import (
	"image"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/record"
	"dominoes/internal/render"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// Links lead from a table to the rest of the program.
type Links struct {
	Home     func() tea.Cmd // closes every screen, and opens the main menu
	Settings func() widget.Screen
	Review   func(game *hotseat.Client, round int) widget.Screen // with 0, of the whole match
	Invite   func(*hotseat.Client) widget.Screen                 // nil where a table cannot be opened to others
	Comeback func(code string) string                            // see [club.Visitor.Comeback]
	Games    func() tea.Cmd                                      // closes every screen, and opens the menu of games; nil where there is none
	Tally    func(*hotseat.Client) styled.Line                   // a line for the end of a match, or nil; it is asked for at every frame
	Closed   func(farewell string, lost error)                   // is told of [hotseat.Client.Close]
}

type table struct {
	tabletop.Surface
	window *widget.Window
	game   *hotseat.Client
	links  Links
	guide  *guide // nil except in a guided round

	shown    moment // that the picker, the notice and the coach are about
	picker   tabletop.Picker
	ordering hotseat.Ordering // the one that o gives next
	notice   styled.Line      // the answer to the last key
	coach    tabletop.Coaching
	company  company
	browser  browser
	offered  *offer          // the last, if any
	awaited  <-chan struct{} // the news that work is waiting for
}

// A moment tells one state of a table from another.
type moment struct {
	position host.Position
	phase    hotseat.Phase
	viewer   rules.Seat
}

// New returns the table of a match, which it closes on leaving.
func New(w *widget.Window, game *hotseat.Client, links Links) widget.Screen {
	return newTable(w, game, links)
}

func newTable(w *widget.Window, game *hotseat.Client, links Links) *table {
	w.Warnings = append(w.Warnings, game.Warnings()...)
	return &table{
		window: w, game: game, links: links, shown: moment{position: -1},
		ordering: hotseat.FirstOrdering(game.View.Options().Game()),
	}
}

func (t *table) Enter() tea.Cmd {
	t.awaited, t.company.ticking = nil, time.Time{} // Its work has been cancelled.
	t.coach.Interrupt()
	t.guide.interrupted()
	return t.follow()
}

func (t *table) Leave() { _ = t.game.Send(host.Pause{}) }

func (t *table) Release() {
	farewell, lost := t.game.Close()
	if co := t.game.Company; co != nil && len(co.Yours) > 0 && t.links.Comeback(co.Code) != "" {
		farewell += " To come back: " + t.links.Comeback(co.Code)
	}
	if t.guide == nil {
		t.links.Closed(farewell, lost)
	}
}

// follow comes after whatever may have changed the match. It drops what belonged to
// an earlier moment, lets the bots play, and waits for news of them.
func (t *table) follow() tea.Cmd {
	game := t.game
	game.SetAutoDraw(t.window.AutoDraw)
	if t.guide == nil {
		_ = game.Send(host.Coach{Level: t.window.Coach})
		_ = game.Send(host.Run{Pace: t.window.Pace})
	} else {
		t.guide.follow(t)
	}
	if game.Gone != nil {
		return t.window.Exit()
	}
	if now := (moment{game.Position(), game.Phase, game.View.Seat()}); now != t.shown {
		t.window.Cancel()
		t.guide.interrupted()
		t.shown, t.notice, t.coach, t.awaited, t.company.ticking = now, nil, tabletop.Coaching{}, nil, time.Time{}
		t.resetPicker()
		t.Follow()
	}
	if menu := offerSeat(t); menu != nil {
		return t.window.Push(menu)
	}
	if game.Fault != nil {
		t.refuse(game.Fault)
	}
	bell := tea.Batch(t.window.Ring(game.Called()), t.guide.think(t))
	if game.News == nil || game.News == t.awaited {
		return bell
	}
	t.awaited = game.News
	return tea.Batch(bell, t.company.tick(t), widget.Receive(t.window, game.News, func(struct{}) tea.Cmd {
		game.Refresh()
		return t.follow()
	}))
}

func (t *table) resetPicker() {
	if t.picker.Reset(t.game.View, t.game.Hand()); t.game.Phase != hotseat.Choosing {
		t.picker.Idle()
	}
}

func (t *table) refuse(err error) {
	t.notice = styled.Text(styled.Bad, text.Clean(t.game.Address.Refusal(err)))
}

// answer follows a request: it says why that was refused, or else what was done.
func (t *table) answer(err error, done string) tea.Cmd {
	cmd := t.follow()
	if err != nil {
		t.refuse(err)
	} else if done != "" {
		t.notice = styled.Text(styled.Accent, done)
	}
	return cmd
}

// try makes a move that the picker has completed, if it has.
func (t *table) try(m rules.Move) tea.Cmd {
	if m == (rules.Move{}) {
		return nil
	}
	t.company.acted(t.game.Company)
	return t.answer(t.game.PlayOn(m), "")
}

// typed makes a move that was typed as in a record.
func (t *table) typed(move string) tea.Cmd {
	if move == "" {
		return nil
	}
	m, err := record.ParseMove(t.game.View, move)
	if err == nil {
		err = t.game.Play(m)
	}
	return t.answer(err, "")
}

// goOn does what Space does, which is never a move.
func (t *table) goOn() tea.Cmd {
	switch {
	case t.guide != nil && t.guide.dismiss(t.game):
	case t.guide != nil && t.game.Phase == hotseat.MatchOver:
		return t.guide.Finish()
	default:
		t.company.acted(t.game.Company)
		t.game.GoOn()
	}
	return t.follow()
}

func (t *table) Click(at image.Point) tea.Cmd {
	t.notice = nil
	hit, used := t.At(at)
	switch phase := t.game.Phase; {
	case phase == hotseat.Gathering, used, hit.Kind == render.HitPanel && t.coach.Close():
		return nil
	case choosing(t):
		return t.try(t.picker.Click(hit))
	case phase == hotseat.Waiting, phase == hotseat.Showing, t.guide.holds(t.game), hit.Kind == render.HitPanel:
		return t.goOn()
	default:
		return nil
	}
}

func (t *table) Stage() widget.Stage {
	if t.guide.holds(t.game) {
		return widget.Stage{Round: len(t.guide.notes), Step: int(t.game.Position()), Seat: rules.NoSeat, Exposed: true}
	}
	switch g := t.game; g.Phase {
	case hotseat.Waiting, hotseat.Gathering:
		return widget.Stage{} // A press can only hurry the bots.
	case hotseat.Choosing:
		return widget.Stage{Round: g.View.Round(), Seat: g.View.Seat(), Exposed: g.People > 1}
	default:
		return widget.Stage{Round: g.View.Round(), Step: int(g.Position()), Seat: rules.NoSeat, Exposed: true}
	}
}

// Quit leaves the program, and asks first if that would lose moves.
func (t *table) Quit() tea.Cmd {
	switch {
	case t.coach.Close():
		return nil
	case t.guide != nil:
		return t.window.Pop()
	default:
		return leave(t.window, t.game, t.window.Exit)
	}
}

// leave leaves a table one way or another, and asks first if its match is not saved.
func leave(w *widget.Window, game *hotseat.Client, way func() tea.Cmd) tea.Cmd {
	if _ = game.Send(host.Save{}); game.SaveErr == nil || game.Host() == nil {
		return way()
	}
	return w.Confirm("This match is not saved",
		"It could not be saved: "+text.Clean(game.SaveErr.Error())+". If you leave now, the unsaved moves are lost.",
		"Stay", "Leave anyway", way)
}
