package podium_test

import (
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"dominoes/internal/render"
	"dominoes/internal/render/motion"
	"dominoes/internal/render/podium"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/texttest"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

var names = []string{"Ada", "Grace", "Noor", "Zoë", "李雷", "Linus", "Mo", "Bartholomew Featherstonehaugh", "Kai 🎲", "Ines", "Tariq", "Uma"}

func themeFor(name string, profile termenv.Profile) *render.Theme {
	r := lipgloss.NewRenderer(io.Discard)
	r.SetColorProfile(profile)
	return render.NewTheme(name, r)
}

var bare, felt = themeFor("felt", termenv.Ascii), themeFor("felt", termenv.TrueColor)

// endings plays a match at random, and returns it at the end of its first round and of its last.
func endings(tb testing.TB, game *rules.Game, players int, settings ...string) []*rules.Match {
	tb.Helper()
	m, random := matchtest.Deal(tb, matchtest.Options(tb, game, players, settings...), 1), rand.New(rand.NewPCG(1, 2))
	var first *rules.Match
	for m.Status() != rules.MatchOver {
		if legal := m.Legal(); len(legal) > 0 {
			matchtest.Play(tb, m, legal[random.IntN(len(legal))])
		} else if _, err := m.Start(m.NextDeal(1)); err != nil {
			tb.Fatal(err)
		}
		if first == nil && m.Table().Over() {
			first = m.Rewind(1, m.MoveCount())
		}
	}
	return []*rules.Match{first, m}
}

func sceneOf(m *rules.Match) render.Scene {
	view, cast := m.View(rules.NoSeat), words.Cast{Names: names[:m.Options().Players()], You: rules.NoSeat}
	s := render.Scene{View: view}
	if view.Over() {
		s.Panel = &render.Panel{Result: &podium.Result{View: view, Cast: cast, Notes: []styled.Line{
			styled.Text(styled.Normal, "The tally."), styled.Text(styled.Normal, "The offer."),
		}}}
	}
	for _, name := range cast.Names {
		s.Seats = append(s.Seats, render.Seat{Name: name})
	}
	return s
}

// sheet returns the text of a frame's result, row by row.
func sheet(f *render.Frame) (rows []string) {
	for _, hit := range f.Hits {
		if hit.Kind == render.HitPanel {
			for _, row := range strings.Split(ansi.Strip(f.String()), "\n")[hit.Rect.Min.Y:hit.Rect.Max.Y] {
				rows = append(rows, ansi.Cut(row, hit.Rect.Min.X, hit.Rect.Max.X))
			}
		}
	}
	return rows
}

func flowed(rows []string) string { return strings.Join(strings.Fields(strings.Join(rows, " ")), " ") }

func TestEveryResultShowsEveryoneInOrderOfRank(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, game := range rules.Games() {
		fewest, most := game.Players()
		for _, players := range []int{fewest, (fewest + most) / 2, most} {
			for _, m := range endings(t, game, players) {
				s := sceneOf(m)
				for i, window := range []image.Point{{80, 23}, {80, 23}, {140, 41}, {80 + random.IntN(171), 23 + random.IntN(47)}} {
					f := render.Draw(s, []*render.Theme{bare, felt}[i%2], window.X, window.Y)
					if err := check(f, s, window); err != nil {
						t.Fatalf("%v for %d at %v: %v\n%s", game, players, window, err, ansi.Strip(f.String()))
					}
				}
			}
		}
	}
}

// check wants the whole result on the screen without scrolling, but for the hands.
func check(f *render.Frame, s render.Scene, window image.Point) error {
	rows := strings.Split(f.String(), "\n")
	for _, row := range rows {
		if ansi.StringWidth(row) != window.X || len(rows) != window.Y {
			return fmt.Errorf("the row %q of %d does not fit", row, len(rows))
		}
	}
	text, result := flowed(sheet(f)), s.Panel.Result
	for _, want := range []string{result.Title(), "The tally.", "The offer."} {
		if !strings.Contains(text, want) {
			return fmt.Errorf("%q is missing", want)
		}
	}
	if result.HasStory() != strings.Contains(text, "round └") {
		return fmt.Errorf("a chart is wanted: %t", result.HasStory())
	}
	for _, rank := range words.Ranking(&s.View.Table) {
		row := regexp.MustCompile(fmt.Sprintf(`(★|\b%s) %s\D.*?\b%d\b`, words.Ordinal(rank.Place), string([]rune(names[rank.Seat])[0]), s.View.Total(rank.Seat)))
		at := row.FindStringIndex(text)
		if at == nil {
			return fmt.Errorf("%s is missing, or out of order", names[rank.Seat])
		}
		text = text[at[1]:]
	}
	return nil
}

func TestTwelveHandsAreAllToBeSeenInTheSmallestWindow(t *testing.T) {
	for _, m := range endings(t, rules.MexicanTrain, 12) {
		s, seen := sceneOf(m), ""
		for most := render.Draw(s, felt, 80, 23).MaxScroll.Y; s.Scroll.Y <= most; s.Scroll.Y++ {
			seen += flowed(sheet(render.Draw(s, felt, 80, 23)))
		}
		for _, hand := range m.Results()[len(m.Results())-1].Hands {
			for tile := range hand.All() {
				if !strings.Contains(seen, styled.Tiles(tile).String()) { // with its brackets, which keep it from the next row's
					t.Errorf("%v is never shown", tile)
				}
			}
		}
	}
}

func TestAResultIsLegibleInEveryTheme(t *testing.T) {
	var scenes []render.Scene
	for _, m := range append(endings(t, rules.Draw, 2), endings(t, rules.ChickenFoot, 12)...) {
		scenes = append(scenes, sceneOf(m))
	}
	for _, name := range render.Themes() {
		for _, profile := range []termenv.Profile{termenv.ANSI, termenv.ANSI256, termenv.TrueColor} {
			theme, frames := themeFor(name, profile), ""
			for _, s := range scenes {
				frames += render.Draw(s, theme, 80, 23).String() + render.Draw(s, theme, 140, 41).String()
			}
			for _, fault := range texttest.Illegible(frames) {
				t.Errorf("%s in %s: %s", name, profile.Name(), fault)
			}
			if foreign := regexp.MustCompile(`[\x{2190}-\x{27ff}·•]`).FindString(frames); theme.ASCII() && foreign != "" {
				t.Errorf("%s has a %s", name, foreign)
			}
		}
	}
}

func TestAResultSurvivesAnyWindow(t *testing.T) {
	for _, m := range matchtest.Sweep(append(endings(t, rules.Skyscraper, 2), endings(t, rules.Block, 4, "teams=yes")...)) {
		for width := 26; width < 80; width += 5 {
			for height := range 24 {
				s := sceneOf(m)
				s.Scroll.Y = height
				if rows := strings.Split(render.Draw(s, felt, width, height).String(), "\n"); len(rows) != max(height, 1) {
					t.Fatalf("%d × %d has %d rows", width, height, len(rows))
				}
			}
		}
	}
}

func TestCountingUpEndsInTheStillFrame(t *testing.T) {
	for _, m := range endings(t, rules.Block, 3) {
		was, still := sceneOf(m.Rewind(m.Table().Round(), m.MoveCount()-1)), sceneOf(m)
		reel, want := motion.Reel(motion.CountUp(was, still)), render.Draw(still, felt, 140, 41).String()
		frames := map[string]bool{}
		for n := range reel.Frames() {
			frames[render.Draw(reel.Dress(still, n), felt, 140, 41).String()] = true
		}
		if got := render.Draw(reel.Dress(still, reel.Frames()), felt, 140, 41).String(); got != want || len(frames) < 5 {
			t.Errorf("%d different frames lead to\n%s", len(frames), got)
		}
		if motion.CountUp(still, still) != nil {
			t.Error("a result that is already up is counted again")
		}
	}
}

func BenchmarkResult(b *testing.B) {
	for _, players := range []int{2, 12} {
		for i, m := range endings(b, rules.MexicanTrain, players) {
			b.Run(fmt.Sprint(players, []string{"/round", "/match"}[i]), func(b *testing.B) {
				s, easel := sceneOf(m), new(render.Easel)
				for b.Loop() {
					easel.Draw(s, felt, 200, 59)
				}
			})
		}
	}
}
