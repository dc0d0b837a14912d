package notebook_test

import (
	"fmt"
	"testing"

	"dominoes/internal/notebook"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func TestEveryTileCanBeTypedEitherWayRoundAndIsNeverFinishedEarly(t *testing.T) {
	for _, set := range []string{"6", "9", "12", "15"} {
		o := matchtest.Options(t, rules.MexicanTrain, 2, "set="+set)
		for tile := range o.Tiles().All() {
			ways := []string{fmt.Sprintf("%d-%d", tile.High(), tile.Low()), fmt.Sprintf("%d/%d", tile.Low(), tile.High())}
			if o.Highest() <= 9 {
				ways = append(ways, fmt.Sprintf("%d%d", tile.Low(), tile.High()))
			}
			for _, way := range ways {
				var typed notebook.Spelling
				for _, key := range way {
					if typed.Finished(o) {
						t.Fatalf("set=%s: %s is finished at %s", set, way, typed)
					}
					typed, _ = typed.Then(key, o)
				}
				if got, err := typed.Tile(o); got != tile || err != nil || o.Highest() <= 9 && !typed.Finished(o) {
					t.Errorf("set=%s: %s gives %s, %v", set, way, got, err)
				}
			}
		}
	}
}

func TestDigitsThatSpellTwoTilesAreNotGuessed(t *testing.T) {
	_, err := notebook.Spelling("112").Tile(matchtest.Options(t, rules.MexicanTrain, 2, "set=12"))
	if want := "112 could be 11-2 or 12-1: put a dash between the numbers"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
