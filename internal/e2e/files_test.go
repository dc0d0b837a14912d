//go:build unix

package e2e_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/subtest"
)

// piped runs a command line in a home with no terminal, and returns all that it
// printed and its exit status.
func piped(t *testing.T, home ptytest.Home, input string, line ...string) (string, *os.ProcessState) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, line[0], line[1:]...)
	cmd.Env, cmd.Dir, cmd.Stdin = home.Environment(), string(home), strings.NewReader(input)
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil || ctx.Err() != nil {
		t.Fatalf("%q did not finish: %v", line, err)
	}
	return string(output), cmd.ProcessState
}

const sixUp = "dominoes 1\ngame block\nrules hand=2\nseat human Ada\nseat human Bo\nopen 1 2\nround\nhand 6-6 1-0\nhand 6-3 2-2\nmoves 6-6\n"

func TestAMoveCanBeTypedAsTheScreenSaysIt(t *testing.T) {
	subtest.Together(t, map[string]string{"in words": "6-3 on the 6", "in short": "6-3@6"}, func(t *testing.T, move string) {
		piping, sitting := ptytest.NewHome(t), ptytest.NewHome(t)
		piped(t, piping, move+"\n", ptytest.Binary(t), "resume", piping.Write(t, "match.dom", sixUp))
		term := ptytest.Start(t, ptytest.Config{Home: sitting}, "resume", sitting.Write(t, "match.dom", sixUp))
		term.WaitFor("Bo")
		term.Send(":" + move + ptytest.Enter)
		for _, home := range []ptytest.Home{piping, sitting} {
			term.WaitUntil("the move in the save", func(string) bool {
				return len(home.Saves()) == 1 && strings.Contains(string(saved(t, home).Bytes()), "6-3@6-6")
			})
		}
	})
}

func TestAChoiceIsRememberedAndTheSettingsFileLeftAlone(t *testing.T) {
	t.Parallel()
	const file = "# “mine”\ntheme = “felt”\nsetups = { draw = { help = 'on' } }\n"
	home := ptytest.NewHome(t)
	path := home.Write(t, "config/dominoes/settings.toml", file)
	openSettings := func() *ptytest.Terminal {
		term := ptytest.Start(t, ptytest.Config{Home: home})
		term.WaitFor("Settings")
		term.ClickOn("Settings")
		term.WaitFor("Theme")
		return term
	}
	term := openSettings()
	term.Send(ptytest.Right)
	term.WaitFor("light")
	term.Send(ptytest.CtrlC)
	term.Wait()
	if got, err := os.ReadFile(path); err != nil || string(got) != file {
		t.Errorf("the file is %q, %v", got, err)
	}
	home.Configure(t, "pace = 'slow'\n"+file)
	openSettings().WaitFor("light", "slow")
}

func TestWhatIsOverALimitIsRefusedQuicklyAndByName(t *testing.T) {
	t.Parallel()
	home := ptytest.NewHome(t)
	var keys strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&keys, "k%x=1\n", i)
	}
	home.Configure(t, keys.String())
	output, state := piped(t, home, strings.Repeat("6", 1<<20), ptytest.Binary(t), "play", "draw", "--seed", "1")
	if !strings.Contains(output, "limit of 2000 keys") || !strings.Contains(output, "limit of 64 KiB") || state.ExitCode() != 1 {
		t.Errorf("%v:\n%s", state, output)
	}
}

func TestAHugeCacheIsPassedOver(t *testing.T) {
	t.Parallel()
	home := ptytest.NewHome(t)
	home.Write(t, "data/dominoes/saves/a.dom", sixUp)
	check(t, os.Truncate(home.Write(t, "data/dominoes/summaries.cache", ""), 1<<30))
	output, state := piped(t, home, "", ptytest.Binary(t), "stats")
	const halfOfIt = 1 << 19 // KiB, which is how Linux counts
	var own syscall.Rusage   // A child's peak starts at its parent's, which the race detector swells.
	check(t, syscall.Getrusage(syscall.RUSAGE_SELF, &own))
	if usage := state.SysUsage().(*syscall.Rusage); !strings.Contains(output, "Ada") || usage.Maxrss > max(halfOfIt, own.Maxrss) && runtime.GOOS == "linux" {
		t.Errorf("at a peak of %d KiB:\n%s", usage.Maxrss, output)
	}
}

func TestAPipeInPlaceOfAFileIsNotWaitedFor(t *testing.T) {
	subtest.Together(t, map[string]string{"settings": "config/dominoes/settings.toml", "cache": "data/dominoes/summaries.cache"}, func(t *testing.T, name string) {
		home := ptytest.NewHome(t)
		path := home.Write(t, name, "")
		check(t, os.Remove(path))
		check(t, syscall.Mkfifo(path, 0o600))
		piped(t, home, "", ptytest.Binary(t), "play", "draw")
		if output, _ := piped(t, home, "", ptytest.Binary(t), "saves"); !strings.Contains(output, "Draw") {
			t.Errorf("got %s", output)
		}
	})
}

// traced plays a move under strace, and returns the system calls that it lists.
func traced(t *testing.T, home ptytest.Home, options ...string) string {
	t.Helper()
	if exec.Command("strace", "-o", os.DevNull, "true").Run() != nil {
		t.Skip("strace does not run here")
	}
	log := filepath.Join(t.TempDir(), "calls")
	piped(t, home, "6-3\n", slices.Concat([]string{"strace", "-f", "-y", "-o", log}, options,
		[]string{ptytest.Binary(t), "resume", home.Write(t, "match.dom", sixUp)})...)
	calls, err := os.ReadFile(log)
	check(t, err)
	return string(calls)
}

func TestAMatchIsSavedWhereThereAreNoLocks(t *testing.T) {
	subtest.Together(t, map[string]string{"none free": "ENOLCK", "none at all": "EOPNOTSUPP"}, func(t *testing.T, errno string) {
		home := ptytest.NewHome(t)
		calls := traced(t, home, "-e", "trace=flock", "-e", "inject=flock:error="+errno)
		files, _ := os.ReadDir(filepath.Join(home.Data(), "saves"))
		if !strings.Contains(calls, errno) || len(files) != 1 || !strings.Contains(string(saved(t, home).Bytes()), "6-3@6-6") {
			t.Errorf("the folder has %v, after\n%s", files, calls)
		}
	})
}

func TestTheFolderIsSyncedAfterASave(t *testing.T) {
	t.Parallel()
	calls := traced(t, ptytest.NewHome(t), "-e", "trace=fsync,/^rename")
	if last := strings.LastIndex(calls, "rename"); last < 0 || !regexp.MustCompile(`fsync\(\d+<.*/saves>`).MatchString(calls[last:]) {
		t.Errorf("the calls were\n%s", calls)
	}
}
