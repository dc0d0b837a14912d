package puzzle

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/bot/habit"
	"dominoes/internal/coach/choice"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// Check says why a game has no puzzles, or returns nil.
func Check(game *rules.Game) error {
	if game.Has(rules.TraitPairs) {
		return fmt.Errorf("%s has no puzzles: it is a game of memory, and a position shows nothing to work out", game)
	}
	return nil
}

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
	if err := Check(o.Game()); err != nil {
		return nil, err
	}
	// The longer the search, the further from the rating a puzzle may be.
	const firstSlack, slackPerGlance, slackPerRound = 100, 6, 4
	slack := firstSlack
	var typical float64
	random := rand.New(rand.NewPCG(seed, judgingSeed))
	for range mostRounds {
		slack += slackPerRound
		for t := range turns(o, random.Uint64()) {
			if typical == 0 {
				typical = bot.StakesOf(t.view).Typical
			}
			if t.hardest() < rating-slack || t.easiest() > rating+slack {
				continue
			}
			slack += slackPerGlance
			if p, err := t.sift(ctx, typical, rating-slack, rating+slack); p != nil || err != nil {
				return p, err
			}
		}
	}
	return nil, ErrNoneClear
}

// A turn is a position that is small enough for a puzzle.
type turn struct {
	match    *rules.Match // it moves on once the next turn is asked for
	view     *rules.View
	choices  choice.Set
	instinct rules.Move // what a practised player makes without looking ahead
}

// turns plays a round by the bots' habit, and yields those that offer a choice.
func turns(o *rules.Options, seed uint64) iter.Seq[turn] {
	return func(yield func(turn) bool) {
		m, everyone := rules.NewMatch(o), habit.For(o).Player()
		_, err := m.Start(m.NextDeal(seed))
		for round := m.Round(); err == nil && !round.Over(); {
			legal := round.Moves(nil)
			t := turn{match: m, instinct: legal[0]}
			if len(legal) > 1 {
				liking := everyone.Preferences(round, legal)
				t.instinct = legal[slices.Index(liking, slices.Max(liking))]
			}
			if len(legal) > 1 && len(legal) <= 2*mostChoices && (round.Held(round.Turn()) <= mostTiles || o.Has(rules.TraitRefill)) {
				t.view = m.View(m.Turn())
				if t.choices = choice.Of(t.view); t.choices.Len() > 1 && t.choices.Len() <= mostChoices && !yield(t) {
					return
				}
			}
			everyone.Play(round, t.instinct)
			_, err = m.Play(t.instinct)
		}
	}
}

// sift returns the puzzle of a turn, or nil unless it has a clear answer and its rating
// seems to be within some bounds.
func (t turn) sift(ctx context.Context, typical float64, easiest, hardest int) (*Puzzle, error) {
	for i, sieve := range sieves {
		// Its seed is not the judge's, whose deals must have no part in the choice of a position either.
		rough, err := bot.Glance(ctx, t.view, uint64(i), t.choices.Moves(), sieve.deals)
		if err != nil {
			return nil, err
		}
		answers, gap := separate(t.choices, rough, sieve.stdErrs)
		if gap == 0 || gap < worthShare*typical || 2*len(answers) > t.choices.Len() {
			return nil, nil
		}
		if rating := t.rating(answers, gap/typical); rating < easiest || rating > hardest {
			return nil, nil
		}
	}
	p, err := set(ctx, t.record(), worthShare*typical)
	if p != nil {
		_, gap := separate(t.choices, p.rated, clearStdErrs)
		p.Rating = t.rating(p.answers, gap/typical)
	}
	return p, err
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
