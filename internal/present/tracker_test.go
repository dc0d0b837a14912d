package present

import (
	"slices"
	"testing"

	"dominoes/internal/coach"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/text/styled"
)

func TestTheTrackerListsTilesOrElseCountsThem(t *testing.T) {
	m := matchtest.Read(t, "game block\nseat human Ada\nseat human Noor\nrules hand=5\nround\nhand 6-6 6-2 6-1 5-1 0-0\nhand 5-4 5-5 4-4 2-1 3-3\nmoves 6-6 pass 6-2 2-1")
	tracker, _ := coach.Track(m.View(0))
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
	if got := Tracker(tracker, everyone, 38, 8); !slices.Equal(styled.Plain(got.Lines), list) || got.Title != "22 tiles unseen" {
		t.Errorf("with room, %q is %q", got.Title, styled.Plain(got.Lines))
	}
	for _, size := range [][2]int{{37, 8}, {38, 7}} {
		if got := styled.Plain(Tracker(tracker, everyone, size[0], size[1]).Lines); !slices.Equal(got, table) {
			t.Errorf("in %v it is %q", size, got)
		}
	}
}

func TestTheTrackerFitsItsPanel(t *testing.T) {
	const width, height = 60, 13
	for _, o := range tables(t) {
		for m := range matchtest.Positions(t, o, 4) {
			tracker, ok := coach.Track(m.View(m.Turn()))
			if !ok {
				break
			}
			lines := Tracker(tracker, wordy, width, height).Lines
			if len(lines) > height || slices.ContainsFunc(lines, func(line styled.Line) bool { return line.Width() > width }) {
				t.Fatalf("the tracker overflows: %q", styled.Plain(lines))
			}
		}
	}
}
