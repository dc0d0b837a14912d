package audit

import (
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"dominoes/internal/coach/choice"
	"dominoes/internal/coach/fact"
	"dominoes/internal/coach/idea"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

var scale = flag.Int("scale", 1, "multiply the samples of the quick tests by this")

// oddTables are those at which the rarer facts come up often, or the rules for a block differ.
func oddTables(tb testing.TB) (all []table) {
	tb.Helper()
	for _, o := range []*rules.Options{
		matchtest.Options(tb, rules.Block, 4, "teams=yes"),
		matchtest.Options(tb, rules.Block, 2, "hand=10", "lead=lot", "lock=closer", "capicua=3", "chuchazo=5", "first-pass=7", "all-pass=11"),
		matchtest.Options(tb, rules.Block, 3, "hand=3", "lead=lot", "capicua=3", "chuchazo=5", "first-pass=7"),
		matchtest.Options(tb, rules.Draw, 4, "teams=yes", "lock=hand", "score=difference"),
		matchtest.Options(tb, rules.FiveUp, 4, "teams=yes", "spinners=first"),
		matchtest.Options(tb, rules.FiveUp, 3, "target=5"),
		matchtest.Options(tb, rules.ChickenFoot, 2, "stuck-foot=release", "double-blank=25"),
		matchtest.Options(tb, rules.MexicanTrain, 3, "set=6", "hand=3", "start=together", "doubles=free"),
		matchtest.Options(tb, rules.Concentration, 3, "again=yes"),
	} {
		all = append(all, table{matchtest.Name(o), o})
	}
	return all
}

func TestEveryFactIsTrueOfItsMoveAndFalseOfTheOther(t *testing.T) {
	met := map[idea.Idea]bool{}
	for _, at := range slices.Concat(tables(t), oddTables(t)) {
		random, faults := rand.New(rand.NewPCG(1, 1)), 0
		for seed, pairs := uint64(0), 0; pairs < 150**scale && faults < 3; seed++ {
			for m := range matchtest.Positions(t, at.opts, seed) {
				v := m.View(m.Turn())
				moves := choice.Of(v).Moves()
				if len(moves) < 2 {
					continue
				}
				order := random.Perm(len(moves))
				a, b := newWitness(m, moves[order[0]]), newWitness(m, moves[order[1]])
				err := errors.Join(checkFacts(v, a, b, met), checkFacts(v, b, a, met))
				if a.move.Lays() && slices.Contains(fact.Blocking(v, v.Legal()), a.move) != a.blocks() {
					err = errors.Join(err, errors.New("the engine does not agree on whether the first blocks"))
				}
				if err != nil {
					faults++
					t.Errorf("%s, deal %d, after %d moves, %v and %v: %v", at.name, seed, v.MoveCount(), a.move, b.move, err)
				}
				if pairs++; pairs >= 150**scale || faults >= 3 {
					break
				}
			}
		}
	}
	for _, i := range idea.All() {
		if !met[i] {
			t.Errorf("%s never came up", i)
		}
	}
}

func checkFacts(v *rules.View, better, worse *witness, met map[idea.Idea]bool) (err error) {
	for _, f := range fact.Between(v, better.move, worse.move) {
		met[f.Idea] = true
		err = errors.Join(err, tellsApart(string(f.InFull()), better, worse), tellsApart(string(f.Lapse), worse, better))
	}
	return err
}
