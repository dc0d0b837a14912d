package table

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/record"
	"dominoes/internal/text"
	"dominoes/internal/tui/settings"
	"dominoes/internal/tui/setup"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// newMenu is what Esc opens at the table. The bots wait meanwhile, unless it is shared.
func newMenu(w *widget.Window, g *hotseat.Client, links Links, guide *guide) widget.Screen {
	m := widget.NewMenu(w, words.Title(g.View.Options())+", "+words.Goal(g.View.Options()), nil)
	m.Items = func() []widget.Item {
		o := g.View.Options()
		items := []widget.Item{
			{Label: "Back to the game", Verb: "go back", Choose: w.Pop, About: whereSaved(g)},
			{Label: "Score sheet", Choose: func() tea.Cmd { return w.Push(tabletop.ScoreSheet(w, g.View, g.Cast)) }},
			{Label: "Rules", Choose: func() tea.Cmd { return w.Push(tabletop.RulesPage(w, o)) }},
			{Label: "Settings", About: "The theme, and how fast the bots play.", Choose: func() tea.Cmd { return w.Push(links.Settings()) }},
		}
		if guide != nil {
			return append(items, guide.menuItems(w)...)
		}
		if g.Owner {
			items = append(items, ownersItems(m, g)...)
		}
		items = append(items, companyItems(m, g, links)...)
		if g.Owner && g.Kept && g.View.Status() != rules.MatchOver {
			items = append(items, titleItem(m, g))
		}
		if links.Home != nil {
			items = append(items, widget.Item{Label: "Main menu", Verb: "leave", About: whereSaved(g), Choose: func() tea.Cmd { return leave(w, g, links.Home) }})
		}
		return append(items, widget.Item{Label: "Quit", Verb: "quit", About: whereSaved(g), Choose: func() tea.Cmd { return leave(w, g, w.Exit) }})
	}
	return m
}

// ownersItems are the rows for whoever opened the table.
func ownersItems(m *widget.Menu, g *hotseat.Client) []widget.Item {
	w, o := m.Window, g.View.Options()
	help := setup.HelpItem(o.Game(), g.Help, func(help record.Help) { m.Report(g.Send(host.SetHelp{Help: help})) })
	if g.Company != nil {
		help.Label, help.About = "Tips", "Whether players may ask for a tip, and see what is still out. An undo needs everyone to ask."
	}
	items := []widget.Item{{
		Label: "Players", About: "Give a seat to a bot or take it back, rename it, or play it face up.",
		Choose: func() tea.Cmd { return w.Push(newPlayersMenu(w, g)) },
	}, help}
	if g.View.Status() == rules.MatchOver || o.LastRound() == g.View.Round() {
		return items
	}
	return append(items, widget.Item{Label: "End the match after this round", Verb: "end it", Choose: func() tea.Cmd { return confirmEnd(m, g) }})
}

// titleItem is the row that names the match.
func titleItem(m *widget.Menu, g *hotseat.Client) widget.Item {
	return widget.Item{
		Label: "Name this match", Value: g.Title, Verb: "name it", About: "Give it a name, to find it by when you continue.",
		Choose: func() tea.Cmd {
			return m.Window.Offer("Call this match:", []string{g.Title}, func(typed string) tea.Cmd {
				m.Report(g.Send(host.Retitle{Title: typed}))
				return nil
			})
		},
	}
}

func confirmEnd(m *widget.Menu, g *hotseat.Client) tea.Cmd {
	question := fmt.Sprintf("Make round %d the last? The best total then wins.", g.View.Round())
	return m.Window.Confirm("End the match", question, "Play on", "End after this round", func() tea.Cmd {
		if m.Report(g.Send(host.EndAfterRound{})); m.Notice != "" {
			return nil
		}
		return m.Window.Pop()
	})
}

func whereSaved(g *hotseat.Client) string {
	switch {
	case g.SaveErr != nil:
		return "This match is not being saved: " + text.Clean(g.SaveErr.Error())
	case g.Kept:
		return "Every move is saved, so you can leave and continue later."
	default:
		return ""
	}
}

// newPlayersMenu lists the seats of a match in play.
func newPlayersMenu(w *widget.Window, g *hotseat.Client) widget.Screen {
	title := "Players"
	if g.View.Status() == rules.MatchOver {
		title = "Players for the rematch"
	}
	return widget.NewMenu(w, title, func() (items []widget.Item) {
		for seat := range g.View.Options().Seats() {
			items = append(items, widget.Item{
				Label: g.Lineup[seat].Name, Value: setup.KindOf(g.Lineup[seat]).String(), Verb: "change",
				Choose: func() tea.Cmd { return w.Push(newSeatMenu(w, g, seat)) },
			})
		}
		return items
	})
}

// newSeatMenu changes one seat. A change is made only when it is chosen, so that
// looking through the list shows nobody's hand.
func newSeatMenu(w *widget.Window, g *hotseat.Client, seat rules.Seat) widget.Screen {
	if isRemote(g, seat) {
		return newGuestSeatMenu(w, g, seat)
	}
	m := widget.NewMenu(w, fmt.Sprint("Seat ", seat.Number()), nil)
	m.Items = func() []widget.Item {
		now := g.Lineup[seat]
		items := []widget.Item{{Label: "Name", Value: now.Name, Verb: "rename", Choose: func() tea.Cmd {
			return setup.AskName(m, now.Name, func(name string) error { return g.Send(host.Rename{Seat: seat, Name: name}) })
		}}}
		if now.IsPerson() {
			items = append(items, widget.Item{
				Label: "Tips and undo", Value: settings.OnOff(!now.NoHelp), About: "For this seat, while they are on for the table.",
				Adjust: func(int) { m.Report(g.Send(host.Reseat{Seat: seat, Open: now.Open, NoHelp: !now.NoHelp})) },
			})
		}
		items = append(items, widget.Item{})
		for _, kind := range setup.SeatKinds(g.View.Options().Game(), w.Levels) {
			if kind != setup.KindOf(now) {
				items = append(items, kindItem(w, g, seat, kind))
			}
		}
		if g.Company != nil {
			items = append(items, freeItem(m, g, seat))
		}
		return items
	}
	return m
}

// kindItem is the row that gives a seat to a kind of player.
func kindItem(w *widget.Window, g *hotseat.Client, seat rules.Seat, kind setup.SeatKind) widget.Item {
	change := host.Reseat{Seat: seat, Level: kind.Level, Open: kind.Open, NoHelp: g.Lineup[seat].NoHelp}
	return widget.Item{
		Label: "Give the seat to " + kind.WithArticle(), About: kind.About(), Verb: "choose",
		Choose: func() tea.Cmd { return reseat(w, g, change) },
	}
}

// reseat makes a change from a seat's menu, and asks first if it shows hidden tiles.
func reseat(w *widget.Window, g *hotseat.Client, change host.Reseat) tea.Cmd {
	do := func() tea.Cmd {
		_ = g.Send(change) // The owner may always.
		return w.Pop()
	}
	if g.Exposes(change) {
		return w.ConfirmPeek(g.View.Round(), do)
	}
	return do()
}
