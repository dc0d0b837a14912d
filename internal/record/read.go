package record

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"slices"

	"dominoes/internal/text"
	"dominoes/rules"
)

// MaxSize is the size in bytes of the largest record.
const MaxSize = 8 << 20

// ErrTooLarge refuses a record of more than [MaxSize].
var ErrTooLarge = errors.New("the file is over 8 MiB, which is too large for a record")

// ReadFile reads the record in a file. Its errors are of type [*Error].
func ReadFile(path string) (*Record, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer file.Close() //nolint:errcheck // It was only read.
	info, err := file.Stat()
	if err != nil {
		return nil, unreadable(path, err)
	}
	return readSized(path, file, info.Size())
}

// ReadSound is like [ReadFile], but with the error of a damaged record it also
// returns the match before the damage, if there is any.
func ReadSound(path string) (*Record, error) {
	r, err := ReadFile(path)
	if damage, ok := errors.AsType[*Error](err); ok {
		r = damage.Sound
	}
	return r, err
}

// Read reads a record, and referees every move. Its errors are of type [*Error].
func Read(in io.Reader) (*Record, error) { return ReadNamed("", in) }

// ReadNamed is like [Read], with a file name for its errors.
func ReadNamed(name string, in io.Reader) (*Record, error) { return readSized(name, in, 0) }

// readSized reads a record that is expected to be of a size, or 0 if that is unknown.
func readSized(name string, in io.Reader, size int64) (*Record, error) {
	if size > MaxSize {
		return nil, &Error{File: name, Err: ErrTooLarge}
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(in, MaxSize+1)); err != nil {
		return nil, unreadable(name, err)
	}
	if data.Len() > MaxSize {
		return nil, &Error{File: name, Err: ErrTooLarge}
	}
	r := &Record{File: name}
	if err := r.read(text.Decode(data.Bytes())); err != nil {
		err.File = name
		if r.Match != nil && r.Now().Table().Round() > 0 {
			err.Sound = r
		}
		return nil, err
	}
	return r, nil
}

// read fills r from a file's text, as far as that is sound.
func (r *Record) read(s string) *Error {
	lines, err := records.find(s)
	if err != nil {
		return err
	}
	head, lines := cutSection(lines)
	if err := r.readHeader(head); err != nil {
		return err
	}
	if len(lines) == 0 {
		return head[len(head)-1].fail(`the record ends before its first "round" line`)
	}
	for number := 1; len(lines) > 0; number++ {
		var round []line
		round, lines = cutSection(lines)
		if err := r.readRound(number, round); err != nil {
			return err
		}
	}
	return nil
}

// cutSection cuts lines where the next round begins.
func cutSection(lines []line) (section, rest []line) {
	i := slices.IndexFunc(lines[1:], func(l line) bool { return l.keyword == "round" })
	if i < 0 {
		return lines, nil
	}
	return lines[:i+1], lines[i+1:]
}

// misplaced explains a line that does not belong where it stands.
func misplaced(l line) *Error {
	_, notMove := rules.ParseMove(respell(l.keyword))
	switch {
	case l.keyword == "dominoes":
		return l.fail("a second record begins here: a file holds just one")
	case headerLines[l.keyword] != nil:
		return l.fail("a %q line must come before the first round", l.keyword)
	case roundLines[l.keyword] != nil:
		return l.fail(`a %q line belongs in a round: put a "round" line above it`, l.keyword)
	case notMove == nil:
		return l.fail(`%.20q begins no line of a record: join it to the line above, or put "moves" before it`, l.keyword)
	}
	keywords := slices.AppendSeq(slices.AppendSeq([]string{"round"}, maps.Keys(headerLines)), maps.Keys(roundLines))
	slices.Sort(keywords)
	if near, ok := nearest(l.keyword, keywords); ok {
		return l.fail("%.20q begins no line of a record: did you mean %q?", l.keyword, near)
	}
	return l.fail("%.20q begins no line of a record: a comment starts with #", l.keyword)
}
