package terminal

import (
	"regexp"
	"strings"
	"unicode/utf16"
)

// A consoleKey is a key event of a Windows console. This file builds everywhere,
// so that it is tested everywhere.
type consoleKey struct {
	char      rune // a unit of UTF-16, or 0 for a key that types nothing
	down      bool
	repeats   int
	isAlt     bool // the key is Alt itself
	alt, ctrl bool // held with it; AltGr is both
}

// typed reports whether the event types its character. AltGr with a key does, and
// Alt with a key does not. A code keyed on the number pad comes as Alt is let go.
func (k consoleKey) typed() bool {
	if k.isAlt {
		return k.char != 0 && !k.down
	}
	return k.char != 0 && k.down && (k.ctrl || !k.alt)
}

// altChord matches how a console spells Alt with a key: Esc, and in the same batch
// a character that neither starts nor ends a sequence.
var altChord = regexp.MustCompile(`\x1b[^\x1b\[\]\\O]`)

// A speller turns a console's key events into the bytes that a terminal sends.
type speller struct {
	half rune // the first unit of a character that has two
}

// spell takes the events that came together.
func (s *speller) spell(keys []consoleKey) string {
	var text strings.Builder
	for _, key := range keys {
		if !key.typed() {
			continue
		}
		char := key.char
		switch {
		case !utf16.IsSurrogate(char):
		case s.half == 0:
			s.half = char
			continue
		default:
			char = utf16.DecodeRune(s.half, char)
		}
		s.half = 0
		text.WriteString(strings.Repeat(string(char), max(key.repeats, 1)))
	}
	return altChord.ReplaceAllString(text.String(), "")
}
