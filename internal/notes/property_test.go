package notes_test

import (
	"errors"
	"flag"
	"iter"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/coach"
	"dominoes/internal/notes"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

var scale = flag.Int("scale", 1, "multiply the samples of the property tests by `N`")

// A sample is a round of random play, and the hands that someone saw of it.
type sample struct {
	waiting, whole *rules.Match
	known          []rules.Seat
	random         *rand.Rand
}

func (s sample) blank() (head string, moves []string) { return recordtest.Blank(s.whole, s.known...) }

// samples yields, for each game that has notes, a round under each preset and then some
// at tables with random players and options.
func samples(t *testing.T, each int) iter.Seq[sample] {
	t.Helper()
	return func(yield func(sample) bool) {
		random := rand.New(rand.NewPCG(17, uint64(each)))
		for _, game := range rules.Games() {
			if record.CanNote(game) != nil {
				continue
			}
			var tables []*rules.Options
			for _, preset := range game.Presets() {
				o, err := rules.NewOptions(game, preset.PlayersFor(), preset.Settings(preset.PlayersFor())...)
				if err != nil {
					t.Fatal(err)
				}
				tables = append(tables, o)
			}
			many := matchtest.ManyTables(game)
			for range each * *scale {
				tables = append(tables, many[random.IntN(len(many))])
			}
			for _, o := range tables {
				if !yield(play(t, o, random)) {
					return
				}
			}
		}
	}
}

func play(tb testing.TB, o *rules.Options, random *rand.Rand) sample {
	tb.Helper()
	s, round := sample{random: random}, 1+random.IntN(3)
	if o.LastRound() > 0 {
		round = min(round, o.LastRound())
	}
	s.waiting, _ = rules.NewMatchAt(o, round, make([]int, o.Players()))
	s.whole, _ = rules.NewMatchAt(o, round, make([]int, o.Players()))
	deal := s.whole.NextDeal(random.Uint64())
	deal.Lot = nil // A record has none.
	if _, err := s.whole.Start(deal); err != nil {
		tb.Fatal(err)
	}
	for legal := s.whole.Legal(); len(legal) > 0; legal = s.whole.Legal() {
		matchtest.Play(tb, s.whole, legal[random.IntN(len(legal))])
	}
	for _, seat := range random.Perm(o.Players())[:1+random.IntN(2)*random.IntN(o.Players()-1)] {
		s.known = append(s.known, rules.Seat(seat))
	}
	return s
}

// A hint starts from a view, so equal views give equal hints at every level and seed.
func TestBlankingARecordChangesNoViewOfAKnownHand(t *testing.T) {
	for s := range samples(t, 16) {
		head, moves := s.blank()
		text := head + recordtest.Lines(moves...)
		noted, whole := recordtest.Parse(t, text), &record.Record{Match: s.whole}
		for m := range whole.Positions() {
			at := noted.Notes.Rewind(m.MoveCount())
			for _, seat := range s.known {
				// Before an unseen hand leads, nobody knows whether a double was dealt.
				if m.Status() == rules.Playing && (m.MoveCount() > 0 || seat == m.Turn()) && !reflect.DeepEqual(at.View(seat), m.View(seat)) {
					t.Fatalf("after %d moves %s sees\n%+v\nand not\n%+v\nin\n%s", m.MoveCount(), seat, at.View(seat), m.View(seat), text)
				}
			}
		}
		if !noted.Notes.Table().Over() {
			t.Fatalf("the round is not over in\n%s", text)
		}
	}
}

func TestBlankingARecordNeverChangesTheHint(t *testing.T) {
	hints := 0
	for s := range samples(t, 1) {
		head, moves := s.blank()
		for _, made := range s.random.Perm(len(moves)) {
			m := s.whole.Rewind(s.whole.FirstRound(), made)
			if !slices.Contains(s.known, m.Turn()) || len(m.Legal()) < 2 {
				continue
			}
			text, level := head+recordtest.Lines(moves[:made]...), []player.Level{player.Easy, player.Medium, player.Greedy, player.Medium, player.Easy, player.Expert}[hints%6]
			want, _ := coach.Hint(t.Context(), level, m.View(m.Turn()), 7)
			got, err := coach.Hint(t.Context(), level, recordtest.Parse(t, text).Now().View(m.Turn()), 7)
			if err != nil || got.Move != want.Move {
				t.Fatalf("%s advises %s (%v), and with the whole deal %s, in\n%s", level, got.Move, err, want.Move, text)
			}
			hints++
			break
		}
	}
	if hints < 15 {
		t.Errorf("only %d hints were compared", hints)
	}
}

func TestNotesScoreOnlyWhatWasSeen(t *testing.T) {
	for s := range samples(t, 30) {
		head, moves := s.blank()
		view := recordtest.Parse(t, head+recordtest.Lines(moves...)).Notes.View(rules.NoSeat)
		got, truth := view.Results()[0], s.whole.Results()[0]
		for seat := range view.Options().Seats() {
			hand := truth.Hands[seat]
			unseen := !slices.Contains(s.known, seat) && !hand.IsEmpty()
			if unseen {
				hand = rules.TileSet{}
			}
			if got.Hands[seat] != hand || view.Hand(seat) != hand || got.Pips[seat] != view.Options().HandCost(hand) ||
				view.Sees(seat) == unseen || slices.Contains(got.Unseen, seat) != unseen {
				t.Fatalf("%s ends as %+v in\n%s%s", seat, got, head, moves)
			}
		}
		switch winners := view.Winners(); {
		case got.Unseen == nil && !reflect.DeepEqual(got, truth):
			t.Fatalf("with nothing left unseen the result is %+v and not %+v in\n%s%s", got, truth, head, moves)
		case got.Winner != rules.NoSeat && got.Winner != truth.Winner, got.Ending != truth.Ending:
			t.Fatalf("the round ends as %+v and not %+v in\n%s%s", got, truth, head, moves)
		case winners != nil && !slices.Equal(winners, s.whole.Table().Winners()):
			t.Fatalf("%v win the match, and in truth %v, in\n%s%s", winners, s.whole.Table().Winners(), head, moves)
		}
	}
}

// plausible returns a move that the table might allow, whoever holds what.
func plausible(r *notes.Round, random *rand.Rand) notes.Entry {
	table := r.Table()
	tiles := slices.Collect(r.View(r.Known()[0]).Unseen().All())
	if len(tiles) == 0 || random.IntN(8) == 0 || r.Knows(table.Turn()) && random.IntN(2) == 0 {
		tiles = slices.Collect(table.Options().Tiles().All())
	}
	moves := table.LegalFor(rules.NewTileSet(tiles...))
	if !table.Played().IsEmpty() && random.IntN(3) == 0 {
		moves = table.LegalFor(rules.TileSet{})
	} else if table.Played().IsEmpty() {
		moves = []rules.Move{rules.LeadMove(tiles[random.IntN(len(tiles))])}
	}
	m := moves[random.IntN(len(moves))]
	if m == rules.DrawMove() && r.Knows(table.Turn()) {
		return notes.Drew(tiles[random.IntN(len(tiles))])
	}
	return notes.Entry{Move: m}
}

// contradictions are the kinds that the property tests must meet, by their words.
var contradictions = []string{
	`is in P\d+'s hand`, `is already on the table`, `(passed|drew) at move \d+, and so had no`,
	`would have been led before \d`, `would have been led before it`, `leads? before it`,
	`must have .*: otherwise P\d+ holds`,
}

func TestAPlantedContradictionIsRefusedAtItsMove(t *testing.T) {
	var said strings.Builder
	for s := range samples(t, 20) {
		head, moves := s.blank()
		r := recordtest.Parse(t, head+recordtest.Lines(moves...)).Notes
		for try := range 12 {
			made := s.random.IntN(len(moves)) * min(try, 1)
			at := r.Rewind(made)
			planted := plausible(at, s.random)
			if explained(s.waiting, at, planted) {
				if _, err := at.Play(planted); err != nil {
					t.Fatalf("a deal explains %s, which is refused: %v\n%s%s", planted, err, head, moves[:made])
				}
				continue
			}
			text := head + recordtest.Lines(slices.Concat(moves[:made], []string{planted.String()}, moves[made+1:])...)
			_, err := record.Read(strings.NewReader(text))
			fault, _ := errors.AsType[*record.Error](err)
			who := "P" + strings.TrimPrefix(at.Table().Turn().String(), "seat ")
			if fault == nil || fault.Line != strings.Count(head, "\n")+made+1 || fault.Sound.Notes.MoveCount() != made ||
				!strings.HasPrefix(fault.Err.Error(), who+" cannot play "+planted.String()+": ") {
				t.Fatalf("no deal explains move %d, %s, and the error is %v, in\n%s", made+1, planted, err, text)
			}
			said.WriteString(err.Error() + "\n")
		}
	}
	for _, kind := range contradictions {
		if !regexp.MustCompile(kind).MatchString(said.String()) {
			t.Errorf("no refusal said %q", kind)
		}
	}
}

// Notes that are made up move by move reach tighter corners than real rounds do.
func TestMadeUpNotesAreAcceptedJustWhenADealExplainsThem(t *testing.T) {
	var said strings.Builder
	for s := range samples(t, 6) {
		if s.whole.Options().Highest() > 9 && *scale == 1 {
			continue
		}
		head, _ := s.blank()
		for r := recordtest.Parse(t, head).Notes; !r.Table().Over(); {
			e := plausible(r, s.random)
			next, err := r.Play(e)
			if want := explained(s.waiting, r, e); (err == nil) != want {
				t.Fatalf("%s gives the error %v, and that a deal explains it is %t, after\n%s%s", e, err, want, head, r.Entries())
			}
			if err == nil {
				r = next
				continue
			}
			said.WriteString(err.Error() + "\n")
			possible := r.Possible()
			if len(possible) == 0 || slices.Contains(possible, e) {
				t.Fatalf("%s is refused, and %s are possible, after\n%s%s", e, possible, head, r.Entries())
			}
			r, _ = r.Play(possible[s.random.IntN(len(possible))])
		}
	}
	for _, kind := range []string{"must be elsewhere", "that hand must have"} {
		if !strings.Contains(said.String(), kind) {
			t.Errorf("no refusal said %q", kind)
		}
	}
}

func TestEveryTrueMoveIsAmongThePossible(t *testing.T) {
	for s := range samples(t, 3) {
		head, moves := s.blank()
		r := recordtest.Parse(t, head+recordtest.Lines(moves...)).Notes
		for made, e := range r.Entries() {
			if made%3 == 0 && !slices.Contains(r.Rewind(made).Possible(), e) {
				t.Fatalf("move %d, %s, is not offered in\n%s%s", made+1, e, head, moves)
			}
		}
	}
}

// BenchmarkReadNotes checks the longest of some rounds with 136 tiles, eleven hands unseen.
func BenchmarkReadNotes(b *testing.B) {
	for _, game := range []*rules.Game{rules.ChickenFoot, rules.MexicanTrain} {
		b.Run(game.Name(), func(b *testing.B) {
			var text string
			var most int
			for seed := range uint64(50) {
				s := play(b, matchtest.Options(b, game, rules.MaxSeats, "set=15", "hand=10"), rand.New(rand.NewPCG(seed, 0)))
				if head, moves := recordtest.Blank(s.whole, 0); len(moves) > most {
					text, most = head+recordtest.Lines(moves...), len(moves)
				}
			}
			for b.Loop() {
				recordtest.Parse(b, text)
			}
			b.ReportMetric(float64(most), "moves")
		})
	}
}
