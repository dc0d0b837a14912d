package render

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/render/board"
	"dominoes/internal/render/geom"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/words"
	"dominoes/rules"
)

// eachPosition calls visit before every move of a random round, whose players leave
// as many doubles open on trains as they can.
func eachPosition(t *testing.T, m *rules.Match, visit func()) {
	t.Helper()
	for random := rand.New(rand.NewPCG(7, 8)); m.Status() == rules.Playing; {
		visit()
		legal := m.Legal()
		move := legal[random.IntN(len(legal))]
		for _, other := range legal {
			if other.Kind() == rules.KindDone && slices.Contains(m.Table().Trains().OpenDoubles(), rules.TrainOf(m.Turn())) || other.Kind() == rules.KindTrain && other.Tile().IsDouble() {
				move = other
			}
		}
		matchtest.Play(t, m, move)
	}
}

func TestTrainsKeepClearOfEachOtherInTheSmallestWindow(t *testing.T) {
	for players := 2; players <= rules.MaxSeats; players++ {
		s := sceneOf(partWay(t, deal(t, rules.MexicanTrain, players, 1), 90), true)
		s.Say = fourRows
		f := read(Draw(s, bare, 80, 23))
		tiles := f.hits(HitLaid)
		for _, a := range tiles {
			for _, b := range tiles {
				if a.Rect.Dy() == 1 && a.Rect.Add(image.Pt(0, 1)).Overlaps(b.Rect) {
					t.Fatalf("with %d players, %v lies on %v:\n%s", players, a.Tile, b.Tile, f)
				}
			}
		}
	}
}

func TestNothingAboutATrainLiesOverATile(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, players := range []int{2, 4, 6, 8, 12} {
		m := deal(t, rules.MexicanTrain, players, 2)
		eachPosition(t, m, func() {
			area := geom.Box(0, 1, 80+random.IntN(2)*random.IntN(120), 14+random.IntN(2)*random.IntN(40))
			r := board.Request{View: m.View(m.Turn()), Area: area, Steady: area, Ghost: m.Legal()[0], Solid: random.IntN(2) == 0}
			r.Boxed, r.Small = trainMargins(9, area.Dx())
			l := board.Lay(r)
			parts := []image.Rectangle{l.Preview.Rect}
			for _, tile := range l.Tiles {
				parts = append(parts, tile.Rect)
			}
			for _, train := range l.Trains {
				parts = append(parts, train.Head, train.Label, train.Owner, train.Status)
			}
			for i, part := range parts {
				if !part.In(area) || slices.ContainsFunc(parts[:i], part.Overlaps) {
					t.Fatalf("%d players in %v: %v is outside, or over something", players, area, part)
				}
			}
		})
	}
}

func TestATrainIsLitOnlyWhileATileIsLeftForIt(t *testing.T) {
	dead := 0
	for seed := range uint64(8) {
		m := deal(t, rules.MexicanTrain, 3, seed, "set=6", "hand=7")
		eachPosition(t, m, func() {
			s := sceneOf(m, false)
			for _, end := range Draw(s, bare, 80, 23).Board.Ends {
				if !s.View.Unplayed().Suit(end.Number).IsEmpty() {
					continue
				}
				if dead++; end.Live {
					t.Fatalf("train %s is lit, and no %d is left", end.Train, end.Number)
				}
			}
		})
	}
	if dead == 0 {
		t.Error("no train ran out of tiles")
	}
}

func TestTrainsShowEveryMarkerOpenDoubleAndWhoPlayedLast(t *testing.T) {
	most := 0
	for seed, players := range []int{4, 6, 8, 12} {
		m := deal(t, rules.MexicanTrain, players, uint64(seed), "set=15", fmt.Sprint("hand=", 120/players), "start=together", "doubles=free")
		eachPosition(t, m, func() {
			s := sceneOf(m, true)
			s.Log = nil
			text, trains := Draw(s, bare, 80, 23).String(), s.View.Trains()
			want := map[string]int{"⚑": 0}
			for seat := range m.Options().Seats() {
				if trains.HasMarker(rules.TrainOf(seat)) {
					want["⚑"]++
				}
			}
			for i := range trains.OpenDoubles() {
				if _, binding := trains.OpenDouble(); i > 0 || !binding {
					want[words.Ordinal(i+1)] = 1
				}
			}
			if len(trains.OpenDoubles()) == 1 && len(want) == 1 {
				want["cover"] = 1
			}
			if laid, _, ok := lastEvent[rules.Laid](s.View.History()); ok && laid.Seat < 3 {
				want[testNames[laid.Seat]] = 2 // at the seat, and on the train
			}
			for words, n := range want {
				if strings.Count(text, words) != n {
					t.Fatalf("want %q %d times:\n%s", words, n, text)
				}
			}
			most = max(most, len(trains.OpenDoubles()))
		})
	}
	if most < 3 {
		t.Errorf("at most %d doubles were open", most)
	}
}
