package rules

import (
	"errors"
	"fmt"
	"slices"
)

// A Match is a game from the first deal to a winner. It is wholly determined by
// its options, its first round and starting scores, and its rounds' deals and moves.
type Match struct {
	round   Round
	skipped int             // rounds played before the first that it has
	opening [MaxSeats]int32 // the totals before the first round
	dealt   *Table          // this round's, before its first move
	log     []RoundLog
	results []Result
	history []Event          // of this round, with every drawn tile hidden
	marks   []mark           // of this round's moves
	drawn   [MaxSeats][]Tile // this round, by each seat in order
}

// A RoundLog is what it takes to play a round again. Its deal is complete: it
// names every tile and the starter.
type RoundLog struct {
	Deal  Deal
	Moves []Move
}

// maxScore keeps totals far from overflow.
const maxScore = 1_000_000_000

// maxFirstRound is the latest round at which a match may be taken up.
const maxFirstRound = 10_000

// NewMatch returns a match that is waiting for its first deal.
func NewMatch(o *Options) *Match {
	m := new(Match)
	m.round.reset(o, 0)
	return m
}

// NewMatchFrom is like [NewMatch], but the seats start with scores. These are
// first tested against the target when the first round ends.
func NewMatchFrom(o *Options, scores []int) (*Match, error) {
	if len(scores) != o.players {
		return nil, fmt.Errorf("there must be one score for each of the %d seats, not %d", o.players, len(scores))
	}
	m := NewMatch(o)
	for seat, score := range scores {
		switch {
		case score < 0 || score > maxScore:
			return nil, fmt.Errorf("a score must be from 0 to %d, not %d", maxScore, score)
		case o.teams && score != scores[seat%2]:
			return nil, errors.New("partners share every point, so their scores must be equal")
		case o.game.winsMidPlay && score >= o.target:
			return nil, fmt.Errorf("a score of %d has already won: in %s each must be below the target of %d", score, o.game, o.target)
		}
		m.opening[seat] = int32(score)
	}
	m.round.before = m.opening
	return m, nil
}

// NewMatchAt is like [NewMatchFrom] for a match that is taken up at a later round,
// counted from 1. Engines, prizes and the limit on rounds go by that number. Where
// the round before would say who leads, any seat may lead any tile.
func NewMatchAt(o *Options, round int, scores []int) (*Match, error) {
	switch last := o.LastRound(); {
	case round < 1 || round > maxFirstRound:
		return nil, fmt.Errorf("a round's number must be from 1 to %d, not %d", maxFirstRound, round)
	case last > 0 && round > last:
		return nil, fmt.Errorf("there is no round %d: this match ends with round %d", round, last)
	}
	m, err := NewMatchFrom(o, scores)
	if err == nil {
		m.skipped = round - 1
	}
	return m, err
}

// Start begins the next round from a deal, and returns the events that open it.
// A bad deal changes nothing, and its error is a [*DealError].
func (m *Match) Start(d Deal) ([]Event, error) {
	r, err := m.next(d.Lead)
	if err != nil {
		return nil, err
	}
	boneyard, err := r.load(d)
	if err != nil {
		return nil, err
	}
	lead, why, ok := r.findStarter(m.precedent(), max(d.Lead, 0))
	switch {
	case !ok:
		return nil, dealError(PartWhole, 0, fmt.Sprintf("nobody holds a double, so in %s the tiles are dealt again", r.opts.game))
	case d.Lead != NoSeat && d.Lead != lead:
		return nil, dealError(PartLead, 0, fmt.Sprintf("%s %s, and so starts, not %s", lead, why, d.Lead))
	}
	d = d.clone()
	d.Boneyard, d.Lead = boneyard, lead
	return m.open(r, d, why), nil
}

// next returns the empty round that is to be dealt, if one is, and lead may be named.
func (m *Match) next(lead Seat) (Round, error) {
	switch o := m.round.opts; {
	case m.Status() == Playing:
		return Round{}, dealError(PartWhole, 0, fmt.Sprintf("round %d is not finished", m.round.round))
	case m.Status() == MatchOver:
		return Round{}, dealError(PartWhole, 0, "the match is already over")
	case lead < NoSeat || int(lead) >= o.players:
		return Round{}, dealError(PartLead, 0, fmt.Sprintf("the lead must be a seat from 1 to %d", o.players))
	}
	r := m.round.next()
	r.round = m.nextNumber()
	return r, nil
}

