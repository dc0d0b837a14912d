package manual

import (
	"regexp"
	"slices"
	"strings"
)

// A variant is other words for the block above it, for matches with certain
// options. It is a comment, so that the file reads as the default rules:
//
//	<!-- if draw=until: Draw until a tile fits. -->   takes the block's place
//	<!-- and if reserve=1,2: The last {reserve}… -->  adds to it
//	<!-- if: Each player takes {hand}. -->            for every match
//
// A condition may also be written name!=value. Conditions and braces name [facts].
// All of a variant's conditions must hold, and variants apply in order. One with
// no words drops the block, and one of a diagram keeps its line breaks.
type variant struct {
	adds       bool
	conditions []string
	text       string
}

const variantOpen, variantClose = "<!--", "-->"

// cutVariants reads the variants at the start of source, of a block of some kind.
func cutVariants(source string, of kind) (variants []variant, rest string) {
	for {
		comment, ok := strings.CutPrefix(strings.TrimLeft(source, " \n"), variantOpen)
		if !ok {
			return variants, source
		}
		comment, source, _ = strings.Cut(comment, variantClose)
		head, text, _ := strings.Cut(comment, ":")
		before, conditions, _ := strings.Cut(head, "if")
		if text = strings.TrimRight(strings.TrimLeft(text, "\n"), " \n"); of != diagram {
			text = strings.Join(strings.Fields(text), " ")
		}
		variants = append(variants, variant{
			adds:       strings.TrimSpace(before) == "and",
			conditions: strings.Fields(conditions),
			text:       text,
		})
	}
}

// vary returns the words of a block for a match.
func vary(text string, variants []variant, known facts) string {
	for _, v := range variants {
		switch {
		case !v.holds(known):
		case v.adds:
			text += " " + v.text
		default:
			text = v.text
		}
	}
	return placeholder.ReplaceAllStringFunc(text, func(braced string) string { return known[strings.Trim(braced, "{}")] })
}

var placeholder = regexp.MustCompile(`\{[a-z-]+\}`)

func (v variant) holds(known facts) bool {
	for _, condition := range v.conditions {
		name, values, _ := strings.Cut(condition, "=")
		name, negated := strings.CutSuffix(name, "!")
		if slices.Contains(strings.Split(values, ","), known[name]) == negated {
			return false
		}
	}
	return true
}
