//go:build unix

package serve_test

import (
	"bytes"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/crypto/ssh"

	"dominoes/internal/host"
	"dominoes/internal/serve"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/sshtest"
	"dominoes/internal/testkit/subtest"
	"dominoes/rules"
)

const hostKeyFile = "ssh_host_ed25519_key"

// eitherWayInEarnest is like [eitherWay] in real time, for a write that blocks: whoever
// waits for its lock would stop a bubble's clock.
func eitherWayInEarnest(t *testing.T, test func(t *testing.T, ada sshtest.Login)) {
	t.Helper()
	subtest.Together(t, map[string]sshtest.Login{"plain": guest("Ada"), "screen": guest("Ada").OnScreen()}, test)
}

func silence(limit time.Duration) option { return func(c *serve.Config) { c.Limits.Silence = limit } }

func TestAClientThatTakesNothingDelaysNobody(t *testing.T) {
	eitherWayInEarnest(t, func(t *testing.T, ada sshtest.Login) {
		s := inMemory(t, silence(time.Hour))
		tb := s.table(drawForTwo(t), "Grace", "Ada")
		grace, line := s.visit(guest("Grace").OnScreen()), s.dial(home).(*sshtest.Line)
		tb.reaches(ada.Start(t, line))
		line.Freeze()
		for range 10 {
			tb.reaches(grace)
		}
		if tb.changes(t, func() { play(grace, "6-6") }); tb.presence(1) != host.Here {
			t.Fatal("Ada was dropped, so this shows nothing")
		}
		again := s.visit(ada)
		tb.reaches(again)
		tb.changes(t, func() { play(again, "6-1") })
		_ = line.Close()
	})
}

// A blocked writer takes nothing until it is closed.
type blocked chan struct{}

func (b blocked) Write([]byte) (int, error) {
	<-b
	return 0, io.ErrClosedPipe
}

func TestAClientThatAnswersAndDoesNotReadIsDropped(t *testing.T) {
	t.Parallel()
	s, unread := onLoopback(t, silence(time.Second)), make(blocked)
	defer close(unread)
	s.table(drawForTwo(t), "Ada", "Grace")
	ada := guest("Ada")
	ada.Out = unread
	s.visit(ada).Send(strings.Repeat("rules\n", 2000)) // It takes 2 MiB to fill the client's window.
	s.log.WaitFor("disconnected")
}

func TestAClientThatVanishesIsDropped(t *testing.T) {
	eitherWayInEarnest(t, func(t *testing.T, ada sshtest.Login) {
		s := inMemory(t, silence(time.Second/2))
		tb, line := s.table(drawForTwo(t), "Ada", "Grace"), s.dial(home).(*sshtest.Line)
		c := ada.Start(t, line)
		c.WaitUntil("the table", func() bool { return c.Shows("Your turn") || c.Ended() }) // A busy machine may seem as silent.
		line.Freeze()
		tb.await(t, "Ada to be away", func(u host.Update) bool { return u.Company.Seats[0] == host.Away })
		s.log.WaitFor("disconnected")
	})
}

func TestAClientThatIsOnlyThinkingStays(t *testing.T) {
	eitherWay(t, func(t *testing.T, ada sshtest.Login) {
		s := inMemory(t)
		tb := s.table(drawForTwo(t), "Ada", "Grace")
		c := s.visit(ada)
		time.Sleep(3 * time.Minute)
		tb.reaches(c)
	})
}

func TestAClientThatFloodsDelaysNobodyAndIsToldWhyItIsDropped(t *testing.T) {
	junk := bytes.Repeat([]byte("-"), 1<<10)
	subtest.Together(t, map[string]func(*sshtest.Client){
		"keys":     func(c *sshtest.Client) { c.Send(string(junk), "\n") },
		"requests": func(c *sshtest.Client) { _, _ = c.Session.SendRequest("junk", false, junk) },
		"global":   func(c *sshtest.Client) { _, _, _ = c.Conn.SendRequest("junk", false, junk) },
		"channels": func(c *sshtest.Client) { _, _, _ = c.Conn.OpenChannel("junk", junk) },
	}, func(t *testing.T, flood func(*sshtest.Client)) {
		s := onLoopback(t, func(c *serve.Config) { c.Limits.Input = 1 })
		tb := s.table(drawForTwo(t), "Grace", "Ada")
		grace, flooder := s.visit(guest("Grace").OnScreen()), s.visit(guest("Ada"))
		tb.reaches(grace, flooder)
		go func() {
			for range 1000 {
				flood(flooder)
			}
		}()
		tb.changes(t, func() { play(grace, "6-6") })
		flooder.WaitForEnd("limit on input")
		tb.reaches(grace)
	})
}

