package bot

import "dominoes/rules"

// A tuning is the bots' constants for one game, on its own scoring.
type tuning struct {
	// unitMargin is the margin, in points, that a habit's unit of preference stands for.
	unitMargin float64
	// stake is what the match is worth when the round ends it, in points. It is
	// zero where the round is simply won or lost.
	stake float64
	// effort is the expert's work on one decision, in moves made or scored.
	effort int
	// oversample is how many deals the expert weighs against the others' past moves
	// for each one that it plays out. At zero it weighs none.
	oversample int
	// batch is how many deals a search begins with.
	batch int
	// A move drops out once it is caution standard errors short of beating the leader by
	// one part in fineness of a unitMargin.
	caution, fineness float64
}

var tunings = map[*rules.Game]tuning{
	rules.Skyscraper:    {unitMargin: 0.03, effort: 250_000},
	rules.Draw:          {unitMargin: 0.5, stake: 200, effort: 300_000, oversample: 3},
	rules.Block:         {unitMargin: 0.7, stake: 200, effort: 400_000, oversample: 4},
	rules.Concentration: {stake: 30},
	rules.FiveUp:        {unitMargin: 0.2, stake: 50, effort: 400_000, oversample: 2},
	rules.ChickenFoot:   {unitMargin: 0.7, stake: 400, effort: 220_000, oversample: 2},
	rules.MexicanTrain:  {unitMargin: 0.7, stake: 400, effort: 600_000},
}

// tuningOf returns the tuning for a view's round: that of its game, with the figures
// that are in points brought to the scale of its [Stakes].
func tuningOf(v *rules.View) tuning {
	o := v.Options()
	t := gameTuning(o)
	if rescored(o) {
		scale := StakesOf(v).Scale
		t.unitMargin, t.stake = t.unitMargin*scale, float64(t.stake*scale)
		// A rare bonus hardly moves the scale, and yet must not outweigh the match.
		for _, cause := range o.Bonuses() {
			t.stake += float64(Bonus(o, cause))
		}
	}
	return t
}

// gameTuning returns the tuning of a table's game, or one that is safe for any game.
func gameTuning(o *rules.Options) tuning {
	t, ok := tunings[o.Game()]
	if !ok {
		t = tuning{unitMargin: 0.1, stake: 200, effort: 200_000}
	}
	// Each seat past four makes a move slower to score, so the effort shrinks to keep
	// the wait the same.
	t.effort = t.effort * 20 / (16 + max(o.Players(), 4))
	t.batch, t.caution, t.fineness = batchDeals, 2.5, 10
	return t
}

// UnitMargin returns the margin, in points, that the bots take a habit's unit of
// preference to stand for in the first round at a table. Habits are fitted to that
// scale.
func UnitMargin(o *rules.Options) float64 {
	return gameTuning(o).unitMargin * stakesOf(o, typicalMargin(o)).Scale
}
