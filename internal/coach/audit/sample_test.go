package audit

import (
	"math/rand/v2"
	"strings"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/coach/choice"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/words"
	"dominoes/rules"
)

var everyone = words.Cast{Names: strings.Fields("Ada Noor Grace Kai Lena Omar Priya Rui Sam Tess Uma Vik")}

// A table is a game or a preset, under the name that starts it.
type table struct {
	name string
	opts *rules.Options
}

// tables returns each game and each preset at its usual size.
func tables(tb testing.TB) (all []table) {
	tb.Helper()
	for _, game := range rules.Games() {
		all = append(all, table{game.Name(), matchtest.Options(tb, game, game.UsualPlayers())})
	}
	for _, p := range rules.Presets() {
		o, err := rules.NewOptions(p.Game(), p.PlayersFor(), p.Settings(p.PlayersFor())...)
		if err != nil {
			tb.Fatal(err)
		}
		all = append(all, table{p.Name(), o})
	}
	return all
}

// decisions returns some positions with a choice, from any round of matches between medium
// bots. They are drawn at random from five times as many, or a whole match if that has more.
func decisions(tb testing.TB, o *rules.Options, seed uint64, count int) (drawn []*rules.Match) {
	tb.Helper()
	type place struct {
		match        *rules.Match
		round, moves int
	}
	var places []place
	random := rand.New(rand.NewPCG(seed, 0))
	for len(places) < 5*count {
		m, deal := rules.NewMatch(o), random.Uint64()
		for m.Status() == rules.RoundOver {
			if _, err := m.Start(m.NextDeal(deal)); err != nil {
				tb.Fatal(err)
			}
			for m.Status() == rules.Playing {
				v := m.View(m.Turn())
				if len(v.Legal()) > 1 && choice.Of(v).Len() > 1 {
					places = append(places, place{m, v.Round(), v.MoveCount()})
				}
				move, err := bot.Choose(tb.Context(), player.Medium, v, deal)
				if err != nil {
					tb.Fatal(err)
				}
				matchtest.Play(tb, m, move)
			}
		}
	}
	for _, i := range random.Perm(len(places))[:count] {
		drawn = append(drawn, places[i].match.Rewind(places[i].round, places[i].moves))
	}
	return drawn
}
