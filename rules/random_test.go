package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"dominoes/rules"
)

// randomMoves returns a player who picks any of the moves offered.
func randomMoves(seed uint64) func([]rules.Move) rules.Move {
	random := rand.New(rand.NewPCG(seed, 0))
	return func(moves []rules.Move) rules.Move { return moves[random.IntN(len(moves))] }
}

// playRound deals a match's next round, plays it out at random, and returns how
// it started.
func playRound(m *rules.Match, seed uint64) rules.Started {
	opening := must(m.Start(m.NextDeal(seed)))
	for choose := randomMoves(seed); m.Status() == rules.Playing; {
		must(m.Play(choose(m.Legal())))
	}
	return opening[len(opening)-1].(rules.Started)
}

// setUps returns, for every number of players, a game's defaults, its preset, each
// value of each option by itself, and a few mixtures. Those that cannot be played
// are left out.
func setUps(game *rules.Game) []*rules.Options {
	var all []*rules.Options
	random := rand.New(rand.NewPCG(1, 2))
	fewest, most := game.Players()
	for players := fewest; players <= most; players++ {
		defaults := terms(game, players, "")
		lists := [][]rules.Setting{game.Common(players)}
		mixtures := make([][]rules.Setting, 4)
		for _, option := range game.Options() {
			values := valuesToTry(option, defaults)
			for _, value := range values {
				lists = append(lists, []rules.Setting{{Name: option.Name(), Value: value}})
			}
			for i := range mixtures {
				if random.IntN(3) > 0 {
					mixtures[i] = append(mixtures[i], rules.Setting{Name: option.Name(), Value: values[random.IntN(len(values))]})
				}
			}
		}
		all = append(all, defaults)
		for _, list := range append(lists, mixtures...) {
			if o, err := rules.NewOptions(game, players, list...); err == nil && o.Changed() != nil {
				all = append(all, o)
			}
		}
	}
	return all
}

func valuesToTry(option rules.Option, defaults *rules.Options) []string {
	least, _ := option.Range()
	switch {
	case option.Choices() != nil:
		return option.Choices()
	case option.Name() == rules.OptionHand:
		return []string{strconv.Itoa(least), strconv.Itoa(defaults.Tiles().Len() / defaults.Players())}
	default:
		return []string{strconv.Itoa(max(least, 1))}
	}
}

func describe(o *rules.Options) string {
	return fmt.Sprintf("%s for %d %v", o.Game(), o.Players(), o.Changed())
}

// hiddenTiles works out from the deal what [rules.View.Fill] needs to make the
// true position.
func hiddenTiles(m *rules.Match) (hands []rules.TileSet, rest []rules.Tile) {
	r, log := m.Round(), m.Log()
	for seat := range m.Options().Seats() {
		hands = append(hands, r.Hand(seat))
	}
	undealt := log[len(log)-1].Deal.Boneyard
	for i, c := range slices.Collect(r.Grid().Cells()) {
		if r.Grid().IsDown(c) {
			rest = append(rest, undealt[i])
		}
	}
	return hands, append(rest, undealt[len(undealt)-r.Boneyard():]...)
}
