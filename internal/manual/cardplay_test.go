package manual

import (
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// A trial is the first round of a match, played at random, to hold a card to.
type trial struct {
	o      *rules.Options // for starting matches and knowing partners: no figure is read from it
	text   string         // the card
	dealt  *rules.Round
	match  *rules.Match // once the round is over
	moves  []played
	result rules.Result
}

type played struct {
	before *rules.Table
	events []rules.Event
}

func newTrial(t *testing.T, o *rules.Options, text string, seed uint64) *trial {
	t.Helper()
	tr := &trial{o: o, text: text, match: matchtest.Deal(t, o, seed)}
	tr.dealt = tr.match.Round()
	tr.moves = playOut(tr.match, seed)
	tr.result = tr.match.Results()[0]
	return tr
}

func playOut(m *rules.Match, seed uint64) (moves []played) {
	random := rand.New(rand.NewPCG(seed, 0))
	for m.Status() == rules.Playing {
		before, legal := m.Table(), m.Legal()
		events, _ := m.Play(legal[random.IntN(len(legal))]) // The move is legal.
		moves = append(moves, played{before, events})
	}
	return moves
}

// always reports whether something holds of every event of a type.
func always[E rules.Event](tr *trial, holds func(e E, move played) bool) bool {
	for _, move := range tr.moves {
		for _, event := range move.events {
			if e, ok := event.(E); ok && !holds(e, move) {
				return false
			}
		}
	}
	return true
}

// bonus checks what one cause of a bonus pays.
func bonus(cause rules.Cause) func(*trial, []int) bool {
	return func(tr *trial, n []int) bool {
		return always(tr, func(e rules.BonusEarned, _ played) bool {
			twice := cause == rules.CauseFirstPass && e.Cause == rules.CauseFirstPassTwice
			return e.Cause != cause && !twice || !twice && e.Points == n[0] || twice && e.Points == 2*n[0]
		})
	}
}

// figures are the phrases of cards that have numbers, each with what it foretells of a round.
var figures = map[*regexp.Regexp]func(tr *trial, n []int) bool{
	regexp.MustCompile(`in (\d+) rows of (\d+)`): func(tr *trial, n []int) bool {
		columns, rows := tr.dealt.Grid().Size()
		return rows == n[0] && columns == n[1]
	},
	regexp.MustCompile(`add up to (\d+)`): func(tr *trial, n []int) bool {
		hand := tr.result.Hands[0]
		return 2*hand.Pips() == n[0]*hand.Len()
	},
	regexp.MustCompile(`By then (\d+) tiles? remain`): func(tr *trial, n []int) bool {
		grid, left := tr.match.Table().Grid(), 0
		for cell := range grid.Cells() {
			if grid.IsDown(cell) {
				left++
			}
		}
		return left == n[0]
	},
	regexp.MustCompile(`scores (\d+) for each tile`): func(tr *trial, n []int) bool {
		return tr.result.Points[0] == n[0]*tr.result.Hands[0].Len()
	},
	regexp.MustCompile(`The first (\d+) tiles make a flat square of (\d+) by (\d+)`): func(tr *trial, n []int) bool {
		return tr.moves[n[0]-1].before.Tower().SlotsLeft() == 1 && len(slices.Collect(tr.dealt.Tower().Cells())) == n[1]*n[2]
	},
	regexp.MustCompile(`The winner scores (\d+)`): func(tr *trial, n []int) bool { return tr.result.Points[tr.result.Winner] == n[0] },
	regexp.MustCompile(`Leave its last (\d+) undrawn`): func(tr *trial, n []int) bool {
		return always(tr, func(_ rules.Drew, m played) bool { return m.before.Boneyard() > n[0] }) &&
			(!strings.Contains(tr.text, "draw until") || always(tr, func(_ rules.Passed, m played) bool { return m.before.Boneyard() <= n[0] }))
	},
	regexp.MustCompile(`takes (\d+) tiles in all`): func(tr *trial, n []int) bool { return tr.doublesTake(n[0], true) },
	regexp.MustCompile(`Other doubles take (\d+)`): func(tr *trial, n []int) bool { return tr.doublesTake(n[0], false) },
	regexp.MustCompile(`: (\d+) scores (\d+)\.`): func(tr *trial, n []int) bool {
		return always(tr, func(e rules.Counted, m played) bool {
			count, scored := sum(e.Terms), 0
			for _, event := range m.events {
				if s, ok := event.(rules.Scored); ok {
					scored = s.Points
				}
			}
			return count%5 != 0 && scored == 0 || scored*n[0] == count*n[1]
		})
	},
	regexp.MustCompile(`(\d+) pips score (\d+), and (\d+) pips score (\d+)`): func(tr *trial, n []int) bool {
		fives := func(pips int) int { return int(math.Round(float64(pips)/5)) * n[1] }
		return fives(n[0]) == n[1] && fives(n[2]) == n[3] && tr.awards(fives)
	},
	regexp.MustCompile(`SCORE The winner takes`): func(tr *trial, _ []int) bool {
		return strings.Contains(tr.text, "pips score") || tr.awards(func(pips int) int { return pips })
	},
	regexp.MustCompile(`prize: (\d+), (\d+), (\d+), (\d+)`): func(tr *trial, n []int) bool {
		for round, r := range tr.playOn(len(n) + 1).Results() {
			if r.Winner != rules.NoSeat && pointsFor(r, rules.CausePrize) != append(n, 0)[round] {
				return false
			}
		}
		return true
	},
	regexp.MustCompile(`(\d+) to the starter`):                  bonus(rules.CauseFirstPass),
	regexp.MustCompile(`(\d+) for playing again`):               bonus(rules.CauseAllPass),
	regexp.MustCompile(`(\d+) for going out with a non-double`): bonus(rules.CauseCapicua),
	regexp.MustCompile(`(\d+) for going out with 0-0`):          bonus(rules.CauseChuchazo),
	regexp.MustCompile(`It needs (\d+) tiles on it`): func(tr *trial, n []int) bool {
		if foot, ok := tr.dealt.Layout().Foot(); ok {
			return foot.Needs == n[0]
		}
		return always(tr, func(e rules.FootOpened, _ played) bool { return !e.Foot.Opening || e.Foot.Needs == n[0] })
	},
	regexp.MustCompile(`it needs (\d+) tiles, its toes`): func(tr *trial, n []int) bool {
		return always(tr, func(e rules.FootOpened, _ played) bool { return e.Foot.Opening || e.Foot.Needs == n[0] })
	},
	regexp.MustCompile(`0-0 costs (?:(\d+)|nothing)`): func(tr *trial, n []int) bool {
		for seat, hand := range tr.result.Hands {
			if want := hand.Pips() + n[0]*hand.Intersect(rules.NewTileSet(0)).Len(); tr.result.Points[seat] != want {
				return false
			}
		}
		return true
	},
	regexp.MustCompile(`a total of (\d+) or more`): func(tr *trial, n []int) bool { return tr.endsAt(n[0]) },
	regexp.MustCompile(`(\d+)(?: or more)? wins at once`): func(tr *trial, n []int) bool {
		m, scored := tr.from(0, n[0]-1), false
		for _, move := range playOut(m, 1) {
			scored = scored || move.before.Points(0) > 0 // and yet the round went on
		}
		return !scored
	},
	regexp.MustCompile(`Play (\d+) round|Stop after round (\d+)|the 0-0 round`): func(tr *trial, n []int) bool {
		last := max(n[0], n[1])
		m := tr.playOn(math.MaxInt)
		rounds, totals := len(m.Results()), m.Results()[len(m.Results())-1].Totals
		if strings.Contains(tr.text, "the 0-0 round") {
			top := slices.Max(slices.Collect(tr.dealt.Played().All())).High()
			return last == 0 && strings.Contains(tr.text, "after round") || rounds == last && last <= top || rounds == top+1 && m.Table().Played().Has(0)
		}
		return rounds == last || rounds < last && slices.Max(totals) >= numbers(regexp.MustCompile(`total of (\d+)`).FindStringSubmatch(tr.text))[0]
	},
	regexp.MustCompile(`no side is left on 0, all return to 0`): func(tr *trial, _ []int) bool {
		return !slices.ContainsFunc(tr.playOn(4).Results(), func(r rules.Result) bool { return slices.Min(r.Totals) > 0 })
	},
}

func sum(terms []int) (total int) {
	for _, term := range terms {
		total += term
	}
	return total
}

func pointsFor(r rules.Result, cause rules.Cause) (points int) {
	for _, item := range r.Items {
		if item.Cause == cause {
			points += item.Points
		}
	}
	return points
}

// numbers reads the groups of a match, with 0 for any that are empty.
func numbers(found []string) []int {
	n := make([]int, len(found)-1)
	for i := range n {
		n[i], _ = strconv.Atoi(found[i+1])
	}
	return n
}

// doublesTake reports whether the spinners, or else the other doubles, had room for a
// number of tiles as they were laid.
func (tr *trial) doublesTake(tiles int, spinners bool) bool {
	first := true
	for i, move := range tr.moves[:len(tr.moves)-1] {
		laid, ok := move.events[0].(rules.Laid)
		if !ok || !laid.Move.Tile().IsDouble() {
			continue
		}
		spins := first || strings.Contains(tr.text, "Every double")
		first = false
		for end := range tr.moves[i+1].before.Layout().Ends() {
			if end.Tile == laid.Move.Tile() && spins == spinners && end.Free+min(i, 1) != tiles {
				return false
			}
		}
	}
	return true
}

// awards reports whether the winner took what the card says.
func (tr *trial) awards(worth func(pips int) int) bool {
	r, own, others := tr.result, 0, 0
	if r.Winner == rules.NoSeat || r.Ending == rules.ReachedTarget {
		return true
	}
	for seat := range tr.o.Seats() {
		if tr.o.Allied(seat, r.Winner) {
			own += r.Hands[seat].Pips()
		} else {
			others += r.Hands[seat].Pips()
		}
	}
	want := worth(others)
	for phrase, pips := range map[string]int{"every hand": own + others, "pips less": max(others-own, 0), "takes one point": 1} {
		if strings.Contains(tr.text, phrase) {
			want = worth(pips)
		}
	}
	return want == pointsFor(r, rules.CauseOpponentsPips)+pointsFor(r, rules.CauseAllPips)+
		pointsFor(r, rules.CausePipDifference)+pointsFor(r, rules.CauseRoundWon)
}

// from deals the trial's round again, with points for one side.
func (tr *trial) from(side rules.Seat, points int) *rules.Match {
	scores := make([]int, tr.o.Players())
	for seat := range tr.o.Seats() {
		if tr.o.Allied(seat, side) {
			scores[seat] = points
		}
	}
	m, err := rules.NewMatchFrom(tr.o, scores)
	if err != nil {
		panic(err)
	}
	_, _ = m.Start(tr.match.Log()[0].Deal) // It was dealt once.
	return m
}

// endsAt replays the round so that its top scorer finishes on a target, and one short
// of it. It reports whether only the first ends the match, with the winners of the card.
func (tr *trial) endsAt(target int) bool {
	top := slices.Max(tr.result.Totals)
	if top == 0 || top >= target {
		return true // No starting total would land on it.
	}
	for _, short := range []int{0, 1} {
		m := tr.from(rules.Seat(slices.Index(tr.result.Totals, top)), target-top-short)
		for _, move := range tr.match.Log()[0].Moves {
			_, _ = m.Play(move) // A match won on the spot refuses the rest.
		}
		totals := m.Results()[0].Totals
		best := slices.Max(totals)
		if strings.Contains(tr.text, "The lowest") {
			best = slices.Min(totals)
		}
		first, tied := rules.Seat(slices.Index(totals, best)), false
		for seat := range tr.o.Seats() {
			tied = tied || totals[seat] == best && !tr.o.Allied(seat, first)
		}
		over := slices.Max(totals) >= target && !tied
		if over != (m.Status() == rules.MatchOver) || over && m.Table().Winners()[0] != first {
			return false
		}
	}
	return true
}

// playOn returns the match after some rounds, or at its end.
func (tr *trial) playOn(rounds int) *rules.Match {
	m := tr.match.Rewind(1, len(tr.moves))
	for seed := uint64(1); len(m.Results()) < rounds && m.Status() != rules.MatchOver; seed++ {
		_, _ = m.Start(m.NextDeal(seed)) // The match's own deal is sound.
		playOut(m, seed)
	}
	return m
}

var (
	setOnCard  = regexp.MustCompile(`[Dd]ouble-(\d+)(?: sets?)? \((\d+)(?: tiles)?\)(: [^.]*)?`)
	handOnCard = regexp.MustCompile(`(\d+)(?: each)?(?: for (\d+)(?:-(\d+))?)?`)
)

// holdsDeal reports whether a card gives a round's table just one deal, and the one that it got.
func holdsDeal(text string, r *rules.Round) bool {
	players, tiles, given := r.Options().Players(), r.Played().Len()+r.Boneyard(), 0
	for seat := range r.Options().Seats() {
		tiles += r.Hand(seat).Len()
	}
	if r.Options().Game().Shape() == rules.ShapeGrid {
		tiles = len(slices.Collect(r.Grid().Cells()))
	}
	top := slices.Max(slices.Collect(r.Unplayed().Union(r.Played()).All())).High()
	for _, set := range setOnCard.FindAllStringSubmatch(text, -1) {
		if set[3] == "" {
			set[3] = "0" // There are no hands.
		}
		for _, hand := range handOnCard.FindAllStringSubmatch(set[3], -1) {
			if n := numbers(hand); n[1] == 0 || n[1] <= players && players <= max(n[1], n[2]) {
				given++
				if n[0] != r.Hand(0).Len() || !slices.Equal(numbers(set)[:2], []int{top, tiles}) {
					return false
				}
			}
		}
	}
	return given == 1
}

func TestACardsFiguresAreWhatTheEngineDealsAndScores(t *testing.T) {
	for _, game := range rules.Games() {
		for i, o := range cardTables(game) {
			sizes := atEverySize(o)
			all := rulesOnCard(Card(o, sizes...))
			for _, size := range sizes {
				if differsOnlyInDeal(o, size) && !holdsDeal(all, matchtest.Deal(t, size, 1).Round()) {
					t.Errorf("%s is not dealt as in: %s", matchtest.Name(size), all)
				}
			}
			tr := newTrial(t, o, rulesOnCard(Card(o)), uint64(i))
			if !holdsDeal(tr.text, tr.dealt) {
				t.Errorf("%s is not dealt as in: %s", matchtest.Name(o), tr.text)
			}
			unchecked := setOnCard.ReplaceAllString(tr.text, "")
			for pattern, holds := range figures {
				for _, found := range pattern.FindAllStringSubmatch(tr.text, -1) {
					unchecked = strings.Replace(unchecked, found[0], "", 1)
					if !holds(tr, numbers(found)) {
						t.Errorf("%s says %q", matchtest.Name(o), found[0])
					}
				}
			}
			if strings.ContainsAny(unchecked, "0123456789") {
				t.Errorf("%s has a figure that nothing checks: %s", matchtest.Name(o), unchecked)
			}
		}
	}
}

func TestRareBonusesAreThoseOnTheCard(t *testing.T) {
	o := matchtest.Options(t, rules.Block, 4, "first-pass=11", "all-pass=13", "capicua=17", "chuchazo=19")
	text, seen := rulesOnCard(Card(o)), map[rules.Cause]bool{}
	for seed := uint64(0); len(seen) < 4; seed++ {
		tr := newTrial(t, o, text, seed)
		if always(tr, func(e rules.BonusEarned, _ played) bool { old := seen[e.Cause]; seen[e.Cause] = true; return old }) {
			continue
		}
		for pattern, holds := range figures {
			if found := pattern.FindStringSubmatch(text); found != nil && !holds(tr, numbers(found)) {
				t.Errorf("with seed %d, the card says %q", seed, found[0])
			}
		}
	}
}
