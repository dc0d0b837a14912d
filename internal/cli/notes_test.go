package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/record"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

const someNotes = "dominoes 1\ngame draw\nfrom-round 3\nscores 40 25\nseat human Ada\nseat human Noor\nround\n" +
	"hand 6-6 6-1 5-0 3-3 3-2 2-0 1-1\nhand ?\nlead 1\nmoves 6-6 draw pass 6-1@6-6 4-1@6-1 draw=5-4 5-4@4-1\n"

func TestCommandsSayWhatNotesCannotTell(t *testing.T) {
	savesFolder(t, nil)
	for args, want := range map[string]outcome{
		"check --json -":    {exitOK, `{"round":3,"status":"playing","turn":2,"legal":[],"hands":[["1-1","2-0","3-2","3-3","5-0"],null],"boneyard":12,"scores":[40,25],"winners":[]}` + "\n", ""},
		"hint -":            {exitFailed, "", "-: Noor is to move, and that hand was not seen\n"},
		"review --seat 2 -": {exitUsage, "", "dominoes: seat 2 cannot be graded: Noor's hand was not seen\n"},
		"review --seat 3 -": {exitUsage, "", "dominoes: --seat needs a seat from 1 to 2, not 3\n"},
		"follow skyscraper": {exitUsage, "", "dominoes: Skyscraper cannot be followed from one hand: notes are for the games in which tiles are joined end to end\n"},
		"follow cuban --scores 1,2,3 --players A,B,C,D": {exitUsage, "", "dominoes: type 2 totals, one for each of A & C and B & D\n"},
	} {
		if got := outcomeOf(t, someNotes, strings.Fields(args)...); got != want {
			t.Errorf("%s gave %+v, want %+v", args, got, want)
		}
	}
}

func TestNoCommandNamesOrScoresATileThatNobodySaw(t *testing.T) {
	savesFolder(t, nil)
	tiles := regexp.MustCompile(`\b\d+-\d+\b`)
	for _, game := range rules.Games() {
		if record.CanNote(game) != nil {
			continue
		}
		r := recordtest.Deal(t, game, 3, 8, rules.Setting{Name: rules.OptionRounds, Value: "1"}, rules.Setting{Name: rules.OptionHand, Value: "5"})
		recordtest.Play(t, r, -1)
		head, moves := recordtest.Blank(r.Match, 1)
		notes := head + recordtest.Lines(moves...)
		for _, args := range []string{"check --trace -", "check --json --trace -", "replay -", "hint -", "resume -"} {
			got := outcomeOf(t, notes, strings.Fields(args)...)
			named := tiles.FindAllString(got.out+got.errs, -1)
			if len(named) == 0 && args != "hint -" {
				t.Errorf("%s: %s gave %+v", game, args, got)
			}
			for _, tile := range named {
				if !slices.Contains(tiles.FindAllString(notes, -1), tile) && tile != "0-0" { // The rules name the price of 0-0.
					t.Errorf("%s: %s names %s, which nobody saw:\n%s", game, args, tile, got.out)
				}
			}
		}
		last := positionsIn(t, outcomeOf(t, notes, "check", "--json", "-").out)[0]
		own := r.Match.Results()[0].Pips[1]
		if game.LowestWins() && !slices.Equal(last.Scores, []int{0, own, 0}) || !game.Has(rules.TraitCount) && slices.Max(last.Scores) > own {
			t.Errorf("%s: with %d pips seen, the scores are %v", game, own, last.Scores)
		}
	}
}

func TestAReviewOfNotesIsThatOfTheSameSeatInTheWholeRecord(t *testing.T) {
	savesFolder(t, nil)
	r := recordtest.Deal(t, rules.Block, 4, 4)
	recordtest.Play(t, r, 14)
	head, moves := recordtest.Blank(r.Match, 1)
	want := outcomeOf(t, string(r.Bytes()), "review", "--json", "--seat", "2", "-")
	if got := outcomeOf(t, head+recordtest.Lines(moves...), "review", "--json", "-"); got != want || !strings.Contains(got.out, `"seat":2`) || strings.Contains(got.out, `"seat":1`) {
		t.Errorf("the notes gave %+v, and the whole record %+v", got, want)
	}
	if got := outcomeOf(t, head+recordtest.Lines(moves...), "review", "-").out; !strings.Contains(got, "P2") || regexp.MustCompile(`(?im)luck|^\S P1 `).MatchString(got) {
		t.Errorf("the review speaks of more than the one hand:\n%s", got)
	}
}

