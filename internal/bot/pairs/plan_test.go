package pairs_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"dominoes/internal/bot/pairs"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

const stake = 30

// A bruteForce values a small grid for two players tile by tile, where a plan counts
// kinds of tile. It shares the plan's two conventions: a known pair is taken at the
// start of a turn, and nobody waits straight after a wait.
type bruteForce struct {
	o      *rules.Options
	pips   []int // of each tile in the grid
	values map[position]float64
}

// A position has a bit for each of a bruteForce's tiles.
type position struct {
	left, known uint64
	lead        int // of the player to move, in tiles
	waited      bool
}

func (b *bruteForce) tiles(set uint64) (all []int) {
	for i := range b.pips {
		if set>>i&1 != 0 {
			all = append(all, i)
		}
	}
	return all
}

func (b *bruteForce) pairIn(set uint64) (i, j int, ok bool) {
	for _, i := range b.tiles(set) {
		for _, j := range b.tiles(set) {
			if i < j && b.pips[i]+b.pips[j] == b.o.PairTotal() {
				return i, j, true
			}
		}
	}
	return 0, 0, false
}

// turn returns the final margin of the player who is about to start a turn.
func (b *bruteForce) turn(p position) float64 {
	value, ok := b.values[p]
	if ok {
		return value
	}
	if _, _, ok := b.pairIn(p.left); !ok {
		value = float64(p.lead)
		if b.o.LastRound() == 1 {
			value += stake * float64(max(min(p.lead, 1), -1))
		}
	} else if i, j, ok := b.pairIn(p.known); ok {
		value = b.both(p, i, j)
	} else {
		value = b.mean(p, -1, func(i int) float64 { return b.second(p, i) })
		for _, i := range b.tiles(p.known) {
			value = max(value, b.second(p, i))
		}
	}
	b.values[p] = value
	return value
}

// mean averages over the unknown tiles other than one that is up.
func (b *bruteForce) mean(p position, up int, value func(tile int) float64) float64 {
	unknown := slices.DeleteFunc(b.tiles(p.left&^p.known), func(i int) bool { return i == up })
	if len(unknown) == 0 {
		return math.Inf(-1)
	}
	total := 0.0
	for _, i := range unknown {
		total += value(i)
	}
	return total / float64(len(unknown))
}

// second returns the value of the best second tile.
func (b *bruteForce) second(p position, up int) float64 {
	best := b.mean(p, up, func(i int) float64 { return b.both(p, up, i) })
	for _, i := range b.tiles(p.known &^ (1 << up)) {
		if waits := p.known>>up&1 != 0 && b.pips[up]+b.pips[i] != b.o.PairTotal(); !waits || !p.waited {
			best = max(best, b.both(p, up, i))
		}
	}
	return best
}

// both returns the value of turning up two tiles.
func (b *bruteForce) both(p position, i, j int) float64 {
	two := uint64(1<<i | 1<<j)
	if b.pips[i]+b.pips[j] != b.o.PairTotal() {
		return -b.turn(position{p.left, p.known | two, -p.lead, p.known&two == two})
	}
	if b.o.Value(rules.OptionAgain) == "yes" {
		return b.turn(position{p.left &^ two, p.known &^ two, p.lead + 2, false})
	}
	return -b.turn(position{p.left &^ two, p.known &^ two, -p.lead - 2, false})
}

// A grid is a round whose tiles the test can see.
type grid struct {
	*rules.Match
	cells []rules.Cell
	bruteForce
	position
}

func dealGrid(t *testing.T, o *rules.Options, seed uint64) *grid {
	t.Helper()
	g := &grid{Match: matchtest.Deal(t, o, seed), bruteForce: bruteForce{o: o, values: map[position]float64{}}}
	g.cells = slices.Collect(g.Table().Grid().Cells())
	for i, tile := range g.Log()[0].Deal.Boneyard {
		g.pips, g.left = append(g.pips, tile.Pips()), g.left|1<<i
	}
	return g
}

