// Package settings puts a person's settings into effect in a window, and is the
// screen on which they are changed.
package settings

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/player"
	"dominoes/internal/render"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
)

// Settings are those in effect in a window.
type Settings struct {
	store.Settings
	err      error // why they could not be read or saved
	store    *store.Store
	window   *widget.Window
	renderer *lipgloss.Renderer
}

// pauses is how long each of the bots' moves stays on the screen before the next.
var pauses = map[store.Pace]time.Duration{
	store.PaceSlow:   1800 * time.Millisecond,
	store.PaceNormal: 900 * time.Millisecond,
	store.PaceFast:   300 * time.Millisecond,
}

// Load reads the settings, and puts them into effect in the colours that a renderer
// has. It warns of a damaged file.
func Load(w *widget.Window, st *store.Store, renderer *lipgloss.Renderer) *Settings {
	s := &Settings{store: st, window: w, renderer: renderer}
	if s.Settings, s.err = st.LoadSettings(render.Themes()); s.err != nil {
		s.err = st.Discreetly(s.err)
		w.Warnings = append(w.Warnings, "The settings are damaged: "+s.err.Error())
	}
	w.Colours = s.Household().Colours
	s.apply()
	return s
}

func (s *Settings) apply() {
	s.window.Bell, s.window.AutoDraw, s.window.Coach = s.Bell, s.AutoDraw, s.Coach.Level()
	s.window.Theme, s.window.Pace = render.NewTheme(s.Theme, s.renderer), pauses[s.Pace]
	s.window.Animated = s.Motion == store.MotionOn && s.Pace != store.PaceInstant
	if s.Tiles == store.FacesNumbers {
		s.window.Theme = s.window.Theme.WithNumbers()
	}
}

// save stores the settings. They hold for this run even if that fails.
func (s *Settings) save() {
	s.apply()
	s.err = s.store.Discreetly(s.store.SaveSettings(s.Settings))
}

// Keep saves a set-up under a name, as [ruleset.Keep] does. If that cannot be written
// it changes nothing.
func (s *Settings) Keep(named ruleset.Named, name string) (kept ruleset.Named, err error) {
	err = s.change(func(changed *store.Settings) error {
		kept, err = ruleset.Keep(changed, named, name)
		return err
	})
	return kept, err
}

// Forget deletes a saved set-up. If that cannot be written it changes nothing.
func (s *Settings) Forget(named ruleset.Named) error {
	return s.change(func(changed *store.Settings) error { ruleset.Forget(changed, named); return nil })
}

// change makes a change to the saved set-ups once it has been stored.
func (s *Settings) change(do func(*store.Settings) error) error {
	changed := s.Settings
	changed.Ours = maps.Clone(s.Ours)
	if err := do(&changed); err != nil {
		return err
	}
	if s.err = s.store.Discreetly(s.store.SaveSettings(changed)); s.err == nil {
		s.Settings = changed
	}
	return s.err
}

// Remember keeps how a game or preset was set up, and its people. Rules with a name of
// their own stay as they were saved.
func (s *Settings) Remember(dealt ruleset.Named) {
	if s.Setups == nil {
		s.Setups = map[string]store.Setup{}
	}
	if dealt.Ours == "" {
		dealt.Setup.Written = false
		s.Setups[dealt.Setup.Key(dealt.Game)] = dealt.Setup.Clone()
	}
	s.Household().Gather(dealt.Setup.Seats)
	for _, seat := range dealt.Setup.Seats {
		s.Household().Note(dealt.Game, seat)
	}
	s.save()
}

// Introduce makes a name the first of those that are offered, unless it is a stock one.
func (s *Settings) Introduce(name string) {
	if name, err := player.CheckNewName(name); err == nil && !player.IsStockName(name) {
		s.Names = slices.Insert(slices.DeleteFunc(s.Names, func(known string) bool { return known == name }), 0, name)
		s.save()
	}
}

