package coach

import (
	"iter"
	"math/rand/v2"
	"strings"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/recordtest"
	"dominoes/internal/words"
	"dominoes/rules"
)

// tables returns every game at its usual size, its largest and with the common
// rules, and the options that change what there is to say.
func tables(tb testing.TB) []*rules.Options {
	tb.Helper()
	all := []*rules.Options{
		matchtest.Options(tb, rules.Block, 4, "teams=yes"),
		matchtest.Options(tb, rules.Draw, 4, "teams=yes"),
		matchtest.Options(tb, rules.FiveUp, 4, "teams=yes", "spinners=first"),
		matchtest.Options(tb, rules.FiveUp, 2, "target=5"),
		matchtest.Options(tb, rules.ChickenFoot, 2, "stuck-foot=release", "double-blank=25"),
		matchtest.Options(tb, rules.MexicanTrain, 2, "double-blank=0"),
	}
	all = append(all, regionalTables(tb)...)
	for _, game := range rules.Games() {
		_, most := game.Players()
		common, err := rules.NewOptions(game, 3, game.Common(3)...)
		if err != nil {
			tb.Fatal(err)
		}
		all = append(all, matchtest.Options(tb, game, game.UsualPlayers()), matchtest.Options(tb, game, most), common)
	}
	return all
}

// regionalTables returns each preset, and tables at which the rarer facts about bonuses
// and first turns come up often.
func regionalTables(tb testing.TB) []*rules.Options {
	tb.Helper()
	all := []*rules.Options{
		matchtest.Options(tb, rules.Block, 2, "hand=10", "lead=lot", "lock=closer", "capicua=3", "chuchazo=5", "first-pass=7", "all-pass=11"),
		matchtest.Options(tb, rules.Block, 3, "hand=3", "lead=lot", "capicua=3", "chuchazo=5", "first-pass=7"),
		matchtest.Options(tb, rules.Draw, 2, "lock=closer", "capicua=3", "chuchazo=5"),
		matchtest.Options(tb, rules.MexicanTrain, 3, "set=6", "hand=3", "start=together", "doubles=free"),
	}
	for _, p := range rules.Presets() {
		o, err := rules.NewOptions(p.Game(), p.PlayersFor(), p.Settings(p.PlayersFor())...)
		if err != nil {
			tb.Fatal(err)
		}
		all = append(all, o)
	}
	return all
}

// step makes the move that a level chooses.
func step(tb testing.TB, m *rules.Match, level player.Level, seed uint64) {
	tb.Helper()
	move, err := bot.Choose(tb.Context(), level, m.View(m.Turn()), seed)
	if err == nil {
		_, err = m.Play(move)
	}
	if err != nil {
		tb.Fatal(err)
	}
}

// positions yields a round before each of its moves. Those are made at random, with
// enough greedy ones among them that a game of memory soon ends.
func positions(tb testing.TB, o *rules.Options, seed uint64) iter.Seq[*rules.Match] {
	tb.Helper()
	return func(yield func(*rules.Match) bool) {
		random := rand.New(rand.NewPCG(seed, 0))
		for m := matchtest.Deal(tb, o, seed); m.Status() == rules.Playing && yield(m); {
			step(tb, m, []player.Level{player.Random, player.Greedy}[random.IntN(2)], seed)
		}
	}
}

// seated returns a match as a record, with a level for each seat, or else people.
func seated(m *rules.Match, levels ...player.Level) *record.Record {
	r := &record.Record{Match: m}
	for seat := range m.Options().Seats() {
		r.Seats = append(r.Seats, player.Seat{Name: everyone.Names[seat]})
		if levels != nil {
			r.Seats[seat].Level = levels[seat]
		}
	}
	return r
}

// read makes a record for Ada and Noor from its game and the lines after the seats.
func read(tb testing.TB, game, lines string) *record.Record {
	tb.Helper()
	return recordtest.Parse(tb, "dominoes 1\ngame "+game+"\nseat human Ada\nseat human Noor\n"+lines)
}

var (
	everyone = words.Cast{Names: strings.Fields("Ada Noor Grace Kai Lena Omar Priya Rui Sam Tess Uma Vik")}
)