func TestKeysWithinTheLimitOnInputAreTakenAtAPersonsPace(t *testing.T) {
	eitherWay(t, func(t *testing.T, ada sshtest.Login) {
		s := inMemory(t)
		tb := s.table(drawForTwo(t), "Ada", "Grace")
		c := s.visit(ada)
		tb.reaches(c)
		start, key := time.Now(), "-"
		if !c.IsScreen() {
			key = "hand\n"
		}
		c.Send(strings.Repeat(key, 700))
		if tb.changes(t, func() { play(c, "6-6") }); time.Since(start) < time.Second {
			t.Errorf("700 keys were answered in %s", time.Since(start))
		}
	})
}

func TestADisconnectAnywhereLeavesNothingRunning(t *testing.T) {
	eitherWay(t, func(t *testing.T, ada sshtest.Login) {
		s := inMemory(t)
		tb := s.table(drawForTwo(t), "Ada", "Grace")
		settle()
		before := goroutines()
		stranger, browser := ada, ada
		stranger.Key, browser.User = nil, "ada"
		for _, l := range []sshtest.Login{ada, stranger, browser} {
			c := s.visit(l)
			settle()
			c.Cut()
		}
		_ = must(ada.Connect(s.dial(home))).Close()
		_ = s.dial(home).Close()
		time.Sleep(5 * time.Second)
		if synctest.Wait(); goroutines() != before || tb.presence(0) != host.Away {
			t.Errorf("there were %d goroutines and are %d, and Ada is %v", before, goroutines(), tb.presence(0))
		}
	})
}

// goroutines counts those of the caller's bubble.
func goroutines() int {
	stacks := make([]byte, 1<<24)
	stacks = stacks[:runtime.Stack(stacks, true)]
	return bytes.Count(stacks, regexp.MustCompile(`synctest bubble \d+\]`).Find(stacks)) // The caller's comes first.
}

func TestAPanicIsLoggedAndEndsOnlyItsSession(t *testing.T) {
	eitherWay(t, func(t *testing.T, ada sshtest.Login) {
		s := inMemory(t)
		tb := s.table(matchtest.Deal(t, matchtest.Options(t, rules.Draw, 3), 1), "Grace")
		grace := s.visit(guest("Grace"))
		tb.reaches(grace)
		var failed atomic.Bool
		s.Club.Invite = func(string) host.Invitation { // It is asked for the command that brings a guest back.
			if !failed.Swap(true) {
				panic("a fault in the program")
			}
			return host.Invitation{}
		}
		ada.Key = nil
		c := s.visit(ada)
		c.WaitFor("Your name")
		c.Enter("Ada")
		c.WaitForEnd("Something went wrong")
		s.log.WaitFor("a fault in the program", "traps_test.go")
		if c.Status() != 1 || strings.Contains(c.Output(), "goroutine") || tb.presence(1) != host.Away {
			t.Errorf("the status is %d, Ada is %v, and she was sent %q", c.Status(), tb.presence(1), c.Output())
		}
		tb.reaches(grace)
	})
}

func TestEachSessionHasItsOwnColoursAndIsAskedNothing(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		s := inMemory(t)
		colours := regexp.MustCompile(`[\[;](48;2;|48;5;|4[0-7][;m])`)
		for _, c := range []struct{ term, variable, value, want string }{
			{"xterm-256color", "COLORTERM", "truecolor", "48;2;"},
			{"xterm-256color", "CLICOLOR", "1", "48;5;"},
			{"xterm-256color", "NO_COLOR", "1", ""},
			{"vt100", "CLICOLOR", "1", ""},
		} {
			client := s.visit(sshtest.Login{User: "ada", Term: c.term, Env: map[string]string{c.variable: c.value}})
			client.WaitFor("Play")
			if found := strings.TrimLeft(colours.FindString(client.Output()), "[;"); found != c.want {
				t.Errorf("%v has the background %q", c, found)
			}
			for _, question := range []string{"\x1b]11;?", "\x1b[6n", "\x1b[c"} {
				if strings.Contains(client.Output(), question) {
					t.Errorf("%v is asked %q", c, question)
				}
			}
		}
	})
}

func TestASizeIsAssumedOrClamped(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		s := inMemory(t)
		s.table(drawForTwo(t), "Ada", "Grace")
		out := sshtest.NewTranscript(t)
		ada := guest("Ada")
		ada.Term, ada.Out = "xterm-256color", out
		c := s.visit(ada)
		drawn := func(columns, rows int) {
			t.Helper()
			settle()
			frame := out.Output()[strings.LastIndex(out.Output(), ansi.CursorHomePosition):]
			lines := strings.Split(frame, "\r\n")
			if width := slices.Max(widthsOf(lines)); width != columns || !strings.HasSuffix(frame, ansi.CursorPosition(0, rows)) {
				t.Errorf("the frame is %d wide and ends %q, want %d × %d", width, frame[len(frame)-8:], columns, rows)
			}
		}
		drawn(80, 24)
		_ = c.Session.WindowChange(2000, 2000)
		drawn(320, 120)
		_ = c.Session.WindowChange(30, 100)
		drawn(100, 30)
		_ = c.Session.WindowChange(-1, -1)
		drawn(320, 120)
	})
}

