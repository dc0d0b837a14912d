package stats_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/stats"
	"dominoes/internal/store"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

// typed is a match in which one move has been made.
const typed = "dominoes 1\ngame block\nrules hand=2 rounds=1\nseat human Ada\nseat easy Bo\n" +
	"round\nhand 6-6 5-4\nhand 6-5 1-0\nmoves 6-6"

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func newStore(tb testing.TB) (s *store.Store, root string) {
	tb.Helper()
	root = tb.TempDir()
	s = store.At(filepath.Join(root, "data"), root)
	must(tb, os.MkdirAll(s.SavesDir(), 0o700))
	return s, root
}

func put(tb testing.TB, path, contents string) string {
	tb.Helper()
	must(tb, os.WriteFile(path, []byte(contents), 0o600))
	return path
}

// putSave writes a save that was last played on a day of January 2020.
func putSave(tb testing.TB, s *store.Store, name string, day int, contents string) string {
	tb.Helper()
	path := put(tb, filepath.Join(s.SavesDir(), name), contents)
	must(tb, os.Chtimes(path, time.Time{}, time.Date(2020, 1, day, 0, 0, 0, 0, time.UTC)))
	return path
}

// A match of one move, in which the first seat wins as many points as the second has pips.
func quick(id int, first, second string, pips int, more string) string {
	return fmt.Sprintf("dominoes 1\ngame block\nrules hand=1 rounds=1\nid %d\nseat %s\nseat %s\n%s\nround\nhand 6-6\nhand %d-0\nmoves 6-6\n",
		id, first, second, more, pips)
}

func standings(t *testing.T, s *store.Store) []stats.Standing {
	t.Helper()
	all, err := stats.Load(s)
	must(t, err)
	return all.Standings
}

