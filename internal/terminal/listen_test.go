package terminal

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/cancelreader"
	"pgregory.net/rapid"
)

func describe(msg tea.Msg) string {
	if m, ok := msg.(tea.MouseMsg); ok {
		return fmt.Sprintf("%s@%d,%d", tea.MouseEvent(m), m.X, m.Y)
	}
	return fmt.Sprint(msg)
}

// heard returns the messages in some reads that come a gap apart, on a fake clock.
func heard(t *testing.T, gap time.Duration, reads ...string) string {
	t.Helper()
	var msgs []string
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		go func() {
			for _, read := range reads {
				_, _ = io.WriteString(w, read)
				time.Sleep(gap)
			}
			_ = w.Close()
		}()
		input, _ := cancelreader.NewReader(r) // It fails only for a file.
		if err := listen(t.Context(), input, func(msg tea.Msg) { msgs = append(msgs, describe(msg)) }); err != nil {
			t.Error(err)
		}
	})
	return strings.Join(msgs, "|")
}

// sequences are things that terminals send, with what each means.
var sequences = map[string]string{
	"я": "я", "李": "李", "🁣": "🁣",
	"\x1b[A": "up", "\x1bOB": "down", "\x1b[1;2C": "shift+right", "\x1b[1;5D": "ctrl+left", "\x1b[1;3A": "up",
	"\x1b[d": "shift+left", "\x1b[Z": "shift+tab", "\x1b[3~": "delete", "\x1b[6~": "pgdown", "\x1b[1~": "home",
	"\x1bOF": "end", "\x1b[7$": "shift+home", "\x1bOM": "enter",
	"\x1b[<65;41;12M": "wheel down@40,11", "\x1b[<0;300;2M": "left press@299,1", "\x1b[<2;1;1m": "right release@0,0",
	"\x1b[<32;5;5M": "left motion@4,4", "\x1b[M 12": "left press@16,17", "\x1b[M`\xc3\xa9": "wheel up@162,136",
	"\x1b[200~1\r q\x1b[31mя\x1b[201~": "[1\r qя]",

	"\x1b[200~\x1b[201~": "", "\x1b[M \x001": "", "\x1b[I": "", "\x1b[O": "", "\x1b[15~": "", "\x1bOP": "", "\x1bO2Q": "",
	"\x1b[[A": "", "\x1b[12;40R": "", "\x1b[?62;4c": "", "\x1b[?2004;1$y": "", "\x1b[99;1z": "", "\x1b[8;999;999t": "",
	"\x1b]11;rgb:1111/2222/3333\a": "", "\x1b]10;rgb:1/2/3\x1b\\": "", "\x1bP>|tmux 3.4\x1b\\": "", "\x1b_Gi=1;OK\x1b\\": "",
	"\x1b[" + strings.Repeat("1;", 50) + "A": "",
}

func then(first, second string) string { return strings.TrimPrefix(first+"|"+second, "|") }

func TestASequenceCutAtAnyByteActsAsTheWholeWould(t *testing.T) {
	for sequence, means := range sequences {
		want := then(means, "1")
		for cut := range len(sequence) {
			gap := time.Second // Only a lone Esc is in a hurry.
			if sequence[:cut] == "\x1b" {
				gap = escGap - time.Millisecond
			}
			if got := heard(t, gap, sequence[:cut], sequence[cut:]+"1"); got != want {
				t.Errorf("%q and then %q gave %q, want %q", sequence[:cut], sequence[cut:], got, want)
			}
		}
	}
}

func TestATailThatIsLateForItsEscIsDropped(t *testing.T) {
	for sequence := range sequences {
		tail, ok := strings.CutPrefix(sequence, "\x1b")
		if !ok {
			continue
		}
		for _, gap := range []time.Duration{escGap + time.Millisecond, time.Hour} {
			if got := heard(t, gap, "\x1b", tail+"1"); got != "esc|1" {
				t.Errorf("%q, %s late, gave %q", tail, gap, got)
			}
		}
		if got, want := heard(t, time.Second, strings.Split(sequence+"1", "")...), "esc|"+tail[:1]+"|1"; got != want {
			t.Errorf("%q, a byte a second, gave %q, want %q", sequence, got, want)
		}
	}
}

