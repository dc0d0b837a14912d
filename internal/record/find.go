package record

import (
	"errors"
	"strconv"
	"strings"

	"dominoes/internal/text"
)

// version is the format that this program reads and writes.
const version = 1

// records is the format of a record.
var records = Format{Noun: "record", Opening: "dominoes", Version: version, Naming: []string{"seat", "title"}, Knows: isKeyword}

// usualLines is room enough for the lines of most matches.
const usualLines = 1000

// fenceOf returns the kind of fence that a word begins with, or "". A fence opens
// and closes a block of code in a chat message.
func fenceOf(word string) string {
	if strings.HasPrefix(word, "```") || strings.HasPrefix(word, "~~~") {
		return word[:1]
	}
	return ""
}

// find returns the lines of the document in a file's text. It begins at the first
// line that is just the opening word and a number. Failing that, it is looked
// for behind the > that quotes a message.
func (f Format) find(s string) ([]line, *Error) {
	for _, quoted := range [...]bool{false, true} {
		if lines, found, err := f.scan(s, quoted); found {
			return lines, err
		}
	}
	if strings.TrimFunc(s, isBlank) == "" {
		return nil, &Error{Err: errors.New("the file is empty")}
	}
	if strings.Contains(s, "\x00") {
		return nil, &Error{Err: text.ErrZeros}
	}
	return nil, line{number: 1}.fail(`this is not a %s: one begins with the line "%s %d"`, f.Noun, f.Opening, f.Version)
}

// scan returns the lines from the version on, if it is found. They end with the
// text, or with the block of code that the record was pasted into.
func (f Format) scan(s string, quoted bool) (lines []line, found bool, err *Error) {
	lines = make([]line, 0, min(strings.Count(s, "\n")+1, usualLines))
	number, open := 0, map[string]bool{}
	for raw := range strings.SplitSeq(s, "\n") {
		number++
		if quoted {
			raw = strings.TrimLeftFunc(raw, func(r rune) bool { return r == '>' || isBlank(r) })
		}
		l := newLine(number, raw, f.Naming)
		switch fence := fenceOf(l.keyword); {
		case l.keyword == "":
		case found && open[fence] && strings.Trim(l.keyword, fence) == "":
			return lines, true, nil
		case found && !f.Knows(l.keyword):
			return append(lines, l), true, nil // It is an error, so nothing after it is read.
		case found:
			lines = append(lines, l)
		case fence != "":
			open[fence] = !open[fence]
		case l.keyword == f.Opening && isNumber(l.value()):
			if err := f.checkVersion(l); err != nil {
				return nil, true, err
			}
			lines, found = append(lines, l), true
		}
	}
	return lines, found, nil
}

func isKeyword(word string) bool {
	return word == "round" || roundLines[word] != nil || headerLines[word] != nil
}

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

func (f Format) checkVersion(l line) *Error {
	switch n, _ := strconv.Atoi(l.value()); { // Too many digits give the largest int.
	case n > f.Version:
		return l.fail("this %s is in format %.20s, and this program reads format %d: upgrade dominoes to open it", f.Noun, l.value(), f.Version)
	case n < 1:
		return l.fail("there is no format %d: a %s begins with \"%s %d\"", n, f.Noun, f.Opening, f.Version)
	default:
		return nil
	}
}
