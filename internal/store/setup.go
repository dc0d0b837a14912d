package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store/document"
	"dominoes/internal/text"
	"dominoes/rules"
)

// A Setup is how a match of some game is arranged.
type Setup struct {
	Seats     []player.Seat   `json:"-"`
	Rules     []rules.Setting `json:"-"`                // on top of the defaults, or of the preset
	Preset    *rules.Preset   `json:"-"`                // one of [rules.Presets], or nil
	Common    bool            `json:"common,omitempty"` // the game's common preset, if it has no other
	Length    Length          `json:"length,omitempty"`
	Help      record.Help     `json:"help,omitempty"`
	HeadStart []int           `json:"head-start,omitempty"` // by seat; it may stop short
	Written   bool            `json:"written,omitempty"`    // its seats are as the settings file has them, and not as last dealt
}

// A NamedSetup is a set-up that someone has saved under a name.
type NamedSetup struct {
	Name  string `json:"name"`
	Game  string `json:"game"` // by [rules.Game.Name]
	Setup Setup  `json:"setup"`
}

// Clone returns a copy that shares nothing.
func (s Setup) Clone() Setup {
	s.Seats, s.Rules, s.HeadStart = slices.Clone(s.Seats), slices.Clone(s.Rules), slices.Clone(s.HeadStart)
	return s
}

// Equal reports whether two set-ups would be remembered alike.
func (s Setup) Equal(other Setup) bool {
	mine, _ := s.MarshalJSON() // A set-up holds nothing that JSON cannot.
	theirs, _ := other.MarshalJSON()
	return bytes.Equal(mine, theirs)
}

// From returns the set-up on top of one of its game's presets, or with nil of none.
func (s Setup) From(preset *rules.Preset) Setup {
	s.Preset, s.Common = preset, false
	if preset != nil && !slices.Contains(rules.Presets(), preset) {
		s.Preset, s.Common = nil, true
	}
	return s
}

// Base returns the preset that the set-up's rules are on top of, or nil.
func (s Setup) Base(game *rules.Game) *rules.Preset {
	if s.Preset == nil && s.Common {
		return game.Presets()[0]
	}
	return s.Preset
}

// Key returns the name that a game's set-up has in [Settings.Setups].
func (s Setup) Key(game *rules.Game) string {
	if s.Preset != nil {
		return s.Preset.Name()
	}
	return game.Name()
}

// Players returns the number of seats, or with none the number that the rules call for.
func (s Setup) Players(game *rules.Game) int {
	if base := s.Base(game); base != nil {
		return cmp.Or(len(s.Seats), base.PlayersFor(s.Rules...))
	}
	return cmp.Or(len(s.Seats), game.PlayersFor(s.Rules...))
}

// Settings returns the preset's settings for a number of players, and then the set-up's own.
func (s Setup) Settings(game *rules.Game, players int) []rules.Setting {
	if base := s.Base(game); base != nil {
		return base.Settings(players, s.Rules...)
	}
	return s.Rules
}

// Sets reports whether the set-up's own rules name an option.
func (s Setup) Sets(name rules.OptionName) bool {
	return slices.ContainsFunc(s.Rules, func(rule rules.Setting) bool { return rule.Name == name })
}

// Without returns the set-up with no rules of its own for some options.
func (s Setup) Without(names ...rules.OptionName) Setup {
	s.Rules = slices.DeleteFunc(slices.Clone(s.Rules), func(rule rules.Setting) bool { return slices.Contains(names, rule.Name) })
	return s
}

// Reseated returns the set-up for other seats. A head start goes with its player's name.
func (s Setup) Reseated(seats []player.Seat) Setup {
	var moved []int
	for _, seat := range seats {
		was := slices.IndexFunc(s.Seats, func(old player.Seat) bool { return strings.EqualFold(old.Name, seat.Name) })
		if moved = append(moved, 0); was >= 0 && was < len(s.HeadStart) {
			moved[len(moved)-1] = s.HeadStart[was]
		}
	}
	s.Seats, s.HeadStart = seats, moved
	return s
}

const setupsKey document.Key = "setups"

// savedSetup is a [Setup] as it is remembered: in words, which outlast any change to
// the types behind them.
type savedSetup struct {
	plainSetup
	Seats  []string `json:"seats,omitempty"`
	Open   []int    `json:"open,omitempty"`
	NoHelp []int    `json:"no-help,omitempty"`
	Rules  []string `json:"rules,omitempty"`
	Preset string   `json:"preset,omitempty"`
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
	if s.Preset != nil {
		saved.Preset = s.Preset.Name()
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
	if s.Preset, _ = rules.PresetNamed(saved.Preset); s.Preset == nil && saved.Preset != "" {
		return fmt.Errorf("there is no preset %.40q", saved.Preset)
	}
	return cmp.Or(err, badSeat, badRule)
}

// check has the engine say whether a game can be set up so.
func (s Setup) check(game *rules.Game) error {
	if s.Preset != nil && s.Preset.Game() != game {
		return fmt.Errorf("%s is not a preset of %s", s.Preset.Name(), game)
	}
	_, err := rules.NewOptions(game, s.Players(game), s.Settings(game, s.Players(game))...)
	return err
}

// check holds a saved name to the rules for a player's. It passes over a game that
// only another version has.
func (n NamedSetup) check() error {
	_, err := player.CheckName(n.Name)
	if game, known := rules.GameNamed(n.Game); known && err == nil {
		return n.Setup.check(game)
	}
	return err
}

// decodeSetup reads the fields of a game's table, and has the engine check them.
func decodeSetup(d *document.Document, game *rules.Game, preset *rules.Preset, fields []document.Field) (s Setup, err error) {
	s.Preset = preset
	named := map[string]document.Field{}
	for _, f := range fields {
		_, name := f.Key.Split()
		if err := s.decode(name, f); err != nil {
			return Setup{}, d.ErrorAt(f, err)
		}
		named[name] = f
	}
	for _, name := range [...]string{"open", "no-help"} {
		if err := s.mark(name, named[name].Words); err != nil {
			return Setup{}, d.ErrorAt(named[name], err)
		}
	}
	if err := s.check(game); err != nil {
		if setup, ok := errors.AsType[*rules.SetupError](err); ok && setup.Option != "" && len(s.Rules) > 0 {
			return Setup{}, d.ErrorAt(named["rules"], err)
		}
		return Setup{}, d.ErrorAt(named["seats"], err)
	}
	return s, nil
}

func (s *Setup) decode(name string, f document.Field) (err error) {
	switch name {
	case "seats":
		s.Seats, err = parseEach(f.Words, record.ParseSeat)
		s.Written = len(s.Seats) > 0
	case "rules":
		s.Rules, err = record.ParseRules(f.Words)
	case "common":
		err = choose(&s.Common, f, []bool{true, false})
	case "head-start":
		s.HeadStart, err = parseEach(f.Words, ParseHeadStart)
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

// ParseHeadStart reads the points of one seat's head start.
func ParseHeadStart(word string) (int, error) {
	points, err := strconv.Atoi(strings.TrimSpace(text.Fold(word)))
	if err != nil || points < 0 {
		return 0, fmt.Errorf("a head start is a number of points from 0 up, not %.20q", word)
	}
	return points, nil
}
