// Package setup is the screens on which a match is arranged.
package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/household"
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
	Deal   func(host.Plan) tea.Cmd
	Invite func(host.Plan) widget.Screen                 // to play it with friends on other screens
	Place  func(name string, named ruleset.Named) string // says how far someone has come in its course, if anywhere
	Offer  func(ruleset.Named) []widget.Item             // returns rows to show under Deal, like an offer to teach the game
}

// A setup is the form on which a match is arranged. It opens as it was last
// dealt or saved, for the people of the last game, with the cursor on Deal.
type setup struct {
	*widget.Menu
	saved  *settings.Settings
	links  Links
	opened ruleset.Named // as it was chosen, or last saved
	game   *rules.Game
	form   store.Setup
	offer  []widget.Item

	parties []household.Party // to choose from
	party   household.Party   // the one that was seated last, if any
	crowded bool              // it was too large for the game
	usual   store.Setup       // the form before any of those was seated
	places  map[string]string // what [Links.Place] has said, by name

	// What the form comes to; see recompute.
	options  *rules.Options // nil if the rules themselves are the problem
	problem  error
	duration time.Duration
}

// New returns the set-up of a game, a preset or some saved rules.
func New(w *widget.Window, saved *settings.Settings, links Links, named ruleset.Named) widget.Screen {
	s := &setup{saved: saved, links: links, opened: named, game: named.Game, offer: links.Offer(named), places: map[string]string{}}
	if last, ok := saved.Setups[named.Setup.Key(named.Game)]; ok && named.Ours == "" {
		named.Setup = last
	}
	s.form = named.Seated()
	s.gather()
	s.open(w, s.rows)
	return seatKeys{s}
}

// open gives the form its menu.
func (s *setup) open(w *widget.Window, rows func() []widget.Item) {
	s.Menu = widget.NewMenu(w, "", rows)
	s.Introduce(s.heading)
	s.recompute()
}

// named returns the form under the name that it goes by.
func (s *setup) named() ruleset.Named {
	return ruleset.Named{Game: s.game, Setup: s.form, Ours: s.opened.Ours}
}

// keep saves some rules under a name, which becomes the form's.
func (s *setup) keep(named ruleset.Named, name string) error {
	named, err := s.saved.Keep(named, name)
	if err == nil {
		s.opened = named
		s.recompute()
	}
	return err
}

// recompute follows every change to the form.
func (s *setup) recompute() {
	s.Title = s.named().String()
	s.nameSeats()
	if !slices.Contains(ruleset.Lengths(s.game, s.form), s.form.Length) {
		s.form.Length = store.LengthFull
	}
	if s.options, s.problem = ruleset.Terms(s.game, s.form); s.problem == nil {
		s.duration = ruleset.Duration(s.options, s.form.Seats)
		_, s.problem = ruleset.Scores(s.options, s.form)
	}
}

// changing makes a row's adjustment, and then recomputes the form.
func (s *setup) changing(adjust func(step int)) func(int) {
	return func(step int) {
		adjust(step)
		s.recompute()
	}
}

// stayOn keeps a menu's cursor on a row while those above it come and go.
func stayOn(m *widget.Menu, label string) {
	rows := m.Items()
	m.List.SetLen(len(rows))
	if i := slices.IndexFunc(rows, func(row widget.Item) bool { return row.Label == label }); i >= 0 {
		m.List.Select(i)
	}
}

// heading gives the game's pitch, or why the form cannot be dealt.
func (s *setup) heading() (styled.Role, string) {
	if s.problem != nil {
		return styled.Bad, "This cannot be dealt: " + s.problem.Error() + "."
	}
	return styled.Normal, s.named().Pitch() + s.leftOut()
}

func (s *setup) rows() []widget.Item {
	rows := slices.Concat(
		[]widget.Item{{Label: "Deal", Verb: "deal", About: "Press Enter to start, or change the rows below first.", Choose: s.planning(s.links.Deal)}},
		s.invitation(),
		s.offer,
		[]widget.Item{{}},
		partyRows(s),
		[]widget.Item{s.playersRow("people and bots in any mix")},
	)
	for i := range s.form.Seats {
		rows = append(rows, seatRow(s, i))
	}
	rows = append(rows, s.lengthRow(), s.presetRow(), s.houseRulesRow(),
		HelpItem(s.game, s.form.Help, func(help record.Help) { s.form.Help = help }))
	return append(append(rows, headStartRows(s)...), oursRow(s))
}

