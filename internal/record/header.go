package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"dominoes/internal/player"
	"dominoes/rules"
)

// A header gathers the lines above the first round, which come in any order.
type header struct {
	*Record
	game     *rules.Game
	preset   *rules.Preset // if the game line names one
	settings []rules.Setting
	given    map[rules.OptionName]given
	scores   []int
	first    int // the number of the first round
	seats    []line
	marks    []line          // lines that list seats, read once the seats are known
	last     map[string]line // the latest line with each keyword
}

// given says where an option is among the settings, and which line last set it.
type given struct {
	index int
	line  line
}

var headerLines = map[string]func(*header, line) *Error{
	"game":           once((*header).readGame),
	"rules":          (*header).readRules,
	"seed":           (*header).readSeed,
	"seat":           (*header).readSeat,
	"scores":         once((*header).readScores),
	"from-round":     once((*header).readFromRound),
	"id":             once(func(h *header, l line) *Error { return readID(&h.ID, l) }),
	"copied-from":    once(func(h *header, l line) *Error { return readID(&h.CopiedFrom, l) }),
	"title":          once((*header).readTitle),
	"date":           once((*header).readDate),
	"used":           (*header).readUsed,
	"help":           once((*header).readHelp),
	"planned-rounds": once(func(*header, line) *Error { return nil }), // read once the options are known
	"open":           (*header).keepMark,
	"no-help":        (*header).keepMark,
}

// once refuses a second line of the kind that read reads.
func once(read func(*header, line) *Error) func(*header, line) *Error {
	return func(h *header, l line) *Error {
		if first, ok := h.last[l.keyword]; ok {
			return l.fail("there is already a %q line, line %d", l.keyword, first.number)
		}
		return read(h, l)
	}
}

// readHeader reads the lines from the version to the first round, and leaves r
// with a match that waits for its deal.
func (r *Record) readHeader(lines []line) *Error {
	h := header{Record: r, first: 1, given: map[rules.OptionName]given{}, last: map[string]line{}}
	for _, l := range lines[1:] {
		read := headerLines[l.keyword]
		if read == nil {
			return misplaced(l)
		}
		if err := read(&h, l); err != nil {
			return err
		}
		h.last[l.keyword] = l
	}
	if h.game == nil {
		return lines[0].fail(`the record names no game: add a line like "game draw"`)
	}
	if err := h.makeMatch(); err != nil {
		return err
	}
	return h.readMarks()
}

func (h *header) readGame(l line) *Error {
	var err error
	h.game, h.preset, err = FindRules(strings.TrimSpace(l.rest))
	return l.wrap(err)
}

func (h *header) readRules(l line) *Error {
	settings, err := ParseRules(slices.Collect(l.items()))
	for _, setting := range settings {
		g, again := h.given[setting.Name]
		if !again {
			g.index, h.settings = len(h.settings), append(h.settings, setting)
		}
		h.settings[g.index], h.given[setting.Name] = setting, given{g.index, l}
	}
	return l.wrap(err)
}

// readSeed also serves inside a round, since a seed is often added at the end.
func (r *Record) readSeed(l line) *Error {
	if r.Seeded {
		return l.fail(`there is already a "seed" line`)
	}
	seed, err := strconv.ParseUint(l.value(), 10, 64)
	if err != nil {
		return l.fail("a seed is a whole number from 0 to %d, not %.40q", ^uint64(0), l.value())
	}
	r.Seed, r.Seeded = seed, true
	return nil
}

func (h *header) readSeat(l line) *Error {
	seat, err := ParseSeat(l.rest)
	h.Seats, h.seats = append(h.Seats, seat), append(h.seats, l)
	return l.wrap(err)
}

// ParseSeat reads a kind of player and a name, like "human Ada".
func ParseSeat(s string) (player.Seat, error) {
	kind, name := cutWord(s)
	if kind == player.EngineKind { // Its colon has ended the word.
		var engine string
		engine, name = cutWord(name)
		kind += ":" + engine
	}
	level, err := player.ParseKind(kind)
	if err != nil {
		return player.Seat{}, fmt.Errorf("%w, and then the name", err)
	}
	name, err = player.CheckName(name)
	return player.Seat{Name: name, Level: level}, err
}

