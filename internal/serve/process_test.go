//go:build unix

package serve_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"runtime/pprof"
	"strings"
	"syscall"
	"testing"
	"time"

	"dominoes/internal/cli"
	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/sshtest"
)

// With this variable set, the tests' binary is the program. That way it can be asked
// what it is using, and has the race detector when the tests do.
const asProgram = "DOMINOES_TEST_AS_PROGRAM"

// If this variable names a file, the program writes a profile of its processor there.
const profileTo = "DOMINOES_TEST_PROFILE"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) == "" {
		os.Exit(m.Run())
	}
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGUSR1, syscall.SIGUSR2)
	go func() {
		for question := range asked {
			if question == syscall.SIGUSR1 {
				_ = json.NewEncoder(os.Stdout).Encode(measure())
			} else if file, err := os.Create(os.Getenv(profileTo)); err == nil {
				_ = pprof.StartCPUProfile(file)
			}
		}
	}()
	status := cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	pprof.StopCPUProfile()
	os.Exit(status)
}

// A usage is what a process is using.
type usage struct {
	Goroutines int
	CPU        time.Duration
	Peak       int64 // bytes that have been resident at once
}

func measure() usage {
	var own syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &own)                                                          // It fails only for someone else.
	u := usage{runtime.NumGoroutine(), time.Duration(own.Utime.Nano() + own.Stime.Nano()), int64(own.Maxrss)} //nolint:unconvert // Its type depends on the machine.
	if status, err := os.ReadFile("/proc/self/status"); err == nil {                                          // On Linux, Maxrss starts at the parent's.
		_, peak, _ := strings.Cut(string(status), "VmHWM:")
		_, _ = fmt.Sscan(peak, &u.Peak)
		u.Peak <<= 10
	}
	return u
}

// A process is a run of the program, with pipes for its streams.
type process struct {
	tb       testing.TB
	cmd      *exec.Cmd
	in       io.Writer
	out, log *sshtest.Transcript
	address  string // of its ssh door
}

// run starts a command that opens doors, on the loopback. It is killed when the test ends.
func run(tb testing.TB, home ptytest.Home, args ...string) *process {
	tb.Helper()
	p := &process{tb: tb, out: sshtest.NewTranscript(tb), log: sshtest.NewTranscript(tb)}
	p.cmd = exec.Command(must(os.Executable()), append(args, "--listen", "127.0.0.1", "--ssh-port", "0", "--web-port", "0")...)
	p.cmd.Env = append(home.Environment(), asProgram+"=1", profileTo+"="+*loadProfile, "GORACE=halt_on_error=1 atexit_sleep_ms=0")
	p.in, p.cmd.Stdout, p.cmd.Stderr = must(p.cmd.StdinPipe()), p.out, p.log
	if err := p.cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	go func() {
		_ = p.cmd.Wait() // signal reports the status.
		p.log.End()
		p.out.End()
	}()
	tb.Cleanup(func() {
		if p.signal(syscall.SIGKILL); tb.Failed() && !p.log.Shows("stopped") {
			log := p.log.Output()
			tb.Logf("a log ends:\n%s", log[max(len(log)-2000, 0):])
		}
	})
	return p
}

// runClub runs serve with its data in a home.
func runClub(tb testing.TB, home ptytest.Home, flags ...string) *process {
	tb.Helper()
	p := run(tb, home, append([]string{"serve", "--json", "--data", string(home)}, flags...)...)
	p.address = nextJSON[struct{ SSH string }](p).SSH
	return p
}

// nextJSON waits for the program to print a value.
func nextJSON[T any](p *process) (value T) {
	p.out.WaitUntil("a line of JSON", func() bool { return json.Unmarshal([]byte(p.out.Screen()), &value) == nil && p.out.Shows("\n") })
	return value
}

func (p *process) usage() usage {
	_ = p.cmd.Process.Signal(syscall.SIGUSR1) // If it has gone, no answer comes.
	return nextJSON[usage](p)
}

// signal ends the program, and returns its exit status.
func (p *process) signal(s os.Signal) int {
	_ = p.cmd.Process.Signal(s) // It may have ended.
	p.out.WaitForEnd()
	return p.cmd.ProcessState.ExitCode()
}

func (p *process) visit(l sshtest.Login) *sshtest.Client {
	p.tb.Helper()
	return l.Start(p.tb, must(net.Dial("tcp", p.address)))
}
