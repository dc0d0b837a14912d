package web_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"dominoes/internal/host"
	"dominoes/internal/serve"
	"dominoes/internal/serve/web/snapshot"
	"dominoes/internal/store"
)

func move(table *snapshot.Table, seat int, move string) string {
	return fmt.Sprintf(`{"do":"move","at":%d,"seat":%d,"move":%q}`, table.At, seat, move)
}

func TestThePageComesWithItsPolicyAndACookieThatScriptsCannotRead(t *testing.T) {
	t.Parallel()
	b := open(t).browser()
	first := b.get("")
	if policy := first.header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
	if inline := regexp.MustCompile(`<style|\sstyle=|\son\w+=|<script[^>]*>[^<]|//`).FindString(first.body); inline != "" {
		t.Errorf("the page has %q", inline)
	}
	cookie, err := http.ParseSetCookie(first.header.Get("Set-Cookie"))
	if err != nil || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure {
		t.Fatalf("the cookie is %v, %v", cookie, err)
	}
	if again := b.get("K7M4-PQ9X"); again.body != first.body || !strings.Contains(again.header.Get("Set-Cookie"), cookie.Value) {
		t.Error("a second visit has another page, or another cookie")
	}
}

func TestTheInvitationLeadsToThePage(t *testing.T) {
	t.Parallel()
	s := open(t)
	code, own := s.share()
	if link, want := own.Latest().Company.Web, "http://"+s.WebAddress()+"/"+code; link != want {
		t.Errorf("the link is %q, want %q", link, want)
	}
}

func TestAMoveSentTwiceIsMadeOnceAndAnothersSeatIsRefused(t *testing.T) {
	t.Parallel()
	s := open(t)
	code, own := s.share()
	p, table := s.browser().join(code)
	lead := move(table, int(table.Seat), table.Places[0].Move)
	p.send(lead)
	p.send(lead)
	table = p.table(func(table *snapshot.Table) bool { return !table.Turn })
	other := 1 - table.Seat
	p.send(move(table, int(other), own.Latest().Views[other].Legal()[0].String()))
	if refusal := p.hears(`"refusal"`); !strings.Contains(refusal, "someone else's") {
		t.Errorf("got %s", refusal)
	}
	if moves := own.Latest().Public.MoveCount(); moves != 1 {
		t.Errorf("%d moves were made", moves)
	}
}

func TestASeatBelongsToACookieAndItsNewestConnection(t *testing.T) {
	t.Parallel()
	s := open(t)
	code, _ := s.share()
	b := s.browser()
	old, before := b.join(code)
	after := b.visit(strings.ToLower(code)).table(func(*snapshot.Table) bool { return true })
	if after.Seat != before.Seat || len(after.Hand) == 0 || fmt.Sprint(after.Hand) != fmt.Sprint(before.Hand) {
		t.Errorf("came back to seat %d with %v", after.Seat, after.Hand)
	}
	old.hears(`from somewhere else.","retry":false`)

	stranger := s.browser().visit(code)
	stranger.hears(`"free":false`)
	stranger.send(`{"do":"join","text":"Noor"}`)
	stranger.hears(`"refusal"`)
	stranger.send(`{"do":"join","text":"Mei"}`)
	watched := stranger.table(func(*snapshot.Table) bool { return true })
	if watched.Seat >= 0 || watched.Hand != nil || watched.Places != nil {
		t.Errorf("a watcher is sent %+v", watched)
	}
	stranger.send(move(watched, int(before.Seat), before.Places[0].Move))
	stranger.hears("someone else's")
	stranger.send(`{"do":"disband"}`)
	stranger.hears("Only whoever opened the table")
}

func TestASocketNeedsItsOwnOriginAndACookie(t *testing.T) {
	t.Parallel()
	s := open(t)
	code, _ := s.share()
	b := s.browser()
	p, err := b.dial(code)
	if err != nil {
		t.Fatal(err)
	}
	p.hears("allow cookies")
	b.get(code)
	b.header.Set("Origin", "http://elsewhere.test")
	if _, err := b.dial(code); err == nil || !strings.Contains(err.Error(), "403") {
		t.Errorf("a foreign origin got %v", err)
	}
	b.header.Set("Origin", "http://"+s.WebAddress())
	b.visit(code).hears("welcome")
}

