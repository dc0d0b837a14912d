package pad

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/text"
	"dominoes/rules"
)

// readSection enters a latecomer, or the lines of one round.
func (p *Pad) readSection(lines []record.Line) *record.Error {
	first, lines := lines[0], lines[1:]
	switch round := p.now.Opening().Round; {
	case first.Keyword == "join" && len(lines) > 0:
		return at(lines[0], misplaced(lines[0]))
	case first.Keyword == "join":
		return at(first, p.readJoin(first))
	case p.now.Over():
	case len(p.rows) > 0 && p.now.Table().Status() == rules.Playing:
		return at(first, fmt.Errorf("round %d has not ended: it needs a \"left\" line for each seat", round))
	case len(first.Words()) > 0 && !slices.Equal(first.Words(), []string{strconv.Itoa(round)}):
		return at(first, fmt.Errorf("round %d comes next, not %.20q", round, first.Rest))
	}
	r := roundReader{pad: p, end: End{By: rules.NoSeat, Starter: rules.NoSeat}, hands: map[rules.Seat]record.Line{}}
	for _, l := range lines {
		if err := r.read(l); err != nil {
			return at(l, err)
		}
	}
	if !r.ended {
		return nil
	}
	return r.finish(first)
}

func (p *Pad) readJoin(l record.Line) error {
	seat, l, err := cutSeat(l, rules.MaxSeats)
	if err != nil {
		return err
	}
	word, l := l.Cut()
	score, err := ParseNumber(word)
	if err != nil {
		return fmt.Errorf(`%w: write a seat, a score and a name, like "join 3 120 Noor"`, err)
	}
	name, err := player.CheckNewName(l.Rest)
	if err != nil {
		return err
	}
	return p.enter(Join{name, seat, score})
}

// cutSeat reads the seat that a line begins with, and returns the rest of it.
func cutSeat(l record.Line, seats int) (rules.Seat, record.Line, error) {
	word, rest := l.Cut()
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 || n > seats {
		return rules.NoSeat, rest, fmt.Errorf("%s needs a seat from 1 to %d, not %.20q", l.Keyword, seats, word)
	}
	return rules.Seat(n - 1), rest, nil
}

// A roundReader enters a round's points as they come, and gathers its end.
type roundReader struct {
	pad   *Pad
	end   End
	ended bool
	hands map[rules.Seat]record.Line
	bonus record.Line // the last such line
}

func (r *roundReader) read(l record.Line) error {
	switch {
	case !slices.Contains(entryWords, l.Keyword):
		return misplaced(l)
	case l.Keyword == "blocked" && len(l.Words()) > 0:
		return errors.New(`nothing follows "blocked": say who laid the last tile in a line like "closed 2"`)
	case l.Keyword == "blocked":
		return r.endedBy(rules.NoSeat, true)
	}
	seats := len(r.pad.now.Names)
	if r.pad.now.Over() {
		seats = rules.MaxSeats // A surplus entry may follow a surplus latecomer.
	}
	seat, l, err := cutSeat(l, seats)
	if err != nil {
		return err
	}
	switch l.Keyword {
	case "points":
		points, err := ParseNumber(l.Rest)
		if err != nil {
			return err
		}
		return r.pad.enter(Points{seat, points})
	case "left", "took":
		return r.readHand(seat, l)
	case "bonus":
		return r.readBonus(seat, l)
	}
	switch {
	case len(l.Words()) > 0:
		return fmt.Errorf("%s takes just a seat, and %.20q follows it", l.Keyword, l.Rest)
	case l.Keyword != "lead":
		return r.endedBy(seat, l.Keyword == "closed")
	case r.end.Starter != rules.NoSeat:
		return errors.New(`this round already has a "lead" line`)
	}
	r.end.Starter = seat
	return nil
}

func (r *roundReader) endedBy(seat rules.Seat, blocked bool) error {
	if named := r.end.By != rules.NoSeat; named && seat != rules.NoSeat || (named || r.end.Blocked) && blocked != r.end.Blocked {
		return errors.New("a line above already says how this round ended")
	}
	r.end.By, r.end.Blocked, r.ended = max(r.end.By, seat), blocked, true
	return nil
}

// said returns a seat's part of the round's end.
func (r *roundReader) said(seat rules.Seat) *rules.SeatReport {
	for len(r.end.Seats) <= int(seat) {
		r.end.Seats = append(r.end.Seats, rules.SeatReport{})
	}
	r.ended = true
	return &r.end.Seats[seat]
}

func (r *roundReader) readHand(seat rules.Seat, l record.Line) error {
	if first, again := r.hands[seat]; again {
		return fmt.Errorf("line %d already gives the tiles of %s in this round", first.Number, seat)
	}
	hand, err := ParseHand(l.Rest)
	said := r.said(seat)
	said.Tiles, said.Total, r.hands[seat] = hand.Tiles, hand.Total, l
	return err
}

func (r *roundReader) readBonus(seat rules.Seat, l record.Line) error {
	var known []string
	for cause, word := range bonusWords {
		if text.Letters(word) == strings.ReplaceAll(text.Letters(l.Rest), "ú", "u") {
			said := r.said(seat)
			said.Bonuses, r.bonus = append(said.Bonuses, cause), l
			return nil
		}
		known = append(known, word)
	}
	slices.Sort(known)
	return fmt.Errorf("there is no bonus %.20q: choose from %s", l.Rest, strings.Join(known, ", "))
}

// finish enters the end of the round that began on a line.
func (r *roundReader) finish(round record.Line) *record.Error {
	if now := r.pad.now; !now.Over() && !now.Options().Has(rules.TraitElimination) {
		for seat := range now.Options().Seats() {
			if _, given := r.hands[seat]; !given && (seat != r.end.By || r.end.Blocked) {
				return at(round, fmt.Errorf("this round has no line for the tiles of %s, %s", seat, now.Names[seat]))
			}
			r.said(seat)
		}
	}
	err := r.pad.enter(r.end)
	switch fault, ok := errors.AsType[*rules.ReportError](err); {
	case !ok:
		return at(round, err)
	case fault.Part == rules.ReportBonuses:
		return at(r.bonus, err)
	default:
		return at(cmp.Or(r.hands[fault.Seat], round), err)
	}
}
