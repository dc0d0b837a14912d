package audit

import (
	"math"
	"slices"
	"testing"

	"dominoes/internal/bot"
	"dominoes/rules"
)

// A playout is the rest of a round after a move, as the engine's events tell it.
type playout struct {
	result  rules.Result
	winners []rules.Seat // of the match
	bonuses []rules.BonusEarned
	// The points of the move, of the next seat's turn and of the player's next.
	now, reply, next float64
	// accounts has its worth, but for that of the round's end, which is end.
	accounts [accountCount]float64
	end      float64

	draws, passes, wilds [rules.MaxSeats]float64 // wilds are turns on which only blanks fitted
	stuckNext            [rules.MaxSeats]bool
}

// An account is one of the outcomes that a difference in points is split into.
type account int

const (
	scoreNow account = iota
	theReply
	nextTurn
	laterScores
	theMatch
	ownPenalty
	theirPenalty
	whoWins
	winSize
	lossSize
	accountCount
	noAccount // of a claim about a cause
)

func (a account) String() string {
	return [...]string{
		"the score now", "the reply", "the next turn", "later scores", "the match", "the own penalty", "the others' penalty",
		"who wins", "the size of a win", "the size of a loss",
	}[a]
}

// A ledger is the play-outs of two moves, on the same deals.
type ledger struct {
	view   *rules.View
	opts   *rules.Options
	me     rules.Seat
	after  [2][]playout
	solved bool
}

// playOut makes a ledger from deals that no tip has seen, or from best play if that is known.
func playOut(tb testing.TB, v *rules.View, deals int, first, second rules.Move) *ledger {
	tb.Helper()
	const seed, batch = 0xa0d17, 12
	l, r := &ledger{view: v, opts: v.Options(), me: v.Seat()}, bot.Rehearse(tb.Context(), v, seed)
	a, errA := r.Solved(first)
	b, errB := r.Solved(second)
	if l.solved = errA == nil && errB == nil; l.solved {
		l.after = [2][]playout{{l.follow(r, a)}, {l.follow(r, b)}}
	}
	for !l.solved && len(l.after[0]) < deals {
		err := r.Deals(batch, func() {
			for i, m := range []rules.Move{first, second} {
				l.after[i] = append(l.after[i], l.follow(r, r.ByHabit(m)))
			}
		})
		if err != nil {
			tb.Fatal(err)
		}
	}
	return l
}

// share returns what a point for a seat does to the player's margin.
func (l *ledger) share(seat rules.Seat) float64 {
	switch {
	case l.opts.Allied(seat, l.me):
		return 1
	case l.opts.Teams():
		return -1
	default:
		return -1 / float64(l.opts.Players()-1)
	}
}

func (l *ledger) follower() rules.Seat { return (l.me + 1) % rules.Seat(l.opts.Players()) }

// follow plays a line again in the engine, move by move.
func (l *ledger) follow(rehearsal bot.Rehearsal, line bot.Line) (p playout) {
	var r rules.Round
	var turns [rules.MaxSeats]int // begun since the first move
	made, last := 0, rules.NoSeat
	for before, m := range line {
		r = *before
		seat := r.Turn()
		if made > 0 {
			if seat != last {
				turns[seat]++
			}
			p.noteStuck(&r, m, seat != last && turns[seat] == 1)
			last = seat
		}
		events, _ := r.Play(m)
		points, to := float64(pointsIn(events)), laterScores
		switch counted := l.opts.Has(rules.TraitCount); {
		case made == 0:
			p.now, to = points, scoreNow
		case counted && seat == l.me && turns[seat] == 1:
			p.next, to = p.next+points, nextTurn
		case counted && seat == l.follower() && turns[seat] == 1:
			p.reply, to = p.reply+points, theReply
		}
		for _, event := range events {
			switch e := event.(type) {
			case rules.Scored:
				p.accounts[to] += l.share(e.Seat) * float64(e.Points)
			case rules.BonusEarned:
				if p.accounts[to] += l.share(e.Seat) * float64(e.Points); made > 0 {
					p.bonuses = append(p.bonuses, e)
				}
			case rules.RoundEnded:
				p.result = e.Result
			}
		}
		made++
	}
	l.settle(&p, &r, rehearsal.Worth(&r.Table))
	return p
}

