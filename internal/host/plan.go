package host

import (
	"math/rand/v2"
	"slices"
	"time"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/rules"
)

// A Plan is what it takes to begin a match.
type Plan struct {
	Options *rules.Options
	Seats   []player.Seat
	Scores  []int // by seat, before the first round; nil for none
	Seed    uint64
	Help    record.Help
}

// NewSeed returns a seed that nobody can foresee, short enough to type.
func NewSeed() uint64 { return rand.Uint64N(1e12) }

// NewPlan returns the match that a set-up of a game asks for, with a new seed.
func NewPlan(game *rules.Game, setup store.Setup) (Plan, error) {
	options, err := ruleset.Terms(game, setup)
	if err != nil {
		return Plan{}, err
	}
	scores, err := ruleset.Scores(options, setup)
	return Plan{Options: options, Seats: setup.Seats, Scores: scores, Seed: NewSeed(), Help: setup.Help}, err
}

// match returns the plan's match, before its first deal.
func (p Plan) match() *rules.Match {
	if match, err := rules.NewMatchFrom(p.Options, p.Scores); err == nil {
		return match
	}
	return rules.NewMatch(p.Options) // The plan has no scores.
}

// UsualStandIn is how long a shared table waits for someone who is away, unless it
// chooses otherwise.
const UsualStandIn = 2 * time.Minute

// UsualSharing returns the terms to offer for some seats: every person but the first
// is a guest, or if there is only one, the first bot is.
func UsualSharing(seats []player.Seat) store.Sharing {
	guests := player.People(seats)
	if len(guests) > 1 {
		guests = guests[1:]
	} else {
		guests = []rules.Seat{rules.Seat(slices.IndexFunc(seats, func(s player.Seat) bool { return !s.IsPerson() }))}
	}
	terms := store.Sharing{Guests: map[rules.Seat]store.Identity{}, StandIn: UsualStandIn}
	for _, seat := range guests {
		terms.Guests[seat] = ""
	}
	return terms
}
