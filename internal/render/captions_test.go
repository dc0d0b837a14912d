package render

import (
	"regexp"
	"strings"
	"testing"

	"dominoes/rules"
)

func TestTheOnlyRoundOfAMatchHasNoNumber(t *testing.T) {
	for game, want := range map[*rules.Game]string{rules.Skyscraper: "Skyscraper   one round", rules.Block: "Block   round 1   first to 100"} {
		if top := read(Draw(sceneOf(deal(t, game, 2, 1), true), bare, 80, 23)).String(); !strings.HasPrefix(top, " "+want) {
			t.Errorf("want %q above\n%s", want, top)
		}
	}
}

func TestAFoldInAChickenFootIsExplainedWhateverTheFootNeeds(t *testing.T) {
	sign, meaning := regexp.MustCompile(`\+\d`), regexp.MustCompile(`\+\d+( means \d+ tiles? folded away|: folded tiles)`)
	_, over := bushy(t)
	withFoot := 0
	for move := range len(over.Log()[0].Moves) {
		screen := read(Draw(sceneOf(over.Rewind(1, move), true), bare, 80, 23)).String()
		if sign.MatchString(screen) != meaning.MatchString(screen) {
			t.Fatalf("move %d:\n%s", move, screen)
		}
		if sign.MatchString(screen) && strings.Contains(screen, " needs ") {
			withFoot++
		}
	}
	if withFoot == 0 {
		t.Error("no fold was seen beside an open foot")
	}
}
