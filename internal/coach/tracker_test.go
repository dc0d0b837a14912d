package coach

import (
	"testing"

	"dominoes/rules"
)

func TestTheTrackerIsTrue(t *testing.T) {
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
		}
	}
	if lacks < 1000 {
		t.Errorf("only %d lacks were checked", lacks)
	}
}
