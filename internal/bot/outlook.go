package bot

import (
	"math"
	"math/rand/v2"
	"slices"

	"dominoes/internal/bot/habit"
	"dominoes/internal/bot/stat"
	"dominoes/rules"
)

// An outlook values the end of a round by one seat's chance of going on to win the match,
// among equals. The engine says whether the match is over. If it is not, the chance is an
// estimate, from the pace and the spread of rounds played at random.
type outlook struct {
	o     *rules.Options
	side  int
	round int
	love  bool

	pace   float64 // a side's mean points in a round
	spread float64 // the standard deviation of one side's points less another's
	win    int32   // with love, a winner's usual points

	// Chances are stated in points, so that a typical round is worth its typical margin.
	atStart, typical, swing float64

	sawMatchEnd bool
	chances     []float64
	loveChances map[totals]float64
}

// totals are each side's, and then zeros.
type totals [rules.MaxSeats]int32

// outlookOf returns the viewer's outlook, which is the same all through a round.
func outlookOf(v *rules.View) *outlook {
	o := v.Options()
	sides := sidesOf(o)
	k := &outlook{o: o, side: int(v.Seat()) % sides, round: v.Round(), love: o.Value(rules.OptionLove) == "yes", loveChances: map[totals]float64{}}
	var (
		rounds               []totals
		pace, square, margin stat.Mean
	)
	for t := range randomRounds(func(r *rules.Round, source *rand.PCG) { r.Shuffle(o, source) }) {
		points := k.bySide(t.Points)
		for side, own := range points[:sides] {
			gap := float64(own - points[(side+1)%sides])
			pace.Add(float64(own))
			square.Add(gap * gap)
		}
		margin.Add(math.Abs(Margin(t, v.Seat())))
		rounds = append(rounds, points)
	}
	const least = 0.01 // A table at which next to nothing is scored still needs a scale.
	k.pace, k.spread, k.typical = max(pace.Value(), least), max(math.Sqrt(square.Value()), least), max(margin.Value(), least)
	const mostWins = 8 // that are followed one by one
	k.win = int32(max(int(math.Round(k.pace*float64(sides))), o.Target()/mostWins, 1))

	start := k.bySide(func(seat rules.Seat) int { return v.Total(seat) - v.Points(seat) })
	k.atStart = k.chance(start)
	for _, points := range rounds {
		for side := range points {
			points[side] += start[side]
		}
		k.swing += math.Abs(k.chance(points)-k.atStart) / float64(len(rounds))
	}
	return k
}

// clone returns a copy for another goroutine.
func (k *outlook) clone() *outlook {
	c := *k
	c.chances, c.loveChances = nil, map[totals]float64{}
	return &c
}

func (k *outlook) bySide(points func(rules.Seat) int) (t totals) {
	for side := range sidesOf(k.o) {
		t[side] = int32(points(rules.Seat(side)))
	}
	return t
}

// worth values a finished round. A little of it is the plain margin, so that play stays
// sensible in a match that is as good as won or lost.
func (k *outlook) worth(t *rules.Table) float64 {
	const plain = 0.004 // as a chance, for a typical margin
	var chance float64
	if t.Status() == rules.MatchOver {
		chance, k.sawMatchEnd = FirstPlace(t, rules.Seat(k.side)), true
	} else {
		chance = k.chance(k.bySide(t.Total))
	}
	return (float64((chance-k.atStart)*k.typical) + float64(plain*Margin(t, rules.Seat(k.side)))) / (k.swing + plain)
}

// chance estimates the chance of winning from some totals at the end of the round. A lead
// counts by its size against the spread of the rounds that are left.
func (k *outlook) chance(t totals) float64 {
	if k.love && k.round != k.o.LastRound() {
		return k.chanceAtLove(t)
	}
	const logistic = 1.7 // makes the logistic curve fit the normal one
	sides := t[:sidesOf(k.o)]
	left := k.roundsLeft(t)
	if k.o.Game().LowestWins() {
		for side := range sides {
			sides[side] = -sides[side]
		}
	}
	k.chances = habit.Softmax(k.chances, sides, k.spread*math.Sqrt(left)/logistic)
	return k.chances[k.side]
}

// roundsLeft estimates how many more rounds the match will take.
func (k *outlook) roundsLeft(t totals) float64 {
	const (
		none  = 0.01 // rather than 0, which would leave no spread to divide by
		haste = 0.75 // Some side gets there sooner than the mean pace would.
	)
	sides, left := t[:sidesOf(k.o)], math.Inf(1)
	slices.Sort(sides)
	top, second := float64(sides[len(sides)-1]), float64(sides[len(sides)-2])
	switch target := float64(k.o.Target()); {
	case target == 0:
	case top >= target:
		left = none
	case k.o.Game().LowestWins():
		left = 1 + haste*(target-top)/k.pace
	default: // The race lasts while the leader is being caught.
		left = 1 + haste*(2*target-top-second)/(2*k.pace)
	}
	if last := k.o.LastRound(); last > 0 {
		left = min(left, float64(last-k.round))
	}
	return max(left, none)
}

// chanceAtLove follows the rounds one by one, each a usual win for any side alike. Once
// every side has scored they are level again.
func (k *outlook) chanceAtLove(t totals) float64 {
	sides := t[:sidesOf(k.o)]
	switch top := slices.Max(sides); {
	case slices.Min(sides) > 0:
		return 1 / float64(len(sides))
	case int(top) >= k.o.Target() && sides[k.side] == top:
		return 1
	case int(top) >= k.o.Target():
		return 0
	}
	chance, ok := k.loveChances[t]
	if !ok {
		for side := range sides {
			next := t
			next[side] += k.win
			chance += k.chanceAtLove(next) / float64(len(sides))
		}
		k.loveChances[t] = chance
	}
	return chance
}
