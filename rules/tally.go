package rules

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// A Tally keeps the score of a match that is played with real tiles. It sees no
// moves: it scores what people report, by the rules that score a [Match]. A call
// that fails changes nothing. To correct an entry, make a new Tally and enter the
// rounds again.
type Tally struct {
	round Round
	last  precedent
}

// An Opening says how a round begins, as far as that is known before the deal.
type Opening struct {
	Round int
	// Seat is who starts. It is NoSeat where a lot or the tiles decide, and where
	// the start moves on from a starter whom nobody reported.
	Seat      Seat
	Why       StartReason // HighestDouble stands for HeaviestTile too
	Engine    Tile        // the double that is set out first, if HasEngine
	HasEngine bool
}

// NewTally returns a tally that waits for its first round. The seats start with
// scores, as in [NewMatchFrom], or with none if that is nil.
func NewTally(o *Options, scores []int) (*Tally, error) {
	if scores == nil {
		scores = make([]int, o.players)
	}
	m, err := NewMatchFrom(o, scores)
	if err != nil {
		return nil, err
	}
	return &Tally{round: m.round, last: noPrecedent}, nil
}

// Table returns the options, the round's number, the scores, the status and the
// winners, on a table that has no tiles.
func (t *Tally) Table() *Table {
	table := t.round.Table
	return &table
}

// Opening describes the round that the next entry will belong to.
func (t *Tally) Opening() Opening {
	o, number := t.round.opts, t.round.round
	if t.round.Over() {
		number++
	}
	opening := Opening{Round: number}
	opening.Seat, opening.Why = o.appointed(number, t.last)
	opening.Engine, opening.HasEngine = o.engine(number)
	return opening
}

// current returns a copy of the round that the next entry belongs to.
func (t *Tally) current() (Round, error) {
	switch t.round.Status() {
	case MatchOver:
		return Round{}, errors.New("the match is already over")
	case Playing:
		return t.round, nil
	default:
		r := t.round.next()
		r.starter = t.Opening().Seat
		return r, nil
	}
}

// Score enters points as they are made, in a game with [TraitCount]. The events
// are [Scored] and, if the points win the match, those of the round's end.
func (t *Tally) Score(seat Seat, points int) ([]Event, error) {
	r, err := t.current()
	switch o := t.round.opts; {
	case err != nil:
		return nil, err
	case !o.Has(TraitCount):
		return nil, fmt.Errorf("%s has no count to score from: its points are entered when the round ends", o.game)
	case !o.seated(seat):
		return nil, errors.New(o.noSuchSeat(seat))
	case points < 1 || points > o.tiles.Pips()/5*o.perFive:
		return nil, fmt.Errorf("no play can score %d", points)
	case points%o.perFive != 0:
		return nil, fmt.Errorf("a play scores a multiple of %d here, not %d", o.perFive, points)
	}
	r.turn = seat
	return t.enter(&r, func() {
		if r.scoreNow(points); r.wonMidPlay() {
			r.end(ReachedTarget)
		}
	}), nil
}

// EndRound scores a round from a report. The events are a [BonusEarned] for each
// bonus, then [RoundEnded] and whatever follows that in a match. If the report is
// at fault, or lacks what this round turns on, the error is a [*ReportError].
func (t *Tally) EndRound(report Report) ([]Event, error) {
	r, err := t.current()
	if err != nil {
		return nil, err
	}
	a := account{Round: &r}
	ending, err := a.read(report)
	if err != nil {
		return nil, err
	}
	return t.enter(&r, func() {
		for seat, said := range report.Seats {
			for _, cause := range said.Bonuses {
				r.earn(Seat(seat), cause)
			}
		}
		a.settle(ending)
	}), nil
}

// enter makes a change to r, keeps r, and returns the events.
func (t *Tally) enter(r *Round, change func()) []Event {
	events := r.record(change)
	t.round = *r
	for _, event := range events {
		if e, ok := event.(RoundEnded); ok {
			t.last = precedent{starter: r.starter, winner: e.Result.Winner}
		}
	}
	return events
}

// Join seats a latecomer between rounds, with a score. They take the place of
// seat, and whoever sat there or beyond moves up one; the number of players puts
// them last. The set stays as it is, and hands shrink if they must.
func (t *Tally) Join(seat Seat, score int) error {
	o := t.round.opts
	switch _, err := t.current(); {
	case err != nil:
		return err
	case o.teams:
		return errors.New("a game of partners has four players, and no seat for another")
	case !t.round.Over():
		return errors.New("a player can join only between rounds")
	case seat < 0 || int(seat) > o.players:
		return fmt.Errorf("a latecomer takes a seat from 1 to %d", o.players+1)
	}
	larger, err := o.withOneMore()
	if err != nil {
		return err
	}
	var totals []int
	for s := range o.Seats() {
		totals = append(totals, t.round.Total(s))
	}
	joined, err := NewTally(larger, slices.Insert(totals, int(seat), score))
	if err != nil {
		return err
	}
	if joined.round.round = t.round.round; joined.round.Status() == MatchOver {
		return fmt.Errorf("a latecomer with %d would end the match, as the target is %d", score, o.target)
	}
	joined.last = t.last
	for _, s := range []*Seat{&joined.last.starter, &joined.last.winner} {
		if *s >= seat {
			*s++
		}
	}
	*t = *joined
	return nil
}

// withOneMore returns the same terms for one more player, with the same tiles.
func (o *Options) withOneMore() (*Options, error) {
	players, settings := o.players+1, o.Changed()
	if set := o.Value(OptionSet); set != "" {
		settings = append(settings, Setting{OptionSet, set})
	}
	if hand := o.dealable() / players; hand < o.game.sketch(players, settings).hand {
		settings = append(settings, Setting{OptionHand, strconv.Itoa(hand)})
	}
	return NewOptions(o.game, players, settings...)
}
