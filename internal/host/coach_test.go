package host_test

import (
	"testing"
	"testing/synctest"
	"time"

	"dominoes/internal/coach"
	"dominoes/internal/gradebook"
	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// coached seats Ada at a round of Block against a bot, in which nothing is hidden, so
// that it is graded in no time.
func coached(t *testing.T, st *store.Store) *host.Client {
	t.Helper()
	c := host.Begin(host.Plan{
		Options: matchtest.Options(t, rules.Block, 2, "hand=14", "rounds=1"), Seed: 3,
		Seats: []player.Seat{{Name: "Ada"}, {Name: "Noor", Level: player.Greedy}},
	}, st).Own()
	must(c.Send(host.Coach{Level: player.Expert}))
	must(c.Send(host.Run{}))
	return c
}

// makeMoves makes some moves for Ada, each after a second's thought.
func makeMoves(c *host.Client, moves, pick int) {
	for range moves {
		time.Sleep(time.Second)
		if u := c.Latest(); u.Phase == host.PersonsTurn {
			legal := u.Views[0].Legal()
			must(c.Send(host.Move{Position: u.Position, Move: legal[pick%len(legal)]}))
		}
	}
	time.Sleep(time.Second)
}

// countGraded counts a record's decisions that a book has verdicts on, and the others.
func countGraded(book *gradebook.Book, r *record.Record) (graded, not int) {
	for _, d := range (coach.Reviewer{Memory: book}).Recall(r, coach.Everything(r)) {
		if d.IsGraded() {
			graded++
		} else {
			not++
		}
	}
	return graded, not
}

func TestAMatchIsGradedAsItIsPlayedThroughUndoAndRematch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		st := store.At(t.TempDir(), "")
		c := coached(t, st)
		makeMoves(c, 4, 0)
		must(c.Send(host.Undo{}))
		must(c.Send(host.Undo{}))
		for match := range 2 {
			makeMoves(c, 20, 1)
			if graded, not := countGraded(c.Book(), c.Record()); graded == 0 || not > 0 {
				t.Errorf("at the end of match %d, %d decisions are graded and %d are not", match+1, graded, not)
			}
			must(c.Send(host.Rematch{Position: c.Latest().Position}))
		}
		makeMoves(c, 4, 0) // The table is left in the middle of a round.
		if err := c.Leave(); err != nil {
			t.Fatal(err)
		}
		saves := must(st.List())
		for _, e := range saves {
			if graded, not := countGraded(gradebook.Open(st, e.Path), must(record.ReadFile(e.Path))); len(saves) != 3 || graded == 0 || not > 0 {
				t.Errorf("of one of %d saves, %d decisions are cached and %d are not", len(saves), graded, not)
			}
		}
	})
}

func TestGradingWaitsForALullAndEndsWithTheTable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := coached(t, store.At(t.TempDir(), ""))
		start := time.Now()
		playOut(t, c, 1)
		book, r := c.Book(), c.Record()
		before, _ := countGraded(book, r)
		if err := c.Leave(); err != nil || time.Since(start) > 0 {
			t.Errorf("playing and leaving took %v (%v)", time.Since(start), err)
		}
		time.Sleep(time.Minute)
		if after, not := countGraded(book, r); after != before || not == 0 {
			t.Errorf("%d decisions were graded at the table, and then %d, which leaves %d", before, after, not)
		}
	})
}
