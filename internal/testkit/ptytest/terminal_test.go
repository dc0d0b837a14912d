//go:build unix

package ptytest

import (
	"syscall"
	"testing"
)

func TestMain(m *testing.M) { Main(m) }

func TestAScriptIsDrivenAndWatched(t *testing.T) {
	term := Start(t, Config{Env: []string{"LANG", "PET=cat"}, Shell: `echo "$PET${LANG-less}"; read word; echo "$word $(stty size)"; exit 3`})
	term.WaitFor("catless")
	term.Resize(100, 30)
	term.Send("size", Enter)
	term.WaitFor("size 30 100")
	if status := term.Wait().ExitCode(); status != 3 {
		t.Errorf("the status is %d", status)
	}
}

func TestATerminalThatIsNotRestoredIsNoticed(t *testing.T) {
	term := Start(t, Config{Shell: `stty raw; printf '\033[?1049h\033[?25l\033[?1002hready'; read word`})
	term.WaitFor("ready")
	term.Signal(syscall.SIGKILL)
	term.Wait()
	if got, want := term.Modes(), (Modes{AltScreen: true, HiddenCursor: true, Mouse: true, Raw: true}); got != want {
		t.Errorf("the modes are %+v", got)
	}
}

func TestHangingUpEndsAProgram(t *testing.T) {
	term := Start(t, Config{Shell: `echo ready; read word`})
	term.WaitFor("ready")
	term.HangUp()
	if term.Wait().Success() {
		t.Error("the read succeeded")
	}
}

func TestHalfAFrameIsHeldBack(t *testing.T) {
	const frame = "\x1b[Hwhole\x1b[24;H"
	for _, rest := range []string{"", "\x1b", "\x1b[", "\x1b[Hhalf", "\x1b[Hhalf\x1b[24"} {
		if got := string(WholeFrames([]byte(frame + rest))); got != frame {
			t.Errorf("with %q to come, got %q", rest, got)
		}
	}
}
