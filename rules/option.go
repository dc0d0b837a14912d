package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An OptionName is the name of an [Option] in commands and records.
type OptionName string

// The options. [Game.Options] says which of them a game has.
const (
	OptionTarget      OptionName = "target"       // the total that ends the match
	OptionRounds      OptionName = "rounds"       // the most rounds; 0 is no limit
	OptionHand        OptionName = "hand"         // tiles dealt to each player
	OptionSet         OptionName = "set"          // the highest number on a tile
	OptionTeams       OptionName = "teams"        // seats 1 and 3 play 2 and 4
	OptionLead        OptionName = "lead"         // who starts a round
	OptionDraw        OptionName = "draw"         // one tile, or until one fits
	OptionBlocked     OptionName = "blocked"      // when passes end a round
	OptionReserve     OptionName = "reserve"      // tiles that are never drawn
	OptionSpinners    OptionName = "spinners"     // which doubles take four tiles
	OptionTotal       OptionName = "total"        // the pips of a pair
	OptionAgain       OptionName = "again"        // a pair earns another turn
	OptionArms        OptionName = "arms"         // tiles that the opening double needs
	OptionStuckFoot   OptionName = "stuck-foot"   // what an unfinishable foot does
	OptionDoubleBlank OptionName = "double-blank" // the cost of holding 0-0
	OptionEngine      OptionName = "engine"       // which double opens each round
	OptionStart       OptionName = "start"        // one tile or a chain on a first turn
	OptionDoubles     OptionName = "doubles"      // where the player of a double moves next
	OptionLock        OptionName = "lock"         // who wins a blocked round
	OptionTie         OptionName = "tie"          // who wins a tied block
	OptionScore       OptionName = "score"        // what the winner of a round scores
	OptionPoints      OptionName = "points"       // what each five of a count scores
	OptionCapicua     OptionName = "capicua"      // a bonus for going out on both ends
	OptionChuchazo    OptionName = "chuchazo"     // a bonus for going out with 0-0
	OptionFirstPass   OptionName = "first-pass"   // a bonus for a lead that forces a pass
	OptionAllPass     OptionName = "all-pass"     // a bonus for making everyone else pass
	OptionPrizes      OptionName = "prizes"       // the first rounds' winners score more
	OptionLove        OptionName = "love"         // totals return to 0 once every side has scored
)

// A Setting gives an option a value, spelled as people type it.
type Setting struct {
	Name  OptionName
	Value string
}

// ParseSetting reads a setting written like "hand=7".
func ParseSetting(text string) (Setting, error) {
	name, value, _ := strings.Cut(text, "=")
	if name == "" || value == "" {
		return Setting{}, fmt.Errorf("%.40q is not a rule: write one like target=50", text)
	}
	return Setting{OptionName(name), value}, nil
}

// String writes the setting like "hand=7".
func (s Setting) String() string { return string(s.Name) + "=" + s.Value }

// An Option is a rule that a table may change. It takes either one of a few
// [Option.Choices] or any whole number in a [Option.Range].
type Option struct {
	name        OptionName
	question    Question
	applies     func(*Options) bool // nil for always
	choices     []string
	least, most int
	get         func(*house) string
	set         func(h *house, value string) bool
}

// Name returns the option's name.
func (o Option) Name() OptionName { return o.name }

// Choices returns the option's values, or nil if it takes a range of numbers.
func (o Option) Choices() []string { return slices.Clone(o.choices) }

// Range returns the bounds of an option that has no [Option.Choices].
func (o Option) Range() (least, most int) { return o.least, o.most }

// allowed describes the option's values for an error.
func (o Option) allowed() string {
	switch {
	case o.choices != nil:
		return list(o.choices, "or")
	case o.name == OptionHand:
		return fmt.Sprintf("a number from %d up to what can be dealt", o.least)
	default:
		return fmt.Sprintf("a number from %d to %d", o.least, o.most)
	}
}

