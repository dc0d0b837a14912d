package record

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dominoes/internal/text"
	"dominoes/rules"
)

// A line is a line of a record that is neither blank nor a comment.
type line struct {
	number  int
	keyword string // folded
	rest    string // as typed
}

// endsKeyword reports whether r is a colon or a comma, narrow or full-width.
func endsKeyword(r rune) bool { return r == ':' || r == ',' || r == '：' || r == '，' }

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

// endsOpening reports whether r may stand between a keyword and the rest of its line.
func endsOpening(r rune) bool { return isBlank(r) || endsKeyword(r) }

// cutWord returns the first word of s, folded, and what follows it and the colon
// or comma that it may end in.
func cutWord(s string) (word, rest string) {
	s = strings.TrimLeftFunc(s, isBlank)
	for i, r := range s {
		if i > 0 && r == '[' {
			return text.Fold(s[:i]), s[i:]
		} else if i > 0 && (unicode.IsSpace(r) || endsKeyword(r)) {
			return text.Fold(s[:i]), s[i+utf8.RuneLen(r):]
		}
	}
	return text.Fold(s), ""
}

// newLine reads a line, without the comment that it may end in. One that ends in
// a name has none, because a name may have a # in it.
func newLine(number int, s string, naming []string) line {
	keyword, rest := cutWord(s)
	if comment := strings.IndexAny(s, "#＃"); comment >= 0 && !slices.Contains(naming, keyword) {
		keyword, rest = cutWord(s[:comment])
	}
	if marks, ok := strings.CutPrefix(keyword, "hand"+unseenHand); ok {
		keyword, rest = "hand", unseenHand+marks+" "+rest
	}
	rest = strings.TrimLeftFunc(rest, endsOpening)
	return line{number, keyword, rest}
}

// fail returns an error on this line.
func (l line) fail(format string, args ...any) *Error {
	return &Error{Line: l.number, Err: fmt.Errorf(format, args...)}
}

// wrap puts an error, if there is one, on this line.
func (l line) wrap(err error) *Error {
	if err == nil {
		return nil
	}
	return &Error{Line: l.number, Err: err}
}

// words returns what follows the keyword, folded and split at spaces and commas.
func (l line) words() []string {
	return strings.FieldsFunc(text.Fold(l.rest), func(r rune) bool { return r == ' ' || r == ',' || r == ';' })
}

// value returns all the words of a line that takes just one.
func (l line) value() string { return strings.Join(l.words(), " ") }

// items yields the tiles or settings that follow the keyword.
func (l line) items() iter.Seq[string] { return strings.FieldsSeq(respell(l.rest)) }

// pair matches a tile written as two numbers in brackets, like (6, 5).
var pair = regexp.MustCompile(`[(\[{] *(\d+)[ ,;]+(\d+) *[)\]}]`)

// respell writes a list of tiles, moves or settings as the engine does, with one
// space between items: "[6|2] @ [6|6], Draw" becomes "6-2@6-6 draw".
func respell(s string) string {
	if s = text.Fold(s); strings.ContainsAny(s, "([{") {
		s = pair.ReplaceAllString(s, " $1-$2 ")
	}
	joins := func(c byte) bool { return c == '-' || c == '@' || c == '=' }
	var out strings.Builder
	out.Grow(len(s))
	var last byte
	gap := false
	for _, c := range []byte(s) {
		switch c {
		case ' ', ',', ';', '[', ']', '(', ')':
			gap = out.Len() > 0
			continue
		case '|', ':', '/':
			if '0' <= last && last <= '9' {
				c = '-'
			}
		}
		if gap && !joins(last) && !joins(c) {
			out.WriteByte(' ')
		}
		out.WriteByte(c)
		last, gap = c, false
	}
	return out.String()
}

// tiles reads a list of tiles.
func (l line) tiles() ([]rules.Tile, *Error) {
	tiles := make([]rules.Tile, 0, len(l.rest)/len(" 6-2"))
	for item := range l.items() {
		tile, err := rules.ParseTile(item)
		if err != nil {
			return nil, l.wrap(err)
		}
		tiles = append(tiles, tile)
	}
	return tiles, nil
}

// seat reads a word of this line as one of a number of seats.
func (l line) seat(word string, seats int) (rules.Seat, *Error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 || n > seats {
		return rules.NoSeat, l.fail("%s needs a seat from 1 to %d, not %.20q", l.keyword, seats, word)
	}
	return rules.Seat(n - 1), nil
}

// cutSeat reads the seat that a line begins with, and returns the rest of it.
func (l line) cutSeat(seats int) (rules.Seat, line, *Error) {
	word, rest := cutWord(l.rest)
	seat, err := l.seat(word, seats)
	l.rest = rest
	return seat, l, err
}
