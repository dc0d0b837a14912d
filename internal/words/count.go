package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/rules"
)

// A Term is what one end adds to Five-Up's count.
type Term struct {
	Pips   int
	Double bool // it is both halves of one
}

// Terms returns the terms of a count.
func Terms(count rules.Counted) []Term {
	terms, doubles := make([]Term, len(count.Terms)), slices.Clone(count.Doubles)
	for i, pips := range count.Terms {
		at := slices.IndexFunc(doubles, func(t rules.Tile) bool { return t.Pips() == pips })
		if terms[i] = (Term{pips, at >= 0}); at >= 0 {
			doubles = slices.Delete(doubles, at, at+1)
		}
	}
	return terms
}

// Ends writes out a count, with each double as the table writes a tile, since "3-3"
// would read as a subtraction: "[3|3] + 4 = 10".
func Ends(count rules.Counted) string {
	if count.Doubles == nil {
		return Sum(count.Terms)
	}
	var parts []string
	for _, term := range Terms(count) {
		if term.Double {
			parts = append(parts, fmt.Sprintf("[%d|%[1]d]", term.Pips/2))
		} else {
			parts = append(parts, strconv.Itoa(term.Pips))
		}
	}
	return strings.Join(parts, " + ") + " = " + strconv.Itoa(total(count.Terms))
}

// LastCount returns the count as the last tile left it.
func LastCount(view *rules.View) rules.Counted {
	for _, event := range slices.Backward(view.History()) {
		if count, ok := event.(rules.Counted); ok {
			return count
		}
	}
	return rules.Counted{}
}

func total(terms []int) (sum int) {
	for _, term := range terms {
		sum += term
	}
	return sum
}
