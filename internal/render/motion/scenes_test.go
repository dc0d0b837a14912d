package motion_test

import (
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"dominoes/internal/render"
	"dominoes/internal/render/motion"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

var names = []string{"Ada", "Grace", "李雷", "Zoë", "Kai 🎲", "Linus", "Mo", "Bartholomew Featherstonehaugh", "Noor", "Ines", "Tariq", "Uma"}

func themeFor(name string, profile termenv.Profile) *render.Theme {
	r := lipgloss.NewRenderer(io.Discard)
	r.SetColorProfile(profile)
	return render.NewTheme(name, r)
}

var felt = themeFor("felt", termenv.TrueColor)

// played returns a match after a round of random moves.
func played(tb testing.TB, game *rules.Game, players int, seed uint64) *rules.Match {
	tb.Helper()
	m, random := matchtest.Deal(tb, matchtest.Options(tb, game, players), seed), rand.New(rand.NewPCG(seed, 1))
	for m.Status() == rules.Playing {
		legal := m.Legal()
		matchtest.Play(tb, m, legal[random.IntN(len(legal))])
	}
	return m
}

// sceneOf returns a position as a seat sees it.
func sceneOf(m *rules.Match, seat rules.Seat) render.Scene {
	v := m.View(seat)
	s := render.Scene{View: v, Recent: 1, Turned: v.FaceUp(), Hand: render.Hand{Cursor: -1}}
	for _, name := range names[:m.Options().Players()] {
		s.Seats = append(s.Seats, render.Seat{Name: name})
	}
	if seat != rules.NoSeat && m.Options().Has(rules.TraitHands) {
		s.Hand.Tiles = slices.AppendSeq([]rules.Tile{}, v.Hand(seat).All())
	}
	return s
}

// A take is a motion, ready to be drawn.
type take struct {
	motion.Reel
	still  render.Scene
	theme  *render.Theme
	window image.Point
	easel  render.Easel
}

// shoot returns the motion that leads to a position after so many moves of the first round.
func shoot(m *rules.Match, moves int, seat rules.Seat, theme *render.Theme, window image.Point) *take {
	k := &take{still: sceneOf(m.Rewind(1, moves), seat), theme: theme, window: window}
	var was render.Scene
	var last *render.Frame
	if moves > 0 {
		was = sceneOf(m.Rewind(1, moves-1), seat)
		last = k.easel.Draw(was, theme, window.X, window.Y)
	}
	k.Reel = motion.Between(was, last, k.still)
	return k
}

func (k *take) frame(n int) *render.Frame {
	return k.easel.Draw(k.Dress(k.still, n), k.theme, k.window.X, k.window.Y)
}

// movesTo returns how many moves lead up to the first that brings an event of a type, from
// a number of moves on.
func movesTo[E rules.Event](tb testing.TB, m *rules.Match, from int) int {
	tb.Helper()
	for i, step := range m.View(0).Steps() {
		if i+1 >= from && slices.ContainsFunc(step.Events, func(e rules.Event) bool { _, ok := e.(E); return ok }) {
			return i + 1
		}
	}
	tb.Fatalf("the round has no %T", *new(E))
	return 0
}
