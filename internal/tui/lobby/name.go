package lobby

import (
	"cmp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/club"
	"dominoes/internal/present"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// A welcome asks a guest for their name.
type welcome struct {
	*widget.Menu
	suggested string
	join      func(name string) (tea.Cmd, error)
}

// Welcome asks for the name under which join is to sit a visitor down at a table.
// known are the names that they have used.
func Welcome(w *widget.Window, t club.Table, known []string, join func(name string) (tea.Cmd, error)) widget.Screen {
	s := &welcome{suggested: t.SuggestedName(known), join: join}
	s.Menu = widget.NewMenu(w, "Welcome", widget.Fixed(widget.Item{Label: "Give your name", Verb: "type it", Choose: s.Enter}))
	s.Introduce(func() (styled.Role, string) {
		place := "A seat is free for you."
		if t.Free == rules.NoSeat {
			place = "You can watch."
		}
		return styled.Normal, present.Gathered(t.Table, t.Seats, t.Guests) + ". " + place +
			"\n\nType your name and press Enter, or just press Enter to be " + s.suggested + "."
	})
	return s
}

func (s *welcome) Enter() tea.Cmd {
	return s.Window.Ask("Your name:", "", func(typed string) tea.Cmd {
		cmd, err := s.join(cmp.Or(strings.TrimSpace(typed), s.suggested))
		if s.Report(err); err != nil {
			return s.Enter()
		}
		return cmd
	})
}
