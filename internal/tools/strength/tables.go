package main

import (
	"fmt"

	"dominoes/internal/arena"
	"dominoes/internal/player"
	"dominoes/rules"
)

// A contest is one level against another in all the other seats. Partners have
// the same level.
type contest struct {
	one, rest player.Level
	length    arena.Length
	// less, if it is set, takes the place of one on the same deals, and the figure is by
	// how much one did better.
	less player.Level
}

func (c contest) String() string {
	switch name := c.one.String() + "/" + c.rest.String(); {
	case c.less != player.None:
		return c.one.String() + "-" + c.less.String() + "/" + c.rest.String()
	case c.length == arena.WholeMatch:
		return name + "-matches"
	default:
		return name
	}
}

var contests = [...]contest{
	{one: player.Expert, rest: player.Sampler}, {one: player.Sampler, rest: player.Greedy}, {one: player.Expert, rest: player.Greedy},
	{one: player.Expert, rest: player.Medium}, {one: player.Medium, rest: player.Easy}, {one: player.Easy, rest: player.Random},
	masterRounds:  {one: player.Master, rest: player.Expert},
	masterGreedy:  {one: player.Master, rest: player.Greedy, less: player.Sampler},
	masterMatches: {one: player.Master, rest: player.Expert, length: arena.WholeMatch},
}

// The places of the master's contests.
const masterRounds, masterGreedy, masterMatches = 6, 7, 8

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
func preset(name string, greedy, medium int, master sizes) table {
	p, ok := rules.PresetNamed(name)
	if !ok {
		panic("there is no preset " + name)
	}
	master[2], master[3] = greedy, medium
	return table{name, p.Game(), p.PlayersFor(), p.Settings(p.PlayersFor()), master}
}

var tables = []table{
	seats(rules.Skyscraper, 2, sizes{200, 100, 100, 150, 200, 1000, 100}),
	seats(rules.Draw, 2, sizes{2000, 5000, 1500, 1500, 4000, 10000, 500}),
	seats(rules.Block, 2, sizes{300, 500, 500, 200, 500, 5000, 50}),
	seats(rules.Block, 4, sizes{1000, 1000, 400, 500, 1000, 5000, 200, 600}),
	teams(rules.Block, sizes{500, 1000, 300, 300, 1000, 5000, 1200}),
	seats(rules.Concentration, 2, sizes{40000, 6000, 6000, 500, 500, 200, 200}),
	seats(rules.FiveUp, 2, sizes{12000, 4000, 1500, 2000, 4000, 10000, 500}),
	seats(rules.ChickenFoot, 4, sizes{600, 400, 300, 400, 600, 3000, 100, 500}),
	seats(rules.MexicanTrain, 4, sizes{800, 400, 300, 400, 400, 3000, 100}),
	preset("dominican", 50, 90, sizes{}),
	preset("puerto-rican", 60, 80, sizes{}),
	preset("cuban", 100, 250, sizes{}),
	preset("jamaican", 70, 70, sizes{masterMatches: 30}),
	preset("cut-throat", 70, 120, sizes{}),
	preset("all-fives", 70, 250, sizes{}),
	preset("muggins", 70, 250, sizes{}),
	preset("boxed", 20, 110, sizes{}),
}

func (t table) String() string { return t.name }
