package coach

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/coach/tracker"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func TestAHintIsTheLevelsOwnMove(t *testing.T) {
	m := read(t, "draw", "rules hand=3\nround\nhand 6-6 1-1 2-2\nhand 6-5 6-4 6-0\nmoves 6-6").Match
	for _, level := range player.Levels() {
		want, _ := bot.Choose(t.Context(), level, m.View(1), 5)
		if tip, err := Hint(t.Context(), level, m.View(1), 5); err != nil || tip.Move != want {
			t.Errorf("%v hints %v (%v), and plays %v", level, tip.Move, err, want)
		}
		if _, err := Hint(t.Context(), level, m.View(0), 5); !errors.Is(err, bot.ErrNoMove) {
			t.Errorf("%v out of turn: %v", level, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Hint(ctx, player.Expert, m.View(1), 5); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled hint: %v", err)
	}
}

func TestEveryForcedMoveHasATip(t *testing.T) {
	for _, o := range tables(t) {
		type situation struct {
			kind rules.MoveKind
			held int
		}
		met := map[situation]bool{}
		for m := range positions(t, o, 1) {
			legal := m.Legal()
			s := situation{legal[0].Kind(), min(m.Table().Held(m.Turn()), 2)}
			if len(legal) > 1 || met[s] {
				continue
			}
			met[s] = true
			tip, err := Hint(t.Context(), player.Expert, m.View(m.Turn()), 1)
			if err != nil || tip.Move != legal[0] || len(tip.Ranked) != 1 || !strings.Contains(string(tip.Text), "only move") {
				t.Errorf("%s: the tip for %v is %+v (%v)", matchtest.Name(o), legal, tip, err)
			}
		}
	}
}

func TestHiddenTilesChangeNoHintTrackerOrGrade(t *testing.T) {
	type help struct {
		Tip     Tip
		Tracker tracker.Tracker
		Review  Report
	}
	// ask gets all the help there is for the one person at a table.
	ask := func(m *rules.Match, move rules.Move) help {
		seat, r := m.Turn(), seated(m, player.Easy, player.Easy, player.Easy)
		r.Seats[seat].Level = player.None
		unseen, _ := tracker.Track(m.View(seat))
		tip, err := Hint(t.Context(), player.Expert, m.View(seat), 1)
		if _, refusal := m.Play(move); err != nil || refusal != nil {
			t.Fatal(err, refusal)
		}
		report := review(t, r, Scope{OnShow: []rules.Seat{seat}})
		if len(report.Decisions) == 0 {
			t.Errorf("%v: nothing is graded", m.Options().Game())
		}
		return help{tip, unseen, report}
	}
	random := rand.New(rand.NewPCG(3, 3))
	for _, game := range matchtest.Sweep(rules.Games()) {
		var other *rules.Match
		for seed := uint64(0); other == nil; seed++ {
			for m := range positions(t, matchtest.Options(t, game, 3), seed) {
				made, legal := len(m.Log()[0].Moves), m.Legal()
				if made < 4 || !hasChoice(m.View(m.Turn())) {
					continue
				}
				if other = matchtest.Swapped(m, random); other != nil {
					if a, b := ask(m, legal[0]), ask(other, legal[0]); !reflect.DeepEqual(a, b) {
						t.Errorf("%v: swapping hidden tiles turns\n%+v into\n%+v", game, a, b)
					}
					break
				}
			}
		}
	}
}
