package lesson

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// kinds is a set of types of event and refusal, by name.
type kinds map[string]bool

func (k kinds) addEvents(events []rules.Event) {
	for _, event := range events {
		k[fmt.Sprintf("%T", event)] = true
	}
}

func (k kinds) addRefusal(v *rules.View, m rules.Move) {
	if err := v.Check(m); err != nil {
		k[fmt.Sprintf("%T", err)] = true
	}
}

// declaredKinds reads every type of event and refusal from the engine's source.
func declaredKinds(t *testing.T) kinds {
	t.Helper()
	seal := regexp.MustCompile(`(?m)^func \((\w+)\) (?:event|refusal)\(\)`)
	paths, _ := filepath.Glob("../../rules/*.go")
	declared := kinds{}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range seal.FindAllSubmatch(source, -1) {
			declared["rules."+string(found[1])] = true
		}
	}
	return declared
}

// producedKinds plays random matches at some tables of each game that has a course,
// trying wild moves on the way.
func producedKinds(t *testing.T, tables func(*rules.Game) []*rules.Options) kinds {
	t.Helper()
	produced, rng := kinds{}, rand.New(rand.NewPCG(1, 2))
	for _, course := range courses(t)[1:] {
		for seed, o := range tables(course.Game) {
			for m := rules.NewMatch(o); m.Status() != rules.MatchOver; {
				var events []rules.Event
				var err error
				if legal := m.Legal(); legal == nil {
					events, err = m.Start(m.NextDeal(uint64(seed)))
				} else {
					events, err = m.Play(legal[rng.IntN(len(legal))])
				}
				if err != nil {
					t.Fatal(err)
				}
				produced.addEvents(events)
				for v, i := m.View(Learner), 0; i < 20; i++ {
					produced.addRefusal(v, wildMove(rng, o.Highest()))
				}
				for _, train := range m.Table().Trains().OpenDoubles() {
					produced.addRefusal(m.View(m.Turn()), rules.TrainMove(anyTile(m), train))
				}
			}
		}
	}
	return produced
}

// anyTile returns a tile of the player to move, if there is one.
func anyTile(m *rules.Match) rules.Tile {
	for tile := range m.View(m.Turn()).Hand(m.Turn()).All() {
		return tile
	}
	return 0
}

func wildMove(rng *rand.Rand, highest int) rules.Move {
	tile := func() rules.Tile { return rules.NewTile(rng.IntN(highest+1), rng.IntN(highest+1)) }
	cell := func() rules.Cell { return rules.NewCell(rng.IntN(5), rng.IntN(5)) }
	moves := []rules.Move{
		rules.DrawMove(), rules.PassMove(), rules.DoneMove(), rules.LeadMove(tile()), rules.JoinMove(tile(), tile()),
		rules.TrainMove(tile(), rules.Train(rng.IntN(3))), rules.StackMove(tile(), cell(), cell()), rules.FlipMove(cell()),
	}
	return moves[rng.IntN(len(moves))]
}

// metKinds returns what the steps put before a learner: the events of the moves
// that they watch or make, and the refusals of the listed mistakes.
func metKinds(t *testing.T) kinds {
	t.Helper()
	met := kinds{}
	for _, course := range courses(t) {
		for _, step := range course.Steps {
			unwatched := len(step.start.Match.View(Learner).History())
			if _, moves := position(step.start.Match); moves == 0 {
				unwatched = 0
			}
			walk(t, step.Start(), func(r *Run) {
				met.addEvents(r.View().History()[unwatched:])
				for _, w := range r.current().mistakes {
					if move, err := rules.ParseMove(w.move); err == nil {
						met.addRefusal(r.View(), move)
					}
				}
			})
		}
	}
	return met
}

// A kind is excused only if play shows that it takes other rules to produce it.
func TestEveryEventAndRefusalOfTheDefaultRulesIsMetInALesson(t *testing.T) {
	declared, met := declaredKinds(t), metKinds(t)
	byDefault := producedKinds(t, func(g *rules.Game) []*rules.Options {
		return slices.Repeat([]*rules.Options{matchtest.Options(t, g, 2)}, 4)
	})
	byOptions := producedKinds(t, func(g *rules.Game) (tables []*rules.Options) {
		for _, preset := range g.Presets() {
			o, err := rules.NewOptions(g, preset.PlayersFor(), preset.Settings(preset.PlayersFor())...)
			if err != nil {
				t.Fatal(err)
			}
			tables = append(tables, o, o)
		}
		if g == rules.MexicanTrain { // Few tiles make a whole hand's chain likely, and two open doubles.
			for _, hand := range []string{"hand=2", "hand=5", "hand=6", "hand=7"} {
				tables = append(tables, matchtest.Options(t, g, 4, "set=6", hand, "start=together", "doubles=free"))
			}
		}
		return tables
	})
	for kind := range byDefault {
		if !declared[kind] {
			t.Errorf("%s was not found in the engine's source", kind)
		}
	}
	for kind := range declared {
		if !met[kind] && (byDefault[kind] || !byOptions[kind]) {
			t.Errorf("no lesson meets %s", kind)
		}
	}
}
