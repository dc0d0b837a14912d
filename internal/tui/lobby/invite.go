// Package lobby is the screens on the way to a shared table: inviting friends, the
// list of a club's tables, and giving one's name.
package lobby

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/store"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Invite asks which seats are for friends and how long the table waits for them, and
// then has open open it. At a club, every person but the first must be a guest.
func Invite(w *widget.Window, seats []player.Seat, atClub bool, open func(store.Sharing) (tea.Cmd, error)) widget.Screen {
	terms, people := host.UsualSharing(seats), player.People(seats)
	m := widget.NewMenu(w, "Invite friends", nil)
	m.Introduce(func() (styled.Role, string) {
		return styled.Normal, "Friends play from their own screens, with nothing to install. The table will show how they join."
	})
	m.Items = func() []widget.Item {
		items := []widget.Item{{Label: "Open the table", Verb: "open it", About: "Tips are off unless you turned them on, and an undo needs everyone to ask.", Choose: func() tea.Cmd {
			if len(terms.Guests) == 0 {
				m.Notice = "Keep at least one seat for a friend."
				return nil
			}
			cmd, err := open(terms)
			m.Report(err)
			return cmd
		}}, {}}
		for i, seat := range seats {
			items = append(items, seatItem(terms.Guests, rules.Seat(i), seat, atClub && slices.Contains(people, rules.Seat(i))))
		}
		items = append(append(items, widget.Item{}), ClockItems(host.SetClocks{StandIn: terms.StandIn, Clock: terms.Clock}, func(c host.SetClocks) {
			terms.StandIn, terms.Clock = c.StandIn, c.Clock
		})...)
		if !atClub {
			return items
		}
		listed := widget.Item{Label: "Who can join", Value: "only those with the code", Adjust: func(int) { terms.Listed = !terms.Listed }}
		if terms.Listed {
			listed.Value = "anyone here: it is listed"
		}
		return append(items, listed)
	}
	return m
}

// seatItem is the row that keeps a seat for a friend or not, unless that is fixed.
func seatItem(guests map[rules.Seat]store.Identity, seat rules.Seat, sitter player.Seat, fixed bool) widget.Item {
	_, kept := guests[seat]
	value := "at this keyboard"
	if kept {
		value = "for a friend"
	} else if !sitter.IsPerson() {
		value = sitter.Level.String() + " bot"
	}
	if fixed && !kept {
		value = "you"
	}
	if fixed {
		return widget.Item{Label: "  " + sitter.Name + ": " + value}
	}
	return widget.Item{Label: sitter.Name, Value: value, About: "Whoever joins first takes the first seat that is for a friend.", Adjust: func(int) {
		if guests[seat] = ""; kept {
			delete(guests, seat)
		}
	}}
}

// ClockItems returns the rows that say how long a shared table waits before a bot
// plays for someone.
func ClockItems(now host.SetClocks, set func(host.SetClocks)) []widget.Item {
	waits := []time.Duration{0, 30 * time.Second, time.Minute, 2 * time.Minute, 5 * time.Minute}
	word := func(wait time.Duration, never string) string {
		if wait == 0 {
			return never
		}
		return words.Duration(wait)
	}
	return []widget.Item{{
		Label: "A bot stands in after", Value: word(now.StandIn, "never"),
		About:  "How long the table waits for someone who has dropped out. They get their seat back when they return.",
		Adjust: func(step int) { now.StandIn = widget.Next(waits, now.StandIn, step); set(now) },
	}, {
		Label: "Turn clock", Value: word(now.Clock, "off"), About: "How long a move may take, before a bot makes it.",
		Adjust: func(step int) { now.Clock = widget.Next(waits, now.Clock, step); set(now) },
	}}
}
