package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"dominoes/internal/host"
	"dominoes/internal/serve/web/snapshot"
	"dominoes/rules"
)

// largestRequest is the most bytes in a message from a page. A whole set, being
// arranged, takes a quarter of it.
const largestRequest = 4096

var (
	errMalformed = errors.New("the page sent a message that makes no sense: reload it")
	errOversized = fmt.Errorf("the page sent a message of more than %d bytes: reload it", largestRequest)
)

// A verb is what a page asks for.
type verb string

// The verbs, and the fields of a request that each reads.
const (
	doBeat    verb = "beat"
	doOpen    verb = "open" // Game, Players, Listed, and a name in Text
	doJoin    verb = "join" // Watch, and a name in Text
	doSize    verb = "size" // Room
	doMove    verb = "move" // At, Seat, Move
	doGoOn    verb = "go-on"
	doRematch verb = "rematch"
	doUndo    verb = "undo"
	doSay     verb = "say"     // Text
	doArrange verb = "arrange" // Hand
	doSort    verb = "sort"
	doTip     verb = "tip"
	doRules   verb = "rules"
	doFill    verb = "fill"
	doDisband verb = "disband"
)

var verbs = []verb{doBeat, doOpen, doJoin, doSize, doMove, doGoOn, doRematch, doUndo, doSay, doArrange, doSort, doTip, doRules, doFill, doDisband}

// A request is a message from a page.
type request struct {
	Do      verb          `json:"do"`
	At      host.Position `json:"at"`
	Seat    rules.Seat    `json:"seat"`
	Move    string        `json:"move"`
	Hand    []string      `json:"hand"`
	Text    string        `json:"text"`
	Watch   bool          `json:"watch"`
	Room    snapshot.Room `json:"room"`
	Game    string        `json:"game"`
	Players int           `json:"players"`
	Listed  bool          `json:"listed"`

	move rules.Move
	hand []rules.Tile
}

// readRequest reads one message, and no more of it than the limit.
func readRequest(from io.Reader) (r request, size int, err error) {
	data, err := io.ReadAll(io.LimitReader(from, largestRequest+1))
	if err != nil {
		return request{}, 0, err
	}
	if len(data) > largestRequest {
		return request{}, 0, errOversized
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if !json.Valid(data) || decoder.Decode(&r) != nil || !r.parse() {
		return request{}, 0, errMalformed
	}
	return r, len(data), nil
}

// parse reads the moves and tiles of a request, and reports whether all of it is sound.
func (r *request) parse() bool {
	for _, written := range r.Hand {
		tile, err := rules.ParseTile(written)
		if err != nil {
			return false
		}
		r.hand = append(r.hand, tile)
	}
	var err error
	if r.Do == doMove {
		r.move, err = rules.ParseMove(r.Move)
	}
	return err == nil && slices.Contains(verbs, r.Do) && 0 <= r.Players && r.Players <= rules.MaxSeats
}

// A message is what a page is sent. It has one field set, or for a heartbeat none.
type message struct {
	Lobby   *lobby          `json:"lobby,omitempty"`
	Welcome *welcome        `json:"welcome,omitempty"`
	Table   *snapshot.Table `json:"table,omitempty"`
	Rules   *snapshot.Rules `json:"rules,omitempty"`
	Tip     *tip            `json:"tip,omitempty"`
	Opened  string          `json:"opened,omitempty"` // the code of a new table
	Notice  string          `json:"notice,omitempty"`
	Refusal string          `json:"refusal,omitempty"`
	Gone    *gone           `json:"gone,omitempty"`
}

// A welcome asks for a name.
type welcome struct {
	About     string `json:"about"`
	Suggested string `json:"suggested"`
	Free      bool   `json:"free"` // there is a seat
}

// A tip is the coach's move at a position.
type tip struct {
	At   host.Position `json:"at"`
	Move string        `json:"move"`
	Text string        `json:"text"`
}

// gone says why a socket is closing.
type gone struct {
	Why   string `json:"why"`
	Retry bool   `json:"retry"` // the cause may pass by itself
}
