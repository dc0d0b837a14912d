package manual

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"dominoes/internal/coach/idea"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/words"
	"dominoes/rules"
)

var update = flag.Bool("update", false, "rewrite the tables that are made from the code")

// checkTail holds what follows marker in a page to want.
func checkTail(t *testing.T, name, marker, want string) {
	t.Helper()
	source, ok := read(name)
	if !ok {
		t.Skipf("%s has no page", name)
	}
	head, _, _ := strings.Cut(source, marker)
	if *update {
		if err := os.WriteFile(name+".md", []byte(head+want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if source != head+want {
		t.Errorf("%s.md is out of date: run go test ./internal/manual -update", name)
	}
}

func TestEachPageListsItsGamesOptions(t *testing.T) {
	for _, game := range rules.Games() {
		t.Run(game.Name(), func(t *testing.T) { checkTail(t, game.Name(), optionsHeading, optionsSection(game, nil)) })
	}
}

func TestTheGlossaryDefinesEachIdea(t *testing.T) {
	const header = "| Idea | Name | What a move does to show it |\n|---|---|---|\n"
	want := header
	for _, i := range idea.All() {
		want += fmt.Sprintf("| %s | `%s` | %s |\n", words.Capital(i.Title()), i, i.Definition())
	}
	checkTail(t, "ideas", header, want)
}

func TestTheBasicsListTheGames(t *testing.T) {
	const header = "| Game | Players | In a line |\n|---|---|---|\n"
	want := header
	for _, game := range rules.Games() {
		if _, ok := read(game.Name()); ok {
			fewest, most := game.Players()
			want += fmt.Sprintf("| [%s](%s.md) | %d-%d | %s |\n", game, game.Name(), fewest, most, game.Pitch())
		}
	}
	checkTail(t, "basics", header, want)
}

// rulesOf returns the part of a page that states the rules, on one line.
func rulesOf(o *rules.Options) string {
	source, _ := read(o.Game().Name())
	source, _, _ = strings.Cut(source, "## Where tables differ")
	return strings.Join(strings.Fields(newPage(source, o).String()), " ")
}

// variations returns a four-seat table of a game for each value of an option.
func variations(game *rules.Game, option rules.Option) []*rules.Options {
	values := option.Choices()
	if values == nil {
		values = []string{"4", "5"}
	}
	var tables []*rules.Options
	for _, value := range values {
		s := rules.Setting{Name: option.Name(), Value: value}
		o, err := rules.NewOptions(game, 4, s)
		if err != nil { // The larger total needs the larger set.
			o, _ = rules.NewOptions(game, 4, s, rules.Setting{Name: rules.OptionSet, Value: "9"})
		}
		if err != nil && option.Name() == rules.OptionSet { // The smallest set needs smaller hands.
			o, _ = rules.NewOptions(game, 4, s, rules.Setting{Name: rules.OptionHand, Value: "5"})
		}
		tables = append(tables, o)
	}
	return tables
}

func TestEveryValueOfEveryOptionChangesTheRulesStated(t *testing.T) {
	for _, game := range rules.Games() {
		if _, ok := read(game.Name()); !ok {
			continue
		}
		for _, option := range game.Options() {
			var seen []string
			for _, o := range variations(game, option) {
				text := rulesOf(o)
				if slices.Contains(seen, text) {
					t.Errorf("%s reads the same with %s=%s as with another value", game, option.Name(), o.Value(option.Name()))
				}
				if strings.ContainsAny(text, "{}<>*`") {
					t.Errorf("%s with %v shows markup: %s", game, o.Changed(), text)
				}
				seen = append(seen, text)
			}
		}
	}
}

func TestAMatchIsToldItsOwnRulesAndNoOthers(t *testing.T) {
	for _, c := range []struct {
		game     *rules.Game
		players  int
		settings string
		has, not []string
	}{
		{rules.Skyscraper, 2, "hand=8 target=3", []string{"takes 8 tiles", "reaches 3"}, []string{"10 tiles", "first round won"}},
		{rules.Draw, 3, "", []string{"takes 5 tiles", "reaches 100", "draw one tile"}, []string{"7 tiles"}},
		{rules.Draw, 2, "draw=until target=77 hand=1", []string{"until a tile fits", "77", "1 tile,"}, []string{"draw one", "100", "even with tiles left"}},
		{rules.Block, 4, "teams=yes rounds=1", []string{"winning team", "is 1 round"}, []string{"100", "the other hands"}},
		{rules.Block, 2, "hand=7 rounds=5", []string{"7 tiles", "The other 14", "Round 5 is the last"}, []string{"14 each", "14 tiles"}},
		{rules.Concentration, 2, "set=9 total=18 again=yes", []string{"to 18", "k5", "another turn"}, []string{"12", "either way", "clears"}},
		{rules.FiveUp, 2, "spinners=none target=30", []string{"one line", "30"}, []string{"spinner", "tips", "61"}},
		{rules.ChickenFoot, 7, "arms=6 double-blank=25 stuck-foot=release", []string{"double-12", "needs 6", "costs 25"}, []string{"50", "never be finished"}},
		{rules.MexicanTrain, 4, "engine=descending set=12", []string{"12-12", "is 13 rounds"}, []string{"500", "highest double"}},
	} {
		text := rulesOf(matchtest.Options(t, c.game, c.players, strings.Fields(c.settings)...))
		for _, phrase := range slices.Concat(c.has, c.not) {
			if want := slices.Contains(c.has, phrase); strings.Contains(text, phrase) != want {
				t.Errorf("%s with %q: says %q is %t, want %t", c.game, c.settings, phrase, !want, want)
			}
		}
	}
}

func TestEverySettingThatAPageNamesExists(t *testing.T) {
	named := regexp.MustCompile(`([a-z-]+)=([a-z0-9,]+)`)
	for _, game := range rules.Games() {
		source, _ := read(game.Name())
		known := factsOf(defaultTables(game)[0])
		for _, found := range named.FindAllStringSubmatch(source, -1) {
			i := slices.IndexFunc(game.Options(), func(o rules.Option) bool { return string(o.Name()) == found[1] })
			if i < 0 {
				if known[found[1]] == "" {
					t.Errorf("%s has no option %s", game, found[1])
				}
				continue
			}
			for value := range strings.SplitSeq(found[2], ",") {
				if choices := game.Options()[i].Choices(); choices != nil && !slices.Contains(choices, value) {
					t.Errorf("%s has no setting %s=%s", game, found[1], value)
				}
			}
		}
	}
}

func TestPagesFitTheirWidthAndHaveAnASCIIForm(t *testing.T) {
	pages := []Page{Basics()}
	for _, game := range rules.Games() {
		pages = append(pages, Rules(game, nil), Rules(game, defaultTables(game)[0]))
	}
	for _, p := range rules.Presets() {
		pages = append(pages, Preset(p))
	}
	for _, page := range pages {
		for _, width := range []int{74, 200} {
			for _, line := range page.Lines(width, true) {
				if line.Width() > min(width, maxWidth) || strings.ContainsFunc(line.String(), func(r rune) bool { return r > unicode.MaxASCII }) {
					t.Errorf("%s at %d columns: %q", page.Title(), width, line)
				}
			}
		}
	}
}

func TestLayout(t *testing.T) {
	const source = "# Title\n\n## Turn\n\n- Lay **one\n  tile**, or see [the basics](basics.md) first.\n- Pass.\n\n| A | B |\n|---|---|\n| `x=1` | one two three four five |\n"
	const want = "Turn\n────\n\n• Lay one tile, or see\n  the basics first.\n• Pass.\n\nA    B\nx=1  one two three four\n     five\n"
	got := ""
	for _, line := range newPage(source, nil).Lines(23, false) {
		got += line.String() + "\n"
	}
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAGameWithoutAPageGetsItsPitch(t *testing.T) {
	page := newPage(fallback(rules.Block), nil)
	if page.Title() != "Block" || !strings.Contains(page.String(), rules.Block.Pitch()) {
		t.Errorf("got\n%s", page)
	}
}
