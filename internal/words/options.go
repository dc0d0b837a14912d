package words

import (
	"fmt"
	"slices"
	"strconv"

	"dominoes/rules"
)

// topics says what each option is about.
var topics = map[rules.OptionName]string{
	rules.OptionTarget:      "the total that ends the match",
	rules.OptionRounds:      "the most rounds; 0 is no limit",
	rules.OptionHand:        "tiles dealt to each player",
	rules.OptionSet:         "the highest number in the set",
	rules.OptionTeams:       "whether four players are two partnerships",
	rules.OptionLead:        "who starts the later rounds",
	rules.OptionDraw:        "how many tiles a stuck player draws",
	rules.OptionBlocked:     "when passes end the round",
	rules.OptionReserve:     "boneyard tiles that are never drawn",
	rules.OptionSpinners:    "which doubles take four tiles",
	rules.OptionTotal:       "the pips that make a pair",
	rules.OptionAgain:       "whether a pair earns another turn",
	rules.OptionArms:        "tiles that the opening double needs",
	rules.OptionStuckFoot:   "what happens to a foot that cannot be finished",
	rules.OptionDoubleBlank: "the cost of holding 0-0",
	rules.OptionEngine:      "which double opens each round",
	rules.OptionStart:       "how many tiles a first turn lays",
}

// effects says what a setting does, by its spelling or else by its option's name
// with %s for the value.
var effects = map[string]string{
	"target":             "the match ends when a total reaches %s",
	"rounds":             "the match ends after round %s at the latest",
	"rounds=0":           "there is no limit on rounds",
	"hand":               "a hand is %s tiles",
	"set":                "the set is double-%s",
	"teams=no":           "everyone plays alone",
	"teams=yes":          "seats 1 and 3 play seats 2 and 4, sharing every point",
	"lead=double":        "the highest double leads every round",
	"lead=lot":           "players draw for the lead every round",
	"lead=winner":        "the last round's winner leads any tile",
	"draw=one":           "a stuck player draws one tile",
	"draw=until":         "a stuck player draws until a tile fits",
	"blocked=passes":     "the round ends when all pass in a row, even with tiles left to draw",
	"blocked=boneyard":   "passes end the round only once nothing can be drawn",
	"reserve":            "the last %s tiles of the boneyard are never drawn",
	"reserve=0":          "the whole boneyard can be drawn",
	"reserve=1":          "the last tile of the boneyard is never drawn",
	"spinners=all":       "every double is a spinner, taking four tiles",
	"spinners=first":     "only the first double is a spinner",
	"spinners=none":      "no double is a spinner, so the layout is one line",
	"total":              "two tiles pair when their pips total %s",
	"again=no":           "the turn ends whether or not you find a pair",
	"again=yes":          "a pair earns another turn",
	"arms":               "the opening double needs %s tiles",
	"stuck-foot=block":   "a foot that cannot be finished blocks the round",
	"stuck-foot=release": "a foot counts as finished once its number has run out",
	"double-blank":       "holding 0-0 costs %s",
	"engine=highest":     "the highest double dealt opens each round",
	"engine=descending":  "one round for each double, from the top one down to 0-0",
	"start=one":          "a first turn is one tile, like any other",
	"start=chain":        "on your first turn you lay a whole chain on your own train",
}

// nicknames are what players call some settings of a game.
var nicknames = map[*rules.Game]map[rules.Setting]string{
	rules.Skyscraper: {{Name: rules.OptionHand, Value: "8"}: "the sharper game"},
}

// Option says what an option is about, as a phrase.
func Option(name rules.OptionName) string {
	if topic, ok := topics[name]; ok {
		return topic
	}
	return string(name)
}

// Setting says what a setting does in a game, as a clause.
func Setting(game *rules.Game, s rules.Setting) string {
	effect, ok := effects[s.String()]
	if !ok {
		effect = s.String()
		if format, ok := effects[string(s.Name)]; ok {
			effect = fmt.Sprintf(format, s.Value)
		}
	}
	if nickname, ok := nicknames[game][s]; ok {
		effect += ": " + nickname
	}
	return effect
}

// Overruled says, as a clause, why the rest of a match's terms leave an option
// nothing to decide. It is "" if the option counts.
func Overruled(o *rules.Options, name rules.OptionName) string {
	ending := "the match ends after " + Count(o.LastRound(), "round")
	switch {
	case name == rules.OptionTarget && (o.Target() == 0 || o.LastRound() == 1 && !o.Has(rules.TraitCount)):
		return ending + ", whatever the totals"
	case name == rules.OptionRounds && o.Value(name) != strconv.Itoa(o.LastRound()):
		return ending + ", one for each double"
	case name == rules.OptionLead && o.LastRound() == 1:
		return ending + ", so there is no later one to lead"
	default:
		return ""
	}
}

// InForce returns those of some settings that decide something in a match.
func InForce(o *rules.Options, settings []rules.Setting) []rules.Setting {
	return slices.DeleteFunc(slices.Clone(settings), func(s rules.Setting) bool {
		return o.Value(s.Name) != s.Value || Overruled(o, s.Name) != ""
	})
}

// Nicknamed returns the settings of a game that are known by a name.
func Nicknamed(game *rules.Game) map[rules.Setting]string { return nicknames[game] }

// Settings says in a sentence what some settings do.
func Settings(game *rules.Game, settings []rules.Setting) string {
	sentence := ""
	for i, s := range settings {
		if i > 0 {
			sentence += "; "
		}
		sentence += Setting(game, s)
	}
	return Sentence(sentence)
}
