// Strength plays the contests behind the manual's figures for the bots, and prints
// each result as it comes. With names, it plays only those tables and contests:
//
//	go run ./internal/tools/strength -share 0.1 draw-2 expert/sampler
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"

	"dominoes/internal/arena"
	"dominoes/internal/player"
	"dominoes/rules"
)

// manualSeed is kept for the manual's figures. The bots are tuned on seeds below 100.
const manualSeed = 1000

// A contest is one level against another in all the other seats. Partners have
// the same level.
type contest struct{ one, rest player.Level }

func (c contest) String() string { return c.one.String() + "/" + c.rest.String() }

var contests = [...]contest{
	{player.Expert, player.Sampler}, {player.Sampler, player.Greedy}, {player.Expert, player.Greedy},
	{player.Expert, player.Medium}, {player.Medium, player.Easy}, {player.Easy, player.Random},
}

// A table is a game on its default rules.
type table struct {
	game    *rules.Game
	players int
	teams   bool
	deals   [len(contests)]int // enough for each interval to be useful
}

var tables = []table{
	{rules.Skyscraper, 2, false, [...]int{200, 100, 100, 150, 200, 1000}},
	{rules.Draw, 2, false, [...]int{2000, 5000, 1500, 1500, 4000, 10000}},
	{rules.Block, 2, false, [...]int{300, 500, 500, 200, 500, 5000}},
	{rules.Block, 4, false, [...]int{1000, 1000, 400, 500, 1000, 5000}},
	{rules.Block, 4, true, [...]int{500, 1000, 300, 300, 1000, 5000}},
	{rules.Concentration, 2, false, [...]int{40000, 6000, 6000, 500, 500, 200}},
	{rules.FiveUp, 2, false, [...]int{12000, 4000, 1500, 2000, 4000, 10000}},
	{rules.ChickenFoot, 4, false, [...]int{600, 400, 300, 400, 600, 3000}},
	{rules.MexicanTrain, 4, false, [...]int{800, 400, 300, 400, 400, 3000}},
}

func (t table) String() string {
	if t.teams {
		return t.game.Name() + "-teams"
	}
	return fmt.Sprintf("%s-%d", t.game.Name(), t.players)
}

// play returns how the one level did in a contest.
func (t table) play(c contest, deals int, seed uint64) (arena.Standing, error) {
	var settings []rules.Setting
	if t.teams {
		settings = append(settings, rules.Setting{Name: rules.OptionTeams, Value: "yes"})
	}
	o, err := rules.NewOptions(t.game, t.players, settings...)
	if err != nil {
		return arena.Standing{}, err
	}
	levels := slices.Repeat([]player.Level{c.rest}, t.players)
	for seat := range o.Seats() {
		if o.Allied(0, seat) {
			levels[seat] = c.one
		}
	}
	result, err := arena.Contest{Options: o, Players: levels, Deals: deals, Seed: seed}.Run(context.Background(), func(int) {})
	return result.Players[0], err
}

// chosen returns those of all that are named, or with none named, all of them.
func chosen[T fmt.Stringer](all []T, names []string) []T {
	named := slices.DeleteFunc(slices.Clone(all), func(t T) bool { return !slices.Contains(names, t.String()) })
	if len(named) == 0 {
		return all
	}
	return named
}

func namesOf[T fmt.Stringer](all []T) (names []string) {
	for _, t := range all {
		names = append(names, t.String())
	}
	return names
}

func main() {
	log.SetFlags(0)
	share := flag.Float64("share", 1, "play this share of the usual deals")
	seed := flag.Uint64("seed", manualSeed, "take the deals from this seed")
	flag.Parse()
	known := slices.Concat(namesOf(tables), namesOf(contests[:]))
	for _, name := range flag.Args() {
		if !slices.Contains(known, name) {
			log.Fatalf("there is no table or contest %q: choose from %s", name, strings.Join(known, " "))
		}
	}
	for _, c := range chosen(contests[:], flag.Args()) {
		for _, t := range chosen(tables, flag.Args()) {
			deals := max(int(*share*float64(t.deals[slices.Index(contests[:], c)])), 2)
			s, err := t.play(c, deals, *seed)
			if err != nil {
				log.Fatal(err)
			}
			fmt.Printf("%-15s %-16s %5d deals  margin %6.2f ± %.2f  first %4.1f%% ± %.1f\n",
				c, t, deals, s.Margin.Value(), s.Margin.CI95(), 100*s.First.Value(), 100*s.First.CI95())
		}
	}
}
