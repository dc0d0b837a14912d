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
		for c := range choices(o, random.Uint64()) {
			if typical == 0 {
				typical = bot.StakesOf(c.view).Typical
			}
			if c.hardest() < rating-slack || c.easiest() > rating+slack {
				continue
			}
			slack += slackPerGlance
			if p, err := c.sift(ctx, typical, rating-slack, rating+slack); p != nil || err != nil {
				return p, err
			}
		}
	}
	return nil, ErrNoneClear
}

// A choice is a position that is small enough for a puzzle.
type choice struct {
	match    *rules.Match // it moves on once the next choice is asked for
	view     *rules.View
	moves    []rules.Move // those that differ
	instinct rules.Move   // what a practised player makes without looking ahead
}

// choices plays a round by the bots' habit, and yields its choices.
func choices(o *rules.Options, seed uint64) iter.Seq[choice] {
	return func(yield func(choice) bool) {
		m, everyone := rules.NewMatch(o), habit.For(o).Player()
		_, err := m.Start(m.NextDeal(seed))
		for round := m.Round(); err == nil && !round.Over(); {
			legal := round.Moves(nil)
			c := choice{match: m, instinct: legal[0]}
			if len(legal) > 1 {
				liking := everyone.Preferences(round, legal)
				c.instinct = legal[slices.Index(liking, slices.Max(liking))]
			}
			if len(legal) > 1 && len(legal) <= 2*mostChoices && (round.Held(round.Turn()) <= mostTiles || o.Has(rules.TraitRefill)) {
				c.view = m.View(m.Turn())
				if c.moves = distinct(c.view); len(c.moves) > 1 && len(c.moves) <= mostChoices && !yield(c) {
					return
				}
			}
			everyone.Play(round, c.instinct)
			_, err = m.Play(c.instinct)
		}
	}
}

// sift returns the puzzle of a choice, or nil unless it has a clear answer and its rating
// seems to be within some bounds.
func (c choice) sift(ctx context.Context, typical float64, easiest, hardest int) (*Puzzle, error) {
	for i, sieve := range sieves {
		// Its seed is not the judge's, whose deals must have no part in the choice of a position either.
		rough, err := bot.Glance(ctx, c.view, uint64(i), c.moves, sieve.deals)
		if err != nil {
			return nil, err
		}
		answers, gap := separate(c.view, rough, sieve.stdErrs)
		if gap == 0 || gap < worthShare*typical || 2*len(answers) > len(c.moves) {
			return nil, nil
		}
		if rating := c.rating(answers, gap/typical); rating < easiest || rating > hardest {
			return nil, nil
		}
	}
	p, err := set(ctx, c.record(), worthShare*typical)
	if p != nil {
		_, gap := separate(p.view, p.rated, clearStdErrs)
		p.Rating = c.rating(p.answers, gap/typical)
	}
	return p, err
}

// record returns the match so far, with a person in the seat that is to move.
func (c choice) record() *record.Record {
	seats := make([]player.Seat, c.view.Options().Players())
	for i := range seats {
		seats[i].Level = player.Expert
	}
	seats[c.view.Seat()] = player.Seat{Name: "You"}
	player.NameSeats(seats, nil)
	return &record.Record{Match: c.match.Rewind(1, c.match.MoveCount()), Seats: seats}
}
