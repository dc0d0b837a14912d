package outcome

import (
	"dominoes/internal/bot"
	"dominoes/rules"
)

// An ending is how one play-out went for the viewer.
type ending struct {
	worth float64 // the sum of parts
	parts [partCount]float64

	now, reply, next int // points scored by the move, by the seat after, and on the viewer's next turn
	result           rules.Result
	bonuses          bonuses // earned after the move
	match            int     // 1 if the round won the match, and -1 if it lost it

	stuck     [rules.MaxSeats]int  // draws; without a boneyard, passes; on a tower, turns with only wild tiles to play
	stuckNext [rules.MaxSeats]bool // the seat's first move was one of those
}

// A part is a stage of a round, in which some of its worth is earned.
type part uint8

const (
	partNow part = iota
	partReply
	partNext
	partLater // all other points from play
	partEnd
	partMatch
	partCount
)

// A watcher follows play-outs for a seat.
type watcher struct {
	bot.Rehearsal
	me    rules.Seat
	opts  *rules.Options
	legal []rules.Move
}

// watch follows a line to its end.
func (w *watcher) watch(line bot.Line) (e ending) {
	var (
		last         rules.Round
		move         rules.Move
		moved, ended [rules.MaxSeats]bool // since the first move: a move, and a whole turn
		stage        part
		start, soFar float64
	)
	hasBonuses := w.opts.Bonuses() != nil
	scores, made := w.opts.Has(rules.TraitCount) || hasBonuses, 0
	for r, m := range line {
		seat := r.Turn()
		if made == 0 {
			start = bot.Margin(&r.Table, w.me)
			soFar = start
		} else {
			if scores {
				margin := bot.Margin(&r.Table, w.me)
				if margin != soFar && made > 1 && hasBonuses {
					e.bonuses |= w.earnedBy(last, move)
				}
				e.parts[stage], soFar = e.parts[stage]+margin-soFar, margin
			}
			if made > 1 && seat != last.Turn() {
				ended[last.Turn()] = true
			}
			w.noteStuck(&e, r, m, !moved[seat])
			moved[seat] = true
		}
		if scores {
			stage = e.noteScore(r, m, w.stageOf(seat, made, ended[seat]))
		}
		last, move, made = *r, m, made+1
	}

	if scores && move.Lays() {
		gain := w.marginFor(last.Turn(), last.Gain(move))
		e.parts[stage], soFar = e.parts[stage]+gain, soFar+gain
		if gain != 0 && made > 1 && hasBonuses {
			e.bonuses |= w.earnedBy(last, move)
		}
	}
	events, _ := last.Play(move) // The move is legal, and only this way gives the account.
	for _, event := range events {
		if over, ok := event.(rules.RoundEnded); ok {
			e.result = over.Result
		}
	}
	margin, worth := bot.Margin(&last.Table, w.me), w.Worth(&last.Table)
	e.worth, e.parts[partEnd], e.parts[partMatch] = worth-start, margin-soFar, worth-margin
	if last.Status() == rules.MatchOver {
		if e.match = -1; last.Ahead(w.me) {
			e.match = 1
		}
	}
	return e
}

// stageOf says where the points of a seat's move belong.
func (w *watcher) stageOf(seat rules.Seat, made int, hadTurn bool) part {
	switch {
	case made == 0:
		return partNow
	case hadTurn || !w.opts.Has(rules.TraitCount):
		return partLater
	case seat == w.me:
		return partNext
	case seat == w.follower():
		return partReply
	default:
		return partLater
	}
}

func (e *ending) noteScore(r *rules.Round, m rules.Move, stage part) part {
	if m.Lays() && stage <= partNext {
		*[...]*int{&e.now, &e.reply, &e.next}[stage] += r.Gain(m)
	}
	return stage
}

func (w *watcher) noteStuck(e *ending, r *rules.Round, m rules.Move, first bool) {
	stuck := m.Kind() == rules.KindDraw || m.Kind() == rules.KindPass
	if m.Kind() == rules.KindStack && m.Tile().Has(0) {
		stuck = true
		w.legal = r.Moves(w.legal[:0])
		for _, other := range w.legal {
			stuck = stuck && other.Tile().Has(0)
		}
	}
	if first {
		e.stuckNext[r.Turn()] = stuck
	}
	if stuck && (m.Kind() != rules.KindPass || !w.opts.Has(rules.TraitDrawing) && !w.opts.Has(rules.TraitElimination)) {
		e.stuck[r.Turn()]++
	}
}

// follower returns the seat after the viewer's.
func (w *watcher) follower() rules.Seat { return (w.me + 1) % rules.Seat(w.opts.Players()) }

// marginFor returns what a seat's points do to the viewer's margin.
func (w *watcher) marginFor(seat rules.Seat, points int) float64 {
	switch {
	case w.opts.Allied(seat, w.me):
		return float64(points)
	case w.opts.Teams():
		return -float64(points)
	default:
		return -float64(points) / float64(w.opts.Players()-1)
	}
}

func (w *watcher) won(e *ending) bool {
	return e.result.Winner != rules.NoSeat && w.opts.Allied(e.result.Winner, w.me)
}

func (w *watcher) lost(e *ending) bool { return e.result.Winner != rules.NoSeat && !w.won(e) }

// overOpponents returns the mean of a figure over the viewer's opponents.
func (w *watcher) overOpponents(figure func(rules.Seat) float64) float64 {
	sum, count := 0.0, 0.0
	for seat := range rules.Seat(w.opts.Players()) {
		if !w.opts.Allied(seat, w.me) {
			sum, count = sum+figure(seat), count+1
		}
	}
	return sum / count
}
