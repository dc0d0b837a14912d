package table

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/tui/lobby"
	"dominoes/internal/tui/setup"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// companyItems are the rows of the table's menu that are about other machines.
func companyItems(m *widget.Menu, g *hotseat.Client, links Links) []widget.Item {
	w, co := m.Window, g.Company
	if co == nil {
		if links.Invite == nil {
			return nil
		}
		return []widget.Item{{
			Label: "Invite friends", About: "Let some of the seats be played from other screens.",
			Choose: func() tea.Cmd { return w.Push(links.Invite(g)) },
		}}
	}
	items := []widget.Item{
		{Label: "Invitation", About: "How to join, watch or come back.", Choose: func() tea.Cmd { return w.Push(newInvitationPage(w, g, links)) }},
		{Label: "Table talk", Choose: func() tea.Cmd { return w.Push(newTalkPage(w, g)) }},
	}
	if !g.Owner {
		return items
	}
	items = append(items, lobby.ClockItems(host.SetClocks{StandIn: co.StandIn, Clock: co.Clock}, func(c host.SetClocks) { m.Report(g.Send(c)) })...)
	return append(items, widget.Item{Label: "Close the table for good", Verb: "close it", Choose: func() tea.Cmd {
		return w.Confirm("Close the table", "Send everyone away, and give up the code?", "Keep it open", "Close it", func() tea.Cmd {
			m.Report(g.Send(host.Disband{}))
			return w.Pop()
		})
	}})
}

// newGuestSeatMenu changes a seat that is not played at the host's keyboard.
func newGuestSeatMenu(w *widget.Window, g *hotseat.Client, seat rules.Seat) widget.Screen {
	m := widget.NewMenu(w, fmt.Sprintf("Seat %d: %s", seat.Number(), g.Lineup[seat].Name), nil)
	items := []widget.Item{freeItem(m, g, seat)}
	for _, level := range w.Levels {
		items = append(items, kindItem(w, g, seat, setup.SeatKind{Level: level}))
	}
	if g.Host() != nil {
		here := kindItem(w, g, seat, setup.SeatKind{})
		here.Label += " at this keyboard"
		items = append(items, here)
	}
	m.Items = widget.Fixed(items...)
	return m
}

// freeItem is the row that keeps a seat for the next guest who comes.
func freeItem(m *widget.Menu, g *hotseat.Client, seat rules.Seat) widget.Item {
	free := func() tea.Cmd {
		if m.Report(g.Send(host.FreeSeat{Seat: seat})); m.Notice != "" {
			return nil
		}
		return m.Window.Pop()
	}
	return widget.Item{Label: "Free the seat for a guest", Verb: "choose", About: "The match waits until someone takes it.", Choose: func() tea.Cmd {
		if !g.View.Over() && g.View.MoveCount() > 0 && g.View.Options().Has(rules.TraitHands) {
			return m.Window.ConfirmPeek(g.View.Round(), free)
		}
		return free()
	}}
}

// isRemote reports whether a seat of a shared table is beyond this keyboard's own menu.
func isRemote(g *hotseat.Client, seat rules.Seat) bool {
	return g.Company != nil && (g.Host() == nil || slices.Contains(g.Company.Remote, seat))
}
