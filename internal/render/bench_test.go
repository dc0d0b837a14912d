package render

import (
	"testing"

	"github.com/muesli/termenv"

	"dominoes/rules"
)

// BenchmarkDraw draws the busiest tables, whole and in true colour: again and again, as
// a screen does; after a move; and for the first time, when the position must be laid out
// from nothing.
func BenchmarkDraw(b *testing.B) {
	_, tree := bushy(b)
	tree = tree.Rewind(1, len(tree.Log()[0].Moves)-1)
	trains := partWay(b, deal(b, rules.MexicanTrain, 12, 1), 99)
	theme := themeFor("felt", termenv.TrueColor)
	for _, c := range []struct {
		name          string
		match         *rules.Match
		width, height int
	}{
		{"mexican-train-12/200x60", trains, 200, 59},
		{"mexican-train-4/200x60", partWay(b, deal(b, rules.MexicanTrain, 4, 1), 99), 200, 59},
		{"skyscraper-2/200x60", partWay(b, deal(b, rules.Skyscraper, 2, 1), 95), 200, 59},
		{"concentration-6/200x60", partWay(b, deal(b, rules.Concentration, 6, 1, "set=9"), 60), 200, 59},
		{"chicken-foot-12/200x60", tree, 200, 59},
		{"chicken-foot-12/80x24", tree, 80, 23},
		{"block-4/140x42", partWay(b, deal(b, rules.Block, 4, 2), 99), 140, 41},
		{"five-up-2/200x60", partWay(b, deal(b, rules.FiveUp, 2, 1, "hand=14"), 99), 200, 59},
		{"five-up-4/200x60", partWay(b, deal(b, rules.FiveUp, 4, 1, "set=9", "hand=13"), 99), 200, 59},
	} {
		b.Run(c.name, func(b *testing.B) {
			s, easel := sceneOf(c.match, true), new(Easel)
			b.ReportAllocs()
			for b.Loop() {
				easel.Draw(s, theme, c.width, c.height)
			}
			b.ReportMetric(float64(s.View.Played().Len()), "tiles")
		})
		b.Run(c.name+"/next", func(b *testing.B) {
			s, before := sceneOf(c.match, true), sceneOf(c.match.Rewind(1, len(c.match.Log()[0].Moves)-1), true)
			for b.Loop() {
				b.StopTimer()
				easel := new(Easel)
				easel.Draw(before, theme, c.width, c.height)
				b.StartTimer()
				easel.Draw(s, theme, c.width, c.height)
			}
		})
		b.Run(c.name+"/first", func(b *testing.B) {
			s := sceneOf(c.match, true)
			for b.Loop() {
				Draw(s, theme, c.width, c.height)
			}
		})
	}
}
