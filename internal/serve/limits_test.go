//go:build unix

package serve_test

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/serve"
	"dominoes/internal/store"
	"dominoes/internal/testkit/sshtest"
)

func TestConnectionsAreLimitedInAllAndByAddress(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		s := inMemory(t, func(c *serve.Config) { c.Limits.Connections, c.Limits.PerAddress = 3, 1 })
		ada, start := guest("Ada"), time.Now()
		first := must(ada.Connect(s.dial(home)))
		refused(t, ada, s.dial(home), "Your address is at its limit of 1 connection")
		refused(t, sshtest.Login{}, s.dial("::ffff:"+home), "Your address is at its limit")
		must(ada.Connect(s.dial("2001:db8::1")))
		refused(t, ada, s.dial("2001:db8::2"), "Your address is at its limit")
		must(ada.Connect(s.dial(elsewhere)))
		refused(t, ada, s.dial("192.0.2.3"), "This server is full, at its limit of 3 connections")

		// Once too many are being refused at once, the words come without a handshake.
		var last net.Conn
		for range 20 {
			last = s.dial(home)
			synctest.Wait()
		}
		if said := string(must(io.ReadAll(last))); !strings.HasPrefix(said, "This server is full") || time.Since(start) > 0 {
			t.Errorf("after %s, the last of a crowd is told %q", time.Since(start), said)
		}
		_ = first.Close()
		synctest.Wait()
		must(ada.Connect(s.dial(home)))
	})
}

func TestWrongCodesAreLimited(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		s := inMemory(t, func(c *serve.Config) { c.Limits.Guesses = 2 })
		s.table(drawForTwo(t))
		for range 2 {
			s.visit(sshtest.Login{User: wrongCode}).WaitForEnd("No open table has that code")
		}
		s.visit(guest("Ada")).WaitForEnd("Too many wrong codes or passwords")
		guest("Grace").Start(t, s.dial(elsewhere)).WaitFor("Your name")
		time.Sleep(time.Minute + time.Second)
		s.visit(guest("Ada")).WaitFor("Your name")
	})
}

func TestThePasswordComesBeforeAnything(t *testing.T) {
	for name, ada := range map[string]sshtest.Login{"key": guest("Ada"), "no key": {User: code}, "token": {User: code + "+" + token}} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, func(t *testing.T) {
				s := inMemory(t, func(c *serve.Config) { c.Password, c.Limits.Guesses = "open sesame", 2 })
				s.table(drawForTwo(t), "Ada")
				for _, ada.Password = range []string{"", "open sesame!"} {
					refused(t, ada, s.dial(elsewhere), "That is not the password.")
				}
				ada.Password = "open sesame"
				refused(t, ada, s.dial(elsewhere), "Too many wrong codes or passwords")
				if c := s.visit(ada); ada.Key != nil {
					c.WaitFor("Ada, you")
				} else {
					c.WaitFor("Your name")
				}
			})
		})
	}
}

func TestLoggingInHasATimeLimit(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		const words = "limit of 10 seconds to log in"
		s := inMemory(t, func(c *serve.Config) { c.Password, c.Limits.Login = "open sesame", 10*time.Second })
		ada := sshtest.Login{User: "ada", Password: "open sesame"}
		prompt, start := s.visit(ada), time.Now()

		said := sshtest.NewTranscript(t)
		go ssh.NewClientConn(s.dial(home), "", &ssh.ClientConfig{ //nolint:errcheck // It is to fail.
			HostKeyCallback: ssh.InsecureIgnoreHostKey(),
			BannerCallback:  func(banner string) error { _, err := io.WriteString(said, banner); return err },
			Auth: []ssh.AuthMethod{ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) {
				time.Sleep(11 * time.Second)
				return []string{"open sesame"}, nil
			})},
		})
		shellless, silent := must(ada.Connect(s.dial(home))), s.dial(home)
		said.WaitFor(words)
		_, _ = io.ReadAll(silent)
		if _ = shellless.Wait(); time.Since(start) > 13*time.Second {
			t.Errorf("idlers stayed for %s", time.Since(start))
		}
		prompt.Enter("draw")
		prompt.WaitFor("Round 1.")
	})
}

