package puzzle

import (
	"context"
	"time"

	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/rules"
)

// week has the game and the rating of each weekday's puzzle.
var week = [...]struct {
	game   *rules.Game
	teams  bool
	rating int
}{
	time.Monday:    {game: rules.Draw, rating: 900},
	time.Tuesday:   {game: rules.FiveUp, rating: 1000},
	time.Wednesday: {game: rules.ChickenFoot, rating: 1000},
	time.Thursday:  {game: rules.Block, rating: 1100},
	time.Friday:    {game: rules.MexicanTrain, rating: 1100},
	time.Saturday:  {game: rules.Skyscraper, rating: 1200},
	time.Sunday:    {game: rules.Block, teams: true, rating: 1200},
}

// GameOfTheDay returns the game of a date's puzzle.
func GameOfTheDay(date time.Time) *rules.Game { return week[date.Weekday()].game }

// OfTheDay returns the puzzle of a date, as its own time zone has it. Nothing else has a
// part in it.
func OfTheDay(ctx context.Context, date time.Time) (*Puzzle, error) {
	today := week[date.Weekday()]
	var setup store.Setup
	if today.teams {
		setup.Rules = []rules.Setting{{Name: rules.OptionTeams, Value: "yes"}}
	}
	o, err := ruleset.Terms(today.game, setup)
	if err != nil {
		return nil, err
	}
	year, month, day := date.Date()
	p, err := Make(ctx, o, today.rating, uint64(10000*year+100*int(month)+day))
	if err != nil {
		return nil, err
	}
	p.Origin, p.day, p.course = Daily, date.Format(time.DateOnly), today.game.Name()
	return p, nil
}
