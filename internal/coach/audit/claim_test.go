package audit

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"dominoes/internal/words"
	"dominoes/rules"
)

// A topic is something that a claim may say turns out differently.
type topic struct {
	words   string
	account account
	gauge   func(l *ledger, p *playout, f filling) float64
}

// is reports whether a seat is one of those that a claim names.
func (l *ledger) is(f filling, seat rules.Seat) bool {
	switch who := f["who"]; {
	case seat == rules.NoSeat:
		return false
	case who == "you":
		return seat == l.me
	case who == "your side":
		return l.opts.Allied(seat, l.me)
	case who == "your partner":
		return l.opts.Allied(seat, l.me) && seat != l.me
	case who == "an opponent":
		return !l.opts.Allied(seat, l.me)
	default:
		return who == fmt.Sprintf("{%d}", seat.Number())
	}
}

// sum adds a figure up over the seats that a claim names.
func (l *ledger) sum(f filling, figure func(rules.Seat) float64) (sum float64) {
	for seat := range l.opts.Seats() {
		if l.is(f, seat) {
			sum += figure(seat)
		}
	}
	return sum
}

func (l *ledger) pips(p *playout, f filling) float64 {
	return l.sum(f, func(seat rules.Seat) float64 { return float64(p.result.Hands[seat].Pips()) })
}

func (p *playout) award() float64 { return float64(slices.Max(p.result.Award)) }

func wentOut(l *ledger, p *playout, f filling) float64 {
	return l.sum(f, func(seat rules.Seat) float64 {
		return oneIf(p.result.Ending == rules.WentOut && p.result.Hands[seat].IsEmpty())
	})
}

var topics = []topic{
	{"you score <more> now", scoreNow, func(_ *ledger, p *playout, _ filling) float64 { return p.now }},
	{"<seat>'s reply scores <more>", theReply, func(l *ledger, p *playout, f filling) float64 { return when(f.seat() == l.follower(), p.reply) }},
	{"your next turn scores <more>", nextTurn, func(_ *ledger, p *playout, _ filling) float64 { return p.next }},
	{"the later scoring goes <more> for you", laterScores, func(_ *ledger, p *playout, _ filling) float64 { return p.accounts[laterScores] }},
	{"<who> earns? the bonus for (?P<bonus>[^,.(]+) <often>", laterScores, func(l *ledger, p *playout, f filling) float64 {
		return oneIf(slices.ContainsFunc(p.bonuses, func(e rules.BonusEarned) bool {
			return l.is(f, e.Seat) && strings.Replace(words.Bonus(e.Cause), "doubled ", "", 1) == f["bonus"]
		}))
	}},
	{"this round wins you the match <often>", theMatch, func(l *ledger, p *playout, _ filling) float64 { return oneIf(slices.Contains(p.winners, l.me)) }},
	{"this round loses you the match <often>", theMatch, func(l *ledger, p *playout, _ filling) float64 {
		return oneIf(len(p.winners) > 0 && !slices.Contains(p.winners, l.me))
	}},
	{"you are caught with <more> points", ownPenalty, func(_ *ledger, p *playout, _ filling) float64 { return -p.accounts[ownPenalty] }},
	{"(?:the others are each|<seat> is) caught with <more> points", theirPenalty, func(_ *ledger, p *playout, _ filling) float64 {
		return p.accounts[theirPenalty]
	}},
	{"when you win, (?:your opponents are|<seat> is) left with <more> pips", winSize, func(l *ledger, p *playout, _ filling) float64 {
		return when(l.won(p), l.pips(p, filling{"who": "an opponent"}))
	}},
	{"when you win, you score <more>", winSize, func(l *ledger, p *playout, _ filling) float64 { return when(l.won(p), p.award()) }},
	{"when you lose, <who> (?:are|is) left with <more> pips", lossSize, func(l *ledger, p *playout, f filling) float64 { return when(l.lost(p), l.pips(p, f)) }},
	{"when you lose, the winner scores <more>", lossSize, func(l *ledger, p *playout, _ filling) float64 { return when(l.lost(p), p.award()) }},
	{"<who>, whose win costs you most, wins <often>", lossSize, func(l *ledger, p *playout, f filling) float64 { return oneIf(l.is(f, p.result.Winner)) }},
	{"<who> wins? the round <often>", whoWins, func(l *ledger, p *playout, f filling) float64 { return oneIf(l.is(f, p.result.Winner)) }},
	{"<who> loses? the round <often>", whoWins, func(l *ledger, p *playout, _ filling) float64 { return oneIf(l.lost(p)) }},
	{"<who> wins? a block <often>", whoWins, func(l *ledger, p *playout, f filling) float64 {
		return oneIf(p.result.Ending == rules.Blocked && l.is(f, p.result.Winner))
	}},
	{"<who> loses? a block <often>", whoWins, func(l *ledger, p *playout, _ filling) float64 {
		return oneIf(p.result.Ending == rules.Blocked && l.lost(p))
	}},
	{"<who> (?:go|goes) out <often>", whoWins, wentOut},
	{"you end up stuck with the <tile> <often>", noAccount, func(l *ledger, p *playout, f filling) float64 { return oneIf(p.result.Hands[l.me].Has(f.tile())) }},
	{"<who> (?:are stuck|is stuck|needs? a blank) next turn <often>", noAccount, func(l *ledger, p *playout, f filling) float64 {
		return l.sum(f, func(seat rules.Seat) float64 { return oneIf(p.stuckNext[seat]) })
	}},
	{"<who> (?:are|is) forced to spend <more> blanks", noAccount, func(l *ledger, p *playout, f filling) float64 {
		return l.sum(f, func(seat rules.Seat) float64 { return p.wilds[seat] })
	}},
	{"<who> draws? <more> tiles", noAccount, func(l *ledger, p *playout, f filling) float64 {
		return l.sum(f, func(seat rules.Seat) float64 { return p.draws[seat] })
	}},
	{"<who> (?:miss|misses) <more> turns", noAccount, func(l *ledger, p *playout, f filling) float64 {
		return l.sum(f, func(seat rules.Seat) float64 { return p.passes[seat] })
	}},
}

