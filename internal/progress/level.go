package progress

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"

	"dominoes/internal/player"
)

// A Measure is what a level of bot was found to give away, in a game on its default rules.
type Measure struct {
	Game      string       `json:"game"`
	Partners  bool         `json:"partners"`
	Level     player.Level `json:"level"`
	Rounds    int          `json:"rounds"`
	Decisions int          `json:"decisions"`
	Loss      float64      `json:"loss"`
	Within    float64      `json:"ci95"`
	Typical   float64      `json:"typical"`
}

// measured is written by make levels, with each game's levels weakest first.
//
//go:embed levels.json
var measured []byte

var measures = sync.OnceValue(func() (all []Measure) {
	_ = json.Unmarshal(measured, &all) // A test reads it.
	return all
})

// A Rung is what a level of bot gives away at a decision.
type Rung struct {
	Level player.Level
	Loss  float64
}

// Ladder returns the levels that the form is set against, weakest first. Their figures are
// brought to the size of a round at the person's own recent tables.
func (f Form) Ladder() (ladder []Rung) {
	typical := f.Recent().Average().Typical
	for _, m := range measures() {
		if m.Game == f.Game.Name() && m.Partners == f.Partners {
			ladder = append(ladder, Rung{m.Level, m.Loss * typical / m.Typical})
		}
	}
	return ladder
}

// FewestToJudge is how many decisions it takes to name a level.
const FewestToJudge = 30

// Beginner is the level of someone who gives away clearly more than any bot.
const Beginner player.Level = "beginner"

// Level returns the level that is nearest to the recent form, or else [Beginner]. It is
// [player.None] if there are too few decisions to say.
func (f Form) Level() player.Level {
	const clearlyMore = 1.5
	recent, ladder := f.Recent().Average(), f.Ladder()
	switch {
	case recent.Decisions < FewestToJudge || ladder == nil:
		return player.None
	case recent.Loss > clearlyMore*ladder[0].Loss:
		return Beginner
	}
	// Between roots, as each level gives away a fraction of what the one below does.
	distance := func(r Rung) float64 { return math.Abs(math.Sqrt(r.Loss) - math.Sqrt(recent.Loss)) }
	nearest := ladder[0]
	for _, rung := range ladder {
		if distance(rung) < distance(nearest) {
			nearest = rung
		}
	}
	return nearest.Level
}
