package report

import (
	"math"
	"time"

	"dominoes/internal/coach/idea"
	"dominoes/internal/player"
	"dominoes/internal/present"
	"dominoes/internal/progress"
	"dominoes/internal/stats"
)

// Results are a line of stats --json.
type Results struct {
	Player string `json:"player"`
	Game   string `json:"game"`
	tally
	Streak     int              `json:"streak"`
	BestStreak int              `json:"best_streak"`
	Rounds     int              `json:"rounds"`
	BestRound  *int             `json:"best_round"`
	Against    map[string]tally `json:"against"`
	Assisted   tally            `json:"assisted"`
	Unfinished int              `json:"unfinished"`
	HandedOver int              `json:"handed_over"`
	Ungraded   int              `json:"ungraded"`
	Pads       padResults       `json:"pads,omitzero"`
	Progress   []form           `json:"progress,omitempty"`
}

type form struct {
	Partners  bool         `json:"partners"`
	Decisions int          `json:"decisions"`
	Recent    average      `json:"recent"`
	Level     player.Level `json:"level"`
	Missed    []miss       `json:"missed"`
	Trend     []average    `json:"trend"`
}

type average struct {
	Date      string  `json:"date"`
	Decisions int     `json:"decisions"`
	Loss      float64 `json:"loss"`
	Within    float64 `json:"ci95"`
}

type miss struct {
	Idea  idea.Idea `json:"idea"`
	Times int       `json:"times"`
}

type padResults struct {
	tally
	Unfinished int `json:"unfinished"`
}

type tally struct {
	Matches int `json:"matches"`
	Wins    int `json:"wins"`
}

// ResultsOf returns a standing, with the same person's progress in its game.
func ResultsOf(s stats.Standing, survey progress.Survey) Results {
	r := Results{
		Player: s.Player, Game: s.Game.Name(), tally: tally(s.Tally), Streak: s.Streak, BestStreak: s.BestStreak,
		Rounds: s.Rounds, Against: map[string]tally{}, Assisted: tally(s.Assisted),
		Unfinished: s.Unfinished, HandedOver: s.HandedOver, Pads: padResults{tally(s.Pads.Tally), s.Pads.Unfinished},
	}
	if s.Rounds > 0 {
		r.BestRound = &s.BestRound
	}
	for _, versus := range s.Against {
		r.Against[player.Kind(versus.Level)] = tally(versus.Tally)
	}
	r.Ungraded = survey.UngradedOf(s.Player, s.Game)
	for _, f := range survey.Forms(s.Player, s.Game) {
		r.Progress = append(r.Progress, formOf(f))
	}
	return r
}

func formOf(f progress.Form) form {
	j := form{Partners: f.Partners, Decisions: f.Average().Decisions, Recent: averageOf(f.Recent().Average()), Level: f.Level(), Missed: []miss{}}
	for _, m := range f.Recent().Missed() {
		j.Missed = append(j.Missed, miss(m))
	}
	for _, a := range f.Trend(present.TrendPoints) {
		j.Trend = append(j.Trend, averageOf(a))
	}
	return j
}

func averageOf(a progress.Average) average {
	return average{a.Date.Format(time.DateOnly), a.Decisions, Thousandths(a.Loss), Thousandths(a.Within)}
}

// Thousandths rounds an estimate of points for JSON.
func Thousandths(points float64) float64 { return math.Round(points*1000)/1000 + 0 } // Adding 0 drops the sign of -0.
