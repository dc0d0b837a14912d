//go:build unix

package serve_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/sshtest"
	"dominoes/internal/testkit/subtest"
	"dominoes/rules"
)

// keepTable leaves a table in a home, for the next server there to open.
func keepTable(tb testing.TB, home ptytest.Home, code string, m *rules.Match, seated ...string) (path string) {
	tb.Helper()
	h := newTable(tablesIn(string(home)), code, m, seated...)
	l, _ := h.Listing()
	if err := h.Close(); err != nil {
		tb.Fatal(err)
	}
	return l.Path
}

func TestSIGTERMStopsCleanlyAndEveryTableCarriesOn(t *testing.T) {
	t.Parallel()
	const password = "open sesame"
	home, codes := ptytest.NewHome(t), []string{code, "3467-9CDF"}
	flags := []string{"--password-file", home.Write(t, "../password", "\ufeff"+password+"\r\n")}
	for _, code := range codes {
		keepTable(t, home, code, drawForTwo(t))
	}
	logins := func(code string) (ada, grace sshtest.Login) {
		return sshtest.Login{User: code, Key: sshtest.Key("Ada"), Password: password}.OnScreen(), sshtest.Login{User: code + "+" + token, Password: password}
	}
	first := runClub(t, home, flags...)
	refused(t, sshtest.Login{User: code + "+" + token, Password: "open barley"}, must(net.Dial("tcp", first.address)), "That is not the password.")
	first.visit(sshtest.Login{User: wrongCode, Password: password}).WaitForEnd("No open table")
	var clients []*sshtest.Client
	for _, code := range codes {
		adas, graces := logins(code)
		ada, grace := giveName(first.visit(adas), "Ada"), giveName(first.visit(graces), "Grace")
		ada.WaitFor("Your turn")
		play(ada, "6-6")
		grace.WaitFor("Ada led 6-6.")
		clients = append(clients, ada, grace)
	}
	if status := first.signal(syscall.SIGTERM); status != 0 || !first.log.Shows("stopped") {
		t.Fatalf("the server ended with status %d", status)
	}
	for _, c := range clients {
		c.WaitForEnd("The server is stopping.")
	}

	second := runClub(t, home, flags...)
	for _, code := range codes {
		adas, graces := logins(code)
		grace := second.visit(graces)
		grace.WaitFor("Your hand: 6-3 6-1", yourMove)
		play(grace, "6-1")
		second.visit(adas).WaitFor("Your turn")
	}
	second.signal(syscall.SIGTERM)

	key := sshtest.Key("Ada").PublicKey().Marshal()
	secrets := append([]string{token, password, "open barley", wrongCode, base64.StdEncoding.EncodeToString(key), string(identity("Ada"))}, codes...)
	tellsNoSecret(t, "the log", first.log.Output()+second.log.Output(), secrets)
	keepsSecrets(t, home, secrets, len(codes)+1)
}

func tellsNoSecret(t *testing.T, what, text string, secrets []string) {
	t.Helper()
	fold := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, "-", "")) }
	for _, secret := range secrets {
		if strings.Contains(fold(text), fold(secret)) {
			t.Errorf("%s has %q", what, secret)
		}
	}
}

// keepsSecrets fails unless some secrets are only in the host key and the tables' own
// files, there are so many of those, and every file is for its owner alone.
func keepsSecrets(t *testing.T, home ptytest.Home, secrets []string, files int) {
	t.Helper()
	err := filepath.WalkDir(string(home), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if mode := must(entry.Info()).Mode().Perm(); mode != 0o600 {
			t.Errorf("%s has the mode %o", path, mode)
		}
		if data := must(os.ReadFile(path)); filepath.Ext(path) == ".table" || bytes.Contains(data, []byte("PRIVATE KEY")) {
			tellsNoSecret(t, path, string(data), []string{token})
			files--
		} else {
			tellsNoSecret(t, path, string(data), secrets)
		}
		return nil
	})
	if err != nil || files != 0 {
		t.Errorf("%d files of secrets are missing: %v", files, err)
	}
}

var invitation = regexp.MustCompile(`ssh -p (\d+) ([\w-]+)@127\.0\.0\.1\s`)

// runHost runs host in lines of text, and returns the code that it shows.
func runHost(t *testing.T, home ptytest.Home, args ...string) (p *process, code string) {
	t.Helper()
	p = run(t, home, append([]string{"host"}, args...)...)
	p.out.WaitUntil("the invitation", func() bool { return invitation.MatchString(p.out.Output()) })
	found := invitation.FindStringSubmatch(p.out.Output())
	p.address = "127.0.0.1:" + found[1]
	return p, found[2]
}

func TestAHostedMatchReopensWithTheSameCodeAndSeats(t *testing.T) {
	subtest.Together(t, map[string]func(*process){
		"killed": func(p *process) { p.signal(syscall.SIGKILL) },
		"quit":   func(p *process) { fmt.Fprintln(p.in, "quit"); p.out.WaitForEnd("The match is saved.") },
	}, func(t *testing.T, end func(*process)) {
		home := ptytest.NewHome(t)
		p, code := runHost(t, home, "draw", "--players", "Ada,guest", "--seed", "1")
		p.visit(sshtest.Login{User: "ada"}).WaitForEnd("No open table") // There is no menu here.
		login := sshtest.Login{User: code, Key: sshtest.Key("Grace")}
		grace := giveName(p.visit(login), "Grace")
		fmt.Fprintln(p.in, "6-6")
		grace.WaitFor("Ada led 6-6.")
		end(p)
		grace.WaitForEnd()

		p, again := runHost(t, home, home.Saves()[0])
		if again != code {
			t.Fatalf("the code was %s, and is %s", code, again)
		}
		giveName(p.visit(sshtest.Login{User: code}), "Alan")
		grace = p.visit(login)
		grace.WaitFor("Your hand: 6-3 6-1", yourMove)
		play(grace, "6-1")
		p.out.WaitFor("Grace played 6-1")
		end(p)
		keepsSecrets(t, home, []string{code, string(identity("Grace"))}, 2)
	})
}

func TestLimitsAndProxiesAreSetByFlags(t *testing.T) {
	t.Parallel()
	p := runClub(t, ptytest.NewHome(t), "--limit", "Per-Address=1", "--limit", "silence=600", "--proxy", "127.0.0.0/8")
	from := func(claimed string) net.Conn {
		conn := must(net.Dial("tcp", p.address))
		t.Cleanup(func() { _ = conn.Close() })
		fmt.Fprintf(conn, "PROXY TCP4 %s 127.0.0.1 50000 2323\r\n", claimed)
		return conn
	}
	ada := guest("Ada")
	must(ada.Connect(from(home)))
	must(ada.Connect(from(elsewhere)))
	refused(t, ada, from(home), "Your address is at its limit of 1 connection:")

	for flag, words := range map[string]string{
		"--limit=chairs=1": "there is no limit", "--limit=talk=0": "from 1 to a million", "--limit=talk": "from 1 to a million",
		"--proxy=here": "--proxy takes an address", "--password-file=" + os.DevNull: "must have the password",
	} {
		run(t, ptytest.NewHome(t), "serve", flag).log.WaitForEnd(words)
	}
}
