package record_test

import (
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"dominoes/internal/record"
	"dominoes/internal/testkit/recordtest"
)

// clean has every line that people type, and leaves no move ambiguous without its @.
const clean = `dominoes 1
game five-up
rules hand=3 spinners=first
seed 42
seat human Zoë O’Neil
seat expert Noor, Jr: #2
scores 10 5

round
hand 6-2 5-5 3-1
hand 4-2 6-6 0-0
boneyard 5-4 2-1
lead 1
moves 6-2 4-2@6-2 draw 5-4@4-2
`

type rewrite func(string) string

func replacing(oldNew ...string) rewrite { return strings.NewReplacer(oldNew...).Replace }

func matching(pattern, with string) rewrite {
	return func(s string) string { return regexp.MustCompile(pattern).ReplaceAllString(s, with) }
}

func tilesLike(with string) rewrite { return matching(`(\d+)-(\d+)`, with) }

func between(before, after string) rewrite {
	return func(s string) string { return before + s + after }
}

func encoded(e encoding.Encoding) rewrite {
	return func(s string) string {
		s, _ = e.NewEncoder().String(s) // A failure leaves nothing, which does not read.
		return s
	}
}

// outsideNames changes every character but those of the seats' names.
func outsideNames(change func(rune) rune) rewrite {
	return func(s string) string {
		return regexp.MustCompile(`(?m)^seat \w+ .*|.+`).ReplaceAllStringFunc(s, func(line string) string {
			head := regexp.MustCompile(`^seat \w+ |.+`).FindString(line)
			return strings.Map(change, head) + line[len(head):]
		})
	}
}

var waysOfTyping = map[string]rewrite{
	"capitals":                     outsideNames(func(r rune) rune { return []rune(strings.ToUpper(string(r)))[0] }),
	"tabs":                         replacing(" ", "\t"),
	"repeated spaces":              replacing(" ", "   "),
	"no-break spaces":              replacing(" ", "\u00a0"),
	"thin and wide spaces":         replacing(" ", "\u2009\u3000"),
	"indentation":                  replacing("\n", "  \n    "),
	"blank lines":                  replacing("\n", "\n\n \t\n"),
	"comments":                     replacing("\n", "\n# round\n  #hand 1-1\n"),
	"no last newline":              strings.TrimSpace,
	"colons":                       matching(`(?m)^([\w-]+)`, "$1:"),
	"colons with no space":         matching(`(?m)^(\w+) `, "$1:"),
	"colons after a space":         matching(`(?m)^(\w+) `, "$1 : "),
	"a colon after the kind":       replacing("human ", "human: ", "expert ", "expert, "),
	"commas":                       matching(`(\d|draw) `, "$1, "),
	"commas with no space":         matching(`(\d|draw) `, "$1,"),
	"semicolons":                   matching(`(\d|draw) `, "$1; "),
	"text above":                   between("Subject: dominoes 1 more time\n\ngame over, look:\nround\n", ""),
	"a quoted record above":        between("> dominoes 1\n> game draw\n", ""),
	"a block of code":              between("Look:\n```text\n", "```\nWhat would you play?\n"),
	"a block between tildes":       between("Look:\n~~~text\n", "~~~\nWhat would you play?\n"),
	"a longer fence":               between("Look\n~~~~\n````\n", "````\nWell?\n"),
	"comments after lines":         matching(`(?m)^(dominoes|game|rules|seed|scores|round|hand|boneyard|lead|moves).*`, "$0 # Ada's 1-1"),
	"comments that touch":          replacing("round", "round#first", "lead 1", "lead 1＃Ada"),
	"a terminal's codes":           replacing("\n", "\x1b(B\x1b[m\x0f\n\x1b]0;zsh\a\x1b[?25h"),
	"pairs":                        tilesLike("($1, $2)"),
	"pairs in square brackets":     tilesLike("[$1,$2]"),
	"pairs with no comma":          tilesLike("( $1 $2 )"),
	"a list of pairs":              replacing("6-2 5-5 3-1", "[(6, 2), (5, 5), (3, 1)]"),
	"ends by number":               replacing("@6-2", "@2", "@4-2", "@4"),
	"ends as the screen says them": replacing("@6-2", " on the 2", "@4-2", " On 4-2"),
	"a quoted message":             matching(`(?m)^`, "> > "),
	"tiles turned round":           tilesLike("$2-$1"),
	"bars":                         tilesLike("$1|$2"),
	"colons in tiles":              tilesLike("$1:$2"),
	"slashes":                      tilesLike("$1/$2"),
	"brackets":                     tilesLike("[$1|$2]"),
	"spaces in brackets":           tilesLike("[ $1 | $2 ]"),
	"brackets that touch":          matching(` ?(\d+)-(\d+)`, "[$1|$2]"),
	"en dashes":                    tilesLike("$1–$2"),
	"em dashes with spaces":        tilesLike("$1 — $2"),
	"minus signs":                  replacing("-", "−"),
	"no-break hyphens":             replacing("-", "‑"),
	"spaces round @ and =":         replacing("@", " @ ", "=", " = "),
	"no places":                    matching(`@\S+`, ""),
	"a game's title":               replacing("five-up", "Five Up"),
	"a game in one word":           replacing("five-up", "fiveup"),
	"a numbered round":             replacing("round", "Round 1:"),
	"invisible marks":              replacing("\n", "\u200b\n\u200e", "Zoë", "\u2068Zoë\u2069"),
	"decomposed accents":           replacing("ë", "e\u0308"),
	"repeated lines":               replacing(" spinners", "\nrules spinners", " 2-1", "\nboneyard 2-1", " draw", "\nmoves draw"),
	"an option given twice":        replacing("hand=3", "hand=99 hand=3"),
	"a default spelled out":        replacing("hand=3", "hand=3 target=61"),
	"the seed at the end":          replacing("seed 42\n", "", "5-4@4-2\n", "5-4@4-2\nseed 42\n"),
	"no lead":                      replacing("lead 1\n", ""),
	"the header in another order":  replacing("game five-up\n", "", "scores 10 5\n", "scores 10 5\ngame five-up\n"),
	"tiles noted as drawn":         replacing("boneyard 5-4 2-1\n", "", " draw ", " draw\nboneyard 5-4 2-1\nmoves "),
	"full-width forms": outsideNames(func(r rune) rune {
		if r == ' ' {
			return '\u3000'
		}
		return r + '！' - '!'
	}),
}

