package main

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dominoes/internal/arena"
	"dominoes/internal/player"
	"dominoes/rules"
)

func standing(t *testing.T, c contest, deals int, folder string) arena.Standing {
	t.Helper()
	s, err := series{teams(rules.Block, sizes{}), deals, 1, folder}.standing(c)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAContestInPartsIsTheWholeOne(t *testing.T) {
	c, folder := contest{one: player.Greedy, rest: player.Random}, t.TempDir()
	for _, deals := range []int{7, 20, 12} {
		if got, want := standing(t, c, deals, folder), standing(t, c, deals, ""); got != want {
			t.Errorf("%d deals give %v in parts, and %v at once", deals, got, want)
		}
	}
	kept, err := os.ReadFile(filepath.Join(folder, "block-teams.greedy.random.1.txt"))
	if lines := strings.Count(string(kept), "\n"); lines != 20 {
		t.Errorf("%d deals were kept, want each of the 20 once; the error is %v", lines, err)
	}
}

func TestOneLevelIsSetAgainstAnotherOnTheSameDeals(t *testing.T) {
	margin := func(one, less player.Level) float64 {
		return standing(t, contest{one: one, rest: player.Random, less: less}, 20, "").Margin.Value()
	}
	got, want := margin(player.Greedy, player.Easy), margin(player.Greedy, player.None)-margin(player.Easy, player.None)
	if math.Abs(got-want) > 1e-9 || want == 0 {
		t.Errorf("the difference is %v, want %v", got, want)
	}
}
