package render

import (
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

var testNames = []string{"Ada", "Grace", "Noor", "Zoë", "李雷", "Linus", "Mo", "Bartholomew Featherstonehaugh-Cholmondel", "Kai 🎲", "Ines", "Tariq", "Uma"}

func themeFor(name string, profile termenv.Profile) *Theme {
	r := lipgloss.NewRenderer(io.Discard)
	r.SetColorProfile(profile)
	return NewTheme(name, r)
}

// bare is the default theme as NO_COLOR shows it.
var bare = themeFor("felt", termenv.Ascii)

// deal starts a match. Settings are written like "set=12".
func deal(tb testing.TB, game *rules.Game, players int, seed uint64, settings ...string) *rules.Match {
	tb.Helper()
	return matchtest.Deal(tb, matchtest.Options(tb, game, players, settings...), seed)
}

// playOut makes random moves to the end of the round, and returns how many.
func playOut(tb testing.TB, m *rules.Match, seed uint64) int {
	tb.Helper()
	random, moves := rand.New(rand.NewPCG(seed, 1)), 0
	for ; m.Status() == rules.Playing; moves++ {
		legal := m.Legal()
		matchtest.Play(tb, m, legal[random.IntN(len(legal))])
	}
	return moves
}

// sceneOf returns a position as the player to move sees it, with the cursor on a
// legal move. If picked, that move's tile is chosen and previewed.
func sceneOf(m *rules.Match, picked bool) Scene {
	v := m.View(max(m.Turn(), 0))
	s := Scene{View: v, Recent: 1, Say: []styled.Line{styled.Text(styled.Strong, "Choose a tile.")}}
	names := testNames[:m.Options().Players()]
	for i, name := range names {
		s.Seats = append(s.Seats, Seat{Name: name, Level: []string{"", "expert"}[i%2]})
	}
	history := v.History()
	for _, sentence := range (words.Cast{Names: names, You: v.Seat()}).Events(history[max(len(history)-40, 0):]) {
		s.Log = append(s.Log, styled.Text(styled.Normal, sentence))
	}
	legal := v.Legal()
	if m.Options().HandSize() == 0 {
		if picked && len(legal) > 0 {
			s.Ghost = legal[len(legal)/2]
		}
		return s
	}
	s.Hand = Hand{Tiles: slices.AppendSeq([]rules.Tile{}, v.Hand(v.Seat()).All()), Cursor: -1}
	for _, move := range legal {
		switch {
		case !move.Lays():
			s.Hand.Button, s.Hand.Cursor = move.String(), len(s.Hand.Tiles)
		case !s.Hand.Playable.Has(move.Tile()):
			s.Hand.Playable, s.Hand.Cursor = s.Hand.Playable.With(move.Tile()), slices.Index(s.Hand.Tiles, move.Tile())
		}
	}
	if picked && s.Hand.Cursor >= 0 && s.Hand.Cursor < len(s.Hand.Tiles) {
		others := func(move rules.Move) bool { return !move.Lays() || move.Tile() != s.Hand.Tiles[s.Hand.Cursor] }
		s.Places = SortPlaces(v, slices.DeleteFunc(legal, others))
		s.Ghost, s.Hand.Picked = s.Places[len(s.Places)-1], true
	}
	return s
}

// handOver turns a scene into the one shown while the keyboard is passed.
func handOver(s Scene, m *rules.Match) Scene {
	s.View, s.Hand, s.Places, s.Ghost, s.Say = m.View(rules.NoSeat), Hand{}, nil, rules.Move{}, nil
	s.Panel = &Panel{Title: "Pass the keyboard", Lines: []styled.Line{
		styled.Text(styled.Normal, "A tile was laid."), nil, {styled.Normal.Span("Press "), styled.Accent.Span("space"), styled.Normal.Span(" when you are ready.")},
	}}
	return s
}

// roundOver turns a scene into a round's result, with a row for each hand.
func roundOver(s Scene, m *rules.Match) Scene {
	s.Hand, s.Say, s.Panel = Hand{}, nil, &Panel{Title: "The round is over"}
	for seat := range m.Options().Seats() {
		hand := slices.Collect(s.View.Hand(seat).All())
		s.Panel.Lines = append(s.Panel.Lines, append(styled.Text(styled.Strong, styled.Fit(testNames[seat], 9)), styled.Tiles(hand...)...))
	}
	return s
}

// bushy returns a round of double-twelve Chicken Foot for twelve, as it stands once
// it has thirty open ends, which is the most that there can be, and at its end.
func bushy(tb testing.TB) (widest, over *rules.Match) {
	tb.Helper()
	const seed = 4
	m, random := deal(tb, rules.ChickenFoot, 12, seed, "arms=6"), rand.New(rand.NewPCG(seed, 1))
	for moves := 1; m.Status() == rules.Playing; moves++ {
		legal := m.Legal()
		move := legal[random.IntN(len(legal))]
		for _, other := range legal {
			if other.Lays() && other.Tile().IsDouble() {
				move = other
			}
		}
		matchtest.Play(tb, m, move)
		if widest == nil && len(slices.Collect(m.Table().Layout().Ends())) == 30 {
			widest = m.Rewind(1, moves)
		}
	}
	if widest == nil {
		tb.Fatal("the round never has thirty open ends")
	}
	return widest, m
}

// partWay returns a round of random moves as it stood a percentage of the way through.
func partWay(tb testing.TB, m *rules.Match, percent int) *rules.Match {
	tb.Helper()
	return m.Rewind(1, playOut(tb, m, 3)*percent/100)
}
