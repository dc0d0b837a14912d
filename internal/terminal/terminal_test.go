package terminal

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"
)

// An echo is a model that notes its messages, suspends at ctrl+z and quits at q.
type echo struct{ msgs []string }

func (*echo) Init() tea.Cmd { return nil }
func (*echo) View() string  { return "" }

func (e *echo) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	e.msgs = append(e.msgs, describe(msg))
	return e, map[string]tea.Cmd{"q": tea.Quit, "ctrl+z": tea.Suspend}[describe(msg)]
}

func TestManyTerminalsRunAtOnceOverPlainStreams(t *testing.T) {
	for i := range 8 {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			var in io.Reader = strings.NewReader(fmt.Sprint(i, "\x1aя"))
			want := []string{"{80 24}", fmt.Sprint(i), "ctrl+z", "я"}
			if i%2 == 0 { // The model quits, with the stream still open.
				idle, w := io.Pipe()
				t.Cleanup(func() { _ = w.Close() })
				in, want = io.MultiReader(in, strings.NewReader("q"), idle), append(want, "q")
			}
			var model echo
			err := Terminal{In: iotest.OneByteReader(in), Out: io.Discard}.Run(t.Context(), &model)
			if got := model.msgs; err != nil || !slices.Equal(got, want) {
				t.Errorf("got %q and %v, want %q", got, err, want)
			}
		})
	}
}

func TestAFailedReadIsReported(t *testing.T) {
	broken := errors.New("broken")
	if err := (Terminal{In: iotest.ErrReader(broken), Out: io.Discard}).Run(t.Context(), &echo{}); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestColoursFollowTheEnvironmentGiven(t *testing.T) {
	for env, want := range map[string]termenv.Profile{
		"TERM=xterm":                               termenv.ANSI,
		"TERM=linux":                               termenv.ANSI,
		"TERM=xterm-256color CI=true":              termenv.ANSI256,
		"TERM=xterm-direct":                        termenv.TrueColor,
		"TERM=tmux-256color COLORTERM=truecolor":   termenv.TrueColor,
		"TERM=screen COLORTERM=truecolor":          termenv.ANSI256,
		"TERM=vt220":                               termenv.Ascii,
		"TERM=vte-256color":                        termenv.ANSI256,
		"TERM=xterm CLICOLOR=0":                    termenv.Ascii,
		"TERM=foot COLORTERM=24bit NO_COLOR=maybe": termenv.Ascii,
	} {
		if got := (Terminal{Out: io.Discard, Env: strings.Fields(env)}).Renderer().ColorProfile(); got != want {
			t.Errorf("%s gave %s, want %s", env, got.Name(), want.Name())
		}
	}
}

func TestLettersOfOtherLayoutsAreReadByTheirKeys(t *testing.T) {
	if got, want := strings.Map(Latin, "привет ГРІ λογος Θ é李7"), "ghbdtn UHS logow U é李7"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, layout := range layouts {
		if got := strings.Map(Latin, layout.letters); got != layout.latin {
			t.Errorf("%s gave %s", layout.letters, got)
		}
	}
}

func TestAWindowsConsolesEventsAreTranslated(t *testing.T) {
	presses := func(chars ...rune) (keys []consoleKey) {
		for _, char := range chars {
			keys = append(keys, consoleKey{char: char, down: true}, consoleKey{char: char})
		}
		return keys
	}
	spelt := func(text string) []consoleKey { return presses([]rune(text)...) }
	altDown := consoleKey{isAlt: true, alt: true, down: true}
	for name, c := range map[string]struct {
		batches [][]consoleKey
		want    string
	}{
		"AltGr and Q":         {[][]consoleKey{{altDown, {char: '@', down: true, alt: true, ctrl: true}}}, "@"},
		"Alt and Q":           {[][]consoleKey{{altDown, {char: 'q', down: true, alt: true}}}, ""},
		"Alt and Q, with Esc": {[][]consoleKey{spelt("\x1bq\x1b\r1")}, "1"},
		"Esc, then Q":         {[][]consoleKey{spelt("\x1b"), spelt("q")}, "esc|q"},
		"the number pad":      {[][]consoleKey{{altDown, {isAlt: true, char: 'é'}}}, "é"},
		"ctrl+c":              {[][]consoleKey{{{char: 3, down: true, ctrl: true}}}, "ctrl+c"},
		"a held key":          {[][]consoleKey{{{char: 'l', down: true, repeats: 3}}}, "l|l|l"},
		"two units":           {[][]consoleKey{presses(0xd83c), presses(0xdc63)}, "🁣"},
		"a paste":             {[][]consoleKey{spelt("\x1b[200~q\r"), spelt("1\x1b[201~")}, "[q\r1]"},
		"arrows and a click":  {[][]consoleKey{spelt("\x1b[A\x1bOB\x1b[<0;2;3M")}, "up|down|left press@1,2"},
	} {
		var s speller
		var reads []string
		for _, batch := range c.batches {
			reads = append(reads, s.spell(batch))
		}
		if got := heard(t, 0, reads...); got != c.want {
			t.Errorf("%s gave %q, want %q", name, got, c.want)
		}
	}
}
