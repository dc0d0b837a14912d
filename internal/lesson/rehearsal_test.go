package lesson

import (
	"context"
	"flag"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/coach"
	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/record"
	"dominoes/internal/render"
	"dominoes/rules"
)

var withTips = flag.Bool("tips", false, "rehearse the guided rounds by the tips too, which takes some seconds")

// mostForced is how many turns in a row the learner may have no choice.
const mostForced = 3

// A learner chooses the moves of a rehearsal.
type learner func(*testing.T, *hotseat.Client) rules.Move

func followTips(t *testing.T, game *hotseat.Client) rules.Move {
	t.Helper()
	tip, err := game.Tip()(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	return tip.Move
}

// followTipsUnchallenged also checks that the teacher would not object to a tip.
func followTipsUnchallenged(t *testing.T, game *hotseat.Client) rules.Move {
	t.Helper()
	move := followTips(t, game)
	if d, err := coach.Judge(context.Background(), game.View, move, game.Cast); err != nil || d.Grade >= coach.Mistake {
		t.Errorf("the tip %s is judged a %s: %v", move, d.Grade, err)
	}
	return move
}

// pressEnter takes the move on which the table's cursor starts. On a grid, where the
// cursor stays where it was, the first tile that is face down stands in for it.
func pressEnter(_ *testing.T, game *hotseat.Client) rules.Move {
	legal := game.View.Legal()
	for _, tile := range game.Hand() {
		places := slices.DeleteFunc(slices.Clone(legal), func(m rules.Move) bool { return !m.Lays() || m.Tile() != tile })
		if len(places) > 0 {
			return render.SortPlaces(game.View, places)[0]
		}
	}
	return legal[0]
}

// A rehearsal is how a guided round went.
type rehearsal struct {
	raised     []Topic
	overForced int  // the turns without a choice that came after [mostForced] others
	won        bool // and not shared with the next player
}

// rehearse plays a guided round on a real host.
func rehearse(t *testing.T, start *record.Record, choose learner) (r rehearsal) {
	t.Helper()
	game := hotseat.Open(host.Adopt(start, nil))
	defer func() { _, _ = game.Close() }()
	_ = game.Send(host.Run{})
	for forced, chose := 0, false; !game.View.Over() && game.View.MoveCount() < 2000; {
		switch game.Phase {
		case hotseat.Choosing:
			move := game.View.Legal()[0]
			if len(game.View.Legal()) > 1 {
				move, chose = choose(t, game), true
			}
			made := game.View.MoveCount()
			if err := game.Play(move); err != nil {
				t.Fatal(err)
			}
			if game.View.Turn() == Learner && game.View.MoveCount() == made+1 {
				continue // The turn goes on.
			}
			if forced++; chose {
				forced, chose = 0, false
			}
			if forced > mostForced {
				r.overForced++
			}
		case hotseat.Waiting:
			<-game.News
			game.Refresh()
		default:
			game.GoOn()
		}
	}
	winners := game.View.Winners()
	r.raised = slices.Concat(Topics(game.View.History())...)
	r.won = slices.Contains(winners, Learner) && !slices.Contains(winners, opponent)
	return r
}

// usualRules returns the rules that come up in one round in five, but for the ways of
// ending it, of which a round has just one.
func usualRules(t *testing.T, o *rules.Options) (usual []Topic) {
	t.Helper()
	for topic, share := range frequencies(t, o) {
		if share >= 0.2 && !Topic("RoundEnded").covers(topic) && topic != "FootStuck" {
			usual = append(usual, topic)
		}
	}
	slices.Sort(usual)
	return usual
}

// wantedRules returns what a guided round must bring up: the usual rules, and a pass or any
// bonus that it has words for, however rare.
func wantedRules(t *testing.T, g *Guided) []Topic {
	t.Helper()
	wanted := usualRules(t, g.start.Match.Options())
	for _, c := range g.captions {
		if (Topic("BonusEarned").covers(c.topic) || c.topic == "Passed") && !slices.Contains(wanted, c.topic) {
			wanted = append(wanted, c.topic)
		}
	}
	return wanted
}

// faults lists what is wrong with a rehearsal.
func (r rehearsal) faults(wanted []Topic) (faults []string) {
	for _, topic := range wanted {
		if !slices.Contains(r.raised, topic) {
			faults = append(faults, string(topic)+" never comes up")
		}
	}
	if !raises(r.raised, "RoundEnded") {
		faults = append(faults, "the round never ends")
	}
	return append(faults, slices.Repeat([]string{"a turn too many is forced"}, r.overForced)...)
}

func TestAGuidedRoundBringsUpEveryRuleAndKeepsTheLearnerChoosing(t *testing.T) {
	eachCourse(t, func(t *testing.T, course *Course) {
		t.Helper()
		g := course.Guided
		if g == nil {
			return
		}
		o := g.start.Match.Options()
		if course.Game != nil && o.Players() < min(3, course.Game.PlayersFor(taught(t, course, o.Players())...)) {
			t.Errorf("it seats only %d", o.Players())
		}
		wanted := wantedRules(t, g)
		learners := map[string]learner{"pressing Enter": pressEnter}
		if *withTips {
			learners["following the tips"] = followTipsUnchallenged
		}
		for name, choose := range learners {
			if faults := rehearse(t, g.Start(), choose).faults(wanted); faults != nil {
				t.Errorf("%s: %s", name, strings.Join(faults, ", "))
			}
		}
		for _, topic := range wanted {
			named := slices.ContainsFunc(g.captions, func(c caption) bool { return c.topic.covers(topic) })
			if !named && topic != "Started" && topic != "EnginePlaced" && !slices.Contains(leanedOn(t, course), topic) && !course.HowToWin {
				t.Errorf("no rule line names %s", topic)
			}
		}
	})
}
