package manual

import (
	"fmt"
	"strconv"

	"dominoes/internal/words"
	"dominoes/rules"
)

// facts are what a page may ask about a match, by name: each of its options, and a
// few things that follow from them.
type facts map[string]string

func factsOf(o *rules.Options) facts {
	undealt := o.Tiles().Len() - o.Players()*o.HandSize()
	if o.Value(rules.OptionEngine) == "descending" {
		undealt--
	}
	reserve, _ := strconv.Atoi(o.Value(rules.OptionReserve)) // It is 0 in a game without one.
	known := facts{
		"players":  strconv.Itoa(o.Players()),
		"dealt":    words.Count(o.HandSize(), "tile"),
		"undealt":  strconv.Itoa(undealt),
		"drawable": strconv.Itoa(max(undealt-reserve, 0)),
		"last":     strconv.Itoa(o.LastRound()), // the last round, or 0
		"ending":   ending(o),
	}
	for _, option := range o.Game().Options() {
		known[string(option.Name())] = o.Value(option.Name())
	}
	return known
}

// bestTotal says which total wins a match.
func bestTotal(o *rules.Options) string {
	if o.Game().LowestWins() {
		return "lowest"
	}
	return "highest"
}

// ending says when a match ends, and who has won it.
func ending(o *rules.Options) string {
	best := bestTotal(o)
	if o.Target() == 0 || o.LastRound() == 1 {
		return fmt.Sprintf("The match is **%s**. The **%s** total wins, and a tie is a shared win.",
			words.Count(o.LastRound(), "round"), best)
	}
	text := fmt.Sprintf("The match ends after a round in which any total reaches **%d**. The **%s** total wins; "+
		"if opponents share it, another round is played.", o.Target(), best)
	if o.LastRound() > 0 {
		text += fmt.Sprintf(" Round **%d** is the last in any case, and a tie then is a shared win.", o.LastRound())
	}
	return text
}
