package ruleset

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/store"
	"dominoes/internal/words"
	"dominoes/rules"
)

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

// Lengths returns those that make different matches under a set-up's rules, shortest
// first. A length takes the place of the set-up's own target and rounds.
func Lengths(game *rules.Game, setup store.Setup) []store.Length {
	chosen := setup.Length
	setup = setup.Without(rules.OptionTarget, rules.OptionRounds)
	setup.Length = store.LengthFull
	full, err := Terms(game, setup)
	if err != nil {
		return []store.Length{chosen} // There is no telling.
	}
	var lengths []store.Length
	byRounds := full.Has(rules.TraitRoundsWon)
	if !byRounds || full.Target() > 1 {
		lengths = append(lengths, store.LengthRound)
	}
	if !byRounds || full.Target() > 2 { // Half of two wins is one round.
		lengths = append(lengths, store.LengthShort)
	}
	lengths = append(lengths, store.LengthFull)
	startMoves := full.Has(rules.TraitElimination) || full.Value(rules.OptionLead) == "rotate"
	if byRounds && startMoves && full.Value(rules.OptionLove) != "yes" {
		lengths = append(lengths, store.LengthEveryoneStarts)
	}
	return lengths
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
	rounds, sum := o.LastRound(), 0
	for _, side := range words.Sides(o) {
		sum += points[side[0]]
	}
	if target := o.Target(); target > 0 {
		needed := 1 + (target-1)*samples/max(slices.Max(points), 1)
		if o.Value(rules.OptionLove) == "yes" {
			needed = roundsToLove(len(words.Sides(o)), 1+(target-1)*samples/max(sum, 1))
		}
		if rounds == 0 || needed < rounds {
			rounds = needed
		}
	}
	return time.Duration(rounds) * (spent/samples + roundsEnd)
}

// roundsToLove returns how many rounds equal sides take, on average, until one has won
// some while another has won none. It is about 90 for six-love between partners.
func roundsToLove(sides, wins int) int {
	const matches, longest = 100, 1000
	dice, rounds := rand.New(rand.NewPCG(1, 1)), 0
	for range matches {
		won := make([]int, sides)
		for played := 0; played < longest && slices.Max(won) < wins; played++ {
			rounds++
			if won[dice.IntN(sides)]++; slices.Min(won) > 0 {
				clear(won)
			}
		}
	}
	return rounds / matches
}
