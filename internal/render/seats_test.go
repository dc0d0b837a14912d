package render

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func TestAFrameWithoutItsLogSaysWhoIsToMoveWhoLaidLastAndWhoIsNearlyOut(t *testing.T) {
	for game, counts := range map[*rules.Game][]int{rules.Block: {2, 3, 4}, rules.FiveUp: {4}, rules.ChickenFoot: {4, 7, 12}} {
		for _, players := range counts {
			m := deal(t, game, players, 2)
			for move := range playOut(t, m, 2) {
				s, window := sceneOf(m.Rewind(1, move), false), []image.Point{{80, 23}, {140, 41}, {104, 33}}[move%3]
				s.Log, s.Say = nil, nil
				f := read(Draw(s, bare, window.X, window.Y))
				last, _, laid := lastEvent[rules.Laid](s.View.History())
				for seat := range s.View.Options().Seats() {
					spots, mover := f.Seats[seat], seat == s.View.Turn()
					name, around := f.text(spots.Name), f.text(spots.Name.Union(spots.Hand).Union(spots.Hand.Add(image.Pt(-12, 0))).Union(spots.Hand.Add(image.Pt(22, 1))).Intersect(image.Rectangle{Max: window}))
					if strings.Contains(name, "▶") != mover || strings.Contains(name, "•") != (laid && last.Seat == seat && !mover) ||
						!strings.Contains(f.text(spots.Score), strconv.Itoa(s.View.Total(seat))) ||
						s.View.Held(seat) == 1 && !mover && !strings.Contains(around, "last tile") && !strings.Contains(around, "1 tile") && !strings.Contains(around, "▮1") {
						t.Fatalf("%v, move %d: seat %d is wrong at %+v:\n%s", game, move, seat.Number(), spots, f)
					}
				}
				if _, shown := f.laid()[last.Move.Tile()]; laid && !shown && !f.Folded {
					t.Fatalf("%v, move %d: the last tile is not shown:\n%s", game, move, f)
				}
			}
		}
	}
}

func TestPlayGoesClockwiseFromTheViewerAndPartnersShareAScore(t *testing.T) {
	m := deal(t, rules.Block, 4, 1, "teams=yes")
	for viewer := range m.Options().Seats() {
		f := Draw(Scene{View: m.View(viewer)}, bare, 140, 41)
		at := func(after rules.Seat) image.Point { return f.Seats[(viewer+after)%4].Name.Min }
		if near, left, far, right := at(0), at(1), at(2), at(3); far.Y >= left.Y || left.Y >= near.Y || left.X >= far.X || far.X >= right.X {
			t.Errorf("seat %d sees:\n%s", viewer.Number(), f)
		}
		if text := f.String(); !strings.Contains(text, "Us 0") || !strings.Contains(text, "Them 0") || strings.Count(text, "your partner") != 1 {
			t.Errorf("seat %d sees no sides:\n%s", viewer.Number(), f)
		}
	}
}

func TestAPassIsAKnockAndThePileShrinks(t *testing.T) {
	m, knocks := deal(t, rules.Draw, 2, 1), 0
	full := read(Draw(sceneOf(m, false), bare, 140, 41))
	for m.Status() == rules.Playing {
		move := m.Legal()[0]
		matchtest.Play(t, m, move)
		f := read(Draw(sceneOf(m, false), bare, 140, 41))
		if got := strings.Count(f.text(full.Boneyard), "▆▆"); got != m.Table().Boneyard() {
			t.Fatalf("the pile has %d bricks:\n%s", got, f)
		}
	}
	for m = deal(t, rules.Block, 4, 2); m.Status() == rules.Playing; {
		move := m.Legal()[0]
		if matchtest.Play(t, m, move); !move.Lays() && m.Status() == rules.Playing {
			knocks++
			if f := Draw(sceneOf(m, false), bare, 140, 41); !strings.Contains(f.String(), "knock knock") {
				t.Fatalf("nobody knocks:\n%s", f)
			}
		}
	}
	if knocks == 0 {
		t.Error("nobody passed")
	}
}

func TestAReplayOfTwelveShowsEveryHandOrSaysThatItCannot(t *testing.T) {
	for _, game := range []*rules.Game{rules.ChickenFoot, rules.MexicanTrain} {
		for _, percent := range []int{0, 40, 90} {
			s := busy(partWay(t, deal(t, game, 12, 1), percent))
			s.Hand, s.Marks, s.Places, s.Ghost = Hand{}, Marks{}, nil, rules.Move{}
			text := Draw(s, bare, 80, 23).String()
			for _, seat := range s.Seats {
				for _, tile := range seat.Hand {
					if !strings.Contains(text, strings.Replace(tile.String(), "-", "|", 1)) {
						t.Fatalf("%v: %s's %v is missing:\n%s", game, seat.Name, tile, text)
					}
				}
			}
		}
	}
	s := busy(deal(t, rules.MexicanTrain, 12, 1, "hand=11"))
	s.Hand, s.Say = Hand{}, fourRows
	if f := Draw(s, bare, 80, 23); !strings.Contains(f.String(), "no room for") {
		t.Errorf("hands are left out without a word:\n%s", f)
	}
}

// Each term of a count is a plain end, or else a double shown as its tile.
func TestFiveUpShowsDoublesInItsCountAndTipsByTheirOwnSign(t *testing.T) {
	terms := func(v *rules.View) (want []string, tips bool) {
		for end := range v.Layout().Ends() {
			switch n := strconv.Itoa(end.Number); {
			case !end.Counts:
				tips = true
			case end.Tile.IsDouble():
				want = append(want, "["+n+"|"+n+"]")
			default:
				want = append(want, n)
			}
		}
		return slices.Sorted(slices.Values(want)), tips
	}
	written := func(text, after string) []string {
		_, text, _ = strings.Cut(text, after)
		text, _, _ = strings.Cut(text, " = ")
		return slices.Sorted(strings.SplitSeq(text, " + "))
	}
	for seed := range uint64(12) {
		for m := deal(t, rules.FiveUp, 3, seed); m.Status() == rules.Playing; {
			s := sceneOf(m, false)
			s.Ghost = m.Legal()[0]
			text := Draw(s, bare, 200, 59).String()
			matchtest.Play(t, m, s.Ghost)
			now, tips := terms(s.View)
			next, _ := terms(m.View(0))
			if bare := func(terms []string) bool { return len(terms) < 2 && !strings.Contains(strings.Join(terms, ""), "[") }; bare(now) || bare(next) {
				continue
			}
			if !slices.Equal(written(text, "Count "), now) || s.Ghost.Lays() && !slices.Equal(written(text, "with "+s.Ghost.Tile().String()+": "), next) ||
				strings.Contains(text, "·") || !s.Ghost.Lays() && strings.Contains(text, "~") != tips {
				t.Fatalf("seed %d: want %v and then %v:\n%s", seed, now, next, text)
			}
		}
	}
}
