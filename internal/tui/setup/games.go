package setup

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/render/picture"
	"dominoes/internal/ruleset"
	"dominoes/internal/tui/settings"
	"dominoes/internal/tui/widget"
)

// Games lists the saved rules, the games and the presets, each with its pitch and
// picture, and leads to their set-ups.
func Games(w *widget.Window, saved *settings.Settings, links Links) widget.Screen {
	return listGames(w, saved, nil, func(named ruleset.Named) widget.Screen { return New(w, saved, links, named) })
}

// listGames lists every way to play, but for those that leaveOut picks unless it is nil.
func listGames(w *widget.Window, saved *settings.Settings, leaveOut func(ruleset.Named) bool, form func(ruleset.Named) widget.Screen) widget.Screen {
	return widget.NewMenu(w, "Choose a game", func() (rows []widget.Item) {
		add := func(heading string, all []ruleset.Named) {
			if leaveOut != nil {
				all = slices.DeleteFunc(all, leaveOut)
			}
			if len(all) > 0 && (rows != nil || all[0].Ours != "") {
				rows = append(rows, widget.Item{Label: heading})
			}
			for _, named := range all {
				rows = append(rows, widget.Item{
					Label: named.String(), Value: named.Pitch(), Verb: "choose", About: about(named),
					Choose:  func() tea.Cmd { return w.Push(form(named)) },
					Picture: func(width, height int) []string { return picture.Of(named.Game, w.Theme, width, height) },
				})
			}
		}
		add("Our rules", ruleset.Ours(saved.Settings))
		add("The games", ruleset.Games())
		add("Ways to play them", ruleset.Presets())
		return rows
	})
}

// about says what a row of the list of games is, beyond its pitch.
func about(named ruleset.Named) string {
	switch {
	case named.Ours != "":
		return fmt.Sprintf("Rules that you saved. From a shell: dominoes play %s", named.Name())
	case named.Setup.Preset != nil:
		return fmt.Sprintf("A way to play %s, usually for %d. Tables differ, so you can change any rule.", named.Game, named.Setup.Players(named.Game))
	default:
		fewest, most := named.Game.Players()
		return fmt.Sprintf("For %d to %d players.", fewest, most)
	}
}
