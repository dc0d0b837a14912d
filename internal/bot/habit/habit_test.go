package habit_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"dominoes/internal/bot/habit"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func gamesWithHands() []*rules.Game {
	return slices.DeleteFunc(rules.Games(), func(g *rules.Game) bool { return !g.Has(rules.TraitHands) })
}

func TestEveryTablePlaysByTheWeightsInItsFile(t *testing.T) {
	for _, game := range gamesWithHands() {
		for _, o := range matchtest.ManyTables(game) {
			name := habit.Name(o)
			file, err := os.ReadFile("weights/" + name + ".txt")
			if err != nil {
				t.Fatalf("%v: run go run ./internal/tools/fit %s", err, name)
			}
			if !bytes.Equal(habit.For(o).Bytes(), bytes.ReplaceAll(file, []byte("\r"), nil)) {
				t.Errorf("%s does not play by the file of %s", matchtest.Name(o), name)
			}
		}
	}
}

// A habit plays out whole rounds, where it could reach the other hands.
func TestPreferencesNeverDependOnAHiddenTile(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, game := range gamesWithHands() {
		compared := 0
		for seed, o := range matchtest.CoveringTables(game, random, 2, 3, 4) {
			for m := range matchtest.Positions(t, o, uint64(seed)) {
				moves := m.Legal()
				if len(moves) == 1 {
					continue
				}
				if other := matchtest.Swapped(m, random); other != nil {
					a, b := habit.For(o).Player().Preferences(m.Round(), moves), habit.For(o).Player().Preferences(other.Round(), moves)
					if compared++; !slices.Equal(a, b) {
						t.Fatalf("%s: %v score %v, and with hidden tiles swapped %v", matchtest.Name(o), moves, a, b)
					}
				}
			}
		}
		if compared < 15 {
			t.Errorf("%s: only %d positions were compared", game, compared)
		}
	}
}

func TestAUnitOfPreferenceMakesAMoveETimesAsLikely(t *testing.T) {
	chances := habit.Softmax(nil, []int32{habit.Unit, 0}, habit.Unit)
	if math.Abs(chances[0]+chances[1]-1) > 1e-9 || math.Abs(chances[0]/chances[1]-math.E) > 0.05 {
		t.Errorf("the chances are %v", chances)
	}
}

func TestAFiveIsLikedAsMuchWhateverItScores(t *testing.T) {
	one := matchtest.Options(t, rules.FiveUp, 2, "target=1000")
	five := matchtest.Deal(t, matchtest.Options(t, rules.FiveUp, 2, "target=1000", "points=five"), 1)
	for m := range matchtest.Positions(t, one, 1) {
		if made := m.Log()[0].Moves; len(made) > 0 {
			matchtest.Play(t, five, made[len(made)-1])
		}
		if moves := m.Legal(); len(moves) > 1 {
			a, b := habit.For(one).Player().Preferences(m.Round(), moves), habit.For(five.Options()).Player().Preferences(five.Round(), moves)
			if !slices.Equal(a, b) {
				t.Fatalf("%v score %v, and with points=five %v", moves, a, b)
			}
		}
	}
}
