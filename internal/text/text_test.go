package text_test

import (
	"encoding/binary"
	"flag"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"pgregory.net/rapid"

	"dominoes/internal/text"
)

// The properties are tried on the same cases each time, unless -rapid.seed says otherwise.
func init() { _ = flag.Set("rapid.seed", "1") }

func TestCleanEscapesWhatATerminalWouldObey(t *testing.T) {
	for in, want := range map[string]string{
		"Zoë 李雷 👩‍🔧 C:\\x": "Zoë 李雷 👩‍🔧 C:\\x",
		"\x1b]0;title\a":   `\x1b]0;title\x07`,
		"a\tb\r\n\x7f":     `a\x09b\x0d\x0a\x7f`,
		"\u009b2J":         `\u009b2J`,
		"\x9b2J":           `\x9b2J`,
		"a\u202eb\u2028":   `a\u202eb\u2028`,
		"replaced \ufffd.": "replaced \ufffd.",
	} {
		if got := text.Clean(in); got != want {
			t.Errorf("Clean(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestAnyBytesCleanToPrintableText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		clean := text.Clean(string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")))
		if !utf8.ValidString(clean) || text.Clean(clean) != clean {
			t.Fatalf("%q is not clean", clean)
		}
		for _, r := range clean {
			if unicode.IsControl(r) {
				t.Fatalf("%q has %U", clean, r)
			}
		}
	})
}

func TestFold(t *testing.T) {
	for in, want := range map[string]string{
		"Hand\t6–2\u00a05—5 4−1 3‑0": "hand 6-2 5-5 4-1 3-0",
		"ＨＡＮＤ：\u3000［６｜２］、":          "hand: [6|2],",
		"\ufeffro\u200bu\u00adnd":    "round",
		"ZOË":                        "zoë",
	} {
		if got := text.Fold(in); got != want {
			t.Errorf("Fold(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestDecode(t *testing.T) {
	const want = "Zoë €\nZoë\n"
	wide := func(order binary.AppendByteOrder) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + want)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
	for name, in := range map[string]string{
		"UTF-8":             want,
		"UTF-8 marked":      "\ufeff" + want,
		"UTF-16LE marked":   wide(binary.LittleEndian),
		"UTF-16BE marked":   wide(binary.BigEndian),
		"Windows-1252":      "Zo\xeb \x80\nZo\xeb\n",
		"other codes":       "\x1b]0;title\aZoë\x1b(B\x1b[m\x0f €\n\x1b[?25hZoë\n",
		"CRLF":              "Zoë €\r\nZoë\r\n",
		"CRLF made twice":   "Zoë €\r\r\nZoë\r\r\n",
		"CR":                "Zoë €\rZoë\r",
		"Unicode line ends": "Zoë €\u2028Zoë\u0085",
		"DOS end of file":   want + "\x1a",
		"colour codes":      "\x1b[1;32mZoë\x1b[m\x1b[K €\nZoë\n",
	} {
		if got := text.Decode([]byte(in)); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAnAccentIsReadWhereverItStands(t *testing.T) {
	for _, before := range []string{"", `<meta charset="koi8-r">`, strings.Repeat("#\n", 2000), strings.Repeat("é", 511), strings.Repeat("€", 2000)} {
		for _, after := range []string{"", "\n"} {
			want := before + "Zoë" + after
			windows, err := charmap.Windows1252.NewEncoder().String(want)
			if err != nil || text.Decode([]byte(want)) != want || text.Decode([]byte(windows)) != want {
				t.Errorf("after %.30q it is misread", before)
			}
		}
	}
}

func TestAnyUTF8ReadsAsItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := strings.Repeat(rapid.StringOf(rapid.RuneFrom(nil, unicode.L, unicode.S, unicode.P, unicode.Zs)).Draw(t, "text"), rapid.IntRange(1, 300).Draw(t, "times"))
		if got := text.Decode([]byte(want)); got != want {
			t.Fatalf("got %q", got)
		}
	})
}

func TestACodeThatNeverEndsTakesNoTextWithIt(t *testing.T) {
	const in = "moves 6-6 \x1b]6-5\nmoves 5-4\x1b[\nmoves 4-3\n"
	if got := text.Decode([]byte(in)); got != in {
		t.Errorf("got %q", got)
	}
}

func TestZerosLeftByACrashAreNotTakenForUTF16(t *testing.T) {
	zeros := string(make([]byte, 4095))
	for _, in := range []string{"hand\n" + zeros, "round\n" + zeros, zeros + "\nhand\n", "a\nb\nhand\n\x00"} {
		if got := text.Decode([]byte(in)); got != in {
			t.Errorf("%.20q became %.20q", in, got)
		}
	}
}
