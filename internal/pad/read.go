package pad

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/record"
	"dominoes/rules"
)

// MaxSize is the size in bytes of the largest pad.
const MaxSize = 1 << 20

// ErrTooLarge refuses a pad of more than [MaxSize].
var ErrTooLarge = errors.New("the file is over 1 MiB, which is too large for a score pad")

var (
	headerWords = []string{"game", "rules", "id", "date", "seat", "scores"}
	entryWords  = []string{"round", "join", "points", "lead", "left", "took", "out", "won", "blocked", "closed", "bonus"}

	format = record.Format{
		Noun: "score pad", Opening: "dominoes-pad", Version: 1, Naming: []string{"seat", "join"},
		Knows: func(word string) bool { return slices.Contains(headerWords, word) || slices.Contains(entryWords, word) },
	}
)

// Parse reads the contents of a file, and scores every entry. Its errors are of type
// [*record.Error].
func Parse(file string, data []byte) (*Pad, error) {
	p, err := parse(data)
	if err != nil {
		err.File = file
		return nil, err
	}
	return p, nil
}

func parse(data []byte) (*Pad, *record.Error) {
	if len(data) > MaxSize {
		return nil, &record.Error{Err: ErrTooLarge}
	}
	lines, err := format.Lines(data)
	if err != nil {
		return nil, err
	}
	if last := lines[len(lines)-1]; len(lines) > 1 && !format.Knows(last.Keyword) {
		return nil, at(last, fmt.Errorf("%.20q begins no line of a score pad: a comment starts with #", last.Keyword))
	}
	head, lines := cutSection(lines)
	p, err := readHeader(head)
	for err == nil && len(lines) > 0 {
		var section []record.Line
		section, lines = cutSection(lines)
		err = p.readSection(section)
	}
	return p, err
}

// at puts an error, if there is one, on a line.
func at(l record.Line, err error) *record.Error {
	if err == nil {
		return nil
	}
	return &record.Error{Line: l.Number, Err: err}
}

// cutSection cuts lines where the next round begins, or someone joins.
func cutSection(lines []record.Line) (section, rest []record.Line) {
	i := slices.IndexFunc(lines[1:], func(l record.Line) bool { return l.Keyword == "round" || l.Keyword == "join" })
	if i < 0 {
		return lines, nil
	}
	return lines[:i+1], lines[i+1:]
}

// A header gathers the lines above the first entry, which come in any order.
type header struct {
	Start
	game     *rules.Game
	preset   *rules.Preset
	settings []rules.Setting
	last     map[string]record.Line // the latest line with each keyword
}

// readHeader returns the empty pad that the lines from the version on describe.
func readHeader(lines []record.Line) (*Pad, *record.Error) {
	h := header{last: map[string]record.Line{}}
	for _, l := range lines[1:] {
		if first, again := h.last[l.Keyword]; again && l.Keyword != "seat" && l.Keyword != "rules" {
			return nil, at(l, fmt.Errorf("there is already a %q line, line %d", l.Keyword, first.Number))
		}
		if err := h.read(l); err != nil {
			return nil, at(l, err)
		}
		h.last[l.Keyword] = l
	}
	if h.game == nil {
		return nil, at(lines[0], errors.New(`the pad names no game: add a line like "game block"`))
	}
	if h.preset != nil {
		h.settings = h.preset.Settings(len(h.Names), h.settings...)
	}
	var err error
	if h.Options, err = rules.NewOptions(h.game, len(h.Names), h.settings...); err != nil {
		if setup, ok := errors.AsType[*rules.SetupError](err); ok && setup.Option != "" {
			return nil, at(cmp.Or(h.last["rules"], h.last["game"]), err)
		}
		return nil, at(cmp.Or(h.last["seat"], h.last["game"]), fmt.Errorf(`%w: each needs a line like "seat Ada"`, err))
	}
	p, err := New(h.Start)
	return p, at(h.last["scores"], err)
}

func (h *header) read(l record.Line) (err error) {
	switch value := strings.Join(l.Words(), " "); l.Keyword {
	case "game":
		h.game, h.preset, err = record.FindRules(value)
	case "rules":
		var more []rules.Setting
		more, err = record.ParseRules(record.Items(l.Rest))
		h.settings = append(h.settings, more...)
	case "id":
		h.ID, err = record.ParseID(value)
	case "date":
		h.Date, err = record.ParseDate(value)
	case "seat":
		if len(h.Names) == rules.MaxSeats {
			return fmt.Errorf("no game seats more than %d", rules.MaxSeats)
		}
		h.Names, err = withName(h.Names, len(h.Names), l.Rest)
	case "scores":
		for _, word := range l.Words() {
			score, bad := ParseNumber(word)
			h.Scores, err = append(h.Scores, score), cmp.Or(err, bad)
		}
	default:
		err = misplaced(l)
	}
	return err
}

func misplaced(l record.Line) error {
	if slices.Contains(headerWords, l.Keyword) {
		return fmt.Errorf("a %q line must come before the first round", l.Keyword)
	}
	return fmt.Errorf(`a %q line belongs in a round: put a "round" line above it`, l.Keyword)
}
