package coach

import (
	"slices"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"dominoes/rules"
)

func TestTheTrackerListsTilesOrElseCountsThem(t *testing.T) {
	m := read(t, "block", "rules hand=5\nround\nhand 6-6 6-2 6-1 5-1 0-0\nhand 5-4 5-5 4-4 2-1 3-3\nmoves 6-6 pass 6-2 2-1").Match
	tracker, _ := Track(m.View(0))
	list := []string{
		"blanks  6  0-1 0-2 0-3 0-4 0-5 0-6",
		"1s      4  1-0 1-1 1-3 1-4",
		"2s      5  2-0 2-2 2-3 2-4 2-5",
		"3s      7  3-0 3-1 3-2 3-3 3-4 3-5 3-6",
		"4s      7  4-0 4-1 4-2 4-3 4-4 4-5 4-6",
		"5s      6  5-0 5-2 5-3 5-4 5-5 5-6",
		"6s      4  6-0 6-3 6-4 6-5",
		"Noor has no 6.",
	}
	table := []string{
		"number  0  1  2  3  4  5  6",
		"unseen  6  4  5  7  7  6  4",
		"Noor                     no",
	}
	if got := tracker.Lines(everyone, 38, 8); !slices.Equal(got, list) || tracker.Title() != "22 tiles unseen" {
		t.Errorf("with room, %q is %q", tracker.Title(), got)
	}
	for _, size := range [][2]int{{37, 8}, {38, 7}} {
		if got := tracker.Lines(everyone, size[0], size[1]); !slices.Equal(got, table) {
			t.Errorf("in %v it is %q", size, got)
		}
	}
}

func TestTheTrackerIsTrueAndFitsItsPanel(t *testing.T) {
	const width, height = 60, 13
	lacks := 0
	for _, o := range tables(t) {
		for m := range positions(t, o, 4) {
			tracker, ok := Track(m.View(m.Turn()))
			if ok == (o.Game() == rules.Concentration) {
				t.Fatalf("%v has a tracker: %v", o.Game(), ok)
			}
			if !ok {
				break
			}
			r := m.Round()
			if want := o.Tiles().Minus(r.Played()).Minus(r.Hand(m.Turn())); tracker.Unseen != want {
				t.Fatalf("%v are unseen, not %v", want, tracker.Unseen)
			}
			for _, lack := range tracker.Lacks {
				if lacks++; !r.Hand(lack.Seat).Showing(lack.Numbers).IsEmpty() {
					t.Fatalf("%v holds %v, and does not lack %v", lack.Seat, r.Hand(lack.Seat), lack.Numbers)
				}
			}
			rows := tracker.Lines(wordy, width, height)
			if len(rows) > height || slices.ContainsFunc(rows, func(row string) bool { return ansi.StringWidth(row) > width }) {
				t.Fatalf("the tracker overflows: %q", rows)
			}
		}
	}
	if lacks < 1000 {
		t.Errorf("only %d lacks were checked", lacks)
	}
}
