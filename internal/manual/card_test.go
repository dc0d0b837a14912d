package manual

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

var batches = flag.Int("mixtures", 1, "how many batches of mixed options to try cards with")

// cardTables returns a game under each preset at every size, and the mixtures of tablesOf.
func cardTables(game *rules.Game) []*rules.Options {
	tables := tablesOf(game, *batches)
	for _, p := range game.Presets() {
		tables = append(tables, everySize(game, func(players int) (*rules.Options, error) { return presetTable(p, players) })...)
	}
	return tables
}

// atEverySize returns the tables that have the settings of one.
func atEverySize(o *rules.Options) []*rules.Options {
	return everySize(o.Game(), func(players int) (*rules.Options, error) { return rules.NewOptions(o.Game(), players, o.Changed()...) })
}

// wordiest returns mixtures of a game's options with every bonus, and the longest figures.
func wordiest(game *rules.Game) (tables []*rules.Options) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 15 * *batches {
		var settings []rules.Setting
		for _, option := range game.Options() {
			_, most := option.Range()
			values := option.Choices()
			if values == nil {
				values = []string{fmt.Sprint(most)}
			}
			if name := option.Name(); name != rules.OptionHand && (name != rules.OptionTarget && name != rules.OptionSet || random.IntN(2) == 0) {
				settings = append(settings, rules.Setting{Name: name, Value: values[random.IntN(len(values))]})
			}
		}
		if o, err := rules.NewOptions(game, 4, settings...); err == nil {
			tables = append(tables, o)
		}
	}
	return tables
}

func checkFits(t *testing.T, card Page, rows int) {
	t.Helper()
	lines := strings.Split(strings.TrimSuffix(card.String(), "\n"), "\n")
	for _, line := range lines {
		if len(lines) > rows || len(line) > 80 || strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) ||
			strings.ContainsAny(line, "{}<>*`#") || strings.Contains(line, "varies") {
			t.Fatalf("in %d rows, at %q:\n%s", len(lines), line, card)
		}
	}
}

func TestEveryCardFitsOneScreen(t *testing.T) {
	checkFits(t, BasicsCard(), cardRows)
	for _, game := range rules.Games() {
		checkFits(t, UsualCard(game, nil), cardRows)
		for _, p := range game.Presets() {
			checkFits(t, UsualCard(game, p), 24)
		}
		for _, o := range cardTables(game) {
			checkFits(t, Card(o), 24)
		}
		for _, o := range wordiest(game) {
			checkFits(t, Card(o, atEverySize(o)...), 24)
		}
	}
}

func TestEveryValueOfEveryOptionChangesTheCard(t *testing.T) {
	for _, game := range rules.Games() {
		for _, option := range game.Options() {
			seen := map[string]bool{}
			for _, o := range variations(game, option) {
				if text := rulesOnCard(Card(o)); seen[text] {
					t.Errorf("%s's card reads the same as with another value", matchtest.Name(o))
				} else {
					seen[text] = true
				}
			}
		}
	}
}

func TestACardSaysWhatItsOptionsCallFor(t *testing.T) {
	// Cards are shorter than pages, and have their own words for these.
	own := map[string]string{
		"cannot follow the lead": "if the next player passes", "only when everyone has had": "wait until all have had",
		"a point for each five": "15 scores 3",
	}
	for _, game := range rules.Games() {
		for _, o := range cardTables(game) {
			text := rulesOnCard(Card(o))
			for _, c := range claims {
				phrase := c.phrase
				if short, ok := own[phrase]; ok {
					phrase = short
				}
				if value := o.Value(c.option); value != "" && strings.Contains(text, phrase) != c.holds(o, value) {
					t.Errorf("%s: says %q is %t", matchtest.Name(o), phrase, !c.holds(o, value))
				}
			}
		}
	}
}

func TestACardLeavesOutTablesThatPlayByOtherRules(t *testing.T) {
	two, three := matchtest.Options(t, rules.Draw, 2), matchtest.Options(t, rules.Draw, 3)
	card := Card(three, two, matchtest.Options(t, rules.Draw, 4, "target=50"))
	if text := oneLine(card); card.Title() != "Draw for 2-3 players" || !strings.Contains(text, "7 each for 2 players, 5 for 3.") {
		t.Error(card)
	}
}

// rulesOnCard returns a card without its title and its extras, on one line.
func rulesOnCard(card Page) string {
	text := oneLine(Page{blocks: card.blocks})
	for _, label := range extras {
		text, _, _ = strings.Cut(text, " "+strings.ToUpper(label)+" ")
	}
	return text
}
