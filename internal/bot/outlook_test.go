package bot_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// matchFrom starts a match from some totals, one for each side.
func matchFrom(t *testing.T, o *rules.Options, bySide []int32, seed uint64) *rules.Match {
	t.Helper()
	var scores []int
	for seat := range o.Players() {
		scores = append(scores, int(bySide[seat%len(bySide)]))
	}
	m, err := rules.NewMatchFrom(o, scores)
	if err == nil {
		_, err = m.Start(m.NextDeal(seed))
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTheMastersChanceOfTheMatchIsNearThatOfRandomPlay(t *testing.T) {
	t.Parallel()
	const matches = 300
	for _, c := range []struct {
		game     *rules.Game
		players  int
		settings string
		totals   []int32
	}{
		{rules.Block, 4, "teams=yes", []int32{30, 0}},
		{rules.Block, 4, "teams=yes", []int32{50, 90}},
		{rules.Block, 3, "", []int32{80, 60, 10}},
		{rules.Draw, 2, "target=50", []int32{0, 45}},
		{rules.ChickenFoot, 3, "", []int32{100, 130, 170}},
		{rules.Block, 2, "hand=3 score=round love=yes target=3", []int32{2, 0}},
		{rules.Block, 3, "hand=3 score=round love=yes target=3", []int32{0, 2, 0}},
	} {
		o, random, won := matchtest.Options(t, c.game, c.players, strings.Fields(c.settings)...), rand.New(rand.NewPCG(1, 1)), 0.0
		for seed := range uint64(matches) {
			m := matchFrom(t, o, c.totals, seed)
			for m.Status() != rules.MatchOver {
				if moves := m.Legal(); len(moves) > 0 {
					matchtest.Play(t, m, moves[random.IntN(len(moves))])
				} else if _, err := m.Start(m.NextDeal(seed)); err != nil {
					t.Fatal(err)
				}
			}
			won += bot.FirstPlace(m.Table(), 0) / matches
		}
		if got := bot.MatchChance(matchtest.Deal(t, o, 1).View(0), c.totals...); math.Abs(got-won) > 0.08 {
			t.Errorf("%s from %v: the estimate is %.2f, and %.2f were won", matchtest.Name(o), c.totals, got, won)
		}
	}
}

// The margin cannot tell them apart, as each is one point to an opponent.
func TestAtLoveItMattersWhichOpponentWins(t *testing.T) {
	t.Parallel()
	o := matchtest.Options(t, rules.Block, 4, "score=round", "love=yes", "target=6")
	var worths [4]float64
	random := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(30) {
		m := matchFrom(t, o, []int32{0, 4, 0, 0}, seed)
		r := m.Round()
		bot.PlayAtRandom(r, random)
		for seat := range o.Seats() {
			if r.Points(seat) == 1 {
				worths[seat] = bot.MatchWorth(m.View(0))(&r.Table)
			}
		}
	}
	if worths[1] >= worths[2]-0.2 || worths[2] != worths[3] || worths[2] >= worths[0] {
		t.Errorf("a win by each seat is worth %v: the leader's should be the worst by far, and one's own the best", worths)
	}
}

func TestFromLevelTotalsARoundIsWorthAboutItsMargin(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for _, game := range []*rules.Game{rules.Block, rules.FiveUp, rules.MexicanTrain} {
		o, off, size := matchtest.Options(t, game, 2), 0.0, 0.0
		worth := bot.MatchWorth(matchtest.Deal(t, o, 1).View(0))
		for seed := range uint64(50) {
			r := matchtest.Deal(t, o, seed).Round()
			bot.PlayAtRandom(r, random)
			off, size = off+math.Abs(worth(&r.Table)-bot.Margin(&r.Table, 0)), size+math.Abs(bot.Margin(&r.Table, 0))
		}
		if off > 0.15*size {
			t.Errorf("%s: the worths are off by %.2f of the margins", game, off/size)
		}
	}
}
