package record_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/record"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

const cleanNotes = `dominoes 1
game draw
seat human Zoë O’Neil
seat human Noor
from-round 3
scores 40 25

round
hand 6-6 6-1 5-0 3-3 3-2 2-0 1-1
hand ?
lead 1
moves 6-6 draw pass 6-1@6-6 4-1@6-1 draw=5-4 5-4@4-1
`

func TestNotesAreReadAsForgivinglyAsAnyRecord(t *testing.T) {
	ways := map[string]rewrite{
		"no gap before the mark": replacing("hand ?", "Hand?"),
		"a mark for each tile":   replacing("hand ?", "hand ? ? ? ? ? ? ?"),
		"a run of marks":         replacing("hand ?", "hand???"),
		"a tile's back":          replacing("hand ?", "hand: [?|?]"),
		"the match's round":      replacing("\nround", "\nRound 3"),
		"the record's round":     replacing("\nround", "\nRound 1"),
		"ends by number":         replacing("@6-6", " on the 6", "@6-1", "@1"),
	}
	for _, all := range []map[string]rewrite{waysOfTyping, waysOfSaving} {
		for name, way := range all {
			// These are written for the lines of the other sample.
			if !slices.Contains([]string{"no lead", "a numbered round", "comments that touch", "tiles noted as drawn", "repeated lines"}, name) {
				ways["as a record: "+name] = way
			}
		}
	}
	for name, way := range ways {
		if r, err := record.Read(strings.NewReader(way(cleanNotes))); err != nil || string(r.Bytes()) != cleanNotes {
			t.Errorf("%s: %v, in\n%s", name, err, way(cleanNotes))
		}
	}
}

func TestNotesAreRefusedInAPlayersWords(t *testing.T) {
	const block = "dominoes 1\ngame block\nseat human Ada\nseat human Bo\nseat human Cy\nseat human Di\nround\n" +
		"hand 6-6 6-5 6-4 6-3 6-2 1-0 0-0\nhand ?\nhand ?\nhand ?\nlead 1\nmoves "
	notes := func(oldNew ...string) string { return replacing(append(oldNew, "Zoë O’Neil", "Ada")...)(cleanNotes) }
	for text, want := range map[string]string{
		notes("lead 1\n", ""):                                                        `line 8: with a hand unseen, say who starts: add a line like "lead 1"`,
		notes("lead 1", "boneyard 5-4\nlead 1"):                                      `line 11: with a hand unseen there is no "boneyard" line: name each draw of a known hand, like draw=5-4`,
		notes("6-6 6-1 5-0 3-3 3-2 2-0 1-1", "?"):                                    "line 9: at least one hand must be known",
		notes("hand ?", "hand 4-1 ?"):                                                `line 10: a hand is known whole or not at all: list all its tiles, or write just "hand ?"`,
		notes("hand ?", "hand ?\nhand"):                                              "line 11: there are more hands than the 2 seats",
		notes("game draw", "game skyscraper"):                                        "line 10: in Skyscraper no hand can be left out",
		notes("lead 1", "lead 2"):                                                    "line 11: seat 1 holds the highest double, and so starts, not seat 2",
		notes("from-round 3", "from-round 0"):                                        "line 5: a round's number must be from 1 to 10000, not 0",
		notes("from-round 3", "from-round three"):                                    `line 5: from-round needs the number of a round, like 3, not "three"`,
		notes("game draw", "game draw\nrules rounds=2"):                              "line 6: there is no round 3: this match ends with round 2",
		notes() + "round\n":                                                          "line 13: a record with a hand unseen has just one round: begin another, with from-round 4",
		notes("draw=5-4", "draw"):                                                    "line 12: Ada cannot play draw: this hand is known, so the tile drawn must be named, like draw=5-4",
		notes("draw pass", "draw=2-2 pass"):                                          "line 12: Noor cannot play draw=2-2: this hand was not seen, so its draws name no tile",
		notes("draw=5-4", "draw=3-3"):                                                "line 12: Ada cannot play draw=3-3: 3-3 is in Ada's hand",
		notes("draw=5-4", "draw=9-4"):                                                "line 12: Ada cannot play draw=9-4: 9-4 is not in a double-6 set",
		notes("4-1@6-1", "1-1"):                                                      "line 12: Noor cannot play 1-1: 1-1 is in Ada's hand",
		notes("4-1@6-1", "6-4@6-6"):                                                  "line 12: Noor cannot play 6-4@6-6: Noor passed at move 3, and so had no 6, and no tile drawn since can be this one",
		notes("4-1@6-1", "pass"):                                                     "line 12: Noor cannot play pass: you must draw: passing is only for a player who cannot",
		notes("hand 6-6", "hand 2-2", "lead 1", "lead 2", "moves 6-6", "moves 0-0"):  "line 12: Noor cannot play 0-0: 3-3 is in Ada's hand, and would have been led before it",
		notes("hand 6-6", "hand 2-2", "lead 1", "lead 2", "moves 6-6", "moves draw"): "line 12: Noor cannot play draw: the table is empty: the round opens with the highest double, laid by itself",
		notes("hand 6-6 6-1", "hand 5-5 5-1", "moves 6-6 draw pass 6-1@6-6", "moves 5-5 6-5 5-1@5-5 6-6"): "line 12: Noor cannot play 6-6: 6-6 would have been led before 5-5, so it was not dealt, and Noor has no drawn tile that it could be",
		block + "6-6 pass pass pass":                    "line 13: Di cannot play pass: that hand must have a 6: otherwise Bo holds 7 tiles with no 6, Cy holds 7 tiles with no 6 and Di holds 7 tiles with no 6, and only 19 unseen tiles could be there",
		strings.Replace(block, "6-6", "5-5", 1):         "line 12: Ada cannot start with 5-5: every tile is dealt, so someone holds one that leads before it",
		clean + "round\nhand ?\n":                       "line 16: a hand may be left out only in a record of one round",
		strings.Replace(clean, " draw", " draw=2-1", 1): "line 14: Zoë O’Neil cannot play draw=2-1: the next tile of the boneyard is 5-4",
	} {
		if got := damage(t, text).Error(); got != want {
			t.Errorf("got  %s\nwant %s\nfor\n%s", got, want, text)
		}
	}
}

