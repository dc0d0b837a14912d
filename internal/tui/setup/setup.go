// Package setup is the screens on which a match is arranged.
package setup

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/settings"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Links lead from a set-up to the rest of the program.
type Links struct {
	Deal  func(host.Plan) tea.Cmd
	Offer func(*rules.Game) []widget.Item // returns rows to show under Deal, like an offer to teach the game
}

// Games lists the games, each with its pitch, and leads to their set-ups.
func Games(w *widget.Window, saved *settings.Settings, links Links) widget.Screen {
	var items []widget.Item
	for _, game := range rules.Games() {
		fewest, most := game.Players()
		items = append(items, widget.Item{
			Label: game.String(), Value: game.Pitch(), Verb: "choose",
			About:  fmt.Sprintf("For %d to %d players.", fewest, most),
			Choose: func() tea.Cmd { return w.Push(New(w, saved, links, game)) },
		})
	}
	return widget.NewMenu(w, "Choose a game", widget.Fixed(items...))
}

// A setup is the form on which a match is arranged. It opens as the game was last
// set up, with the cursor on Deal.
type setup struct {
	*widget.Menu
	saved *settings.Settings
	links Links
	game  *rules.Game
	form  store.Setup
	offer []widget.Item

	// What the form comes to; see recompute.
	options  *rules.Options
	problem  error
	duration time.Duration
}

// New returns the set-up of a game.
func New(w *widget.Window, saved *settings.Settings, links Links, game *rules.Game) widget.Screen {
	s := &setup{saved: saved, links: links, game: game, form: saved.Setups[game.Name()], offer: links.Offer(game)}
	s.form.Seats, s.form.Rules = slices.Clone(s.form.Seats), slices.Clone(s.form.Rules)
	if fewest, most := game.Players(); len(s.form.Seats) < fewest || len(s.form.Seats) > most {
		s.form.Seats = player.UsualSeats(game.UsualPlayers())
	}
	if !slices.Contains(ruleset.Lengths(game, s.form), s.form.Length) {
		s.form.Length = store.LengthFull
	}
	s.Menu = widget.NewMenu(w, game.String(), s.rows)
	s.Introduce(s.heading)
	s.recompute()
	return s
}

// recompute follows every change to the form.
func (s *setup) recompute() {
	player.NameSeats(s.form.Seats, s.saved.Names)
	if s.options, s.problem = ruleset.Terms(s.game, s.form); s.problem == nil {
		s.duration = ruleset.Duration(s.options, s.form.Seats)
	}
}

// changing makes a row's adjustment, and then recomputes the form.
func (s *setup) changing(adjust func(step int)) func(int) {
	return func(step int) {
		adjust(step)
		s.recompute()
	}
}

// heading gives the game's pitch, or why the form cannot be dealt.
func (s *setup) heading() (styled.Role, string) {
	if s.problem != nil {
		return styled.Bad, "This cannot be dealt: " + s.problem.Error() + "."
	}
	return styled.Normal, s.game.Pitch()
}

func (s *setup) rows() []widget.Item {
	fewest, most := s.game.Players()
	rows := slices.Concat(
		[]widget.Item{{Label: "Deal", Verb: "deal", About: "Press Enter to start, or change the rows below first.", Choose: s.deal}},
		s.offer,
		[]widget.Item{{}, {
			Label: "Players", Value: strconv.Itoa(len(s.form.Seats)),
			About:  fmt.Sprintf("From %d to %d, people and bots in any mix.", fewest, most),
			Adjust: s.changing(func(step int) { s.resize(fewest + widget.Cycle(len(s.form.Seats)-fewest, step, most-fewest+1)) }),
		}},
	)
	for i := range s.form.Seats {
		rows = append(rows, s.seatRow(i))
	}
	return append(rows, widget.Item{}, s.lengthRow(), s.presetRow(),
		HelpItem(s.game, s.form.Help, func(help record.Help) { s.form.Help = help }),
		widget.Item{
			Label: "House rules", Value: s.houseRules(), Verb: "change", About: "Every option of " + s.game.String() + ", one by one.",
			Choose: func() tea.Cmd { return s.Window.Push(newHouseRules(s)) },
		})
}

