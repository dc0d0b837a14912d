package bot

import "dominoes/rules"

// A style is what the bots need to know about one game beyond its rules.
type style struct {
	// point is a small margin: the one that a unit of a habit's appeal stands for.
	point float64
	// stake is what the match is worth when the round ends it, in points. It is
	// zero where the round is simply won or lost.
	stake float64
	// effort is the expert's work on one decision, in moves made or weighed.
	effort int
	// pool is how many deals the expert tests against the others' past choices
	// for each one that it plays out.
	pool int
	// practice is how many rounds of self-play fit each habit.
	practice int
	// line says that, with nothing left to draw, the game is plain Block.
	line bool
}

var styles = map[*rules.Game]style{
	rules.Skyscraper:    {point: 0.03, effort: 250_000, practice: 200_000},
	rules.Draw:          {point: 0.5, stake: 200, effort: 300_000, pool: 3, practice: 1_500_000, line: true},
	rules.Block:         {point: 0.7, stake: 200, effort: 400_000, pool: 4, practice: 1_500_000, line: true},
	rules.Concentration: {stake: 30},
	rules.FiveUp:        {point: 0.2, stake: 50, effort: 400_000, pool: 2, practice: 3_000_000},
	rules.ChickenFoot:   {point: 0.7, stake: 400, effort: 220_000, pool: 2, practice: 500_000},
	rules.MexicanTrain:  {point: 0.7, stake: 400, effort: 600_000, practice: 1_000_000},
}

// styleOf returns a game's style, or one that is safe for any game.
func styleOf(game *rules.Game) style {
	if s, ok := styles[game]; ok {
		return s
	}
	return style{point: 0.1, stake: 200, effort: 200_000, practice: 500_000}
}

// seating returns the style for a table. Each seat past four makes a move dearer
// to weigh, so the effort shrinks to keep the wait the same.
func (s style) seating(players int) style {
	s.effort = s.effort * 20 / (16 + max(players, 4))
	return s
}
