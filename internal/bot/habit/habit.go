// Package habit plays at a glance, fast enough to finish thousands of rounds for
// one decision. A move's appeal is the sum of the weights of its features, such
// as "leaves a number of which I hold three tiles and others one". No feature
// looks at a hidden tile.
//
// The weights in the folder weights come from [Fit], which the program in the
// folder fit runs.
package habit

import (
	"bytes"
	"embed"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"dominoes/rules"
)

// Unit is the appeal that makes one move e times as likely as another.
const Unit = 100

// A Habit is a way of playing one kind of game. It never changes, and may be
// shared between goroutines.
type Habit struct {
	sheet   *sheet
	weights []int32
	counted bool // the open ends are added up for points, as in any game with spinners
}

var sheets = map[rules.Shape]*sheet{
	rules.ShapeLayout: &layoutSheet,
	rules.ShapeTrains: &trainsSheet,
	rules.ShapeTower:  &towerSheet,
}

//go:embed weights
var files embed.FS

var loaded sync.Map // from a file's name to its *Habit

// Name returns the name of the habit for a kind of table, like "block-teams".
// Two players, partners and a crowd each call for their own.
func Name(o *rules.Options) string {
	switch {
	case o.Teams():
		return o.Game().Name() + "-teams"
	case o.Players() == 2:
		return o.Game().Name() + "-duel"
	default:
		return o.Game().Name()
	}
}

// For returns the habit that was fitted to a kind of table, or else [Plain].
func For(o *rules.Options) *Habit {
	name := Name(o)
	if h, ok := loaded.Load(name); ok {
		return h.(*Habit)
	}
	text, err := files.ReadFile("weights/" + name + ".txt")
	if err != nil {
		return Plain(o)
	}
	h := blank(o)
	if err := h.read(text); err != nil {
		panic("habit: " + name + ": " + err.Error()) // A test reads every file.
	}
	loaded.Store(name, h)
	return h
}

// Plain returns a habit that suits any game with hands: score, and shed what
// costs most.
func Plain(o *rules.Options) *Habit {
	h := blank(o)
	for _, f := range h.sheet.features {
		for i := range f.size() {
			h.weights[f.start+i] = f.plain
		}
	}
	return h
}

func blank(o *rules.Options) *Habit {
	s := sheets[o.Game().Shape()]
	return &Habit{sheet: s, weights: make([]int32, s.size), counted: o.Value(rules.OptionSpinners) != ""}
}

// Bytes returns the habit's file: a line for each feature, with its name and
// weights.
func (h *Habit) Bytes() []byte {
	var text bytes.Buffer
	for _, f := range h.sheet.features {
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
	for _, f := range h.sheet.features {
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