// nextNumber returns the number of the round that the next deal begins.
func (m *Match) nextNumber() int { return m.FirstRound() + len(m.log) }

// open makes r, which is loaded with a deal, the current round.
func (m *Match) open(r Round, d Deal, why StartReason) []Event {
	events := r.record(func() { r.begin(d.Lead, why) })
	events = append(events, Started{Seat: d.Lead, Why: why, Lot: d.Lot})

	m.round, m.log = r, append(m.log, RoundLog{Deal: d})
	m.dealt = m.Table()
	m.history, m.marks, m.drawn = slices.Clone(events), nil, [MaxSeats][]Tile{}
	return events
}

// Play makes a move for the seat whose turn it is, and returns what came of it,
// drawn tiles included. An illegal move changes nothing, and its error is a
// [Refusal].
func (m *Match) Play(move Move) ([]Event, error) {
	seat := m.round.turn
	events, err := m.round.Play(move)
	if err != nil {
		return nil, err
	}
	current := &m.log[len(m.log)-1]
	current.Moves = append(current.Moves, move)
	m.marks = append(m.marks, mark{seat, move, len(m.history)})
	for _, event := range events {
		switch e := event.(type) {
		case Drew:
			m.drawn[e.Seat] = append(m.drawn[e.Seat], e.Tile)
			e.Tile, e.Hidden = 0, true
			event = e
		case RoundEnded:
			m.results = append(m.results, e.Result)
		}
		m.history = append(m.history, event)
	}
	return events, nil
}

// Options returns the terms of the match.
func (m *Match) Options() *Options { return m.round.opts }

// Table returns a copy of what everyone can see.
func (m *Match) Table() *Table {
	table := m.round.Table
	return &table
}

// Round returns a copy of the current round, hidden tiles and all.
func (m *Match) Round() *Round {
	round := m.round
	return &round
}

// Status says whether the match wants a move, wants a deal, or is over.
func (m *Match) Status() Status { return m.round.Status() }

// Turn returns the seat to move, or [NoSeat] between rounds.
func (m *Match) Turn() Seat { return m.round.turn }

// Legal returns every move that [Match.Play] would accept.
func (m *Match) Legal() []Move { return m.round.Moves(nil) }

// FirstRound returns the number of the round that [Match.Log] and [Match.Results]
// begin with: 1, unless the match came from [NewMatchAt].
func (m *Match) FirstRound() int { return m.skipped + 1 }

// StartingScores returns the totals before the first round, by seat.
func (m *Match) StartingScores() []int {
	scores := make([]int, m.round.opts.players)
	for seat := range scores {
		scores[seat] = int(m.opening[seat])
	}
	return scores
}

// Log returns the deal and the moves of each round so far. The slices inside
// must not be changed.
func (m *Match) Log() []RoundLog {
	log := slices.Clone(m.log)
	for i := range log {
		log[i].Moves = slices.Clip(log[i].Moves)
	}
	return log
}

// Results returns the account of each finished round.
func (m *Match) Results() []Result { return slices.Clone(m.results) }

// Rewind returns a separate match, as this one stood in a round (as [Table.Round]
// numbers it) after a number of its moves. It panics if the match never stood there.
func (m *Match) Rewind(round, moves int) *Match {
	past, earlier := NewMatch(m.round.opts), round-m.FirstRound()
	past.skipped, past.opening, past.round.before = m.skipped, m.opening, m.opening
	past.log, past.results = m.Log()[:earlier], slices.Clone(m.results[:earlier])
	if earlier > 0 {
		past.round.round = round - 1
		for seat, total := range m.results[earlier-1].Totals {
			past.round.before[seat] = int32(total)
		}
	}
	log := m.log[earlier]
	_, err := past.Start(log.Deal)
	for _, move := range slices.Clip(log.Moves)[:moves] {
		if err == nil {
			_, err = past.Play(move)
		}
	}
	if err != nil {
		panic("rules: a match does not replay: " + err.Error())
	}
	return past
}

// precedent returns what the last round, which is over, hands on to the next.
func (m *Match) precedent() precedent {
	last := len(m.results) - 1
	if last < 0 {
		return precedent{starter: NoSeat, winner: NoSeat, untold: m.skipped > 0}
	}
	return precedent{starter: m.log[last].Deal.Lead, winner: m.results[last].Winner}
}
