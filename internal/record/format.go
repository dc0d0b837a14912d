package record

import (
	"slices"
	"strings"

	"dominoes/internal/text"
)

// A Format is a kind of file that is spelled as a record is, and read as
// forgivingly: lines that begin with a keyword, under one that gives the version.
type Format struct {
	Noun    string   // what errors call such a file
	Opening string   // the word before the version
	Version int      // the newest that can be read
	Naming  []string // the keywords whose lines end in a name, and so have no comment
	Knows   func(keyword string) bool
}

// Lines returns a file's lines from the version on, as far as the first with an
// unknown keyword. Its error names no file.
func (f Format) Lines(data []byte) ([]Line, *Error) {
	found, err := f.find(text.Decode(data))
	lines := make([]Line, len(found))
	for i, l := range found {
		lines[i] = Line{l.number, l.keyword, l.rest}
	}
	return lines, err
}

// A Line is a line of a [Format] that is neither blank nor a comment.
type Line struct {
	Number  int
	Keyword string // folded
	Rest    string // as typed
}

// Words returns what follows the keyword, folded and split at spaces and commas.
func (l Line) Words() []string { return line{rest: l.Rest}.words() }

// Cut returns the first word after the keyword, folded, and the line without it.
func (l Line) Cut() (string, Line) {
	word, rest := cutWord(l.Rest)
	l.Rest = strings.TrimFunc(rest, isBlank)
	return word, l
}

// Items respells a list of tiles or settings as the engine writes them:
// "[6|2], 5:5" gives "6-2" and "5-5".
func Items(typed string) []string { return slices.Collect(line{rest: typed}.items()) }