func TestAPersonsKeysGetThrough(t *testing.T) {
	const open = "\x1b[200~"
	for _, c := range []struct {
		gap   time.Duration
		reads []string
		want  string
	}{
		{0, []string{"\x1bq\x1b\x1b \x1b\x1b[A\x1b\r\x1bя"}, "esc|q|esc|esc| |esc|up|esc|enter|esc|я"},
		{0, []string{"\r\n\n\r\r\t\x7f\x03"}, "enter|enter|enter|enter|tab|backspace|ctrl+c"},
		{0, []string{"\xe9q\xff\x80\xc2\x9b\xf0\x9f\x1b[B"}, "q|down"},
		{0, []string{"\x1bPQ\x1bX\x1bO\r"}, "esc|P|Q|esc|X|esc|O|enter"},
		{0, []string{"\x1b[<65;4\x03\x1b[<6\x1b[A\x1b[M \r\x1b]11;r\x1b[B\x1bP1\r"}, "ctrl+c|up|enter|down|enter"},
		{time.Second, []string{"\x1b", "1", "\x1b", "\r", "\x1b", "\x1b", "\x1b[A"}, "esc|1|esc|enter|esc|esc|up"},
		{time.Second, []string{"\x1b", "O", "q", "\x1b", "P", "Q", "\x1b", "[", "q"}, "esc|O|q|esc|P|Q|esc|[|q"},
		{time.Second, []string{"\x1b[", "q", "\x1bO", "\r"}, "q|enter"},
		{time.Second, []string{open + "lost", "\r", "\x03"}, "ctrl+c"},
		{stall, []string{open + "lost", "q", open, "\x1b[A", open, "\x1b", "\x1b]11;", "q"}, "q|up|esc|q"},
		{time.Hour, []string{open + "sl", "ow\r", "\x1b[201", "~"}, "[slow\r]"},
		{time.Hour, []string{open + "slow", "\x1b[201~"}, "[slow]"},
		{0, []string{open + strings.Repeat("1", 1<<20) + "\x1b[201~q"}, "[" + strings.Repeat("1", longestPaste) + "]|q"},
	} {
		if got := heard(t, c.gap, c.reads...); got != c.want {
			t.Errorf("%.40q, %s apart, gave %.80q, want %.80q", c.reads, c.gap, got, c.want)
		}
	}
}

func TestAnyBytesGiveTheSameCleanKeysHoweverTheyAreCut(t *testing.T) {
	scraps := rapid.OneOf(
		rapid.SampledFrom([]string{"\x1b", "\x1b[", "\x1bO", "\x1b[<", "\x1b[M", "\x1b]1", "\x1b[200~", "\x1b[201~", "\r", "я"}),
		rapid.StringMatching(`\x1b\[[<?]?[0-9;:]{0,70}[$@-~]`),
		rapid.Map(rapid.Byte(), func(b byte) string { return string([]byte{b}) }),
	)
	rapid.Check(t, func(t *rapid.T) {
		stream := []byte(strings.Join(rapid.SliceOfN(scraps, 1, 60).Draw(t, "stream"), ""))
		decode := func(size func() int) (msgs []string) {
			d := decoder{send: func(msg tea.Msg) {
				if k, ok := msg.(tea.KeyMsg); ok && !k.Paste && (k.Alt || len(k.Runes) > 1 || slices.ContainsFunc(k.Runes, unicode.IsControl)) {
					t.Fatalf("sent %#v", k)
				}
				msgs = append(msgs, describe(msg))
			}}
			for rest := stream; len(rest) > 0; {
				n := min(size(), len(rest))
				d.feed(rest[:n], escGap)
				rest = rest[n:]
			}
			return msgs
		}
		whole := decode(func() int { return len(stream) })
		if cut := decode(func() int { return rapid.IntRange(1, 9).Draw(t, "size") }); !slices.Equal(cut, whole) {
			t.Fatalf("cut, it gave %q; whole, %q", cut, whole)
		}
	})
}

func TestNothingIsAwaitedOnceAnEscIsSettled(t *testing.T) {
	for _, input := range []string{"", "q", "\x1b", "\x1b[", "\x1b[<6", "\x1b[200~a", "\xd1"} {
		d := decoder{send: func(tea.Msg) {}}
		d.feed([]byte(input), 0)
		if d.settle(); d.inDoubt() {
			t.Errorf("after %q a timer would keep running", input)
		}
	}
}
