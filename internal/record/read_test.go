package record_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/record"
	"dominoes/internal/testkit/recordtest"
	"dominoes/internal/text"
	"dominoes/rules"
)

func damage(t *testing.T, s string) *record.Error {
	t.Helper()
	r, err := record.Read(strings.NewReader(s))
	damage, ok := errors.AsType[*record.Error](err)
	if !ok || r != nil {
		t.Fatalf("error %v, from:\n%s", err, s)
	}
	return damage
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	const moves = "moves 6-2 4-2@6-2 draw 5-4@4-2"
	_, rounds, _ := strings.Cut(clean, "\n\n")
	for _, c := range []struct{ old, new, want string }{
		{clean, " \n", "the file is empty"},
		{"dominoes 1", "domino 1", "line 1: this is not a record"},
		{"dominoes 1", "hello\ndominoes 2", "line 2: this record is in format 2, and this program reads format 1: upgrade"},
		{"dominoes 1", "dominoes 99999999999999999999999", "line 1: this record is in format 9999"},
		{"dominoes 1", "dominoes 0", "line 1: there is no format 0"},
		{"game five-up\n", "", "line 1: the record names no game"},
		{"five-up", "fiev-up", `line 2: there is no game "fiev-up": did you mean five-up?`},
		{"seed 42", "game draw", `line 4: there is already a "game" line, line 2`},
		{"hand=3", "hand", `line 3: "hand" is not a rule`},
		{"seed 42", "rules arms=3\nrules target=5", `line 4: Five-Up has no option "arms": it has target`},
		{"seed 42", "rules spinners=some", "line 4: spinners must be all, first or none"},
		{"seed 42", "rules hand=15", "line 4: 2 players with 15 tiles each need 30 tiles"},
		{"hand=3", "hand=3 teams=yes", "line 3: teams=yes needs four players"},
		{"seed 42", "seed -1", "line 4: a seed is a whole number"},
		{"seed 42", "seed 42,000", "line 4: a seed is a whole number"},
		{"seed 42", "date 03/04/2025", `line 4: "03/04/2025" is not a date`},
		{"seed 42", "id xyz", `line 4: "xyz" is not a match id`},
		{"seed 42", "used luck", "line 4: used is followed by any of hints, undo, peek"},
		{"seed 42", "help me", "line 4: help is on or off"},
		{"seed 42", "open 3", "line 4: open needs a seat from 1 to 2"},
		{"seed 42", "hand 6-2", `line 4: a "hand" line belongs in a round`},
		{"seat human Zoë", "seat Zoë", `line 5: "zoë" is no kind of player: write one of human, easy`},
		{" Zoë O’Neil", "", "line 5: a name needs at least one character"},
		{"Zoë O’Neil", strings.Repeat("é", 41), "line 5: the name"},
		{"seat expert", "# expert", "line 5: Five-Up is for 2 to 4 players, not 1"},
		{"scores 10 5", strings.Repeat("seat easy X\n", 4), "line 9: Five-Up is for 2 to 4 players, not 6"},
		{"10 5", "10", "line 7: there must be one score for each of the 2 seats"},
		{"10 5", "10 -5", "line 7: a score must be from 0"},
		{"10 5", "10 five", `line 7: "five" is not a score`},
		{"10 5", "61 5", "line 7: a score of 61 has already won"},
		{rounds, "", `line 7: the record ends before its first "round" line`},
		{"round", "round 2", "line 9: this is round 1 of the record"},
		{"hand 4-2 6-6 0-0\n", "", "line 9: each of the 2 seats needs a hand, and seat 2 has none"},
		{"hand 4-2", "hnad 4-2", `line 11: "hnad" begins no line of a record: did you mean "hand"?`},
		{" 0-0", "", "line 11: a hand is 3 tiles here, and seat 2 has 2"},
		{"0-0", "5-5", "line 11: 5-5 is dealt twice"},
		{"0-0", "7-0", "line 11: 7-0 is not in a double-6 set"},
		{"0-0", "00", `line 11: "00" is not a tile`},
		{"boneyard", "hand", "line 12: there are more hands than the 2 seats"},
		{"lead 1", "boneyard 1-1\nboneyard 6-2", "line 14: 6-2 is dealt twice"},
		{"lead 1", "lead 3", "line 13: lead needs a seat from 1 to 2"},
		{"lead 1", "lead 1\nlead 2", `line 14: this round already has a "lead" line, line 13`},
		{"five-up\nrules hand=3 spinners=first", "draw\nrules hand=3", "line 13: seat 2 holds the highest double"},
		{"4-2@6-2", "6-6@6-2 1-1", "line 14: Zoë O’Neil cannot play 1-1: 1-1 is not in your hand"},
		{"4-2@6-2", "0-0@6-2", "line 14: Noor, Jr: #2 cannot play 0-0@6-2: 0-0 has no 2 or 6"},
		{"4-2@6-2", "pass", "a player who can play must play"},
		{"4-2@6-2", "b3", "that is no move in Five-Up"},
		{"draw", "drew", `line 14: "drew" is not a move`},
		{" 5-4@4-2", "\n5-4@4-2", `line 15: "5-4@4-2" begins no line of a record: join it to the line above`},
		{moves, moves + "\nseed 1", `line 15: there is already a "seed" line`},
		{moves, moves + "\nround", "line 15: round 1 is not finished"},
		{moves, moves + "\nseat human Late", `line 15: a "seat" line must come before the first round`},
		{moves, moves + "\nreseat 1 wizard", `line 15: "wizard" is no kind of player`},
		{moves, moves + "\norder 0 6-2", "line 15: order needs a seat from 1 to 2"},
		{moves, moves + "\n" + clean, "line 15: a second record begins here"},
		{moves, moves + "\nSent from my phone", `line 15: "sent" begins no line of a record`},
		{moves, "moves 6-6\njunk", "line 14: Zoë O’Neil cannot play 6-6"},
	} {
		if got := damage(t, strings.Replace(clean, c.old, c.new, 1)).Error(); !strings.Contains(got, c.want) {
			t.Errorf("with %.30q for %.30q:\n got %s\nwant %s", c.new, c.old, got, c.want)
		}
	}
}

