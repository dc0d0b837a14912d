package ruleset_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/words"
	"dominoes/rules"
)

// arranged returns a game or preset with some rules of its own.
func arranged(t *testing.T, name string, settings ...string) ruleset.Named {
	t.Helper()
	named, err := ruleset.Find(name, store.Settings{})
	if err == nil {
		named.Setup.Rules, err = record.ParseRules(settings)
	}
	if err != nil {
		t.Fatal(err)
	}
	return named
}

func terms(t *testing.T, named ruleset.Named) *rules.Options {
	t.Helper()
	o, err := ruleset.Terms(named.Game, named.Setup)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestEverythingKeepsItsNameAtEveryLength(t *testing.T) {
	for _, named := range ruleset.All(store.Settings{}) {
		if found := arranged(t, named.Name()); !reflect.DeepEqual(found, named) {
			t.Errorf("%s finds %s", named.Name(), found)
		}
		goals := map[string]bool{}
		for _, named.Setup.Length = range ruleset.Lengths(named.Game, named.Setup) {
			o := terms(t, named)
			if words.Title(o) != named.String() || goals[words.Goal(o)] {
				t.Errorf("%s, %s, is %s, %s, after %v", named, named.Setup.Length, words.Title(o), words.Goal(o), goals)
			}
			goals[words.Goal(o)] = true
		}
	}
}

func TestLengthsFollowTheRules(t *testing.T) {
	common := arranged(t, "skyscraper")
	common.Setup.Common = true
	for want, named := range map[string]ruleset.Named{
		"[full everyone-starts]":             arranged(t, "skyscraper"),
		"[round full everyone-starts]":       common,
		"[round short full]":                 arranged(t, "jamaican", "lead=rotate"),
		"[round short full everyone-starts]": arranged(t, "jamaican", "lead=rotate", "love=no"),
	} {
		if got := fmt.Sprint(ruleset.Lengths(named.Game, named.Setup)); got != want {
			t.Errorf("%s with %v has %s, want %s", named, named.Setup.Rules, got, want)
		}
	}
}

func TestSixLoveTakesFarLongerThanSixWins(t *testing.T) {
	seats := player.UsualSeats(4)
	love := ruleset.Duration(terms(t, arranged(t, "jamaican")), seats)
	if plain := ruleset.Duration(terms(t, arranged(t, "jamaican", "love=no")), seats); love < 5*plain {
		t.Errorf("%v, against %v", love, plain)
	}
}

func TestHeadStartsBecomeScores(t *testing.T) {
	for name, want := range map[string]string{
		"draw": "[0 30] <nil>", "cuban": "[0 30 0 30] <nil>", "mexican-train": "[30 0 30 30] <nil>", "boxed": "[30 0 30 30] <nil>",
		"jamaican": "[] a head start of 30 leaves nothing to play for: the most in this match is 5",
	} {
		named := arranged(t, name)
		named.Setup.HeadStart = []int{0, 30}
		if scores, err := ruleset.Scores(terms(t, named), named.Setup); fmt.Sprint(scores, " ", err) != want {
			t.Errorf("%s: %v %v, want %s", name, scores, err, want)
		}
	}
}

func TestSavedRulesComeBackWholeUnderAnySpelling(t *testing.T) {
	st := store.At(t.TempDir(), t.TempDir())
	named := arranged(t, "dominican", "capicua=30")
	named.Setup = named.Seated()
	player.NameSeats(named.Setup.Seats, []string{"Zoë"})
	named.Setup.Length, named.Setup.HeadStart = store.LengthShort, []int{20}
	var settings store.Settings
	named, err := ruleset.Keep(&settings, named, " Tía Inés's  No. 1 ")
	if err == nil {
		err = st.SaveSettings(settings)
	}
	if err == nil {
		settings, err = st.LoadSettings(nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, typed := range []string{"Tía Inés's No. 1", "TÍAINÉSSNO1", named.Name()} {
		if found, err := ruleset.Find(typed, settings); !reflect.DeepEqual(found, named) {
			t.Errorf("%s finds %+v, %v", typed, found, err)
		}
	}
	if _, err := ruleset.Find("tia ines no 1", settings); err == nil || !strings.Contains(err.Error(), "did you mean tía-inéss-no-1?") {
		t.Errorf("a near miss gets %v", err)
	}
}

func TestANameThatMeansSomethingElseIsRefused(t *testing.T) {
	var settings store.Settings
	if _, err := ruleset.Keep(&settings, arranged(t, "draw"), "Sunday"); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"chickenfoot": "name of a game", "CUT THROAT": "name of a game", "sun-day": "called Sunday already",
		"Common": "means something else", "quit": "means something else", "12": "needs a letter", " ": "at least one character",
		"Learn": "means something else", "Puzzles": "means something else", "Mistakes": "means something else",
		"a\x1b[2J": "control character", strings.Repeat("a", 41): "too long",
	} {
		if _, err := ruleset.Keep(&settings, arranged(t, "block"), name); err == nil || !strings.Contains(err.Error(), want) || len(settings.Ours) != 1 {
			t.Errorf("%q: %v, want %q", name, err, want)
		}
	}
}
