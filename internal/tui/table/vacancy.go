package table

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/setup"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// An offer is an occasion on which to ask who takes over from an engine: when it is first
// missed, and whenever the table waits for it.
type offer struct {
	seat rules.Seat
	due  host.Position // 0 unless it is the seat's turn
}

// offerSeat returns the menu that fills a vacancy, once for each occasion, or else nil.
func offerSeat(t *table) widget.Screen {
	vacancy, vacant := errors.AsType[host.Vacancy](t.game.Fault)
	if !vacant || !t.game.Owner || t.game.View.Status() == rules.MatchOver {
		return nil
	}
	now := offer{seat: vacancy.Seat}
	if t.game.View.Turn() == vacancy.Seat {
		now.due = t.game.Position() + 1
	}
	if t.offered != nil && *t.offered == now {
		return nil
	}
	t.offered = &now

	sitter := t.game.Seats[vacancy.Seat]
	var items []widget.Item
	for _, level := range player.Offered() {
		items = append(items, kindItem(t.window, t.game, vacancy.Seat, setup.SeatKind{Level: level}))
	}
	if vacancy.Failed {
		again := kindItem(t.window, t.game, vacancy.Seat, setup.KindOf(sitter))
		again.Label, again.About = "Start the engine again", "It is asked for the same move."
		items = append([]widget.Item{again}, items...)
	}
	menu := widget.NewMenu(t.window, "Who plays for "+sitter.Name+"?", widget.Fixed(items...))
	menu.Introduce(func() (styled.Role, string) { return styled.Bad, words.Sentence(vacancy.Error()) })
	return vacancyMenu{menu}
}

type vacancyMenu struct{ *widget.Menu }

// Stage keeps a press that was meant for the table from answering.
func (vacancyMenu) Stage() widget.Stage { return widget.Stage{Seat: rules.NoSeat, Exposed: true} }

// Quit leaves the match, as it would from the table.
func (m vacancyMenu) Quit() tea.Cmd { return m.Window.Exit() }