func (h *header) readScores(l line) *Error {
	for _, word := range l.words() {
		score, err := strconv.Atoi(word)
		if err != nil {
			return l.fail("%.20q is not a score: write a whole number for each seat", word)
		}
		h.scores = append(h.scores, score)
	}
	return nil
}

func (h *header) readFromRound(l line) *Error {
	var err error
	if h.first, err = strconv.Atoi(l.value()); err != nil {
		return l.fail("from-round needs the number of a round, like 3, not %.20q", l.value())
	}
	return nil
}

func readID(id *ID, l line) *Error {
	var err error
	*id, err = ParseID(l.value())
	return l.wrap(err)
}

func (h *header) readDate(l line) *Error {
	var err error
	h.Date, err = ParseDate(l.value())
	return l.wrap(err)
}

// ParseDate reads a date, with or without a time of day.
func ParseDate(typed string) (time.Time, error) {
	for _, layout := range [...]string{time.RFC3339, time.DateTime, "2006-01-02 15:04", time.DateOnly} {
		if date, err := time.ParseInLocation(layout, strings.ToUpper(typed), time.Local); err == nil {
			return date, nil
		}
	}
	return time.Time{}, fmt.Errorf("%.40q is not a date: write one like 2025-03-14, the year first", typed)
}

func (h *header) readUsed(l line) *Error {
	for _, word := range l.words() {
		aid := slices.Index(aidNames, word)
		if aid < 0 {
			return l.fail("used is followed by any of %s, not %.20q", strings.Join(aidNames, ", "), word)
		}
		h.Use(Aid(aid))
	}
	return nil
}

func (h *header) readHelp(l line) *Error {
	return l.wrap(h.Help.UnmarshalText([]byte(l.value())))
}

func (h *header) keepMark(l line) *Error {
	h.marks = append(h.marks, l)
	return nil
}

func (h *header) readMarks() *Error {
	for _, l := range h.marks {
		for _, word := range l.words() {
			switch seat, err := l.seat(word, len(h.Seats)); {
			case err != nil:
				return err
			case l.keyword == "open":
				h.Seats[seat].Open = true
			default:
				h.Seats[seat].NoHelp = true
			}
		}
	}
	return nil
}

func (h *header) makeMatch() *Error {
	settings := h.settings
	if h.preset != nil {
		settings = h.preset.Settings(len(h.Seats), settings...)
	}
	options, err := rules.NewOptions(h.game, len(h.Seats), settings...)
	if err != nil {
		return h.blame(err)
	}
	if l, ok := h.last["planned-rounds"]; ok {
		if h.planned, err = withRounds(options, l.value()); err != nil {
			return l.wrap(err)
		}
	}
	scores, ok := h.last["scores"]
	if !ok {
		h.scores = make([]int, len(h.Seats))
	}
	if _, err := rules.NewMatchFrom(options, h.scores); err != nil {
		return scores.wrap(err)
	}
	h.Match, err = rules.NewMatchAt(options, h.first, h.scores)
	return h.last["from-round"].wrap(err)
}

// blame puts the engine's objection to a set-up on the line that caused it.
func (h *header) blame(err error) *Error {
	setup, _ := errors.AsType[*rules.SetupError](err)
	_, most := h.game.Players()
	switch {
	case setup != nil && setup.Option == rules.OptionTeams && h.given[setup.Option].line.number == 0:
		return h.last["game"].fail("%s is played with partners: %w", h.preset, err)
	case setup != nil && setup.Option != "":
		return cmp.Or(h.given[setup.Option].line, h.last["rules"], h.last["seat"]).wrap(err)
	case len(h.seats) > most:
		return h.seats[most].wrap(err)
	default:
		return cmp.Or(h.last["seat"], h.last["game"]).fail(`%w: each needs a line like "seat human Ada"`, err)
	}
}