// resize changes the number of seats. New ones are like the last.
func (s *setup) resize(players int) {
	for len(s.form.Seats) < players {
		s.form.Seats = append(s.form.Seats, player.Seat{Level: s.form.Seats[len(s.form.Seats)-1].Level})
	}
	s.form.Seats = s.form.Seats[:players]
}

func (s *setup) seatRow(i int) widget.Item {
	seat, kinds := &s.form.Seats[i], SeatKinds(s.game)
	return widget.Item{
		Label: "  " + seat.Name, Value: KindOf(*seat).String(), About: KindOf(*seat).About(), Verb: "rename",
		Choose: func() tea.Cmd {
			return AskName(s.Menu, seat.Name, func(name string) error { return player.SetName(s.form.Seats, i, name) })
		},
		Adjust: s.changing(func(step int) {
			kind := widget.Next(kinds, KindOf(*seat), step)
			if (kind.Level == player.None) != (seat.Level == player.None) {
				seat.Name = "" // A person and a bot do not share a name.
			}
			seat.Level, seat.Open = kind.Level, kind.Open
		}),
	}
}

func (s *setup) lengthRow() widget.Item {
	lengths := ruleset.Lengths(s.game, s.form)
	value := map[store.Length]string{
		store.LengthFull: "full", store.LengthShort: "short", store.LengthRound: "one round",
		store.LengthEveryoneStarts: "everyone starts once",
	}[s.form.Length]
	about := "Starting is a handicap, so a match in which everyone starts once is fairer."
	if s.problem == nil {
		value += ", " + roughly(s.duration)
		if s.form.Length != store.LengthEveryoneStarts {
			about = words.Sentence(words.Goal(s.options))
		}
	}
	return widget.Item{Label: "Length", Value: value, About: about, Adjust: s.changing(func(step int) {
		s.form.Length = widget.Next(lengths, s.form.Length, step)
		s.unset(rules.OptionTarget)
		s.unset(rules.OptionRounds)
	})}
}

// roughly rounds a duration as people would, like "about 25 minutes".
func roughly(d time.Duration) string {
	switch {
	case d < 10*time.Minute:
		return "about " + words.Count(max(int(d.Round(time.Minute).Minutes()), 1), "minute")
	case d < 100*time.Minute:
		return "about " + words.Count(int(d.Round(5*time.Minute).Minutes()), "minute")
	default:
		return "about " + words.Count(int(d.Round(time.Hour).Hours()), "hour")
	}
}

func (s *setup) presetRow() widget.Item {
	common := words.Settings(s.game, s.game.Common(len(s.form.Seats)))
	row := widget.Item{
		Label: "Rules", Value: "standard", About: "Or choose what most tables play. " + common,
		Adjust: s.changing(func(int) { s.form.Common = !s.form.Common }),
	}
	if s.form.Common {
		if s.problem == nil {
			common = words.Settings(s.game, words.InForce(s.options, s.game.Common(len(s.form.Seats))))
		}
		row.Value, row.About = "common: what most tables play", common
	}
	return row
}

// houseRules lists the options that the form sets one by one.
func (s *setup) houseRules() string {
	if len(s.form.Rules) == 0 {
		return "none"
	}
	var set []string
	for _, setting := range s.form.Rules {
		set = append(set, setting.String())
	}
	return words.List(set)
}

func (s *setup) unset(name rules.OptionName) {
	s.form.Rules = slices.DeleteFunc(s.form.Rules, func(set rules.Setting) bool { return set.Name == name })
}

// deal remembers the form, and starts its match.
func (s *setup) deal() tea.Cmd {
	if s.problem != nil {
		s.Report(s.problem)
		return nil
	}
	s.saved.Remember(s.game, s.form)
	return s.links.Deal(host.Plan{Options: s.options, Seats: s.form.Seats, Seed: host.NewSeed(), Help: s.form.Help})
}
