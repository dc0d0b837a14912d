package rules

import (
	"iter"
	"math/bits"
	"strconv"
	"strings"
)

// Numbers is a set of the numbers that tiles show. Bit n stands for number n.
type Numbers uint16

// Has reports whether number is in the set.
func (n Numbers) Has(number int) bool { return n>>uint(number)&1 != 0 }

// Len returns how many numbers the set holds.
func (n Numbers) Len() int { return bits.OnesCount16(uint16(n)) }

// All yields the numbers in ascending order.
func (n Numbers) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := uint16(n); rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros16(rest)) {
				return
			}
		}
	}
}

// String lists the numbers as alternatives, like "1, 3 or 4".
func (n Numbers) String() string {
	var names []string
	for number := range n.All() {
		names = append(names, strconv.Itoa(number))
	}
	return list(names, "or")
}

// list joins items as a sentence would, with a conjunction before the last.
func list(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