// Screen returns the screen of settings. Each change is saved as it is made.
func (s *Settings) Screen() widget.Screen {
	w := s.window
	m := widget.NewMenu(w, "Settings", nil)
	m.Banner = s.Masthead
	m.Items = func() []widget.Item {
		return []widget.Item{
			{
				Label: "Theme", Value: s.Theme,
				About: "The look of the table. The contrast theme needs no colours told apart, and ascii suits any terminal.",
				Adjust: func(step int) {
					s.Theme = widget.Next(render.Themes(), s.Theme, step)
					s.save()
				},
			},
			{
				Label: "Pace", Value: s.Pace.String(),
				About: "How long each bot's move stays before the next. Space hurries them at any pace.",
				Adjust: func(step int) {
					s.Pace = widget.Next(store.Paces(), s.Pace, step)
					s.save()
				},
			},
			{
				Label: "Tiles", Value: s.Tiles.String(),
				About: "Pips or numbers, where tiles are large. Small tiles always have numbers.",
				Adjust: func(step int) {
					s.Tiles = widget.Next(store.AllFaces(), s.Tiles, step)
					s.save()
				},
			},
			{
				Label: "Motion", Value: s.Motion.String(),
				About: "Whether tiles are seen to travel. A key never waits for them, and the instant pace has no motion.",
				Adjust: func(step int) {
					s.Motion = widget.Next(store.Motions(), s.Motion, step)
					s.save()
				},
			},
			{
				Label: "Bell", Value: OnOff(s.Bell),
				About: "Rings the terminal's bell when your turn comes from a bot, or from a friend at another screen.",
				Adjust: func(int) {
					s.Bell = !s.Bell
					s.save()
				},
			},
			{
				Label: "Auto-draw", Value: OnOff(s.AutoDraw),
				About: "When people share the keyboard, someone who cannot play draws and passes with no hand-over. They see the new tiles at their next turn.",
				Adjust: func(int) {
					s.AutoDraw = !s.AutoDraw
					s.save()
				},
			},
			{
				Label: "Coach", Value: s.Coach.String(),
				About: "The bot that gives tips and reviews. The master is stronger, and takes about four times as long.",
				Adjust: func(step int) {
					s.Coach = widget.Next(store.Coaches(), s.Coach, step)
					s.save()
				},
			},
			{
				Label: "Names", Value: cmp.Or(strings.Join(s.Names, ", "), "none yet"), Verb: "edit",
				About: "The people who play here, yours first, with commas between. New seats take these names.",
				Choose: func() tea.Cmd {
					return w.Ask("Names:", strings.Join(s.Names, ", "), func(typed string) tea.Cmd {
						m.Report(s.setNames(typed))
						return nil
					})
				},
			},
			{},
			{Label: "Done", Verb: "go back", About: settingsPlace(s.store), Choose: w.Pop},
		}
	}
	return m
}

// OnOff words a switch.
func OnOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func settingsPlace(st *store.Store) string {
	if st.SettingsPath() == "" || st.IsLent() {
		return ""
	}
	return "You can also edit " + text.Clean(st.SettingsPath())
}

// setNames takes a list of names with commas between.
func (s *Settings) setNames(list string) error {
	if list == strings.Join(s.Names, ", ") {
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
	s.Names = names
	s.save()
	return nil
}

// Masthead draws a short line of tiles in the theme, as large as there is room for,
// and says why the settings are not being saved, if they are not.
func (s *Settings) Masthead(width, height int) []string {
	var warning []string
	if s.err != nil {
		warning = append(s.window.Paragraph(styled.Bad, "Settings are not being saved: "+text.Clean(s.err.Error()), width), "")
	}
	if tiles := render.Banner(s.window.Theme, width, height-len(warning)-1); tiles != nil {
		return slices.Concat(tiles, []string{""}, warning)
	}
	return warning
}
