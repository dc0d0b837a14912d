//go:build browser && unix

package browser_test

import (
	"flag"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"dominoes/internal/club"
	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/serve"
	"dominoes/internal/store"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

var shots = flag.String("shots", "", "write a screenshot of every scene into this `folder`")

func openServer(tb testing.TB, change func(*serve.Config)) *serve.Server {
	tb.Helper()
	config := serve.Config{Listen: "127.0.0.1", Dir: tb.TempDir(), Limits: club.DefaultLimits(), Log: slog.New(slog.DiscardHandler)}
	if change != nil {
		change(&config)
	}
	server, err := serve.Open(config)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = server.Close(host.ErrClosed) })
	return server
}

var family = []string{"Ada", "Grace", "Noor", "Bartholomew", "Mei", "Tomás", "Kofi", "Ingrid", "Raj", "Zoë", "Luis", "Hana"}

// share opens a position with one seat free. The client that it returns holds the others.
func share(server *serve.Server, m *rules.Match, free rules.Seat) (code string, own *host.Client) {
	rec := &record.Record{Match: m, Help: record.HelpOn}
	for seat := range m.Options().Seats() {
		rec.Seats = append(rec.Seats, player.Seat{Name: family[seat]})
	}
	h, code := host.Adopt(rec, nil), club.NewCode()
	h.Share(store.Sharing{Code: code, Guests: map[rules.Seat]store.Identity{free: ""}})
	server.Club.Add(h, nil)
	return code, h.Own()
}

// stages returns an early and a late position with a tile to lay, and the end, from the
// fullest of a few rounds.
func stages(tb testing.TB, o *rules.Options) (early, late, over *rules.Match) {
	tb.Helper()
	for seed := range uint64(12) {
		var choices []*rules.Match
		var last *rules.Match
		for last = range matchtest.Positions(tb, o, seed) {
			if !host.IsIdle(last.Legal()[0]) && last.MoveCount() > 2 {
				choices = append(choices, last.Rewind(1, last.MoveCount()))
			}
		}
		if latest := choices[max(len(choices)-3, 0)]; late == nil || latest.Table().Played().Len() > late.Table().Played().Len() {
			early, late, over = choices[0], latest, last
		}
	}
	return early, late, over
}

// flaws lists the text under 16 pixels, the targets under 44, and what spills off the screen.
const flaws = `(() => {
	const flaws = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
	while (walker.nextNode()) {
		const e = walker.currentNode.parentElement, size = parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1);
		if (walker.currentNode.data.trim() && e.checkVisibility() && size < 15.99) flaws.push("text of " + size + ": " + e.textContent);
	}
	for (const e of document.querySelectorAll("button, a, input, select")) {
		const r = e.getBoundingClientRect(), label = e.ariaLabel || e.innerText || e.labels?.[0]?.innerText;
		if (!e.checkVisibility()) continue;
		if (Math.min(r.width, r.height) < 43.99) flaws.push("a target of " + r.width + " by " + r.height + ": " + label);
		if (!label) flaws.push("no label: " + e.outerHTML);
		if (e.closest("header, #buttons") && (r.right > innerWidth || r.bottom > innerHeight)) flaws.push("off the screen: " + label);
	}
	if (document.documentElement.scrollWidth > innerWidth) flaws.push("the page scrolls sideways");
	return flaws;
})()`

// inspect checks what is on the screen, once the server has laid it out for that.
func (p *page) inspect(scene string) {
	p.Helper()
	eval[bool](p, `new Promise(done => {
		let timer = setTimeout(done, 150, true);
		new MutationObserver(() => { clearTimeout(timer); timer = setTimeout(done, 150, true); })
			.observe(document.body, {subtree: true, childList: true, attributes: true});
	})`)
	for _, flaw := range eval[[]string](p, flaws) {
		p.Errorf("%s on a %s: %s", scene, p.screen.name, flaw)
	}
	if *shots != "" {
		png, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		if err == nil {
			err = os.WriteFile(filepath.Join(*shots, fmt.Sprintf("%s-%s.png", p.screen.name, scene)), png, 0o644)
		}
		if err != nil {
			p.Fatal(err)
		}
	}
}

func TestEveryGameCanBeReadAndTappedOnEveryScreen(t *testing.T) {
	tables := map[string]*rules.Options{
		"twelve-trains": matchtest.Options(t, rules.MexicanTrain, 12),
		"twelve-feet":   matchtest.Options(t, rules.ChickenFoot, 12),
		"big-grid":      matchtest.Options(t, rules.Concentration, 6, "set=9"),
		"partners":      matchtest.Options(t, rules.Block, 4, "teams=yes", "set=9", "hand=10"),
	}
	for _, game := range rules.Games() {
		tables[game.Name()] = matchtest.Options(t, game, game.UsualPlayers())
	}
	server, p := openServer(t, nil), newPage(t, phone, still)
	for name, o := range tables {
		early, late, over := stages(t, o)
		for stage, m := range map[string]*rules.Match{"early": early, "late": late, "over": over} {
			seat := max(m.Turn(), 0)
			code, _ := share(server, m, seat)
			p.resize(phone)
			p.join(server.WebAddress(), code, family[seat])
			if stage == "late" && o.Has(rules.TraitHands) {
				p.tap(the("#hand .fits"))
				p.await(labelled("Play"))
			}
			screens := []screen{phone, desktop}
			if stage == "late" {
				screens = append(screens, small, sideways, tablet)
			}
			for _, s := range screens {
				p.resize(s)
				p.inspect(name + "-" + stage)
			}
		}
	}
}
