package matchtest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"dominoes/rules"
)

func TestCoveringTablesLeaveNoValueOut(t *testing.T) {
	for _, game := range rules.Games() {
		tables := CoveringTables(game, rand.New(rand.NewPCG(1, 1)), 2, 3, 4)
		for _, option := range game.Options() {
			var values []string
			for _, o := range tables {
				values = append(values, o.Value(option.Name()))
			}
			slices.Sort(values)
			if values = slices.Compact(values); len(values) < max(len(option.Choices()), 2) {
				t.Errorf("%s: %s is only ever %v", game, option.Name(), values)
			}
		}
	}
}
