package progress

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"dominoes/internal/coach/idea"
	"dominoes/internal/gradebook"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/stats"
	"dominoes/internal/store"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// save keeps a round of Block between Ada and bots, begun on a day of January.
func save(tb testing.TB, st *store.Store, day int, seed uint64, players int, settings ...rules.Setting) {
	tb.Helper()
	r := recordtest.Deal(tb, rules.Block, players, seed, append(settings, rules.Setting{Name: rules.OptionRounds, Value: "1"})...)
	recordtest.Play(tb, r, -1)
	for seat := range r.Seats {
		r.Seats[seat].Level = player.Easy
	}
	r.Seats[0], r.ID, r.Date = player.Seat{Name: "Ada"}, record.NewID(), time.Date(2030, 1, day, 12, 0, 0, 0, time.Local)
	file := st.NewSave(r)
	defer file.Close()
	if err := file.Write(r); err != nil {
		tb.Fatal(err)
	}
}

func take(tb testing.TB, st *store.Store) Survey {
	tb.Helper()
	return must(Take(tb.Context(), st, must(stats.Load(st)).Matches))
}

func graded(tb testing.TB, st *store.Store) Survey {
	tb.Helper()
	s := take(tb, st)
	for s.Ungraded() > 0 {
		s = must(s.GradeOne(tb.Context()))
	}
	return s
}

