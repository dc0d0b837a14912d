package setup

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/tui/settings"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// A SeatKind is who may have a seat.
type SeatKind struct {
	Level player.Level
	Open  bool // a person whose hand lies face up
}

// KindOf returns who has a seat.
func KindOf(seat player.Seat) SeatKind {
	return SeatKind{seat.Level, seat.Open && seat.IsPerson()}
}

// SeatKinds returns the kinds to offer in a game: people, and bots of some levels.
func SeatKinds(game *rules.Game, levels []player.Level) []SeatKind {
	kinds := []SeatKind{{}}
	if game.Has(rules.TraitHands) {
		kinds = append(kinds, SeatKind{Open: true})
	}
	for _, level := range levels {
		kinds = append(kinds, SeatKind{Level: level})
	}
	return kinds
}

func (k SeatKind) String() string {
	switch {
	case k.Open:
		return "person, hand face up"
	case k.Level == player.None:
		return "person"
	default:
		return k.Level.String() + " bot"
	}
}

// WithArticle names the kind like "an easy bot".
func (k SeatKind) WithArticle() string {
	if k.Level.IsEngine() {
		return "the " + k.String()
	}
	if k.Level == player.Easy || k.Level == player.Expert {
		return "an " + k.String()
	}
	return "a " + k.String()
}

// About says what to expect of the kind.
func (k SeatKind) About() string {
	switch {
	case k.Open:
		return "Everyone can see this hand, and the keyboard needs no hand-over: good for a child."
	case k.Level == player.None:
		return "Someone at this keyboard. Two or more people pass it between turns."
	case k.Level.IsEngine():
		return "Another program plays. Like every bot, it is told only its own tiles."
	case k.Level == player.Easy:
		return "A bot that a child can beat."
	case k.Level == player.Master:
		return "The strongest bot. It reads how you play, and sees only its own tiles."
	case k.Level == player.Expert:
		return "A bot that is hard to beat. Like every bot, it sees only its own tiles."
	default:
		return "A bot that gives a good club game."
	}
}

// AskName has a player's name edited, or typed over if the program made it up. A menu
// says why set would not take it.
func AskName(m *widget.Menu, name string, set func(string) error) tea.Cmd {
	if player.IsPlaceholder(name) {
		return OfferNames(m, []string{name}, set)
	}
	return m.Window.Ask("Name:", name, renaming(m, name, set))
}

// OfferNames is like [AskName], where the first name is only a guess at who is here,
// and the rest are others. Typing replaces any of them.
func OfferNames(m *widget.Menu, names []string, set func(string) error) tea.Cmd {
	return m.Window.Offer("Name:", names, renaming(m, names[0], set))
}

func renaming(m *widget.Menu, name string, set func(string) error) func(string) tea.Cmd {
	return func(typed string) tea.Cmd {
		if typed != name {
			m.Report(set(typed))
		}
		return nil
	}
}

// HelpItem is the row that turns tips, the tracker and undo on or off.
func HelpItem(game *rules.Game, help record.Help, set func(record.Help)) widget.Item {
	on := help.On(game)
	return widget.Item{
		Label: "Tips and undo", Value: settings.OnOff(on),
		About: "Whether players may ask for a tip, see what is still out, and take a move back.",
		Adjust: func(int) {
			if on {
				set(record.HelpOff)
			} else {
				set(record.HelpOn)
			}
		},
	}
}
