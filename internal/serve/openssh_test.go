//go:build unix

package serve_test

import (
	"crypto/ed25519"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"dominoes/internal/host"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/sshtest"
	"dominoes/rules"
)

// An openSSH is a run of the real client.
type openSSH struct {
	*sshtest.Transcript
	cmd  *exec.Cmd
	keys io.Writer
}

// openSSH connects as a user, with nothing of the tester's own: no settings, keys or agent.
func (s *server) openSSH(user string, options ...string) openSSH {
	home := ptytest.NewHome(s.t)
	address, port, _ := net.SplitHostPort(s.SSHAddress())
	options = append(options, "-F", os.DevNull, "-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none", "-o", "StrictHostKeyChecking=accept-new",
		"-o", "UserKnownHostsFile="+home.Write(s.t, "known", ""), "-p", port, user+"@"+address)
	c := openSSH{Transcript: sshtest.NewTranscript(s.t), cmd: exec.CommandContext(s.t.Context(), "ssh", options...)}
	c.keys, c.cmd.Stdout, c.cmd.Stderr, c.cmd.Env = must(c.cmd.StdinPipe()), c.Transcript, c.Transcript, home.Environment()
	if err := c.cmd.Start(); err != nil {
		s.t.Fatal(err)
	}
	go func() {
		_ = c.cmd.Wait() // The test reads the status.
		c.End()
	}()
	return c
}

func TestAMatchIsPlayedWithOpenSSH(t *testing.T) {
	if _, err := exec.LookPath("ssh"); err != nil && os.Getenv("CI") == "" {
		t.Skip("there is no ssh")
	}
	t.Parallel()
	s := onLoopback(t)
	tb := s.table(matchtest.Deal(t, matchtest.Options(t, rules.Block, 2, "rounds=1"), 1))
	_, key, _ := ed25519.GenerateKey(nil)
	keyFile := filepath.Join(t.TempDir(), "key")
	if err := os.WriteFile(keyFile, pem.EncodeToMemory(must(ssh.MarshalPrivateKey(key, ""))), 0o600); err != nil {
		t.Fatal(err)
	}
	withKey, without := []string{"-tt", "-i", keyFile}, []string{"-T", "-o", "IdentityFile=none"}

	ada := s.openSSH(code, withKey...)
	ada.WaitFor("Your name")
	fmt.Fprint(ada.keys, "Ada\r")
	ada.WaitFor("waiting for players")
	grace := s.openSSH(code, without...)
	fmt.Fprint(grace.keys, "Grace\n")
	grace.WaitFor("Round 1.")
	if strings.Contains(ada.Output(), "no ssh key") {
		t.Error("Ada's key was not used")
	}

	_, _ = ada.cmd.Process.Kill(), grace.cmd.Process.Kill() // They are running.
	clients := []openSSH{s.openSSH(code, withKey...), s.openSSH(comeback.FindStringSubmatch(grace.Output())[1], without...)}
	for u := tb.own.Latest(); u.Phase != host.MatchOver; u = tb.own.Latest() {
		turn := u.Public.Turn()
		clients[turn].WaitFor(tb.mark())
		tb.changes(t, func() {
			fmt.Fprintf(clients[turn].keys, []string{":%s\r", "%s\n"}[turn], sensibleMove(tb.saved().Match))
		})
	}
	for _, c := range clients {
		c.WaitFor("rematch")
		fmt.Fprint(c.keys, "q\n")
		if c.WaitForEnd(); c.cmd.ProcessState.ExitCode() != 0 {
			t.Errorf("ssh ended with %s", c.cmd.ProcessState)
		}
	}
}
