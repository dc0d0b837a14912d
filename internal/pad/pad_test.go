package pad_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/pad"
	"dominoes/rules"
)

func parse(t *testing.T, text string) *pad.Pad {
	t.Helper()
	p, err := pad.Parse("x.pad", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func wantTotals(t *testing.T, p *pad.Pad, want ...int) {
	t.Helper()
	if got := p.Now().Totals(); !slices.Equal(got, want) {
		t.Fatalf("the totals are %v, want %v:\n%s", got, want, p.Bytes())
	}
}

func TestPadsOfFormat1OpenWhole(t *testing.T) {
	want := map[string][]int{
		"block.pad": {90, 76, 90, 76}, "concentration.pad": {10, 18}, "five-up.pad": {30, 25},
		"mexican-train.pad": {17, 69, 89, 12}, "skyscraper.pad": {0, 2}, "typed.pad": {6, 0, 0},
	}
	paths, _ := filepath.Glob("testdata/format1/*.pad")
	if len(paths) != len(want) {
		t.Fatalf("the fixtures are %q", paths)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		p := parse(t, string(data))
		wantTotals(t, p, want[filepath.Base(path)]...)
		if again := parse(t, string(p.Bytes())); !bytes.Equal(again.Bytes(), p.Bytes()) || len(again.Rows()) != len(p.Rows()) {
			t.Errorf("%s does not outlast being written:\n%s", path, p.Bytes())
		}
	}
}

func TestTheManualsPadIsWhatTheProgramWrites(t *testing.T) {
	page, err := os.ReadFile("../manual/pad.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(strings.ReplaceAll(string(page), "\r", ""), "```pad\n")
	example, _, _ = strings.Cut(example, "```")
	p := parse(t, example)
	if wantTotals(t, p, 39, 20, 0); string(p.Bytes()) != example {
		t.Errorf("the program writes\n%s", p.Bytes())
	}
}

const (
	head  = "dominoes-pad 1\ngame block\nseat Ada\nseat Zoë\n"
	clean = head + "round 1\nleft 1 0\nleft 2 6-2 5-5\nout 1\n"
)

func TestAPadAsPeopleTypeItReadsLikeACleanOne(t *testing.T) {
	want := parse(t, clean).Bytes()
	for name, text := range map[string]string{
		"marked, with CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"Windows-1252":      strings.ReplaceAll(clean, "ë", "\xeb"),
		"in a message":      "Sunday's game:\n```\n" + clean + "```\nbye",
		"quoted":            "> " + strings.ReplaceAll(clean, "\n", "\n> "),
		"loosely":           "Dominoes-Pad 1\nSeat: Ada\nSEAT\tZoë\nGame: Block\n\nRound\nOut: 1 # at last\nLeft 2: [2|6], 5:5\n",
	} {
		if got := parse(t, text).Bytes(); !bytes.Equal(got, want) {
			t.Errorf("%s: read as\n%s", name, got)
		}
	}
}

func TestAFaultIsReportedOnItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   "x.pad: the file is empty",
		"dominoes 1\ngame block":             "x.pad:1: this is not a score pad",
		"dominoes-pad 2":                     "x.pad:1: this score pad is in format 2, and this program reads format 1: upgrade",
		"dominoes-pad 1":                     "x.pad:1: the pad names no game",
		"dominoes-pad 1\ngame block":         "x.pad:2: ",
		head + "seat ada":                    "x.pad:5: there is already a player called ada",
		head + "rules hand=99":               "x.pad:5: ",
		head + "scores 1":                    "x.pad:5: there must be one score for each",
		head + "left 1 3":                    `x.pad:5: a "left" line belongs in a round`,
		head + "round 2":                     "x.pad:5: round 1 comes next",
		head + "round\nleft 1 3\nblocked":    "x.pad:5: this round has no line for the tiles of seat 2, Zoë",
		head + "round\nleft 3 3":             "x.pad:6: left needs a seat from 1 to 2",
		head + "round\nleft 1 9-9\nout 2":    "x.pad:6: 9-9 is not in a double-6 set",
		head + "round\nleft 1 3\nleft 1 4":   "x.pad:7: line 6 already gives",
		head + "round\nleft 1 3\nleft 2 4":   "x.pad:5: say who went out",
		head + "round\npoints 1 5":           "x.pad:6: Block has no count",
		clean + "blocked":                    "x.pad:9: a line above already says",
		clean + "bonus 1 capicúa":            "x.pad:9: this table does not play that bonus",
		clean + "seat Noor":                  `x.pad:9: a "seat" line must come before`,
		clean + "join 9 0 Noor":              "x.pad:9: a latecomer takes a seat from 1 to 3",
		clean + "\x07ring":                   `x.pad:9: "\aring" begins no line`,
		clean + strings.Repeat("#", 1<<20+1): "x.pad: the file is over 1 MiB",
	} {
		if _, err := pad.Parse("x.pad", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.200q gives %v, want %q", text, err, want)
		}
	}
}

func TestAHandIsATotalOrTiles(t *testing.T) {
	for typed, want := range map[string]string{
		"23": "23", " 12 + 11": "23", "２３": "23", "2|6, [5:5]": "5-5 6-2", "6–2+0/0": "0-0 6-2", "(6, 2)": "6-2",
		"1 2": "", "-3": "", "6-2 7": "", "12-12 12-12": "", "6-": "", "16-0": "", "99999999999999999999": "", "": "",
	} {
		hand, err := pad.ParseHand(typed)
		if got := pad.FormatHand(hand); (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%q is %q (%v), want %q", typed, got, err, want)
		}
	}
}

func adaGoesOut(against int) pad.End {
	return pad.End{By: 0, Starter: rules.NoSeat, Seats: []rules.SeatReport{{}, {Total: against}}}
}

func TestACorrectionThatEndsTheMatchKeepsTheLaterEntries(t *testing.T) {
	p, err := parse(t, clean+"join 3 0 Noor\nround\nout 3\nleft 1 4\nleft 2 5\n").With(0, adaGoesOut(120))
	if err != nil {
		t.Fatal(err)
	}
	p = parse(t, string(p.Bytes()))
	if wantTotals(t, p, 120, 0); !p.Now().Over() || !p.Rows()[2].Surplus {
		t.Fatal("the match goes on")
	}
	if _, err := p.With(3, adaGoesOut(1)); err == nil {
		t.Error("a new entry is taken after the end")
	}
	if p, err = p.With(0, adaGoesOut(12)); err != nil {
		t.Fatal(err)
	}
	wantTotals(t, p, 12, 0, 9)
	if _, err := p.Without(1); err == nil {
		t.Error("a latecomer is struck out from under a round")
	}
}

type disk struct {
	saved *pad.Pad
	err   error
}

func (d *disk) Write(p *pad.Pad) error {
	if d.err == nil {
		d.saved = p
	}
	return d.err
}
func (*disk) Path() string { return "" }
func (*disk) Close()       {}

func TestUndoReachesBackBeforeThePadWasOpenedAndEveryStepIsSaved(t *testing.T) {
	var d disk
	k := pad.Keep(parse(t, clean), &d)
	corrected, _ := k.Pad().With(0, adaGoesOut(7))
	k.Change(corrected)
	for _, step := range []struct {
		do    func() error
		total int
	}{{k.Undo, 18}, {k.Undo, 0}, {k.Redo, 18}, {k.Redo, 7}} {
		if err := step.do(); err != nil {
			t.Fatal(err)
		}
		wantTotals(t, d.saved, step.total, 0)
	}
	d.err = errors.New("full")
	if err := k.Undo(); err != nil || k.Unsaved() == nil {
		t.Fatalf("with a full disk: %v, %v", err, k.Unsaved())
	}
	if d.err = nil; k.Close() != nil {
		t.Error("closing does not try again")
	}
	wantTotals(t, d.saved, 18, 0)
}
