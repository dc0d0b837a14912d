package record

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dominoes/internal/player"
	"dominoes/rules"
)

// A round gathers the lines of one round. Those of the deal may come in any
// order, even after moves, so nothing is played until all have been seen.
type round struct {
	*Record
	at   moment
	deal rules.Deal
	play []line // moves and changes of seat, in order

	// The lines that the deal came from.
	start, lead line
	unseen      line // the first hand that was not seen
	hands       []line
	boneyard    []line

	orders [rules.MaxSeats][]rules.Tile
}

var roundLines = map[string]func(*round, line) *Error{
	"hand":     (*round).readHand,
	"boneyard": (*round).readBoneyard,
	"grid":     (*round).readBoneyard,
	"lead":     (*round).readLead,
	"moves":    (*round).keepPlay,
	"reseat":   (*round).keepPlay,
	"order":    (*round).readOrder,
	"seed":     (*round).readSeed,
}

// readRound deals and plays a round, given its lines from "round" on.
func (r *Record) readRound(number int, lines []line) *Error {
	inMatch := r.Match.FirstRound() - 1 + number
	rd := round{Record: r, at: moment{round: inMatch}, start: lines[0], deal: rules.Deal{Lead: rules.NoSeat}}
	if r.Notes != nil {
		return rd.start.fail("a record with a hand unseen has just one round: begin another, with from-round %d", inMatch)
	}
	if label := strings.TrimSuffix(rd.start.value(), ":"); label != "" && label != strconv.Itoa(number) && label != strconv.Itoa(inMatch) {
		return rd.start.fail(`this is round %d of the record, not %.20q: write just "round"`, number, label)
	}
	damage := rd.gather(lines[1:])
	if damage != nil && rd.play == nil && rd.deal.Lead == rules.NoSeat {
		return damage // The deal may be cut short, and must not be played from.
	}
	if err := rd.begin(); err != nil {
		if damage != nil && err.Line == rd.start.number {
			return damage // It explains what the deal lacks.
		}
		return err
	}
	for _, l := range rd.play {
		if err := rd.playLine(l); err != nil {
			return err
		}
	}
	return damage
}

func (rd *round) gather(lines []line) *Error {
	for _, l := range lines {
		read := roundLines[l.keyword]
		if read == nil {
			return misplaced(l)
		}
		if err := read(rd, l); err != nil {
			return err
		}
	}
	return nil
}

func (rd *round) readHand(l line) *Error {
	tiles, err := l.tiles()
	switch {
	case isUnseen(l):
		tiles, err, rd.unseen = nil, nil, cmp.Or(rd.unseen, l)
	case strings.Contains(respell(l.rest), unseenHand):
		return l.fail(`a hand is known whole or not at all: list all its tiles, or write just "hand ?"`)
	}
	if err == nil {
		rd.deal.Hands, rd.hands = append(rd.deal.Hands, tiles), append(rd.hands, l)
	}
	return err
}

func (rd *round) readBoneyard(l line) *Error {
	tiles, err := l.tiles()
	rd.deal.Boneyard, rd.boneyard = append(rd.deal.Boneyard, tiles...), append(rd.boneyard, l)
	return err
}

// boneyardLine returns the line that names a tile of the boneyard, counted from 0.
func (rd *round) boneyardLine(index int) line {
	for _, l := range rd.boneyard {
		tiles, _ := l.tiles()
		if index -= len(tiles); index < 0 {
			return l
		}
	}
	return rd.start
}

func (rd *round) readLead(l line) (err *Error) {
	if rd.lead.number != 0 {
		return l.fail(`this round already has a "lead" line, line %d`, rd.lead.number)
	}
	rd.lead = l
	rd.deal.Lead, err = l.seat(l.value(), len(rd.Seats))
	return err
}

func (rd *round) readOrder(l line) *Error {
	seat, l, err := l.cutSeat(len(rd.Seats))
	if err == nil {
		rd.orders[seat], err = l.tiles()
	}
	return err
}

func (rd *round) keepPlay(l line) *Error {
	rd.play = append(rd.play, l)
	return nil
}

// begin deals the round.
func (rd *round) begin() *Error {
	if rd.unseen.number != 0 {
		return rd.beginNotes()
	}
	if _, err := rd.Match.Start(rd.deal); err != nil {
		return rd.blame(err, rd.start)
	}
	for seat := range rd.Seats {
		rd.Seats[seat].Order = rd.orders[seat]
	}
	return nil
}

// blame puts an objection to the deal on the line at fault, or failing that on another.
func (rd *round) blame(err error, at line) *Error {
	if fault, ok := errors.AsType[*rules.DealError](err); ok {
		switch fault.Part {
		case rules.PartWhole:
			at = rd.start
		case rules.PartHand:
			at = rd.hands[fault.Index]
		case rules.PartBoneyard:
			at = rd.boneyardLine(fault.Index)
		case rules.PartLead:
			at = rd.lead
		}
	}
	return at.wrap(err)
}

func (rd *round) playLine(l line) *Error {
	if l.keyword == "reseat" {
		return rd.readReseat(l)
	}
	for item := range strings.FieldsSeq(respellMoves(rd.Match.Options().Game(), l.rest)) {
		if err := rd.playMove(item); err != nil {
			return l.wrap(err)
		}
		rd.at.moves++
	}
	return nil
}

func (rd *round) playMove(item string) error {
	if rd.Notes != nil {
		next, err := noteItem(rd.Notes, rd.Names(), item)
		rd.Notes = cmp.Or(next, rd.Notes)
		return err
	}
	m := rd.Match
	entry, err := parseEntry(item, m.Options().Game(), m.Table)
	if err != nil {
		return err
	}
	if entry.Named {
		if err := checkDraw(m, entry.Drawn); err != nil {
			return refuse(item, rd.Names(), m.Turn(), err)
		}
	}
	move := entry.Move
	if _, err = m.Play(move); err == nil {
		return nil
	}
	if move, err = place(move, m.Legal(), err); err == nil {
		_, err = m.Play(move)
	}
	return refuse(item, rd.Names(), m.Turn(), err)
}

// refuse adds to the error of a move, if there is one, whose move it was.
func refuse(item string, names []string, turn rules.Seat, err error) error {
	switch {
	case err == nil, errors.As(err, new(*AmbiguousError)):
		return err
	case turn == rules.NoSeat:
		return fmt.Errorf("%.20s comes too late: %w", item, err)
	default:
		return fmt.Errorf("%s cannot play %.20s: %w", names[turn], item, err)
	}
}

func (rd *round) readReseat(l line) *Error {
	seat, l, fault := l.cutSeat(len(rd.Seats))
	if fault != nil {
		return fault
	}
	level, err := player.ParseKind(l.value())
	if err == nil {
		rd.reseat(rd.at, seat, level)
	}
	return l.wrap(err)
}
