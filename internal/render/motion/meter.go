package motion

import (
	"math"
	"strings"
)

// A move may cost so many bytes in a window of so many cells, and more in a larger one.
// That leaves room under 60 kB for the help bar, and for the codes that begin each row.
const allowance, usualCells = 55_000, 140 * 41

// A Meter keeps a move cheap enough for a network, by skipping frames that it cannot
// afford. A terminal is sent the whole of each row that changes, so a tile costs most
// where it crosses many colours.
type Meter struct {
	frames, allowance int
	shown, last       string
	spent             int
	least             int // that the move could cost, when the meter first had to reckon
}

// NewMeter returns the meter of a motion of so many frames, in a window of so many cells
// that is showing some text.
func NewMeter(frames, cells int, shown string) *Meter {
	return &Meter{frames: frames, allowance: allowance * max(cells, usualCells) / usualCells, shown: shown}
}

// Show returns the text to show for a frame: its own, or else the one before again. The
// first is never skipped. The function returns the text that follows the last frame.
func (m *Meter) Show(frame int, text string, last func() string) string {
	cost := m.spent + changed(m.shown, text)
	// While there is enough left to repaint the window, with a margin, nothing need be drawn to find out.
	if frame > 0 && cost+len(text)*5/4 > m.allowance {
		if m.last == "" {
			m.last = last()
			m.least = m.spent + changed(m.shown, m.last)
		}
		// More is allowed early on, when things move fastest.
		share := math.Sqrt(float64(frame) / float64(m.frames-1))
		if cost+changed(text, m.last) > m.least+int(share*float64(max(m.allowance-m.least, 0))) {
			return m.shown
		}
	}
	m.shown, m.spent = text, cost
	return text
}

// changed returns the bytes in the rows of a frame that differ from those of the last.
func changed(last, next string) (bytes int) {
	for row := range strings.SplitSeq(next, "\n") {
		var was string
		if was, last, _ = strings.Cut(last, "\n"); row != was {
			bytes += len(row)
		}
	}
	return bytes
}
