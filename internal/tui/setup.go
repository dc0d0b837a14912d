package tui

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/sitting"
	"dominoes/internal/store"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// newGameMenu lists the games, each with its pitch.
func newGameMenu(a *app, title string, choose func(*rules.Game) tea.Cmd) *menu {
	var items []item
	for _, game := range rules.Games() {
		fewest, most := game.Players()
		items = append(items, item{
			label: game.String(), value: game.Pitch(), verb: "choose",
			about:  fmt.Sprintf("For %d to %d players.", fewest, most),
			choose: func() tea.Cmd { return choose(game) },
		})
	}
	return newMenu(a, title, func() []item { return items })
}

// A setup is the form on which a match is arranged. It opens as the game was last
// set up, with the cursor on Deal.
type setup struct {
	*menu
	game  *rules.Game
	form  store.Setup
	offer []item // of the walkthrough, the first time

	// What the form comes to; see review.
	options  *rules.Options
	problem  error
	duration time.Duration
}

func newSetup(a *app, game *rules.Game) *setup {
	s := &setup{game: game, form: a.settings.Setups[game.Name()], offer: offerWalkthrough(a, game)}
	s.form.Seats, s.form.Rules = slices.Clone(s.form.Seats), slices.Clone(s.form.Rules)
	if fewest, most := game.Players(); len(s.form.Seats) < fewest || len(s.form.Seats) > most {
		s.form.Seats = player.UsualSeats(game)
	}
	if !slices.Contains(sitting.Lengths(game), s.form.Length) {
		s.form.Length = store.LengthFull
	}
	s.menu = newMenu(a, game.String(), s.rows)
	s.banner = s.heading
	s.review()
	return s
}

// review follows every change to the form.
func (s *setup) review() {
	player.NameSeats(s.form.Seats, s.app.settings.Names)
	if s.options, s.problem = sitting.Terms(s.game, s.form); s.problem == nil {
		s.duration = sitting.Duration(s.options, s.form.Seats)
	}
}

// changing makes a row's adjustment, and then reviews the form.
func (s *setup) changing(adjust func(step int)) func(int) {
	return func(step int) {
		adjust(step)
		s.review()
	}
}

// heading gives the game's pitch, or why the form cannot be dealt.
func (s *setup) heading(width, _ int) []string {
	if s.problem != nil {
		return append(s.app.paragraph(styled.Bad, "This cannot be dealt: "+s.problem.Error()+".", width), "")
	}
	return append(s.app.paragraph(styled.Normal, s.game.Pitch(), width), "")
}

func (s *setup) rows() []item {
	fewest, most := s.game.Players()
	rows := slices.Concat(
		[]item{{label: "Deal", verb: "deal", about: "Press Enter to start, or change the rows below first.", choose: s.deal}},
		s.offer,
		[]item{{}, {
			label: "Players", value: strconv.Itoa(len(s.form.Seats)),
			about:  fmt.Sprintf("From %d to %d, people and bots in any mix.", fewest, most),
			adjust: s.changing(func(step int) { s.resize(fewest + cycle(len(s.form.Seats)-fewest, step, most-fewest+1)) }),
		}},
	)
	for i := range s.form.Seats {
		rows = append(rows, s.seatRow(i))
	}
	return append(rows, item{}, s.lengthRow(), s.presetRow(),
		helpItem(s.game, s.form.Help, func(help record.Help) { s.form.Help = help }),
		item{
			label: "House rules", value: s.houseRules(), verb: "change", about: "Every option of " + s.game.String() + ", one by one.",
			choose: func() tea.Cmd { return s.app.push(newHouseRules(s)) },
		})
}

// resize changes the number of seats. New ones are like the last.
func (s *setup) resize(players int) {
	for len(s.form.Seats) < players {
		s.form.Seats = append(s.form.Seats, player.Seat{Level: s.form.Seats[len(s.form.Seats)-1].Level})
	}
	s.form.Seats = s.form.Seats[:players]
}

func (s *setup) seatRow(i int) item {
	seat, kinds := &s.form.Seats[i], seatKinds(s.game)
	return item{
		label: "  " + seat.Name, value: kindOf(*seat).String(), about: kindOf(*seat).about(), verb: "rename",
		choose: func() tea.Cmd {
			return s.askName(seat.Name, func(name string) error { return player.SetName(s.form.Seats, i, name) })
		},
		adjust: s.changing(func(step int) {
			kind := kinds[cycle(slices.Index(kinds, kindOf(*seat)), step, len(kinds))]
			if (kind.level == player.None) != (seat.Level == player.None) {
				seat.Name = "" // A person and a bot do not share a name.
			}
			seat.Level, seat.Open = kind.level, kind.open
		}),
	}
}

func (s *setup) lengthRow() item {
	lengths := sitting.Lengths(s.game)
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
	return item{label: "Length", value: value, about: about, adjust: s.changing(func(step int) {
		s.form.Length = lengths[cycle(slices.Index(lengths, s.form.Length), step, len(lengths))]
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

func (s *setup) presetRow() item {
	common := words.Settings(s.game, s.game.Common(len(s.form.Seats)))
	row := item{
		label: "Rules", value: "standard", about: "Or choose what most tables play. " + common,
		adjust: s.changing(func(int) { s.form.Common = !s.form.Common }),
	}
	if s.form.Common {
		if s.problem == nil {
			common = words.Settings(s.game, words.InForce(s.options, s.game.Common(len(s.form.Seats))))
		}
		row.value, row.about = "common: what most tables play", common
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
		s.notice = words.Sentence(s.problem.Error())
		return nil
	}
	a := s.app
	if a.settings.Setups == nil {
		a.settings.Setups = map[string]store.Setup{}
	}
	a.settings.Setups[s.game.Name()] = s.form
	for _, seat := range s.form.Seats {
		if seat.Level == player.None && !player.IsStockName(seat.Name) && !slices.Contains(a.settings.Names, seat.Name) {
			a.settings.Names = append(a.settings.Names, seat.Name)
		}
	}
	a.saveSettings()
	plan := sitting.Plan{Options: s.options, Seats: slices.Clone(s.form.Seats), Seed: sitting.NewSeed(), Help: s.form.Help}
	return a.home(newTable(a, sitting.Begin(plan, a.store)))
}
