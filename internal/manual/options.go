package manual

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/words"
	"dominoes/rules"
)

// optionsHeading starts the last section of a game's page, which is made from
// the game's own description.
const optionsHeading = "## Options\n"

// thisMatch says how a match differs from the default rules.
func thisMatch(o *rules.Options) string {
	text := fmt.Sprintf("These are the rules of **this match**, for %d players.", o.Players())
	changed := slices.DeleteFunc(o.Changed(), func(s rules.Setting) bool { return unused(o, s.Name) != "" })
	if len(changed) > 0 {
		text += fmt.Sprintf(" It differs from %s's default rules. %s", o.Game(), words.Settings(o.Game(), changed))
	}
	return text
}

// unused says why an option decides nothing in a match, and is "" if it does.
func unused(o *rules.Options, name rules.OptionName) string {
	// These two hold even where they cannot be changed.
	fixed := name == rules.OptionTeams || name == rules.OptionTotal
	if why := words.Overruled(o, name); why != "" || fixed || o.Applies(name) {
		return why
	}
	return "the other options leave it nothing to decide"
}

// optionsSection lists a game's settings as Markdown. It marks those of a match,
// or with nil the defaults.
func optionsSection(game *rules.Game, o *rules.Options) string {
	var b strings.Builder
	name, column, tables := game.Name(), "This match", []*rules.Options{o}
	if o == nil {
		column, tables = "Default", defaultTables(game)
	} else if preset := words.Preset(o); preset != nil {
		name = preset.Name()
	}
	fmt.Fprintf(&b, "%s\nChoose options when you set up a match, or with `dominoes play %s --rule NAME=VALUE`.\n\n", optionsHeading, name)
	fmt.Fprintf(&b, "| Setting | %s | Effect |\n|---|---|---|\n", column)
	for _, option := range game.Options() {
		for _, value := range listedValues(option, tables) {
			s := rules.Setting{Name: option.Name(), Value: value}
			if o != nil && unused(o, s.Name) != "" {
				fmt.Fprintf(&b, "| `%s` | not used | %s |\n", s.Name, unused(o, s.Name))
				break
			}
			fmt.Fprintf(&b, "| `%s` | %s | %s |\n", s, inEffect(s, tables), effect(game, option, s))
		}
	}
	players := game.UsualPlayers()
	if o != nil {
		players = o.Players()
	}
	if common := game.Common(players); len(common) > 0 {
		fmt.Fprintf(&b, "\n`--preset common` is what most tables play. For %d players it is %s.\n", players, spell(common))
	}
	var links []string
	for _, p := range rules.Presets() {
		if p.Game() == game {
			links = append(links, fmt.Sprintf("[%s](%s.md)", p, p.Name()))
		}
	}
	if links != nil {
		fmt.Fprintf(&b, "\nWays to play %s that have a name and a page of their own: %s.\n", game, words.List(links))
	}
	return b.String()
}

// spell lists settings as they are typed.
func spell(settings []rules.Setting) string {
	names := make([]string, len(settings))
	for i, s := range settings {
		names[i] = "`" + s.String() + "`"
	}
	return words.List(names)
}

// defaultTables returns a game's default options for each number of players.
func defaultTables(game *rules.Game) []*rules.Options {
	return everySize(game, func(players int) (*rules.Options, error) { return rules.NewOptions(game, players) })
}

// everySize returns a table for each number of players that can have one.
func everySize(game *rules.Game, table func(players int) (*rules.Options, error)) []*rules.Options {
	var tables []*rules.Options
	fewest, most := game.Players()
	for players := fewest; players <= most; players++ {
		if o, err := table(players); err == nil {
			tables = append(tables, o)
		}
	}
	return tables
}

// listedValues returns an option's choices; for a range, the values in use.
func listedValues(option rules.Option, tables []*rules.Options) []string {
	values := option.Choices()
	for _, o := range tables {
		if value := o.Value(option.Name()); !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}

// inEffect says which of some tables have a setting: "yes" for all, or else their
// sizes, like "2-4, 7-8 players".
func inEffect(s rules.Setting, tables []*rules.Options) string {
	var runs []string
	has := func(i int) bool { return i < len(tables) && tables[i].Value(s.Name) == s.Value }
	for first := 0; first < len(tables); first++ {
		if !has(first) {
			continue
		}
		last := first
		for has(last + 1) {
			last++
		}
		run := fmt.Sprint(tables[first].Players())
		switch {
		case last-first+1 == len(tables):
			return "yes"
		case last > first:
			run += fmt.Sprint("-", tables[last].Players())
		}
		runs, first = append(runs, run), last
	}
	if runs == nil {
		return ""
	}
	return strings.Join(runs, ", ") + " players"
}

func effect(game *rules.Game, option rules.Option, s rules.Setting) string {
	switch least, most := option.Range(); {
	case option.Choices() != nil:
		return words.Setting(game, s)
	case option.Name() == rules.OptionHand: // What can be dealt is its only limit.
		return fmt.Sprintf("%s (%d or more)", words.Option(s.Name), least)
	default:
		return fmt.Sprintf("%s (%d to %d)", words.Option(s.Name), least, most)
	}
}
