package habit_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/bot/habit"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// lead returns the mean margin of a habit in one seat, or one partnership, against
// the plain habit in the others.
func lead(o *rules.Options, h *habit.Habit, deals int) float64 {
	source, total := rand.NewPCG(1, 2), 0.0
	ours, theirs := h.Player(), habit.Plain(o).Player()
	var dealt rules.Round
	for range deals {
		dealt.Shuffle(o, source)
		for seat := range o.Seats() {
			r := dealt
			for ours.Notes = (habit.Notes{}); !r.Over(); {
				mover, moves, best := theirs, r.Moves(nil), 0
				if o.Allied(seat, r.Turn()) {
					mover = ours
				}
				if len(moves) > 1 {
					appeal := mover.Appeal(&r, moves)
					best = slices.Index(appeal, slices.Max(appeal))
				}
				ours.Play(&r, moves[best])
			}
			total += bot.Margin(&r.Table, seat)
		}
	}
	return total / float64(deals*o.Players())
}

func TestEveryFittedHabitBeatsThePlainOne(t *testing.T) {
	for _, course := range bot.Courses() {
		o := course.Tables[1]
		fitted := habit.For(o)
		if bytes.Equal(fitted.Bytes(), habit.Plain(o).Bytes()) {
			t.Logf("%s has no weights, and plays by the plain habit", habit.Name(o))
		} else if got := lead(o, fitted, 300); got <= 0 {
			t.Errorf("%s leads the plain habit by %v", habit.Name(o), got)
		}
	}
}

func TestFittingLearnsAndIsRepeatable(t *testing.T) {
	o := matchtest.Options(t, rules.Draw, 2)
	course := habit.Course{Tables: []*rules.Options{o}, Rounds: 10_000, Margin: bot.Margin, Point: 0.5}
	fitted := habit.Fit(course)
	if got := lead(o, fitted, 2000); got < 1 {
		t.Errorf("it leads the plain habit by %v", got)
	}
	if !bytes.Equal(fitted.Bytes(), habit.Fit(course).Bytes()) {
		t.Error("a second fit gives other weights")
	}
}

// A habit plays out whole rounds, where it could reach the other hands.
func TestAppealNeverDependsOnAHiddenTile(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(1, 1)), 0
	for _, course := range bot.Courses() {
		o := course.Tables[1]
		for m := range matchtest.Positions(t, o, 1) {
			if moves, other := m.Legal(), matchtest.Swapped(m, random); len(moves) > 1 && other != nil {
				a, b := habit.For(o).Player().Appeal(m.Round(), moves), habit.For(o).Player().Appeal(other.Round(), moves)
				if compared++; !slices.Equal(a, b) {
					t.Fatalf("%s: %v appeal by %v, and with hidden tiles swapped by %v", habit.Name(o), moves, a, b)
				}
			}
		}
	}
	if compared < 100 {
		t.Errorf("only %d positions were compared", compared)
	}
}

func TestAUnitOfAppealMakesAMoveETimesAsLikely(t *testing.T) {
	odds := habit.Odds([]int32{habit.Unit, 0}, habit.Unit, nil)
	if math.Abs(odds[0]+odds[1]-1) > 1e-9 || math.Abs(odds[0]/odds[1]-math.E) > 0.05 {
		t.Errorf("the odds are %v", odds)
	}
}
