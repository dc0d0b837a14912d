package coach

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func drawn(chart [][]Dot) (rows []string) {
	for _, dots := range chart {
		var row []rune
		for _, dot := range dots {
			row = append(row, dot.Char)
		}
		rows = append(rows, strings.TrimRight(string(row), " "))
	}
	return rows
}

func TestTheChartMarksEachSidesTotalAfterEachRound(t *testing.T) {
	report := Report{opts: matchtest.Options(t, rules.Draw, 2), cast: everyone, Totals: [][]int{{0, 0}, {50, 0}, {50, 50}, {50, 100}}}
	want := []string{
		"  100 |               .N",
		"      |             ..",
		"   50 |     A....*.....A",
		"      |  ...  ...",
		"    0 |.....N.",
		"round +-----1----2-----3",
	}
	if got := drawn(report.Chart(24, 6)); !slices.Equal(got, want) {
		t.Errorf("the chart is\n%s", strings.Join(got, "\n"))
	}
}

func TestTheChartAndTheTableKeepToTheirRoom(t *testing.T) {
	for _, o := range tables(t) {
		r := played(t, o, 5, 40, slices.Repeat([]player.Level{player.Greedy}, o.Players())...)
		for seat := range r.Seats {
			r.Seats[seat].Name = wordy.Names[seat]
		}
		report := newReport(r, Scope{}, nil)
		for _, size := range [][2]int{{minChartWidth, MinChartHeight}, {78, 10}, {250, 60}} {
			if chart := report.Chart(size[0], size[1]); len(chart) != size[1] || len(chart[0]) > size[0] {
				t.Errorf("%v in %v is drawn as\n%s", o.Game(), size, strings.Join(drawn(chart), "\n"))
			}
		}
		rows := report.Table()
		for _, row := range rows {
			if width := ansi.StringWidth(row); width > reasonColumns || width != len(rows[0]) {
				t.Errorf("%v: the row %q is %d wide", o.Game(), row, width)
			}
		}
	}
}