func TestAPageIsSentAwayWithTheReason(t *testing.T) {
	t.Parallel()
	for reason, sent := range map[string]string{
		"makes no sense":       `{"do":`,
		"more than 4096 bytes": `{"do":"say","text":"` + strings.Repeat("a", 5000) + `"}`,
	} {
		s := open(t)
		code, _ := s.share()
		p, _ := s.browser().join(code)
		p.send(sent)
		p.hears(reason)
		if _, _, err := p.conn.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusNormalClosure {
			t.Errorf("after %q: %v", reason, err)
		}
	}
}

func TestAFloodIsCutOff(t *testing.T) {
	t.Parallel()
	s := open(t, func(c *serve.Config) { c.Limits.Input = 1 })
	p := s.browser().visit("")
	for range 100 {
		p.send(`{"do":"beat"}`)
	}
	p.hears("Too much has come")
}

func TestWrongCodesAreCountedByTheAddressThatOnlyANamedProxyMayGive(t *testing.T) {
	t.Parallel()
	for proxy, other := range map[string]string{"127.0.0.1/32": "welcome", "192.0.2.0/24": "Too many wrong"} {
		s := open(t, func(c *serve.Config) { c.Limits.Guesses, c.Proxies = 2, []netip.Prefix{netip.MustParsePrefix(proxy)} })
		code, _ := s.share()
		b := s.browser()
		for i := range 2 {
			b.header.Set("X-Forwarded-For", fmt.Sprintf("203.0.113.%d, 198.51.100.1", i)) // The first is the client's own claim.
			b.visit("XXXX-XXXX").hears("No open table has that code")
		}
		b.visit(code).hears("Too many wrong")
		b.header.Set("X-Forwarded-For", "198.51.100.2")
		b.visit(code).hears(other)
	}
}

func TestConnectionsAreLimitedAndGivenBack(t *testing.T) {
	t.Parallel()
	for _, proxies := range [][]netip.Prefix{nil, {netip.MustParsePrefix("127.0.0.1/32")}} {
		s := open(t, func(c *serve.Config) { c.Limits.PerAddress, c.Proxies = 1, proxies })
		b := s.browser()
		eventually(t, "a page", func() bool { return b.get("").status == http.StatusOK })
		var first *page
		eventually(t, "a socket", func() bool {
			first, _ = b.dial("")
			return strings.Contains(first.hears(""), "lobby")
		})
		if r := b.get(""); r.status != http.StatusServiceUnavailable || !strings.Contains(r.body, "limit of 1 connection") {
			t.Errorf("one too many got %+v", r)
		}
		b.visit("").hears(`close one first.","retry":true`)
		_ = first.conn.CloseNow()
		eventually(t, "room again", func() bool { return b.get("").status == http.StatusOK })
	}
}

func eventually(t *testing.T, wanted string, is func() bool) {
	t.Helper()
	for start := time.Now(); !is(); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatal("never had ", wanted)
		}
	}
}

func TestAPhoneThatFallsSilentIsAway(t *testing.T) {
	t.Parallel()
	s := open(t, func(c *serve.Config) { c.Limits.Silence = 500 * time.Millisecond })
	code, own := s.share()
	s.browser().visit(code).send(`{"do":"join"}`) // It reads nothing, and so answers no ping.
	eventually(t, "an absence", func() bool {
		seats := own.Latest().Company.Seats
		return seats[0] == host.Away || seats[1] == host.Away
	})
}

