package manual

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/words"
	"dominoes/rules"
)

// A variant is other words for the block above it, for matches with certain
// options. It is a comment, so that the file reads as the default rules:
//
//	<!-- if draw=until: Draw until a tile fits. -->   takes the block's place
//	<!-- and if reserve=1,2: The last {reserve}… -->  adds to it
//	<!-- if: Each player takes {hand}. -->            for every match
//
// All of a variant's conditions must hold, and variants apply in order. One with
// no words drops the block.
type variant struct {
	adds       bool
	conditions []string
	text       string
}

const variantOpen, variantClose = "<!--", "-->"

// cutVariants reads the variants at the start of source.
func cutVariants(source string) (variants []variant, rest string) {
	for {
		comment, ok := strings.CutPrefix(strings.TrimLeft(source, " \n"), variantOpen)
		if !ok {
			return variants, source
		}
		comment, source, _ = strings.Cut(comment, variantClose)
		head, text, _ := strings.Cut(comment, ":")
		before, conditions, _ := strings.Cut(head, "if")
		variants = append(variants, variant{
			adds:       strings.TrimSpace(before) == "and",
			conditions: strings.Fields(conditions),
			text:       strings.Join(strings.Fields(text), " "),
		})
	}
}

// vary returns the words of a block for a match.
func vary(text string, variants []variant, o *rules.Options) string {
	for _, v := range variants {
		switch {
		case !v.holds(o):
		case v.adds:
			text += " " + v.text
		default:
			text = v.text
		}
	}
	return placeholders(o).Replace(text)
}

func (v variant) holds(o *rules.Options) bool {
	for _, condition := range v.conditions {
		name, values, _ := strings.Cut(condition, "=")
		if !slices.Contains(strings.Split(values, ","), o.Value(rules.OptionName(name))) {
			return false
		}
	}
	return true
}

// placeholders fills in what a variant may name in braces: any option, and a few
// facts that follow from them.
func placeholders(o *rules.Options) *strings.Replacer {
	pairs := []string{
		"{hand}", words.Count(o.HandSize(), "tile"),
		"{tiles}", strconv.Itoa(o.Tiles().Len()),
		"{ending}", ending(o),
	}
	for _, option := range o.Game().Options() {
		pairs = append(pairs, "{"+string(option.Name())+"}", o.Value(option.Name()))
	}
	return strings.NewReplacer(pairs...)
}

// ending says when a match ends, and who has won it.
func ending(o *rules.Options) string {
	best := "highest"
	if o.Game().LowestWins() {
		best = "lowest"
	}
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
