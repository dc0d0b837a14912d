package tui

import (
	"cmp"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/player"
	"dominoes/internal/render"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
)

// newSettings is the screen of preferences. Each change is saved as it is made.
func newSettings(a *app) screen {
	m := newMenu(a, "Settings", nil)
	m.banner = a.masthead
	m.items = func() []item {
		themes, paces := render.Themes(), store.Paces()
		return []item{
			{
				label: "Theme", value: a.settings.Theme,
				about: "The look of the table. The contrast theme needs no colours told apart, and ascii suits any terminal.",
				adjust: func(step int) {
					a.settings.Theme = themes[cycle(slices.Index(themes, a.settings.Theme), step, len(themes))]
					a.theme = render.NewTheme(a.settings.Theme, a.renderer)
					a.saveSettings()
				},
			},
			{
				label: "Pace", value: a.settings.Pace.String(),
				about: "How long each bot's move stays before the next. Space hurries them at any pace.",
				adjust: func(step int) {
					a.settings.Pace = paces[cycle(slices.Index(paces, a.settings.Pace), step, len(paces))]
					a.saveSettings()
				},
			},
			{
				label: "Names", value: cmp.Or(strings.Join(a.settings.Names, ", "), "none yet"), verb: "edit",
				about: "The people who play here, yours first, with commas between. New seats take these names.",
				choose: func() tea.Cmd {
					return a.ask("Names:", strings.Join(a.settings.Names, ", "), func(typed string) tea.Cmd {
						if err := a.setNames(typed); err != nil {
							m.notice = words.Sentence(text.Clean(err.Error()))
						}
						return nil
					})
				},
			},
			{},
			{label: "Done", verb: "go back", about: settingsPlace(a.store), choose: a.pop},
		}
	}
	return m
}

func settingsPlace(st *store.Store) string {
	if st.SettingsPath() == "" {
		return ""
	}
	return "You can also edit " + text.Clean(st.SettingsPath())
}

// setNames takes a list of names with commas between.
func (a *app) setNames(list string) error {
	if list == strings.Join(a.settings.Names, ", ") {
		return nil // Untouched, so a name with a comma of its own stays whole.
	}
	var names []string
	for name := range strings.SplitSeq(list, ",") {
		if strings.TrimSpace(name) == "" {
			continue
		}
		name, err := player.CheckNewName(name)
		if err != nil {
			return err
		}
		names = append(names, name)
	}
	a.settings.Names = names
	a.saveSettings()
	return nil
}

// settingsWarning says why the settings file is not in use, if it is not.
func (a *app) settingsWarning(width int) []string {
	if a.settingsErr == nil {
		return nil
	}
	return append(a.paragraph(styled.Bad, "Settings are not being saved: "+text.Clean(a.settingsErr.Error()), width), "")
}
