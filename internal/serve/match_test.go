//go:build unix

package serve_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"dominoes/internal/host"
	"dominoes/internal/serve"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/sshtest"
	"dominoes/internal/testkit/subtest"
	"dominoes/rules"
)

// playOut has the clients in a table's seats play its match to the end.
func playOut(t *testing.T, tb *table, clients []*sshtest.Client) {
	t.Helper()
	for u := tb.own.Latest(); u.Phase != host.MatchOver; u = tb.own.Latest() {
		if u.Phase == host.PersonsTurn {
			mover := clients[u.Public.Turn()]
			tb.reaches(mover)
			tb.changes(t, func() { play(mover, sensibleMove(tb.saved().Match).String()) })
			continue
		}
		tb.reaches(clients...)
		for _, c := range clients {
			if c.IsScreen() || u.Phase == host.RoundOver { // Lines of text do not stop for two tiles.
				goOn(c)
			}
		}
		tb.await(t, "everyone to go on", func(now host.Update) bool { return now.Position != u.Position })
	}
}

var theWin = regexp.MustCompile(`(wins?|share) the (match|win)`)

func TestEveryGameIsPlayedToAWinnerOverSSH(t *testing.T) {
	subtest.Together(t, matchtest.SweepGames(), func(t *testing.T, game *rules.Game) {
		s := onLoopback(t)
		tb := s.table(matchtest.Deal(t, matchtest.Options(t, game, 3, "rounds=2"), 1))
		clients := []*sshtest.Client{
			s.join(guest("Ada").OnScreen(), "Ada"), s.join(guest("Grace"), "Grace"), s.join(sshtest.Login{User: strings.ToLower(code)}, "Zoë"),
		}
		watcher := s.join(guest("Alan"), "Alan")
		playOut(t, tb, clients)

		if m := tb.saved().Match; m.Status() != rules.MatchOver {
			t.Fatalf("the save has %d rounds, and the status %v", len(m.Log()), m.Status())
		}
		for i, c := range append(clients, watcher) {
			c.WaitUntil("the winner", func() bool { return theWin.MatchString(c.Screen()) || theWin.MatchString(c.Output()) })
			if c.Enter("q"); c.Status() != 0 {
				t.Errorf("%s left with status %d", names[i], c.Status())
			}
		}
		if kept := must(s.Club.Visit(identity("Ada"), addr(home)).Store.List()); len(kept) != 1 || !kept[0].Finished() {
			t.Errorf("Ada has %d matches of her own, want the finished one", len(kept))
		}
	})
}

func TestTheNewestConnectionReplacesTheOld(t *testing.T) {
	eitherWay(t, func(t *testing.T, ada sshtest.Login) {
		s := inMemory(t)
		tb := s.table(drawForTwo(t), "Ada", "Grace")
		old := s.visit(ada)
		tb.reaches(old)
		again := s.visit(ada)
		old.WaitForEnd("You have joined this table from somewhere else.")
		tb.reaches(again)
		tb.changes(t, func() { play(again, "6-6") })
	})
}

func TestATokenBringsAGuestWithNoKeyBack(t *testing.T) {
	eitherWay(t, func(t *testing.T, ada sshtest.Login) {
		s := inMemory(t)
		tb := s.table(drawForTwo(t))
		ada.Key = nil
		first := s.join(ada, "Ada")
		settle()
		first.Cut()
		s.join(guest("Grace"), "Grace")

		ada.User = strings.ToLower(comeback.FindStringSubmatch(first.Output())[1])
		again := s.visit(ada)
		tb.reaches(again)
		tb.changes(t, func() { play(again, "6-6") })

		ada.User = ada.User[:len(ada.User)-1]
		s.visit(ada).WaitForEnd("not a whole token")
	})
}

// comeback finds the user name in the command that a guest with no key is given.
var comeback = regexp.MustCompile(`ssh -p \d+ ([\w-]+\+(\w+))@`)

func TestAFinishedTableOutlastsARestartAndThenIsClearedAway(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		s := inMemory(t)
		tb := s.table(matchtest.Deal(t, matchtest.Options(t, rules.Block, 2, "rounds=1"), 1), "Ada", "Grace")
		playOut(t, tb, []*sshtest.Client{s.visit(guest("Ada")), s.visit(guest("Grace"))})
		l, _ := tb.Listing()
		s.stop()
		if err := os.Chtimes(l.Path, time.Now(), time.Now()); err != nil { // The disk keeps the time outside the bubble.
			t.Fatal(err)
		}

		s = inMemory(t, func(c *serve.Config) { c.Dir = s.Dir })
		ada := s.visit(guest("Ada"))
		ada.WaitFor("Type rematch")
		ada.Cut()
		time.Sleep(15 * time.Minute)
		s.visit(guest("Ada")).WaitForEnd("No open table has that code")
		if left := must(s.Tables.List()); len(left) > 0 {
			t.Errorf("%s is still there", left[0].Path)
		}
	})
}

func TestAMatchThatIsEndedBetweenRoundsIsHandedOut(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		s, m := inMemory(t), drawForTwo(t)
		for m.Status() == rules.Playing {
			matchtest.Play(t, m, m.Legal()[0])
		}
		must(s.table(m, "Ada", "Grace").own.Send(host.EndAfterRound{}))
		if kept := must(s.Club.Visit(identity("Ada"), addr(home)).Store.List()); len(kept) != 1 {
			t.Errorf("Ada has %d matches of her own, want the finished one", len(kept))
		}
	})
}

func TestAWordOutOfTurnDoesNotDeafenATable(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		s := inMemory(t)
		s.table(drawForTwo(t), "Ada", "Grace")
		grace, watcher := s.visit(guest("Grace")), s.join(guest("Alan"), "Alan")
		watcher.Enter("1")
		for _, c := range []*sshtest.Client{grace, watcher} {
			c.Enter("hello")
			c.WaitFor("Type say")
			c.Enter("quit")
			c.WaitForEnd()
		}
	})
}

func TestAScriptsMovesWaitForTheirTurns(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		s := inMemory(t)
		tb := s.table(drawForTwo(t))
		s.visit(guest("Ada")).Send("Ada\n6-6\n6-2\n")
		settle()
		s.visit(guest("Grace")).Send("Grace\n1\n")
		if settle(); tb.moves() != 3 {
			t.Errorf("%d moves were made, want 3", tb.moves())
		}
	})
}

func TestARemarkOutlastsAKeyThatWasAlreadyGoingDown(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		s := inMemory(t)
		tb := s.table(drawForTwo(t), "Ada", "Grace")
		ada := s.visit(guest("Ada").OnScreen())
		remark := tb.mark()
		ada.WaitFor(remark)
		for i, want := range []bool{true, false} {
			goOn(ada)
			if settle(); ada.Shows(remark) != want {
				t.Fatalf("after key %d the remark's showing is not %t:\n%s", i+1, want, ada.Screen())
			}
		}
	})
}
