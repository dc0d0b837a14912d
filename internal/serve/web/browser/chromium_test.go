//go:build browser && unix

package browser_test

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"dominoes/internal/testkit/ptytest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

// name is what the browser reaches the loopback by. Under its address, a page would
// have powers that it lacks on a home network.
const name = "table.test"

// patience is how long a test waits before it fails. It is no measure of speed.
const patience = time.Minute

// A screen is a device's size.
type screen struct {
	name          string
	width, height int64
	touch         bool
}

var (
	phone    = screen{"phone", 390, 844, true}
	small    = screen{"small", 360, 640, true}
	sideways = screen{"sideways", 844, 390, true}
	tablet   = screen{"tablet", 820, 1180, true}
	desktop  = screen{"desktop", 1280, 800, false}
)

// A page is a browser of its own, with one tab.
type page struct {
	testing.TB
	ctx    context.Context
	screen screen
	// clock is the time that touches bear. The test sets it, so that what is a double tap
	// does not depend on how busy the machine is.
	clock time.Time
}

// newPage starts Chromium. The test fails if a script throws, or breaks the policy.
func newPage(tb testing.TB, s screen, flags ...chromedp.ExecAllocatorOption) *page {
	tb.Helper()
	path, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	if err != nil {
		tb.Fatalf("install Chromium, or name it in CHROMIUM: %v", err)
	}
	flags = append(flags, chromedp.DefaultExecAllocatorOptions[:]...)
	flags = append(flags, chromedp.ExecPath(path), chromedp.StartTimeout(patience), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("host-resolver-rules", "MAP "+name+" 127.0.0.1, MAP * ~NOTFOUND"))
	for _, flag := range []string{"disable-quic", "disable-background-networking", "disable-component-update", "disable-sync", "no-proxy-server"} {
		flags = append(flags, chromedp.Flag(flag, true))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), flags...)
	ctx, closeTab := chromedp.NewContext(allocator)
	var reading sync.WaitGroup
	tb.Cleanup(func() { closeTab(); stop(); reading.Wait() })
	p := &page{TB: tb, ctx: ctx}
	p.resize(s)
	console := chromedp.Console(ctx)
	reading.Go(func() {
		for m, err := range console {
			if err == nil && (m.IsException() || m.Source == "security") {
				tb.Errorf("the console says: %s (%s:%d)", m.Text, m.URL, m.Line+1)
			}
		}
	})
	return p
}

// still is a device that asks for reduced motion, on which nothing moves under a finger.
var still = chromedp.Flag("force-prefers-reduced-motion", true)

func (p *page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func (p *page) resize(s screen) {
	p.Helper()
	options := []chromedp.EmulateViewportOption{}
	if p.screen = s; s.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	p.do(chromedp.EmulateViewport(s.width, s.height, options...))
}

// visit opens a path of a server on the loopback, by name.
func (p *page) visit(address, path string) {
	p.Helper()
	p.do(chromedp.Navigate("http://" + strings.Replace(address, "127.0.0.1", name, 1) + "/" + path))
}

func eval[T any](p *page, script string) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%s: %v", script, err)
	}
	return value
}

// within reports whether a script comes true in time. It may fail meanwhile, as it does
// during a reload.
func (p *page) within(limit time.Duration, script string) bool {
	for start := time.Now(); time.Since(start) < limit; time.Sleep(10 * time.Millisecond) {
		if is, _ := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("Boolean("+script+")")); is {
			return true
		}
	}
	return false
}

func (p *page) await(script string) {
	p.Helper()
	if !p.within(patience, script) {
		p.Fatalf("never true: %s\nThe page says:\n%s", script, eval[string](p, "document.body.innerText"))
	}
}

