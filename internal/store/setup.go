package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// A Setup is how a game was last set up.
type Setup struct {
	Seats  []player.Seat   `json:"-"`
	Rules  []rules.Setting `json:"-"` // on top of the defaults, or of the common preset
	Common bool            `json:"common,omitempty"`
	Length Length          `json:"length,omitempty"`
	Help   record.Help     `json:"help,omitempty"`
}

const setupsKey key = "setups"

// savedSetup is a [Setup] as it is remembered: in words, which outlast any change to
// the types behind them.
type savedSetup struct {
	plainSetup
	Seats  []string `json:"seats,omitempty"`
	Open   []int    `json:"open,omitempty"`
	NoHelp []int    `json:"no-help,omitempty"`
	Rules  []string `json:"rules,omitempty"`
}

// plainSetup has the fields of a [Setup], and not its methods.
type plainSetup Setup

// MarshalJSON implements [json.Marshaler].
func (s Setup) MarshalJSON() ([]byte, error) {
	saved := savedSetup{plainSetup: plainSetup(s)}
	saved.Open, saved.NoHelp = player.Marked(s.Seats)
	for _, seat := range s.Seats {
		saved.Seats = append(saved.Seats, player.Kind(seat.Level)+" "+seat.Name)
	}
	for _, rule := range s.Rules {
		saved.Rules = append(saved.Rules, rule.String())
	}
	return json.Marshal(saved)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (s *Setup) UnmarshalJSON(data []byte) error {
	var saved savedSetup
	var badSeat, badRule error
	err := json.Unmarshal(data, &saved)
	*s = Setup(saved.plainSetup)
	s.Seats, badSeat = parseEach(saved.Seats, record.ParseSeat)
	s.Rules, badRule = record.ParseRules(saved.Rules)
	for i := range s.Seats {
		s.Seats[i].Open, s.Seats[i].NoHelp = slices.Contains(saved.Open, i+1), slices.Contains(saved.NoHelp, i+1)
	}
	return cmp.Or(err, badSeat, badRule)
}

// check has the engine say whether a game can be set up so.
func (s Setup) check(game *rules.Game) error {
	players, settings := cmp.Or(len(s.Seats), game.UsualPlayers()), s.Rules
	if s.Common {
		settings = game.Common(players, settings...)
	}
	_, err := rules.NewOptions(game, players, settings...)
	return err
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
	if err := s.check(game); err != nil {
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
		s.Rules, err = record.ParseRules(f.words)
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
