package puzzle

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/bot/habit"
	"dominoes/internal/bot/pairs"
	"dominoes/internal/coach/choice"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// ErrNoneClear is the error for rules under which no puzzle can be found.
var ErrNoneClear = errors.New("these rules seem to leave no position with one clear answer")

const (
	mostRounds  = 400 // that are searched for one puzzle
	mostChoices = 8   // more are a chore to go through
	mostTiles   = 8   // in a hand that is not refilled
	// worthShare is the least part of a typical round's margin that a fresh puzzle turns on.
	worthShare = 1.0 / 10
)

// sieves are the glances that a position must pass, each dearer than the last, before the
// expert spends a whole decision on it.
var sieves = []struct {
	deals   int
	stdErrs float64
}{{16, 1}, {128, 3.5}}

// Make returns a fresh puzzle of about some rating. It depends on its arguments alone:
// work is counted and never timed, so the cores and the platform make no difference.
func Make(ctx context.Context, o *rules.Options, rating int, seed uint64) (*Puzzle, error) {
	return (&search{rating: rating, slack: firstSlack}).run(ctx, o, seed)
}

// hurry is like [Make], for someone who is waiting. It is less particular about the rating.
func hurry(ctx context.Context, o *rules.Options, rating int, seed uint64) (*Puzzle, error) {
	return (&search{rating: rating, slack: hurriedSlack}).run(ctx, o, seed)
}

func (s *search) run(ctx context.Context, o *rules.Options, seed uint64) (*Puzzle, error) {
	random := rand.New(rand.NewPCG(seed, judgingSeed))
	for range mostRounds {
		s.slack += slackPerRound
		for t := range turns(o, random.Uint64()) {
			if p, err := s.sift(ctx, t); p != nil || err != nil {
				return p, err
			}
		}
	}
	return nil, ErrNoneClear
}

// A search looks for a puzzle of about some rating. The more work it has done, the
// further from that it will go.
type search struct {
	rating, slack int
	typical       float64 // the margin of a round, once it is known
}

// The slack of a search, and what its work adds to that.
const (
	firstSlack    = 80
	hurriedSlack  = 300
	slackPerRound = 3
	dealsPerSlack = 12
	slackPerJudge = 60
)

// suits reports whether some of a range of ratings would do.
func (s *search) suits(easiest, hardest int) bool {
	return hardest >= s.rating-s.slack && easiest <= s.rating+s.slack
}

// sift returns the puzzle of a turn, or nil unless it has a clear answer and seems to suit.
func (s *search) sift(ctx context.Context, t turn) (*Puzzle, error) {
	if !s.suits(t.easiest(), t.hardest()) {
		return nil, nil
	}
	if s.typical == 0 {
		s.typical = bot.StakesOf(t.view).Typical
	}
	for i, sieve := range sieves {
		if t.view.Options().Has(rules.TraitPairs) {
			break // The expert is as quick there as a glance.
		}
		// Its seed is not the judge's, whose deals must have no part in the choice of a position either.
		rough, err := bot.Glance(ctx, t.view, uint64(i), t.choices.Moves(), sieve.deals)
		if s.slack += sieve.deals / dealsPerSlack; err != nil {
			return nil, err
		}
		answers, gap := separate(t.choices, rough, sieve.stdErrs)
		if gap == 0 || gap < worthShare*s.typical || 2*len(answers) > t.choices.Len() {
			return nil, nil
		}
		if rating := t.rating(answers, gap/s.typical); !s.suits(rating, rating) {
			return nil, nil
		}
	}
	p, err := set(ctx, t.record(), worthShare*s.typical)
	if s.slack += slackPerJudge; p == nil || 2*len(p.answers) > t.choices.Len() {
		return nil, err
	}
	p.Rating = t.rating(p.answers, p.gap/s.typical)
	return p, nil
}

// A turn is a position that is small enough for a puzzle.
type turn struct {
	match    *rules.Match // it moves on once the next turn is asked for
	view     *rules.View
	choices  choice.Set
	instinct rules.Move // what a practised player makes without looking ahead
}

// turns plays a round, and yields those of its turns that offer a choice.
func turns(o *rules.Options, seed uint64) iter.Seq[turn] {
	if o.Has(rules.TraitPairs) {
		return turnsInGrid(o, seed)
	}
	return func(yield func(turn) bool) {
		m, everyone := rules.NewMatch(o), habit.For(o).Player()
		_, err := m.Start(m.NextDeal(seed))
		for round := m.Round(); err == nil && !round.Over(); {
			legal := round.Moves(nil)
			instinct := legal[0]
			if len(legal) > 1 {
				liking := everyone.Preferences(round, legal)
				instinct = legal[slices.Index(liking, slices.Max(liking))]
			}
			small := len(legal) <= 2*mostChoices && (round.Held(round.Turn()) <= mostTiles || o.Has(rules.TraitRefill))
			if len(legal) > 1 && small && !offer(m, instinct, yield) {
				return
			}
			everyone.Play(round, instinct)
			_, err = m.Play(instinct)
		}
	}
}

// turnsInGrid is [turns] for a game of memory, whose players forget all but a few tiles.
func turnsInGrid(o *rules.Options, seed uint64) iter.Seq[turn] {
	const remembered, mostMoves = 4, 400
	return func(yield func(turn) bool) {
		m, random := rules.NewMatch(o), rand.New(rand.NewPCG(seed, 0))
		_, err := m.Start(m.NextDeal(seed))
		for first := random.IntN(o.Tiles().Len()); err == nil && m.Status() == rules.Playing && m.MoveCount() < mostMoves; {
			v := m.View(m.Turn())
			if m.MoveCount() >= first && !offer(m, pairs.Remember(v, pairs.Everything).Greedy(random), yield) {
				return
			}
			_, err = m.Play(pairs.Remember(v, remembered).Greedy(random))
		}
	}
}

// offer yields a match's turn if it has a fair number of choices, and reports whether to go on.
func offer(m *rules.Match, instinct rules.Move, yield func(turn) bool) bool {
	v := m.View(m.Turn())
	choices := choice.Of(v)
	return choices.Len() < 2 || choices.Len() > mostChoices || yield(turn{m, v, choices, instinct})
}

// record returns the match so far, with a person in the seat that is to move.
func (t turn) record() *record.Record {
	seats := make([]player.Seat, t.view.Options().Players())
	for i := range seats {
		seats[i].Level = player.Expert
	}
	seats[t.view.Seat()] = player.Seat{Name: "You"}
	player.NameSeats(seats, nil)
	return &record.Record{Match: t.match.Rewind(1, t.match.MoveCount()), Seats: seats}
}
