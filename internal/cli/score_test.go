package cli

import (
	"strings"
	"testing"
)

func wantPad(t *testing.T, typed, args string, lines ...string) {
	t.Helper()
	got := outcomeOf(t, strings.ReplaceAll(typed, ";", "\n")+"\n", strings.Fields(args)...)
	rest := got.out
	for _, line := range lines {
		var found bool
		if _, rest, found = strings.Cut(rest, line); !found || got.status != exitOK {
			t.Fatalf("%s: status %d %s, and %q is not in its place in\n%s", args, got.status, got.errs, line, got.out)
		}
	}
}

func TestAPadIsKeptInLinesOfText(t *testing.T) {
	savesFolder(t, nil)
	wantPad(t, "0;12;9;join;Noor;;3;1;back;2;undo;redo;0;4;5;fix 1 grace;21;sheet", "score draw --players Ada,Grace",
		"Round 1. Whoever holds the highest double starts.", "Total: Ada 12, Grace 0.", "Noor joined with 3.", "Enter for 1.",
		"Total: Ada 12, Grace 0.", "Total: Ada 12, Grace 0, Noor 3.", "Total: Ada 21, Grace 0, Noor 3.", "Corrected.",
		"Round 1: Ada 21, Grace 0. Ada went out.", "Total: Ada 30, Grace 0, Noor 3.", "The pad is saved.")
	wantPad(t, "strike 9;strike 2;fix noor;;;0;7", "score", "Total: Ada 30, Grace 0, Noor 3.", "Name an entry", "Total: Ada 21, Grace 0, Noor 3.",
		"Total: Ada 21, Grace 0, Noor 0.", "half entered")
	wantPad(t, "12;join;Noor;;;0;4;5", "score draw --players Ada,Grace", "Noor joined", "half entered is not on the pad", "Total: Ada 9, Grace 0, Noor 0.")
}

func TestFiveUpsPointsAreTakenAsTheyAreMadeAndCountApartInTheStatistics(t *testing.T) {
	savesFolder(t, nil)
	wantPad(t, "ada 15;2 7;10;gr 10;end;0;13;fix 1.2;back;1;;Ada 10;end", "score all-fives --players Ada,Grace --rule target=50",
		"Total: Ada 15, Grace 0.", "a multiple of 5", "Give a player's name", "Total: Ada 30, Grace 10.", "Total: Ada 40, Grace 0.",
		"Ada wins the match with 50 points!", "The match is over.")
	wantPad(t, "", "stats --json", `{"player":"Ada","game":"five-up","matches":0,"wins":0,`, `"pads":{"matches":1,"wins":1,"unfinished":0}}`)
	if got := outcomeOf(t, "", "saves", "--json"); got.out != "" {
		t.Errorf("saves lists %s", got.out)
	}
}

func TestScoreRefusesWhatItCannotKeep(t *testing.T) {
	savesFolder(t, nil)
	for args, want := range map[string]outcome{
		"":                               {status: exitUsage, errs: "start one with a game"},
		"--players Ada,Grace":            {status: exitUsage, errs: "name a game"},
		"blok":                           {status: exitUsage, errs: "did you mean block"},
		"block --players Ada,bot":        {status: exitUsage, errs: "a bot cannot hold real tiles"},
		"cuban --players Ada,Grace":      {status: exitUsage, errs: "for four players"},
		"x.pad --rule target=5":          {status: exitUsage, errs: "its own players and rules"},
		"x.pad":                          {status: exitFailed, errs: "cannot read x.pad"},
		"../contract/testdata/match.dom": {status: exitFailed, errs: "match.dom:1: this is not a score pad"},
	} {
		if got := outcomeOf(t, "", strings.Fields("score "+args)...); got.status != want.status || !strings.Contains(got.errs, want.errs) {
			t.Errorf("score %s gave %+v, want %+v", args, got, want)
		}
	}
}
