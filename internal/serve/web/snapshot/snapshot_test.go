package snapshot_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/serve/web/snapshot"
	"dominoes/internal/store"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// stateOf returns what a guest in a seat may see of a match, or with NoSeat a watcher.
func stateOf(tb testing.TB, m *rules.Match, seat rules.Seat) *hotseat.State {
	tb.Helper()
	rec := &record.Record{Match: m.Rewind(1, m.MoveCount()), Seats: make([]player.Seat, m.Options().Players())}
	player.NameSeats(rec.Seats, nil)
	h := host.Adopt(rec, nil)
	defer h.Close() //nolint:errcheck // It has no save.
	h.Share(store.Sharing{Guests: map[rules.Seat]store.Identity{seat: "guest"}})
	client, err := h.Join(host.Guest{Identity: "guest", Name: "Watcher"})
	if err != nil {
		tb.Fatal(err)
	}
	table := hotseat.Sit(client)
	if table.Phase == hotseat.Showing {
		table.GoOn()
	}
	return &table.State
}

func sent(tb testing.TB, m *rules.Match, seat rules.Seat) string {
	tb.Helper()
	data, err := json.Marshal(new(snapshot.Camera).Take(stateOf(tb, m, seat)))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func TestAPageIsSentTheSameWhenTheTilesHiddenFromItAreSwapped(t *testing.T) {
	for _, game := range rules.Games() {
		t.Run(game.Name(), func(t *testing.T) {
			t.Parallel()
			random, compared, told := rand.New(rand.NewPCG(1, 2)), 0, false
			for m := range matchtest.Positions(t, matchtest.Options(t, game, 3), 4) {
				if m.MoveCount()%3 != 1 || compared == 8 {
					continue
				}
				other := matchtest.Swapped(m, random)
				if other == nil {
					continue
				}
				compared++
				for _, seat := range []rules.Seat{m.Turn(), rules.NoSeat} {
					if one, two := sent(t, m, seat), sent(t, other, seat); one != two {
						t.Fatalf("after %d moves, seat %d is sent\n%s\nor\n%s", m.MoveCount(), seat, one, two)
					}
				}
				next := (m.Turn() + 1) % 3
				told = told || sent(t, m, next) != sent(t, other, next)
			}
			if compared < 2 || !told && game.Has(rules.TraitHands) {
				t.Errorf("%d positions were compared, and a seat whose own tiles were swapped could tell: %t", compared, told)
			}
		})
	}
}

func tables(t *testing.T) (all []*rules.Options) {
	t.Helper()
	for _, game := range rules.Games() {
		fewest, most := game.Players()
		all = append(all, matchtest.CoveringTables(game, rand.New(rand.NewPCG(3, 4)), fewest, most)...)
	}
	for _, preset := range rules.Presets() {
		o, err := rules.NewOptions(preset.Game(), preset.PlayersFor(), preset.Settings(preset.PlayersFor())...)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, o)
	}
	return all
}

func overlap(a, b snapshot.Tile) bool {
	reach := func(t snapshot.Tile) (x, y float64) {
		if t.Upright {
			return 4, 8
		}
		return 8, 4
	}
	ax, ay := reach(a)
	bx, by := reach(b)
	return math.Abs(a.X-b.X) < ax+bx && math.Abs(a.Y-b.Y) < ay+by
}

func TestEveryLegalMoveIsOfferedInAPlaceOfItsOwnInAnyRoom(t *testing.T) {
	rooms := []snapshot.Room{{}, {Width: 1, Height: 1}, {Width: 460, Height: 360, Whole: true}, {Width: 950, Height: 530}, {Width: 1 << 30, Height: -1}}
	for i, o := range tables(t) {
		t.Run(matchtest.Name(o), func(t *testing.T) {
			t.Parallel()
			camera := snapshot.Camera{Room: rooms[i%len(rooms)]}
			var m *rules.Match
			for m = range matchtest.Positions(t, o, uint64(i)) {
				if n := m.MoveCount(); n < 2 || n%11 == 0 && n < 200 {
					checkOffers(t, m, camera.Take(stateOf(t, m, m.Turn())))
				}
			}
			if result := camera.Take(stateOf(t, m, 0)).Result; result == nil || len(result.Rows) != o.Players() {
				t.Errorf("the result is %+v", result)
			}
			if page, _ := json.Marshal(snapshot.RulesOf(o)); !strings.Contains(string(page), `"heading":true`) || strings.Contains(string(page), "**") {
				t.Errorf("the rules are %s", page)
			}
		})
	}
}

func checkOffers(t *testing.T, m *rules.Match, table *snapshot.Table) {
	t.Helper()
	var legal, offered []string
	for _, move := range m.Legal() {
		legal = append(legal, move.String())
	}
	for _, button := range table.Buttons {
		offered = append(offered, button.Move)
	}
	tower := m.Options().Game().Shape() == rules.ShapeTower
	for i, place := range table.Places {
		offered = append(offered, place.Move)
		if tower || place.Ghost == nil {
			continue
		}
		if slices.ContainsFunc(table.Places[:i], func(other snapshot.Place) bool { return other.Tile == place.Tile && other.Spots[0] == place.Spots[0] }) {
			t.Errorf("after %d moves, %s shares its place", m.MoveCount(), place.Move)
		}
		if numbers := place.Ghost.Numbers; rules.NewTile(numbers[0], numbers[1]).String() != place.Tile {
			t.Errorf("after %d moves, %s is previewed as %v", m.MoveCount(), place.Move, numbers)
		}
	}
	if slices.Sort(legal); !slices.Equal(legal, slices.Sorted(slices.Values(offered))) {
		t.Errorf("after %d moves, the page is offered %v in place of %v", m.MoveCount(), offered, legal)
	}
	for i, tile := range table.Board.Tiles {
		if !tower && slices.ContainsFunc(table.Board.Tiles[:i], func(other snapshot.Tile) bool { return overlap(tile, other) }) {
			t.Errorf("after %d moves, %s lies on another tile", m.MoveCount(), tile.Key)
		}
	}
	shown, played := len(table.Board.Tiles), m.Table().Played().Len()
	if !tower && !table.Board.Folded && shown < played {
		t.Errorf("after %d moves, %d tiles of %d are shown", m.MoveCount(), shown, played)
	}
}

// BenchmarkTake measures the snapshots of a whole round, as one page is sent them.
func BenchmarkTake(b *testing.B) {
	for _, game := range rules.Games() {
		b.Run(game.Name(), func(b *testing.B) {
			_, most := game.Players()
			var states []*hotseat.State
			for m := range matchtest.Positions(b, matchtest.Options(b, game, most), 1) {
				states = append(states, stateOf(b, m, m.Turn()))
			}
			var camera snapshot.Camera
			for i := 0; b.Loop(); i++ {
				camera.Take(states[i%len(states)])
			}
		})
	}
}
