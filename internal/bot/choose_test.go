package bot

import (
	"testing"

	"dominoes/rules"
)

func TestEveryLevelFinishesEveryGame(t *testing.T) {
	for _, game := range rules.Games() {
		o, _ := rules.NewOptions(game, 3)
		m := rules.NewMatch(o)
		if _, err := m.Start(m.NextDeal(1)); err != nil {
			t.Fatal(err)
		}
		for i := 0; m.Status() == rules.Playing; i++ {
			move, err := Choose(t.Context(), Levels()[i%6], m.View(m.Turn()), 1)
			if err == nil {
				_, err = m.Play(move)
			}
			if err != nil {
				t.Fatal(game, err)
			}
		}
	}
}