// ranged makes an option of a number between two bounds.
func ranged(name OptionName, field func(*house) *int, least, most int) Option {
	return Option{
		name: name, least: least, most: most,
		get: func(h *house) string { return strconv.Itoa(*field(h)) },
		set: func(h *house, value string) bool {
			n, ok := parseCount(value)
			if !ok || n < least || n > most {
				return false
			}
			*field(h) = n
			return true
		},
	}
}

// choice makes an option whose names stand for values, one for one.
func choice[V comparable](name OptionName, field func(*house) *V, names []string, values ...V) Option {
	return Option{
		name: name, choices: names,
		get: func(h *house) string { return names[slices.Index(values, *field(h))] },
		set: func(h *house, value string) bool {
			i := slices.Index(names, value)
			if i >= 0 {
				*field(h) = values[i]
			}
			return i >= 0
		},
	}
}

// numbered makes an option of a few numbers.
func numbered(name OptionName, field func(*house) *int, values ...int) Option {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = strconv.Itoa(value)
	}
	return choice(name, field, names, values...)
}

// toggle makes an option with two named values.
func toggle(name OptionName, field func(*house) *bool, off, on string) Option {
	return choice(name, field, []string{off, on}, false, true)
}

// yesNo makes an option that is on or off, however people say so.
func yesNo(name OptionName, field func(*house) *bool) Option {
	option := toggle(name, field, "no", "yes")
	set := option.set
	option.set = func(h *house, value string) bool {
		switch value {
		case "on", "true":
			value = "yes"
		case "off", "false":
			value = "no"
		}
		return set(h, value)
	}
	return option
}

// The options that several games share. Those of one game are in its file.
var (
	targetOption = ranged(OptionTarget, func(h *house) *int { return &h.target }, 1, 10000).settles(QuestionLength).
			when(func(o *Options) bool { return !o.descending && (o.rounds != 1 || o.game.winsMidPlay || o.love) })
	teamsOption = yesNo(OptionTeams, func(h *house) *bool { return &h.teams }).settles(QuestionSides).
			when(func(o *Options) bool { return o.players == teamSeats })
	reserveOption = numbered(OptionReserve, func(h *house) *int { return &h.reserve }, 0, 1, 2).settles(QuestionStuck).
			when(func(o *Options) bool { return o.undealt() > 0 })

	roundsOption      = ranged(OptionRounds, func(h *house) *int { return &h.rounds }, 0, 100).settles(QuestionLength)
	loveOption        = yesNo(OptionLove, func(h *house) *bool { return &h.love }).settles(QuestionLength)
	doubleBlankOption = numbered(OptionDoubleBlank, func(h *house) *int { return &h.doubleBlank }, 50, 25, 0).settles(QuestionScore)
	engineOption      = toggle(OptionEngine, func(h *house) *bool { return &h.descending }, "highest", "descending").settles(QuestionLead)
)

// handOption has no upper bound of its own: what can be dealt is the limit.
func handOption(least int) Option {
	return ranged(OptionHand, func(h *house) *int { return &h.hand }, least, 1<<20).settles(QuestionTiles)
}

func setOption(sets ...int) Option {
	return numbered(OptionSet, func(h *house) *int { return &h.set }, sets...).settles(QuestionTiles)
}

// leadOption takes the name of the game's own opening, and the other one.
func leadOption(usual, otherName string, other leading) Option {
	return choice(OptionLead, func(h *house) *leading { return &h.lead },
		[]string{usual, "winner", otherName, "rotate"}, leadAsUsual, leadWinner, other, leadRotate).settles(QuestionLead)
}

// scoreOption offers each kind of takings up to last.
func scoreOption(last takings) Option {
	names := []string{"opponents", "all", "difference", "round"}
	return choice(OptionScore, func(h *house) *takings { return &h.takings },
		names[:last+1], takeOpponents, takeAll, takeDifference, takeRound).settles(QuestionScore)
}