func TestNotesAreResumedListedAndLeftOutOfTheStatistics(t *testing.T) {
	savesFolder(t, nil)
	path := writeFile(t, filepath.Join(t.TempDir(), "club.dom"), someNotes)
	if got := outcomeOf(t, "55\n64\n52\n", "resume", path); !strings.Contains(got.out, "Noor played 5-5") || !strings.Contains(got.out, "6-4 is not in your hand") {
		t.Errorf("resume gave %+v", got)
	}
	if got := outcomeOf(t, "undo\nredo\nout\ntip\n5-0\n", "resume"); !strings.Contains(got.out, "You played 5-0") {
		t.Errorf("resume gave %+v", got)
	}
	if kept, _ := os.ReadFile(path); string(kept) != someNotes {
		t.Errorf("the file has become\n%s", kept)
	}
	if got := outcomeOf(t, "", "saves").out; !strings.Contains(got, "Draw, notes of round 3, Noor to play, with tips") || strings.Count(got, ".dom") != 1 {
		t.Errorf("the saves are\n%s", got)
	}
	if got := outcomeOf(t, "", "stats", "--json"); got != (outcome{}) {
		t.Errorf("the statistics are %+v", got)
	}
}

func TestFollowingInPlainModeGoesFromRoundToRound(t *testing.T) {
	savesFolder(t, nil)
	typed := "66\n66 66\n[6|6], 21\n66\n62\n63\n21\nnext\nten\n10 0\n55 54\nnobody\nnoor\n66\n"
	got := outcomeOf(t, typed, "follow", "block", "--players", "Ada,Noor", "--rule", "hand=2", "--round", "2")
	rest := got.out
	for _, want := range []string{"Round 2: Ada 0, Noor 0.", "and that is 1.", "6-6 is named twice", "Noor played 6-2", "6-3 is not in your hand",
		"You went out.", "leave out the pips", `"ten" is not a score`, "Round 3: Ada 10, Noor 0.", "Type one of those", "Noor led 6-6.", "The notes are saved."} {
		_, after, found := strings.Cut(rest, want)
		if rest = after; !found {
			t.Fatalf("%q is missing from\n%s", want, got.out)
		}
	}
}

func TestASlipIsMendedInPlainMode(t *testing.T) {
	savesFolder(t, nil)
	typed := "66 21 30\n66\npass\n62\n52\nedit\n21 52 30\nedit\n66 52 30\n52\nundo\nedit\nquit\ntable\n"
	got := outcomeOf(t, typed, "follow", "draw", "--players", "Ada,Noor", "--rule", "hand=3")
	rest := got.out
	for _, want := range []string{"Noor must draw before passing", "5-2 is not in your hand", "or edit to mend your hand", "It was noted as ",
		"Then move 1, 6-6, could not be made", "You played 5-2 on the 2.", "Taken back: You played 5-2 on the 2.", "like 6-3 5-5:\nThe notes are saved."} {
		_, after, found := strings.Cut(rest, want)
		if rest = after; !found {
			t.Fatalf("%q is missing from\n%s", want, got.out)
		}
	}
}

func TestAMatchFromALaterRoundIsResumedUndoneAndSaved(t *testing.T) {
	savesFolder(t, nil)
	path := writeFile(t, filepath.Join(t.TempDir(), "late.dom"), "dominoes 1\ngame block\nrules hand=2 rounds=4\nseed 1\nfrom-round 3\n"+
		"seat human Ada\nseat greedy Noor\nround\nhand 6-6 2-1\nhand 6-2 0-0\n")
	got := outcomeOf(t, "6-6\nundo\n6-6\n2-1\nscores\n"+strings.Repeat("1\n", 20), "resume", path)
	for _, want := range []string{"Move taken back.", "Round 3 is over.", "Round 3: Ada 0", "Round 4 is over."} {
		if !strings.Contains(got.out, want) {
			t.Errorf("%q is missing from\n%s", want, got.out)
		}
	}
	if got := outcomeOf(t, "", "replay").out; !strings.Contains(got, "Round 3.") || !strings.Contains(got, "Round 4.") || strings.Contains(got, "Round 1") {
		t.Errorf("the replay is\n%s", got)
	}
	if got := outcomeOf(t, "", "review"); got.status != exitOK {
		t.Errorf("the review gave %+v", got)
	}
}
