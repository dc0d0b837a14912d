package player

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"dominoes/internal/text"
)

// MaxName is the most characters that a name may have.
const MaxName = 40

// maxNameBytes leaves room for any script's accents and joined emoji, but not
// for an endless stack of them.
const maxNameBytes = 32 * MaxName

// CheckName returns a player's name as it is kept, or says what is wrong with
// it. Spaces become single, accents are composed, and the invisible marks that
// come with pasted text are dropped.
func CheckName(name string) (string, error) {
	name = strings.ToValidUTF8(name, string(unicode.ReplacementChar))
	name = strings.Join(strings.Fields(strings.Map(dropMark, name)), " ")
	name = norm.NFC.String(name)
	switch {
	case strings.TrimSpace(text.Fold(name)) == "":
		return "", errors.New("a name needs at least one character")
	case text.Clean(name) != name:
		return "", fmt.Errorf("the name %.40q has a control character in it", name)
	case len(name) > maxNameBytes || uniseg.GraphemeClusterCount(name) > MaxName:
		return "", fmt.Errorf("the name %.20q… is too long: a name has at most %d characters", name, MaxName)
	}
	return name, nil
}

// CheckNewName is [CheckName] for a name that someone types, which must also show.
// A stored name need not.
func CheckNewName(name string) (string, error) {
	name = strings.Map(blankToSpace, strings.ToValidUTF8(name, string(unicode.ReplacementChar)))
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }) {
		return "", errors.New("a name needs at least one character that can be seen")
	}
	return CheckName(name)
}

// blankToSpace makes a space of the letters and signs that are drawn as nothing: the
// Hangul fillers, the empty Braille cell and the empty note head.
func blankToSpace(r rune) rune {
	if unicode.IsLetter(r) && unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) || r == '\u2800' || r == '\U0001d159' {
		return ' '
	}
	return r
}

// dropMark drops direction marks, zero-width spaces and soft hyphens. Joiners
// stay: Persian names and emoji are spelled with them.
func dropMark(r rune) rune {
	if unicode.Is(unicode.Bidi_Control, r) || strings.ContainsRune("\u200b\u2060\ufeff\u00ad", r) {
		return -1
	}
	return r
}
