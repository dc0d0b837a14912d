package belief_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"dominoes/internal/bot/belief"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

const drawGame = `game draw
	rules hand=3
	seat human Ada
	seat human Bo
	round
	hand 5-5 5-1 1-1
	hand 2-1 3-2 4-4
	boneyard 6-0 4-3 0-0
	moves `

func TestADrawShowsWhatWasLackingThenAndNotSince(t *testing.T) {
	for moves, want := range map[string]string{
		"5-5":                             "",
		"5-5 draw":                        "", // The new tile could be anything.
		"5-5 draw pass":                   "5",
		"5-5 draw pass 5-1 2-1":           "5",
		"5-5 draw pass 5-1 2-1 draw pass": "5",
		"5-5 draw pass 5-1 2-1 draw pass 3-2 4-3 ": "5",
	} {
		v := matchtest.Read(t, drawGame+moves).View(0)
		if got := belief.New(v).Lacks(1).String(); got != want {
			t.Errorf("after %s, Bo lacks %q, want %q", moves, got, want)
		}
	}
}

func TestAShortMemoryForgetsAPass(t *testing.T) {
	v := matchtest.Read(t, drawGame+"5-5 draw pass 5-1 2-1").View(0)
	if got := belief.Recent(v, 2).Lacks(1); got != 0 {
		t.Errorf("Bo is still known to lack %s", got)
	}
}

func TestALeadShowsThatNoHigherDoubleWasDealt(t *testing.T) {
	v := matchtest.Read(t, drawGame+"5-5 draw pass").View(0)
	dealer, sixes := belief.New(v).Dealer(rand.New(rand.NewPCG(1, 1))), rules.NewTile(6, 6)
	drawn := 0
	for range 500 {
		var now, dealt rules.Round
		deal := dealer.Deal(nil)
		dealer.Fill(&now, deal)
		if dealer.FillDealt(&dealt, deal); dealt.Hand(1).Has(sixes) {
			t.Fatal("Bo was dealt 6-6, and would have led it")
		}
		if now.Hand(1).Has(sixes) {
			drawn++
		}
	}
	if drawn == 0 {
		t.Error("Bo never has 6-6, though he may have drawn it")
	}
}

// A deal fits if the referee accepts the round's moves on it, and they lead to
// the same view.
func TestEveryDealCouldBeTheTruth(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, game := range rules.Games() {
		if !game.Has(rules.TraitHands) {
			continue
		}
		for seed, o := range append(matchtest.Tables(game), matchtest.CoveringTables(game, random, 2, 3, 4)...) {
			for m := range matchtest.Positions(t, o, uint64(seed)) {
				v := m.View(m.Turn())
				b := belief.New(v)
				for seat := range o.Seats() {
					if held := m.Round().Hand(seat).Showing(b.Lacks(seat)); !held.IsEmpty() {
						t.Fatalf("%s: %s is said to lack %s, and holds %s", matchtest.Name(o), seat, b.Lacks(seat), held)
					}
				}
				// A seat is eliminated from a tower for lack of a site, not a number.
				if random.IntN(4) == 0 && (!game.Has(rules.TraitElimination) || !anyEliminated(v)) {
					replay(t, m, b.Dealer(random))
				}
			}
		}
	}
}

func anyEliminated(v *rules.View) bool {
	for seat := range v.Options().Seats() {
		if v.Tower().Eliminated(seat) {
			return true
		}
	}
	return false
}

func replay(t *testing.T, m *rules.Match, dealer *belief.Dealer) {
	t.Helper()
	var then, now rules.Round
	deal := dealer.Deal(nil)
	dealer.FillDealt(&then, deal)
	dealer.Fill(&now, deal)
	for _, move := range m.Log()[0].Moves {
		if _, err := then.Play(move); err != nil {
			t.Fatalf("%s: on the guessed deal, %s: %v", matchtest.Name(m.Options()), move, err)
		}
	}
	if !reflect.DeepEqual(then.Table, *m.Table()) || then.Hand(m.Turn()) != m.Round().Hand(m.Turn()) {
		t.Fatalf("%s: the guessed deal leads to another view", matchtest.Name(m.Options()))
	}
	for seat := range m.Options().Seats() {
		if then.Hand(seat) != now.Hand(seat) {
			t.Fatalf("%s: %s comes to hold %s, not %s", matchtest.Name(m.Options()), seat, then.Hand(seat), now.Hand(seat))
		}
	}
}

// Dealing blindly and keeping what fits is slow, but plainly fair.
func TestDealsAreAsLikelyAsBlindDealsThatFit(t *testing.T) {
	const deals = 3000
	o, random, compared := matchtest.Options(t, rules.Block, 4), rand.New(rand.NewPCG(2, 2)), 0
	for seed := range uint64(6) {
		for m := range matchtest.Positions(t, o, seed) {
			v := m.View(0)
			b := belief.New(v)
			if v.Played().Len() != 14 || b.Lacks(1) == b.Lacks(2) {
				continue
			}
			dealer, blind := b.Dealer(random), belief.Recent(v, 0).Dealer(random)
			var gap [rules.MaxTiles]float64
			for range deals {
				var r rules.Round
				dealer.Fill(&r, dealer.Deal(nil))
				for tile := range r.Hand(1).All() {
					gap[tile]++
				}
				for fits := false; !fits; {
					blind.Fill(&r, blind.Deal(nil))
					fits = true
					for seat := range o.Seats() {
						fits = fits && r.Hand(seat).Showing(b.Lacks(seat)).IsEmpty()
					}
				}
				for tile := range r.Hand(1).All() {
					gap[tile]--
				}
			}
			for tile := range v.Unseen().All() {
				if share := math.Abs(gap[tile]) / deals; share > 0.05 {
					t.Errorf("seed %d: the chance that seat 2 holds %s is out by %.2f", seed, tile, share)
				}
			}
			compared++
			break
		}
	}
	if compared == 0 {
		t.Fatal("no position had a pass to deal around")
	}
}
