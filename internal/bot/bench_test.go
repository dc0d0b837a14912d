package bot_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/yardstick"
	"dominoes/rules"
)

// A meter states the cost of a level's decisions in rounds of the yardstick,
// which it runs after each so that both meet the same machine.
type meter struct {
	level     player.Level
	seconds   []float64
	yardstick time.Duration
	mostBytes uint64
}

const roundsPerReading = 2000

func (c *meter) decide(b *testing.B, v *rules.View) rules.Move {
	b.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := time.Now()
	move, err := bot.Choose(b.Context(), c.level, v, 1)
	if err != nil {
		b.Fatal(err)
	}
	c.seconds = append(c.seconds, time.Since(start).Seconds())
	runtime.ReadMemStats(&after)
	c.mostBytes = max(c.mostBytes, after.TotalAlloc-before.TotalAlloc)

	start = time.Now()
	for range roundsPerReading {
		yardstick.Round()
	}
	c.yardstick += time.Since(start)
	return move
}

func (c *meter) report(b *testing.B) {
	b.Helper()
	slices.Sort(c.seconds)
	n, total := len(c.seconds), 0.0
	for _, seconds := range c.seconds {
		total += seconds
	}
	round := c.yardstick.Seconds() / float64(n*roundsPerReading)
	b.ReportMetric(total/float64(n)/round, "mean-yardsticks")
	b.ReportMetric(c.seconds[n/2]/round, "median-yardsticks")
	b.ReportMetric(c.seconds[n*99/100]/round, "p99-yardsticks")
	b.ReportMetric(float64(c.mostBytes)/1e6, "most-MB")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkExpertDecision measures at least 300 choices between two or more
// moves, from whole rounds in which every seat is an expert.
func BenchmarkExpertDecision(b *testing.B) { measureDecisions(b, player.Expert, 300) }

// BenchmarkMasterDecision does the same for at least 50 of the master's, on one core.
func BenchmarkMasterDecision(b *testing.B) { measureDecisions(b, player.Master, 50) }

func measureDecisions(b *testing.B, level player.Level, decisions int) {
	b.Helper()
	tables := []*rules.Options{matchtest.Options(b, rules.Block, 4, "teams=yes")}
	for _, game := range rules.Games() {
		_, most := game.Players()
		for _, players := range slices.Compact([]int{game.UsualPlayers(), most}) {
			tables = append(tables, matchtest.Options(b, game, players))
		}
	}
	for _, o := range tables {
		b.Run(matchtest.Name(o), func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			var c meter
			for b.Loop() {
				c = meter{level: level}
				for seed := uint64(0); len(c.seconds) < decisions; seed++ {
					for m := matchtest.Deal(b, o, seed); m.Status() == rules.Playing; {
						moves := m.Legal()
						if len(moves) > 1 {
							moves[0] = c.decide(b, m.View(m.Turn()))
						}
						matchtest.Play(b, m, moves[0])
					}
				}
			}
			c.report(b)
		})
	}
}

// BenchmarkSolveFreshDeal measures the first choice of 100 deals of two-player
// Block, for which the expert solves the whole round.
func BenchmarkSolveFreshDeal(b *testing.B) {
	var c meter
	for b.Loop() {
		c = meter{level: player.Expert}
		for seed := range uint64(100) {
			for m := range matchtest.Positions(b, matchtest.Options(b, rules.Block, 2), seed) {
				if len(m.Legal()) > 1 {
					c.decide(b, m.View(m.Turn()))
					break
				}
			}
		}
	}
	c.report(b)
}