func TestOldSavesAreFilledInLatestFirstAndPartnersAreApart(t *testing.T) {
	st := store.At(t.TempDir(), "")
	save(t, st, 1, 1, 2)
	save(t, st, 2, 1, 4, rules.Setting{Name: rules.OptionTeams, Value: "yes"})
	save(t, st, 3, 1, 2) // the first deal again
	save(t, st, 4, 2, 2)
	s := take(t, st)
	if forms := s.Forms("Ada", rules.Block); s.Ungraded() != 4 || s.UngradedOf("ada", rules.Block) != 4 || s.UngradedOf("Ada", rules.Draw) > 0 || len(forms) > 0 {
		t.Fatalf("%d matches are ungraded, and the forms are %+v", s.Ungraded(), forms)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if after, err := s.GradeOne(stopped); !errors.Is(err, context.Canceled) || after.Ungraded() != 4 {
		t.Errorf("stopped, it leaves %d ungraded (%v)", after.Ungraded(), err)
	}
	if one := must(s.GradeOne(t.Context())); one.Ungraded() != 3 || one.Forms("Ada", rules.Block)[0].Rounds[0].Date.Day() != 4 || s.Ungraded() != 4 {
		t.Errorf("after one match, the survey is %+v", one)
	}

	forms := graded(t, st).Forms("Ada", rules.Block)
	var days [2][]int
	for i, f := range forms {
		for _, r := range f.Rounds {
			days[i] = append(days[i], r.Date.Day())
		}
	}
	if !reflect.DeepEqual(days, [2][]int{{1, 4}, {2}}) || forms[0].Partners || !forms[1].Partners {
		t.Fatalf("the forms are %+v", forms)
	}
	loss, sheet := 0.0, must(gradebook.Read(st, must(stats.Load(st)).Matches[0]))
	for _, d := range sheet.Decisions {
		loss += d.Loss
	}
	if first := forms[0].Rounds[0]; first.Loss != loss || loss == 0 || first.Decisions != len(sheet.Decisions) {
		t.Errorf("the first round is %+v, and its review lost %v in %d decisions", first, loss, len(sheet.Decisions))
	}

	for _, cache := range []string{"stale", "fresh", "damaged"} {
		if cache == "damaged" {
			must(0, os.WriteFile(cacheOf(st).Path, []byte("x"), 0o600))
		}
		if again := take(t, st); again.Ungraded() > 0 || !reflect.DeepEqual(again.Forms("Ada", rules.Block), forms) {
			t.Errorf("with a %s cache, the survey is %+v", cache, again)
		}
	}
}

func TestLossesAreInTheGamesOwnPoints(t *testing.T) {
	typical := func(settings ...rules.Setting) float64 {
		st := store.At(t.TempDir(), "")
		save(t, st, 1, 1, 2, settings...)
		form := graded(t, st).Forms("Ada", rules.Block)[0]
		if form.Converted() != (len(settings) > 0) {
			t.Errorf("with %v, the form is %+v", settings, form)
		}
		return form.Average().Typical
	}
	if plain, byRounds := typical(), typical(rules.Setting{Name: rules.OptionScore, Value: "round"}); math.Abs(plain-byRounds) > 1e-9 {
		t.Errorf("a round is worth %v, but %v where rounds are counted", plain, byRounds)
	}
}

// steady returns so many rounds of ten decisions, each of which gives away the same.
func steady(rounds int, loss, typical float64) []Round {
	return slices.Repeat([]Round{{Decisions: 10, Loss: 10 * loss, Typical: typical}}, rounds)
}

func TestEachLevelIsMeasuredAndMatchesItself(t *testing.T) {
	for _, game := range rules.Games() {
		_, alone := rules.NewOptions(game, 4, rules.Setting{Name: rules.OptionTeams, Value: "yes"})
		for _, partners := range []bool{false, true} {
			f := Form{Game: game, Partners: partners, Rounds: steady(5, 0, 7)}
			ladder := f.Ladder()
			if partners && alone != nil {
				continue
			}
			if len(ladder) != 3 || ladder[0].Loss <= ladder[1].Loss || ladder[1].Loss <= ladder[2].Loss {
				t.Fatalf("%v, partners %v, has the ladder %v: run make levels", game, partners, ladder)
			}
			for _, rung := range append(ladder, Rung{Beginner, 2 * ladder[0].Loss}) {
				// What was played long ago does not count, and the size of the rounds does.
				if f.Rounds = append(steady(50, 99, 7), steady(20, 3*rung.Loss, 21)...); f.Level() != rung.Level {
					t.Errorf("%v, partners %v: %v matches %q", game, partners, rung, f.Level())
				}
			}
			if f.Rounds = steady(2, 0, 7); f.Level() != player.None {
				t.Errorf("20 decisions match %q", f.Level())
			}
		}
	}
}

func TestATrendHasEveryDecisionOnceInEvenStretches(t *testing.T) {
	for rounds, want := range map[int]int{1: 1, 2: 1, 3: 2, 12: 8, 500: 20} {
		f := Form{Rounds: steady(rounds, 1, 1)}
		f.Rounds[rounds-1].Loss = 0
		trend, decisions := f.Trend(20), 0
		for _, a := range trend {
			decisions += a.Decisions
		}
		if len(trend) != want || decisions != 10*rounds || trend[want-1].Loss >= 1 {
			t.Errorf("%d rounds have the trend %+v", rounds, trend)
		}
	}
}

func TestTheIdeasMostOftenMissedComeFirst(t *testing.T) {
	f := Form{Rounds: []Round{{Missed: []idea.Idea{idea.Stall, idea.DeadDouble}}, {Missed: []idea.Idea{idea.Stall}}}}
	if got, want := f.Missed(), []Miss{{idea.Stall, 2}, {idea.DeadDouble, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// BenchmarkTake surveys 1,000 whole matches that have no reviews, with no digests cached and then with them.
func BenchmarkTake(b *testing.B) {
	st := store.At(b.TempDir(), "")
	for i := range 1000 {
		game := rules.Games()[i%len(rules.Games())]
		r := recordtest.Deal(b, game, game.UsualPlayers(), uint64(i))
		recordtest.Play(b, r, -1)
		r.ID = record.ID(i + 1)
		must(0, os.MkdirAll(st.SavesDir(), 0o700))
		must(0, os.WriteFile(filepath.Join(st.SavesDir(), fmt.Sprint(i, ".dom")), r.Bytes(), 0o600))
	}
	matches := must(stats.Load(st)).Matches
	for _, cache := range []string{"cold", "warm"} {
		b.Run(cache, func(b *testing.B) {
			for b.Loop() {
				if cache == "cold" {
					must(0, os.RemoveAll(cacheOf(st).Path))
				}
				if must(Take(b.Context(), st, matches)).Ungraded() < len(matches)/2 {
					b.Fatal("the matches are not surveyed")
				}
			}
		})
	}
}
