package manual

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func oneLine(p Page) string { return strings.Join(strings.Fields(p.String()), " ") }

func TestEachPresetsPageEndsWithItsSettings(t *testing.T) {
	for _, p := range rules.Presets() {
		if _, ok := read(p.Name()); !ok {
			t.Fatalf("%s has no page", p)
		}
		checkTail(t, p.Name(), optionsHeading, fmt.Sprintf("%s\nFor %d players, `dominoes play %s` is %s with %s.\n\n"+
			"`--rule NAME=VALUE` changes any of [the game's options](%s.md#options). `dominoes rules %[3]s` shows this page with the\n"+
			"rules in full, and `dominoes learn %[3]s` teaches what differs.\n",
			optionsHeading, p.PlayersFor(), p.Name(), p.Game(), spell(p.Settings(p.PlayersFor())), p.Game().Name()))
	}
}

func TestAPresetsPageHoldsItsOwnWordsAndThenTheRulesInForce(t *testing.T) {
	for _, p := range rules.Presets() {
		o, _ := presetTable(p, p.PlayersFor())
		page := Preset(p)
		_, inForce, _ := strings.Cut(rulesOf(o), "Setting up")
		rest := oneLine(page)
		for _, part := range []string{"What differs", "Words at the table", inForce, "Tables differ even within", "This match"} {
			var found bool
			if _, rest, found = strings.Cut(rest, part); !found || page.Title() != p.String() {
				t.Fatalf("%s lacks, in its place, %q:\n%s", p, part, page)
			}
		}
	}
}

func TestAPresetWithARuleChangedIsNotToldThePresetsRules(t *testing.T) {
	p, _ := rules.PresetNamed("dominican")
	o, err := rules.NewOptions(p.Game(), 4, p.Settings(4, rules.Setting{Name: rules.OptionTarget, Value: "150"})...)
	if err != nil {
		t.Fatal(err)
	}
	if text := oneLine(Rules(p.Game(), o)); !strings.HasPrefix(text, "DOMINICAN") || strings.Contains(text, "200") || !strings.Contains(text, "reaches 150") {
		t.Error(text)
	}
}

func TestTheFiguresOnAPresetsPageAreThePresets(t *testing.T) {
	for _, p := range rules.Presets() {
		source, _ := read(p.Name())
		source, _, _ = strings.Cut(source, differHeading)
		o, _ := presetTable(p, p.PlayersFor())
		checkFigures(t, source, o)
	}
}

func TestEverySettingThatAPresetsPageSuggestsCanBePlayed(t *testing.T) {
	for _, p := range rules.Presets() {
		source, _ := read(p.Name())
		_, elsewhere, _ := strings.Cut(source, differHeading)
		elsewhere, _, _ = strings.Cut(elsewhere, optionsHeading)
		var chosen []rules.Setting
		for _, typed := range regexp.MustCompile(`[a-z-]+=\w+`).FindAllString(elsewhere, -1) {
			s, _ := rules.ParseSetting(typed)
			chosen = append(chosen, s)
		}
		players := p.PlayersFor(chosen...)
		if _, err := rules.NewOptions(p.Game(), players, p.Settings(players, chosen...)...); err != nil || chosen == nil {
			t.Errorf("%s suggests %v: %v", p, chosen, err)
		}
	}
}

func TestTheReadmeLinksEveryPreset(t *testing.T) {
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range rules.Presets() {
		if link := fmt.Sprintf("[%s](internal/manual/%s.md)", p, p.Name()); !strings.Contains(string(readme), link) {
			t.Errorf("the README lacks %s", link)
		}
	}
}

func TestOnlyAPresetsOwnTablesGetItsName(t *testing.T) {
	for _, game := range rules.Games() {
		if title := Rules(game, matchtest.Options(t, game, 4)).Title(); title != game.String() {
			t.Errorf("%s is called %s", game, title)
		}
	}
	p, _ := rules.PresetNamed("all-fives")
	o, _ := presetTable(p, 3)
	if page := Rules(p.Game(), o); page.Title() != "All Fives" || !strings.Contains(oneLine(page), "5 tiles, which leaves 13") {
		t.Error(page)
	}
}
