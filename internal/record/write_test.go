package record_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

// The properties are tried on the same cases each time, unless -rapid.seed says otherwise.
func init() { _ = flag.Set("rapid.seed", "1") }

// readsBack holds a record to all that can be asked of it, written and read again.
func readsBack(t *testing.T, r *record.Record) {
	t.Helper()
	back := recordtest.Parse(t, string(r.Bytes()))
	if got, want := facts(back), facts(r); got != want {
		t.Fatalf("%s\nreads back as\n%s\nand not as\n%s", r.Bytes(), got, want)
	}
	if string(back.Bytes()) != string(r.Bytes()) {
		t.Fatalf("%s\nis written again as\n%s", r.Bytes(), back.Bytes())
	}
}

// facts lists what a record says, by another route than the writer's.
func facts(r *record.Record) string {
	var b strings.Builder
	o := r.Match.Options()
	fmt.Fprintln(&b, o.Game(), o.Changed(), r.Match.StartingScores(), r.Match.Results(), r.Match.Legal(), r.Seats)
	fmt.Fprintln(&b, r.Seed, r.Seeded, r.ID, r.CopiedFrom, r.Origin(), r.Date.Unix(), r.Used, r.Help)
	for i, round := range r.Match.Log() {
		fmt.Fprintf(&b, "%v %d %v %v\n", round.Deal.Hands, round.Deal.Boneyard, round.Deal.Lead, round.Moves)
		for moves := range len(round.Moves) + 1 {
			for seat := range o.Seats() {
				fmt.Fprintln(&b, player.Kind(r.LevelAt(seat, r.Match.FirstRound()+i, moves)))
			}
		}
	}
	if fmt.Fprintln(&b, r.Match.FirstRound()); r.Notes != nil {
		for _, seat := range r.Notes.Known() {
			fmt.Fprintln(&b, seat, r.Notes.View(seat).Hand(seat), r.Notes.View(seat).History())
		}
	}
	return b.String()
}

func TestEveryGameAndTableReadsBack(t *testing.T) {
	for _, game := range rules.Games() {
		fewest, most := game.Players()
		for players := fewest; players <= most; players++ {
			for _, settings := range [][]rules.Setting{nil, game.Common(players)} {
				r := recordtest.Deal(t, game, players, uint64(players), settings...)
				for _, steps := range []int{0, 7, 400} {
					recordtest.Play(t, r, steps)
					readsBack(t, r)
				}
			}
		}
	}
}

func TestTheProgramsOwnLinesReadBackAfterAnyHistory(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := recordtest.Deal(t, rules.Draw, 3, rapid.Uint64().Draw(rt, "seed"))
		r.ID, r.CopiedFrom = record.ID(rapid.Uint64().Draw(rt, "id")), record.ID(rapid.Uint64().Draw(rt, "copied"))
		r.Date = time.Unix(rapid.Int64Range(0, 1<<32).Draw(rt, "date"), 0).In(time.FixedZone("", -9*1800))
		for _, aid := range rapid.SliceOf(rapid.SampledFrom([]record.Aid{record.Hints, record.Undo, record.Peek})).Draw(rt, "aids") {
			r.Use(aid)
		}
		r.Help = record.Help(rapid.IntRange(0, 2).Draw(rt, "help"))
		seat := func() rules.Seat { return rules.Seat(rapid.IntRange(0, 2).Draw(rt, "seat")) }
		r.Seats[seat()].Open, r.Seats[seat()].NoHelp = true, true
		for range 12 {
			switch rapid.IntRange(0, 3).Draw(rt, "action") {
			case 0:
				recordtest.Play(t, r, rapid.IntRange(1, 20).Draw(rt, "steps"))
			case 1:
				r.Reseat(seat(), rapid.SampledFrom([]player.Level{player.None, player.Easy, player.Expert, "engine:mine"}).Draw(rt, "level"))
			case 2:
				round := rapid.IntRange(1, r.Match.Table().Round()).Draw(rt, "round")
				r.SetMatch(r.Match.Rewind(round, rapid.IntRange(0, len(r.Match.Log()[round-1].Moves)).Draw(rt, "moves")))
			case 3:
				s := seat()
				r.Seats[s].Order = slices.Collect(r.Match.Round().Hand(s).All())
			}
		}
		readsBack(t, r)
	})
}

func TestWritingIsCanonical(t *testing.T) {
	const want = `dominoes 1
game five-up
rules hand=3 spinners=first
seed 42
seat human Zoë O’Neil
seat expert Noor, Jr: #2
scores 10 5

round
hand 6-2 5-5 3-1
hand 4-2 6-6 0-0
boneyard 5-4 2-1 1-0 1-1 2-0 2-2 3-0 3-2 3-3 4-0 4-1 4-3 4-4 5-0 5-1 5-2
boneyard 5-3 6-0 6-1 6-3 6-4 6-5
lead 1
moves 6-2 4-2@6-2 draw 5-4@4-2
`
	if got := string(recordtest.Parse(t, clean).Bytes()); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestABadNameCannotSpoilASave(t *testing.T) {
	r := recordtest.Parse(t, clean)
	r.Seats[0].Name, r.Seats[1].Name = "", "Eve\nround"
	if got := recordtest.Parse(t, string(r.Bytes())).Names(); !slices.Equal(got, []string{"Player 1", "Eve round"}) {
		t.Errorf("got %q", got)
	}
}

// writtenByFormat1 returns records that the first version wrote, by file name. They
// must never be changed.
func writtenByFormat1(tb testing.TB) map[string]string {
	tb.Helper()
	paths, _ := filepath.Glob("testdata/format1/*.dom")
	if len(paths) == 0 {
		tb.Fatal("the test data is missing")
	}
	files := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		files[filepath.Base(path)] = strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	return files
}

func TestRecordsOfTheFirstVersionOpenWhole(t *testing.T) {
	got := map[string]string{}
	for name, file := range writtenByFormat1(t) {
		r := recordtest.Parse(t, file)
		results := r.Match.Results()
		got[name] = fmt.Sprint(r.Match.Status(), " ", len(results), results[len(results)-1].Totals)
		if written := string(r.Bytes()); written != file {
			t.Errorf("%s is written again as\n%s", name, written)
		}
	}
	want := map[string]string{
		"block.dom":         "match-over 2 [48 0]",
		"chicken-foot.dom":  "match-over 2 [109 171 102 63]",
		"concentration.dom": "match-over 2 [20 36]",
		"draw.dom":          "match-over 2 [24 0]",
		"every-line.dom":    "playing 1 [59 25 59 25]",
		"five-up.dom":       "match-over 2 [4 11]",
		"mexican-train.dom": "match-over 2 [0 78 83 29]",
		"skyscraper.dom":    "match-over 2 [0 2]",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestTheFirstVersionsOwnLinesKeepTheirMeaning(t *testing.T) {
	r := recordtest.Parse(t, writtenByFormat1(t)["every-line.dom"])
	got := fmt.Sprint(r.Seed, r.ID, r.CopiedFrom, r.Date.UTC(), r.Used, r.Help, r.Match.StartingScores(), r.Seats)
	const want = "18446744073709551615 5b1e03c9a7f24d60 00000000000000ff 2025-03-14 19:15:00 +0000 UTC [hints undo] on [40 25 40 25] " +
		"[{Zoë  true false [6-6 0-0]} {李雷 expert false false []} {Noor, Jr: #2  false true []} {نور easy false false []}]"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if before, after := r.LevelAt(1, 1, 4), r.LevelAt(1, 1, 5); before != player.None || after != player.Expert {
		t.Errorf("seat 2 went from %q to %q", before, after)
	}
}
