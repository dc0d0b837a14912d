package manual

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// tablesOf returns each option of a game changed by itself, its presets, and some batches of
// mixtures, all drawn from the game's own description.
func tablesOf(game *rules.Game, batches int) []*rules.Options {
	tables, random := matchtest.Tables(game), rand.New(rand.NewPCG(1, 2))
	fewest, most := game.Players()
	for range batches {
		tables = append(tables, matchtest.CoveringTables(game, random, fewest, 4, most)...)
	}
	for _, o := range slices.Clone(tables) { // The shortest match, and the largest deal.
		for _, extreme := range []string{"rounds=1", fmt.Sprint("hand=", o.Tiles().Len()/o.Players())} {
			s, _ := rules.ParseSetting(extreme)
			if edge, err := rules.NewOptions(game, o.Players(), append(o.Changed(), s)...); err == nil && random.IntN(3) == 0 {
				tables = append(tables, edge)
			}
		}
	}
	return tables
}

// checkFigures holds each number in bold to the value of some option in force.
func checkFigures(t *testing.T, markdown string, o *rules.Options) {
	t.Helper()
	figures := []string{strconv.Itoa(o.LastRound())}
	for _, option := range o.Game().Options() {
		figures = append(figures, o.Value(option.Name()))
	}
	for _, found := range boldNumber.FindAllStringSubmatch(markdown, -1) {
		if !slices.Contains(figures, found[1]) {
			t.Errorf("%s says %s", matchtest.Name(o), found[0])
		}
	}
}

var (
	boldNumber   = regexp.MustCompile(`\*\*(\d+)\*\*`)
	namedTile    = regexp.MustCompile(`\b(\d+)[|-](\d+)\b`)
	scoredCount  = regexp.MustCompile(`(\d+)(?:, for)? +(\d+) points`)
	leftOver     = regexp.MustCompile(`(?:which leaves|The other) (\d+)`)
	pairExample  = regexp.MustCompile(`Together they make (\d+)`)
	settingInUse = regexp.MustCompile("(?m)^\\| `([a-z-]+)=(\\w+)` \\| yes ")
)

// claims are phrases, each with the tables of which it is true. A page must have the
// phrase at just those, if its game has the option.
var claims = []struct {
	option rules.OptionName
	phrase string
	holds  func(o *rules.Options, value string) bool
}{
	{rules.OptionTeams, "are partners", is("yes")},
	{rules.OptionLead, "last round's winner", later(is("winner"))},
	{rules.OptionLead, "moves one seat", later(is("rotate"))},
	{rules.OptionLock, "lightest single hand", is("hand")},
	{rules.OptionLock, "laid the last tile", is("closer")},
	{rules.OptionTie, "lightest tile", applying(rules.OptionTie, is("tile"))},
	{rules.OptionTie, "first in play", applying(rules.OptionTie, is("starter"))},
	{rules.OptionTie, ", nobody ", applying(rules.OptionTie, is("nobody"))},
	{rules.OptionScore, "one point", is("round")},
	{rules.OptionCapicua, "capicua", isNot("0")},
	{rules.OptionChuchazo, "chuchazo", isNot("0")},
	{rules.OptionFirstPass, "cannot follow the lead", isNot("0")},
	{rules.OptionAllPass, "everyone else has passed", isNot("0")},
	{rules.OptionPrizes, "prize", is("yes")},
	{rules.OptionLove, "return to 0", is("yes")},
	{rules.OptionDraw, "draw until", applying(rules.OptionDraw, is("until"))},
	{rules.OptionDraw, "draw one", applying(rules.OptionDraw, is("one"))},
	{rules.OptionBlocked, "even with tiles left", applying(rules.OptionBlocked, is("passes"))},
	{rules.OptionSpinners, "spinner", isNot("none")},
	{rules.OptionSpinners, "Every double", is("all")},
	{rules.OptionPoints, "a point for each five", is("one")},
	{rules.OptionAgain, "earns another turn", is("yes")},
	{rules.OptionStuckFoot, "never be finished", is("block")},
	{rules.OptionDoubleBlank, "costs nothing", is("0")},
	{rules.OptionEngine, "highest double", is("highest")},
	{rules.OptionEngine, "next lower", later(is("descending"))},
	{rules.OptionStart, "chain", isNot("one")},
	{rules.OptionStart, "only when everyone has had", is("together")},
	{rules.OptionDoubles, "on that double only", is("cover")},
}

