// Package text deals with text as people really save and type it: in any common
// encoding, with typographic punctuation, and not always safe to print.
package text

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Clean makes a user's text or path safe to print on one line. Whatever a
// terminal would obey rather than show is escaped, like \x1b or \u202e, and so
// are bytes that are not UTF-8.
func Clean(s string) string {
	var b strings.Builder
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case size == 1 && (r == utf8.RuneError || isCommand(r)):
			fmt.Fprintf(&b, `\x%02x`, s[0])
		case isCommand(r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteString(s[:size])
		}
		s = s[size:]
	}
	return b.String()
}

// isCommand reports whether r moves the cursor, begins an escape sequence or
// reorders the text around it.
func isCommand(r rune) bool {
	return unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
