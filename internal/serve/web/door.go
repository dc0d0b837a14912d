// Package web is the door for browsers: a page, built into the program, and the socket
// over which it is one more client of a host. The page knows no rules. It draws the
// snapshots that it is sent, and sends back one of the moves in them.
package web

import (
	"context"
	"embed"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"

	"dominoes/internal/club"
	"dominoes/internal/words"
)

//go:embed page/*.html page/*.css page/*.js page/*.svg
var files embed.FS

// policy lets the page load only its own files, and run nothing that is inline.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// A Door lets browsers into a club.
type Door struct {
	Club    *club.Club
	IsProxy func(peer netip.Addr) bool // whether a peer is trusted to say whom it speaks for
	Lock    *Lock                      // nil where there is no password

	open sync.WaitGroup // connections
}

// Serve answers a listener until ctx ends, tells every page the cause, and returns once
// all have gone.
func (d *Door) Serve(ctx context.Context, listener net.Listener) {
	const headerBytes = 16 << 10
	server := &http.Server{
		Handler:     d.routes(),
		ReadTimeout: d.Club.Limits.Login, WriteTimeout: d.Club.Limits.Login, MaxHeaderBytes: headerBytes,
		ErrorLog:    slog.NewLogLogger(d.Club.Log.Handler(), slog.LevelError),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ConnContext: func(ctx context.Context, c net.Conn) context.Context { return context.WithValue(ctx, connKey{}, c) },
		ConnState: func(_ net.Conn, state http.ConnState) {
			switch state {
			case http.StateNew:
				d.open.Add(1)
			case http.StateClosed, http.StateHijacked: // A socket counts itself.
				d.open.Done()
			}
		},
	}
	server.SetKeepAlivesEnabled(false) // Idle connections would use up a family's share.
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(gatedListener{listener, d}); ctx.Err() == nil {
		d.Club.Log.Error("cannot serve the page", "error", err)
	}
	d.open.Wait()
}

func (d *Door) routes() http.Handler {
	pages := http.NewServeMux()
	for _, path := range []string{"/{$}", "/{code}", "/{code}/{$}"} {
		pages.HandleFunc("GET "+path, d.page)
		pages.HandleFunc("POST "+path, d.unlock)
	}
	mux := http.NewServeMux()
	mux.Handle("/", d.admitted(http.NewCrossOriginProtection().Handler(pages)))
	mux.Handle("GET /page/{file}", d.admitted(http.HandlerFunc(d.file)))
	mux.HandleFunc("GET /socket/{code...}", d.socket)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin") // The address holds a code.
		w.Header().Set("Cache-Control", "no-store")
		mux.ServeHTTP(w, r)
	})
}

// admitted holds a handler to the limits on connections.
func (d *Door) admitted(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		release, err := d.admit(r)
		if err != nil {
			http.Error(w, words.Sentence(err.Error()), http.StatusServiceUnavailable)
			return
		}
		defer release()
		next.ServeHTTP(w, r)
	})
}

// page is the same for every code, right or wrong: only the socket tells, and it counts.
func (d *Door) page(w http.ResponseWriter, r *http.Request) {
	token, known := tokenOf(r)
	if !known {
		token = club.NewToken()
	}
	d.setCookie(w, r, tokenCookie, token)
	if !d.Lock.admits(r) {
		askPassword(w, http.StatusOK, "")
		return
	}
	http.ServeFileFS(w, r, files, "page/table.html")
}

// file serves a part of the page. Only what the password's form needs is open to all.
func (d *Door) file(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	if name != "page.css" && name != "icon.svg" && !d.Lock.admits(r) {
		http.Error(w, words.Sentence(errLocked.Error()), http.StatusForbidden)
		return
	}
	http.ServeFileFS(w, r, files, "page/"+name)
}
