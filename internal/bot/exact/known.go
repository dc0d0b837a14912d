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

// handsOptions are the same for [Hands]. A round does not say who started it, which
// tie=starter would need.
var handsOptions = map[rules.OptionName][]string{
	rules.OptionTarget:    nil,
	rules.OptionRounds:    nil,
	rules.OptionHand:      nil,
	rules.OptionTeams:     {"yes"},
	rules.OptionLead:      {"winner", "lot", "rotate"},
	rules.OptionLock:      {"hand", "closer"},
	rules.OptionTie:       {"tile"},
	rules.OptionScore:     {"all", "difference", "round"},
	rules.OptionCapicua:   nil,
	rules.OptionChuchazo:  nil,
	rules.OptionFirstPass: nil,
	rules.OptionAllPass:   nil,
	rules.OptionPrizes:    {"yes"},
	rules.OptionLove:      {"yes"},
}

// lineKnows reports whether a table plays by the rules that a [Line] restates.
func lineKnows(o *rules.Options) bool {
	return among(lineOptions, o) && (o.Game() == rules.Block || o.Game() == rules.Draw) && o.Players() == 2
}

// HandsKnows reports whether a table plays by the rules that [Hands] restates.
func HandsKnows(o *rules.Options) bool {
	// With a bonus for passes, whether love is broken would depend on the way to a position.
	passes := o.Value(rules.OptionFirstPass) != "0" || o.Value(rules.OptionAllPass) != "0"
	return o.Game() == rules.Block && among(handsOptions, o) && (!passes || o.Value(rules.OptionLove) == "no")
}

// among reports whether every setting that a table has changed is known.
func among(known map[rules.OptionName][]string, o *rules.Options) bool {
	for _, s := range o.Changed() {
		if values, ok := known[s.Name]; !ok || values != nil && !slices.Contains(values, s.Value) {
			return false
		}
	}
	return true
}
