package setup

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/pad"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/ruleset"
	"dominoes/internal/tui/settings"
	"dominoes/internal/tui/widget"
)

// PadGames is like [Games], for a match with real tiles. Its set-ups lead to begin.
func PadGames(w *widget.Window, saved *settings.Settings, begin func(pad.Start) (tea.Cmd, error)) widget.Screen {
	first := widget.Item{Label: "Start the pad", Verb: "start", About: "Press Enter to start, or name the players below first."}
	return listGames(w, saved, nil, realTiles(w, saved, first, begin))
}

// FollowGames is like [PadGames], for the games whose rounds can be followed.
func FollowGames(w *widget.Window, saved *settings.Settings, begin func(pad.Start) (tea.Cmd, error)) widget.Screen {
	first := widget.Item{Label: "Enter my hand", Verb: "start", About: "You are the first player below, and the others follow in their order of play."}
	return listGames(w, saved, func(named ruleset.Named) bool { return record.CanNote(named.Game) != nil }, realTiles(w, saved, first, begin))
}

// realTiles returns what opens a [padSetup], whose first row leads to begin.
func realTiles(w *widget.Window, saved *settings.Settings, first widget.Item, begin func(pad.Start) (tea.Cmd, error)) func(ruleset.Named) widget.Screen {
	return func(named ruleset.Named) widget.Screen {
		s := &padSetup{&setup{saved: saved, opened: named, game: named.Game, form: named.Seated()}, first, begin}
		s.first.Choose = s.start
		player.WithoutBots(s.form.Seats)
		if parties := saved.Household().Parties(); named.Ours == "" && len(parties) > 0 && len(parties[0]) > 1 {
			s.form = saved.Household().Seat(parties[0], s.game, s.form)
			player.WithoutBots(s.form.Seats)
		}
		s.open(w, s.rows)
		return s
	}
}

// A padSetup is the form for a match with real tiles, at which everyone is a person.
type padSetup struct {
	*setup
	first widget.Item
	begin func(pad.Start) (tea.Cmd, error)
}

func (s *padSetup) rows() []widget.Item {
	rows := []widget.Item{s.first, {}, s.playersRow("in their order of play")}
	for i := range s.form.Seats {
		rows = append(rows, s.nameRow(i))
	}
	rows = append(rows, s.lengthRow(), s.presetRow(), s.houseRulesRow())
	return append(rows, headStartRows(s.setup)...)
}

func (s *padSetup) nameRow(i int) widget.Item {
	return widget.Item{
		Label: seatLabel(s.form.Seats[i]), About: "Press Enter to type this player's name.", Verb: "rename",
		Choose: func() tea.Cmd { return s.askName(i) },
	}
}

// start remembers the people, but not the form: that would unseat the bots of Play.
func (s *padSetup) start() tea.Cmd {
	plan, err := host.NewPlan(s.game, s.form)
	if s.Report(err); err != nil {
		return nil
	}
	s.saved.Gather(plan.Seats)
	cmd, err := s.begin(pad.Start{Options: plan.Options, Names: player.Names(plan.Seats), Scores: plan.Scores})
	s.Report(err)
	return cmd
}
