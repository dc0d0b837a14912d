package tui

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

var awkwardNames = []string{"Zoë", "李雷", strings.Repeat("Bartholomew ", 3) + "Jnr.", "Ada"}

// dealt begins a match that is not saved, with people in the first seats and
// greedy bots in the rest.
func dealt(tb testing.TB, game *rules.Game, players, people int, seed uint64, settings ...string) *record.Record {
	tb.Helper()
	seats := make([]player.Seat, players)
	for i := people; i < players; i++ {
		seats[i].Level = player.Greedy
	}
	player.NameSeats(seats, awkwardNames)
	rec := &record.Record{Match: rules.NewMatch(matchtest.Options(tb, game, players, settings...)), Seats: seats, Seed: seed, Seeded: true}
	host.Adopt(rec, nil)
	return rec
}

// suggestion returns the move that a greedy bot would make for whoever is to play.
func suggestion(tb testing.TB, rec *record.Record) rules.Move {
	tb.Helper()
	m := rec.Match
	seed := (rec.Seed+uint64(m.Table().Round()))*0x9e3779b97f4a7c15 + uint64(m.MoveCount()) // as a host's
	move, err := bot.Choose(tb.Context(), player.Greedy, m.View(m.Turn()), seed)
	if err != nil {
		tb.Fatal(err)
	}
	return move
}

func advance(tb testing.TB, rec *record.Record) {
	tb.Helper()
	matchtest.Play(tb, rec.Match, suggestion(tb, rec))
}

// A monkey at the keyboard must never break a frame, whatever the window.
func TestRandomKeysAndClicksAlwaysGiveAFrameThatFits(t *testing.T) {
	keys := strings.Fields("enter enter enter enter enter space space space left right up down tab esc " +
		"1 2 m b f o z x u U w s p ? : shift+left shift+right pgdown end")
	sizes := []image.Point{{80, 24}, {80, 24}, {100, 30}, {160, 48}, {250, 70}, {60, 18}, {30, 8}, {4, 1}, {1, 2}, {0, 0}}
	for i, game := range matchtest.Sweep(rules.Games()) {
		_, most := game.Players()
		for _, seats := range [][2]int{{2, 1}, {most, 3}} {
			t.Run(fmt.Sprint(game.Name(), seats), func(t *testing.T) {
				random := rand.New(rand.NewPCG(uint64(i), uint64(seats[0])))
				d := driveRecord(t, dealt(t, game, seats[0], seats[1], uint64(i)))
				for range 200 {
					switch n := random.IntN(40); {
					case d.app.window.Depth() > 1 && n < 30:
						d.press("esc") // The menus lead to slow things, and are tested apart.
					case d.app.window.Depth() > 1:
						d.press("down")
					case n == 0:
						size := sizes[random.IntN(len(sizes))]
						d.resize(size.X, size.Y)
					case n < 4:
						d.click(image.Pt(random.IntN(d.app.size.X+1), random.IntN(max(d.app.size.Y-1, 1))))
					default:
						d.press(keys[random.IntN(len(keys))])
					}
					d.wantFit()
				}
				for d.app.window.Depth() > 1 || d.app.window.Prompt != nil {
					d.press("esc")
				}
				const tooSmall = "Make the window at least"
				d.resize(29, 8)
				d.want(tooSmall)
				d.resize(80, 24)
				d.wantNo(tooSmall)
			})
		}
	}
}

// withSwap returns the match of a record with two tiles changed for each other in
// its first deal, or nil if its moves are then illegal.
func withSwap(rec *record.Record, a, b rules.Tile) *record.Record {
	log := rec.Match.Log()[0]
	swap := func(tiles []rules.Tile) []rules.Tile {
		tiles = slices.Clone(tiles)
		for i, t := range tiles {
			if t == a || t == b {
				tiles[i] = a + b - t
			}
		}
		return tiles
	}
	deal := rules.Deal{Boneyard: swap(log.Deal.Boneyard), Lead: log.Deal.Lead, Lot: log.Deal.Lot}
	for _, hand := range log.Deal.Hands {
		deal.Hands = append(deal.Hands, swap(hand))
	}
	other := *rec
	other.Match, other.Seats = rules.NewMatch(rec.Match.Options()), slices.Clone(rec.Seats)
	_, err := other.Match.Start(deal)
	for _, m := range log.Moves {
		if err == nil {
			_, err = other.Match.Play(m)
		}
	}
	if err != nil {
		return nil
	}
	return &other
}

