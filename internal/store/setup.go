package store

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/text"
	"dominoes/rules"
)

// A Setup is how a game was last set up.
type Setup struct {
	Seats  []player.Seat
	Rules  []rules.Setting // on top of the defaults, or of the common preset
	Common bool
	Length Length
	Help   record.Help
}

const setupsKey key = "setups"

func (s Setup) encode(table key) []pair {
	open, noHelp := player.Marked(s.Seats)
	return []pair{
		{table.child("seats"), listed(s.Seats, func(seat player.Seat) string { return quoted(player.Kind(seat.Level) + " " + seat.Name) })},
		{table.child("open"), numbers(open)},
		{table.child("no-help"), numbers(noHelp)},
		{table.child("rules"), listed(s.Rules, func(rule rules.Setting) string { return quoted(rule.String()) })},
		{table.child("common"), strconv.FormatBool(s.Common)},
		{table.child("length"), quoted(s.Length.String())},
		{table.child("help"), quoted(s.Help.String())},
	}
}

// decodeSetup reads the fields of a game's table, and has the engine check them.
func decodeSetup(d *document, game *rules.Game, fields []field) (s Setup, err error) {
	named := map[string]field{}
	for _, f := range fields {
		_, name := f.key.split()
		if err := s.decode(name, f); err != nil {
			return Setup{}, d.errorAt(f, err)
		}
		named[name] = f
	}
	for _, name := range [...]string{"open", "no-help"} {
		if err := s.mark(name, named[name].words); err != nil {
			return Setup{}, d.errorAt(named[name], err)
		}
	}
	players, settings := cmp.Or(len(s.Seats), game.UsualPlayers()), s.Rules
	if s.Common {
		settings = game.Common(players, settings...)
	}
	if _, err := rules.NewOptions(game, players, settings...); err != nil {
		if setup, ok := errors.AsType[*rules.SetupError](err); ok && setup.Option != "" && len(s.Rules) > 0 {
			return Setup{}, d.errorAt(named["rules"], err)
		}
		return Setup{}, d.errorAt(named["seats"], err)
	}
	return s, nil
}

func (s *Setup) decode(name string, f field) (err error) {
	switch name {
	case "seats":
		s.Seats, err = parseEach(f.words, record.ParseSeat)
	case "rules":
		s.Rules, err = parseEach(f.words, func(word string) (rules.Setting, error) {
			return rules.ParseSetting(strings.ReplaceAll(text.Fold(word), " ", ""))
		})
	case "common":
		err = choose(&s.Common, f, []bool{true, false})
	case "length":
		err = choose(&s.Length, f, Lengths())
	case "help":
		err = choose(&s.Help, f, []record.Help{record.HelpDefault, record.HelpOn, record.HelpOff})
	}
	return err
}

// mark reads the seats that play open, or without help.
func (s *Setup) mark(name string, words []string) error {
	for _, word := range words {
		switch n, _ := strconv.Atoi(word); {
		case n < 1 || n > rules.MaxSeats:
			return fmt.Errorf("%s lists seats by number, and %.20q is none", name, word)
		case n > len(s.Seats): // The seat has been taken out of the list.
		case name == "open":
			s.Seats[n-1].Open = true
		default:
			s.Seats[n-1].NoHelp = true
		}
	}
	return nil
}