var waysOfSaving = map[string]rewrite{
	"a byte-order mark": between("\ufeff", ""),
	"CRLF":              replacing("\n", "\r\n"),
	"CR":                replacing("\n", "\r"),
	"UTF-16LE":          encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	"UTF-16BE":          encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
}

func readsAs(t *testing.T, typed, clean string) {
	t.Helper()
	if typed == clean {
		t.Fatal("nothing was rewritten")
	}
	got, want := recordtest.Parse(t, typed).Bytes(), recordtest.Parse(t, clean).Bytes()
	if string(got) != string(want) {
		t.Errorf("%q reads as\n%s\nand not as\n%s", typed, got, want)
	}
}

func TestEachWayOfTypingReadsAsTheCleanFileHoweverItIsSaved(t *testing.T) {
	for name, typed := range waysOfTyping {
		t.Run(name, func(t *testing.T) {
			readsAs(t, typed(clean), clean)
			for _, saved := range waysOfSaving {
				readsAs(t, saved(typed(clean)), clean)
			}
		})
	}
}

func TestEachWayOfSavingReadsAsTheCleanFile(t *testing.T) {
	for name, saved := range waysOfSaving {
		t.Run(name, func(t *testing.T) { readsAs(t, saved(clean), clean) })
	}
	t.Run("Windows-1252", func(t *testing.T) {
		readsAs(t, encoded(charmap.Windows1252)(replacing("-", "–", " ", "\u00a0")(clean)), clean)
	})
}

func TestAnEncodingThatIsNotReadIsRefusedWithWhatToDo(t *testing.T) {
	for _, e := range []encoding.Encoding{
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		if _, err := record.Read(strings.NewReader(encoded(e)(clean))); err == nil || !strings.Contains(err.Error(), "save it as UTF-8") {
			t.Errorf("%s: got %v", e, err)
		}
	}
}

func TestWhatTheProgramWritesSurvivesRetyping(t *testing.T) {
	for _, text := range writtenByFormat1(t) {
		for _, way := range []string{"capitals", "tabs", "colons", "full-width forms", "a quoted message", "minus signs"} {
			readsAs(t, waysOfTyping[way](text), text)
		}
	}
}

func TestInSkyscraperTheFirstNumberGoesOnTheFirstCell(t *testing.T) {
	const deal = "dominoes 1\ngame skyscraper\nrules hand=4\nseat human A\nseat human B\n" +
		"round\nhand 5-2 1-1 2-2 3-3\nhand 5-2 4-4 5-5 6-6\nmoves "
	readsAs(t, deal+"[5|2] @ D4C4", deal+"2-5@c4d4")
	if got := recordtest.Parse(t, deal+"5-2@c4d4").Match.Log()[0].Moves[0].String(); got != "5-2@c4d4" {
		t.Errorf("5-2@c4d4 was read as %s", got)
	}
}
