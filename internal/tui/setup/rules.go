package setup

import (
	"cmp"
	"errors"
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

// houseRules is the part of a set-up that lists the options that apply, under the
// questions that they settle.
type houseRules struct {
	*widget.Menu
	setup *setup
}

func newHouseRules(s *setup) widget.Screen {
	h := &houseRules{setup: s}
	h.Menu = widget.NewMenu(s.Window, s.named().String()+": house rules", h.rows)
	h.Introduce(s.heading)
	return h
}

func (h *houseRules) rows() []widget.Item {
	s, options := h.setup, h.setup.game.Options()
	slices.SortStableFunc(options, func(a, b rules.Option) int { return cmp.Compare(a.Question(), b.Question()) })
	var rows []widget.Item
	var asked rules.Question
	for _, option := range options {
		if s.options != nil && !s.options.Applies(option.Name()) { // With no terms, any option may be the cure.
			continue
		}
		if option.Question() != asked {
			asked = option.Question()
			rows = append(rows, widget.Item{Label: words.Question(asked)})
		}
		rows = append(rows, h.optionRow(option))
	}
	rows = append(rows, widget.Item{})
	for setting, nickname := range words.Nicknamed(s.game) {
		rows = append(rows, widget.Item{
			Label: "Play " + nickname, Verb: "choose", About: words.Sentence(words.Setting(s.game, setting)),
			Choose: func() tea.Cmd { h.set(setting); return h.Window.Pop() },
		})
	}
	const clearAll = "Clear them all"
	return append(rows,
		widget.Item{Label: clearAll, Verb: "clear", About: "Take back every change made here.", Choose: func() tea.Cmd {
			s.form.Rules = nil
			s.recompute()
			stayOn(h.Menu, clearAll)
			return nil
		}},
		widget.Item{Label: "Done", Verb: "go back", Choose: h.Window.Pop},
	)
}

// inherited returns the value that an option has unless the form sets it.
func (h *houseRules) inherited(name rules.OptionName) string {
	game, form := h.setup.game, h.setup.form.Without(name)
	options, err := ruleset.Terms(game, form)
	if err != nil {
		form.Rules = nil // The others cannot be dealt without it.
		options, err = ruleset.Terms(game, form)
	}
	if err != nil {
		form.Seats = nil // Nor can the preset, at this table.
		options, _ = ruleset.Terms(game, form)
	}
	return options.Value(name)
}

// value returns an option's value on the form, even if that cannot be dealt.
func (h *houseRules) value(name rules.OptionName) string {
	for _, setting := range slices.Backward(h.setup.form.Rules) {
		if setting.Name == name {
			return setting.Value
		}
	}
	return h.inherited(name)
}

// set changes an option, and lets go of another that the change leaves no place for,
// like a target once the engines count the rounds.
func (h *houseRules) set(setting rules.Setting) {
	s := h.setup
	if s.form = s.form.Without(setting.Name); setting.Value != h.inherited(setting.Name) {
		s.form.Rules = append(s.form.Rules, setting)
	}
	_, err := ruleset.Terms(s.game, s.form)
	if clash, ok := errors.AsType[*rules.SetupError](err); ok && clash.Option != setting.Name {
		if rest, err := ruleset.Terms(s.game, s.form.Without(clash.Option)); err == nil && !rest.Applies(clash.Option) {
			s.form = s.form.Without(clash.Option)
		}
	}
	s.recompute()
	stayOn(h.Menu, optionLabel(setting.Name))
}

func optionLabel(name rules.OptionName) string { return words.Capital(words.Option(name)) }

func (h *houseRules) optionRow(option rules.Option) widget.Item {
	name := option.Name()
	value := h.value(name)
	row := widget.Item{
		Label: optionLabel(name), Value: value,
		About: fmt.Sprintf("%s (%s=%s)", words.Sentence(words.Setting(h.setup.game, rules.Setting{Name: name, Value: value})), name, value),
	}
	if o := h.setup.options; o != nil && words.Overruled(o, name) != "" {
		row.About = fmt.Sprintf("%s (%s=%s)", words.Sentence(words.Overruled(o, name)), name, value)
	}
	set := func(value string) { h.set(rules.Setting{Name: name, Value: value}) }
	if choices := option.Choices(); choices != nil {
		row.Adjust = func(step int) { set(widget.Next(choices, value, step)) }
		return row
	}

	least, most := option.Range()
	row.Adjust = func(step int) {
		n, _ := strconv.Atoi(value) // What is no number starts again from the least.
		switch {
		case name == rules.OptionTarget && n+step > 20:
			step *= 10
		case option.Question() == rules.QuestionBonus:
			step *= 5
		}
		set(strconv.Itoa(min(max(n+step, least), most)))
	}
	row.Verb = "type a number"
	row.Choose = func() tea.Cmd {
		return h.Window.Ask(string(name)+":", "", func(typed string) tea.Cmd {
			if typed = strings.TrimSpace(typed); typed != "" {
				set(typed)
			}
			return nil
		})
	}
	return row
}