// show plays a whole turn.
func (g *grid) show(t *testing.T, i, j int) {
	t.Helper()
	matchtest.Play(t, g.Match, rules.FlipMove(g.cells[i]))
	matchtest.Play(t, g.Match, rules.FlipMove(g.cells[j]))
	two := uint64(1<<i | 1<<j)
	if g.pips[i]+g.pips[j] == g.o.PairTotal() {
		g.left, g.known, g.waited = g.left&^two, g.known&^two, false
	} else {
		g.known, g.waited = g.known|two, g.known&two == two
	}
	if seat := g.Turn(); seat != rules.NoSeat {
		g.lead = g.Table().Held(seat) - g.Table().Held(1-seat)
	}
}

// smallGrid returns a round that goes on with five pairs or fewer, and with few
// enough tiles unknown to try every order of them.
func smallGrid(t *testing.T, o *rules.Options, random *rand.Rand) *grid {
	t.Helper()
	g := dealGrid(t, o, random.Uint64())
	var found [][2]int
	for rest := g.left; ; {
		i, j, ok := g.pairIn(rest)
		if !ok {
			break
		}
		found, rest = append(found, [2]int{i, j}), rest&^(1<<i|1<<j)
	}
	random.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
	for _, pair := range found[2+random.IntN(4):] {
		g.show(t, pair[0], pair[1])
	}
	// Each turn but the first shows an old tile, so nobody is taken to be reckless.
	for most := 4 + random.IntN(4); len(g.tiles(g.left&^g.known)) > most; {
		unknown := g.tiles(g.left &^ g.known)
		others := g.tiles(g.known)
		if others == nil {
			others = unknown
		}
		if i, j := unknown[random.IntN(len(unknown))], others[random.IntN(len(others))]; i != j {
			if g.show(t, i, j); g.Status() != rules.Playing {
				return smallGrid(t, o, random)
			}
		}
	}
	return g
}

func TestAPlanAgreesWithBruteForceOnSmallGrids(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	// The larger set by the usual total has tiles that pair with nothing.
	tables := append(matchtest.CoveringTables(rules.Concentration, random, 2), matchtest.Options(t, rules.Concentration, 2, "set=9"))
	for _, drawn := range tables {
		// The match is either out of reach, or ends with this round.
		for _, rounds := range []string{"0", "1"} {
			o, err := rules.NewOptions(rules.Concentration, 2, append(drawn.Changed(),
				rules.Setting{Name: rules.OptionTarget, Value: "1000"}, rules.Setting{Name: rules.OptionRounds, Value: rounds})...)
			if err != nil {
				t.Fatal(err)
			}
			for range 4 {
				agree(t, smallGrid(t, o, random), random)
			}
		}
	}
}

// agree checks the value of every first tile, then of every second after one of them.
func agree(t *testing.T, g *grid, random *rand.Rand) {
	t.Helper()
	check := func(up int, ofTile func(tile int) float64) {
		plan := pairs.NewPlan(t.Context(), g.View(g.Turn()), stake)
		values, most := map[rules.Move]float64{}, math.Inf(-1)
		for _, move := range g.Legal() {
			i := slices.Index(g.cells, move.Cell())
			want := ofTile(i)
			if g.known>>i&1 == 0 {
				want = g.mean(g.position, up, ofTile)
			}
			if got, err := plan.Value(move); err != nil || math.Abs(got-want) > 1e-3 {
				t.Fatalf("%s, after %v: %s is worth %v, %v; want %v", matchtest.Name(g.o), g.Log()[0].Moves, move, got, err, want)
			}
			values[move], most = want, max(most, want)
		}
		if best, err := plan.Best(random); err != nil || values[best] < most-1e-3 {
			t.Fatalf("%s, after %v: the best of %v is %s, %v", matchtest.Name(g.o), g.Log()[0].Moves, values, best, err)
		}
	}
	check(-1, func(i int) float64 { return g.second(g.position, i) })

	left := g.tiles(g.left)
	up := left[random.IntN(len(left))]
	matchtest.Play(t, g.Match, rules.FlipMove(g.cells[up]))
	check(up, func(i int) float64 { return g.both(g.position, up, i) })
}
