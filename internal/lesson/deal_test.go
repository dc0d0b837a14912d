package lesson

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/hotseat"
	"dominoes/internal/record"
	"dominoes/rules"
)

var (
	dealFor  = flag.String("deal", "", "search for a deal for this course's guided round")
	dealWins = flag.Bool("win", false, "have -deal find a round that the tips win")
	dealFrom = flag.Uint64("from", 1, "the first seed that -deal tries")
)

// A dealer searches for a guided round's deal. It swaps two tiles at a time, and keeps
// each swap that makes the rehearsals no worse.
type dealer struct {
	guided *Guided
	wanted []Topic
	seed   uint64
	tips   map[string]rules.Move // by what the learner has seen, which most swaps leave alone
}

// TestDeal is a writer's tool. It prints a deal with which a guided round, with its
// seats and rules as they stand, passes its test. With -win, following the tips wins it.
func TestDeal(t *testing.T) {
	all := courses(t)
	i := slices.IndexFunc(all, func(c *Course) bool { return c.Name == *dealFor })
	if i < 0 {
		t.Skip("-deal names no course")
	}
	d := dealer{guided: all[i].Guided, wanted: wantedRules(t, all[i].Guided)}
	fmt.Println("# must come up:", d.wanted)
	for d.seed = *dealFrom; ; d.seed++ {
		if found := d.climb(t); found != nil {
			_, round, _ := strings.Cut(string(found.Bytes()), "\nround\n")
			fmt.Printf("seed %d\nround\n%s# seat %d leads\n", d.seed, round, found.Match.Turn().Number())
			return
		}
	}
}

// climb improves the deal of the dealer's seed, and returns nil if that stalls.
func (d *dealer) climb(t *testing.T) *record.Record {
	t.Helper()
	const patience = 400
	d.tips = map[string]rules.Move{}
	rng := rand.New(rand.NewPCG(d.seed, 0))
	deal := rules.NewMatch(d.guided.start.Match.Options()).NextDeal(d.seed)
	deal.Lead, deal.Lot = rules.NoSeat, nil
	piles := append(slices.Clone(deal.Hands), deal.Boneyard)
	pick := func() *rules.Tile {
		for {
			if pile := piles[rng.IntN(len(piles))]; len(pile) > 0 {
				return &pile[rng.IntN(len(pile))]
			}
		}
	}
	best := d.cost(t, deal)
	for stalled := 0; stalled < patience && best > 0; stalled++ {
		a, b := pick(), pick()
		*a, *b = *b, *a
		switch cost := d.cost(t, deal); {
		case cost < best:
			best, stalled = cost, 0
			fmt.Printf("# seed %d: faults pressing Enter %d, and then following the tips %d\n", d.seed, cost/100, cost%100)
		case cost > best:
			*a, *b = *b, *a
		}
	}
	if best > 0 {
		return nil
	}
	return d.start(deal)
}

// start returns the round with a deal, or nil if the rules would deal again.
func (d *dealer) start(deal rules.Deal) *record.Record {
	r := d.guided.Start()
	r.Match, _ = rules.NewMatchFrom(r.Match.Options(), r.Match.StartingScores()) // They have begun one match.
	r.Seed, r.Seeded = d.seed, true
	if _, err := r.Match.Start(deal); err != nil {
		return nil
	}
	return r
}

// cost counts a deal's faults: hundreds for pressing Enter, which is quick to try, and
// only without those, ones for following the tips.
func (d *dealer) cost(t *testing.T, deal rules.Deal) int {
	t.Helper()
	if d.start(deal) == nil {
		return 9900
	}
	if faults := rehearse(t, d.start(deal), pressEnter).faults(d.wanted); faults != nil {
		return 100 * len(faults)
	}
	tipped := rehearse(t, d.start(deal), func(t *testing.T, game *hotseat.Client) rules.Move {
		t.Helper()
		seen := fmt.Sprint(game.View.Hand(Learner), game.View.History())
		if _, ok := d.tips[seen]; !ok {
			d.tips[seen] = followTips(t, game)
		}
		return d.tips[seen]
	})
	cost := len(tipped.faults(d.wanted))
	if *dealWins && !tipped.won {
		cost++
	}
	return cost
}