func (p *playout) noteStuck(r *rules.Round, m rules.Move, first bool) {
	seat, stuck := r.Turn(), true
	switch {
	case m.Kind() == rules.KindDraw:
		p.draws[seat]++
	case m.Kind() == rules.KindPass:
		p.passes[seat]++
	case m.Kind() == rules.KindStack && m.Tile().Has(0) && !slices.ContainsFunc(r.Moves(nil), func(m rules.Move) bool { return !m.Tile().Has(0) }):
		p.wilds[seat]++
	default:
		stuck = false
	}
	if first {
		p.stuckNext[seat] = stuck
	}
}

// settle enters the end of a round.
func (l *ledger) settle(p *playout, r *rules.Round, worth float64) {
	margin := bot.Margin(&r.Table, l.me)
	p.winners, p.accounts[theMatch] = r.Winners(), worth-margin
	if !l.opts.Game().LowestWins() {
		p.end = margin - bot.Margin(&l.view.Table, l.me) - p.accounts[scoreNow] - p.accounts[theReply] - p.accounts[nextTurn] - p.accounts[laterScores]
		return
	}
	for seat := range l.opts.Seats() {
		if seat == l.me {
			p.accounts[ownPenalty] = -float64(p.result.Pips[seat])
		} else {
			p.accounts[theirPenalty] -= l.share(seat) * float64(p.result.Pips[seat])
		}
	}
}

func (l *ledger) won(p *playout) bool {
	return p.result.Winner != rules.NoSeat && l.opts.Allied(p.result.Winner, l.me)
}

func (l *ledger) lost(p *playout) bool { return p.result.Winner != rules.NoSeat && !l.won(p) }

// A gauge reads a figure from a play-out. It is NaN where the figure does not apply.
type gauge func(p *playout) float64

func when(applies bool, figure float64) float64 {
	if applies {
		return figure
	}
	return math.NaN()
}

func oneIf(happened bool) float64 {
	if happened {
		return 1
	}
	return 0
}

// A spread is what a gauge reads over the play-outs of a move.
type spread struct {
	mean, stdDev float64
	part         float64 // of the play-outs, to which it applies
}

func (l *ledger) read(move int, g gauge) spread {
	var count, sum, squares float64
	for i := range l.after[move] {
		if x := g(&l.after[move][i]); !math.IsNaN(x) {
			count, sum, squares = count+1, sum+x, squares+x*x
		}
	}
	mean := sum / max(count, 1)
	return spread{mean, math.Sqrt(max(squares/max(count, 1)-mean*mean, 0)), count / float64(len(l.after[move]))}
}

func (l *ledger) gap(g gauge) float64 { return l.read(0, g).mean - l.read(1, g).mean }

// largest returns the account that does most for the first move. The end of a round that
// one side wins is split by the means of Kitagawa's decomposition: what the wins and the losses
// would bring were they equally common, and the rest for who wins.
func (l *ledger) largest() account {
	var totals [accountCount]float64
	for a := range accountCount {
		totals[a] = l.gap(func(p *playout) float64 { return p.accounts[a] })
	}
	for a, is := range map[account]func(*playout) bool{winSize: l.won, lossSize: l.lost} {
		size := func(p *playout) float64 { return when(is(p), p.end) }
		if first, second := l.read(0, size), l.read(1, size); min(first.part, second.part) >= 0.03 {
			totals[a] = (first.part + second.part) / 2 * (first.mean - second.mean)
		}
	}
	totals[whoWins] = l.gap(func(p *playout) float64 { return p.end }) - totals[winSize] - totals[lossSize]
	return account(slices.Index(totals[:], slices.Max(totals[:])))
}
