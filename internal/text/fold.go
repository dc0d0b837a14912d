package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Fold reduces text to what a plain keyboard would have typed: lower case,
// ordinary spaces, hyphens for dashes, ASCII for full-width forms, and nothing
// invisible.
func Fold(s string) string {
	for _, c := range []byte(s) {
		if c < ' ' || c >= utf8.RuneSelf || 'A' <= c && c <= 'Z' {
			return strings.Map(fold, s)
		}
	}
	return s // As all that the program writes, but for names.
}

func fold(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r < utf8.RuneSelf:
		return unicode.ToLower(r)
	case unicode.Is(unicode.Cf, r):
		return -1
	case unicode.Is(unicode.Dash, r):
		return '-'
	case r == '、':
		return ','
	case r == '│', r == '¦':
		return '|'
	}
	if narrow := width.LookupRune(r).Folded(); narrow != 0 {
		r = narrow
	}
	return unicode.ToLower(r)
}

// Letters reduces a name to its letters and digits, folded, so that "Five Up" and
// "five-up" are alike.
func Letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, Fold(name))
}
