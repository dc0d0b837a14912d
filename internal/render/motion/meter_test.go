package motion_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"dominoes/internal/render/motion"
)

func TestAMeterSkipsOnlyTheFramesThatAMoveCannotAfford(t *testing.T) {
	const frames, usual = 7, 140 * 41
	for _, c := range []struct {
		name         string
		bytes, cells int // in the row that changes; in the window
		want         []int
	}{
		{"a light move", 5_000, usual, []int{0, 1, 2, 3, 4, 5, 6}},
		{"a light move in a small window", 5_000, 80 * 23, []int{0, 1, 2, 3, 4, 5, 6}},
		{"a heavy move", 12_000, usual, []int{0, 1, 1, 1, 4, 4, 4}},
		{"a heavy move in a large window", 12_000, 2 * usual, []int{0, 1, 2, 3, 4, 5, 6}},
		{"too heavy for motion", 40_000, usual, []int{0, 0, 0, 0, 0, 0, 0}},
	} {
		text := func(n int) string {
			return strconv.Itoa(n) + strings.Repeat("x", c.bytes-1) + "\n" + strings.Repeat("steady", 10_000)
		}
		meter := motion.NewMeter(frames, c.cells, text(9))
		var got []int
		for n := range frames {
			got = append(got, int(meter.Show(n, text(n), func() string { return text(frames) })[0]-'0'))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s shows frames %v, want %v", c.name, got, c.want)
		}
	}
}
