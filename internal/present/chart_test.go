package present

import (
	"slices"
	"strings"
	"testing"

	"dominoes/internal/coach"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/text/plot"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

func TestTheChartMarksEachSidesTotalAfterEachRound(t *testing.T) {
	report := coach.Report{Options: matchtest.Options(t, rules.Draw, 2), Totals: [][]int{{0, 0}, {50, 0}, {50, 50}, {50, 100}}}
	want := []string{
		"Score by round",
		"  100 |               .N",
		"      |             ..",
		"   50 |     A....*.....A",
		"      |  ...  ...",
		"    0 |.....N.",
		"round +-----1----2-----3",
	}
	if got := styled.Plain(NewReview(report, everyone).Chart(plot.Dotted, 24, 7)); !slices.Equal(got, want) {
		t.Errorf("the chart is\n%s", strings.Join(got, "\n"))
	}
}

func TestTheChartAndTheTableKeepToTheirRoom(t *testing.T) {
	for _, o := range tables(t) {
		report := coach.Report{Options: o, Players: make([]coach.Player, o.Players())}
		for round := range 41 {
			var totals []int
			for seat := range o.Players() {
				totals = append(totals, round*(seat+1)*7)
				report.Players[seat] = coach.Player{Decisions: 999, Loss: 99_000, Margin: -1234, Skill: 1234, Luck: -2468}
			}
			report.Totals = append(report.Totals, totals)
		}
		review := NewReview(report, wordy)
		for _, size := range [][2]int{{plot.LeastWidth, plot.LeastHeight + 1}, {78, 10}, {250, 60}} {
			if chart := review.Chart(plot.Solid, size[0], size[1]); len(chart) != size[1] || chart[1].Width() > size[0] {
				t.Errorf("%v in %v is drawn as\n%s", o.Game(), size, strings.Join(styled.Plain(chart), "\n"))
			}
		}
		if narrow := review.Players(58)[0]; narrow.Width() > 58 {
			t.Errorf("%v: the heading %q is %d wide", o.Game(), narrow, narrow.Width())
		}
		rows := review.Players(textWidth)
		for _, row := range rows {
			if width := row.Width(); width > textWidth || width != rows[0].Width() {
				t.Errorf("%v: the row %q is %d wide", o.Game(), row, width)
			}
		}
	}
}
