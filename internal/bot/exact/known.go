package exact

import (
	"slices"

	"dominoes/rules"
)

// lineOptions are the options that a [Line] knows, each with the values that it
// knows besides the default, or nil for any number. Each is part of a [payout], or changes
// nothing for two players once nothing is left to draw. Defaults never change, so a
// new option does no harm until it is set.
var lineOptions = map[rules.OptionName][]string{
	rules.OptionTarget:   nil,
	rules.OptionRounds:   nil,
	rules.OptionHand:     nil,
	rules.OptionSet:      {"9"},
	rules.OptionLead:     {"winner", "lot", "rotate"},
	rules.OptionLock:     {"hand"},
	rules.OptionScore:    {"all", "difference", "round"},
	rules.OptionCapicua:  nil,
	rules.OptionChuchazo: nil,
	rules.OptionDraw:     {"until"},
	rules.OptionBlocked:  {"boneyard"},
	rules.OptionReserve:  {"1", "2"},
}

// lineKnows reports whether a table plays by the rules that a [Line] restates.
func lineKnows(o *rules.Options) bool {
	for _, s := range o.Changed() {
		if values, ok := lineOptions[s.Name]; !ok || values != nil && !slices.Contains(values, s.Value) {
			return false
		}
	}
	return (o.Game() == rules.Block || o.Game() == rules.Draw) && o.Players() == 2
}
