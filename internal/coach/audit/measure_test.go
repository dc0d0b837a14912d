package audit

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/coach/choice"
	"dominoes/rules"
)

// The measurement behind the manual's figures takes minutes, and runs only when asked, as
// by make reasons.
var (
	tipCount    = flag.Int("tips", 0, "measure this many tips at each table")
	adviceCount = flag.Int("advice", 0, "check the advice on this many random moves at each table")
	sampleSeed  = flag.Uint64("seed", 2026, "seed the matches of a measurement with this")
	show        = flag.Bool("show", false, "print each tip or piece of advice that is measured")
)

// measuringDeals are several times as many as a tip has time for.
const measuringDeals = 1800

// A tally counts the tips of a table.
type tally struct {
	clear, sound     int // the best move is beyond the noise; and its reason passes every check
	explained        int // of the others, those with a reason against a move that is beaten
	faults, blocks   int
	partner, reasons int // of those with a reason, how many speak of the partner; and how many there are
}

func (s *tally) add(found finding) {
	count := func(n *int, is bool) { *n += int(oneIf(is)) }
	reasoned := found.rival != rules.Move{}
	count(&s.clear, found.isClear())
	count(&s.sound, found.isClear() && found.fault == nil && found.doubt == nil)
	count(&s.explained, !found.isClear() && reasoned)
	count(&s.faults, found.fault != nil)
	count(&s.reasons, reasoned)
	count(&s.partner, strings.Contains(strings.ToLower(string(found.tip.Text)), "your partner"))
	s.blocks += found.blocks
}

func TestMeasureTips(t *testing.T) {
	if *tipCount == 0 {
		t.Skip("needs -tips")
	}
	var all []string
	for _, at := range tables(t) {
		t.Run(at.name, func(t *testing.T) {
			var s tally
			for i, m := range decisions(t, at.opts, *sampleSeed, *tipCount) {
				found := audit(t, m, uint64(i), measuringDeals)
				s.add(found)
				said := at.name + ": " + found.tip.Text.In(everyone)
				switch all = append(all, said); {
				case found.fault != nil:
					t.Errorf("%s\n%v", said, found.fault)
				case found.isClear() && found.doubt != nil:
					t.Logf("%s\n%v; it led by %.2f ± %.2f", said, found.doubt, found.tip.Ranked[1].Loss, found.tip.Ranked[1].Noise)
				case *show:
					t.Log(said)
				}
			}
			t.Logf("TOTAL %s: %d of %d clear tips are sound; of the other %d, %d have a reason; %d faults; %d blocks; %d of %d reasons speak of the partner",
				at.name, s.sound, s.clear, *tipCount-s.clear, s.explained, s.faults, s.blocks, s.partner, s.reasons)
			if 10*s.sound < 9*s.clear {
				t.Error("fewer than nine in ten are sound")
			}
		})
	}
	for _, i := range rand.New(rand.NewPCG(*sampleSeed, 1)).Perm(len(all))[:min(len(all), 5)] {
		fmt.Println("At random,", all[i])
	}
}

// checkAdvice makes a random move at some decisions of a table, and returns how many were faults.
func checkAdvice(t *testing.T, at table, seed uint64, count, deals int) (faults int) {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 2))
	for _, m := range decisions(t, at.opts, seed, count) {
		moves := choice.Of(m.View(m.Turn())).Moves()
		advice, err := auditAdvice(t, m, moves[random.IntN(len(moves))], deals)
		if faults += int(oneIf(advice != "")); err != nil {
			t.Errorf("%s: %s\n%v", at.name, advice, err)
		} else if *show && advice != "" {
			t.Log(advice.In(everyone))
		}
	}
	return faults
}

func TestMeasureAdvice(t *testing.T) {
	if *adviceCount == 0 {
		t.Skip("needs -advice")
	}
	for _, at := range slices.Concat(tables(t), oddTables(t)) {
		t.Run(at.name, func(t *testing.T) {
			t.Logf("%d pieces of advice", checkAdvice(t, at, *sampleSeed, *adviceCount, 5*quickDeals))
		})
	}
}
