//go:build browser && unix

package browser_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"dominoes/internal/host"
	"dominoes/internal/serve"
	"dominoes/internal/store"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// seated returns a page whose turn it is, and the client of everyone else.
func seated(t *testing.T, m *rules.Match, s screen, flags ...chromedp.ExecAllocatorOption) (*page, *host.Client) {
	t.Helper()
	server, p := openServer(t, nil), newPage(t, s, flags...)
	code, own := share(server, m, max(m.Turn(), 0))
	p.join(server.WebAddress(), code, "Kofi")
	return p, own
}

func early(t *testing.T, game *rules.Game) *rules.Match {
	t.Helper()
	m, _, _ := stages(t, matchtest.Options(t, game, 2))
	return m
}

func (p *page) choose(item string) {
	p.Helper()
	p.tap(labelled("Menu"))
	p.tap(labelled(item))
}

const handTiles = `[...document.querySelectorAll("#hand button")].map(tile => tile.ariaLabel.split(",")[0])`

func TestNamesAndTalkStayText(t *testing.T) {
	t.Parallel()
	const name, remark = `<img src=x onerror=a()>`, `</p><script>a()</script><b>&amp;`
	server, p := openServer(t, nil), newPage(t, phone, still)
	code, own := share(server, early(t, rules.MexicanTrain), 0)
	p.join(server.WebAddress(), code, name)
	if _, err := own.Send(host.Say{Text: remark}); err != nil {
		t.Fatal(err)
	}
	p.await(the("#talk-button.unread"))
	p.tap(labelled("Talk"))
	p.write("#remark", "<i>hello</i>")
	p.see(name + ": “<i>hello</i>”")
	p.see(remark)
	p.inspect("talk")
	if made := eval[int](p, `document.querySelectorAll("img, i, p b, script:not([src])").length`); made > 0 {
		t.Errorf("%d elements were made of text", made)
	}
}

func TestADoubleTapMakesOneMove(t *testing.T) {
	t.Parallel()
	// Here a draw leaves a pass to be made, by a button in the same place.
	var stuck *rules.Match
	for m := range matchtest.Positions(t, matchtest.Options(t, rules.MexicanTrain, 2), 1) {
		if r := m.Round(); stuck == nil && m.Legal()[0] == rules.DrawMove() {
			if r.Apply(rules.DrawMove()); r.Turn() == m.Turn() && r.Moves(nil)[0] == rules.PassMove() {
				stuck = m.Rewind(1, m.MoveCount())
			}
		}
	}
	before := stuck.MoveCount()
	p, own := seated(t, stuck, phone, still)
	at := p.find(labelled("Draw"))
	p.tap(labelled("Draw"))
	p.await(labelled("Pass"))
	p.tapAt(at, 150*time.Millisecond)
	p.choose("Sort my hand") // The server has by then had anything that the second tap sent.
	p.see("Sorted")
	if made := own.Latest().Public.MoveCount() - before; made != 1 {
		t.Errorf("%d moves were made", made)
	}
}

func TestTheTableCanBePinchedDraggedAndUnfolded(t *testing.T) {
	t.Parallel()
	_, late, _ := stages(t, matchtest.Options(t, rules.ChickenFoot, 4))
	played := late.Table().Played().Len()
	p, _ := seated(t, late, phone, still)
	const world, tiles = `new DOMMatrix(document.getElementById("world").style.transform)`, `document.querySelectorAll("#tiles > g").length`
	p.inspect("folded")
	scale, middle := eval[float64](p, world+".a"), p.find(the("#view"))
	p.drag([]point{{middle.X - 40, middle.Y}, {middle.X + 40, middle.Y}}, point{-60, 0}, point{60, 0})
	p.await(fmt.Sprintf("%s.a > %f", world, 2*scale))
	y := eval[float64](p, world+".f")
	p.drag([]point{middle}, point{0, 80})
	p.await(fmt.Sprintf("%s.f > %f", world, y+70))
	p.see("Open, out of view")
	p.inspect("pinched")
	p.tap(labelled("Recentre"))
	p.await(fmt.Sprintf("%s.a < %f && %s < %d", world, 1.2*scale, tiles, played))
	p.choose("Show every tile")
	p.await(fmt.Sprintf("%s === %d", tiles, played))
	p.inspect("unfolded")
}

func TestAHandCanBeArrangedAndPlayedFromTheKeyboard(t *testing.T) {
	t.Parallel()
	p, own := seated(t, early(t, rules.Block), desktop)
	before, hand := own.Latest().Public.MoveCount(), eval[[]string](p, handTiles)
	for !eval[bool](p, `document.activeElement.matches("#hand button")`) {
		p.do(chromedp.KeyEvent(kb.Tab))
	}
	p.do(chromedp.KeyEvent(kb.ArrowRight, chromedp.KeyModifiers(chromedp.ModifierShift)))
	p.await(fmt.Sprintf("%s[1] === %q && document.activeElement.ariaLabel.startsWith(%[2]q)", handTiles, hand[0]))
	p.do(chromedp.KeyEvent(kb.ArrowLeft))
	for range hand {
		if !eval[bool](p, `document.activeElement.matches(".fits")`) {
			p.do(chromedp.KeyEvent(kb.ArrowRight))
		}
	}
	p.do(chromedp.KeyEvent(kb.Enter))
	p.await(`document.activeElement.innerText === "Play" && document.querySelector("#say[aria-live]").innerText.startsWith("Play")`)
	if own.Latest().Public.MoveCount() != before {
		t.Fatal("the tile was played before its preview")
	}
	eval[bool](p, `(Element.prototype.animate = () => { window.slid = true; }, true)`)
	p.moves(func() { p.do(chromedp.KeyEvent(kb.Enter)) })
	p.await(`window.slid && document.querySelector("#heard[aria-live]").textContent.includes("You played")`)
}

