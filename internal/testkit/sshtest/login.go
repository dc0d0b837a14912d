// Package sshtest is a guest for tests: an ssh client that plays on a screen or in
// lines of text, and a network in memory on which time can be made to pass.
package sshtest

import (
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"io"
	"net"

	"golang.org/x/crypto/ssh"
)

// A Login is who connects, and from what terminal.
type Login struct {
	User     string
	Key      ssh.Signer // nil for none
	Password string

	Term          string // empty for no pty
	Columns, Rows int
	Env           map[string]string
	// Out, if not nil, takes the session's output, and the client keeps none.
	Out io.Writer
}

// OnScreen returns the login with a terminal of 80 × 24.
func (l Login) OnScreen() Login {
	l.Term, l.Columns, l.Rows = "xterm-256color", 80, 24
	return l
}

// Key returns a person's key, which is the same for the same name.
func Key(name string) ssh.Signer {
	seed := sha256.Sum256([]byte(name))
	key, _ := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:])) // It takes any key of this kind.
	return key
}

// Connect logs in, and opens no session. Its error has whatever the server said.
func (l Login) Connect(conn net.Conn) (*ssh.Client, error) {
	said := ""
	config := &ssh.ClientConfig{
		User:            l.User,
		HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		BannerCallback:  func(banner string) error { said += banner; return nil },
	}
	if l.Key != nil {
		config.Auth = append(config.Auth, ssh.PublicKeys(l.Key))
	}
	config.Auth = append(config.Auth, ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		return []string{l.Password}[:len(questions)], nil
	}))
	client, channels, requests, err := ssh.NewClientConn(conn, conn.RemoteAddr().String(), config)
	if err != nil {
		return nil, fmt.Errorf("%s%w", said, err)
	}
	return ssh.NewClient(client, channels, requests), nil
}
