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

// A table is a game on its default rules, or a preset.
type table struct {
	name     string
	game     *rules.Game
	players  int
	settings []rules.Setting
	deals    sizes
}

// sizes are the deals of each of the contests, enough for its interval to be useful.
// A contest with none is not played.
type sizes [len(contests)]int

func seats(game *rules.Game, players int, deals sizes) table {
	return table{fmt.Sprintf("%s-%d", game.Name(), players), game, players, nil, deals}
}

func teams(game *rules.Game, deals sizes) table {
	return table{game.Name() + "-teams", game, 4, []rules.Setting{{Name: rules.OptionTeams, Value: "yes"}}, deals}
}

// preset returns a preset at its usual size, where the expert meets only greedy and
// medium.
func preset(name string, greedy, medium int) table {
	p, ok := rules.PresetNamed(name)
	if !ok {
		panic("there is no preset " + name)
	}
	return table{name, p.Game(), p.PlayersFor(), p.Settings(p.PlayersFor()), sizes{2: greedy, 3: medium}}
}

var tables = []table{
	seats(rules.Skyscraper, 2, sizes{200, 100, 100, 150, 200, 1000}),
	seats(rules.Draw, 2, sizes{2000, 5000, 1500, 1500, 4000, 10000}),
	seats(rules.Block, 2, sizes{300, 500, 500, 200, 500, 5000}),
	seats(rules.Block, 4, sizes{1000, 1000, 400, 500, 1000, 5000}),
	teams(rules.Block, sizes{500, 1000, 300, 300, 1000, 5000}),
	seats(rules.Concentration, 2, sizes{40000, 6000, 6000, 500, 500, 200}),
	seats(rules.FiveUp, 2, sizes{12000, 4000, 1500, 2000, 4000, 10000}),
	seats(rules.ChickenFoot, 4, sizes{600, 400, 300, 400, 600, 3000}),
	seats(rules.MexicanTrain, 4, sizes{800, 400, 300, 400, 400, 3000}),
	preset("dominican", 50, 90),
	preset("puerto-rican", 60, 80),
	preset("cuban", 100, 250),
	preset("jamaican", 70, 70),
	preset("cut-throat", 70, 120),
	preset("all-fives", 70, 250),
	preset("muggins", 70, 250),
	preset("boxed", 20, 110),
}

func (t table) String() string { return t.name }

// play returns how the one level did in a contest.
func (t table) play(c contest, deals int, seed uint64) (arena.Standing, error) {
	o, err := rules.NewOptions(t.game, t.players, t.settings...)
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
			usual := t.deals[slices.Index(contests[:], c)]
			if usual == 0 {
				continue
			}
			deals := max(int(*share*float64(usual)), 2)
			s, err := t.play(c, deals, *seed)
			if err != nil {
				log.Fatal(err)
			}
			fmt.Printf("%-15s %-16s %5d deals  margin %7.3f ± %.3f  first %4.1f%% ± %.1f\n",
				c, t, deals, s.Margin.Value(), s.Margin.CI95(), 100*s.First.Value(), 100*s.First.CI95())
		}
	}
}
