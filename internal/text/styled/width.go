package styled

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

const ellipsis = "…"

// Width returns the number of columns that text takes. The text is plain: for a
// painted string, use [ansi.StringWidth].
func Width(text string) int {
	total := 0
	for text != "" {
		char, width := FirstChar(text)
		text, total = text[len(char):], total+width
	}
	return total
}

// Fit makes plain text exactly width columns wide, with spaces or an ellipsis.
func Fit(text string, width int) string {
	text = Shorten(text, width)
	return text + strings.Repeat(" ", max(width-Width(text), 0))
}

// Shorten makes text at most width columns wide.
func Shorten(text string, width int) string {
	switch {
	case Width(text) <= width:
		return text
	case width < 1:
		return ""
	default:
		return prefix(text, width-1) + ellipsis
	}
}

// prefix returns as many whole characters of text as fit in width columns.
func prefix(text string, width int) string {
	end := 0
	for end < len(text) {
		char, w := FirstChar(text[end:])
		if width -= w; width < 0 {
			break
		}
		end += len(char)
	}
	return text[:end]
}

// FirstChar returns the first character of text as a reader counts them, which
// may be several runes, and its width. Whatever must not reach a terminal, such
// as a control code or a stray byte, has no width, and nothing without width is
// drawn.
func FirstChar(text string) (char string, width int) {
	r, size := utf8.DecodeRuneInString(text)
	switch {
	case unicode.IsControl(r), r == utf8.RuneError && size == 1:
		return text[:size], 0
	case size == 1 && (len(text) == 1 || text[1] < utf8.RuneSelf):
		return text[:1], 1
	}
	char, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
	if !utf8.ValidString(char) {
		return text[:size], ansi.StringWidth(text[:size])
	}
	if width > 0 {
		width = max(width, spacing(char))
	}
	return char, width
}

// spacing counts the letters and spacing marks of a character like रा. Some terminals
// give each a column and some give the whole just one, so it gets room for either.
func spacing(char string) (columns int) {
	if _, size := utf8.DecodeRuneInString(char); size == len(char) {
		return 0
	}
	for _, r := range norm.NFC.String(char) {
		if unicode.In(r, unicode.L, unicode.Mc) {
			columns++
		}
	}
	return columns
}
