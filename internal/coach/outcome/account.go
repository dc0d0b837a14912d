package outcome

import (
	"cmp"
	"math"
	"slices"

	"dominoes/internal/coach/phrase"
	"dominoes/rules"
)

// An account is one of the parts that a lead is the sum of.
type account struct {
	points func([]pair) float64
	claim  func() Claim
}

// A balance is an account, and its points on all the deals.
type balance struct {
	account
	total float64
}

// Effects returns the one or two outcomes that account for most of a lead. The larger is
// first, except that the match comes after what decides it. The lead must be above 0.
func (c *Comparison) Effects() []Claim {
	const nearly = 0.35 // of the largest
	var largest balance
	for _, a := range c.accounts {
		if a.total <= 0 || !a.claim().favours() {
			continue
		}
		if largest.claim == nil {
			largest = a
			continue
		}
		first, second := largest.claim(), a.claim()
		switch {
		case !c.isSure(a.points):
		case first.part == partMatch && second.figures == first.figures:
		case second.part == partMatch && second.figures == first.figures:
			return []Claim{second} // The round is the match.
		case first.part == partMatch:
			return []Claim{second, first}
		case a.total >= nearly*largest.total:
			return []Claim{first, second}
		}
	}
	if largest.claim == nil {
		return nil
	}
	return []Claim{largest.claim()}
}

// Downside returns the outcome in which the first move does worst, if that takes a good
// part of its lead away. The lead must be above 0.
func (c *Comparison) Downside() (Claim, bool) {
	const least = 0.3
	worst := c.accounts[len(c.accounts)-1]
	claim := worst.claim()
	return claim, worst.total <= -least*c.Lead && claim.Reversed().favours() && !claim.isSlight() && c.isSure(worst.points)
}

// gains returns the sum of the accounts that favour the first move.
func (c *Comparison) gains() (sum float64) {
	for _, a := range c.accounts {
		sum += max(a.total, 0)
	}
	return sum
}

// settle works out the accounts of the table.
func (c *Comparison) settle() (balances []balance) {
	accounts := []account{c.forMatch()}
	if c.opts.Game().LowestWins() {
		accounts = append(accounts, c.forPenalties()...)
	} else {
		accounts = slices.Concat(accounts, c.forPlay(), c.forWinner())
	}
	for _, a := range accounts {
		balances = append(balances, balance{a, a.points(c.deals)})
	}
	slices.SortStableFunc(balances, func(a, b balance) int { return cmp.Compare(b.total, a.total) })
	return balances
}

func pointsIn(p part) func([]pair) float64 {
	return func(deals []pair) float64 { return gap(deals, func(e *ending) float64 { return e.parts[p] }) }
}

// accountOf returns the account of a stage of the round.
func accountOf(p part, claim func() Claim) account {
	return account{pointsIn(p), func() Claim {
		c := claim()
		c.part = p
		return c
	}}
}

func (c *Comparison) forMatch() account {
	return accountOf(partMatch, func() Claim {
		won, lost := chanceOf(func(e *ending) bool { return e.match > 0 }), chanceOf(func(e *ending) bool { return e.match < 0 })
		// Where the round is sure to end the match the two are alike, and winning is the plainer.
		const nearly = 0.75
		if math.Abs(gap(c.deals, won)) >= nearly*math.Abs(gap(c.deals, lost)) {
			return often("this round wins you the match", means(c.deals, won))
		}
		return often("this round loses you the match", means(c.deals, lost)).harmful(true)
	})
}

// forPlay returns the accounts of points that are scored before the round ends.
func (c *Comparison) forPlay() []account {
	scored := func(format phrase.Text, harms bool, points func(*ending) int) func() Claim {
		return func() Claim {
			return amount(format, howMuch, means(c.deals, func(e *ending) float64 { return float64(points(e)) })).harmful(harms)
		}
	}
	later := func() Claim {
		return amount("the later scoring goes %s for you", howWell, means(c.deals, func(e *ending) float64 { return e.parts[partLater] }))
	}
	if c.opts.Bonuses() != nil {
		later = c.whichBonus
	}
	return []account{
		accountOf(partNow, scored("you score %s now", false, func(e *ending) int { return e.now })),
		accountOf(partReply, scored(phrase.Name(c.follower())+"'s reply scores %s", true, func(e *ending) int { return e.reply })),
		accountOf(partNext, scored("your next turn scores %s", false, func(e *ending) int { return e.next })),
		accountOf(partLater, later),
	}
}

