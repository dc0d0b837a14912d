package puzzle

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

var (
	block = ruleset.Of(rules.Block, nil)
	ada   = Person{Name: "Ada", First: true}
	// thursday's puzzle is of Block, which is quick to make.
	thursday = time.Date(2027, 1, 7, 12, 0, 0, 0, time.UTC)
)

// at returns a trainer whose clock stands some time after noon on thursday.
func at(st *store.Store, who Person, later time.Duration) *Trainer {
	trainer := Open(st, who)
	trainer.now = func() time.Time { return thursday.Add(later) }
	return trainer
}

// first returns the first puzzle of a series, or nil if none is due, and closes it.
func first(t *testing.T, s *Series) *Puzzle {
	t.Helper()
	defer s.Close()
	p, err := s.Take()
	if err != nil && !errors.Is(err, ErrNoneDue) {
		t.Fatal(err)
	}
	return p
}

// try answers the first puzzle of a series.
func try(t *testing.T, s *Series, right bool) (*Puzzle, Outcome) {
	t.Helper()
	p := first(t, s)
	if p == nil {
		t.Fatal("no puzzle is due")
	}
	legal := p.View().Legal()
	return p, s.Answer(p, legal[slices.IndexFunc(legal, func(m rules.Move) bool { return p.IsAnswer(m) == right })])
}

// withMistake returns a store with a round in which Ada did not block, and lost.
func withMistake(t *testing.T, st *store.Store) *store.Store {
	t.Helper()
	r := recordtest.Fixture(t, shutTheDoor+" 6-1@1-1 6-4@6-5")
	save := st.NewSave(r)
	defer save.Close()
	if err := save.Write(r); err != nil {
		t.Fatal(err)
	}
	return st
}

// blockMistake skips to the mistake of [withMistake] among those due, or returns nil.
func blockMistake(t *testing.T, trainer *Trainer) *Puzzle {
	t.Helper()
	s := trainer.Mistakes()
	defer s.Close()
	for {
		if p, _ := s.Take(); p == nil || p.View().MoveCount() == 9 {
			return p
		}
	}
}

func TestTheEndOfTheMistakesSaysWhenThereWillBeMore(t *testing.T) {
	const none, meanwhile = "None of your mistakes is waiting just now. ", "Play a match, or try some fresh puzzles."
	st := store.At(t.TempDir(), "")
	wantEnding := func(later time.Duration, answered bool, want string) {
		t.Helper()
		s := at(st, ada, later).Mistakes()
		defer s.Close()
		for p, _ := s.Take(); p != nil; p, _ = s.Take() {
			if answered {
				s.Answer(p, p.Answer())
			}
		}
		if got := s.Ending(); got != want {
			t.Errorf("after %v: %q, want %q", later, got, want)
		}
	}
	wantEnding(0, true, none+meanwhile)
	try(t, at(st, ada, 0).Practice(block), false)
	wantEnding(70*time.Second, true, none+"The next comes back in 9 minutes. "+meanwhile)
	wantEnding(599*time.Second, true, none+"The next comes back in 1 minute. "+meanwhile)
	wantEnding(time.Hour, false, "Only what you skipped is left. It will be there when you come back to your mistakes.")
	wantEnding(time.Hour, true, "That was the last of your mistakes for now. The next comes back tomorrow. "+meanwhile)
	wantEnding(18*time.Hour, true, none+"The next comes back in 3 hours. "+meanwhile)
}

func TestAMistakeComesBackUntilItIsKnown(t *testing.T) {
	const day = 24 * time.Hour
	st := withMistake(t, store.At(t.TempDir(), ""))
	for _, c := range []struct {
		later  time.Duration
		answer string // "" if it is not to be asked
		news   string
	}{
		{0, "6-1@1-1", "It comes back in 10 minutes."},
		{9 * time.Minute, "", ""},
		{10 * time.Minute, "6-1@6-5", "It comes back tomorrow."},
		{day, "6-1@1-1", "It comes back in 10 minutes."},
		{2 * day, "6-1@6-5", "It comes back tomorrow."},
		{3 * day, "6-1@6-5", "It comes back in 6 days."},
		{8 * day, "", ""},
		{9 * day, "6-1@6-5", "You know this one, so it will not come back."},
		{99 * day, "", ""},
	} {
		trainer := at(st, ada, c.later)
		p := blockMistake(t, trainer)
		if (p == nil) != (c.answer == "") {
			t.Fatalf("after %v, the puzzle is %v", c.later, p)
		}
		if p == nil {
			continue
		}
		if news := trainer.answer(p, move(t, c.answer)).News(p); news != c.news || p.Origin != Mistake {
			t.Errorf("after %v: %s", c.later, news)
		}
	}
	if got := at(st, ada, 0).Standing(block); got.Tried > 0 {
		t.Errorf("a puzzle that was asked again was rated: %v", got)
	}
}

