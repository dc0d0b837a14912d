package host_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

// A shared table has Ada at its keyboard, and a seat for a guest.
type shared struct {
	*host.Host
	t      *testing.T
	record *record.Record
	ada    *host.Client
}

func share(t *testing.T, round string, terms store.Sharing, st *store.Store) shared {
	t.Helper()
	rec := recordtest.Fixture(t, "game block; "+recordtest.TwoPeople+round)
	h := host.Adopt(rec, st)
	terms.Code, terms.Guests = "CODE", map[rules.Seat]store.Identity{1: ""}
	h.Share(terms)
	t.Cleanup(func() { _ = h.Close() })
	return shared{h, t, rec, h.Own()}
}

const fourEach = "rules hand=4; " + blockRound

func (s shared) move(c *host.Client, m rules.Move) {
	u := c.Latest()
	must(c.Send(host.Move{Position: u.Position, Seat: u.Public.Turn(), Move: m}))
}

// after lets some time pass in a bubble, and checks the number of moves made.
func (s shared) after(wait time.Duration, moves int) {
	s.t.Helper()
	time.Sleep(wait)
	if synctest.Wait(); s.ada.Latest().Public.MoveCount() != moves {
		s.t.Fatalf("after %v, the moves are %q, want %d", wait, recordtest.Moves(s.record), moves)
	}
}

func TestNoHandIsShownOrPlayedUntilTheSeatsAreFull(t *testing.T) {
	s := share(t, fourEach, store.Sharing{}, nil)
	u, err := s.ada.Send(host.Move{Position: s.ada.Latest().Position, Move: leadSix})
	if !errors.Is(err, host.ErrNotNow) || u.Phase != host.Gathering || u.Views[0] != nil {
		t.Errorf("while the table gathers: %v, %+v", err, u)
	}
	if u := must(s.ada.Send(host.FillSeats{})); u.Phase != host.PersonsTurn || u.Seats[1].Level != player.Medium || s.record.Reseated(1) {
		t.Errorf("with the seat given to a bot: %+v", u)
	}
}

func TestASeatBelongsToAnIdentityAndNeverToAName(t *testing.T) {
	s := share(t, fourEach, store.Sharing{}, nil)
	s.record.Seats[0].Open = true
	first := join(s.Host, "Bo")
	if _, err := s.Join(host.Guest{Identity: "other", Name: "bo"}); err == nil {
		t.Error("a watcher took a player's name")
	}
	if u := join(s.Host, "Cy").Latest(); len(u.Holds) > 0 || slices.ContainsFunc(u.Views, func(v *rules.View) bool { return v != nil }) {
		t.Errorf("a watcher is sent %+v", u)
	}
	second := must(s.Join(host.Guest{Identity: "Bo"}))
	if u := first.Latest(); !errors.Is(u.Gone, host.ErrReplaced) || u.Views[1] != nil || second.Latest().Views[1] == nil {
		t.Errorf("the old connection is sent %+v", u)
	}
	if err := first.Leave(); err != nil || s.ada.Latest().Company.Seats[1] != host.Here {
		t.Errorf("the old connection took the new one with it (%v)", err)
	}
}

func TestABotStandsInForSomeoneWhoIsAwayAndGivesTheSeatBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := share(t, "rules hand=4; round; hand 6-6 6-1 5-3 2-2; hand 6-5 6-4 4-4 0-0", store.Sharing{StandIn: time.Minute}, nil)
		bo := join(s.Host, "Bo")
		s.move(s.ada, leadSix)
		s.after(time.Hour, 1)
		_ = bo.Leave()
		s.after(59*time.Second, 1)
		bo = join(s.Host, "Bo")
		s.after(time.Hour, 1)
		_ = bo.Leave()
		s.after(time.Minute, 2)
		if u := join(s.Host, "Bo").Latest(); u.Views[1].Held(1) != 3 || s.record.LevelAt(1, 1, 1) != player.Medium {
			t.Errorf("the record is\n%s", s.record.Bytes())
		}
		if again := recordtest.Parse(t, string(s.record.Bytes())); !again.Seats[1].IsPerson() || again.LevelAt(1, 1, 1) != player.Medium {
			t.Errorf("it reads back as\n%s", again.Bytes())
		}
	})
}

func TestATurnClockCannotBeHurriedOrPaused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := share(t, fourEach, store.Sharing{Clock: 30 * time.Second}, nil)
		must(join(s.Host, "Bo").Send(host.Hurry{}))
		must(s.ada.Send(host.Pause{}))
		s.after(29*time.Second, 0)
		must(s.ada.Send(host.Say{Text: "talk does not wind it back"}))
		s.after(time.Second, 1)
	})
}

func TestAResultWaitsForASlowReaderButNotForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := share(t, "rules hand=1; round; hand 6-6; hand 1-0; moves 6-6", store.Sharing{}, nil)
		join(s.Host, "Bo")
		s.after(time.Hour, 1)
		if u := must(s.ada.Send(host.GoOn{Position: s.ada.Latest().Position})); !slices.Equal(u.Company.Awaited, []rules.Seat{1}) {
			t.Errorf("awaited: %v", u.Company.Awaited)
		}
		s.after(29*time.Second, 1)
		s.after(time.Second, 0)
	})
}

func TestAnUndoNeedsEveryonesConsent(t *testing.T) {
	s := share(t, fourEach, store.Sharing{}, nil)
	bo := join(s.Host, "Bo")
	s.move(s.ada, leadSix)
	must(s.ada.Send(host.Undo{}))
	must(s.ada.Send(host.Undo{}))
	s.move(bo, sixFive)
	if u := must(bo.Send(host.Undo{})); u.Public.MoveCount() != 2 {
		t.Fatal("consent to one undo served for another")
	}
	if u := must(s.ada.Send(host.Undo{})); u.Public.MoveCount() != 1 || u.CanRedo {
		t.Errorf("with everyone's consent the moves are %s", recordtest.Moves(s.record))
	}
	if _, err := bo.Tip(t.Context(), 1); !errors.Is(err, host.ErrHelpOff) {
		t.Errorf("a tip that the table has not allowed: %v", err)
	}
}

func TestTalkIsTextAndIsLimited(t *testing.T) {
	s := share(t, fourEach, store.Sharing{}, nil)
	bo := join(s.Host, "Bo")
	talk := must(bo.Send(host.Say{Text: "hi\x1b[2J\nthere\u202e"})).Company.Talk
	if last := talk[len(talk)-1]; last.Name != "Bo" || last.Text != `hi\x1b[2J there\u202e` {
		t.Errorf("the remark is %+v", last)
	}
	if _, err := bo.Send(host.Say{Text: strings.Repeat("a", host.MaxRemark+1)}); err == nil || !strings.Contains(err.Error(), "120") {
		t.Errorf("a long remark: %v", err)
	}
	for range 4 {
		must(bo.Send(host.Say{Text: "more"}))
	}
	if _, err := join(s.Host, "Bo").Send(host.Say{Text: "more"}); err == nil {
		t.Error("connecting again lifted the limit")
	}
}

func TestASharedMatchHasNoSeedAndReopensWithItsCodeAndSeatsEvenAfterARematch(t *testing.T) {
	st := store.At(t.TempDir(), "")
	s := share(t, "rules hand=1 rounds=1; round; hand 6-6; hand 1-0", store.Sharing{}, st)
	bo := join(s.Host, "Bo")
	if talk := bo.Latest().Company.Talk; !strings.Contains(talk[0].Text, "dealt from a seed") {
		t.Errorf("the talk is %v", talk)
	}
	s.move(s.ada, leadSix)
	again := host.Rematch{Position: bo.Latest().Position}
	if must(bo.Send(again)).Match != 0 || must(s.ada.Send(again)).Match != 1 {
		t.Fatal("a rematch must wait for both")
	}
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}

	h := must(host.ResumeNewest(st, nil))
	l, _ := h.Listing()
	if u := must(h.Join(host.Guest{Identity: "Bo"})).Latest(); l.Code != "CODE" || !slices.Equal(u.Holds, []rules.Seat{1}) {
		t.Errorf("it reopens as %+v", l)
	}
	if _, err := host.Alone(h, nil); err == nil {
		t.Error("it can be resumed at one keyboard")
	}
	for _, e := range must(st.List()) {
		if file := string(must(os.ReadFile(e.Path))); strings.Contains(file, "seed") || strings.Contains(file, "CODE") || store.IsShared(e.Path) == e.Finished() {
			t.Errorf("the save is\n%s", file)
		}
	}
}

func TestANewSharedMatchIsNotDealtFromItsPlansSeed(t *testing.T) {
	plan := host.Plan{Options: matchtest.Options(t, rules.Block, 2), Seats: []player.Seat{{Name: "A"}, {Name: "B"}}, Seed: 1}
	seeded := host.Begin(plan, nil).Own().Latest().Views[0].Hand(0)
	for keep := range map[bool]bool{true: true, false: true} {
		h := host.Begin(plan, nil)
		h.Share(store.Sharing{Seeded: keep, Guests: map[rules.Seat]store.Identity{0: ""}})
		if same := join(h, "Bo").Latest().Views[0].Hand(0) == seeded; same != keep {
			t.Errorf("with Seeded %v, the deal is the seed's: %v", keep, same)
		}
	}
}