// forPenalties returns the accounts of a round in which everyone pays for their own hand.
func (c *Comparison) forPenalties() []account {
	own := func(e *ending) float64 { return float64(e.result.Pips[c.me]) }
	theirs := func(e *ending) float64 {
		return c.overOpponents(func(seat rules.Seat) float64 { return float64(e.result.Pips[seat]) })
	}
	others := phrase.Text("the others are each")
	if c.opts.Players() == 2 {
		others = phrase.Name(c.follower()) + " is"
	}
	return []account{
		{
			func(deals []pair) float64 { return -gap(deals, own) },
			func() Claim {
				return amount("you are caught with %s points", howMany, means(c.deals, own)).harmful(true)
			},
		},
		{
			func(deals []pair) float64 { return gap(deals, theirs) },
			func() Claim { return amount(others+" caught with %s points", howMany, means(c.deals, theirs)) },
		},
	}
}

// forWinner returns the accounts of a round that one side wins: who does, and by how much.
func (c *Comparison) forWinner() []account {
	winSize, lossSize := sizeWhen(c.won), sizeWhen(c.lost)
	return []account{
		{func(deals []pair) float64 { return pointsIn(partEnd)(deals) - winSize(deals) - lossSize(deals) }, c.whoWins},
		{winSize, c.sizeOfWins},
		{lossSize, c.sizeOfLosses},
	}
}

func award(e *ending) float64 { return float64(e.result.Award[e.result.Winner]) }

// losersPips returns the pips in the hands of the winner's opponents.
func (w *watcher) losersPips(e *ending) (pips float64) {
	for seat := range w.opts.Seats() {
		if !w.opts.Allied(seat, e.result.Winner) {
			pips += float64(e.result.Pips[seat])
		}
	}
	return pips
}

// sizeOfWins speaks of pips where those are what a winner scores, as a player can picture them.
func (c *Comparison) sizeOfWins() Claim {
	if c.opts.Value(rules.OptionScore) != "opponents" {
		return amount("when you win, you score %s", howMuch, meansWhen(c.deals, c.won, award))
	}
	losers := phrase.Text("your opponents are")
	if c.opts.Players() == 2 {
		losers = phrase.Name(c.follower()) + " is"
	}
	return amount("when you win, "+losers+" left with %s pips", howMany, meansWhen(c.deals, c.won, c.losersPips))
}

func (c *Comparison) sizeOfLosses() Claim {
	switch score := c.opts.Value(rules.OptionScore); {
	case score == "round":
		return c.whichOpponentWins()
	case score == "opponents" && (c.opts.Players() == 2 || c.opts.Teams()):
		format := "when you lose, " + c.side("are", "is") + " left with %s pips"
		return amount(format, howMany, meansWhen(c.deals, c.lost, c.losersPips)).harmful(true)
	default:
		return amount("when you lose, the winner scores %s", howMuch, meansWhen(c.deals, c.lost, award)).harmful(true)
	}
}

// sizeWhen returns the points that come from the rounds of some kind ending on other
// scores, were they as common after either move. A kind that is rare after one has none.
func sizeWhen(is func(*ending) bool) func([]pair) float64 {
	const rare = 0.03
	return func(deals []pair) float64 {
		chance := means(deals, chanceOf(is))
		if min(chance[0], chance[1]) < rare {
			return 0
		}
		size := meansWhen(deals, is, func(e *ending) float64 { return e.parts[partEnd] })
		return (chance[0] + chance[1]) / 2 * (size[0] - size[1])
	}
}

// meansWhen returns a measure's mean after each move, in the rounds of some kind.
func meansWhen(deals []pair, is func(*ending) bool, m measure) [2]float64 {
	chance, sum := means(deals, chanceOf(is)), means(deals, func(e *ending) float64 {
		if !is(e) {
			return 0
		}
		return m(e)
	})
	return [2]float64{sum[0] / cmp.Or(chance[0], 1), sum[1] / cmp.Or(chance[1], 1)}
}
