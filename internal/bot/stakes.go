package bot

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"dominoes/rules"
)

// Stakes say how much rides on a round. They are measured, by playing rounds at random
// on the engine, so that no rule of scoring is written here again.
type Stakes struct {
	// Typical is the mean size of the round's [Margin]. It puts games on one scale: half
	// a point is nothing in Mexican Train, and a lot in Skyscraper.
	Typical float64
	// Scale is how many of this table's points one point of the game's own scoring
	// stands for: about five in All Fives, and a small fraction with score=round.
	Scale float64
}

// stakeRounds is how many rounds are played at random to measure stakes.
const stakeRounds = 200

// StakesOf returns the stakes of a view's round. They are the same at each of its moves
// and for each seat.
func StakesOf(v *rules.View) Stakes {
	o := v.Options()
	if o.Value(rules.OptionPrizes) == "yes" || o.Value(rules.OptionLove) == "yes" {
		return stakesOf(o, typicalMarginFrom(v)) // They change with the round and the totals.
	}
	return stakesOf(o, typicalMargin(o))
}

func stakesOf(o *rules.Options, typical float64) Stakes {
	s := Stakes{Typical: typical, Scale: 1}
	if rescored(o) {
		// A table at which next to nothing is scored still needs a scale.
		const least = 0.01
		s.Scale = max(s.Typical/typicalMargin(plain(o)), least)
	}
	return s
}

// rescored reports whether a table's points are on another scale than its game's
// [tuning] was made for.
func rescored(o *rules.Options) bool {
	return slices.ContainsFunc(o.Changed(), func(s rules.Setting) bool {
		switch s.Name {
		case rules.OptionScore, rules.OptionPoints, rules.OptionPrizes, rules.OptionLove:
			return true
		case rules.OptionSet:
			return o.Game() == rules.Block // The other games keep one tuning for all their sets.
		default:
			return false
		}
	}) || len(o.Bonuses()) > 0
}

// plain returns a table's game and seating, on the default rules.
func plain(o *rules.Options) *rules.Options {
	seating := slices.DeleteFunc(o.Changed(), func(s rules.Setting) bool { return s.Name != rules.OptionTeams })
	defaults, err := rules.NewOptions(o.Game(), o.Players(), seating...)
	if err != nil {
		return o // It cannot be: a game's defaults suit every seating.
	}
	return defaults
}

// typicalMargin returns the mean size of the margin of a match's first round.
func typicalMargin(o *rules.Options) float64 {
	return meanMargin(func(r *rules.Round, source *rand.PCG) { r.Shuffle(o, source) })
}

// typicalMarginFrom is like [typicalMargin], for the number and the totals with which a
// view's round began.
func typicalMarginFrom(v *rules.View) float64 {
	o := v.Options()
	tiles, hands := slices.Collect(o.Tiles().All()), make([]rules.TileSet, o.Players())
	return meanMargin(func(r *rules.Round, source *rand.PCG) {
		rand.New(source).Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
		rest := tiles
		for seat := range hands {
			hands[seat], rest = rules.NewTileSet(rest[:o.HandSize()]...), rest[o.HandSize():]
		}
		v.FillDealt(r, hands, rest)
	})
}

// meanMargin returns the mean size of the first seat's margin, over rounds that are
// played at random from a deal.
func meanMargin(deal func(*rules.Round, *rand.PCG)) float64 {
	sum := 0.0
	for t := range randomRounds(deal) {
		sum += math.Abs(Margin(t, 0))
	}
	return sum / stakeRounds
}

// randomRounds yields the ends of rounds that are played at random from a deal, the same
// ones each time.
func randomRounds(deal func(*rules.Round, *rand.PCG)) iter.Seq[*rules.Table] {
	return func(yield func(*rules.Table) bool) {
		source := rand.NewPCG(0, 0)
		random := rand.New(source)
		var r rules.Round
		for range stakeRounds {
			deal(&r, source)
			if PlayAtRandom(&r, random); !yield(&r.Table) {
				return
			}
		}
	}
}

// PlayAtRandom plays a round to its end with random moves.
func PlayAtRandom(r *rules.Round, random *rand.Rand) {
	var buffer [32]rules.Move
	for moves := buffer[:0]; !r.Over(); {
		moves = r.Moves(moves[:0])
		r.Apply(moves[random.IntN(len(moves))])
	}
}

var bonusOptions = map[rules.Cause]rules.OptionName{
	rules.CauseFirstPass: rules.OptionFirstPass, rules.CauseFirstPassTwice: rules.OptionFirstPass,
	rules.CauseAllPass: rules.OptionAllPass, rules.CauseCapicua: rules.OptionCapicua, rules.CauseChuchazo: rules.OptionChuchazo,
}

// Bonus returns what a table pays for a bonus, which is 0 if it is not among its
// [rules.Options.Bonuses].
func Bonus(o *rules.Options, cause rules.Cause) int {
	points, _ := strconv.Atoi(o.Value(bonusOptions[cause])) // A game without the option gives 0.
	if cause == rules.CauseFirstPassTwice {
		return 2 * points
	}
	return points
}
