package habit

import (
	"encoding/binary"

	"dominoes/rules"
)

// RefinedName returns the name of the [Refined] habit for a kind of table, like
// "master-block-teams". Where only the winning of a round counts, and not its pips, play
// differs enough to have its own.
func RefinedName(o *rules.Options) string {
	if o.Value(rules.OptionScore) == "round" {
		return "master-" + Name(o) + "-rounds"
	}
	return "master-" + Name(o)
}

// Refined returns the master's habit for a kind of table: a [Network] if one has been
// fitted, and otherwise the habit [For] it.
func Refined(o *rules.Options) *Habit {
	if o.Players() != 4 || o.Players()*o.HandSize() != allSixes.count() {
		return For(o) // A network knows only four hands that share the double-six set.
	}
	name := RefinedName(o)
	if h, ok := loaded.Load(name); ok {
		return h.(*Habit)
	}
	data, err := files.ReadFile("weights/" + name + ".bin")
	if err != nil {
		return For(o)
	}
	n := new(Network)
	if err := n.UnmarshalBinary(data); err != nil {
		panic("habit: " + name + ": " + err.Error()) // A test reads every file.
	}
	h := n.Habit()
	loaded.Store(name, h)
	return h
}

// A storedCase is one entry in a network's file.
type storedCase struct {
	Feature, Case uint8
	Weights       [Width]int16
}

// MarshalBinary returns the network's file. For each case that has weights, that holds a
// byte for the feature, one for the case, and two for each weight, the low one first.
func (n *Network) MarshalBinary() ([]byte, error) {
	var stored []storedCase
	for feature := range n.weights {
		for which, l := range n.weights[feature] {
			if l != (layer{}) {
				stored = append(stored, storedCase{uint8(feature), uint8(which), n.Weights(feature, uint8(which))})
			}
		}
	}
	return binary.Append(nil, binary.LittleEndian, stored)
}

// UnmarshalBinary sets the weights that a file holds.
func (n *Network) UnmarshalBinary(data []byte) error {
	for len(data) > 0 {
		var c storedCase
		size, err := binary.Decode(data, binary.LittleEndian, &c)
		if err != nil {
			return err
		}
		n.Set(int(c.Feature), c.Case, &c.Weights)
		data = data[size:]
	}
	return nil
}