func (p *page) see(text string) {
	p.Helper()
	p.await(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// the returns a script for the first visible element that a selector matches.
func the(selector string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].find(e => e.checkVisibility())", selector)
}

// labelled is like [the] for a button or link whose words start with some.
func labelled(words string) string {
	return fmt.Sprintf(`[...document.querySelectorAll("button, a")].find(e => e.checkVisibility() && (e.ariaLabel ?? e.innerText).startsWith(%q))`, words)
}

type point struct{ X, Y float64 }

// find waits until an element lies still and uncovered, and returns its middle.
func (p *page) find(element string) point {
	p.Helper()
	p.await(element)
	script := fmt.Sprintf(`(async () => {
		const middle = () => { const r = %[1]s?.getBoundingClientRect(); return r ? {X: r.x + r.width / 2, Y: r.y + r.height / 2} : {X: -1, Y: -1}; };
		if (!%[1]s?.closest("#view")) %[1]s?.scrollIntoView({block: "nearest"});
		const before = middle();
		await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
		const at = middle();
		return at.X === before.X && at.Y === before.Y && %[1]s?.contains(document.elementFromPoint(at.X, at.Y)) ? at : {X: -1, Y: -1};
	})()`, element)
	for start := time.Now(); time.Since(start) < patience; {
		if at := eval[point](p, script); at.X >= 0 {
			return at
		}
	}
	p.Fatalf("a finger cannot reach %s", element)
	return point{}
}

// touch sends an event of some fingers, a while after the last.
func (p *page) touch(kind input.DispatchTouchEventType, after time.Duration, fingers ...point) {
	p.Helper()
	// A new gesture catches up with the real time: all that is before a page loaded is its time 0.
	if after >= time.Second && p.clock.Before(time.Now()) {
		p.clock = time.Now()
	}
	p.clock = p.clock.Add(after)
	event := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}, Timestamp: input.TimeSinceEpoch(float64(p.clock.UnixMilli()) / 1000)}
	for i, at := range fingers {
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
	}
	if _, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event); err != nil {
		p.Fatal(err)
	}
}

func (p *page) tapAt(at point, after time.Duration) {
	p.Helper()
	p.touch(input.DispatchTouchEventTypeTouchStart, after, at)
	p.touch(input.DispatchTouchEventTypeTouchEnd, 30*time.Millisecond)
}

// tap returns once the page has had the click. On a busy machine the finger can stay down
// so long that the browser makes none, or a new layout can come first. Then it taps again,
// as a person would.
func (p *page) tap(element string) {
	p.Helper()
	for range 4 {
		at := p.find(element)
		eval[bool](p, `(addEventListener("click", e => { window.awaitsClick = !`+element+`?.contains(e.target); }, {once: true, capture: true}), window.awaitsClick = true)`)
		if p.screen.touch {
			p.tapAt(at, time.Second)
		} else {
			p.do(chromedp.MouseClickXY(at.X, at.Y))
		}
		if p.within(patience/6, "!window.awaitsClick") {
			return
		}
		p.Logf("a touch on %s was no tap", element)
	}
	p.FailNow()
}

// drag moves some fingers, each by its own offset.
func (p *page) drag(from []point, by ...point) {
	p.Helper()
	const steps = 5
	p.touch(input.DispatchTouchEventTypeTouchStart, time.Second, from...)
	for step := 1.0; step <= steps; step++ {
		var fingers []point
		for i, at := range from {
			fingers = append(fingers, point{at.X + by[i].X*step/steps, at.Y + by[i].Y*step/steps})
		}
		p.touch(input.DispatchTouchEventTypeTouchMove, 100*time.Millisecond, fingers...)
	}
	p.touch(input.DispatchTouchEventTypeTouchEnd, 500*time.Millisecond)
}

// write puts text into a field, and presses Enter.
func (p *page) write(selector, text string) {
	p.Helper()
	p.await(the(selector))
	eval[bool](p, fmt.Sprintf("(%[1]s.value = %[2]q, %[1]s.focus(), true)", the(selector), text))
	p.do(chromedp.KeyEvent("\r"))
}

// join takes a seat under a name.
func (p *page) join(address, code, name string) {
	p.Helper()
	p.visit(address, code)
	p.write("#name", name)
	p.await(the("#table"))
}

// position returns that of the snapshot on the page.
func (p *page) position() string { return eval[string](p, the("#table")+".dataset.at") }

// moves does something, and waits for the table to move on.
func (p *page) moves(act func()) {
	p.Helper()
	before := p.position()
	act()
	p.await(fmt.Sprintf("%s.dataset.at !== %q", the("#table"), before))
}
