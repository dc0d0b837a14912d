package words

import (
	"slices"

	"dominoes/rules"
)

// Title returns what a table calls its game: the name of its [Preset], like
// "Jamaican", or else the game's own.
func Title(o *rules.Options) string {
	if preset := Preset(o); preset != nil {
		return preset.String()
	}
	return o.Game().String()
}

// Preset returns the one of [rules.Presets] that a table plays by, or nil.
func Preset(o *rules.Options) *rules.Preset {
	for _, preset := range rules.Presets() {
		if preset.Game() == o.Game() && PlaysBy(o, preset.Settings(o.Players())) {
			return preset
		}
	}
	return nil
}

// PlaysBy reports whether a table's rules are those of some settings. The length of
// the match does not count: one round of Cuban is Cuban.
func PlaysBy(o *rules.Options, settings []rules.Setting) bool {
	named, err := rules.NewOptions(o.Game(), o.Players(), settings...)
	return err == nil && !slices.ContainsFunc(o.Game().Options(), func(option rules.Option) bool {
		name := option.Name()
		return name != rules.OptionTarget && name != rules.OptionRounds && o.Applies(name) && o.Value(name) != named.Value(name)
	})
}
