package host_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// dump writes out all the memory that an update leads to, unexported fields and
// the spare room of slices included.
func dump(u host.Update) string {
	var out strings.Builder
	var walk func(reflect.Value)
	walk = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer, reflect.Interface:
			if v.Type() == reflect.TypeFor[*rules.Game]() { // It is the same for all matches.
				fmt.Fprint(&out, v.Pointer())
			} else if !v.IsNil() {
				out.WriteString(v.Elem().Type().String())
				walk(v.Elem())
			}
		case reflect.Struct:
			for i := range v.NumField() {
				walk(v.Field(i))
			}
		case reflect.Slice:
			fmt.Fprint(&out, v.Len())
			v = v.Slice(0, v.Cap())
			fallthrough
		case reflect.Array:
			for i := range v.Len() {
				if !v.Index(i).IsZero() {
					fmt.Fprint(&out, i, ":")
					walk(v.Index(i))
				}
			}
		case reflect.Chan, reflect.Func:
		default:
			fmt.Fprint(&out, v)
		}
		out.WriteByte(';')
	}
	walk(reflect.ValueOf(u))
	return out.String()
}

// received plays the first round of a match again through a host with a client for
// each seat, all of whom arrange their hands, and returns every update that one of
// them is sent, and a watcher.
func received(m *rules.Match, seat rules.Seat, seed uint64) (updates, watched []string) {
	rec := &record.Record{Match: m.Rewind(1, 0), Seats: make([]player.Seat, m.Options().Players()), Seed: seed, Seeded: true}
	h := host.Adopt(rec, nil)
	clients, watcher := guests(h, rec), join(h, "W")
	send := func(from rules.Seat, r host.Request) host.Update {
		u := must(clients[from].Send(r))
		updates, watched = append(updates, dump(clients[seat].Latest())), append(watched, dump(watcher.Latest()))
		return u
	}
	for _, move := range m.Log()[0].Moves {
		turn := rec.Match.Turn()
		u := send(turn, host.Arrange{Seat: turn, Hand: slices.Collect(rec.Match.View(turn).Hand(turn).All())})
		if u = send(turn, host.Move{Position: u.Position, Seat: turn, Move: move}); u.Phase == host.Showing {
			for reader := range m.Options().Seats() {
				send(reader, host.GoOn{Position: u.Position})
			}
		}
	}
	return updates, watched
}

func TestAClientIsSentTheSameWhenTheTilesHiddenFromItAreSwapped(t *testing.T) {
	for _, game := range rules.Games() {
		t.Run(game.Name(), func(t *testing.T) {
			t.Parallel()
			random, compared := rand.New(rand.NewPCG(1, 2)), 0
			for m := range matchtest.Positions(t, matchtest.Options(t, game, 3), 4) {
				if m.MoveCount()%4 != 3 || compared == 4 {
					continue
				}
				other := matchtest.Swapped(m, random)
				if other == nil {
					continue
				}
				compared++
				one, oneWatched := received(m, m.Turn(), 1)
				two, twoWatched := received(other, m.Turn(), 2)
				if !slices.Equal(one, two) || !slices.Equal(oneWatched, twoWatched) {
					t.Fatalf("after %d moves, what is sent depends on hidden tiles", m.MoveCount())
				}
			}
			if compared < 2 {
				t.Errorf("only %d positions were compared", compared)
			}
		})
	}
}