func TestNothingFollowsTheEnd(t *testing.T) {
	const over = "dominoes 1\ngame block\nrules hand=1 rounds=1\nseat human A\nseat human B\nround\nhand 6-6\nhand 1-0\nmoves 6-6"
	for more, want := range map[string]string{
		",pass":   "line 9: pass comes too late: the round is over",
		"\nround": "line 10: the match is already over",
	} {
		if got := damage(t, over+more).Error(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestLinesAreCountedHoweverTheFileIsSaved(t *testing.T) {
	for name, saved := range waysOfSaving {
		if got := damage(t, saved("Look:\n\n"+clean+"junk")).Line; got != 17 {
			t.Errorf("%s: line %d, want 17", name, got)
		}
	}
}

func TestAnIllegalMoveKeepsItsRefusalAndTheMovesBeforeIt(t *testing.T) {
	err := damage(t, strings.Replace(clean, "draw", "pass", 1))
	if !errors.As(err, new(rules.MustDraw)) {
		t.Errorf("%v is not the engine's refusal", err)
	}
	want := recordtest.Parse(t, strings.Replace(clean, " draw 5-4@4-2", "", 1))
	if !reflect.DeepEqual(err.Sound, want) {
		t.Errorf("the sound part is\n%s", err.Sound.Bytes())
	}
}

func TestAFileCutAnywhereKeepsEveryWholeMoveAndNoPartOfADeal(t *testing.T) {
	whole := recordtest.Deal(t, rules.Draw, 2, 1)
	recordtest.Play(t, whole, 60)
	file, log := string(whole.Bytes()), whole.Match.Log()
	for size := range len(file) {
		cut := file[:size] + "\x00\x00"
		sound, dealt := damage(t, cut).Sound, strings.Count(cut, "\nlead 1\n")+strings.Count(cut, "\nlead 2\n")
		if sound == nil {
			if dealt > 0 {
				t.Fatalf("nothing is left of:\n%s", cut)
			}
			continue
		}
		got := sound.Match.Log()
		if len(got) != dealt {
			t.Fatalf("%d rounds are left of:\n%s", len(got), cut)
		}
		for i, round := range got {
			if !slices.Equal(round.Deal.Boneyard, log[i].Deal.Boneyard) || !slices.Equal(round.Moves, log[i].Moves[:len(round.Moves)]) {
				t.Fatalf("round %d differs, in:\n%s", i+1, cut)
			}
		}
		if got, want := countMoves(string(sound.Bytes())+"\n"), countMoves(cut); got != want {
			t.Fatalf("%d moves are left of the %d in:\n%s", got, want, cut)
		}
	}
}

// countMoves counts the moves that a space or a newline follows.
func countMoves(file string) (moves int) {
	for line := range strings.Lines(file) {
		if rest, ok := strings.CutPrefix(line, "moves "); ok {
			moves += strings.Count(rest, " ") + strings.Count(rest, "\n")
		}
	}
	return moves
}

func TestEscapeSequencesNeverComeOutOfARecord(t *testing.T) {
	for _, escape := range []string{"\x1b[2J", "\x1b]0;x\a", "\u009b2J", "\b\b", "\x7f", "\u202e"} {
		for i := range clean {
			r, err := record.ReadNamed(escape, strings.NewReader(clean[:i]+escape+clean[i:]))
			var shown string
			if err != nil {
				shown = err.Error()
			} else {
				shown = strings.Join(r.Names(), "")
			}
			if shown != text.Clean(shown) {
				t.Fatalf("%q would be printed", shown)
			}
		}
	}
}

func TestAnErrorStaysShortHoweverLongTheLine(t *testing.T) {
	for _, junk := range []string{strings.Repeat("x", 2000), strings.Repeat("0", 2000)} {
		for i := range clean {
			if _, err := record.Read(strings.NewReader(clean[:i] + junk + clean[i:])); err != nil && len(err.Error()) > 300 {
				t.Fatalf("%.400s", err)
			}
		}
	}
}

// endless counts what is read from a stream of comments.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	for i := range p {
		p[i] = '#'
	}
	return len(p), nil
}

func TestTheLimitIsEightMiB(t *testing.T) {
	padded := io.LimitReader(io.MultiReader(strings.NewReader(clean), new(endless)), 8<<20)
	if _, err := record.Read(padded); err != nil {
		t.Errorf("a record of just 8 MiB: %v", err)
	}
	var stream endless
	if _, err := record.Read(&stream); !errors.Is(err, record.ErrTooLarge) || stream.read != 8<<20+1 {
		t.Errorf("an endless stream: %v after %d bytes", err, stream.read)
	}
	path := filepath.Join(t.TempDir(), "big.dom")
	if err := errors.Join(os.WriteFile(path, []byte(clean), 0o600), os.Truncate(path, 8<<20+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := record.ReadFile(path); !errors.Is(err, record.ErrTooLarge) {
		t.Errorf("a large file: %v", err)
	}
}

func TestAMissingFileIsNamedOnce(t *testing.T) {
	_, err := record.ReadFile("nowhere.dom")
	if !errors.Is(err, fs.ErrNotExist) || strings.Count(err.Error(), "nowhere.dom") != 1 {
		t.Error(err)
	}
}

func FuzzRead(f *testing.F) {
	for _, game := range []*rules.Game{rules.Block, rules.FiveUp, rules.ChickenFoot, rules.MexicanTrain} {
		r := recordtest.Deal(f, game, 4, 1, game.Common(4)...)
		recordtest.Play(f, r, 30)
		head, moves := recordtest.Blank(r.Match, 1)
		f.Add([]byte(head + "moves " + strings.Join(moves, " ")))
	}
	for _, rewrite := range waysOfTyping {
		f.Add([]byte(rewrite(cleanNotes)))
		f.Add([]byte(rewrite(clean)))
	}
	for _, rewrite := range waysOfSaving {
		f.Add([]byte(rewrite(clean)))
	}
	for _, file := range writtenByFormat1(f) {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := record.Read(strings.NewReader(string(data)))
		if err != nil {
			if err.Error() != text.Clean(err.Error()) {
				t.Fatalf("%q is not safe to print", err)
			}
			r = damage(t, string(data)).Sound
		}
		if r != nil {
			readsBack(t, r)
		}
	})
}
