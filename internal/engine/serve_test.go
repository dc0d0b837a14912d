package engine

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func lineFor(tb testing.TB, v *rules.View) string {
	tb.Helper()
	line, err := json.Marshal(requestFor(v))
	if err != nil {
		tb.Fatal(err)
	}
	return string(line) + "\n"
}

func served(tb testing.TB, level player.Level, seed uint64, lines string) (string, error) {
	tb.Helper()
	var out strings.Builder
	err := Serve(tb.Context(), level, seed, strings.NewReader(lines), &out)
	return out.String(), err
}

// someDecisions calls visit at about one position in so many, of the first rounds of a
// random match.
func someDecisions(t *testing.T, o *rules.Options, seed uint64, oneIn int, visit func(*rules.Match)) {
	t.Helper()
	m, random := rules.NewMatch(o), rand.New(rand.NewPCG(seed, 0))
	for m.Status() != rules.MatchOver && m.Table().Round() < 4 {
		if _, err := m.Start(m.NextDeal(seed)); err != nil {
			t.Fatal(err)
		}
		for m.Status() == rules.Playing {
			moves := m.Legal()
			if random.IntN(oneIn) == 0 {
				visit(m)
			}
			matchtest.Play(t, m, moves[random.IntN(len(moves))])
		}
	}
}

func TestARequestRebuildsItsViewAndHoldsNoHiddenTile(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, game := range rules.Games() {
		oneIn := 40
		if game.Has(rules.TraitPairs) {
			oneIn = 600
		}
		for i, o := range matchtest.Tables(game) {
			someDecisions(t, o, uint64(i), oneIn, func(m *rules.Match) { rebuilds(t, m, random) })
		}
	}
}

func TestATowerIsRebuiltAfterEliminations(t *testing.T) {
	random, after := rand.New(rand.NewPCG(1, 1)), map[int]int{}
	for seed := range uint64(60) {
		for m := range matchtest.Positions(t, matchtest.Options(t, rules.Skyscraper, 4, "hand=4"), seed) {
			if out := len(slices.DeleteFunc(slices.Collect(m.Options().Seats()), func(s rules.Seat) bool { return !m.Table().Tower().Eliminated(s) })); out > 0 {
				after[out]++
				rebuilds(t, m, random)
			}
		}
	}
	if after[1] < 50 || after[2] < 50 {
		t.Errorf("too few positions were tried, by eliminations: %v", after)
	}
}

func rebuilds(t *testing.T, m *rules.Match, random *rand.Rand) {
	t.Helper()
	v := m.View(m.Turn())
	want := requestFor(v)
	again, err := want.view()
	if err != nil {
		t.Fatalf("%v, in %s", err, lineFor(t, v))
	}
	got := requestFor(again)
	if got.Rules = want.Rules; !reflect.DeepEqual(got, want) || len(again.History()) != len(v.History()) || again.Unseen() != v.Unseen() {
		t.Fatalf("%swas rebuilt as\n%s", lineFor(t, v), lineFor(t, again))
	}
	if v.Round() > 1 {
		return
	}
	if other := matchtest.Swapped(m, random); other != nil && lineFor(t, other.View(m.Turn())) != lineFor(t, v) {
		t.Fatalf("%schanges with the hidden tiles", lineFor(t, v))
	}
}

func TestABotMakesTheSameMoveAsAnEngine(t *testing.T) {
	for _, game := range rules.Games() {
		for i, o := range matchtest.Tables(game) {
			someDecisions(t, o, uint64(i), 150, func(m *rules.Match) {
				v := m.View(m.Turn())
				want, _ := bot.Choose(t.Context(), player.Medium, v, 7)
				if got, err := served(t, player.Medium, 7, lineFor(t, v)); err != nil || got != `{"move":"`+want.String()+"\"}\n" {
					t.Fatalf("%sgets %s %v, want %s", lineFor(t, v), got, err, want)
				}
			})
		}
	}
}

