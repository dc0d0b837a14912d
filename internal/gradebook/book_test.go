package gradebook

import (
	"context"
	"errors"
	"math"
	"os"
	"reflect"
	"slices"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/coach"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// played returns some rounds in which Ada, who moves at random, meets greedy bots.
func played(o *rules.Options, seed uint64, rounds int) *record.Record {
	r := &record.Record{Match: rules.NewMatch(o), Seats: make([]player.Seat, o.Players())}
	for seat := 1; seat < o.Players(); seat++ {
		r.Seats[seat].Level = player.Greedy
	}
	player.NameSeats(r.Seats, []string{"Ada"})
	for m := r.Match; m.Status() == rules.RoundOver && m.Table().Round() < rounds; {
		must(m.Start(m.NextDeal(seed)))
		for m.Status() == rules.Playing {
			level := []player.Level{player.Random, player.Greedy}[min(m.Turn(), 1)]
			must(m.Play(must(bot.Choose(context.Background(), level, m.View(m.Turn()), seed))))
		}
	}
	return r
}

// quick returns two rounds that the solver grades in no time.
func quick(tb testing.TB) *record.Record {
	tb.Helper()
	return played(matchtest.Options(tb, rules.Block, 2, "hand=14", "target=1000"), 3, 2)
}

func saved(tb testing.TB, st *store.Store, r *record.Record) string {
	tb.Helper()
	save := st.NewSave(r)
	defer save.Close()
	if err := save.Write(r); err != nil {
		tb.Fatal(err)
	}
	return save.Path()
}

// reviewed reviews a record with a book, and says how many decisions it had to grade.
func reviewed(tb testing.TB, b *Book, level player.Level, r *record.Record) (report coach.Report, graded int) {
	tb.Helper()
	reviewer := coach.Reviewer{Level: level, Progress: func(int, int) { graded++ }}
	report = must(b.Review(tb.Context(), reviewer, r, coach.Everything(r)))
	return report, graded - 1
}

func TestACachedReviewEqualsAFreshOne(t *testing.T) {
	for _, o := range []*rules.Options{
		matchtest.Options(t, rules.Block, 4, "teams=yes", "hand=4", "lead=lot"),
		matchtest.Options(t, rules.FiveUp, 2, "hand=3", "target=5"),
		matchtest.Options(t, rules.Concentration, 2),
	} {
		st, live := store.At(t.TempDir(), ""), played(o, 1, 1)
		path := saved(t, st, live)
		if _, graded := reviewed(t, Open(st, path), player.Expert, live); graded == 0 {
			t.Fatalf("%v has no decisions", o.Game())
		}
		read := must(record.ReadFile(path))
		fresh := must(coach.Reviewer{}.Review(t.Context(), read, coach.Everything(read)))
		if cached, graded := reviewed(t, Open(st, path), player.Expert, read); graded > 0 || !reflect.DeepEqual(cached, fresh) {
			t.Errorf("%v: with %d graded again, the cache gives\n%+v, want\n%+v", o.Game(), graded, cached, fresh)
		}
	}
}

func TestACacheThatCannotBeTrustedIsRebuilt(t *testing.T) {
	st, r := store.At(t.TempDir(), ""), quick(t)
	path := saved(t, st, r)
	fresh, all := reviewed(t, Open(st, path), player.Expert, r)
	file, _ := fileOf(st, path)
	sound, outdated := must(os.ReadFile(file.Path)), file
	outdated.Version++
	outdated.Store(file.Load())
	flipped := slices.Clone(sound)
	flipped[len(flipped)/2] ^= 1

	for name, data := range map[string][]byte{
		"outdated": must(os.ReadFile(file.Path)), "empty": {}, "cut short": sound[:len(sound)/2], "changed": flipped,
	} {
		if err := os.WriteFile(file.Path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		if got, graded := reviewed(t, Open(st, path), player.Expert, r); graded != all || !reflect.DeepEqual(got, fresh) {
			t.Errorf("%s: %d of %d are graded again, as\n%+v", name, graded, all, got)
		}
		if _, graded := reviewed(t, Open(st, path), player.Expert, r); graded > 0 {
			t.Errorf("%s: it is not rebuilt", name)
		}
	}
}

func TestAVerdictIsForOnePositionAndOneLevel(t *testing.T) {
	const head, round = "dominoes 1\ngame block\n", "round\nhand 6-6 6-1 6-2 0-0\nhand 6-5 6-4 3-3 2-2\nmoves 6-6 6-5 "
	const seats = "seat human Ada\nseat human Noor\n"
	book := Open(nil, "")
	for _, c := range []struct {
		name, text string
		level      player.Level
		want       int // decisions to grade, of two
	}{
		{"nothing known", "rules hand=4\n" + seats + round + "6-1", player.Expert, 2},
		{"the same", "rules hand=4\n" + seats + round + "6-1", player.Expert, 0},
		{"another level", "rules hand=4\n" + seats + round + "6-1", player.Medium, 2},
		{"another last move", "rules hand=4\n" + seats + round + "6-2", player.Expert, 1},
		{"other rules", "rules hand=4 target=9\n" + seats + round + "6-1", player.Expert, 2},
		{"other totals", "rules hand=4\nscores 99 0\n" + seats + round + "6-1", player.Expert, 2},
		{"other names", "rules hand=4\nseat human Ada\nseat human Kai\n" + round + "6-1", player.Expert, 2},
		{"another deal", "rules hand=4\n" + seats + "round\nhand 6-6 6-1 6-2 1-0\nhand 6-5 6-4 3-3 2-2\nmoves 6-6 6-5 6-1", player.Expert, 2},
	} {
		if _, graded := reviewed(t, book, c.level, recordtest.Parse(t, head+c.text)); graded != c.want {
			t.Errorf("with %s, %d decisions are graded, want %d", c.name, graded, c.want)
		}
	}
}

func TestAFileHoldsOnlyItsMatchAndGoesWithIt(t *testing.T) {
	st, r := store.At(t.TempDir(), ""), quick(t)
	path := saved(t, st, r)
	book := Open(st, path)
	reviewed(t, book, player.Expert, r)
	undone := r.Fork(2, 0)
	book.CopyTo(st, path, undone)
	file, _ := fileOf(st, path)
	if got, want := len(file.Load()), len(slices.Collect(coach.Keys(undone))); got != want || want == 0 {
		t.Errorf("the file has %d verdicts, for %d decisions", got, want)
	}
	if _, graded := reviewed(t, book, player.Expert, r); graded > 0 {
		t.Errorf("after a redo, %d decisions are graded again", graded)
	}
	if err := st.Delete(path); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(file.Path); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the review outlives its save: %v", err)
	}
}

func TestNothingIsWrittenToAFullServerOrForAFileElsewhere(t *testing.T) {
	var full error
	dir, r := t.TempDir(), quick(t)
	st := store.Lend(dir, func(int) error { return full })
	reviewed(t, Open(st, saved(t, store.At(t.TempDir(), ""), r)), player.Expert, r)
	path := saved(t, st, r)
	full = errors.New("full")
	reviewed(t, Open(st, path), player.Expert, r)
	if files := must(os.ReadDir(dir)); len(files) != 1 {
		t.Errorf("beside the saves there are %v", files)
	}
}

func TestASheetHasPeoplesDecisionsInFinishedRounds(t *testing.T) {
	st, r := store.At(t.TempDir(), ""), quick(t).Fork(2, 10)
	entry := store.Entry{Path: saved(t, st, r)}
	all, _ := reviewed(t, Open(nil, ""), player.Expert, r)
	want := slices.DeleteFunc(all.Decisions, func(d coach.Decision) bool { return d.Seat != 0 || d.Round != 1 })
	if sheet := must(Read(st, entry)); len(sheet.Decisions) > 0 || sheet.Ungraded != len(want) || len(want) == 0 {
		t.Errorf("before it is filled, the sheet of %d decisions is %+v", len(want), sheet)
	}
	for _, sheet := range []Sheet{must(Fill(t.Context(), st, entry)), must(Read(st, entry))} {
		if sheet.Ungraded > 0 || !reflect.DeepEqual(sheet.Decisions, want) {
			t.Errorf("the sheet is\n%+v, want\n%+v", sheet, want)
		}
	}
}

// BenchmarkCachedReview opens the review of a whole match from its files, as the command
// does. The first review of the longest takes most of a minute.
func BenchmarkCachedReview(b *testing.B) {
	for _, game := range []*rules.Game{rules.Draw, rules.MexicanTrain} {
		b.Run(game.Name(), func(b *testing.B) {
			st, r := store.At(b.TempDir(), ""), played(matchtest.Options(b, game, game.UsualPlayers()), 1, math.MaxInt)
			path := saved(b, st, r)
			report, _ := reviewed(b, Open(st, path), player.Expert, r)
			for b.Loop() {
				if _, graded := reviewed(b, Open(st, path), player.Expert, must(record.ReadFile(path))); graded > 0 {
					b.Fatalf("%d decisions are graded again", graded)
				}
			}
			b.ReportMetric(float64(len(report.Decisions)), "decisions")
			b.ReportMetric(float64(must(os.Stat(store.ReviewPath(st, path))).Size()), "file-bytes")
		})
	}
}
