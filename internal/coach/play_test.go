package coach

import (
	"iter"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/record"
	"dominoes/internal/words"
	"dominoes/rules"
)

// terms returns the options for a game, with settings like "teams=yes".
func terms(tb testing.TB, game *rules.Game, players int, settings ...string) *rules.Options {
	tb.Helper()
	var parsed []rules.Setting
	for _, text := range settings {
		setting, err := rules.ParseSetting(text)
		if err != nil {
			tb.Fatal(err)
		}
		parsed = append(parsed, setting)
	}
	o, err := rules.NewOptions(game, players, parsed...)
	if err != nil {
		tb.Fatal(err)
	}
	return o
}

// tables returns every game at its usual size, its largest and with the common
// rules, and the options that change what there is to say.
func tables(tb testing.TB) []*rules.Options {
	tb.Helper()
	all := []*rules.Options{
		terms(tb, rules.Block, 4, "teams=yes"),
		terms(tb, rules.Draw, 4, "teams=yes"),
		terms(tb, rules.FiveUp, 4, "teams=yes", "spinners=first"),
		terms(tb, rules.FiveUp, 2, "target=5"),
		terms(tb, rules.ChickenFoot, 2, "stuck-foot=release", "double-blank=25"),
		terms(tb, rules.MexicanTrain, 2, "double-blank=0"),
	}
	for _, game := range rules.Games() {
		_, most := game.Players()
		common, err := rules.NewOptions(game, 3, game.Common(3)...)
		if err != nil {
			tb.Fatal(err)
		}
		all = append(all, terms(tb, game, game.UsualPlayers()), terms(tb, game, most), common)
	}
	return all
}

// start deals the first round of a match.
func start(tb testing.TB, o *rules.Options, seed uint64) *rules.Match {
	tb.Helper()
	m := rules.NewMatch(o)
	if _, err := m.Start(m.NextDeal(seed)); err != nil {
		tb.Fatal(err)
	}
	return m
}

// step makes the move that a level chooses.
func step(tb testing.TB, m *rules.Match, level bot.Level, seed uint64) {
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
		for m := start(tb, o, seed); m.Status() == rules.Playing && yield(m); {
			step(tb, m, []bot.Level{bot.Random, bot.Greedy}[random.IntN(2)], seed)
		}
	}
}

// swapped returns a match that looks the same to the player to move as the first
// round of m does, with hidden tiles in other places. It returns nil if it finds
// none.
func swapped(m *rules.Match, random *rand.Rand) *rules.Match {
	view, log := m.View(m.Turn()), m.Log()[0]
	unseen := slices.Collect(view.Unseen().All())
	var found *rules.Match
	for try := 0; try < 20 && len(unseen) > 1; try++ {
		deal := log.Deal
		deal.Hands, deal.Boneyard = slices.Clone(deal.Hands), slices.Clone(deal.Boneyard)
		var places []*rules.Tile
		for seat := range deal.Hands {
			deal.Hands[seat] = slices.Clone(deal.Hands[seat])
			for i := range deal.Hands[seat] {
				places = append(places, &deal.Hands[seat][i])
			}
		}
		for i := range deal.Boneyard {
			places = append(places, &deal.Boneyard[i])
		}
		places = slices.DeleteFunc(places, func(tile *rules.Tile) bool { return !slices.Contains(unseen, *tile) })
		a, b := places[random.IntN(len(places))], places[random.IntN(len(places))]
		*a, *b = *b, *a

		other := rules.NewMatch(m.Options())
		_, err := other.Start(deal)
		for _, move := range log.Moves {
			if err == nil {
				_, err = other.Play(move)
			}
		}
		if err != nil || *other.Round() == *m.Round() {
			continue
		}
		if other.Round().Hand(m.Turn()) == view.Hand(m.Turn()) && reflect.DeepEqual(other.View(m.Turn()).History(), view.History()) {
			found, log.Deal = other, deal
		}
	}
	return found
}

// seated returns a match as a record, with a level for each seat, or else people.
func seated(m *rules.Match, levels ...bot.Level) *record.Record {
	r := &record.Record{Match: m}
	for seat := range m.Options().Seats() {
		r.Seats = append(r.Seats, record.Seat{Name: everyone.Names[seat]})
		if levels != nil {
			r.Seats[seat].Level = levels[seat]
		}
	}
	return r
}

// read makes a record for Ada and Noor from its game and the lines after the seats.
func read(tb testing.TB, game, lines string) *record.Record {
	tb.Helper()
	r, err := record.Read(strings.NewReader("dominoes 1\ngame " + game + "\nseat human Ada\nseat human Noor\n" + lines))
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

var (
	everyone = words.Cast{Names: strings.Fields("Ada Noor Grace Kai Lena Omar Priya Rui Sam Tess Uma Vik")}
	// wordy has the widest names that a record allows.
	wordy = words.Cast{Names: slices.Repeat([]string{strings.Repeat("雷", record.MaxName)}, rules.MaxSeats)}
)
