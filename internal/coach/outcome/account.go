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

// Effects returns the one or two outcomes that account for most of a lead, the larger
// first. The lead must be above 0.
func (c *Comparison) Effects() (effects []Claim) {
	const most, enough, least = 2, 0.8, 0.2
	covered := 0.0
	for _, a := range c.accounts {
		claim := c.claimOf(a)
		if len(effects) == most || covered >= enough || claim.Share <= 0 || effects != nil && claim.Share < least {
			break
		}
		if claim.tells() {
			effects, covered = append(effects, claim), covered+claim.Share
		}
	}
	return effects
}

// Downside returns the outcome in which the first move does worst, if that takes a good
// part of its lead away. The lead must be above 0.
func (c *Comparison) Downside() (Claim, bool) {
	const least = 0.3
	worst := c.accounts[len(c.accounts)-1]
	claim := c.claimOf(worst)
	return claim, claim.Share <= -least && claim.tells() && c.isSure(worst.points)
}

func (c *Comparison) claimOf(a balance) Claim {
	claim := a.claim()
	claim.Share = a.total / c.Lead
	return claim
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

func (c *Comparison) amountOf(format phrase.Text, m measure) func() Claim {
	return func() Claim { return amount(format, means(c.deals, m)) }
}

func (c *Comparison) forMatch() account {
	return account{pointsIn(partMatch), func() Claim {
		won, lost := chanceOf(func(e *ending) bool { return e.match > 0 }), chanceOf(func(e *ending) bool { return e.match < 0 })
		if math.Abs(gap(c.deals, won)) >= math.Abs(gap(c.deals, lost)) {
			return often("this round wins you the match", means(c.deals, won))
		}
		return often("this round loses you the match", means(c.deals, lost))
	}}
}

// forPlay returns the accounts of points that are scored before the round ends.
func (c *Comparison) forPlay() []account {
	return []account{
		{pointsIn(partNow), c.amountOf("you score %s now", func(e *ending) float64 { return float64(e.now) })},
		{pointsIn(partReply), c.amountOf(phrase.Name(c.follower())+"'s reply averages %s", func(e *ending) float64 { return float64(e.reply) })},
		{pointsIn(partNext), c.amountOf("your next turn averages %s", func(e *ending) float64 { return float64(e.next) })},
		{pointsIn(partLater), c.laterScores},
	}
}

func (c *Comparison) laterScores() Claim {
	what, net := phrase.Text("later scores"), means(c.deals, func(e *ending) float64 { return e.parts[partLater] })
	if !c.opts.Has(rules.TraitCount) {
		what = "bonuses to come"
	}
	if net[0]+net[1] < 0 {
		return amount(what+" go against you by %s", [2]float64{-net[0], -net[1]})
	}
	return amount(what+" go your way by %s", net)
}

// forPenalties returns the accounts of a round in which everyone pays for their own hand.
func (c *Comparison) forPenalties() []account {
	own := func(e *ending) float64 { return float64(e.result.Pips[c.me]) }
	theirs := func(e *ending) float64 {
		return c.overOpponents(func(seat rules.Seat) float64 { return float64(e.result.Pips[seat]) })
	}
	others := phrase.Text("the others are caught with %s each")
	if c.opts.Players() == 2 {
		others = phrase.Name(c.follower()) + " is caught with %s"
	}
	return []account{
		{func(deals []pair) float64 { return -gap(deals, own) }, c.amountOf("you are caught with %s points on average", own)},
		{func(deals []pair) float64 { return gap(deals, theirs) }, c.amountOf(others, theirs)},
	}
}

// forWinner returns the accounts of a round that one side wins: who does, and by how much.
func (c *Comparison) forWinner() []account {
	winSize, lossSize := sizeWhen(c.won), sizeWhen(c.lost)
	award := func(e *ending) float64 { return float64(e.result.Award[e.result.Winner]) }
	return []account{
		{func(deals []pair) float64 { return pointsIn(partEnd)(deals) - winSize(deals) - lossSize(deals) }, c.whoWins},
		{winSize, func() Claim { return amount("a won round pays %s", meansWhen(c.deals, c.won, award)) }},
		{lossSize, func() Claim {
			if c.opts.Value(rules.OptionScore) == "round" {
				return c.whichOpponentWins()
			}
			return amount("a lost round costs %s", meansWhen(c.deals, c.lost, award))
		}},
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

// An event is a way for a round to end.
type event struct {
	what     phrase.Text
	happened func(*ending) bool
	good     bool
}

// whoWins says how often the round is won, or how often it ends in the one way that
// makes up that difference.
func (c *Comparison) whoWins() Claim {
	const least, most = 0.8, 1.3
	change := func(e event) float64 {
		if !e.good {
			return -gap(c.deals, chanceOf(e.happened))
		}
		return gap(c.deals, chanceOf(e.happened))
	}
	whole, losing := event{"you win the round", c.won, true}, event{"you lose the round", c.lost, false}
	if c.opts.Has(rules.TraitElimination) {
		whole.what = "you are the last one building"
	}
	if math.Abs(change(losing)) > most*math.Abs(change(whole)) {
		whole = losing
	}
	for _, e := range c.endings() {
		if share := change(e) / change(whole); least <= share && share <= most {
			return often(e.what, means(c.deals, chanceOf(e.happened)))
		}
	}
	return often(whole.what, means(c.deals, chanceOf(whole.happened)))
}

// endings lists the ways in which a round is won and lost, the viewer's own first.
func (c *Comparison) endings() []event {
	var ours, theirs []event
	for seat := range c.opts.Seats() {
		e := event{c.goesOut(seat), wentOut(seat), c.opts.Allied(seat, c.me)}
		if e.good {
			ours = append(ours, e)
		} else {
			theirs = append(theirs, e)
		}
	}
	return slices.Concat(ours, []event{
		{"you win a block", c.wonBlock, true},
		{"you lose a block", func(e *ending) bool { return e.result.Ending == rules.Blocked && c.lost(e) }, false},
	}, theirs)
}

func (w *watcher) wonBlock(e *ending) bool { return e.result.Ending == rules.Blocked && w.won(e) }

func wentOut(seat rules.Seat) func(*ending) bool {
	return func(e *ending) bool { return e.result.Ending == rules.WentOut && e.result.Hands[seat].IsEmpty() }
}

func (w *watcher) goesOut(seat rules.Seat) phrase.Text { return w.does(seat, "go out", "goes out") }

// does names a seat, and says what it does.
func (w *watcher) does(seat rules.Seat, youDo, oneDoes phrase.Text) phrase.Text {
	switch {
	case seat == w.me:
		return "you " + youDo
	case w.opts.Allied(seat, w.me):
		return "your partner " + oneDoes
	default:
		return phrase.Name(seat) + " " + oneDoes
	}
}

// whichOpponentWins is for tables at which a round is worth more in one opponent's hands
// than in another's.
func (c *Comparison) whichOpponentWins() (claim Claim) {
	widest := -1.0
	for seat := range c.opts.Seats() {
		wins := chanceOf(func(e *ending) bool { return e.result.Winner == seat })
		if apart := math.Abs(gap(c.deals, wins)); !c.opts.Allied(seat, c.me) && apart > widest {
			claim, widest = often(phrase.Name(seat)+" wins the round", means(c.deals, wins)), apart
		}
	}
	return claim
}
