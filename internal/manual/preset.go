package manual

import (
	"fmt"
	"strings"

	"dominoes/internal/words"
	"dominoes/rules"
)

// differHeading starts the section, of a game's page or a preset's, that is about
// other tables' rules.
const differHeading = "## Where tables differ\n"

// Preset returns a preset's page for its usual number of players: what sets it
// apart, and then all of its rules.
func Preset(p *rules.Preset) Page {
	o, _ := presetTable(p, p.PlayersFor()) // Every preset seats its usual players.
	return Rules(p.Game(), o)
}

func presetTable(p *rules.Preset, players int) (*rules.Options, error) {
	return rules.NewOptions(p.Game(), players, p.Settings(players)...)
}

// presetOf returns a match's preset, and reports whether that has a page which holds
// for the match. One of another length is not the match that the page describes.
func presetOf(o *rules.Options) (*rules.Preset, bool) {
	p := words.Preset(o)
	if p == nil {
		return nil, false
	}
	_, written := read(p.Name())
	own, err := presetTable(p, o.Players())
	return p, written && err == nil && own.Target() == o.Target() && own.LastRound() == o.LastRound()
}

// withPreset puts the rules of a game's page inside a preset's page, so that only
// the game's states them.
func withPreset(gamePage string, p *rules.Preset, o *rules.Options) string {
	source, _ := read(p.Name())
	source, _, _ = strings.Cut(source, optionsHeading)
	own, elsewhere, _ := strings.Cut(source, differHeading)
	_, sections, _ := strings.Cut(gamePage, "\n## ")
	full, rulings, _ := strings.Cut("## "+sections, differHeading)
	bridge := fmt.Sprintf("## The rules in full\n\nWhat follows is %s with these options, for **%d players**.\n\n", p.Game(), o.Players())
	return own + bridge + full + differHeading + elsewhere + fmt.Sprintf("More widely, in %s:\n", p.Game()) + rulings
}
