package habit_test

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"dominoes/internal/bot/habit"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func randomNetwork() *habit.Network {
	n, random := new(habit.Network), rand.New(rand.NewPCG(1, 1))
	for feature := range habit.Features {
		for which := range habit.Cases {
			var weights [habit.Width]int16
			for unit := range weights {
				weights[unit] = int16(random.IntN(2001) - 1000)
			}
			n.Set(feature, uint8(which), &weights)
		}
	}
	return n
}

// preferencesIn returns those of a player who has followed a match's round from its deal.
func preferencesIn(p *habit.Player, m *rules.Match) []int32 {
	r := m.Rewind(1, 0).Round()
	p.Clues = habit.Clues{}
	for _, move := range m.Log()[0].Moves {
		p.Play(r, move)
	}
	return p.Preferences(r, m.Legal())
}

func TestANetworkAddsInLanesAsItWouldOneUnitAtATime(t *testing.T) {
	n := randomNetwork()
	p := n.Habit().Player()
	for m := range matchtest.Positions(t, matchtest.Options(t, rules.Block, 4, "lead=lot"), 1) {
		if len(m.Legal()) < 2 {
			continue
		}
		for move, got := range preferencesIn(p, m) {
			var want int32
			var active uint32
			for unit := range habit.Width {
				var sum int32
				for feature, which := range p.Inputs(move) {
					sum += int32(n.Weights(feature, which)[unit])
				}
				if sum >= 0 {
					want, active = want+sum*int32(1-2*(2*unit/habit.Width)), active|1<<unit
				}
			}
			if got != want || n.Active(p.Inputs(move)) != active {
				t.Fatalf("the preference is %d, from units %b; want %d from %b", got, n.Active(p.Inputs(move)), want, active)
			}
		}
	}
}

func TestANetworkNeverDependsOnAHiddenTile(t *testing.T) {
	h, random, compared := randomNetwork().Habit(), rand.New(rand.NewPCG(1, 1)), 0
	for seed, settings := range [][]string{nil, {"teams=yes"}, {"lead=lot"}} {
		for m := range matchtest.Positions(t, matchtest.Options(t, rules.Block, 4, settings...), uint64(seed)) {
			if len(m.Legal()) < 2 {
				continue
			}
			if other := matchtest.Swapped(m, random); other != nil {
				a, b := preferencesIn(h.Player(), m), preferencesIn(h.Player(), other)
				if compared++; !slices.Equal(a, b) {
					t.Fatalf("%v score %v, and with hidden tiles swapped %v", m.Legal(), a, b)
				}
			}
		}
	}
	if compared < 15 {
		t.Errorf("only %d positions were compared", compared)
	}
}

func TestEachNetworkIsReadWholeAndHasItsTable(t *testing.T) {
	var want []string
	for _, settings := range [][]string{nil, {"teams=yes"}, {"teams=yes", "score=round"}} {
		o := matchtest.Options(t, rules.Block, 4, settings...)
		path := filepath.Join("weights", habit.RefinedName(o)+".bin")
		want = append(want, path)
		file, _ := os.ReadFile(path)
		var n habit.Network
		if err := n.UnmarshalBinary(file); err != nil {
			t.Fatal(err)
		}
		if again, err := n.MarshalBinary(); err != nil || !bytes.Equal(again, file) {
			t.Errorf("%s is written differently once it has been read; the error is %v", path, err)
		}
		m := matchtest.Deal(t, o, 1)
		matchtest.Play(t, m, m.Legal()[0])
		if !slices.Equal(preferencesIn(habit.Refined(o).Player(), m), preferencesIn(n.Habit().Player(), m)) {
			t.Errorf("%s does not play by %s", matchtest.Name(o), path)
		}
	}
	if all, _ := filepath.Glob("weights/*.bin"); len(all) != len(want) {
		t.Errorf("the networks are %v, want %v", all, want)
	}
}

func TestOtherTablesKeepTheExpertsHabit(t *testing.T) {
	for _, o := range []*rules.Options{
		matchtest.Options(t, rules.Block, 3), matchtest.Options(t, rules.Block, 4, "hand=5"),
		matchtest.Options(t, rules.Block, 4, "set=9", "hand=7"), matchtest.Options(t, rules.Draw, 4, "hand=7"),
	} {
		if habit.Refined(o) != habit.For(o) {
			t.Errorf("%s has a network", matchtest.Name(o))
		}
	}
}
