package lobby

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/club"
	"dominoes/internal/present"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// Links lead from the list of tables to the rest of the program.
type Links struct {
	Games func() widget.Screen // to choose one, and set it up
	Join  func(t club.Table, watch bool) tea.Cmd
}

// refresh is how often the list of tables is read again.
const refresh = 2 * time.Second

type tables struct {
	*widget.Menu
	visitor *club.Visitor
	links   Links
	listed  []club.Table
}

// Tables lists the tables of a club that a visitor may join or watch.
func Tables(w *widget.Window, visitor *club.Visitor, links Links) widget.Screen {
	s := &tables{visitor: visitor, links: links}
	s.Menu = widget.NewMenu(w, "Tables", s.rows)
	return s
}

// firstTable is the row of the first table.
const firstTable = 3

// Enter reads the list, and keeps the cursor on the table that it was on.
func (s *tables) Enter() tea.Cmd {
	code := ""
	if i := s.List.Index() - firstTable; 0 <= i && i < len(s.listed) {
		code = s.listed[i].Code
	}
	s.listed = s.visitor.Tables()
	s.List.SetLen(firstTable + len(s.listed))
	for i, t := range s.listed {
		if t.Code == code {
			s.List.Select(firstTable + i)
		}
	}
	return s.Window.After(refresh, s.Enter)
}

func (s *tables) rows() []widget.Item {
	items := []widget.Item{
		{
			Label: "Open a table", About: "Choose a game, set it up, and choose Invite friends.",
			Choose: func() tea.Cmd { return s.Window.Push(s.links.Games()) },
		},
		{Label: "Join with a code", Verb: "type it", About: "A private table is not listed: ask whoever opened it for its code.", Choose: s.askCode},
		{},
	}
	for _, t := range s.listed {
		it := widget.Item{
			Label: "Watch", Value: present.Gathered(t.Table, t.Seats, t.Guests), Verb: "watch",
			Choose: func() tea.Cmd { return s.links.Join(t, false) },
		}
		if t.Yours != rules.NoSeat {
			it.Label, it.Verb = "Your seat", "sit down"
		} else if t.Free != rules.NoSeat {
			it.Label, it.Verb, it.Choose = "Join", "join or watch", func() tea.Cmd { return s.Window.Push(s.joinOrWatch(t)) }
		}
		items = append(items, it)
	}
	if s.listed == nil {
		items = append(items, widget.Item{Label: "No table is listed just now."})
	}
	return items
}

func (s *tables) joinOrWatch(t club.Table) widget.Screen {
	return widget.NewMenu(s.Window, present.Gathered(t.Table, t.Seats, t.Guests), widget.Fixed(
		widget.Item{Label: "Take a seat", Verb: "choose", Choose: func() tea.Cmd { return s.links.Join(t, false) }},
		widget.Item{Label: "Watch", Verb: "choose", Choose: func() tea.Cmd { return s.links.Join(t, true) }},
	))
}

func (s *tables) askCode() tea.Cmd {
	return s.Window.Ask("Code:", "", func(typed string) tea.Cmd {
		t, err := s.visitor.Find(typed)
		if s.Report(err); err != nil {
			return nil
		}
		return s.links.Join(t, false)
	})
}
