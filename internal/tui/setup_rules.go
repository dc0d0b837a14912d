package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/sitting"
	"dominoes/internal/words"
	"dominoes/rules"
)

// newHouseRules is the part of a set-up that lists every option of its game.
func newHouseRules(s *setup) screen {
	m := newMenu(s.app, s.game.String()+": house rules", func() []item {
		var rows []item
		for _, option := range s.game.Options() {
			rows = append(rows, s.optionRow(option))
		}
		rows = append(rows, item{})
		for setting, nickname := range words.Nicknamed(s.game) {
			rows = append(rows, item{
				label: "Play " + nickname, verb: "choose", about: words.Sentence(words.Setting(s.game, setting)),
				choose: func() tea.Cmd { s.set(setting); return s.app.pop() },
			})
		}
		return append(rows,
			item{label: "Clear them all", verb: "clear", choose: func() tea.Cmd { s.form.Rules = nil; s.review(); return nil }},
			item{label: "Done", verb: "go back", choose: s.app.pop},
		)
	})
	m.banner = s.heading
	return m
}

// inherited returns the value that an option has unless the form sets it.
func (s *setup) inherited(name rules.OptionName) string {
	form := s.form
	form.Rules = slices.DeleteFunc(slices.Clone(form.Rules), func(set rules.Setting) bool { return set.Name == name })
	options, err := sitting.Terms(s.game, form)
	if err != nil {
		form.Rules = nil // The others cannot be dealt without it.
		options, err = sitting.Terms(s.game, form)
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
	s.review()
}

func (s *setup) optionRow(option rules.Option) item {
	name := option.Name()
	value := s.value(name)
	row := item{
		label: words.Capital(words.Option(name)), value: value,
		about: fmt.Sprintf("%s (%s=%s)", words.Sentence(words.Setting(s.game, rules.Setting{Name: name, Value: value})), name, value),
	}
	if s.problem == nil && words.Overruled(s.options, name) != "" {
		row.about = words.Sentence("not used: " + words.Overruled(s.options, name))
		if name == rules.OptionTarget {
			row.value = "not used"
		}
	}
	set := func(value string) { s.set(rules.Setting{Name: name, Value: value}) }
	if choices := option.Choices(); choices != nil {
		row.adjust = func(step int) { set(choices[cycle(slices.Index(choices, value), step, len(choices))]) }
		return row
	}

	least, most := option.Range()
	row.adjust = func(step int) {
		n, _ := strconv.Atoi(value) // What is no number starts again from the least.
		if name == rules.OptionTarget && n+step > 20 {
			step *= 10
		}
		set(strconv.Itoa(min(max(n+step, least), most)))
	}
	row.verb = "type a number"
	row.choose = func() tea.Cmd {
		return s.app.ask(string(name)+":", "", func(typed string) tea.Cmd {
			if typed = strings.TrimSpace(typed); typed != "" {
				set(typed)
			}
			return nil
		})
	}
	return row
}
