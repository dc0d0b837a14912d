package words_test

import (
	"fmt"
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/words"
	"dominoes/rules"
)

func TestSettingsThatOthersOverruleAreNotInForce(t *testing.T) {
	for _, c := range []struct {
		game     *rules.Game
		settings []string
		want     string
	}{
		{rules.MexicanTrain, []string{"engine=descending", "rounds=20"}, "[engine=descending]"},
		{rules.MexicanTrain, []string{"engine=descending", "rounds=3"}, "[rounds=3 engine=descending]"},
		{rules.Draw, []string{"rounds=1", "target=50", "lead=winner"}, "[rounds=1]"},
		{rules.Draw, []string{"rounds=2", "target=50", "lead=winner"}, "[target=50 rounds=2 lead=winner]"},
		{rules.FiveUp, []string{"rounds=1", "target=5"}, "[target=5 rounds=1]"},
	} {
		o := matchtest.Options(t, c.game, 2, c.settings...)
		if got := fmt.Sprint(words.InForce(o, o.Changed())); got != c.want {
			t.Errorf("of %v in %v, %s are in force; want %s", c.settings, c.game, got, c.want)
		}
	}
}
