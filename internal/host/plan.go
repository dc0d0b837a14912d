package host

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/rules"
)

// A Plan is what it takes to begin a match.
type Plan struct {
	Options *rules.Options
	Seats   []player.Seat
	Seed    uint64
	Help    record.Help
}

// NewSeed returns a seed that nobody can foresee, short enough to type.
func NewSeed() uint64 { return rand.Uint64N(1e12) }

// Terms returns the options that a set-up gives a game: its preset, then its
// length, then its own rules, each overriding the last.
func Terms(game *rules.Game, setup store.Setup) (*rules.Options, error) {
	players, settings := len(setup.Seats), setup.Rules
	if setup.Common {
		settings = game.Common(players, settings...)
	}
	full, err := rules.NewOptions(game, players, settings...)
	if err != nil {
		return nil, err
	}
	return rules.NewOptions(game, players, slices.Concat(settings, shortening(full, setup.Length), setup.Rules)...)
}

// shortening returns the settings that make a full match into one of a length.
func shortening(full *rules.Options, length store.Length) []rules.Setting {
	set := func(name rules.OptionName, value int) rules.Setting {
		return rules.Setting{Name: name, Value: strconv.Itoa(value)}
	}
	switch players, target := full.Players(), full.Target(); {
	case length == store.LengthRound:
		return []rules.Setting{set(rules.OptionRounds, 1)}
	case length == store.LengthEveryoneStarts && target > 0:
		return []rules.Setting{set(rules.OptionRounds, players), set(rules.OptionTarget, players)}
	case length == store.LengthShort && target > 0:
		return []rules.Setting{set(rules.OptionTarget, (target+1)/2)}
	case length == store.LengthShort:
		return []rules.Setting{set(rules.OptionRounds, (full.LastRound()+2)/3)}
	default:
		return nil
	}
}

// Lengths returns those to offer for a game, shortest first. Where a match is
// counted in rounds won it is short already, and starting is a handicap.
func Lengths(game *rules.Game) []store.Length {
	if usual, err := rules.NewOptions(game, game.UsualPlayers()); err == nil && usual.Target() == 1 {
		return []store.Length{store.LengthFull, store.LengthEveryoneStarts}
	}
	return []store.Length{store.LengthRound, store.LengthShort, store.LengthFull}
}

// Rough allowances of time, for [Duration].
const (
	personsMove = 5 * time.Second
	botsMove    = time.Second
	roundsEnd   = 15 * time.Second
)

// Duration guesses how long a match would take. It has greedy bots play a few
// rounds, and goes by their moves and how fast the points came.
func Duration(o *rules.Options, seats []player.Seat) time.Duration {
	const samples = 8
	var spent time.Duration
	points := make([]int, o.Players())
	for seed := range uint64(samples) {
		match := rules.NewMatch(o)
		_, err := match.Start(match.NextDeal(seed))
		for err == nil && match.Status() == rules.Playing {
			if spent += botsMove; seats[match.Turn()].Level == player.None {
				spent += personsMove - botsMove
			}
			var m rules.Move
			if m, err = bot.Choose(context.Background(), player.Greedy, match.View(match.Turn()), seed); err == nil {
				_, err = match.Play(m)
			}
		}
		for seat := range o.Seats() {
			points[seat] += match.Table().Points(seat)
		}
	}
	rounds := o.LastRound()
	if target := o.Target(); target > 0 {
		needed := 1 + (target-1)*samples/max(slices.Max(points), 1)
		if rounds == 0 || needed < rounds {
			rounds = needed
		}
	}
	return time.Duration(rounds) * (spent/samples + roundsEnd)
}
