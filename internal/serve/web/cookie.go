package web

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"html/template"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"dominoes/internal/club"
	"dominoes/internal/words"
)

const (
	tokenCookie = "dominoes"      // who the browser is
	passCookie  = "dominoes-pass" // that it has given the password
	remembered  = 365 * 24 * time.Hour
)

var (
	errLocked   = errors.New("this server asks for a password: reload the page")
	errNoCookie = errors.New("your seat is kept by a cookie: allow cookies for this page, and reload it")
)

func tokenOf(r *http.Request) (string, bool) {
	cookie, err := r.Cookie(tokenCookie)
	if err != nil {
		return "", false
	}
	return club.ParseToken(cookie.Value)
}

// setCookie is lax rather than strict, or a link in a message would come without the
// cookie, and be given a new one in place of the seat's.
func (d *Door) setCookie(w http.ResponseWriter, r *http.Request, name, value string) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(remembered.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: connOf(r).proxied && r.Header.Get("X-Forwarded-Proto") == "https",
	})
}

// A Lock asks for a password before anything is shown.
type Lock struct {
	// Check returns why a password is refused, and counts a wrong one.
	Check func(from netip.Addr, typed string) error
	// Secret signs the tokens that have given the password. It must not be guessable
	// from that.
	Secret []byte
}

func (l *Lock) pass(token string) string {
	mac := hmac.New(sha256.New, l.Secret)
	mac.Write([]byte(token))
	return hex.EncodeToString(mac.Sum(nil))
}

// admits reports whether there is no lock, or the browser has given its password.
func (l *Lock) admits(r *http.Request) bool {
	if l == nil {
		return true
	}
	token, known := tokenOf(r)
	cookie, err := r.Cookie(passCookie)
	return known && err == nil && hmac.Equal([]byte(cookie.Value), []byte(l.pass(token)))
}

// unlock takes the password's form, and leads back to the page that was asked for.
func (d *Door) unlock(w http.ResponseWriter, r *http.Request) {
	const formBytes = 16 << 10
	r.Body = http.MaxBytesReader(w, r.Body, formBytes)
	if d.Lock != nil {
		from, err := d.addressOf(r), errNoCookie
		token, known := tokenOf(r)
		if known {
			err = d.Lock.Check(from, strings.TrimSpace(r.PostFormValue("password")))
		}
		if err != nil {
			d.Club.Log.Warn("wrong password", "address", from)
			askPassword(w, http.StatusForbidden, words.Sentence(err.Error()))
			return
		}
		d.setCookie(w, r, passCookie, d.Lock.pass(token))
	}
	http.Redirect(w, r, "/"+url.PathEscape(r.PathValue("code")), http.StatusSeeOther)
}

func askPassword(w http.ResponseWriter, status int, fault string) {
	form := template.Must(template.ParseFS(files, "page/password.html"))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_ = form.Execute(w, fault) // It fails only if the browser has gone.
}