// neverSeen returns the tiles of which a viewer has seen no copy.
func neverSeen(view *rules.View) []rules.Tile {
	seen := view.Played().Union(view.Hand(view.Seat()))
	for _, event := range view.History() {
		if e, ok := event.(rules.TurnedUp); ok {
			seen = seen.With(e.Tile)
		}
	}
	return slices.DeleteFunc(slices.Collect(view.Unseen().All()), seen.Has)
}

func TestChangingHiddenTilesNeverChangesAFrame(t *testing.T) {
	// frames returns what is drawn at a table and on its pages, unless sitting down
	// has announced a pass, which is public.
	frames := func(rec *record.Record, keys string) string {
		moves := rec.Match.MoveCount()
		d := driveRecord(t, rec)
		if rec.Match.MoveCount() != moves {
			return ""
		}
		d.press(keys)
		all := d.app.View()
		for _, name := range []string{"w", "w", "p", "esc", "s", "esc", "?", "esc"} {
			d.press(name)
			all += d.app.View()
		}
		d.resize(160, 48)
		return all + d.app.View()
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, game := range matchtest.Sweep(rules.Games()) {
		compared := map[string]int{}
		rec := dealt(t, game, 3, 3, 5)
		for step := 0; step < 9 && rec.Match.Status() == rules.Playing; step++ {
			for keys, viewer := range map[string]rules.Seat{"": rules.NoSeat, "space": rec.Match.Turn()} {
				hidden := neverSeen(rec.Match.View(viewer))
				if len(hidden) < 2 {
					continue
				}
				a, b := hidden[random.IntN(len(hidden))], hidden[random.IntN(len(hidden))]
				if other := withSwap(rec, a, b); other != nil && a != b {
					one, two := frames(withSwap(rec, a, a), keys), frames(other, keys)
					if one != "" && two != "" {
						if compared[keys]++; one != two {
							t.Fatalf("%s, step %d: swapping %s and %s changed a frame", game, step, a, b)
						}
					}
				}
			}
			advance(t, rec)
		}
		if compared[""] < 2 || compared["space"] < 2 {
			t.Errorf("%s: too few positions compared: %v", game, compared)
		}
	}
}

// BenchmarkFrame draws the root model's whole frame, of which nothing is cached,
// late in a round of each of the two biggest games.
func BenchmarkFrame(b *testing.B) {
	for _, game := range []*rules.Game{rules.MexicanTrain, rules.ChickenFoot} {
		b.Run(game.Name()+"-12", func(b *testing.B) {
			d := driveRecord(b, fullest(b, game))
			d.resize(200, 60)
			d.press("space")
			b.ReportAllocs()
			for b.Loop() {
				d.app.View()
			}
			b.ReportMetric(float64(d.game.View.Played().Len()), "tiles")
		})
	}
}

// fullest returns the twelve-player table with most tiles on it, of those one
// move before the end of a hundred rounds.
func fullest(tb testing.TB, game *rules.Game) *record.Record {
	tb.Helper()
	var best *record.Record
	for seed := range uint64(100) {
		rec := dealt(tb, game, 12, 12, seed)
		lastLaid := 0
		for rec.Match.Status() == rules.Playing {
			if moves := rec.Match.MoveCount(); suggestion(tb, rec).Lays() {
				lastLaid = moves
			}
			advance(tb, rec)
		}
		if fork := rec.Fork(1, lastLaid); best == nil || fork.Match.Table().Played().Len() > best.Match.Table().Played().Len() {
			best = fork
		}
	}
	return best
}