type condition = func(o *rules.Options, value string) bool

func is(want string) condition {
	return func(_ *rules.Options, value string) bool { return value == want }
}

func isNot(other string) condition {
	return func(_ *rules.Options, value string) bool { return value != other }
}

// later narrows a condition to matches with a second round.
func later(c condition) condition {
	return func(o *rules.Options, value string) bool { return o.LastRound() != 1 && c(o, value) }
}

// applying narrows a condition to tables at which the engine has a use for an option.
func applying(name rules.OptionName, c condition) condition {
	return func(o *rules.Options, value string) bool { return o.Applies(name) && c(o, value) }
}

func TestAPageIsTrueOfAnyTable(t *testing.T) {
	for _, game := range rules.Games() {
		source, ok := read(game.Name())
		if !ok {
			continue
		}
		source, _, _ = strings.Cut(source, differHeading)
		for _, o := range tablesOf(game, 8) {
			var markdown string
			for _, b := range newPage(source, o).blocks {
				markdown += b.text + "\n"
			}
			checkFigures(t, markdown, o)
			checkExamples(t, markdown, o)
			text := strings.NewReplacer("*", "", "ú", "u").Replace(markdown)
			for _, c := range claims {
				if value := o.Value(c.option); value != "" && strings.Contains(text, c.phrase) != c.holds(o, value) {
					t.Errorf("%s: says %q is %t", matchtest.Name(o), c.phrase, !c.holds(o, value))
				}
			}
			for _, found := range settingInUse.FindAllStringSubmatch(optionsSection(game, o), -1) {
				if name := rules.OptionName(found[1]); o.Value(name) != found[2] || name == rules.OptionTie && !o.Applies(name) {
					t.Errorf("%s is said to have %s=%s", matchtest.Name(o), name, found[2])
				}
			}
		}
	}
}

// checkExamples holds the tiles and the arithmetic on a page to the engine's.
func checkExamples(t *testing.T, text string, o *rules.Options) {
	t.Helper()
	for pattern, holds := range map[*regexp.Regexp]func(n []int) bool{
		namedTile:   func(n []int) bool { return slices.Max(n) <= o.Highest() },
		scoredCount: func(n []int) bool { return n[1] == n[0]/5*o.PointsPerFive() },
		pairExample: func(n []int) bool { return n[0] == o.PairTotal() },
		leftOver:    func(n []int) bool { return n[0] == matchtest.Deal(t, o, 1).Round().Boneyard() },
	} {
		for _, found := range pattern.FindAllStringSubmatch(text, -1) {
			if !holds(numbers(found)) {
				t.Errorf("%s says %q", matchtest.Name(o), found[0])
			}
		}
	}
}

func TestVariantsNameOnlyKnownFacts(t *testing.T) {
	comment, name := regexp.MustCompile(`(?s)<!--.*?-->`), regexp.MustCompile(`([a-z-]+)!?=\w|\{([^}]*)\}`)
	for _, game := range rules.Games() {
		source, _ := read(game.Name())
		known := factsOf(defaultTables(game)[0])
		for _, found := range name.FindAllStringSubmatch(strings.Join(comment.FindAllString(source, -1), " "), -1) {
			if known[found[1]+found[2]] == "" {
				t.Errorf("%s's page asks about %s", game, found[0])
			}
		}
	}
}