func TestTheMenuHasTheRestOfTheTable(t *testing.T) {
	t.Parallel()
	p, own := seated(t, early(t, rules.FiveUp), phone, still)
	eval[bool](p, `(Element.prototype.animate = () => { window.slid = true; }, true)`)
	for _, sheet := range []struct{ scene, item, shows string }{
		{"rules", "This table’s rules", "multiple of five"}, {"scores", "Scores", "Total"},
		{"past", "This round", "Round 1 so far"}, {"invitation", "Invite", "ssh -p"},
	} {
		p.choose(sheet.item)
		p.see(sheet.shows)
		p.inspect(sheet.scene)
		p.tap(labelled("Close"))
	}

	hand := eval[[]string](p, handTiles)
	first, last := p.find(the("#hand button")), p.find(the("#hand button:last-child"))
	p.drag([]point{first}, point{last.X - first.X, 0})
	p.await(fmt.Sprintf("%s.at(-1) === %q", handTiles, hand[0]))

	p.tap(labelled("Tip"))
	p.see("Tip: ")
	p.inspect("tip")
	before := own.Latest().Public.MoveCount()
	p.moves(func() { p.tap(the(`[data-tap="play"]`)) })
	if eval[bool](p, `Boolean(window.slid) || document.title.includes("Your turn")`) {
		t.Error("a tile slid despite reduced motion, or the title still calls")
	}
	if _, err := own.Send(host.Undo{}); err != nil {
		t.Fatal(err)
	}
	p.moves(func() { p.choose("Undo") })
	p.do(chromedp.Reload())
	p.await(the("#tray.turn"))
	if after := eval[[]string](p, handTiles); own.Latest().Public.MoveCount() != before || !slices.Equal(after, append(hand[1:], hand[0])) {
		t.Errorf("after an undo and a reload, the hand is %v", after)
	}
}

func TestARematchWaitsForEveryone(t *testing.T) {
	t.Parallel()
	_, _, over := stages(t, matchtest.Options(t, rules.Block, 2, "rounds=1"))
	p, own := seated(t, over, phone, still)
	p.tap(labelled("Rematch"))
	p.see("Waiting for Grace.")
	if _, err := own.Send(host.Rematch{Position: own.Latest().Position}); err != nil {
		t.Fatal(err)
	}
	p.await(the("#hand button"))
}

func TestAClubAsksForItsPasswordAndThenStartsATable(t *testing.T) {
	t.Parallel()
	atClub := func(c *serve.Config) { c.Password, c.Tables = "sesame", store.At(c.Dir+"/tables", "") }
	server, p := openServer(t, atClub), newPage(t, phone, still)
	p.visit(server.WebAddress(), "")
	p.write("input", "guess")
	p.see("That is not the password.")
	p.inspect("password")
	p.write("input", "sesame")
	p.write("#code", "xxxx xxxx")
	p.see("No open table has that code")
	p.inspect("wrong-code")
	p.tap(labelled("Front page"))
	p.see("No table is listed")
	eval[string](p, `(game.value = "cuban", game.dispatchEvent(new Event("change")), listed.value = "listed")`)
	p.write("#opener", "Kofi")
	p.see("Waiting for the others")
	p.inspect("gathering")
	p.tap(labelled("Give the free seats"))
	p.await(the("#hand button"))

	watcher := newPage(t, phone, still)
	watcher.visit(server.WebAddress(), "")
	watcher.write("input", "sesame")
	watcher.see("Cuban, round 1")
	watcher.inspect("front")
	watcher.tap(labelled("Cuban"))
	watcher.see("Every seat is taken, but you can watch.")
	watcher.inspect("full")
	watcher.write("#name", "Mei")
	watcher.see("You are watching.")

	// Both come back by themselves after a restart.
	config := server.Config
	if _, err := fmt.Sscanf(server.WebAddress(), "127.0.0.1:%d", &config.WebPort); err != nil {
		t.Fatal(err)
	}
	if err := server.Close(errors.New("the server is stopping")); err != nil {
		t.Fatal(err)
	}
	p.see("The server is stopping.")
	p.inspect("stopped")
	watcher.see("The server is stopping.")
	openServer(t, func(c *serve.Config) { *c = config })
	for _, tab := range []*page{p, watcher} {
		tab.await(the("#table") + " && !" + the("#signal"))
	}
	p.choose("Close this table")
	p.tap(labelled("Close it for good"))
	watcher.see("The table is closed.")
}
