package serve

import (
	"cmp"
	"errors"

	"dominoes/internal/club"
	"dominoes/internal/host"
	"dominoes/internal/store"
)

var errHostLeft = errors.New("the host has closed the table. If they open it again, the same invitation brings you back")

// Hosting opens doors for one table at a time, for as long as that is open. It is
// for one goroutine.
type Hosting struct {
	Config
	// AnyPort takes free ports if those of the Config are in use.
	AnyPort bool

	server *Server
}

// Invite opens the doors to a table, and shares it on some terms unless it is shared
// already. If the doors cannot be opened, the table is left as it was.
func (g *Hosting) Invite(h *host.Host, terms store.Sharing) error {
	g.Close()
	server, err := Open(g.Config)
	if err != nil && g.AnyPort {
		elsewhere := g.Config
		elsewhere.SSHPort, elsewhere.WebPort = 0, 0
		server, err = Open(elsewhere)
	}
	if err != nil {
		return err
	}
	if _, shared := h.Listing(); !shared {
		terms.Code = cmp.Or(terms.Code, club.NewCode())
		h.Share(terms)
	}
	g.server = server
	server.Club.Add(h, func() { server.stop(errHostLeft) })
	return nil
}

// Close shuts the doors, if they are open, and waits for the guests to be told.
func (g *Hosting) Close() {
	if g.server != nil {
		_ = g.server.Close(errHostLeft) // Whoever hosts the table hears of lost moves from it.
		g.server = nil
	}
}