func TestMistakesAreTheirMakersAndOutlastTheirMatch(t *testing.T) {
	st := withMistake(t, store.Lend(t.TempDir(), func(int) error { return nil }))
	if blockMistake(t, at(st, ada, 0)) == nil {
		t.Fatal("a visitor's mistake was not found")
	}
	if p := first(t, at(st, Person{Name: "Grace"}, 0).Mistakes()); p != nil {
		t.Error("Grace was asked Ada's mistake")
	}
	if err := os.RemoveAll(st.SavesDir()); err != nil {
		t.Fatal(err)
	}
	if p := first(t, at(st, Person{Name: "ADA"}, 0).Practice(block)); p.Origin != Mistake {
		t.Errorf("Block's practice began with %q", p.Question())
	}
	if p := first(t, at(st, ada, 0).Practice(ruleset.Of(rules.Draw, nil))); p.Origin != Fresh {
		t.Errorf("Draw's practice began with %q", p.Question())
	}
}

func TestWhoseSeatItIs(t *testing.T) {
	noor := store.Player{Name: "Noor"}
	person := func(name string) store.Player { return store.Player{Name: name, Person: true} }
	for _, c := range []struct {
		who     Person
		players []store.Player
		want    rules.Seat
	}{
		{Person{Name: "grace"}, []store.Player{person("Ada"), person("Grace")}, 1},
		{Person{Name: "Noor"}, []store.Player{person("Ada"), noor}, rules.NoSeat},
		{ada, []store.Player{noor, person("Player 1")}, 1},
		{ada, []store.Player{noor, person("Grace")}, rules.NoSeat},
		{Person{Name: "Grace"}, []store.Player{noor, person("Player 1")}, rules.NoSeat},
		{Person{First: true}, []store.Player{person("Kim"), noor}, 0},
		{Person{First: true}, []store.Player{person("Player 1"), person("Player 2")}, rules.NoSeat},
	} {
		if got, _ := c.who.seatIn(c.players); got != c.want {
			t.Errorf("%+v has %v among %v", c.who, got, c.players)
		}
	}
}

func TestAnswersMoveTheRatingAndAMissComesBack(t *testing.T) {
	st := store.At(t.TempDir(), "")
	one, other := at(st, ada, 0), at(st, ada, 0) // two terminals
	_, won := try(t, one.Practice(block), true)
	missed, lost := try(t, other.Practice(block), false)
	want := Standing{Rating: FirstRating + won.Gain + lost.Gain, Tried: 2, Solved: 1}
	if got := at(st, ada, 0).Standing(block); got != want || won.Gain <= 0 || lost.Gain >= 0 {
		t.Errorf("after %+v and %+v, she is %v", won, lost, got)
	}
	s := at(st, ada, time.Hour).Practice(block)
	defer s.Close()
	again, _ := s.Take()
	if again.Origin != Missed || again.Answer() != missed.Answer() || !slices.Equal(again.Hand(), missed.Hand()) {
		t.Errorf("an hour later: %s", again.Question())
	}
	if next, _ := s.Take(); next.Origin != Fresh {
		t.Errorf("and then: %s", next.Question())
	}
}

func TestOnlyTheFirstTryOfTheDayCounts(t *testing.T) {
	st := store.At(t.TempDir(), "")
	try(t, at(st, ada, 0).Daily(), true)
	p, second := try(t, at(st, ada, time.Hour).Daily(), false)
	if trainer := at(st, ada, time.Hour); trainer.Standing(block).Tried != 1 || trainer.Today() != "Block: solved" {
		t.Errorf("after %q: %s, %v", second.News(p), trainer.Today(), trainer.Standing(block))
	}
	two := Streak{Day: "2026-12-31", Days: 2}
	for got, want := range map[Streak]int{two.after("2027-01-01", true): 3, two.after("2027-01-02", true): 1, two.after("2027-01-01", false): 0} {
		if got.Days != want {
			t.Errorf("%v should be of %d days", got, want)
		}
	}
}