func TestALeadThatWasForcedAfterATieIsKnownToBe(t *testing.T) {
	m := matchtest.Read(t, "game block\nrules hand=2 lead=winner\nseat human A\nseat human B\n"+
		"round\nhand 6-6 2-0\nhand 6-5 1-1\nmoves 6-6 6-5 pass pass\nround\nhand 3-3 6-1\nhand 3-1 3-2\nmoves 3-3\n")
	if v, err := requestFor(m.View(1)).view(); err != nil || !reflect.DeepEqual(v.History(), m.View(1).History()) {
		t.Errorf("it is rebuilt as %v, %v", v, err)
	}
}

func TestTheManualsRequestIsWhatIsSentAndMayBeCutToItsFirstFields(t *testing.T) {
	page, err := os.ReadFile("../manual/engines.md")
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile(`\{"protocol".*\}`).FindString(string(page)) + "\n"
	if sent := lineFor(t, twoMoves(t)); sent != example {
		t.Errorf("the example should be\n%s", sent)
	}
	for field := range reflect.TypeFor[request]().Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); !strings.Contains(string(page), "`"+name+"`") {
			t.Errorf("the manual does not describe %s", name)
		}
	}
	short, _, _ := strings.Cut(example, `,"round"`)
	if got, err := served(t, player.Greedy, 0, "\ufeff"+example+"\r\n"+short+"}"); err != nil || got != strings.Repeat(`{"move":"6-2@6-6"}`+"\n", 2) {
		t.Errorf("the answers are %q, %v", got, err)
	}
}

// twoMoves returns a view with the moves 6-1@6-6 and 6-2@6-6.
func twoMoves(tb testing.TB) *rules.View {
	tb.Helper()
	return matchtest.Read(tb, "game draw\nrules hand=3\nseat human A\nseat human B\nround\n"+
		"hand 6-6 6-1 6-2\nhand 1-0 2-0 3-0\nboneyard 4-0\nmoves 6-6 draw pass\n").View(0)
}

func TestABadRequestIsRefusedWithItsLine(t *testing.T) {
	good := lineFor(t, twoMoves(t))
	for edit, want := range map[[2]string]string{
		{`{"protocol":1`, `{"protocol":2`}:           "this is protocol 1, and not 2",
		{`{`, `[`}:                                   "not a request in JSON",
		{`"draw"`, `"chess"`}:                        `there is no game "chess"`,
		{`hand=3`, `hand=x`}:                         "hand",
		{`"seat":1`, `"seat":3`}:                     "there is no seat 3 among 2",
		{`"6-1",`, `"6-x",`}:                         "6-x",
		{`,{"seat":2,"move":"pass"}`, ``}:            "it is not the turn of seat 1",
		{`"move":"draw"`, `"move":"6-1@6-6"`}:        "the history does not fit",
		{`{`, `{` + strings.Repeat(" ", maxRequest)}: "over the limit of 1 MiB",
	} {
		out, err := served(t, player.Greedy, 0, good+strings.Replace(good, edit[0], edit[1], 1))
		if err == nil || !strings.HasPrefix(err.Error(), "-:2: ") || !strings.Contains(err.Error(), want) || strings.Count(out, "\n") != 1 {
			t.Errorf("with %.30s it answers %q, %v; want %q", edit[1], out, err, want)
		}
	}
}

func FuzzServe(f *testing.F) {
	for _, game := range rules.Games() {
		for m := range matchtest.Positions(f, matchtest.Options(f, game, 3), 1) {
			if m.MoveCount() == 12 {
				f.Add(lineFor(f, m.View(m.Turn())))
			}
		}
	}
	f.Fuzz(func(t *testing.T, line string) {
		if out, err := served(t, player.Greedy, 0, line); err == nil && strings.Contains(line, "{") && out == "" {
			t.Error("a request has no answer and no error")
		}
	})
}
