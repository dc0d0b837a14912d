package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/player"
	"dominoes/internal/serve/web/snapshot"
	"dominoes/internal/store"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

var soundRequests = []string{
	`{"do":"move","at":1,"seat":0,"move":"4-2@6-2"}`, `{"do":"move","at":1,"move":"2-5@c4d4"}`, `{"do":"move","at":1,"move":"9-4@m"}`,
	`{"do":"move","at":1,"move":"b3"}`, `{"do":"arrange","hand":["6-2","1-0"]}`, `{"do":"say","text":"hello"}`, `{"do":"undo"}`,
	`{"do":"size","room":{"width":-5,"height":99999999,"whole":true}}`, `{"do":"open","game":"draw","players":2,"listed":true}`,
}

func TestUnsoundMessagesAreRefused(t *testing.T) {
	for _, sent := range []string{
		``, `null`, `[]`, `{}`, `{"do":"fly"}`, `{"do":"beat"} {}`, `{"do":"beat","extra":1}`, `{"do":"move"}`, `{"do":"move","move":"99-1"}`,
		`{"do":"move","move":"draw","seat":300}`, `{"do":"arrange","hand":["x"]}`, `{"do":"open","players":-1}`, `{"do":"open","players":1000000000}`,
	} {
		if _, _, err := readRequest(strings.NewReader(sent)); !errors.Is(err, errMalformed) {
			t.Errorf("%s: got %v", sent, err)
		}
	}
	for _, sent := range soundRequests {
		if _, _, err := readRequest(strings.NewReader(sent)); err != nil {
			t.Errorf("%s: %v", sent, err)
		}
	}
}

func TestAMessageIsReadOnlyAsFarAsItsLimit(t *testing.T) {
	padded := `{"do":"beat"}` + strings.Repeat(" ", 2*largestRequest)
	if _, _, err := readRequest(strings.NewReader(padded[:largestRequest])); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	long := strings.NewReader(padded)
	if _, _, err := readRequest(long); !errors.Is(err, errOversized) || long.Len() != len(padded)-largestRequest-1 {
		t.Errorf("past the limit: %v, with %d bytes unread", err, long.Len())
	}
}

// FuzzReadRequest gives whatever the reader accepts to a table of each game, from a guest
// who holds the second seat, and takes the snapshot that would follow.
func FuzzReadRequest(f *testing.F) {
	for i, sent := range soundRequests {
		f.Add([]byte(sent), uint8(i))
	}
	f.Fuzz(func(t *testing.T, sent []byte, game uint8) {
		r, size, err := readRequest(bytes.NewReader(sent))
		if err != nil {
			return
		}
		if size > largestRequest || !slices.Contains(verbs, r.Do) || len(r.hand) != len(r.Hand) {
			t.Fatalf("accepted %+v", r)
		}
		o := matchtest.Options(t, rules.Games()[int(game)%len(rules.Games())], 2)
		h := host.Begin(host.Plan{Options: o, Seats: []player.Seat{{Name: "Ada"}, {Name: "Noor"}}, Seed: 1}, nil)
		defer h.Close() //nolint:errcheck // It has no save.
		h.Share(store.Sharing{Seeded: true, Guests: map[rules.Seat]store.Identity{1: "noor"}})
		client, err := h.Join(host.Guest{Identity: "noor"})
		if err != nil {
			t.Fatal(err)
		}
		table := hotseat.Sit(client)
		if asked := r.ofHost(); asked != nil {
			_ = table.Send(asked) // Most are refused.
		}
		if steps := table.View.Steps(); len(steps) > 0 && steps[0].Seat != 1 {
			t.Fatalf("%s moved for %s", sent, steps[0].Seat)
		}
		if _, err := json.Marshal((&snapshot.Camera{Room: r.Room}).Take(&table.State)); err != nil {
			t.Fatal(err)
		}
	})
}

func TestThePageWeighsUnder100kB(t *testing.T) {
	paths, _ := fs.Glob(files, "page/*")
	weight := 0
	for _, path := range paths {
		data, _ := files.ReadFile(path)
		weight += len(data)
	}
	if t.Logf("%d bytes in %d files", weight, len(paths)); weight == 0 || weight >= 100_000 {
		t.Fail()
	}
}