func TestWhatWasDoneAloneStaysWithTheFirstName(t *testing.T) {
	st := store.At(t.TempDir(), "")
	for i, who := range []Person{{First: true, Alone: true}, {Name: "Ad", First: true, Alone: true}, ada, {Name: "Ada", First: true, Alone: true}} {
		trainer := at(st, who, 0)
		if try(t, trainer.Practice(block), true); trainer.Standing(block).Solved != i+1 {
			t.Errorf("%+v is %v", who, trainer.Standing(block))
		}
	}
	if got := at(st, Person{Name: "../Grace"}, 0).Standing(block); got.Tried > 0 {
		t.Errorf("a second person begins %v", got)
	}
}

func TestAFileThatCannotBeReadIsLeftAloneAndNoAnswerIsLost(t *testing.T) {
	for contents, want := range map[string]string{`{"version": 1, "stand`: "damaged", `[]`: "damaged", `{"version": 2, "cards": 7}`: "upgrade"} {
		st := store.At(t.TempDir(), "")
		path := fileOf(st, Person{}).path
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(contents), 0o600)); err != nil {
			t.Fatal(err)
		}
		trainer := at(st, Person{}, 0)
		try(t, trainer.Practice(block), true)
		if kept, _ := os.ReadFile(path); string(kept) != contents || trainer.Err() == nil || !strings.Contains(trainer.Err().Error(), want) {
			t.Errorf("%s became %s, with %v", contents, kept, trainer.Err())
		}
		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
		if try(t, trainer.Practice(block), true); trainer.Err() != nil || at(st, Person{}, 0).Standing(block).Solved != 2 {
			t.Errorf("once it was moved away: %v, %v", trainer.Err(), at(st, Person{}, 0).Standing(block))
		}
	}
}

func TestABookOfVersion1OpensWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	trainer := at(store.At(dir, ""), Person{}, 0)
	if got := trainer.Standing(block); got != (Standing{Rating: 1040, Tried: 7, Solved: 5}) || trainer.Today() != "Block, 3 days in a row" {
		t.Errorf("it has %v, and %q", got, trainer.Today())
	}
	if p, outcome := try(t, trainer.Mistakes(), true); p.Origin != Mistake || outcome.Again != 6*24*time.Hour || !trainer.book.knows("00112233aabbccdd") {
		t.Errorf("its card gives %+v", outcome)
	}
}

func TestAFullBookStillFitsItsFile(t *testing.T) {
	trainer := at(store.At(t.TempDir(), ""), ada, 0)
	trainer.change(func(b *book) {
		for i := range 2 * mostClosed {
			k := key(fmt.Sprintf("%016x", i))
			if b.add(card{Key: k, Record: strings.Repeat("hand 6-6 5-5 4-4\n", 160)}); i < 3*mostClosed/2 {
				b.close(k)
			}
		}
	})
	if err := trainer.Err(); err != nil || len(trainer.book.Closed) != mostClosed {
		t.Errorf("with %d cards and %d closed: %v", len(trainer.book.Cards), len(trainer.book.Closed), err)
	}
}

func TestACardHoldsThePositionOfAnyRound(t *testing.T) {
	for _, way := range ways() {
		o := termsOf(t, way)
		r := recordtest.Deal(t, way.Game, o.Players(), 1, o.Changed()...)
		recordtest.Play(t, r, 200)
		for i, log := range r.Match.Log() {
			round, moves := i+1, len(log.Moves)/2
			position, err := excerpt(r, round, moves)
			if err != nil {
				t.Fatalf("%s, round %d: %v", way, round, err)
			}
			got, want := recordtest.Parse(t, newCard(position).Record).Match, r.Match.Rewind(round, moves)
			if !slices.Equal(got.Legal(), want.Legal()) || got.Table().Round() != round || got.Table().Total(0) != want.Table().Total(0) ||
				keyOf(got) != keyOf(want) {
				t.Errorf("%s, round %d comes back as\n%s", way, round, position.Bytes())
			}
		}
	}
}
