package serve

import (
	"crypto/rand"
	"net"
	"strconv"

	"dominoes/internal/serve/web"
)

// WebAddress returns where the page is served.
func (s *Server) WebAddress() string { return s.web.Addr().String() }

// link returns the address of a table's page.
func (s *Server) link(code string) string {
	return "http://" + net.JoinHostPort(s.Name, strconv.Itoa(int(addressOf(s.web.Addr()).Port()))) + "/" + code
}

func (s *Server) serveWeb() {
	door := web.Door{Club: s.Club, IsProxy: s.isProxy}
	if s.Password != "" {
		// An ed25519 signature is the same each time, so a browser that has given the
		// password is known after a restart, and not after a change of password.
		secret, err := s.key.Sign(rand.Reader, []byte("the page's password is "+s.Password))
		if err != nil {
			s.Log.Error("cannot serve the page", "error", err, "closed", s.web.Close())
			return
		}
		door.Lock = &web.Lock{Check: s.checkPassword, Secret: secret.Blob}
	}
	door.Serve(s.ctx, s.web)
}
