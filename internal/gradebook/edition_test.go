package gradebook

import (
	"fmt"
	"hash/crc32"
	"testing"

	"dominoes/internal/coach"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// A cached verdict must be the one that this program would give. The sample is small, so
// change the edition too after any change to grades or advice that it does not notice.
func TestTheEditionIsThatOfTodaysVerdicts(t *testing.T) {
	hash, faults := crc32.NewIEEE(), 0
	for _, o := range []*rules.Options{
		matchtest.Options(t, rules.Block, 2),
		matchtest.Options(t, rules.Block, 4, "teams=yes"),
		matchtest.Options(t, rules.FiveUp, 2),
		matchtest.Options(t, rules.MexicanTrain, 3, "set=6", "hand=5"),
	} {
		for _, d := range must(coach.Reviewer{}.Review(t.Context(), played(o, 1, 1), people)).Decisions {
			fmt.Fprintf(hash, "%v %v %.2f %s %v\n", d.Best, d.Grade, d.Loss, d.Advice, d.Ideas)
			if d.IsFault() {
				faults++
			}
		}
	}
	if hash.Sum32() != Edition || faults < 4 {
		t.Errorf("the verdicts, of which %d are faults, have changed: set Edition to %#08x", faults, hash.Sum32())
	}
}
