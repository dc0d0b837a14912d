package tui

import "testing"

func TestTheGuardAgainstRepeatsKnowsAMoveInAnyLayout(t *testing.T) {
	for _, key := range []string{"m", "M", "ь", "Μ"} {
		d := driveTable(t, twoEnds)
		if d.write(key); d.app.repeats.last.kind != moving {
			t.Errorf("%s is not taken for a move", key)
		}
	}
}
