package interview_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dominoes/internal/pad"
	"dominoes/internal/pad/interview"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/rules"
)

func newPad(t *testing.T, game string, players int) *pad.Pad {
	t.Helper()
	text := "dominoes-pad 1\ngame " + strings.Replace(game, " ", "\nrules ", 1) + "\n"
	for _, name := range []string{"Ada", "Grace", "Noor", "Otto"}[:players] {
		text += "seat " + name + "\n"
	}
	p, err := pad.Parse("", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// talk gives answers, which must be just enough, and returns all that was said to it.
func talk(t *testing.T, v *interview.Interview, answers string) (p *pad.Pad, heard string) {
	t.Helper()
	for answer := range strings.SplitSeq(answers, ";") {
		if p != nil {
			t.Fatalf("nothing asks for %q after: %s", answer, heard)
		}
		if heard += v.Problem() + v.Question().Text; answer == "^" {
			v.Back()
		} else {
			p, _ = v.Answer(answer)
		}
	}
	if p == nil {
		t.Fatalf("%s%s is still asked after: %s", v.Problem(), v.Question().Text, heard)
	}
	return p, heard
}

func TestItAsksOnlyWhatTheRoundTurnsOn(t *testing.T) {
	for _, c := range []struct {
		game, answers, asks string
		totals              []int
	}{
		{"block", "0;12", "", []int{12, 0}},
		{"block", "9;4", "", []int{0, 9}},
		{"block", "0;0;gr", "Who went out?", []int{0, 0}},
		{"cuban", "0;5;30;6", "", []int{11, 0, 11, 0}},
		{"block teams=yes", "0;5;30;6;nob", "Who went out?", []int{0, 30, 0, 30}},
		{"block teams=yes", "0;0-0;30;6", "", []int{6, 0, 6, 0}},
		{"block tie=starter", "7;7;2", "Who started", []int{0, 7}},
		{"block tie=tile", "7;7;4-3;1-0 3-3", "lightest tile", []int{0, 7}},
		{"dominican", "5;6;7;8;grace;", "Who laid the last tile?", []int{0, 26, 0, 26}},
		{"puerto-rican", "0;0-0;3;4;1", "bonus", []int{207, 0, 207, 0}},
		{"mexican-train", "0-0 1-0;0", "", []int{51, 0}},
		{"boxed", "3;0;1", "Who started", []int{3, 0}},
		{"skyscraper", "2", "left standing", []int{0, 1}},
		{"concentration", "7;8;22;20;1", "whole set has 28", []int{8, 20}},
		{"block", "6-6;;6-6;^;5-5;6-6", "named twice", []int{12, 0}},
		{"chicken-foot", "1;2;^;^;;20;0", "", []int{1, 20, 0}},
	} {
		p, heard := talk(t, interview.End(newPad(t, c.game, len(c.totals))), c.answers)
		if got := p.Now().Totals(); !slices.Equal(got, c.totals) || !strings.Contains(heard, c.asks) {
			t.Errorf("%s, %s: totals %v, want %v and %q in: %s", c.game, c.answers, got, c.totals, c.asks, heard)
		}
	}
}

func TestALatecomerIsOfferedTheLastPlayersScoreAndCanBeCorrected(t *testing.T) {
	p, _ := talk(t, interview.End(newPad(t, "mexican-train", 2)), "40;0")
	v, err := interview.Join(p)
	if err != nil {
		t.Fatal(err)
	}
	p, _ = talk(t, v, "ada;Nor;1;")
	p, _ = talk(t, interview.End(p), "0;1;2")
	v, _ = interview.Correct(p, 1, rules.NoSeat)
	p, _ = talk(t, v, "Noor;30")
	v, _ = interview.Correct(p, 0, 0)
	p, _ = talk(t, v, "44")
	p, _ = talk(t, interview.Rename(p), "3;Gracie")
	if now := p.Now(); !slices.Equal(now.Totals(), []int{44, 31, 2}) || !slices.Equal(now.Names, []string{"Ada", "Noor", "Gracie"}) {
		t.Errorf("the pad is\n%s", p.Bytes())
	}
	if _, err := interview.Join(newPad(t, "cuban", 4)); err == nil {
		t.Error("a fifth player can join a partnership")
	}
}

// Whole matches are played by the engine, and told to a pad as people would tell them.
func TestAPadAgreesWithTheMatchThatItIsToldOf(t *testing.T) {
	for _, named := range ruleset.All(store.Settings{}) {
		o, err := ruleset.Terms(named.Game, named.Seated())
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(4) {
			m, random := rules.NewMatch(o), rand.New(rand.NewPCG(seed, 1))
			p := newPad(t, named.Name(), o.Players())
			for m.Status() != rules.MatchOver && m.Table().Round() < 15 {
				p = playRound(t, m, p, seed, random)
				if result := m.Results()[m.Table().Round()-1]; !slices.Equal(p.Now().Totals(), result.Totals) || !slices.Equal(p.Now().Table().Winners(), m.Table().Winners()) {
					t.Fatalf("%s, seed %d: the match has %v, and the pad %v:\n%s", named, seed, result.Totals, p.Now().Totals(), p.Bytes())
				}
			}
			correctNothing(t, p)
		}
	}
}

func playRound(t *testing.T, m *rules.Match, p *pad.Pad, seed uint64, random *rand.Rand) *pad.Pad {
	t.Helper()
	if _, err := m.Start(m.NextDeal(seed)); err != nil {
		t.Fatal(err)
	}
	starter, last := m.Turn(), rules.NoSeat
	if told := p.Now().Opening().Seat; told != rules.NoSeat && told != starter {
		t.Fatalf("%s starts, and the pad says %s:\n%s", starter, told, p.Bytes())
	}
	var bonuses []rules.BonusEarned
	for m.Status() == rules.Playing {
		events, _ := m.Play(m.Legal()[random.IntN(len(m.Legal()))])
		for _, event := range events {
			switch e := event.(type) {
			case rules.Laid:
				last = e.Seat
			case rules.BonusEarned:
				bonuses = append(bonuses, e)
			case rules.Scored:
				p, _ = talk(t, interview.Points(p, e.Seat), strconv.Itoa(e.Points))
			}
		}
	}
	if p.Now().Over() {
		return p
	}
	result, earner := m.Results()[m.Table().Round()-1], rules.NoSeat
	for v := interview.End(p); ; {
		number := 0
		switch q := v.Question(); {
		case v.Problem() != "":
			t.Fatalf("%s %s\n%s", q.Text, v.Problem(), p.Bytes())
		case q.About() != rules.NoSeat && m.Options().Has(rules.TraitPairs):
			number = result.Hands[q.About()].Len()
		case q.About() != rules.NoSeat:
			number = result.Pips[q.About()]
		case strings.Contains(q.Text, "started"):
			number = starter.Number()
		case strings.Contains(q.Text, "last tile"):
			number = last.Number()
		case strings.Contains(q.Text, "Who scores"):
			number = earner.Number()
		case strings.Contains(q.Text, "bonus") && len(bonuses) > 0:
			number, earner, bonuses = slices.Index(m.Options().Bonuses(), bonuses[0].Cause)+1, bonuses[0].Seat, bonuses[1:]
		case !strings.Contains(q.Text, "bonus") && result.Ending != rules.Blocked:
			number = result.Winner.Number()
		}
		if changed, done := v.Answer(strconv.Itoa(number)); done {
			return changed
		}
	}
}

// correctNothing checks that a pad outlasts its file, and Enter at every question of
// a correction.
func correctNothing(t *testing.T, p *pad.Pad) {
	t.Helper()
	read, err := pad.Parse("", p.Bytes())
	if err != nil {
		t.Fatalf("%v:\n%s", err, p.Bytes())
	}
	for row := range read.Rows() {
		v, err := interview.Correct(read, row, rules.NoSeat)
		for done := false; !done; {
			if err != nil || v.Problem() != "" {
				t.Fatalf("row %d: %v %s %s\n%s", row, err, v.Question().Text, v.Problem(), p.Bytes())
			}
			read, done = v.Answer("")
		}
	}
	if !bytes.Equal(read.Bytes(), p.Bytes()) {
		t.Fatalf("the pad\n%s\nhas become\n%s", p.Bytes(), read.Bytes())
	}
}
