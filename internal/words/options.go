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
	rules.OptionLead:        "who starts a round",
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
	rules.OptionDoubles:     "where you move after laying a double",
	rules.OptionLock:        "who wins a blocked round",
	rules.OptionTie:         "who wins a tied block",
	rules.OptionScore:       "what the winner of a round scores",
	rules.OptionPoints:      "what each five scores",
	rules.OptionCapicua:     "the bonus for going out on both ends",
	rules.OptionChuchazo:    "the bonus for going out with 0-0",
	rules.OptionFirstPass:   "the bonus for a lead that forces a pass",
	rules.OptionAllPass:     "the bonus for making everyone pass",
	rules.OptionPrizes:      "whether the first rounds carry prizes",
	rules.OptionLove:        "whether a side must be kept on 0",
}

// questions asks what each group of options settles.
var questions = map[rules.Question]string{
	rules.QuestionLength: "When is the match over?",
	rules.QuestionSides:  "Who plays with whom?",
	rules.QuestionTiles:  "What is dealt?",
	rules.QuestionLead:   "How does a round open?",
	rules.QuestionTurn:   "What can you do in a turn?",
	rules.QuestionStuck:  "What if you cannot play?",
	rules.QuestionBlock:  "What if nobody can play?",
	rules.QuestionScore:  "What scores?",
	rules.QuestionBonus:  "What earns a bonus?",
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
	"lead=rotate":        "the lead moves one seat each round, with any tile",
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
	"start=together":     "everyone lays a chain on a first turn, and doubles wait until all have",
	"doubles=cover":      "after a double you move again, on that double only",
	"doubles=free":       "after a double you move again, on any train open to you",
	"lock=side":          "a block goes to the side with the fewest pips",
	"lock=hand":          "a block goes to the side of the lightest single hand",
	"lock=closer":        "a block goes to the lighter of whoever laid the last tile and the next player",
	"tie=nobody":         "nobody wins a tied block",
	"tie=tile":           "a tied block goes to whoever in the tie holds the lightest tile",
	"tie=starter":        "a tied block goes to whoever in the tie is first in play from the starter",
	"score=opponents":    "the winner takes the opponents' pips",
	"score=all":          "the winner takes the pips in every hand",
	"score=difference":   "the winner takes the opponents' pips, less those of the winning side",
	"score=round":        "the winner takes one point",
	"points=one":         "each five scores a point, so a count of 15 scores 3",
	"points=five":        "each five scores five, so a count of 15 scores 15",
	"capicua":            "going out with a tile that has the numbers of both ends earns %s",
	"capicua=0":          "going out on both ends earns no bonus",
	"chuchazo":           "going out with 0-0 earns %s",
	"chuchazo=0":         "going out with 0-0 earns no bonus",
	"first-pass":         "a lead that makes the next player pass earns %s, or twice that if it is not a double",
	"first-pass=0":       "a lead that makes the next player pass earns no bonus",
	"all-pass":           "playing again after everyone else has passed earns %s",
	"all-pass=0":         "making everyone else pass earns no bonus",
	"prizes=no":          "no round carries a prize",
	"prizes=yes":         "the winners of the first four rounds add 100, 75, 50 and 25",
	"love=no":            "points once scored are kept",
	"love=yes":           "all totals return to 0 when a round ends with no side on 0",
}

// nicknames are what players call some settings of a game.
var nicknames = map[*rules.Game]map[rules.Setting]string{
	rules.Skyscraper: {{Name: rules.OptionHand, Value: "8"}: "the sharper game"},
}

// Question asks what a group of options settles, as a heading.
func Question(q rules.Question) string { return questions[q] }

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
	case name == rules.OptionTarget && !o.Applies(name):
		return ending + ", whatever the totals"
	case name == rules.OptionRounds && o.Value(name) != strconv.Itoa(o.LastRound()):
		return ending + ", one for each double"
	case name == rules.OptionLead && o.LastRound() == 1 && (o.Value(name) == "winner" || o.Value(name) == "rotate"):
		return ending + ", so there is no later one to lead"
	default:
		return ""
	}
}

// InForce returns those of some settings that decide something in a match.
func InForce(o *rules.Options, settings []rules.Setting) []rules.Setting {
	return slices.DeleteFunc(slices.Clone(settings), func(s rules.Setting) bool {
		return o.Value(s.Name) != s.Value || !o.Applies(s.Name) || Overruled(o, s.Name) != ""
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
