package cli

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// coachExamples writes the records of the page about the coach into a new working
// folder, and returns that page's commands.
func coachExamples(t *testing.T) []string {
	t.Helper()
	turn, commands := examplesIn(t, "coach.md", "dom")[0], examplesIn(t, "coach.md", "console")
	rest := regexp.MustCompile("`(moves [^`]+)` added").FindStringSubmatch(textOf(t, "../manual/coach.md"))[1]
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"turn.dom": turn, "round.dom": turn + rest} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return commands
}

func TestTheExamplesOnThePageAboutTheCoach(t *testing.T) {
	runExamples(t, coachExamples(t), func(s string) string { return s })
}

func TestAReviewInAPipeIsText(t *testing.T) {
	coachExamples(t)
	got := outcomeOf(t, "", "review", "round.dom")
	for _, want := range []string{"3 decisions graded", "The swing", "Skill: Ada chose better", "Luck", "Costliest moments", "Ada chose to play 6-5"} {
		if got.status != exitOK || !strings.Contains(got.out, want) || strings.Contains(got.out+got.errs, "\x1b") {
			t.Fatalf("%+v lacks %q", got, want)
		}
	}
}

func TestHintGoesOnAfterARecordWithNobodyToMove(t *testing.T) {
	coachExamples(t)
	got := outcomeOf(t, "", "hint", "--json", "round.dom", "turn.dom")
	if got.status != exitFailed || !strings.HasPrefix(got.errs, "round.dom: nobody is to move") || strings.Count(got.out, "\n") != 1 {
		t.Errorf("%+v", got)
	}
}

func TestAHintIgnoresTheRecordsOwnSeed(t *testing.T) {
	const deal = "\ngame skyscraper\nrules hand=4\nseat human Ada\nseat human Noor\nround\nhand 6-5 4-3 2-1 1-1\nhand 6-6 5-5 4-4 3-3"
	hint := func(recordSeed, seed string) string {
		return outcomeOf(t, "dominoes 1\nseed "+recordSeed+deal, "hint", "--level", "random", "--seed", seed, "-").out
	}
	if hint("1", "1") != hint("2", "1") || hint("1", "1") == hint("1", "2") {
		t.Errorf("the hints are %q, %q and %q", hint("1", "1"), hint("2", "1"), hint("1", "2"))
	}
}

func TestTheExampleOnThePageAboutBots(t *testing.T) {
	runExamples(t, examplesIn(t, "bots.md", "console"), func(s string) string {
		return regexp.MustCompile(`in [\d.]+ s`).ReplaceAllString(s, "in 0.1 s")
	})
}

func TestTheArenasJSONHasThePromisedFields(t *testing.T) {
	got := outcomeOf(t, "", "arena", "Five", "Up", "--players", "greedy,bot:easy", "--deals", "1", "--json")
	var fields []string
	for _, match := range regexp.MustCompile(`"(\w+)":`).FindAllStringSubmatch(got.out, -1) {
		fields = append(fields, match[1])
	}
	slices.Sort(fields)
	const want = "ci95 deals first first_ci95 level margin partial players rounds seconds seed"
	if strings.Join(slices.Compact(fields), " ") != want || !json.Valid([]byte(got.out)) || !strings.Contains(got.out, `"ci95":null`) {
		t.Errorf("%+v", got)
	}
}