func widthsOf(lines []string) (widths []int) {
	for _, line := range lines {
		widths = append(widths, ansi.StringWidth(line))
	}
	return widths
}

func TestATerminalGetsCarriageReturnsAndAPipeNoControlCodes(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		s := inMemory(t)
		tb := s.table(drawForTwo(t), "Ada", "Grace")
		for term, wrong := range map[string]string{"": `[\r\x1b]`, "dumb": `[^\r]\n|\x1b`, "xterm": `[^\r]\n`} {
			ada := guest("Ada")
			ada.Term = term
			c := s.visit(ada)
			tb.reaches(c)
			c.Enter("q")
			if c.WaitForEnd("Your seat is kept"); regexp.MustCompile(wrong).MatchString(c.Output()) {
				t.Errorf("TERM=%s is sent %q", term, c.Output())
			}
		}
	})
}

func TestOneSessionIsServedAndNothingElse(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		s := inMemory(t)
		tb := s.table(drawForTwo(t), "Ada", "Grace")
		client := must(guest("Ada").Connect(s.dial(home)))
		session, out := must(client.NewSession()), sshtest.NewTranscript(t)
		asked := map[string]error{"exec": session.Start("true"), "sftp": session.RequestSubsystem("sftp"), "a variable": session.Setenv("HOME", "/")}
		_, asked["a second session"] = client.NewSession()
		_, asked["forwarding"] = client.Dial("tcp", s.SSHAddress())
		_, asked["a port"] = client.Listen("tcp", "127.0.0.1:0")
		for what, err := range asked {
			if err == nil {
				t.Errorf("%s was granted", what)
			}
		}
		for _, kind := range []string{"x11-req", "auth-agent-req@openssh.com", "signal"} {
			if must(session.SendRequest(kind, true, nil)) {
				t.Errorf("%s was granted", kind)
			}
		}
		session.Stdout = out
		must(session.StdinPipe())
		if err := session.Shell(); err != nil {
			t.Fatal(err)
		}
		if out.WaitFor(yourMove); must(session.SendRequest("shell", true, nil)) || tb.presence(0) != host.Here {
			t.Error("a second shell was granted, or the first has no seat")
		}
	})
}

func TestTheHostKeyIsKeptAndShown(t *testing.T) {
	first := onLoopback(t)
	first.stop()
	s := onLoopback(t, func(c *serve.Config) { c.Dir = first.Dir })
	s.table(drawForTwo(t), "Ada")
	var key ssh.PublicKey
	_, _ = ssh.Dial("tcp", s.SSHAddress(), &ssh.ClientConfig{HostKeyCallback: func(_ string, _ net.Addr, shown ssh.PublicKey) error {
		key = shown
		return io.EOF
	}})
	if key.Type() != ssh.KeyAlgoED25519 || ssh.FingerprintSHA256(key) != first.Fingerprint() {
		t.Errorf("the key is %s %s, and was %s", key.Type(), ssh.FingerprintSHA256(key), first.Fingerprint())
	}
	s.visit(guest("Ada").OnScreen()).WaitFor(first.Fingerprint())

	config := s.Config
	config.Dir = t.TempDir()
	_ = os.WriteFile(filepath.Join(config.Dir, hostKeyFile), []byte("junk"), 0o600)
	if _, err := serve.Open(config); err == nil || !strings.Contains(err.Error(), "is damaged") {
		t.Errorf("a damaged key gave %v", err)
	}
}

func TestEveryoneIsToldWhenTheServerStops(t *testing.T) {
	eitherWay(t, func(t *testing.T, ada sshtest.Login) {
		s := inMemory(t)
		s.table(drawForTwo(t), "Ada", "Grace")
		stranger, browser := ada, ada
		stranger.Key, browser.User = nil, "ada"
		clients := []*sshtest.Client{s.visit(ada), s.visit(stranger), s.visit(browser)}
		clients[0].Send(ptytest.CtrlZ)
		must(ada.Connect(s.dial(home))) // These two do not hold it up.
		s.dial(home)
		settle()
		start := time.Now()
		if s.stop(); time.Since(start) > 3*time.Second {
			t.Errorf("stopping took %s", time.Since(start))
		}
		for _, c := range clients {
			c.WaitForEnd("The server is stopping.")
			if output := c.Output(); c.IsScreen() && !strings.Contains(output, ansi.ResetModeAltScreenSaveCursor) {
				t.Error("a terminal is left on its other screen")
			}
		}
	})
}
