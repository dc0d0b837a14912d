package table

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/player"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/setup"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// A rollCall asks whether the people who left a match are back, one at a time, and
// then gives way to the table. The bots wait meanwhile.
type rollCall struct {
	*widget.Menu
	game   *hotseat.Client
	table  widget.Screen // nil once it has been opened
	absent []rules.Seat  // still to be asked about
	usual  func(player.Seat) player.Seat
}

// Resumed is like [New], but first asks after anyone whose seat has gone to a bot.
// usual returns a person's seat as they like it. At a shared table nobody is asked
// about, since they would come back by their own machine.
func Resumed(w *widget.Window, game *hotseat.Client, links Links, usual func(player.Seat) player.Seat) widget.Screen {
	table := New(w, game, links)
	if len(game.Left) == 0 || game.Company != nil || game.Phase == hotseat.MatchOver {
		return table
	}
	r := &rollCall{game: game, table: table, absent: game.Left, usual: usual}
	r.Menu = widget.NewMenu(w, "", r.rows)
	r.Introduce(r.question)
	r.begin()
	return r
}

func (r *rollCall) seat() player.Seat { return r.game.Seats[r.absent[0]] }

func (r *rollCall) begin() {
	r.Title = "Is " + r.seat().Name + " back?"
	r.List.Select(0)
}

// comeback is the request that gives the seat back.
func (r *rollCall) comeback() host.Reseat {
	seat := r.usual(player.Seat{Name: r.seat().Name, NoHelp: r.seat().NoHelp})
	return host.Reseat{Seat: r.absent[0], Open: seat.Open && r.game.View.Options().Has(rules.TraitHands), NoHelp: seat.NoHelp}
}

func (r *rollCall) question() (styled.Role, string) {
	said := fmt.Sprintf("%s left this match, and %s has the seat.", r.seat().Name, setup.KindOf(r.seat()).WithArticle())
	if r.game.Exposes(r.comeback()) {
		said += fmt.Sprintf("\n\nRound %d is still being played, so taking the seat back now marks the match as one in which "+
			"hidden tiles were seen. Between rounds it does not.", r.game.View.Round())
	}
	return styled.Normal, said
}

func (r *rollCall) rows() []widget.Item {
	return []widget.Item{
		{Label: "No, the bot plays on", Verb: "choose", Choose: r.next, About: "You can give the seat back later: Esc at the table, then Players."},
		{Label: "Yes, " + r.seat().Name + " takes the seat", Verb: "choose", Choose: func() tea.Cmd {
			_ = r.game.Send(r.comeback()) // The owner may always.
			return r.next()
		}},
	}
}

func (r *rollCall) next() tea.Cmd {
	if len(r.absent) > 1 {
		r.absent = r.absent[1:]
		r.begin()
		return nil
	}
	table := r.table
	r.table = nil
	return r.Window.Replace(table)
}

// Stage keeps a press that is repeated from answering for someone.
func (r *rollCall) Stage() widget.Stage { return widget.Stage{Seat: r.absent[0], Exposed: true} }

func (r *rollCall) Quit() tea.Cmd { return r.Window.Exit() }

func (r *rollCall) Release() {
	if r.table != nil {
		r.table.Release()
	}
}