var claimTemplates = func() (templates []template) {
	const figures = `(?: than after <move>)? \((?P<first>[-+\d.%]+) against (?P<second>[-+\d.%]+)\)`
	ways := strings.NewReplacer("<more>", "(?P<way>more|less|fewer|better|worse)", "<often>", "(?P<way>more|less) often")
	for _, t := range topics {
		templates = append(templates, newTemplate(`(?i)(?P<but>\. But )?(?P<after>^After `+movePattern+`, )?`+ways.Replace(t.words)+figures))
	}
	return templates
}()

// A claim is a topic as a text speaks of it.
type claim struct {
	topic
	filling
}

// claimsIn returns a text's claims, and an error if it has figures that are in none of them.
func claimsIn(text string) (claims []claim, err error) {
	rest := text
	for i, t := range claimTemplates {
		for f := (filling{}); ; f = (filling{}) {
			var ok bool
			if rest, ok = t.fill(rest, f); !ok {
				break
			}
			if f["who"] = strings.ToLower(f["who"]); f["after"] != "" {
				rest = "." + rest // What follows no longer begins the text.
			}
			claims = append(claims, claim{topics[i], f})
		}
	}
	if strings.Contains(rest, " against ") {
		err = fmt.Errorf("there is no check for a claim in %q", rest)
	}
	return claims, err
}

// sides returns the moves of a claim's first and second figures: the better is 0.
func (c claim) sides() (first, second int) {
	if c.filling["after"] != "" {
		return 1, 0
	}
	return 0, 1
}

func (c claim) saysHigher() bool { return c.filling["way"] == "more" || c.filling["way"] == "better" }

func (c claim) on(l *ledger) gauge {
	return func(p *playout) float64 { return c.gauge(l, p, c.filling) }
}

// goesThatWay reports whether a ledger differs in the way that a claim says.
func (c claim) goesThatWay(l *ledger) bool {
	first, second := c.sides()
	gap := l.read(first, c.on(l)).mean - l.read(second, c.on(l)).mean
	return gap != 0 && gap > 0 == c.saysHigher()
}

// check returns an error if a claim's word belies its figures, or a ledger does.
func (c claim) check(l *ledger) error {
	if c.float("first") > c.float("second") != c.saysHigher() {
		return fmt.Errorf("%q is not borne out by its own figures", c.words)
	}
	first, second := c.sides()
	for name, move := range map[string]int{"first": first, "second": second} {
		if s := l.read(move, c.on(l)); !l.bearsOut(c.filling, name, s) {
			return fmt.Errorf("%q gives %s, and other deals %.3f", c.words, c.filling[name], s.mean)
		}
	}
	return nil
}

// bearsOut reports whether a figure is within its rounding and four standard errors of a
// spread, for the fewest deals that the coach looks at.
func (l *ledger) bearsOut(f filling, name string, s spread) bool {
	const stdErrs, fewestDeals = 4, 144
	figure := strings.TrimSuffix(f[name], "%")
	_, decimals, _ := strings.Cut(figure, ".")
	rounding, stdDev := 0.5001*math.Pow10(-len(decimals)), s.stdDev
	if figure != f[name] {
		rounding, stdDev = rounding/100, max(stdDev, math.Sqrt(f.float(name)*(1-f.float(name))))
	}
	noise := stdDev * math.Sqrt((1.0/fewestDeals+1/float64(len(l.after[0])))/s.part)
	return s.part > 0 && math.Abs(f.float(name)-s.mean) <= rounding+stdErrs*noise
}
