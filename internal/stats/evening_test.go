package stats_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"dominoes/internal/record"
	"dominoes/internal/stats"
	"dominoes/internal/store"
	"dominoes/rules"
)

// ended returns a match that ended some hours before nine. A star marks a winner, and
// Noor is a bot.
func ended(id record.ID, hoursAgo int, players string) store.Entry {
	e := store.Entry{Modified: time.Date(2025, 3, 14, 21-hoursAgo, 0, 0, 0, time.UTC)}
	e.GameName, e.Status, e.Origin = rules.Games()[id%2].Name(), rules.MatchOver, id
	for name := range strings.FieldsSeq(players) {
		name, won := strings.CutSuffix(name, "*")
		e.Players = append(e.Players, store.Player{Name: name, Won: won, Person: name != "Noor"})
	}
	return e
}

func TestAnEvening(t *testing.T) {
	last, unfinished := ended(1, 0, "Mum Dad* Noor"), ended(2, 1, "Mum Dad")
	unfinished.Status = rules.Playing
	for name, c := range map[string]struct {
		earlier []store.Entry
		want    string
	}{
		"has a first match":        {nil, "1 [{Dad 1} {Mum 0} {Noor 0}]"},
		"ranks across games":       {[]store.Entry{ended(2, 1, "MUM* Dad"), ended(3, 2, "Mum* Noor*")}, "3 [{Mum 2} {Dad 1} {Noor 1}]"},
		"keeps a winner who left":  {[]store.Entry{ended(2, 1, "Mum Kit* Gran")}, "2 [{Dad 1} {Kit 1} {Mum 0} {Noor 0}]"},
		"runs on to a long break":  {[]store.Entry{ended(2, 4, "Mum Dad*"), ended(3, 8, "Mum Dad*"), ended(4, 14, "Mum* Dad")}, "3 [{Dad 3} {Mum 0} {Noor 0}]"},
		"is of these people":       {[]store.Entry{ended(2, 1, "Kit* Noor")}, "1 [{Dad 1} {Mum 0} {Noor 0}]"},
		"counts a copy once":       {[]store.Entry{ended(1, 1, "Mum Dad*"), ended(2, 1, "Mum Dad*"), ended(2, 2, "Mum Dad*")}, "2 [{Dad 2} {Mum 0} {Noor 0}]"},
		"counts only the finished": {[]store.Entry{unfinished}, "1 [{Dad 1} {Mum 0} {Noor 0}]"},
	} {
		e := stats.EveningOf(last, append([]store.Entry{last}, c.earlier...))
		if got := fmt.Sprint(e.Matches, e.Players); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