func TestStandings(t *testing.T) {
	s, _ := newStore(t)
	for day, file := range []string{
		quick(1, "human Ada", "easy Bo", 2, ""),
		quick(2, "human ADA", "expert Bo", 5, "used hints"),
		quick(3, "expert Bo", "human Ada", 6, "used undo"),
		quick(4, "human Ada", "human Grace", 1, ""),
		typed,
	} {
		putSave(t, s, fmt.Sprint(9-day, ".dom"), 1+day, file)
	}
	want := []stats.Standing{{
		Player: "Ada", Game: rules.Block, Tally: stats.Tally{Matches: 4, Wins: 3}, Assisted: stats.Tally{Matches: 2, Wins: 1},
		Against: []stats.Versus{
			{Level: player.None, Tally: stats.Tally{Matches: 1, Wins: 1}},
			{Level: player.Easy, Tally: stats.Tally{Matches: 1, Wins: 1}},
			{Level: player.Expert, Tally: stats.Tally{Matches: 2, Wins: 1}},
		},
		Streak: 1, BestStreak: 2, Rounds: 4, BestRound: 5, Unfinished: 1,
	}, {
		Player: "Grace", Game: rules.Block, Tally: stats.Tally{Matches: 1}, Rounds: 1,
		Against: []stats.Versus{{Level: player.None, Tally: stats.Tally{Matches: 1}}},
	}}
	if got := standings(t, s); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestStreaksFollowTheRecordsDatesWhenFilesHaveLostTheirs(t *testing.T) {
	s, _ := newStore(t)
	putSave(t, s, "a.dom", 1, quick(1, "human Ada", "easy Bo", 1, "date 2025-03-03"))
	putSave(t, s, "b.dom", 2, quick(2, "easy Bo", "human Ada", 1, "date 2025-03-01"))
	putSave(t, s, "c.dom", 3, quick(3, "human Ada", "easy Bo", 1, "date 2025-03-02"))
	if got := standings(t, s)[0].Streak; got != 2 {
		t.Errorf("the streak is %d", got)
	}
}

func TestWhereTheLowestTotalWinsTheBestRoundIsTheCheapest(t *testing.T) {
	s, _ := newStore(t)
	for i, pips := range []int{4, 2, 6} {
		putSave(t, s, fmt.Sprint(i, ".dom"), i, strings.Replace(quick(i+1, "easy Bo", "human Ada", pips, ""), "block", "chicken-foot", 1))
	}
	if got := standings(t, s)[0]; got.BestRound != 2 || got.Wins != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestAPartnerIsNoOpponentAndALevelCountsOnceAMatch(t *testing.T) {
	s, _ := newStore(t)
	putSave(t, s, "a.dom", 1, "dominoes 1\ngame block\nrules hand=1 rounds=1 teams=yes\nseat expert A\nseat easy B\nseat human Ada\nseat easy D\n"+
		"round\nhand 6-6\nhand 1-0\nhand 2-0\nhand 3-0\nmoves 6-6")
	want := []stats.Versus{{Level: player.Easy, Tally: stats.Tally{Matches: 1, Wins: 1}}}
	if got := standings(t, s)[0].Against; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestASeatThatChangedHandsWinsForNobody(t *testing.T) {
	s, _ := newStore(t)
	putSave(t, s, "a.dom", 1, quick(1, "human Ada", "easy Bo", 1, ""))
	putSave(t, s, "b.dom", 2, strings.Replace(typed, "easy Bo", "human Bo", 1)+"\nreseat 1 expert\nmoves 6-5 5-4")
	all := standings(t, s)
	if ada := all[0]; ada.Matches != 1 || ada.HandedOver != 1 || ada.Streak != 0 || ada.BestStreak != 1 {
		t.Errorf("got %+v", ada)
	}
	if bo := all[1]; bo.Matches != 1 || bo.Against != nil {
		t.Errorf("got %+v", bo)
	}
}

func TestACopiedMatchCountsOnce(t *testing.T) {
	s, root := newStore(t)
	counted := func(matches, unfinished int) {
		t.Helper()
		if got := standings(t, s)[0]; got.Matches != matches || got.Unfinished != unfinished {
			t.Fatalf("got %+v", got)
		}
	}
	playOut := func(path string) *record.Record {
		v, r, err := s.Resume(path)
		must(t, err)
		t.Cleanup(v.Close)
		recordtest.Play(t, r, -1)
		must(t, v.Write(r))
		return r
	}
	original := putSave(t, s, "typed.dom", 1, typed)
	putSave(t, s, "typed copy.dom", 2, typed)
	counted(0, 1)

	outside := put(t, filepath.Join(root, "mail.dom"), typed)
	playOut(outside)
	r := playOut(outside)
	playOut(put(t, outside, string(r.Bytes())))
	playOut(original)
	putSave(t, s, "damaged.dom", 3, string(r.Bytes())+"junk")
	counted(1, 0)

	fork := r.Fork(1, 1)
	recordtest.Play(t, fork, -1)
	v := s.NewSave(fork)
	must(t, v.Write(fork))
	v.Close()
	counted(2, 0)
}

func TestPlayingACopyAgainDoesNotChangeTheResult(t *testing.T) {
	s, _ := newStore(t)
	putSave(t, s, "lost.dom", 1, quick(1, "easy Bo", "human Ada", 1, ""))
	putSave(t, s, "won.dom", 2, quick(2, "human Ada", "easy Bo", 1, "copied-from 1"))
	if got := standings(t, s)[0].Tally; got != (stats.Tally{Matches: 1}) {
		t.Errorf("got %+v", got)
	}
}

// BenchmarkStats opens the statistics of 5,000 whole matches, spread evenly over
// the games at their usual tables: with no cache, and then with one.
func BenchmarkStats(b *testing.B) {
	const saves = 5000
	s, root := newStore(b)
	size := 0
	for i := range saves {
		game := rules.Games()[i%len(rules.Games())]
		r := recordtest.Deal(b, game, game.UsualPlayers(), uint64(i))
		r.ID = record.ID(i + 1)
		recordtest.Play(b, r, -1)
		file := string(r.Bytes())
		size += len(file)
		putSave(b, s, fmt.Sprint(i, ".dom"), 1, file)
	}
	for _, cache := range []string{"cold", "warm"} {
		b.Run(fmt.Sprint(saves, "-", cache), func(b *testing.B) {
			for b.Loop() {
				if cache == "cold" {
					must(b, os.RemoveAll(filepath.Join(root, "data", "summaries.cache")))
				}
				if all, err := stats.Load(s); err != nil || all.Standings[0].Matches < saves/len(rules.Games()) {
					b.Fatal(all, err)
				}
			}
			b.ReportMetric(float64(size)/1e6, "MB-of-saves")
		})
	}
}
