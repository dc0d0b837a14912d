package render

import (
	"testing"

	"github.com/muesli/termenv"

	"dominoes/rules"
)

// BenchmarkDraw draws the busiest tables, whole and in true colour.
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
		{"five-up-4/200x60", partWay(b, deal(b, rules.FiveUp, 4, 1, "set=9", "hand=13"), 99), 200, 59},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := sceneOf(c.match, true)
			b.ReportAllocs()
			for b.Loop() {
				Draw(s, theme, c.width, c.height)
			}
			b.ReportMetric(float64(s.View.Played().Len()), "tiles")
		})
	}
}
