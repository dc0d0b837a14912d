package tui

import (
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/render"
	"dominoes/internal/render/motion"
	"dominoes/internal/store"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

// A clock steps a driver's motion by hand.
type clock struct {
	*driver
	timers int // set, and not yet run out
}

// animated turns motion on, from the next change of position.
func (d *driver) animated() *clock {
	c := &clock{driver: d}
	d.app.window.Animated = true
	d.app.View()
	d.app.after = func(wait time.Duration, _ func(time.Time) tea.Msg) tea.Cmd {
		if wait == motion.Tick {
			c.timers++
		}
		return nil
	}
	return c
}

// tick runs a timer out, and reports whether there was one.
func (c *clock) tick() bool {
	if c.timers == 0 {
		return false
	}
	c.timers--
	c.send(nextFrame{})
	return true
}

// film returns the frames from this one until no timer is left.
func (c *clock) film() []string {
	c.tb.Helper()
	frames := []string{c.app.View()}
	for c.tick() {
		if frames = append(frames, c.app.View()); len(frames) > 200 {
			c.tb.Fatalf("the motion never ends:\n%s", c.screen())
		}
	}
	return frames
}

const longBlock = "game block; rules hand=3; " + twoPeople + "round; hand 6-6 5-1 2-1; hand 6-5 4-4 4-3"

func TestEveryScreenWithATableMovesAndEndsOnItsStillFrame(t *testing.T) {
	for name, c := range map[string]struct {
		start       func() *driver
		ready, keys string
	}{
		"table":  {func() *driver { return driveTable(t, longBlock) }, "space", "enter"},
		"deal":   {func() *driver { return driveTable(t, twoHands+"; moves 6-6 6-5 5-1") }, "", "space"},
		"replay": {func() *driver { return drive(t, tempStore(t), Replay(recordtest.Fixture(t, longBlock+"; moves 6-6"))) }, "", "right"},
		"review": {func() *driver { return driveTable(t, thrownAway) }, "v enter", "right"},
		"lesson": {func() *driver { return drive(t, tempStore(t), Learn("block")) }, "", "enter"},
	} {
		t.Run(name, func(t *testing.T) {
			still, moving := c.start(), c.start()
			still.press(c.ready + " " + c.keys)
			moving.press(c.ready)
			clock := moving.animated()
			moving.press(c.keys)
			frames := slices.Compact(clock.film())
			if len(frames) < 5 || frames[len(frames)-1] != still.app.View() {
				t.Errorf("%d frames end in\n%s\nand the still one is\n%s", len(frames), moving.screen(), still.screen())
			}
		})
	}
}

func TestAKeyEndsMotionAndAStillTableSetsNoTimer(t *testing.T) {
	still, c := driveTable(t, longBlock), driveTable(t, longBlock).animated()
	still.press("space enter")
	c.press("space enter")
	if c.app.View(); !c.tick() || c.app.View() == still.app.View() {
		t.Fatal("nothing moves")
	}
	if c.press("f5"); c.app.View() != still.app.View() {
		t.Errorf("the motion goes on:\n%s", c.screen())
	}
	c.press("space")
	c.film()
	if c.press("right left"); c.timers != 0 {
		t.Errorf("a still table has %d timers", c.timers)
	}
}

// Keys come too fast for the guard against repeats, and too fast for motion to end.
func TestTheSameKeysGiveTheSameRecordWithAndWithoutMotion(t *testing.T) {
	keys := strings.Fields("enter enter enter enter enter enter space space space left right up down 1 2 m")
	gaps := []time.Duration{time.Millisecond, heldGap, repeatGap, repeatGap}
	for i, game := range matchtest.Sweep(rules.Games()) {
		t.Run(game.Name(), func(t *testing.T) {
			random, dropped := rand.New(rand.NewPCG(uint64(i), 14)), 0
			still, moving := driveRecord(t, dealt(t, game, 2, 2, 3)), driveRecord(t, dealt(t, game, 2, 2, 3)).animated()
			for range 150 {
				key, gap := keys[random.IntN(len(keys))], gaps[random.IntN(len(gaps))]
				var target image.Point
				if hits := still.frame().Hits; len(hits) > 0 && random.IntN(4) == 0 {
					target = hits[random.IntN(len(hits))].Rect.Min
				}
				for _, d := range []*driver{still, moving.driver} {
					if d.gap = gap; target != (image.Point{}) {
						d.click(target)
					} else {
						d.press(key)
					}
				}
				if still.app.repeats.dropping != moving.app.repeats.dropping {
					t.Fatalf("the guard depends on motion:\n%s", moving.screen())
				} else if still.app.repeats.dropping {
					dropped++
				}
				for range random.IntN(4) {
					moving.wantFit()
					moving.tick()
				}
				if moving.timers > 1 {
					t.Fatalf("there are %d timers", moving.timers)
				}
			}
			want, got := still.record.Match.Log(), moving.record.Match.Log()
			if len(want[0].Moves) < 5 || dropped == 0 || !reflect.DeepEqual(got, want) {
				t.Errorf("with %d presses dropped, motion gives\n%v\nand none gives\n%v", dropped, got, want)
			}
		})
	}
}

func TestAClickDuringMotionFindsTheTruePosition(t *testing.T) {
	start := func() *driver { return driveRecord(t, dealt(t, rules.Skyscraper, 2, 1, 3)) }
	still, c := start(), start().animated()
	still.press("enter enter")
	c.press("enter enter")
	if reflect.DeepEqual(c.frame().Hits, still.frame().Hits) {
		t.Fatal("the tower does not wait for its tile")
	}
	c.app.motion().Settle()
	if top := c.app.window.Top().(framed); !reflect.DeepEqual(top.Frame().Hits, still.frame().Hits) {
		t.Error("a click would be looked up in a frame of motion")
	}
}

func TestTheSettingOrTheInstantPaceTurnsMotionOff(t *testing.T) {
	d := drive(t, tempStore(t), Menu())
	d.routes.settings.Pace = store.PaceFast
	d.clickOn("Settings")
	for _, c := range []struct {
		label string
		want  bool
	}{{"Motion", false}, {"Motion", true}, {"Pace", false}} {
		if d.clickOn(c.label); d.app.window.Animated != c.want {
			t.Fatalf("motion is %t:\n%s", !c.want, d.screen())
		}
	}
}

func TestAHeavyMoveSkipsFramesButNotIntoAnotherWindow(t *testing.T) {
	rec := dealt(t, rules.Skyscraper, 2, 1, 1)
	for rec.Match.Status() == rules.Playing {
		advance(t, rec)
	}
	c := drive(t, tempStore(t), Replay(rec)).animated()
	c.resize(140, 42)
	c.press("e")
	for range rec.Match.MoveCount() {
		c.press("right")
		for last := c.app.View(); c.tick(); last = c.app.View() {
			if c.app.View() == last && c.app.motion().Moving() && !strings.HasPrefix(last, render.Anchor(c.frame().String())) {
				c.resize(141, 42)
				c.wantFit()
				return
			}
		}
	}
	t.Error("no frame is skipped")
}
