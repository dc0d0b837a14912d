// Package serve is the doors by which other machines reach a [club.Club]. Nothing
// else in the program opens a port.
package serve

import (
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"runtime"
	"strconv"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"dominoes/internal/club"
	"dominoes/internal/host"
	"dominoes/internal/store"
	"dominoes/internal/terminal"
)

// The ports that are used unless others are chosen.
const (
	DefaultSSHPort = 2323
	DefaultWebPort = 8323
)

// drawingShare is how much of each core's second may go on drawing, before guests'
// screens skip frames of motion. Sending them costs about as much again.
const drawingShare = 150 * time.Millisecond

// A Config says where the doors are, and who is let in.
type Config struct {
	Listen           string // an address of this machine; empty for all
	SSHPort, WebPort int    // 0 picks a free one
	Name             string // that guests reach this machine by; empty to go by Listen
	Password         string // asked for before anything is shown, unless empty
	Proxies          []netip.Prefix

	Dir    string       // of the host key and of the visitors' files
	Tables *store.Store // see [club.Config]
	Limits club.Limits
	Log    *slog.Logger

	network func(network, address string) (net.Listener, error) // nil for the machine's own
}

// A Server is a club with its doors open.
type Server struct {
	Config
	Club *club.Club

	drawing *terminal.Budget
	key     ssh.Signer
	ssh     net.Listener
	web     net.Listener
	ctx     context.Context
	stop    context.CancelCauseFunc
	running sync.WaitGroup
}

// Open opens the doors, and serves until [Server.Close].
func Open(config Config) (*Server, error) {
	s := &Server{Config: config, drawing: terminal.NewBudget(drawingShare * time.Duration(runtime.GOMAXPROCS(0)))}
	var err error
	if s.key, err = hostKey(config.Dir); err != nil {
		return nil, err
	}
	if s.ssh, err = s.listen(config.SSHPort); err != nil {
		return nil, err
	}
	if s.web, err = s.listen(config.WebPort); err != nil {
		return nil, errors.Join(err, s.ssh.Close())
	}
	s.Name = cmp.Or(s.Name, reachableAt(s.ssh.Addr()))
	s.Club, err = club.New(club.Config{Dir: config.Dir, Tables: config.Tables, Limits: config.Limits, Invite: s.invite, Log: config.Log})
	if err != nil {
		return nil, errors.Join(err, s.ssh.Close(), s.web.Close())
	}
	s.ctx, s.stop = context.WithCancelCause(context.Background())
	context.AfterFunc(s.ctx, func() { _ = s.ssh.Close() })
	s.running.Go(s.acceptSSH)
	s.running.Go(s.serveWeb)
	s.running.Go(s.sweep)
	return s, nil
}

func (s *Server) listen(port int) (net.Listener, error) {
	if s.network == nil {
		s.network = net.Listen
	}
	listener, err := s.network("tcp", net.JoinHostPort(s.Listen, strconv.Itoa(port)))
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on port %d: %w", port, failed.Err)
	}
	return listener, err
}

// SSHAddress returns where the ssh door listens.
func (s *Server) SSHAddress() string { return s.ssh.Addr().String() }

// Fingerprint returns that of the ssh host key.
func (s *Server) Fingerprint() string { return ssh.FingerprintSHA256(s.key.PublicKey()) }

func (s *Server) invite(code string) host.Invitation {
	return host.Invitation{
		Code: code, Fingerprint: s.Fingerprint(),
		SSH: fmt.Sprintf("ssh -p %d %s@%s", addressOf(s.ssh.Addr()).Port(), code, s.Name),
		Web: s.link(code),
	}
}

func (s *Server) sweep() {
	minutes := time.NewTicker(time.Minute)
	defer minutes.Stop()
	for {
		select {
		case <-minutes.C:
			s.Club.Sweep()
		case <-s.ctx.Done():
			return
		}
	}
}

// Close tells every visitor why they are sent away, shuts the doors, and closes the
// tables. It returns an error if moves are lost.
func (s *Server) Close(why error) error {
	s.stop(why)
	s.running.Wait()
	return s.Club.Close()
}

var errWrongPassword = errors.New("that is not the password")

// checkPassword counts a wrong password against an address.
func (s *Server) checkPassword(from netip.Addr, typed string) error {
	given, wanted := sha256.Sum256([]byte(typed)), sha256.Sum256([]byte(s.Password))
	if subtle.ConstantTimeCompare(given[:], wanted[:]) == 1 {
		return s.Club.Gate.Guess(from, nil)
	}
	return s.Club.Gate.Guess(from, errWrongPassword)
}
