package terminal_test

import (
	"fmt"
	"image"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/vt"

	"dominoes/internal/terminal"
)

// A counter counts to thirty in a second after each key. A view takes it a millisecond.
type counter struct {
	count, views int
	lookedUp     bool // every key has come after a view of the state that it met
	drawn        int
	newsAt       time.Time     // until it has been drawn
	newsWaited   time.Duration // for that
}

// A step is motion, and the news that follows the last is not.
type (
	step struct{}
	news struct{ at time.Time }
)

func (step) Skippable() {}

func (c *counter) Init() tea.Cmd { return nil }

func (c *counter) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case news:
		c.newsAt = msg.at
		return c, nil
	case tea.KeyMsg:
		c.lookedUp = c.lookedUp && c.drawn == c.count
	case step:
	default:
		return c, nil
	}
	if c.count++; c.count%30 == 0 {
		return c, tea.Tick(time.Second/30, func(at time.Time) tea.Msg { return news{at} })
	}
	return c, tea.Tick(time.Second/30, func(time.Time) tea.Msg { return step{} })
}

func (c *counter) View() string {
	time.Sleep(time.Millisecond)
	if !c.newsAt.IsZero() {
		c.newsAt, c.newsWaited = time.Time{}, time.Since(c.newsAt)
	}
	c.views, c.drawn = c.views+1, c.count
	return fmt.Sprintf("a row that is too wide\n\n%s%d", strings.Repeat("·", max(5-c.count/10, 0)), c.count)
}

// counted types keys at a counter on a terminal of 10 × 4, and returns what that shows
// ten seconds later.
func counted(t *testing.T, budget time.Duration, keys string) (c *counter, screen string) {
	t.Helper()
	c = &counter{lookedUp: true}
	synctest.Test(t, func(t *testing.T) {
		in, typed := io.Pipe()
		out, sizes := vt.NewSafeEmulator(10, 4), make(chan image.Point, 1)
		sizes <- image.Pt(10, 4)
		var running sync.WaitGroup
		running.Go(func() {
			_ = terminal.Terminal{In: in, Out: out, Sizes: sizes, Budget: terminal.NewBudget(budget)}.Run(t.Context(), c)
		})
		time.Sleep(time.Second)
		_, _ = io.WriteString(typed, keys)
		time.Sleep(10 * time.Second)
		synctest.Wait()
		screen = strings.TrimSpace(out.String())
		_ = typed.Close()
		if running.Wait(); out.IsAltScreen() || out.CursorHidden() {
			t.Error("the terminal is not given back")
		}
	})
	return c, screen
}

func TestMotionIsSkippedOnceTheBudgetIsSpentAndItsEndIsShown(t *testing.T) {
	const want = "a row that\n\n··30"
	if c, screen := counted(t, time.Second, "x"); screen != want || c.views != 32 {
		t.Errorf("with time to spare there were %d views, and the last is %q", c.views, screen)
	}
	if c, screen := counted(t, time.Millisecond, "x"); screen != want || c.views > 12 {
		t.Errorf("with none there were %d views, and the last is %q", c.views, screen)
	}
}

func TestNewsIsNotKeptWaitingByASpentBudget(t *testing.T) {
	if c, _ := counted(t, time.Millisecond, "x"); c.newsWaited == 0 || c.newsWaited > time.Second/50 {
		t.Errorf("the news was drawn after %v", c.newsWaited)
	}
}

func TestAKeyMeetsAFreshView(t *testing.T) {
	if c, _ := counted(t, time.Second, "xy"); !c.lookedUp {
		t.Error("a key came before the view of the last")
	}
}
