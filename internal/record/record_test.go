package record_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func TestAGameIsFoundByItsName(t *testing.T) {
	for _, game := range rules.Games() {
		for _, name := range []string{game.Name(), game.String(), strings.ToUpper(strings.ReplaceAll(game.Name(), "-", ""))} {
			if got, _, err := record.FindRules(name); got != game {
				t.Errorf("%s: got %v, %v", name, got, err)
			}
		}
	}
	for name, want := range map[string]string{
		"mexican": "did you mean mexican-train?", "chikenfoot": "did you mean chicken-foot?", "5-up": "did you mean five-up?",
		"blok": "did you mean block?", "darw": "did you mean draw?", "chess": "choose from skyscraper, draw", "": "choose from",
	} {
		if _, _, err := record.FindRules(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", name, err, want)
		}
	}
}

func TestNamesOfAnyScriptAreKept(t *testing.T) {
	for _, name := range []string{
		"A", "李雷", "علی\u200cرضا", "अनुष्का", "#1", ":-)", ", Jr.", "[6|2]", "a–b", "ＡＤＡ", "human", "> x", "../../x",
		strings.Repeat("李", 40), strings.Repeat("👩‍🔧", 40),
	} {
		r := recordtest.Parse(t, clean)
		r.Seats[0].Name = name
		if got := recordtest.Parse(t, string(r.Bytes())).Seats[0].Name; got != name {
			t.Errorf("%q came back as %q", name, got)
		}
	}
}

func TestBadNames(t *testing.T) {
	for _, name := range []string{"", " \t", "\u200d", "a\x1b[2J", "a\x00", strings.Repeat("x", 41), "x" + strings.Repeat("\u0300", 5000)} {
		if got, err := player.CheckName(name); err == nil {
			t.Errorf("%.20q was taken as %.20q", name, got)
		}
	}
}

func TestAnyAcceptedNameReadsBack(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		name, err := player.CheckName(rapid.String().Draw(rt, "name"))
		if err != nil {
			return
		}
		r := recordtest.Parse(t, clean)
		r.Seats[0].Name = name
		readsBack(t, r)
	})
}

func TestATypedMove(t *testing.T) {
	// Grace holds 6-2 2-1 3-0, and the open ends are 6-6 and the 2 of 4-2.
	const game = "dominoes 1\ngame five-up\nrules hand=4\nseat human Ada\nseat human Grace\n" +
		"round\nhand 6-4 1-1 5-5 0-0\nhand 4-2 6-2 2-1 3-0\nboneyard 4-4 6-6\nmoves 6-4 4-2 draw draw 6-6"
	view := recordtest.Parse(t, game).Match.View(1)
	for typed, want := range map[string]string{
		" [2|6] @ [6|6] ": "6-2@6-6",
		"1–2":             "2-1@4-2",
		"6-2":             "say where 6-2 goes: 6-2@4-2 or 6-2@6-6",
		"3-0":             "3-0 has no 2 or 6: touching halves must match",
		"2-1@6-6":         "2-1 has no 6: touching halves must match",
		"DRAW":            "2-1 fits, and a player who can play must play",
		"what":            `"what" is not a move`,
		" ":               "no move was typed",
	} {
		move, err := record.ParseMove(view, typed)
		got := move.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", typed, got, want)
		}
	}
	if _, err := record.ParseMove(view, "5-5"); !errors.As(err, new(rules.NotHeld)) {
		t.Errorf("%v is not the engine's refusal", err)
	}
	if got, want := damage(t, game+" 6-2").Error(), "line 10: say where 6-2 goes: 6-2@4-2 or 6-2@6-6"; got != want {
		t.Errorf("in a record: got %s, want %s", got, want)
	}
}

func TestASeatThatChangesHands(t *testing.T) {
	r := recordtest.Deal(t, rules.Block, 2, 1)
	recordtest.Play(t, r, 4)
	r.Reseat(0, player.Easy)
	recordtest.Play(t, r, 2)
	r.Reseat(0, player.None)
	levels := func() (levels []player.Level) {
		for moves := range 7 {
			levels = append(levels, r.LevelAt(0, 1, moves))
		}
		return levels
	}
	if got := levels(); !slices.Equal(got, []player.Level{4: player.Easy, 5: player.Easy, 6: player.None}) || !r.Reseated(0) || r.Reseated(1) {
		t.Errorf("seat 1 was had by %q", got)
	}
	r.SetMatch(r.Match.Rewind(1, 2))
	if got := levels(); !slices.Equal(got, make([]player.Level, 7)) || r.Reseated(0) {
		t.Errorf("with the bot's moves undone, seat 1 was had by %q", got)
	}
}

func TestASeatTakenStraightBackHasNotChangedHands(t *testing.T) {
	r := recordtest.Parse(t, clean)
	r.Reseat(0, player.Easy)
	r.Reseat(0, player.None)
	if r.Reseated(0) {
		t.Errorf("got\n%s", r.Bytes())
	}
}

func TestAForkIsANewMatchAndLeavesTheOldOneAlone(t *testing.T) {
	file := writtenByFormat1(t)["every-line.dom"]
	r := recordtest.Parse(t, file)
	fork := r.Fork(1, 2)
	if fork.Origin() == r.Origin() || len(fork.Match.Log()) != 1 || len(fork.Match.Log()[0].Moves) != 2 {
		t.Errorf("the fork is\n%s", fork.Bytes())
	}
	fork.Reseat(0, player.Easy)
	recordtest.Play(t, fork, 30)
	readsBack(t, fork)
	if string(r.Bytes()) != file {
		t.Errorf("the original became\n%s", r.Bytes())
	}
}

func TestATypedRecordIsKnownByItsPlayersAndFirstDeal(t *testing.T) {
	origin := func(oldNew ...string) record.ID { return recordtest.Parse(t, replacing(oldNew...)(clean)).Origin() }
	// Saves name this ID, so it can never change.
	if got := origin().String(); got != "cb9331e7cebb3101" {
		t.Errorf("the origin is %s", got)
	}
	if origin(" draw 5-4@4-2", "", "5-5 3-1", "3-1 5-5") != origin() {
		t.Error("an earlier state of the match has another origin")
	}
	if origin("Zoë", "Ada") == origin() || origin("3-1", "3-0") == origin() || origin("2-1", "2-0") == origin() {
		t.Error("another match has the same origin")
	}
}

func TestAPresetOnTheGameLineIsReadAndWrittenBackSpelledOut(t *testing.T) {
	const rest = "\nseat human Ada\nseat human Noor\nround\nhand 5-5\nhand 4-3\n"
	r, err := record.Read(strings.NewReader("dominoes 1\nrules hand=1 target=99\ngame All Fives" + rest))
	if err != nil {
		t.Fatal(err)
	}
	const want = "game five-up\nrules target=99 hand=1 lead=winner spinners=first points=five\n"
	if got := string(r.Bytes()); !strings.Contains(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	for name, want := range map[string]string{
		"Cuban":   "line 2: Cuban is played with partners: teams=yes needs four players, not 2",
		"jamaica": "did you mean jamaican?",
		"common":  "there is no game",
	} {
		if _, err := record.Read(strings.NewReader("dominoes 1\ngame " + name + rest)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}
