package words

import (
	"cmp"
	"slices"
	"strconv"

	"dominoes/rules"
)

// A Rank is where a seat stands in a match. Partners share a place, as do sides that
// are level.
type Rank struct {
	Seat  rules.Seat
	Place int // from 1
}

// Ranking returns the seats by their totals, the best first and partners together.
func Ranking(t *rules.Table) []Rank {
	better := func(a, b []rules.Seat) int {
		if t.Options().Game().LowestWins() {
			a, b = b, a
		}
		return cmp.Compare(t.Total(b[0]), t.Total(a[0]))
	}
	sides := Sides(t.Options())
	slices.SortStableFunc(sides, better)
	var ranks []Rank
	place := 1
	for i, side := range sides {
		if i > 0 && better(sides[i-1], side) != 0 {
			place = i + 1
		}
		for _, seat := range side {
			ranks = append(ranks, Rank{seat, place})
		}
	}
	return ranks
}

// Ordinal writes a place from 1 to 20, like "2nd".
func Ordinal(n int) string {
	return strconv.Itoa(n) + [...]string{"st", "nd", "rd", "th"}[min(n, 4)-1]
}