func TestAnyRecordMayNameADrawThatAgrees(t *testing.T) {
	if got := recordtest.Parse(t, strings.Replace(clean, " draw", " Draw = [4|5]", 1)).Bytes(); string(got) != string(recordtest.Parse(t, clean).Bytes()) {
		t.Errorf("it is written as\n%s", got)
	}
}

func TestARecordFromALaterRoundCountsFromThere(t *testing.T) {
	const deal = "round; hand 6-6 2-1; hand 3-0 1-0; lead 2; moves 1-0 2-1 3-0"
	for _, lead := range []string{"winner", "rotate"} {
		r := recordtest.Fixture(t, "game block; rules hand=2 prizes=yes rounds=4 lead="+lead+"; from-round 3; "+recordtest.TwoPeople+deal)
		if got := r.Match.Results()[0].Points[1]; got != 12+50 || r.Match.Status() != rules.RoundOver {
			t.Errorf("lead=%s: round 3 brings %d, and the match is %s", lead, got, r.Match.Status())
		}
		r.Reseat(0, "easy")
		recordtest.Play(t, r, -1)
		if r.Match.Table().Round() != 4 || r.Match.Rewind(4, 0).Table().Total(1) != 62 || r.Fork(3, 1).Match.Table().Round() != 3 {
			t.Errorf("lead=%s: it plays on as\n%s", lead, r.Bytes())
		}
		readsBack(t, r)
	}
	r := recordtest.Fixture(t, "game chicken-foot; rules hand=1 engine=descending; from-round 10; "+recordtest.TwoPeople+"round; hand 1-0; hand 9-9; moves 1-0")
	if r.Match.Status() != rules.MatchOver {
		t.Errorf("the 0-0 round leaves the match %s", r.Match.Status())
	}
	if got := damage(t, "dominoes 1\n"+strings.ReplaceAll("game block; rules hand=2; from-round 3; "+recordtest.TwoPeople+deal, "; ", "\n")); !strings.Contains(got.Error(), "highest double") {
		t.Errorf("under lead=double: %v", got)
	}
}

// The files are as the first version with notes wrote them, and must never be changed.
func TestNotesOfTheFirstVersionOpenWhole(t *testing.T) {
	for name, want := range map[string]string{"block": "3 3 seat 1", "draw": "3 7 seat 2", "mexican-train": "1 3 seat 3"} {
		data, err := os.ReadFile("testdata/notes1/" + name + ".dom")
		if err != nil {
			t.Fatal(err)
		}
		file := strings.ReplaceAll(string(data), "\r\n", "\n")
		r := recordtest.Parse(t, file)
		if got := fmt.Sprint(r.Notes.Table().Round(), r.Notes.MoveCount(), r.Notes.Table().Turn()); got != want || string(r.Bytes()) != file {
			t.Errorf("%s stands at %s, and is written again as\n%s", name, got, r.Bytes())
		}
	}
}

func TestNotesNameAWinnerOnlyIfUnseenPipsCannotChangeIt(t *testing.T) {
	const three = "; seat human Ada; seat human Bo; seat human Cy; round; "
	const adaOut, boOut = "hand 6-6; hand ?; hand ?; lead 1; moves 6-6", "hand 5-4; hand ?; hand ?; lead 2; moves 6-6"
	const blocked = "hand 6-6 2-1; hand 5-4 0-0; hand ?; lead 1; moves 6-6 pass pass pass"
	for lines, want := range map[string]string{
		"game block; rules hand=1 rounds=1; scores 0 5 0" + three + adaOut:                                "match-over [0 5 0] []",
		"game block; rules hand=1 rounds=1; scores 9 5 0" + three + adaOut:                                "match-over [9 5 0] [seat 1]",
		"game block; rules hand=1; scores 0 95 0" + three + boOut:                                         "match-over [0 104 0] [seat 2]",
		"game block; rules hand=1 score=round target=1" + three + boOut:                                   "match-over [0 1 0] [seat 2]",
		"game chicken-foot; rules hand=1; scores 195 10 0" + three + boOut:                                "round-over [204 10 0] []",
		"game block; rules hand=2" + three + blocked:                                                      "round-over [0 0 0] []",
		"game block; rules hand=2 lock=closer" + three + blocked:                                          "round-over [9 0 0] []",
		"game five-up; rules hand=2 target=2" + three + "hand 5-4 0-0; hand ?; hand ?; lead 3; moves 5-5": "match-over [0 0 2] [seat 3]",
	} {
		view := recordtest.Fixture(t, lines).Notes.View(0)
		if got := fmt.Sprint(view.Status(), " ", view.Results()[0].Totals, view.Winners()); got != want {
			t.Errorf("%s\nends as %s, want %s", lines, got, want)
		}
	}
}