func TestAPasswordComesBeforeEverythingAndNoSecretReachesTheLog(t *testing.T) {
	t.Parallel()
	const password = "open sesame"
	s := open(t, func(c *serve.Config) { c.Password, c.Limits.Guesses = password, 3 })
	code, _ := s.share()
	b := s.browser()
	for _, path := range []string{"", code, "page/table.html", "page/main.js"} {
		if r := b.get(path); !strings.Contains(r.body, "asks for a password") {
			t.Errorf("/%s shows %.80s", path, r.body)
		}
	}
	b.visit("").hears("asks for a password")
	b.visit(code).hears("asks for a password")
	if r := b.give("guess", code); r.status != http.StatusForbidden || !strings.Contains(r.body, "not the password") {
		t.Errorf("a wrong one got %+v", r)
	}
	b.header.Set("Origin", "http://elsewhere.test")
	if r := b.give(password, code); r.status != http.StatusForbidden {
		t.Errorf("another site's form got %d", r.status)
	}
	b.header.Del("Origin")
	if r := b.give(password+" ", code); !strings.Contains(r.body, "main.js") {
		t.Errorf("the right one got %.80s", r.body)
	}
	b.join(code)
	b.visit("XXXX-XXXX").hears("No open table")

	guesser := s.browser()
	guesser.get("")
	guesser.give("another guess", "")
	if r := guesser.give(password, ""); !strings.Contains(r.body, "Too many wrong") {
		t.Errorf("after three guesses: %.300s", r.body)
	}

	secrets := []string{password, "guess", code, "XXXX"}
	for _, cookie := range b.client.Jar.Cookies(&url.URL{Scheme: "http", Host: s.WebAddress()}) {
		secrets = append(secrets, cookie.Value)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, secret := range secrets {
		if log := s.log.String(); strings.Contains(log, secret) || !strings.Contains(log, "wrong password") {
			t.Errorf("looking for %q, the log is:\n%s", secret, log)
		}
	}
}

func TestAPassOutlastsARestartButNotANewPassword(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	with := func(password string) *server {
		return open(t, func(c *serve.Config) { c.Dir, c.Password = dir, password })
	}
	b := with("one").browser()
	b.get("")
	b.give("one", "")
	for _, next := range []struct{ password, shows string }{{"one", "main.js"}, {"two", "asks for a password"}} {
		_ = b.Close(host.ErrClosed)
		if b.server = with(next.password); !strings.Contains(b.get("").body, next.shows) {
			t.Errorf("with %q the page lacks %q", next.password, next.shows)
		}
	}
}

func TestTheFrontPageOpensAndListsTablesOnlyAtAClub(t *testing.T) {
	t.Parallel()
	const asked = `{"do":"open","game":"jamaican","players":4,"listed":true,"text":"Noor"}`
	p := open(t).browser().visit("")
	p.hears(`{"lobby":{}}`)
	p.send(asked)
	p.hears(`"refusal"`)

	s := open(t, func(c *serve.Config) { c.Tables = store.At(t.TempDir(), "") })
	b := s.browser()
	p = b.visit("")
	p.send(`{"do":"open","game":"jamaican","players":9}`)
	p.hears(`"refusal"`)
	p.send(asked)
	code := regexp.MustCompile(`\w{4}-\w{4}`).FindString(p.hears(`"opened"`))
	s.browser().visit("").hears(`"about":"Jamaican, 3 seats free: Noor","verb":"Join"`)

	owner := b.visit(code)
	if table := owner.table(func(*snapshot.Table) bool { return true }); table.Seat != 0 || table.Hand != nil || !table.Owner {
		t.Errorf("while it gathers, its owner is sent %+v", table)
	}
	owner.send(`{"do":"fill"}`)
	owner.table(func(table *snapshot.Table) bool { return len(table.Hand) > 0 })
	owner.send(`{"do":"disband"}`)
	owner.hears("The table is closed.")
}

func TestAServerThatStopsTellsItsPagesAndWaitsForNone(t *testing.T) {
	t.Parallel()
	s := open(t)
	code, _ := s.share()
	b := s.browser()
	seated, _ := b.join(code)
	naming := s.browser().visit(code)
	naming.hears("welcome")
	if err := s.Close(errors.New("back soon")); err != nil { // Neither page is reading.
		t.Fatal(err)
	}
	seated.hears(`{"why":"Back soon.","retry":true}`)
	naming.hears("Back soon.")
	if _, err := b.dial(code); err == nil {
		t.Error("the door is still open")
	}
}
