// Levels measures what each level of bot gives away at a decision, which is what a
// person's progress is set against. It writes the file that package progress embeds:
//
//	make levels
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math"
	"os"

	"dominoes/internal/bot"
	"dominoes/internal/coach"
	"dominoes/internal/player"
	"dominoes/internal/progress"
	"dominoes/internal/record"
	"dominoes/rules"
)

func main() {
	decisions := flag.Int("decisions", 300, "grade at least this many for each game and level; of the expert's, a third as many")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("name the file to write")
	}
	var lines [][]byte
	for _, o := range tables() {
		for _, level := range []player.Level{player.Easy, player.Medium, player.Expert} {
			wanted := *decisions
			if level == player.Expert {
				wanted /= 3 // They are slow to make, and differ little.
			}
			m, err := measure(o, level, wanted)
			if err != nil {
				log.Fatal(err)
			}
			line, _ := json.Marshal(m) // It has only numbers and strings.
			lines = append(lines, line)
			fmt.Printf("%s\n", line)
		}
	}
	if err := os.WriteFile(flag.Arg(0), fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n"))), 0o644); err != nil {
		log.Fatal(err)
	}
}

// tables returns each game for its usual players, and for partners if it can have them.
func tables() (all []*rules.Options) {
	for _, game := range rules.Games() {
		if o, err := rules.NewOptions(game, game.UsualPlayers()); err == nil {
			all = append(all, o)
		}
		if o, err := rules.NewOptions(game, 4, rules.Setting{Name: rules.OptionTeams, Value: "yes"}); err == nil {
			all = append(all, o)
		}
	}
	return all
}

// measure reviews first rounds with a level in every seat, until it has enough decisions.
func measure(o *rules.Options, level player.Level, decisions int) (progress.Measure, error) {
	var form progress.Form
	for seed := uint64(1); form.Average().Decisions < decisions; seed++ {
		r, err := play(o, level, seed)
		if err != nil {
			return progress.Measure{}, err
		}
		report, err := coach.Reviewer{}.Review(context.Background(), r, coach.Scope{})
		if err != nil {
			return progress.Measure{}, err
		}
		round := progress.Round{Decisions: len(report.Decisions)}
		for _, d := range report.Decisions {
			round.Loss, round.Typical = round.Loss+d.Loss, d.Stakes.Typical
		}
		form.Rounds = append(form.Rounds, round)
	}
	a, rounded := form.Average(), func(x float64) float64 { return math.Round(x*1e4) / 1e4 }
	return progress.Measure{
		Game: o.Game().Name(), Partners: o.Teams(), Level: level, Rounds: len(form.Rounds), Decisions: a.Decisions,
		Loss: rounded(a.Loss), Within: rounded(a.Within), Typical: rounded(a.Typical),
	}, nil
}

func play(o *rules.Options, level player.Level, seed uint64) (*record.Record, error) {
	m, seats := rules.NewMatch(o), make([]player.Seat, o.Players())
	player.NameSeats(seats, nil)
	_, err := m.Start(m.NextDeal(seed))
	for err == nil && m.Status() == rules.Playing {
		var move rules.Move
		if move, err = bot.Choose(context.Background(), level, m.View(m.Turn()), seed); err == nil {
			_, err = m.Play(move)
		}
	}
	return &record.Record{Match: m, Seats: seats}, err
}
