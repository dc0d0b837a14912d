package setup

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/ruleset"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// newHouseRules is the part of a set-up that lists every option of its game.
func newHouseRules(s *setup) widget.Screen {
	m := widget.NewMenu(s.Window, s.game.String()+": house rules", func() []widget.Item {
		var rows []widget.Item
		for _, option := range s.game.Options() {
			rows = append(rows, s.optionRow(option))
		}
		rows = append(rows, widget.Item{})
		for setting, nickname := range words.Nicknamed(s.game) {
			rows = append(rows, widget.Item{
				Label: "Play " + nickname, Verb: "choose", About: words.Sentence(words.Setting(s.game, setting)),
				Choose: func() tea.Cmd { s.set(setting); return s.Window.Pop() },
			})
		}
		return append(rows,
			widget.Item{Label: "Clear them all", Verb: "clear", Choose: func() tea.Cmd { s.form.Rules = nil; s.recompute(); return nil }},
			widget.Item{Label: "Done", Verb: "go back", Choose: s.Window.Pop},
		)
	})
	m.Introduce(s.heading)
	return m
}

// inherited returns the value that an option has unless the form sets it.
func (s *setup) inherited(name rules.OptionName) string {
	form := s.form
	form.Rules = slices.DeleteFunc(slices.Clone(form.Rules), func(set rules.Setting) bool { return set.Name == name })
	options, err := ruleset.Terms(s.game, form)
	if err != nil {
		form.Rules = nil // The others cannot be dealt without it.
		options, err = ruleset.Terms(s.game, form)
	}
	if err != nil {
		return ""
	}
	return options.Value(name)
}

// value returns an option's value on the form, even if that cannot be dealt.
func (s *setup) value(name rules.OptionName) string {
	for _, setting := range slices.Backward(s.form.Rules) {
		if setting.Name == name {
			return setting.Value
		}
	}
	return s.inherited(name)
}

func (s *setup) set(setting rules.Setting) {
	if s.unset(setting.Name); setting.Value != s.inherited(setting.Name) {
		s.form.Rules = append(s.form.Rules, setting)
	}
	s.recompute()
}

func (s *setup) optionRow(option rules.Option) widget.Item {
	name := option.Name()
	value := s.value(name)
	row := widget.Item{
		Label: words.Capital(words.Option(name)), Value: value,
		About: fmt.Sprintf("%s (%s=%s)", words.Sentence(words.Setting(s.game, rules.Setting{Name: name, Value: value})), name, value),
	}
	if s.problem == nil && words.Overruled(s.options, name) != "" {
		row.About = words.Sentence("not used: " + words.Overruled(s.options, name))
		if name == rules.OptionTarget {
			row.Value = "not used"
		}
	}
	set := func(value string) { s.set(rules.Setting{Name: name, Value: value}) }
	if choices := option.Choices(); choices != nil {
		row.Adjust = func(step int) { set(widget.Next(choices, value, step)) }
		return row
	}

	least, most := option.Range()
	row.Adjust = func(step int) {
		n, _ := strconv.Atoi(value) // What is no number starts again from the least.
		if name == rules.OptionTarget && n+step > 20 {
			step *= 10
		}
		set(strconv.Itoa(min(max(n+step, least), most)))
	}
	row.Verb = "type a number"
	row.Choose = func() tea.Cmd {
		return s.Window.Ask(string(name)+":", "", func(typed string) tea.Cmd {
			if typed = strings.TrimSpace(typed); typed != "" {
				set(typed)
			}
			return nil
		})
	}
	return row
}
