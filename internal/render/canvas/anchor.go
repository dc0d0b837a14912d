package canvas

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Anchor readies the painted rows of a whole window for a terminal that may have its
// own idea of a character's width, as they do for राम or an emoji.
//
// Each row turns wrapping off, so that it cannot push another down, and on again, so
// that there is nothing to restore when the program ends or is suspended. A word of
// doubtful width is written on cleared cells, and what follows is sent to its column.
func Anchor(screen string) string {
	if screen == "" {
		return ""
	}
	var b strings.Builder
	b.Grow(len(screen) + len(screen)/4)
	for line := range strings.Lines(screen) {
		row, more := strings.CutSuffix(line, "\n")
		b.WriteString(ansi.ResetModeAutoWrap)
		anchorWords(&b, row)
		b.WriteString(ansi.SetModeAutoWrap)
		if more {
			b.WriteByte('\n')
		}
	}
	return b.String()
}

func anchorWords(b *strings.Builder, row string) {
	for column := 0; ; {
		start := strings.IndexFunc(row, doubtful)
		if start < 0 {
			b.WriteString(row)
			return
		}
		// From the start of the word, so that a mark stays with its letter.
		start = strings.LastIndexByte(row[:start], ' ') + 1
		_, rest, _ := strings.Cut(row[start:], " ")
		end := len(row) - len(strings.TrimLeft(rest, " "))
		width := ansi.StringWidth(row[start:end])
		column += ansi.StringWidth(row[:end])
		b.WriteString(row[:start] + ansi.EraseCharacter(width) + row[start:end] + ansi.CursorHorizontalAbsolute(column+1))
		row = row[end:]
	}
}

// doubtful reports whether a rune lies beyond the Latin letters and the table's signs.
func doubtful(r rune) bool { return r >= '\u0300' && (r < '─' || r > '▟') && toASCII(r) == r }
