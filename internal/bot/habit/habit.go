// Package habit is the bots' play-out policy: a way to choose a move without
// searching, fast enough to finish thousands of rounds for one decision.
//
// The policy is linear. A move has features, such as "opens a number of which I hold
// three tiles and the others may hold one". Each feature has a weight, and the sum of
// those weights is the preference for the move. A play-out makes the move with the
// highest preference, and [Softmax] turns preferences into the chance that a person
// would make each move. No feature looks at a hidden tile.
//
// In Block for four, the master's policy is a [Network] instead.
//
// The weights are in the folder weights, a file for each game and seating. The program
// in internal/tools/fit learns them by self-play.
//
// # Why float64(a*b)
//
// Go may compile x + a*b to one fused multiply-add, which rounds once instead of
// twice. It does on arm64 and by default does not on amd64, so the last bit could
// differ, and with it a close choice between moves. An explicit conversion forces the
// product to be rounded first. So here and in the rest of the bots, a product that is
// added to is written float64(a*b), and one seed gives the same moves on every
// processor.
package habit

import (
	"bytes"
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"dominoes/rules"
)

// Unit is the gap in preference that makes one move e times as likely as another.
const Unit = 100

// A Habit is the weights for one kind of table. Goroutines may share one.
type Habit struct {
	set     *featureSet
	weights []int32
	network *Network // takes the place of both, if it is set
}

var featureSets = map[rules.Shape]*featureSet{
	rules.ShapeLayout: &layoutFeatures,
	rules.ShapeTrains: &trainsFeatures,
	rules.ShapeTower:  &towerFeatures,
}

//go:embed weights
var files embed.FS

var loaded sync.Map // from a file's name to its *Habit

// Name returns the name of the habit for a kind of table, like "block-teams". A game
// has one for two players, one for partners and one for any other seating. Block has
// them again for the double-nine set, with which the others play no better than
// [Untrained].
func Name(o *rules.Options) string {
	name := o.Game().Name()
	if o.Game() == rules.Block && o.Highest() == 9 {
		name += "-nine"
	}
	switch {
	case o.Teams():
		return name + "-teams"
	case o.Players() == 2:
		return name + "-duel"
	default:
		return name
	}
}

// For returns the habit that was fitted to a kind of table, or else [Untrained].
func For(o *rules.Options) *Habit {
	name := Name(o)
	if h, ok := loaded.Load(name); ok {
		return h.(*Habit)
	}
	h := Untrained(o)
	text, err := files.ReadFile("weights/" + name + ".txt")
	if err != nil {
		return h
	}
	if err := h.read(text); err != nil {
		panic("habit: " + name + ": " + err.Error()) // A test reads every file.
	}
	loaded.Store(name, h)
	return h
}

// Untrained returns a new habit that suits any game with hands: score, and shed
// what costs most.
func Untrained(o *rules.Options) *Habit {
	set := featureSets[o.Game().Shape()]
	h := &Habit{set: set}
	for _, f := range set.features {
		h.weights = append(h.weights, slices.Repeat([]int32{f.initial}, f.size())...)
	}
	return h
}

// Weights returns the habit's own weights, by [Term.Index]. Training changes those
// of an [Untrained] habit in place; those of any other are shared, and must stay.
func (h *Habit) Weights() []int32 { return h.weights }

// Bytes returns the habit's file: a line for each feature, with its name and
// weights.
func (h *Habit) Bytes() []byte {
	var text bytes.Buffer
	for _, f := range h.set.features {
		text.WriteString(f.name)
		for _, weight := range h.weights[f.start:][:f.size()] {
			fmt.Fprint(&text, " ", weight)
		}
		text.WriteByte('\n')
	}
	return text.Bytes()
}

func (h *Habit) read(text []byte) error {
	fields := strings.Fields(string(text))
	for _, f := range h.set.features {
		if len(fields) <= f.size() || fields[0] != f.name {
			return fmt.Errorf("the weights of %s are not where they belong: fit the habit again", f.name)
		}
		for i, field := range fields[1:][:f.size()] {
			weight, err := strconv.ParseInt(field, 10, 32)
			if err != nil {
				return err
			}
			h.weights[f.start+i] = int32(weight)
		}
		fields = fields[1+f.size():]
	}
	return nil
}