func TestTalkIsLimitedEvenAcrossConnections(t *testing.T) {
	eitherWay(t, func(t *testing.T, ada sshtest.Login) {
		s := inMemory(t, func(c *serve.Config) { c.Limits.Talk = 1 })
		tb := s.table(drawForTwo(t), "Ada", "Grace")
		c := s.visit(ada)
		tb.reaches(c)
		say(c, strings.Repeat("a", host.MaxRemark+1))
		c.WaitFor("at most 120 characters")
		for i := range 5 {
			say(c, fmt.Sprint("remark ", i))
			c.WaitFor(fmt.Sprint("“remark ", i))
		}
		c.Cut()
		settle()
		c = s.visit(ada)
		tb.reaches(c)
		say(c, "too much")
		c.WaitFor("a lot of talk")
		time.Sleep(time.Minute)
		say(c, "later")
		c.WaitFor("“later")
	})
}

func TestTablesAreLimitedByPersonAndByAddress(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		s := inMemory(t, func(c *serve.Config) { c.Limits.Tables, c.Limits.PerAddress = 2, 2 })
		opens := func(name, from, want string) {
			t.Helper()
			plan := host.Plan{Options: drawForTwo(t).Options(), Seats: []player.Seat{{Name: name}, {Name: "Player 2"}}}
			_, err := s.Club.Visit(identity(name), addr(from)).Open(plan, store.Sharing{})
			if got := fmt.Sprint(err); want == "" && err != nil || !strings.Contains(got, want) {
				t.Fatalf("%s opening a table gave %s, want %q", name, got, want)
			}
		}
		opens("Ada", home, "")
		opens("Ada", home, "")
		opens("Ada", elsewhere, "you are at this server's limit of 2 open tables")
		opens("Grace", home, "")
		opens("Zoë", home, "")
		opens("Alan", home, "your address is at its limit of 4 open tables") // A new key costs nothing.
		opens("Alan", elsewhere, "")
	})
}

func TestSavesAndDiskAreLimited(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		s := inMemory(t, func(c *serve.Config) { c.Limits.Saves, c.Limits.Disk = 1, 1 })
		begins := func(name, want string) {
			t.Helper()
			c := s.visit(sshtest.Login{User: "me", Key: sshtest.Key(name)})
			c.Send("draw\nquit\n")
			if c.WaitForEnd(want); strings.Contains(c.Output(), s.Dir) {
				t.Errorf("%s is told of the server's files: %s", name, c.Output())
			}
		}
		begins("Ada", "The match is saved.")
		begins("Ada", "limit on saved matches, which is 1")
		_ = os.WriteFile(filepath.Join(s.Dir, "filler"), make([]byte, 1<<20), 0o600)
		time.Sleep(time.Minute + time.Second)
		begins("Grace", "limit of 1 MiB on disk")
		if people := must(os.ReadDir(filepath.Join(s.Dir, "people"))); len(people) != 1 {
			t.Errorf("%d people have folders, want only Ada", len(people))
		}
	})
}

func TestAnAddressIsTakenOnlyFromANamedProxy(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		const proxy = "192.0.2.100"
		s := inMemory(t, func(c *serve.Config) {
			c.Limits.PerAddress, c.Proxies = 1, []netip.Prefix{netip.MustParsePrefix(proxy + "/32")}
		})
		via := func(peer, claimed string) net.Conn {
			conn := s.dial(peer)
			fmt.Fprintf(conn, "PROXY TCP4 %s 127.0.0.1 50000 2323\r\n", claimed)
			return conn
		}
		ada := guest("Ada")
		must(ada.Connect(via(proxy, home)))
		refused(t, ada, via(proxy, home), "Your address is at its limit")
		refused(t, ada, s.dial(home), "Your address is at its limit")
		must(ada.Connect(via(proxy, elsewhere)))

		refused(t, ada, via(home, "192.0.2.7"), "Your address is at its limit")
		if strings.Contains(s.log.Output(), "192.0.2.7") {
			t.Errorf("a stranger's header was believed:\n%s", s.log.Output())
		}
		bare := s.dial(proxy)
		fmt.Fprint(bare, "SSH-2.0-client\r\n")
		if said := string(must(io.ReadAll(bare))); !strings.Contains(said, "PROXY header") {
			t.Errorf("a proxy with no header is told %q", said)
		}
	})
}