func (s *setup) playersRow(who string) widget.Item {
	fewest, most := s.game.Players()
	return widget.Item{
		Label: "Players", Value: strconv.Itoa(len(s.form.Seats)),
		About:  fmt.Sprintf("From %d to %d, %s.", fewest, most, who) + s.partners(),
		Adjust: s.changing(func(step int) { s.resize(fewest + widget.Cycle(len(s.form.Seats)-fewest, step, most-fewest+1)) }),
	}
}

// partners says who plays with whom, or that four could, after a space.
func (s *setup) partners() string {
	switch {
	case s.options == nil || s.options.Value(rules.OptionTeams) == "":
		return ""
	case s.options.Teams():
		sides := words.Sides(s.options)
		return " " + sideName(s.form, sides[0]) + " play " + sideName(s.form, sides[1]) + "."
	default:
		return " Four can play as partners: see House rules."
	}
}

// resize changes the number of seats. New ones are like the last.
func (s *setup) resize(players int) {
	for len(s.form.Seats) < players {
		s.form.Seats = append(s.form.Seats, player.Seat{Level: s.form.Seats[len(s.form.Seats)-1].Level})
	}
	s.form.Seats, s.form.HeadStart = s.form.Seats[:players], s.form.HeadStart[:min(players, len(s.form.HeadStart))]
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
		s.form = s.form.Without(rules.OptionTarget, rules.OptionRounds)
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

// presetRow goes through the game's presets, and seats the table that one calls for
// if it cannot be played at this one.
func (s *setup) presetRow() widget.Item {
	const label = "Rules"
	base, players := s.form.Base(s.game), len(s.form.Seats)
	row := widget.Item{Label: label, Adjust: func(step int) {
		s.form = s.form.From(widget.Next(append([]*rules.Preset{nil}, s.game.Presets()...), base, step))
		if _, err := ruleset.Terms(s.game, s.form); err != nil && s.form.Preset != nil {
			s.resize(s.form.Preset.PlayersFor(s.form.Rules...))
		}
		s.recompute()
		stayOn(s.Menu, label)
	}}
	if base == nil {
		row.Value, row.About = "standard", "Or choose what most tables play. "+words.Settings(s.game, s.game.Common(players))
		return row
	}
	settings := base.Settings(players)
	if s.options != nil {
		settings = words.InForce(s.options, settings)
	}
	row.Value, row.About = "common: what most tables play", words.Settings(s.game, settings)
	if s.form.Preset != nil { // Its sentences would not fit.
		row.Value, row.About = base.String(), s.game.String()+" with "+spell(settings)+". House rules explains each."
	}
	return row
}

// houseRulesRow lists the options that the form sets one by one.
func (s *setup) houseRulesRow() widget.Item {
	own := slices.DeleteFunc(slices.Clone(s.form.Rules), func(rule rules.Setting) bool { return s.options != nil && !s.options.Applies(rule.Name) })
	return widget.Item{
		Label: "House rules", Value: cmp.Or(spell(own), "none"), Verb: "change", About: "Every option of " + s.game.String() + " that applies, one by one.",
		Choose: func() tea.Cmd { return s.Window.Push(newHouseRules(s)) },
	}
}

// spell lists settings as they are typed.
func spell(settings []rules.Setting) string {
	var typed []string
	for _, setting := range settings {
		typed = append(typed, setting.String())
	}
	return words.List(typed)
}

// invitation returns the row that opens the table to friends, where it can be.
func (s *setup) invitation() []widget.Item {
	if s.links.Invite == nil {
		return nil
	}
	return []widget.Item{{
		Label: "Invite friends", About: "Play this match with friends who each have their own terminal or phone.",
		Choose: s.planning(func(plan host.Plan) tea.Cmd { return s.Window.Push(s.links.Invite(plan)) }),
	}}
}

// planning returns what remembers the form, and hands its match on.
func (s *setup) planning(next func(host.Plan) tea.Cmd) func() tea.Cmd {
	return func() tea.Cmd {
		plan, err := host.NewPlan(s.game, s.form)
		if s.Report(err); err != nil {
			return nil
		}
		s.saved.Remember(s.named())
		return next(plan)
	}
}
