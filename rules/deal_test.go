package rules_test

import (
	"testing"

	"dominoes/rules"
)

func TestTilesNamedNowhereFollowInAscendingOrder(t *testing.T) {
	g := sit(t, rules.Draw, 2, "rules hand=1\nround\nhand 6-6\nhand 1-0\nboneyard 5-4")
	equal(t, "the boneyard", g.Log()[0].Deal.Boneyard[:4], tiles("5-4 0-0 1-1 2-0"))

	g = sit(t, rules.Skyscraper, 2, "rules hand=4\nround\nhand 6-6 6-6 6-5 6-5\nhand 1-0 6-4 6-3 6-2")
	equal(t, "the stock", g.Log()[0].Deal.Boneyard[:5], tiles("0-0 0-0 1-0 1-1 1-1"))
}

func TestABadDealIsRefusedWithThePartAtFault(t *testing.T) {
	with := func(d rules.Deal, boneyard string, lead rules.Seat) rules.Deal {
		d.Boneyard, d.Lead = tiles(boneyard), lead
		return d
	}
	draw, good := terms(rules.Draw, 2, "hand=1"), dealOf("6-6", "1-0")
	for _, c := range []struct {
		options *rules.Options
		deal    rules.Deal
		part    rules.DealPart
		index   int
		words   string
	}{
		{draw, dealOf("6-6"), rules.PartWhole, 0, "seat 2 has none"},
		{draw, dealOf("6-6", "1-0", "2-0"), rules.PartHand, 2, "more hands than the 2 seats"},
		{draw, dealOf("6-6", "1-0 2-0"), rules.PartHand, 1, "seat 2 has 2"},
		{draw, dealOf("6-6", "6-6"), rules.PartHand, 1, "6-6 is dealt twice"},
		{draw, dealOf("7-6", "1-0"), rules.PartHand, 0, "7-6 is not in a double-6 set"},
		{draw, with(good, "2-0 1-0", 0), rules.PartBoneyard, 1, "1-0 is dealt twice"},
		{draw, with(good, "", 1), rules.PartLead, 0, "seat 1 holds the highest double, and so starts, not seat 2"},
		{draw, with(good, "", 2), rules.PartLead, 0, "a seat from 1 to 2"},
		{terms(rules.Concentration, 2, ""), good, rules.PartHand, 0, "Concentration deals no hands"},
		{terms(rules.MexicanTrain, 2, "hand=1 engine=descending"), dealOf("1-0", "9-9"), rules.PartHand, 1, "9-9 is this round's engine"},
		{terms(rules.Skyscraper, 2, "hand=4"), dealOf("1-0 1-0 1-0 0-0", "6-6 6-5 6-4 6-3"), rules.PartHand, 0, "1-0 is dealt three times"},
	} {
		m := rules.NewMatch(c.options)
		_, err := m.Start(c.deal)
		fault := fails[*rules.DealError](t, err, c.words)
		equal(t, c.words, [2]int{int(fault.Part), fault.Index}, [2]int{int(c.part), c.index})
		equal(t, "the match", m, rules.NewMatch(c.options))
	}
}

func TestARoundMustEndBeforeTheNextIsDealt(t *testing.T) {
	_, err := sit(t, rules.Draw, 2, stuckOnSixes).Start(dealOf("6-6 1-0", "5-4 2-2"))
	_ = fails[*rules.DealError](t, err, "round 1 is not finished")
}

func TestAMatchKeepsItsOwnCopyOfADeal(t *testing.T) {
	m, d := rules.NewMatch(terms(rules.Draw, 2, "hand=1")), dealOf("6-6", "1-0")
	must(m.Start(d))
	d.Hands[0][0] = tile("2-2")
	equal(t, "the logged hand", m.Log()[0].Deal.Hands[0], tiles("6-6"))
}
