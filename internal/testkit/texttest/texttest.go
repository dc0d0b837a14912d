// Package texttest makes text for tests.
package texttest

import (
	"math/rand/v2"
	"strings"
)

// Awkward returns text made of the characters that trouble terminals.
func Awkward(random *rand.Rand) string {
	pieces := []string{"a", "word", " ", "\n", "李", "e\u0308", "🎲", "❤️", "👩‍👧", "\x1b[2J", "\r", "\u009b", "\u202e", "\xff", "\t"}
	var b strings.Builder
	for range random.IntN(12) {
		b.WriteString(pieces[random.IntN(len(pieces))])
	}
	return b.String()
}
