package host_test

import (
	"bytes"
	"cmp"
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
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

const blockRound = "round; hand 6-6 6-1 5-3 2-2; hand 6-5 3-1 4-4 0-0; "

var (
	leadSix = rules.LeadMove(rules.NewTile(6, 6))
	sixFive = rules.JoinMove(rules.NewTile(6, 5), rules.NewTile(6, 6))
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// guests shares a table, and joins one client for each person's seat.
func guests(h *host.Host, rec *record.Record) (clients []*host.Client) {
	terms := store.Sharing{Code: "CODE", Seeded: true, Guests: map[rules.Seat]store.Identity{}}
	for _, seat := range player.People(rec.Seats) {
		terms.Guests[seat] = ""
	}
	h.Share(terms)
	for _, seat := range player.People(rec.Seats) {
		clients = append(clients, join(h, cmp.Or(rec.Seats[seat].Name, seat.String())))
	}
	return clients
}

// join has someone join under a name, which is their identity too.
func join(h *host.Host, name string) *host.Client {
	return must(h.Join(host.Guest{Identity: store.Identity(name), Name: name}))
}

// playOut has a client play its seat at random until the match is over.
func playOut(t *testing.T, c *host.Client, seed uint64) {
	t.Helper()
	random, read := rand.New(rand.NewPCG(seed, 1)), host.Position(-1)
	for u := c.Latest(); u.Phase != host.MatchOver; {
		var err error
		switch seat := u.Holds[0]; {
		case u.Phase == host.PersonsTurn && u.Public.Turn() == seat:
			legal := u.Views[seat].Legal()
			u, err = c.Send(host.Move{Position: u.Position, Seat: seat, Move: legal[random.IntN(len(legal))]})
		case (u.Phase == host.Showing || u.Phase == host.RoundOver) && read != u.Position:
			read = u.Position
			u, err = c.Send(host.GoOn{Position: read})
		default:
			<-u.Changed()
			u = c.Latest()
		}
		if err != nil {
			t.Error(err)
			return
		}
	}
}

func TestEveryGameIsPlayedThroughAHostWithAClientForEachSeat(t *testing.T) {
	for _, game := range rules.Games() {
		t.Run(game.Name(), func(t *testing.T) {
			rec := &record.Record{
				Match: rules.NewMatch(matchtest.Options(t, game, 4, "rounds=2", "target=900")),
				Seats: []player.Seat{{Name: "A"}, {Name: "B"}, {Name: "C", Level: player.Greedy}, {Name: "D"}},
				Seed:  1, Seeded: true,
			}
			h := host.Adopt(rec, nil)
			seated := guests(h, rec)
			must(h.Own().Send(host.Run{}))
			var playing sync.WaitGroup
			for i, c := range seated {
				playing.Go(func() { playOut(t, c, uint64(i)) })
			}
			join(h, "W") // A watcher who never reads holds nobody up.
			playing.Wait()
			if err := h.Close(); err != nil || len(rec.Match.Results()) != 2 {
				t.Errorf("%d rounds were played (%v)", len(rec.Match.Results()), err)
			}
		})
	}
}

func TestARefusedRequestChangesNothing(t *testing.T) {
	rec := recordtest.Fixture(t, "game block; rules hand=4; "+recordtest.TwoPeople+blockRound)
	h := host.Adopt(rec, nil)
	seated, watcher := guests(h, rec), join(h, "W")
	ada, grace := seated[0], seated[1]
	stale := ada.Latest().Position
	now := must(ada.Send(host.Move{Position: stale, Move: leadSix})).Position
	for name, c := range map[string]struct {
		from    *host.Client
		request host.Request
		want    error
	}{
		"another's seat":       {ada, host.Move{Position: now, Seat: 1, Move: sixFive}, host.ErrNotYourSeat},
		"a guest's, by owner":  {h.Own(), host.Move{Position: now, Seat: 1, Move: sixFive}, host.ErrNotYourSeat},
		"a watcher's move":     {watcher, host.Move{Position: now, Seat: 1, Move: sixFive}, host.ErrNotYourSeat},
		"no seat at all":       {grace, host.Move{Position: now, Seat: 7, Move: sixFive}, host.ErrNotYourSeat},
		"out of turn":          {ada, host.Move{Position: now, Move: rules.PassMove()}, rules.NotYourTurn{Turn: 1}},
		"a stale position":     {grace, host.Move{Position: stale, Seat: 1, Move: sixFive}, host.ErrStale},
		"an illegal move":      {grace, host.Move{Position: now, Seat: 1, Move: rules.DrawMove()}, rules.NoDrawing{}},
		"going on in mid-play": {grace, host.GoOn{Position: now}, host.ErrNotNow},
		"another's hand":       {ada, host.Arrange{Seat: 1}, host.ErrNotYourSeat},
		"tiles not held":       {ada, host.Arrange{Hand: []rules.Tile{0, 1, 2}}, host.ErrStale},
		"a change of seats":    {ada, host.Reseat{Seat: 1, Open: true}, host.ErrNotOwner},
		"pausing the bots":     {ada, host.Pause{}, host.ErrNotOwner},
		"one move of a bot":    {ada, host.Step{}, host.ErrNotOwner},
		"a skip":               {ada, host.Skip{}, host.ErrNotOwner},
		"a watcher's undo":     {watcher, host.Undo{}, host.ErrNotYourSeat},
		"a watcher's hurry":    {watcher, host.Hurry{}, host.ErrNotYourSeat},
		"freeing a seat":       {ada, host.FreeSeat{Seat: 1}, host.ErrNotOwner},
	} {
		before, file := c.from.Latest(), rec.Bytes()
		after, err := c.from.Send(c.request)
		if !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
		if !bytes.Equal(file, rec.Bytes()) || dump(before) != dump(after) || before.Changed() != after.Changed() {
			t.Errorf("%s changed the table", name)
		}
	}
	if _, err := ada.Tip(t.Context(), 1); !errors.Is(err, host.ErrNotYourSeat) {
		t.Errorf("a tip for another's seat: %v", err)
	}
}

func TestAResultWaitsForEveryoneWithASeat(t *testing.T) {
	rec := recordtest.Fixture(t, "game block; rules hand=1; "+recordtest.TwoPeople+"round; hand 6-6; hand 1-0; moves 6-6")
	clients := guests(host.Adopt(rec, nil), rec)
	read := host.GoOn{Position: clients[0].Latest().Position}
	must(clients[0].Send(read))
	if u := must(clients[0].Send(read)); u.Phase != host.RoundOver {
		t.Fatal("one reader, saying so twice, dealt the next round")
	}
	if u := must(clients[1].Send(read)); u.Public.Round() != 2 {
		t.Fatal("the next round was not dealt")
	}
}

func TestEveryChangeIsOnDiskBeforeAnyoneIsTold(t *testing.T) {
	for _, game := range rules.Games() {
		st, rec := store.At(t.TempDir(), t.TempDir()), recordtest.Deal(t, game, 2, 1)
		rec.Seats[0].Level, rec.Seats[1].Level = player.Greedy, player.Greedy
		h := host.Adopt(rec, st)
		owner, path := h.Own(), must(st.Newest(nil, true)).Path
		for range 15 {
			if u := must(owner.Send(host.Step{})); u.Busy {
				<-u.Changed()
			}
			if !bytes.Equal(must(os.ReadFile(path)), rec.Bytes()) {
				t.Fatalf("%s: the save differs from the match", game)
			}
		}
		if err := h.Close(); err != nil || rec.Match.MoveCount() < 8 {
			t.Errorf("%s: %d moves (%v)", game, rec.Match.MoveCount(), err)
		}
	}
}

func TestBotsKeepTheirPaceUnlessPausedHurriedOrUndone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rec := recordtest.Fixture(t, "game block; rules hand=4; "+recordtest.AgainstBot+blockRound)
		h := host.Adopt(rec, nil)
		owner := h.Own()
		after := func(wait time.Duration, want int, requests ...host.Request) {
			t.Helper()
			for _, r := range requests {
				if move, ok := r.(host.Move); ok {
					move.Position = owner.Latest().Position
					r = move
				}
				must(owner.Send(r))
			}
			time.Sleep(wait)
			if synctest.Wait(); owner.Latest().Public.MoveCount() != want {
				t.Fatalf("after %v, the moves are %s", requests, recordtest.Moves(rec))
			}
		}
		run, lead := host.Run{Pace: time.Second}, host.Move{Move: leadSix}
		after(time.Hour, 1, lead)
		after(999*time.Millisecond, 1, run)
		after(time.Hour, 1, host.Pause{})
		after(time.Second, 2, run)
		after(time.Hour, 0, host.Undo{}, lead, host.Undo{})
		after(0, 2, lead, host.Hurry{})
		after(0, 1, host.Undo{}, lead)
		if err := h.Close(); err != nil {
			t.Fatal(err)
		}
		after(time.Hour, 1)
	})
}

func TestTheRecordLeavesTheHostOnlyBetweenRoundsAndWithoutItsSeed(t *testing.T) {
	h := host.Adopt(recordtest.Fixture(t, "game block; rules hand=1; "+recordtest.TwoPeople+"round; hand 6-6; hand 1-0"), nil)
	owner := h.Own()
	if owner.Record() != nil {
		t.Fatal("the record is given out in mid-round")
	}
	must(owner.Send(host.Move{Move: leadSix}))
	if file := string(owner.Record().Bytes()); !strings.Contains(file, "moves 6-6") || strings.Contains(file, "seed") {
		t.Errorf("the record is\n%s", file)
	}
}
